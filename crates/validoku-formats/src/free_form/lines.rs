//! Plain lines, each tried in turn as a board, a rule and a row. What is none of them is prose.

use super::figures::{is_date, is_folio, is_in_contents, is_year};
use super::grid::block::Block;
use super::line::{damage_in, is_comment, lone_number, triples_in};
use super::one_line::{self, LinePlan, board_words};
use super::row;
use super::row::caption::without_side_text;
use super::row::kinds::{Kind, Row};
use super::words::{self, CharCounts, Word};
use crate::account::{Account, Form};
use crate::cells::sizes::BEYOND_ROW;
use crate::cells::symbol::Symbol;
use crate::cells::written::Cells;
use crate::context::Context;
use crate::draft::Draft;
use crate::names::is_usual_name;
use crate::options::Format;
use crate::place::Position;
use crate::problem::Problem;

/// The most cells in a line of grids that stand side by side.
const WIDEST_ROW: usize = 63;

pub struct Line<'a> {
    pub text: &'a str,
    /// Its first character, or the whole line if markup was taken off it.
    pub start: Position,
    /// The line as it came in, if that was asked for.
    pub source: Vec<u8>,
    /// Whether the input ends in this line, which may then have been cut.
    pub unended: bool,
}

#[derive(Default)]
pub struct Lines {
    /// Made at the first board that has a line to itself.
    plan: Option<LinePlan>,
    block: Block,
    /// Whether the latest record was a board on one line, with no prose since.
    after_one_line: bool,
    /// Whether a board on one line has had dashes for blanks, so that dashes alone may be an empty one.
    has_dash_blanks: bool,
    /// The first two lines that are only a number. One before the first record is a count; more are numbering.
    numbers: Vec<(Position, u64)>,
    /// A column's name above the first record.
    pub header: Vec<u8>,
    /// How many clues have been given by their row and column, which is not read.
    pub triples: usize,
}

/// All that the reading of lines carries from one record to the next, where no grid is under way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rest {
    pub after_one_line: bool,
    ruled: bool,
}

impl Rest {
    /// A different number for each.
    pub fn number(self) -> usize {
        2 * usize::from(self.after_one_line) + usize::from(self.ruled)
    }
}

impl Lines {
    pub fn rest(&self) -> Option<Rest> {
        let is_at_rest =
            self.block.has_no_rows() && self.block.numbers.is_empty() && !self.has_dash_blanks;
        is_at_rest.then_some(Rest {
            after_one_line: self.after_one_line,
            ruled: self.block.ruled,
        })
    }

    pub fn resume(rest: Rest) -> Self {
        let mut lines = Self::default();
        (lines.after_one_line, lines.block.ruled) = (rest.after_one_line, rest.ruled);
        lines
    }

    /// Remembers a title that the fast path has taken.
    pub fn add_text(&mut self, line: &str, at: Position) {
        self.block.add_text(line, at);
    }

    /// The plan, while the next line may be expected to follow it.
    pub fn plan_in_force(&self) -> Option<LinePlan> {
        self.plan
            .filter(|_| self.after_one_line && self.block.is_empty())
    }

    /// The count of boards at the top.
    pub fn announced(&self) -> Option<(Position, u64)> {
        self.numbers
            .first()
            .copied()
            .filter(|_| self.numbers.len() == 1)
    }

    /// Whether no grid is under way.
    pub fn is_between_grids(&self) -> bool {
        self.block.has_no_rows()
    }

    /// Ends any grid, since something else follows.
    pub fn finish(&mut self, context: Context<'_>, out: &mut Account) {
        self.block.close(context, out);
        self.after_one_line = false;
        self.note_numbers(out);
    }

    /// `ahead` gives the lines after this one that have arrived.
    pub fn read(
        &mut self,
        line: Line<'_>,
        ahead: impl FnOnce() -> Vec<String>,
        context: Context<'_>,
        out: &mut Account,
    ) {
        let (text, at) = (line.text, line.start.whole_line());
        let words = words::split(text, line.start);
        if text.trim_matches([' ', '\u{1A}', '\u{C}']).is_empty() {
            self.block.add_gap(context, out);
        } else if self.is_dashed_rule(text, out) {
            self.block.add_rule(context, out);
        } else if let Some(row) = row::with_odd_blanks(text, at) {
            self.add_row(row, context, out);
        } else if is_in_contents(text) {
            self.add_prose(line, context, out);
        } else if is_comment(text) && !context.is_reply() {
            match self.block.damaged_row(text, at) {
                Some(row) => self.block.add_row(row, context, out),
                None => self.block.add_gap(context, out),
            }
            self.block.add_text(text, at);
        } else if let Some(draft) = self.one_line(&line, &words, ahead, context) {
            self.add_one_line(draft.with_source(line.source), context, out);
        } else {
            self.read_other(line, &words, context, out);
        }
        self.note_numbers(out);
    }

    /// Whether a line of dashes parts boards, though it is as long as one.
    fn is_dashed_rule(&self, text: &str, out: &Account) -> bool {
        let is_dashes =
            text.len() >= BEYOND_ROW && text.trim_end().bytes().all(|byte| byte == b'-');
        is_dashes && !self.has_dash_blanks && (out.records > 0 || !self.block.is_empty())
    }

    fn one_line(
        &mut self,
        line: &Line<'_>,
        words: &[Word<'_>],
        ahead: impl FnOnce() -> Vec<String>,
        context: Context<'_>,
    ) -> Option<Draft> {
        if let Some(draft) = one_line::with_spaces_for_blanks(line.text, line.start, context) {
            return Some(draft);
        }
        let boards = board_words(words, context)?;
        if context.is_reply() {
            return Some(one_line::last_in_prose(&boards, context));
        }
        let plan = self.plan.get_or_insert_with(|| {
            let ahead = ahead();
            LinePlan::of(ahead.iter().map(String::as_str).chain([line.text]), context)
        });
        let draft = plan.read(line.text, &boards, context);
        self.has_dash_blanks |=
            boards[0].text.contains('-') && boards[0].text.contains(char::is_alphanumeric);
        // What was found may be a piece of the puzzle, or the solution beside it.
        if (!draft.cells.is_whole() || draft.cells.is_full())
            && let Some(puzzle) =
                one_line::with_odd_blanks(line.text, line.start, Some(boards[0].len()))
        {
            return Some(puzzle);
        }
        let is_in_quotes = || !line.text.matches('"').count().is_multiple_of(2);
        let has_whole_label = boards.get(1).is_some_and(|label| {
            label.len() >= boards[0].len() || label.len() == draft.cells.marked_cells()
        });
        let last = words[words.len() - 1];
        let ends_in_cells = last.start > boards[boards.len() - 1].start
            && (6..BEYOND_ROW).contains(&last.len())
            && last.text.matches('.').count() > 1
            && CharCounts::of(last.text).is_plain(100)
            && !is_date(last.text);
        Some(
            if line.unended
                && ((plan.most_labelled && !has_whole_label) || ends_in_cells || is_in_quotes())
            {
                draft.with_note(Problem::cut_off())
            } else {
                draft
            },
        )
    }

    fn read_other(
        &mut self,
        line: Line<'_>,
        words: &[Word<'_>],
        context: Context<'_>,
        out: &mut Account,
    ) {
        let (text, at) = (without_side_text(line.text), line.start.whole_line());
        let words = &words[..words.partition_point(|word| word.start < text.len())];
        self.triples += if out.records == 0 {
            triples_in(text)
        } else {
            0
        };
        if row::is_rule(text) {
            return self.block.add_rule(context, out);
        }
        if let Some(draft) = one_line::with_odd_blanks(text, line.start, None) {
            return self.add_one_line(draft.with_source(line.source), context, out);
        }
        let last_cells = || row::last_cells(text, words, at).filter(|_| line.unended);
        let row = row::read(text, words, at)
            .or_else(last_cells)
            .filter(|_| !is_folio(text));
        match row.or_else(|| self.block.damaged_row(text, at)) {
            Some(row) => {
                let row = Row {
                    source: line.source,
                    number: lone_number(text),
                    unended: line.unended,
                    ..row
                };
                self.add_row(row, context, out);
            }
            None => self.add_prose(line, context, out),
        }
    }

    fn add_one_line(&mut self, draft: Draft, context: Context<'_>, out: &mut Account) {
        self.block.close(context, out);
        self.after_one_line = true;
        out.add(Form::Line, draft);
    }

    pub fn add_row(&mut self, row: Row, context: Context<'_>, out: &mut Account) {
        let cells = row.cells.len();
        let is_set_out = row.barred || row.text.trim().contains("  ");
        // A small board, alone or with its solution, has small digits.
        let is_small_board =
            |size: usize| row.symbols().all(|symbol| symbol.value() <= size) && !row.barred;
        let is_board = (cells == 32 && is_small_board(4))
            || (cells == 36 && is_small_board(6) && !is_set_out && self.block.is_empty());
        let may_be_abreast = cells <= WIDEST_ROW
            && !self.after_one_line
            && (is_set_out || row.is_delimited())
            && !is_board;
        let whole = (cells >= BEYOND_ROW && !may_be_abreast)
            || (context.size == Some(4) && cells > 9 && !row.barred)
            || (context.format() == Some(Format::Line) && cells > 6);
        let cut_short = self.after_one_line
            && (row.kind == Kind::Cells
                || (row.unended && !row.is_blank() && row.is_unlike_numbers()))
            && row
                .number
                .map_or(row.unended, |number| !is_year(number) || cells != 4)
            && context
                .size
                .is_some_and(|size| cells.abs_diff(size) > 1 || row.unended)
            && self.numbers.len() < 2;
        match row.kind {
            Kind::Blank(blank) if whole && blank != Symbol::Blank('.') => {
                self.block.add_rule(context, out)
            }
            Kind::PencilMarks => self.block.add_row(row, context, out),
            _ if whole || cut_short => {
                let draft = one_line::of_cells(row.cells, row.at, context);
                self.add_one_line(draft.with_source(row.source), context, out);
            }
            _ => {
                self.after_one_line = false;
                self.block.add_row(row, context, out);
            }
        }
    }

    fn add_prose(&mut self, line: Line<'_>, context: Context<'_>, out: &mut Account) {
        self.block.finish(context, out);
        let (text, at) = (line.text.trim(), line.start.whole_line());
        self.block.add_text(line.text, at);
        if let Some(problem) = damage_in(text) {
            out.add(
                Form::Line,
                Draft::error(at, problem).with_source(line.source),
            );
        } else if self.is_cut_short(text, line.unended) {
            out.add(
                Form::Line,
                Draft::new(at, Cells::of_word(text, at)).with_source(line.source),
            );
        } else if let Some(number) = lone_number(text) {
            self.block.numbers.push((at, number));
        } else if out.records == 0 && is_usual_name(text.trim_matches('"')) {
            self.header = line.source;
        } else {
            out.passed_over.push(at);
        }
        self.after_one_line = false;
    }

    /// Whether a line of up to three cells is what is left of a board, and not the number of the next one.
    fn is_cut_short(&self, text: &str, unended: bool) -> bool {
        let has_digit = text.contains(|c: char| c.is_ascii_digit());
        let cells =
            text.len() < 4 && CharCounts::of(text).is_plain(100) && !text.contains(['x', 'o', 'O']);
        let number =
            !text.starts_with('0') && lone_number(text.strip_suffix('.').unwrap_or(text)).is_some();
        self.after_one_line
            && cells
            && (has_digit || (unended && text.starts_with('.')))
            && self.numbers.first().is_none_or(|first| first.1 > 1)
            && (!number || unended)
    }

    fn note_numbers(&mut self, out: &mut Account) {
        let first_record = out.forms.first().map(|form| form.1);
        for (at, number) in self.block.numbers.drain(..) {
            let is_early = first_record.is_none_or(|record| at.line() < record.line());
            if !is_early || !self.numbers.is_empty() {
                out.passed_over.push(at);
            }
            if self.numbers.len() < 2 && (is_early || !self.numbers.is_empty()) {
                self.numbers.push((at, number));
            }
        }
    }
}
