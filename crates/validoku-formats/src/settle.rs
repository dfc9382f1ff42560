//! Settling the size and the alphabet from the first drafts, and turning drafts into the records of a chunk.

use crate::binding::Binder;
use crate::cells::dialect::Dialect;
use crate::cells::numbers;
use crate::cells::sizes::{BEYOND_ROW, is_size, most_common, size_of};
use crate::cells::symbol::{Symbol, WrittenCell};
use crate::cells::written::Cells;
use crate::chunk::Chunk;
use crate::draft::{Draft, DraftLabel};
use crate::extras;
use crate::limits::RECORD_BYTES;
use crate::options::{Encoding, Options, Symbols};
use crate::place::Part;
use crate::problem::Problem;
use std::collections::VecDeque;
use validoku::variant::Rules;
use validoku::{Board, Shape};

/// The most records held back while the first ones leave doubt.
const SURVEY: usize = 64;

pub struct Settler {
    size: Option<usize>,
    settled: Option<(Dialect, Shape)>,
    /// How many drafts have been looked at for proof, and the bytes that they hold.
    surveyed: (usize, usize),
    digits: Vec<u8>,
    /// The latest line that was too short for a board, and the cells of such lines in a row up to it.
    short_run: (u64, usize),
    binder: Binder,
}

impl Settler {
    pub fn new(options: &Options) -> Self {
        Self {
            size: options.given_size(),
            settled: None,
            surveyed: (0, 0),
            digits: Vec::new(),
            short_run: (0, 0),
            binder: Binder::default(),
        }
    }

    /// The size of the boards, as soon as one has shown it.
    pub fn size(&self) -> Option<usize> {
        self.size
    }

    pub fn settled(&self) -> Option<(Dialect, Shape)> {
        self.settled
    }

    /// The shape of a draft, once it is known. One that states its rules has a shape of its own.
    pub fn shape_of(&self, draft: &Draft, options: &Options) -> Option<Shape> {
        match draft.cells.rules() {
            Some(rules) => Some(boxed(rules, options).shape()),
            None => self.settled.map(|(_, shape)| shape),
        }
    }

    /// Settles the size and the alphabet, unless the drafts leave doubt and more may come.
    pub fn try_to_settle(
        &mut self,
        drafts: &VecDeque<Draft>,
        options: &Options,
        ended: bool,
    ) -> Result<(), Problem> {
        let is_due = drafts
            .front()
            .is_some_and(|draft| draft.cells.rules().is_none());
        if self.settled.is_none() && is_due && (self.survey(drafts, options) || ended) {
            let (dialect, shape) = self.settle(drafts, options)?;
            (self.size, self.settled) = (Some(dialect.size), Some((dialect, shape)));
        }
        Ok(())
    }

    /// Looks at the drafts that are new, and tells whether there is no need to wait for more.
    fn survey(&mut self, drafts: &VecDeque<Draft>, options: &Options) -> bool {
        while let Some(draft) = drafts.get(self.surveyed.0) {
            let label = draft.label.as_ref().map_or(0, |label| label.text.len());
            self.surveyed = (
                self.surveyed.0 + 1,
                self.surveyed.1 + draft.source.len() + label,
            );
            let cells = draft.cells.written();
            if let Some(size) = options
                .given_size()
                .or_else(|| size_shown_by(&draft.cells, options))
                .filter(|_| draft.cells.rules().is_none())
            {
                let dialect = Dialect::of([cells].into_iter(), size, options);
                if dialect.decode(&draft.cells, &mut self.digits).is_ok() {
                    self.size.get_or_insert(size);
                    if dialect.is_proved_by(cells) {
                        self.size = Some(size);
                        return true;
                    }
                }
            }
            if self.surveyed.0 >= SURVEY || self.surveyed.1 > 4 * RECORD_BYTES {
                return true;
            }
        }
        false
    }

    fn settle(
        &self,
        drafts: &VecDeque<Draft>,
        options: &Options,
    ) -> Result<(Dialect, Shape), Problem> {
        let boards = drafts
            .iter()
            .take(self.surveyed.0)
            .map(|draft| draft.cells.written());
        let size = match self.size {
            Some(size) => size,
            None => likely_size(boards.clone())?,
        };
        let shape = match (options.answers.or(options.shape))
            .or(options.regions.as_ref().map(|map| map.shape()))
        {
            Some(shape) => shape,
            None => Shape::of_size(size).map_err(Problem::not_a_board)?,
        };
        let boards = boards.filter(|cells| cells.len() == size * size);
        if options.encoding.is_none() && options.answers.is_none() {
            refuse_other_encoding(boards.clone(), size)?;
        }
        let mut dialect = Dialect::of(boards, size, options);
        // Marks come decoded, and end the survey, so their symbols are known only from them.
        let proof = drafts.iter().take(self.surveyed.0).next_back();
        if let (Some(Cells::Marked(marked)), None) =
            (proof.map(|draft| &draft.cells), options.symbols)
            && marked.symbols != Symbols::Standard
        {
            dialect.alphabet.symbols = marked.symbols;
        }
        Ok((dialect, shape))
    }

    /// Turns a draft's cells into digits, and adds it to the chunk as a board or as an error.
    pub fn add(&mut self, chunk: &mut Chunk, draft: Draft, part: &Part, options: &Options) {
        let own = draft.cells.rules().map(|rules| boxed(rules, options));
        let own_dialect = |rules: &Rules| {
            let label = draft.label.iter().map(|label| label.cells.written());
            (
                Dialect::of(label, rules.shape().size(), options),
                rules.shape(),
            )
        };
        let Some((dialect, shape)) = own.as_ref().map(own_dialect).or(self.settled) else {
            return;
        };
        if draft.at.line().is_some() {
            chunk.set_position(chunk.len(), draft.at.roughly());
        }
        if !draft.source.is_empty() {
            chunk.set_source(chunk.len(), &draft.source);
        }
        if !draft.replies.is_empty() {
            let board = |cells| {
                dialect.decode(cells, &mut self.digits).ok()?;
                Board::from_digits(shape, &self.digits).ok()
            };
            chunk.set_replies(chunk.len(), draft.replies.iter().map(board).collect());
        }
        let cells = draft.cells.written();
        let line = draft.at.line().unwrap_or(0);
        let earlier = if self.short_run.0 + 1 == line {
            self.short_run.1
        } else {
            0
        };
        if let Err(mut problem) = dialect.decode(&draft.cells, &mut self.digits) {
            if earlier > 0 && earlier + cells.len() == shape.cell_count() {
                problem = problem.with_advice(
                    "if this and the lines before it are one board that was wrapped, join them",
                );
            } else if !cells.is_empty() {
                self.short_run = (line, (earlier + cells.len()) % shape.cell_count());
            }
            return chunk.push_error(problem.or_at(draft.at).within(part));
        }
        let stated = own
            .clone()
            .or_else(|| options.adds_rules().then(|| Rules::classic(shape)));
        let rules = match stated
            .map(|own| self.binder.rules(own, options))
            .transpose()
        {
            Ok(rules) => rules,
            Err(problem) => return chunk.push_error(problem.or_at(draft.at).within(part)),
        };
        let board = chunk.boards().len();
        if let Some(own) = &own {
            let is_latin_square = !shape.has_boxes() && options.regions.is_none();
            chunk.set_own_shape(
                board,
                (!own.is_classic() || is_latin_square) && !options.drops_rules(),
            );
        }
        extras::add(
            chunk,
            shape,
            &self.digits,
            &draft.cells,
            rules.as_ref(),
            options.marks,
        );
        let Some(DraftLabel { cells, text }) = draft.label else {
            return;
        };
        let has_marks = matches!(&cells, Cells::Marked(marked) if !marked.marks.is_empty());
        let sound = !has_marks && dialect.decode(&cells, &mut self.digits).is_ok();
        if !sound
            || chunk
                .labels_from(board)
                .extend_from_digits(&self.digits)
                .is_err()
        {
            chunk.set_damaged_label(board, &text);
        }
    }
}

/// A record that states no more than its size has the boxes of the options.
fn boxed(rules: &Rules, options: &Options) -> Rules {
    let fits = |shape: &Shape| rules.is_classic() && shape.size() == rules.shape().size();
    options
        .shape
        .filter(fits)
        .map_or_else(|| rules.clone(), Rules::classic)
}

fn size_shown_by(cells: &Cells, options: &Options) -> Option<usize> {
    let cube = (4..=25).find(|&size: &usize| size.pow(3) == cells.written().len() && is_size(size));
    cube.filter(|_| options.encoding == Some(Encoding::OneHot))
        .or_else(|| cells.size())
}

/// The size to speak of in messages, where no record is a board.
fn likely_size<'a>(
    boards: impl Iterator<Item = &'a [WrittenCell]> + Clone,
) -> Result<usize, Problem> {
    let counts = boards
        .clone()
        .map(<[WrittenCell]>::len)
        .filter(|&count| count > 0);
    let count = most_common(counts.clone()).unwrap_or(81);
    if count >= BEYOND_ROW
        && counts.clone().all(|other| other == count)
        && counts.clone().count() == count
    {
        // As many records as each has cells: they are the rows of one huge grid.
        Shape::of_size(count).map_err(Problem::not_a_board)?;
    }
    // A board may have been wrapped over a few lines.
    let sums = counts.scan(0, |sum, count| {
        Some(std::mem::replace(sum, *sum + count) + count)
    });
    if let Some(size) = sums
        .take(4)
        .skip(1)
        .find_map(size_of)
        .filter(|&size| size >= 9 && count > 2 * size && !(size * size).is_multiple_of(count))
    {
        return Ok(size);
    }
    let digits = boards
        .flatten()
        .filter(|cell| matches!(cell.symbol, Symbol::Number(_)));
    let largest = digits
        .map(|cell| cell.symbol.value().min(9))
        .max()
        .unwrap_or(0);
    let near = |size: &usize| (size * size).abs_diff(count) <= *size / 2 && *size + 1 >= largest;
    Ok((4..=25)
        .filter(|&size| is_size(size))
        .find(near)
        .unwrap_or(9))
}

/// One message serves for a file whose first boards all need the same flag.
fn refuse_other_encoding<'a>(
    boards: impl Iterator<Item = &'a [WrittenCell]> + Clone,
    size: usize,
) -> Result<(), Problem> {
    let number = |cell: &WrittenCell| match cell.symbol {
        Symbol::Number(number) if !cell.in_string => Some(f64::from(number)),
        _ => None,
    };
    let numbers: Option<Vec<f64>> = boards.flatten().map(number).collect();
    numbers.map_or(Ok(()), |numbers| {
        numbers::refuse_other_encoding(&numbers, size)
    })
}
