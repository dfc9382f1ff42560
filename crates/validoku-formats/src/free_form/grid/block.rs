//! Gathering rows into grids, without ever joining a damaged grid to the next one.

use super::spacers::{width, without_rules};
use super::square::{self, Grids};
use super::{abreast, leftover};
use crate::account::Account;
use crate::cells::symbol::Symbol;
use crate::context::Context;
use crate::free_form::row::kinds::{Kind, Row};
use crate::free_form::row::with_strays;
use crate::place::Position;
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
    /// Whether a rule has been drawn since the last row.
    pub ruled: bool,
    /// The line of text straight above the first row, which may prove to be a row with a stray in it.
    above: Option<(Position, String)>,
    /// The lone numbers passed over.
    pub numbers: leftover::Numbers,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.has_no_rows() && !self.ruled
    }

    pub fn has_no_rows(&self) -> bool {
        self.held.is_empty() && self.paragraph.is_empty()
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
        if rows >= MOST_HELD {
            let size = (context.size)
                .unwrap_or_else(|| width(&self.paragraph[..64]))
                .max(1);
            let rows = rows - usize::from(is_number_above(&self.paragraph[0], size));
            // At this length the run is whole grids, whether or not a spacer follows each.
            if rows.is_multiple_of(size * (size + 1)) {
                self.finish(context, out);
            }
        }
    }

    /// The line as a row with strays in it, if it comes where a grid has a row still due.
    pub fn damaged_row(&self, line: &str, at: Position) -> Option<Row> {
        let width = Some(self.recent_width()).filter(|&width| width >= 4)?;
        with_strays(line, width, at).filter(|_| !self.owes_no_row())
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
            (!row.is_blank() || row.is_dots() || row.is_delimited())
                && (row.number.is_none() || row.cells.len() + 3 > width)
        };
        self.rows().filter(is_row).count().is_multiple_of(width)
    }

    /// Remembers a line that is no row, for the rows that may follow it.
    pub fn add_text(&mut self, line: &str, at: Position) {
        self.above = (self.is_empty() && line.len() < 256).then(|| (at, line.to_owned()));
    }

    /// Ends the block at a record of another kind, above which no line can be the next grid's.
    pub fn close(&mut self, context: Context<'_>, out: &mut Account) {
        self.finish(context, out);
        self.above = None;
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
        if self.has_no_rows() || self.take_4x4_lines(context, out) {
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
                leftover::add_lone(row, &mut self.numbers, context, out);
            }
        }
        boards
    }

    fn end_paragraph(&mut self, context: Context<'_>, out: &mut Account) {
        let mut paragraph = take(&mut self.paragraph);
        let gap = std::mem::replace(&mut self.gaps.0, 1);
        if let [first, rest @ ..] = &paragraph[..]
            && is_number_above(first, width(rest))
        {
            leftover::add_lone(paragraph.remove(0), &mut self.numbers, context, out);
        }
        if let Some(grids) = abreast::one_or_more(&paragraph, context) {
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
        if let Some(grids) = joined
            .then(|| abreast::one_or_more(&self.held, context))
            .flatten()
        {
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

    /// Gives up on the rows that are held, unless the line above them is their first, with a stray in it.
    fn give_up_held(&mut self, context: Context<'_>, out: &mut Account) {
        let held = take(&mut self.held);
        let with_line_above = || {
            let (at, line) = self.above.as_ref()?;
            let distance = held.first()?.at.line()?.checked_sub(at.line()?)?;
            let first = with_strays(line, width(&held), *at).filter(|_| distance <= 2)?;
            square::grids(&[&[first], &held[..]].concat(), context.size)
        };
        match with_line_above() {
            Some(grids) => grids.enter_in(out),
            None => leftover::add_run(&held, &mut self.numbers, context, out),
        }
    }
}

/// Whether the first of some rows of this width is none, but their number or their count.
fn is_number_above(first: &Row, width: usize) -> bool {
    first.number.is_some() && first.cells.len() + 2 < width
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
