//! Gathering rows into grids, without ever joining a damaged grid to the next one.

use super::spacers::{width, without_rules};
use super::square::{self, Grids};
use super::{abreast, aligned};
use crate::account::{Account, Form};
use crate::cells::sizes::{BEYOND_ROW, intended_size};
use crate::cells::symbol::Symbol;
use crate::cells::written::Cells;
use crate::context::Context;
use crate::draft::Draft;
use crate::free_form::one_line;
use crate::free_form::row::kinds::{Kind, Row, is_heading};
use crate::free_form::row::with_strays;
use crate::place::Position;
use crate::problem::Problem;
use std::mem::take;

/// Rows with nothing between them wait for their end, which shows whether any is missing, but only this many.
const MOST_HELD: usize = 1024;

/// How many rows of sixteen cells are seen before they are taken for boards or for a grid.
const ROWS_TO_TELL_4X4: usize = 64;

#[derive(Default)]
pub struct Block {
    /// Earlier paragraphs that are no grid yet: bands, perhaps.
    held: Vec<Row>,
    /// The rows since the last empty line.
    paragraph: Vec<Row>,
    /// The empty lines before the paragraph, and the most between any two of those held.
    gaps: (usize, usize),
    ruled: bool,
    /// The line of text straight above the first row, which may prove to be a row with a stray in it.
    above: Option<(Position, String)>,
    /// The lone numbers passed over.
    pub numbers: Vec<(Position, u64)>,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty() && self.paragraph.is_empty() && !self.ruled
    }

    pub fn add_row(&mut self, mut row: Row, context: Context<'_>, out: &mut Account) {
        let unlike_last = self
            .paragraph
            .last()
            .is_some_and(|last| last.cells.len().abs_diff(row.cells.len()) > 1);
        if matches!(row.kind, Kind::Blank(Symbol::Blank('-' | '_' | '*'))) && unlike_last {
            return self.add_rule(context, out);
        }
        if row.kind == Kind::Captioned
            && self
                .paragraph
                .last()
                .is_none_or(|last| last.kind != Kind::Captioned)
        {
            self.finish(context, out);
        }
        let is_title = |last: &Row| {
            row.number.is_some() && !row.unended && row.cells.len() + 3 <= last.cells.len()
        };
        if self.paragraph.last().is_some_and(is_title) && self.owes_no_row() {
            self.finish(context, out);
        }
        row.ruled = take(&mut self.ruled);
        self.paragraph.push(row);
        let rows = self.paragraph.len();
        if rows + self.held.len() == ROWS_TO_TELL_4X4 && self.take_4x4_lines(context, out) {
            return;
        }
        // At this length the run is whole grids, whether or not a spacer follows each.
        let size = || {
            context
                .size
                .unwrap_or_else(|| width(&self.paragraph[..64]))
                .max(1)
        };
        if rows >= MOST_HELD && rows.is_multiple_of(size() * (size() + 1)) {
            self.finish(context, out);
        }
    }

    /// The line as a row with strays in it, if it comes where a grid has a row still due.
    pub fn damaged_row(&self, line: &str, at: Position) -> Option<Row> {
        with_strays(
            line,
            Some(self.recent_width()).filter(|&width| width >= 4)?,
            at,
        )
        .filter(|_| !self.owes_no_row())
    }

    fn recent_width(&self) -> usize {
        let rows = if self.paragraph.is_empty() {
            &self.held
        } else {
            &self.paragraph
        };
        width(&rows[rows.len().saturating_sub(32)..])
    }

    /// Whether the rows so far are as many as whole grids have.
    fn owes_no_row(&self) -> bool {
        let width = self.recent_width();
        let is_row = |row: &&Row| {
            (!row.is_blank() || is_dots(row) || row.is_delimited())
                && (row.number.is_none() || row.cells.len() + 3 > width)
        };
        self.rows().filter(is_row).count().is_multiple_of(width)
    }

    /// Remembers a line that is no row, for the rows that may follow it.
    pub fn add_text(&mut self, line: &str, at: Position) {
        self.above = (self.is_empty() && line.len() < 256).then(|| (at, line.to_owned()));
    }

    /// A rule parts two grids if it comes straight after another, or after more rows than a band has.
    pub fn add_rule(&mut self, context: Context<'_>, out: &mut Account) {
        let is_open = |row: &&Row| !row.ruled && !row.barred;
        let run = self.paragraph.iter().rev().take_while(is_open).count();
        if self.ruled {
            self.add_gap(context, out);
        } else if run > 3 && run > width(&self.paragraph) / 2 + 1 {
            self.finish(context, out);
        }
        self.ruled = true;
    }

    pub fn add_gap(&mut self, context: Context<'_>, out: &mut Account) {
        if self.paragraph.is_empty() {
            self.gaps.0 += 1;
        } else if self.may_be_4x4_lines(context) {
            self.held.append(&mut self.paragraph);
        } else {
            self.end_paragraph(context, out);
        }
    }

    /// Ends the block, at prose or at the end of the input.
    pub fn finish(&mut self, context: Context<'_>, out: &mut Account) {
        self.ruled = false;
        if (self.held.is_empty() && self.paragraph.is_empty()) || self.take_4x4_lines(context, out)
        {
            return;
        }
        self.end_paragraph(context, out);
        self.give_up_held(context, out);
    }

    fn rows(&self) -> impl Iterator<Item = &Row> + Clone {
        self.held.iter().chain(&self.paragraph)
    }

    /// Whether the rows so far could be 4x4 boards. Rows inside a frame never are.
    fn may_be_4x4_lines(&self, context: Context<'_>) -> bool {
        let rows = self
            .rows()
            .filter(|row| row.number.is_none() || row.cells.len() > 6);
        let sixteens = rows
            .clone()
            .filter(|row| row.cells.len().abs_diff(16) <= 1)
            .count();
        let framed = self.rows().any(|row| row.ruled && row.barred);
        context.size.is_none()
            && !framed
            && sixteens * 2 >= rows.count().max(1)
            && context.are_4x4_boards(
                self.rows()
                    .filter(|row| row.cells.len() > 9)
                    .map(|row| &row.cells[..]),
            )
    }

    fn take_4x4_lines(&mut self, context: Context<'_>, out: &mut Account) -> bool {
        let boards = self.may_be_4x4_lines(context);
        if boards {
            for row in take(&mut self.held)
                .into_iter()
                .chain(take(&mut self.paragraph))
            {
                self.add_lone(row, context, out);
            }
        }
        boards
    }

    fn end_paragraph(&mut self, context: Context<'_>, out: &mut Account) {
        let mut paragraph = take(&mut self.paragraph);
        let gap = std::mem::replace(&mut self.gaps.0, 1);
        if let [first, rest @ ..] = &paragraph[..]
            && first.number.is_some()
            && first.cells.len() + 2 < width(rest)
        {
            self.add_lone(paragraph.remove(0), context, out);
        }
        if let Some(grids) = whole_grids(&paragraph, context) {
            self.give_up_held(context, out);
            return grids.enter_in(out);
        }
        if let Some(grids) = take_grids_before_cut(&mut paragraph, context) {
            self.give_up_held(context, out);
            grids.enter_in(out);
        }
        if !self.continues(&paragraph, gap) {
            self.give_up_held(context, out);
        }
        self.gaps.1 = if self.held.is_empty() {
            0
        } else {
            self.gaps.1.max(gap)
        };
        let joined = !self.held.is_empty();
        self.held.append(&mut paragraph);
        if let Some(grids) = joined.then(|| whole_grids(&self.held, context)).flatten() {
            self.held.clear();
            grids.enter_in(out);
        }
    }

    /// Whether a paragraph can be more of the grid that is held.
    fn continues(&self, paragraph: &[Row], gap: usize) -> bool {
        if paragraph.is_empty() || self.held.is_empty() {
            return true;
        }
        let (held, more) = (
            without_rules(&self.held).len(),
            without_rules(paragraph).len(),
        );
        let (other, width) = (width(paragraph), width(&self.held));
        let barred = self.held[0].barred && paragraph[0].barred;

        let room = if barred {
            width.max(other).max(9)
        } else {
            width.max(other)
        };
        let wider_gap = self.gaps.1 > 0 && gap > self.gaps.1 && held * 2 > room;
        held + more <= room + 1 && !wider_gap && (barred || width.abs_diff(other) <= width / 3)
    }

    /// Reports rows that make no grid.
    fn give_up_held(&mut self, context: Context<'_>, out: &mut Account) {
        let mut held = take(&mut self.held);
        let width = width(&held);
        let above = self
            .above
            .as_ref()
            .zip(held.first())
            .filter(|(above, first)| {
                first.at.line().is_some_and(|line| {
                    (line.saturating_sub(2)..line).contains(&above.0.line().unwrap_or(0))
                })
            });
        if let Some(first) = above.and_then(|((at, line), _)| with_strays(line, width, *at)) {
            held.insert(0, first);
            if let Some(grids) = square::grids(&held, context.size) {
                return grids.enter_in(out);
            }
            held.remove(0);
        }
        let rows = without_rules(&held);
        let Some(first) = rows
            .first()
            .filter(|_| rows.iter().any(|row| !row.is_blank() || is_dots(row)))
        else {
            return;
        };
        if rows.iter().any(|row| row.kind == Kind::PencilMarks) {
            let problem = Problem::unsupported("a grid of pencil marks is not read")
                .with_advice("give the puzzle, with a blank for each open cell");
            return out.add(Form::Grid, Draft::error(first.at, problem));
        }
        let is_abreast = |size: usize| {
            width.is_multiple_of(size) && rows.len().abs_diff(size) <= 1 && !are_6x6_lines(&held)
        };
        let long_lines = (width >= BEYOND_ROW
            || context
                .size
                .is_some_and(|size| width > 2 * size && rows.len() != width))
            && !is_abreast(context.size.unwrap_or(9));
        let one_row = rows.len() <= 2 && rows.iter().filter(|row| !row.is_blank()).count() <= 1;
        let numbers = rows
            .iter()
            .all(|row| row.number.is_some() && row.cells.len() == 5);
        let is_doubtful = |row: &&Row| {
            matches!(row.kind, Kind::Captioned | Kind::Remarked)
                || row.is_blank()
                || (row.is_lettered() && context.size.is_none_or(|size| size <= 9))
        };
        let sentences = (rows.len() * 2 <= width || rows.len() < 4)
            && rows.iter().all(is_doubtful)
            && !rows.iter().all(|row| row.is_blank());
        if long_lines || one_row || numbers || sentences {
            return rows
                .into_iter()
                .for_each(|row| self.add_lone(row.clone(), context, out));
        }
        let symbols = rows.iter().flat_map(|row| row.symbols());
        let too_large = symbols.clone().filter(|symbol| symbol.value() > 25).count();
        if too_large * 2 > symbols.count()
            || rows.iter().all(|row| row.cells.len() < 3 && !row.barred)
        {
            return out.passed_over.extend(rows.iter().map(|row| row.at));
        }
        out.add(
            Form::Grid,
            Draft::new(first.at, why_no_grid(&rows, width, context)),
        );
    }

    /// A row that is part of no grid: a board on a line, what is left of one, a number, or prose.
    fn add_lone(&mut self, row: Row, context: Context<'_>, out: &mut Account) {
        let cells = row.cells.len();
        if let (Some(number), ..=6) = (row.number, cells)
            && !row.is_remnant()
        {
            return self.numbers.push((row.at, number));
        }
        let dotted = row.is_dotted();
        let is_framed = row.ruled && aligned::bars(&row.text).len() > 2 && context.size.is_some();
        let small_board = cells.abs_diff(16) <= 1 && row.symbols().all(Symbol::is_small);
        let suspect = match row.kind {
            Kind::Blank(_) => is_dots(&row),
            Kind::Cells if row.is_lettered() && context.size.is_none_or(|size| size <= 9) => {
                cells.abs_diff(16) <= 1 && row.symbols().all(|symbol| symbol.value() <= 13)
            }
            Kind::Cells => {
                (cells >= context.size.map_or(6, |size| size.min(6))
                    || dotted
                    || row.is_remnant()
                    || is_framed)
                    && !is_heading(&row.cells, cells)
                    && !is_heading(&row.cells, cells - 1)
            }
            _ => small_board || (dotted && cells > 11 && !row.is_lettered()),
        };
        if suspect {
            out.add(
                Form::Line,
                one_line::of_cells(row.cells, row.at, context).with_source(row.source),
            );
        } else if !row.is_blank() {
            out.passed_over.push(row.at);
        }
    }
}

fn whole_grids(rows: &[Row], context: Context<'_>) -> Option<Grids> {
    match square::grids(rows, context.size) {
        // Two bands of 9x9 grids can have as many rows as columns.
        Some(grids)
            if grids.drafts[0].cells.size() >= Some(18)
                && context.size < Some(18)
                && !has_one_middle_bar(&rows[0])
                && rows
                    .iter()
                    .flat_map(Row::symbols)
                    .all(|symbol| symbol.value() <= 9) =>
        {
            abreast::grids(rows, true, context).or(Some(grids))
        }
        _ if are_6x6_lines(rows) => None,
        grids => grids.or_else(|| abreast::grids(rows, false, context)),
    }
}

/// Boxes that are half a grid wide have one bar between them, where two frames have two or none.
fn has_one_middle_bar(row: &Row) -> bool {
    aligned::bars(&row.text).len() % 2 == 1
}

/// Four 9x9 rows side by side have as many cells as a 6x6 board.
fn are_6x6_lines(rows: &[Row]) -> bool {
    width(rows) == 36
        && rows
            .iter()
            .flat_map(Row::symbols)
            .all(|symbol| symbol.value() <= 6)
}

/// The first thing wrong with rows that make no grid.
fn why_no_grid(rows: &[&Row], width: usize, context: Context<'_>) -> Cells {
    let (at, count) = (rows[0].at, rows.len());
    let size = intended_size(context.size, count, width);
    let rows = Vec::from_iter(rows.iter().map(|row| square::mended(row, size)));
    let is_sheet = rows.iter().all(Row::is_delimited)
        && rows
            .iter()
            .flat_map(Row::symbols)
            .all(|symbol| !symbol.is_blank() || symbol == Symbol::EMPTY);
    let is_even = rows.iter().all(|row| row.cells.len() == width);
    let cells = match Cells::of_rows(rows.iter().map(|row| (row.at, &row.cells[..])), size, at) {
        _ if count == size && is_even && width != size => {
            Cells::flaw(at, format!("{width} columns where {size} were expected"))
        }
        cells => cells,
    };
    match cells {
        Cells::Flaw(problem) if is_sheet && is_even && (count + 1 == size || width + 1 == size) => {
            Cells::Flaw(problem.with_advice(
                "spreadsheets drop an empty last row or column, so put 0 in the grid's last cell",
            ))
        }
        Cells::Flaw(problem)
            if count > size
                && rows
                    .iter()
                    .any(|row| row.kind == Kind::Blank(Symbol::EMPTY)) =>
        {
            Cells::Flaw(problem.with_advice("a row of empty cells counts as a row of blanks"))
        }
        cells => cells,
    }
}

/// A run that the input ends in the middle of a row has lost its end, so the grids before its last are whole.
fn take_grids_before_cut(rows: &mut Vec<Row>, context: Context<'_>) -> Option<Grids> {
    let width = width(rows);
    rows.last()
        .filter(|row| row.unended && row.cells.len() < width)?;
    let whole = (rows.len() - 1) / width * width;
    let grids = square::grids(&rows[..whole], context.size)?;
    rows.drain(..whole);
    Some(grids)
}

/// More dots than any ellipsis has.
fn is_dots(row: &Row) -> bool {
    row.kind == Kind::Blank(Symbol::Blank('.')) && row.cells.len() > 6
}
