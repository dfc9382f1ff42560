//! Whether a table starts on a given line, with a given delimiter.

use super::splitter::{Extent, Splitter};
use crate::cells::sizes::most_common;
use crate::cells::symbol::{Symbol, WrittenCell};
use crate::context::{Context, SAMPLE};
use crate::free_form::field;
use crate::limits::COLUMNS;
use crate::names::{is_sure_puzzle_name, is_usual_name};
use crate::place::Position;
use crate::problem::{Problem, ProblemKind};
use crate::table::columns::Columns;
use crate::table::sample::Sample;
use crate::table::{choose, find};
use crate::unwrap::buffer::TextBuffer;
use crate::value::Value;

/// The fields of a record.
type Record = Vec<String>;

/// Whether names count the columns of a board, as those of a data frame do.
fn are_column_numbers(names: &[String]) -> bool {
    let numbers: Vec<usize> = names.iter().filter_map(|name| name.parse().ok()).collect();
    let reaches_the_end = |&number: &usize| number > 14 && number + 2 >= names.len().min(81);
    let steps = numbers.windows(2).filter(|pair| pair[0] < pair[1]).count();
    // A puzzle and its solution may each count from the start.
    steps + 2 >= numbers.len() && numbers.iter().any(reaches_the_end)
}

/// Whether the record is a row of a grid, or a board with a cell in each field.
fn is_cells(record: &Record) -> bool {
    let cells = record
        .iter()
        .filter(|text| Symbol::of_word(text.trim()).is_some())
        .count();
    cells >= 4 && cells * 4 >= record.len() * 3
}

/// The number of fields, less any empty ones at the end.
fn used(record: &[String]) -> usize {
    record
        .iter()
        .rposition(|text| !text.trim().is_empty())
        .map_or(0, |last| last + 1)
}

/// Looks for a table that starts on one line, with one delimiter.
pub struct Attempt<'a> {
    pub input: &'a mut TextBuffer,
    pub splitter: Splitter,
    pub context: Context<'a>,
}

/// The names, the columns, and the extent of the header if there is one.
type Found = (Vec<String>, Result<Columns, Problem>, Option<Extent>);

impl Attempt<'_> {
    pub fn at(&mut self, offset: usize) -> Result<Option<Found>, Problem> {
        let Some((first, extent)) = self
            .record(offset, true)
            .filter(|first| used(&first.0) > 0 && first.1.flaw.is_none())
        else {
            return Ok(None);
        };
        if self.has_board(&first) {
            return self.without_header(&first, extent);
        }
        let mut names = Vec::from_iter(
            first
                .iter()
                .map(|name| name.trim_start_matches('#').trim().to_owned()),
        );
        let is_wrapped = extent.lines > 1
            && !(extent.lines <= 8 && names.iter().any(|name| is_usual_name(name)));
        if is_wrapped || (is_cells(&first) && !are_column_numbers(&names)) {
            return Ok(None);
        }
        let records = self.records(extent.next);
        // R leaves the column of row names out of the header.
        let has_row_name = |record: &&Record| {
            used(record) == names.len() + 1 && (1..10).contains(&record[0].len())
        };
        if records
            .iter()
            .filter(has_row_name)
            .filter(|record| self.has_board(&record[names.len()..]))
            .count()
            * 2
            > records.len()
        {
            names.insert(0, String::new());
        }
        let surplus = self.name_surplus(&mut names, &records);
        let fits = |record: &&Record| used(record) <= names.len() && record.len() >= used(&names);
        let has_fitting = records.iter().any(|record| fits(&record));
        let sample = self.sample(
            &names,
            records
                .iter()
                .filter(|record| fits(record) || (!has_fitting && record.len() < names.len())),
        );
        let columns = choose(&sample, self.context).map(|columns| Columns {
            note: surplus.or(columns.note),
            ..columns
        });
        // Without its header, a column of IDs could stand in for the one that was lost.
        let numbered = names
            .iter()
            .filter(|name| name.contains(|c: char| c.is_ascii_digit()))
            .count();
        if columns.is_err() && (78..81).contains(&numbered) && records.first().is_some_and(is_cells)
        {
            return Err(Problem::misfit(format!(
                "the header has {numbered} numbered columns where 81 were expected"
            )));
        }
        let is_table = match (&columns, records.first()) {
            (_, None) => false,
            (Ok(columns), _) if columns.board.len() > 1 => self.is_board_a_row(columns, &records),
            (_, Some(_)) if self.is_title(&names, &records) && self.context.column().is_none() => {
                false
            }
            (_, Some(first)) => {
                self.is_header(&names, first, &sample, extent.next)
                    || is_table_without_boards(&names, &records, &columns)
            }
        };
        match columns {
            Err(problem) if is_table && problem.kind() != ProblemKind::NoBoard => Err(problem),
            columns => Ok(is_table.then_some((names, columns, Some(extent)))),
        }
    }

    /// Where every record has more fields than the header, but its puzzle in place, adds columns for them.
    fn name_surplus(&self, names: &mut Vec<String>, records: &[Record]) -> Option<Problem> {
        let puzzle = names.iter().position(|name| is_sure_puzzle_name(name))?;
        let is_puzzle = |text: &str| {
            field::board_in(text, Position::default(), self.context)
                .is_some_and(|draft| draft.cells.is_whole() && draft.cells.is_open())
        };
        let is_longer = |record: &Record| used(record) > names.len() && is_puzzle(&record[puzzle]);
        if names.len() < 2 || !records.iter().all(is_longer) {
            return None;
        }
        names.resize(
            records.iter().map(|record| used(record)).max()?,
            String::new(),
        );
        Some(Problem::misfit(
            "the rows have more fields than the header has names",
        ))
    }

    fn record(&mut self, offset: usize, must_wait: bool) -> Option<(Record, Extent)> {
        self.input.line_for_plan(offset, must_wait)?;
        let extent = self.splitter.split(self.input, offset).ok()??;
        (self.splitter.len() <= COLUMNS)
            .then(|| (self.splitter.texts().map(String::from).collect(), extent))
    }

    /// The first records that have anything in them.
    fn records(&mut self, mut offset: usize) -> Vec<Record> {
        let mut records = Vec::new();
        while records.len() < SAMPLE
            && let Some((record, extent)) = self.record(offset, records.is_empty())
        {
            offset = extent.next;
            if used(&record) > 0 && !record[0].starts_with("# ") {
                records.push(record);
            }
        }
        records
    }

    fn has_board(&self, fields: &[String]) -> bool {
        fields
            .iter()
            .any(|text| field::board_in(text, Position::default(), self.context).is_some())
    }

    fn sample<'r>(&self, names: &[String], records: impl Iterator<Item = &'r Record>) -> Sample {
        let mut sample = Sample::of_names(names.iter().cloned());
        for (index, record) in records.enumerate() {
            for (column, text) in sample.columns.iter_mut().zip(record) {
                column.add(index, &Value::of_word(text).into(), self.context);
            }
        }
        sample
    }

    /// Lines of boards need no table, unless a column is asked for or quotes hold a board together.
    fn without_header(&mut self, first: &Record, extent: Extent) -> Result<Option<Found>, Problem> {
        let boards = Vec::from_iter(
            first
                .chunks(1)
                .filter(|field| self.has_board(field))
                .map(|field| &field[0]),
        );
        let has_quotes = self.input.text(extent.first_line).contains(&b'"');
        let is_held_together = |text: &&String| {
            has_quotes && text.contains(['\n', char::from(self.splitter.delimiter)])
        };
        let names = Vec::from_iter((1..=first.len()).map(|number| number.to_string()));
        let is_asked = |wanted| {
            boards.len() > 1
                || find(&Vec::from_iter(names.iter().map(String::as_str)), wanted).is_some()
        };
        if !self.context.any_column().is_some_and(is_asked)
            && (first.len() < 2 || !boards.iter().any(is_held_together))
        {
            return Ok(None);
        }
        let records = self.records(extent.first_line.start);
        let width = most_common(records.iter().map(Vec::len)).unwrap_or(first.len());
        let names = Vec::from_iter((1..=width).map(|number| number.to_string()));
        let sample = self.sample(
            &names,
            records.iter().filter(|record| record.len() == width),
        );
        let columns = choose(&sample, self.context)?;
        Ok(Some((names, Ok(columns), None)))
    }

    /// Whether the line only happens to have a delimiter, unlike the lines of boards below it.
    fn is_title(&self, names: &[String], records: &[Record]) -> bool {
        let mut with_boards = records
            .iter()
            .filter(|record| self.has_board(record))
            .peekable();
        let is_usual = names.iter().filter(|name| is_usual_name(name)).count() > 1;
        names.len() > 1
            && !is_usual
            && with_boards.peek().is_some()
            && with_boards.all(|record| record.len() == 1)
    }

    /// Whether the names head the first record, which is at `offset` or after empty lines.
    fn is_header(&self, names: &[String], first: &Record, sample: &Sample, offset: usize) -> bool {
        if self
            .context
            .any_column()
            .is_some_and(|wanted| names.iter().any(|name| name.eq_ignore_ascii_case(wanted)))
        {
            return true;
        }
        let has_board = self.has_board(first);
        if used(names) <= 1 && !(names.len() == 2 && first.len() == 2) {
            return has_board
                && names.len() == 1
                && self.input.buffered()[offset..]
                    .trim_ascii_start()
                    .starts_with(b"\"");
        }
        let is_usual = names.iter().filter(|name| !name.is_empty()).count() > 1
            && names.iter().any(|name| is_usual_name(name));
        let is_short = names
            .iter()
            .all(|name| name.len() <= 60 && name.split(' ').count() <= 4);
        if has_board {
            is_short && (is_usual || sample.has_boards()) || (is_usual && sample.has_boards())
        } else {
            let fits = first.len() == names.len() || (is_short && sample.has_boards());
            is_usual && fits && !is_cells(first) && !first.iter().any(|text| is_usual_name(text))
        }
    }

    /// Whether numbered columns have a board in each record, and are not the heading of a grid.
    fn is_board_a_row(&self, columns: &Columns, records: &[Record]) -> bool {
        let cell =
            |text: &String| WrittenCell::new(Symbol::of_cell(text.trim()), Position::default());
        let cells_of = |record: &Record| {
            Vec::from_iter(
                columns
                    .board
                    .iter()
                    .filter_map(|&index| record.get(index).map(cell)),
            )
        };
        let rows = Vec::from_iter(records.iter().map(cells_of));
        // A grid of 36x36 may begin with a row that counts.
        let is_too_large = rows[0]
            .iter()
            .filter(|cell| cell.symbol.value() > 26)
            .count()
            > 4;
        let is_data = records.iter().any(is_cells) || columns.board.len() > 36;
        is_data
            && !is_too_large
            && (columns.board.len() > 16
                || self.context.are_4x4_boards(rows.iter().map(Vec::as_slice)))
    }
}

/// Whether this is a table of other things, such as the index of a book, whose numbers must not pass for a grid.
fn is_table_without_boards(
    names: &[String],
    records: &[Record],
    columns: &Result<Columns, Problem>,
) -> bool {
    let is_word = |name: &String| {
        name.chars().filter(|c| c.is_alphabetic()).count() > 1
            && !name.contains(|c: char| c.is_ascii_digit())
    };
    let is_row = |record: &Record| {
        is_cells(record)
            && record
                .iter()
                .all(|text| Symbol::of_cell(text.trim()).value() <= names.len())
    };
    columns
        .as_ref()
        .is_err_and(|problem| problem.kind() == ProblemKind::NoBoard)
        && names.len() >= 4
        && names.iter().filter(|name| is_word(name)).count() * 4 >= names.len() * 3
        && records.iter().all(|record| record.len() == names.len())
        && !records.iter().all(is_row)
}
