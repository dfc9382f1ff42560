//! The notes of one input: like ones are counted, and under `strict` each is an error.

use crate::account::{Form, TablePlan};
use crate::cells::written::Cells;
use crate::names::is_truth_name;
use crate::options::{AnswerSource, Format, Options, Setting};
use crate::place::Position;
use crate::problem::Problem;

/// Beyond this many different notes, those of one kind count as alike.
const MOST_KEPT: usize = 32;

/// The note for a board whose pencil marks are dropped.
pub const MARKS_LEFT_OUT: &str = "the pencil marks are left out, and only the clues are kept";

/// The notes that have yet to be handed over.
#[derive(Default)]
pub struct Notes {
    /// The first of each sort, with what it has in common with the rest.
    counted: Vec<(String, Problem)>,
    /// The errors that have yet to be handed over.
    errors: Vec<Problem>,
}

impl Notes {
    /// Keeps a note, or counts it with an earlier one like it.
    pub fn add(&mut self, note: Problem, options: &Options) {
        if options.strict {
            return self.errors.push(note);
        }
        let sort = note.cause().replace(|c: char| c.is_ascii_digit(), "");
        let is_full = self.counted.len() >= MOST_KEPT;
        match self
            .counted
            .iter_mut()
            .find(|(other, first)| *other == sort || (is_full && first.kind() == note.kind()))
        {
            Some((_, first)) => first.count_another(),
            None => self.counted.push((sort, note)),
        }
    }

    pub(crate) fn errors_due(&self) -> usize {
        self.errors.len()
    }

    /// Those that are due: the errors at once, and the notes at the end, when their counts are known.
    pub fn take(&mut self, ended: bool) -> Vec<Problem> {
        let mut due = std::mem::take(&mut self.errors);
        if ended {
            due.extend(self.counted.drain(..).map(|(_, note)| note));
        }
        due
    }
}

/// The note for a line that was passed over, where the options ask for one.
pub fn on_passed_over(at: Position, options: &Options) -> Option<Problem> {
    let is_due = options.strict || options.format == Some(Format::Line);
    is_due.then(|| Problem::left_out("this line has no board, and is passed over").at(at))
}

/// The note for a board whose pencil marks are not wanted.
pub fn on_marks(cells: &Cells, options: &Options) -> Option<Problem> {
    match cells {
        Cells::Marked(marked) if options.marks || marked.marks.is_empty() => None,
        Cells::Marked(marked) if marked.are_added => Some(Problem::left_out(
            "HoDoKu's deleted candidates are left out",
        )),
        Cells::Marked(_) => Some(Problem::left_out(MARKS_LEFT_OUT)),
        _ => None,
    }
}

/// The note for a record that is not in the format that the options name.
pub fn on_form(form: Form, at: Position, options: &Options) -> Option<Problem> {
    let (formats, name): (&[Format], _) = match form {
        Form::Line => (&[Format::Line, Format::Csv], "a board on a line"),
        Form::Grid => (&[Format::Grid], "a grid"),
        Form::Sheet => (&[Format::Grid, Format::Csv], "a grid of fields"),
        Form::Literal => (&[], "a program's list, which is not strict JSON"),
        Form::Json => (&[Format::Json], "JSON"),
        Form::Csv => (&[Format::Csv], "a table"),
        Form::Array => (&[Format::Npy], "a NumPy array"),
        Form::Parquet => (&[Format::Parquet], "a Parquet table"),
        Form::Xml => (&[Format::Xml], "XML"),
    };
    let named = options.format.filter(|named| !formats.contains(named))?;
    Some(
        Problem::misfit(format!(
            "the format is given as {named}, but this is read as {name}"
        ))
        .at(at),
    )
}

/// The note for a column that was asked for where there are none. The only board of a line is its first.
pub fn on_no_columns(at: Position, options: &Options) -> Option<Problem> {
    let name = options.column.as_ref().filter(|name| *name != "1")?;
    let cause = format!("there is no column named {name:?}, nor any other, so every board is read");
    Some(Problem::misfit(cause).at(at))
}

/// The note for a file whose stored solutions may be marked against its own puzzles.
pub fn on_truth_as_answers(plan: &TablePlan, options: &Options) -> Option<Problem> {
    let is_open = options.answers.is_some() && options.column.is_none();
    let is_own_file = options.answer_source == AnswerSource::RepliesBesidePuzzles;
    let name = plan
        .board
        .first()
        .filter(|name| is_open && is_own_file && is_truth_name(name))?;
    let cause = format!(
        "no column is named as a model's, so the answers are read from {name:?}, which may be the stored solutions"
    );
    Some(Problem::ambiguous(cause).with_setting(Setting::Column))
}
