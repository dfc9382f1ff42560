//! Text that is no table: boards on lines, grids and lists, in any mix and with prose around them.
//!
//! Each line is tried in turn as the start of a list, a board on one line, a rule and a row. What is none is prose.

mod aligned;
mod answers;
mod block;
mod caption;
mod delimited;
mod figures;
mod line;
mod one_line;
mod prose;
mod row;
mod square;
mod words;

pub use line::{cells_of_row, is_binary, starts_data};
pub use words::{is_board_word, is_separator};

use super::cell::{Place, Symbol};
use super::clean::Clean;
use super::draft::{BEYOND_ROW, Context, Draft, TOO_LONG};
use super::input::{Input, LineSpan};
use super::lists::{self, Found, Lists};
use super::reader::Records;
use super::{Format, ReadError};
use block::Block;
use line::{escaped_grid, is_comment, lone_number};
use one_line::OneLine;
use row::{Kind, Row};
use std::collections::VecDeque;

pub struct Text {
    input: Input,
    one_line: OneLine,
    block: Block,
    lists: Lists,
    answers_by_line: bool,
    /// Whether each answer has its puzzle before it on the line.
    answers_follow_puzzles: bool,
    has_records: bool,
    /// Whether the latest record was a board on one line, with no prose since.
    after_one_line: bool,
    /// The first lines that are only a number, each with its line. One is a count; more are numbering.
    numbers: Vec<(u64, u64)>,
    header: Vec<u8>,
}

impl Text {
    pub fn new(input: Input) -> Self {
        Self {
            input,
            one_line: OneLine::default(),
            block: Block::default(),
            lists: Lists::default(),
            answers_by_line: false,
            answers_follow_puzzles: false,
            has_records: false,
            after_one_line: false,
            numbers: Vec::new(),
            header: Vec::new(),
        }
    }

    /// Reads a whole file, which may be one of answers.
    pub fn open(mut input: Input, context: Context<'_>) -> Self {
        let answers_by_line =
            context.wants_answers() && answers::come_one_a_line(&mut input, context);
        Self {
            answers_by_line,
            answers_follow_puzzles: answers_by_line && answers::follow_puzzles(&mut input, context),
            ..Self::new(input)
        }
    }

    /// Goes on after an error, from the next line. Only text in memory can, since it has no read to fail.
    pub fn abandon_line(&mut self) {
        self.lists = Lists::default();
        let _ = self.input.skip_line();
    }

    fn advance(
        &mut self,
        context: Context<'_>,
        out: &mut VecDeque<Draft>,
    ) -> Result<bool, ReadError> {
        if self.lists.is_reading() {
            let found = self.lists.step(&mut self.input, context)?;
            self.add_found(found, context, out);
            return Ok(true);
        }
        if self.input.needs_more() {
            // Returning lets the fast path have the first line of what was read.
            return self.input.fill().map(|_| true);
        }
        let Some(span) = self.input.line_at(0)? else {
            return Ok(false);
        };
        let bytes = self.input.text(span);
        if !self.has_records && context.depth == 0 && is_binary(bytes) {
            return Err(ReadError::refused(
                "this is binary data in no format that is read; save the boards as text, CSV, .npy or Parquet",
            ));
        }
        let line = String::from_utf8_lossy(bytes).into_owned();
        if !self.answers_by_line
            && (context.is_free_text() || !is_comment(&line))
            && self.try_list(&line, span, context, out)?
        {
            return Ok(true);
        }
        if span.is_too_long() {
            self.block.finish(context, out);
            out.push_back(Draft::flaw(Place::new(self.input.line(), 0), TOO_LONG));
        } else {
            self.read_line(&line, span, context, out);
        }
        self.input.skip_line().map(|()| true)
    }

    /// Reads or begins a list, if one starts on this line before any board does.
    fn try_list(
        &mut self,
        line: &str,
        span: LineSpan,
        context: Context<'_>,
        out: &mut VecDeque<Draft>,
    ) -> Result<bool, ReadError> {
        let Some(start) = lists::first_start(&mut self.input, span)? else {
            return Ok(false);
        };
        let before = String::from_utf8_lossy(&self.input.text(span)[..start]);
        if !context.is_free_text()
            && words::split(&before, 0)
                .iter()
                .any(|word| is_board_word(word.text, context.size))
        {
            return Ok(false);
        }
        self.after_one_line = false;
        let whole_line = line.starts_with(['[', '{']) && !span.is_too_long();
        match whole_line
            .then(|| self.lists.read_line(&mut self.input, span, context))
            .transpose()?
            .flatten()
        {
            Some(found) => self.add_found(found, context, out),
            None => self.lists.begin(),
        }
        Ok(true)
    }

    fn add_found(&mut self, found: Found, context: Context<'_>, out: &mut VecDeque<Draft>) {
        match found {
            Found::Nothing => {}
            Found::Row(marks, place, source) => self.add_row(
                Row {
                    source,
                    ..Row::new(marks, place)
                },
                context,
                out,
            ),
            Found::Records(drafts) => {
                self.block.finish(context, out);
                out.extend(drafts);
            }
        }
    }

    fn read_line(
        &mut self,
        line: &str,
        span: LineSpan,
        context: Context<'_>,
        out: &mut VecDeque<Draft>,
    ) {
        let number = self.input.line();
        let source = context.source(&self.input.buffered()[..span.next]);
        if self.answers_by_line {
            return out.extend(
                self.answer(line, context)
                    .map(|draft| Draft { source, ..draft }),
            );
        }
        if line.trim_matches([' ', '\u{1A}', '\u{C}']).is_empty()
            || (is_comment(line) && !context.is_free_text())
        {
            return self.block.add_gap(context, out);
        }
        if let Some(cells) = escaped_grid(line, number, context) {
            return self.add_one_line(
                Draft {
                    source,
                    ..Draft::new(Place::new(number, 0), cells)
                },
                context,
                out,
            );
        }
        let words = words::split(line, number);
        let board = one_line::with_spaces_for_blanks(line, number)
            .or_else(|| self.one_line.read(line, &words, context));
        if let Some(draft) = board {
            return self.add_one_line(Draft { source, ..draft }, context, out);
        }
        if row::is_rule(line) {
            return self.block.add_rule(context, out);
        }
        if let Some(draft) = one_line::with_odd_blanks(line, number) {
            return self.add_one_line(Draft { source, ..draft }, context, out);
        }
        let unended = span.next == span.end;
        let last_cells = || Row::last_cells(&words, number).filter(|_| unended);
        match Row::read(line, &words, number).or_else(last_cells) {
            Some(row) => self.add_row(
                Row {
                    source,
                    number: lone_number(line),
                    unended,
                    ..row
                },
                context,
                out,
            ),
            None => self.add_prose(line, source, context, out),
        }
    }

    fn add_one_line(&mut self, draft: Draft, context: Context<'_>, out: &mut VecDeque<Draft>) {
        self.block.finish(context, out);
        self.after_one_line = true;
        out.push_back(draft);
    }

    fn add_row(&mut self, row: Row, context: Context<'_>, out: &mut VecDeque<Draft>) {
        let cells = row.marks.len();
        let whole = cells >= BEYOND_ROW
            || (context.size == Some(4) && cells > 9)
            || (context.format() == Some(Format::Line) && cells > 6);
        let cut_short = self.after_one_line
            && row.kind == Kind::Cells
            && (row.number.is_some() || row.unended)
            && context.size.is_some_and(|size| cells.abs_diff(size) > 1)
            && self.numbers.len() < 2;
        match row.kind {
            Kind::Blank(blank) if whole && blank != Symbol::Blank('.') => {
                self.block.add_rule(context, out)
            }
            Kind::PencilMarks => self.block.add_row(row, context, out),
            _ if whole || cut_short => {
                let draft = one_line::of_cells(row.marks, row.place, context);
                self.add_one_line(
                    Draft {
                        source: row.source,
                        ..draft
                    },
                    context,
                    out,
                );
            }
            _ => {
                self.after_one_line = false;
                self.block.add_row(row, context, out);
            }
        }
    }

    /// Keeps the first two lone numbers. One that comes after a record is no count.
    fn note_numbers(&mut self, first_record: Option<u64>) {
        for (line, number) in self.block.numbers.drain(..) {
            let early = !self.has_records && first_record.is_none_or(|record| line < record);
            if self.numbers.len() < 2 && (early || !self.numbers.is_empty()) {
                self.numbers.push((line, number));
            }
        }
    }
}

impl Records for Text {
    fn step(&mut self, context: Context<'_>, out: &mut VecDeque<Draft>) -> Result<bool, ReadError> {
        let before = out.len();
        let outcome = self.advance(context, out);
        self.note_numbers(out.get(before).and_then(|draft| draft.place.line()));
        self.has_records |= out.len() > before;
        outcome
    }

    fn flush(&mut self, context: Context<'_>, out: &mut VecDeque<Draft>) {
        let before = out.len();
        self.block.finish(context, out);
        self.note_numbers(out.get(before).and_then(|draft| draft.place.line()));
        out.extend(self.lists.finished_records(context));
    }

    fn take_clean(&mut self, clean: &mut Clean<'_>) {
        if self.answers_by_line {
            if !self.answers_follow_puzzles {
                clean.take_bare_lines(&mut self.input);
            }
        } else if self.after_one_line && self.block.is_empty() && !self.lists.is_reading() {
            self.one_line.take_clean(&mut self.input, clean);
        }
    }

    fn may_stall(&self) -> bool {
        !self.lists.is_reading() && self.input.may_stall()
    }

    fn header(&self) -> &[u8] {
        &self.header
    }

    fn announced(&self) -> Option<(u64, u64)> {
        match self.numbers[..] {
            [count] => Some(count),
            _ => None,
        }
    }
}
