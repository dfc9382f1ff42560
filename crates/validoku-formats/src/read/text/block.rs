//! Gathering rows into grids, without ever joining a damaged grid to the next one.

use super::row::{Kind, Row};
use super::{one_line, square};
use crate::read::cell::Symbol;
use crate::read::draft::{Cells, Context, Draft, intended_size};
use std::collections::VecDeque;
use std::mem::take;

/// Rows with nothing between them wait for their end, which shows whether any is missing, but only this many.
const MOST_HELD: usize = 1024;

/// How many rows of sixteen cells are seen before they are taken for boards or for a grid.
const SIXTEENS_SEEN: usize = 64;

const PENCIL_MARKS: &str =
    "a grid of pencil marks is not read; give the puzzle, with a blank for each open cell";

#[derive(Default)]
pub struct Block {
    /// Earlier paragraphs that are no grid yet: bands, perhaps.
    held: Vec<Row>,
    /// The rows since the last empty line.
    paragraph: Vec<Row>,
    /// The empty lines before the paragraph, and the most between any two of those held.
    gaps: (usize, usize),
    ruled: bool,
    /// The lone numbers passed over, each with its line.
    pub numbers: Vec<(u64, u64)>,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty() && self.paragraph.is_empty() && !self.ruled
    }

    pub fn add_row(&mut self, mut row: Row, context: Context<'_>, out: &mut VecDeque<Draft>) {
        let unlike_last = self
            .paragraph
            .last()
            .is_some_and(|last| last.marks.len().abs_diff(row.marks.len()) > 1);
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
        row.ruled = take(&mut self.ruled);
        self.paragraph.push(row);
        let rows = self.paragraph.len();
        if rows + self.held.len() == SIXTEENS_SEEN && self.take_sixteens(context, out) {
            return;
        }
        // At this length the run is whole grids, whether or not a spacer follows each.
        let size = || {
            context
                .size
                .unwrap_or_else(|| square::width(&self.paragraph[..64]))
                .max(1)
        };
        if rows >= MOST_HELD && rows.is_multiple_of(size() * (size() + 1)) {
            self.finish(context, out);
        }
    }

    /// A rule parts two grids if it comes straight after another, or after more rows than a band has.
    pub fn add_rule(&mut self, context: Context<'_>, out: &mut VecDeque<Draft>) {
        let is_open = |row: &&Row| !row.ruled && row.barred.is_none();
        let run = self.paragraph.iter().rev().take_while(is_open).count();
        if self.ruled {
            self.add_gap(context, out);
        } else if run > 3 && run > square::width(&self.paragraph) / 2 + 1 {
            self.finish(context, out);
        }
        self.ruled = true;
    }

    pub fn add_gap(&mut self, context: Context<'_>, out: &mut VecDeque<Draft>) {
        if self.paragraph.is_empty() {
            self.gaps.0 += 1;
        } else if self.may_be_sixteens(context) {
            self.held.append(&mut self.paragraph);
        } else {
            self.end_paragraph(context, out);
        }
    }

    /// Ends the block, at prose or at the end of the input.
    pub fn finish(&mut self, context: Context<'_>, out: &mut VecDeque<Draft>) {
        self.ruled = false;
        if (self.held.is_empty() && self.paragraph.is_empty()) || self.take_sixteens(context, out) {
            return;
        }
        self.end_paragraph(context, out);
        self.give_up_held(context, out);
    }

    fn rows(&self) -> impl Iterator<Item = &Row> + Clone {
        self.held.iter().chain(&self.paragraph)
    }

    /// Whether the rows so far could be 4x4 boards. Rows inside a frame never are.
    fn may_be_sixteens(&self, context: Context<'_>) -> bool {
        let rows = self
            .rows()
            .filter(|row| row.number.is_none() || row.marks.len() > 6);
        let sixteens = rows
            .clone()
            .filter(|row| row.marks.len().abs_diff(16) <= 1)
            .count();
        let framed = self.rows().any(|row| row.ruled && row.barred.is_some());
        context.size.is_none()
            && !framed
            && sixteens * 2 >= rows.count().max(1)
            && context.sixteens_are_boards(
                self.rows()
                    .filter(|row| row.marks.len() > 9)
                    .map(|row| &row.marks[..]),
            )
    }

    fn take_sixteens(&mut self, context: Context<'_>, out: &mut VecDeque<Draft>) -> bool {
        let boards = self.may_be_sixteens(context);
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

    fn end_paragraph(&mut self, context: Context<'_>, out: &mut VecDeque<Draft>) {
        let mut paragraph = take(&mut self.paragraph);
        let gap = std::mem::replace(&mut self.gaps.0, 1);
        if let [first, rest @ ..] = &paragraph[..]
            && first.number.is_some()
            && first.marks.len() + 2 < square::width(rest)
        {
            self.add_lone(paragraph.remove(0), context, out);
        }
        if let Some(grids) = square::grids(&paragraph, context.size) {
            self.give_up_held(context, out);
            return out.extend(grids);
        }
        if let Some(grids) = take_grids_before_cut(&mut paragraph, context) {
            self.give_up_held(context, out);
            out.extend(grids);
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
            .then(|| square::grids(&self.held, context.size))
            .flatten()
        {
            self.held.clear();
            out.extend(grids);
        }
    }

    /// Whether a paragraph can be more of the grid that is held.
    fn continues(&self, paragraph: &[Row], gap: usize) -> bool {
        if paragraph.is_empty() || self.held.is_empty() {
            return true;
        }
        let (held, more) = (
            square::without_rules(&self.held).len(),
            square::without_rules(paragraph).len(),
        );
        let (width, other) = (square::width(&self.held), square::width(paragraph));
        let barred = self.held[0].barred.is_some() && paragraph[0].barred.is_some();

        let room = if barred {
            width.max(other).max(9)
        } else {
            width.max(other)
        };
        let wider_gap = self.gaps.1 > 0 && gap > self.gaps.1 && held * 2 > room;
        held + more <= room + 1 && !wider_gap && (barred || width.abs_diff(other) <= width / 3)
    }

    /// Reports rows that make no grid.
    fn give_up_held(&mut self, context: Context<'_>, out: &mut VecDeque<Draft>) {
        let held = take(&mut self.held);
        let rows = square::without_rules(&held);
        let width = square::width(&held);
        let Some(first) = rows
            .first()
            .filter(|_| rows.iter().any(|row| !row.is_blank() || is_dots(row)))
        else {
            return;
        };
        if rows.iter().any(|row| row.kind == Kind::PencilMarks) {
            return out.push_back(Draft::flaw(first.place, PENCIL_MARKS));
        }
        let long_lines = context
            .size
            .is_some_and(|size| width > 2 * size && rows.len() != width);
        let one_row = rows.len() <= 2 && rows.iter().filter(|row| !row.is_blank()).count() <= 1;
        let numbers = rows
            .iter()
            .all(|row| row.number.is_some() && row.marks.len() == 5);
        let sentences = rows.len() * 2 <= width
            && rows
                .iter()
                .all(|row| matches!(row.kind, Kind::Captioned | Kind::Remarked));
        if long_lines || one_row || numbers || sentences {
            return rows
                .into_iter()
                .for_each(|row| self.add_lone(row.clone(), context, out));
        }
        let symbols = rows.iter().flat_map(|row| row.symbols());
        let too_large = symbols.clone().filter(|symbol| symbol.value() > 25).count();
        if too_large * 2 > symbols.count()
            || rows
                .iter()
                .all(|row| row.marks.len() < 3 && row.barred.is_none())
        {
            return;
        }
        let size = intended_size(context.size, rows.len(), width);
        let mut cells = Cells::of_rows(
            rows.iter().map(|row| (row.place, &row.marks[..])),
            size,
            first.place,
        );
        if let Cells::Flaw(_, message) = &mut cells
            && rows.len() > size
            && rows.iter().any(|row| row.is_blank())
        {
            message.push_str("; a row of empty cells counts as a row of blanks");
        }
        if let (Cells::Marks(_), Err(error)) = (&cells, validoku::Shape::of_size(size)) {
            cells = Cells::flaw(first.place, error);
        }
        out.push_back(Draft::new(first.place, cells));
    }

    /// A row that is part of no grid: a board on a line, what is left of one, a number, or prose.
    fn add_lone(&mut self, row: Row, context: Context<'_>, out: &mut VecDeque<Draft>) {
        let cells = row.marks.len();
        if let (Some(number), Some(line), ..=6) = (row.number, row.place.line(), cells)
            && !row.is_remnant()
        {
            return self.numbers.push((line, number));
        }
        let dotted = row.is_dotted();
        let small_board = cells.abs_diff(16) <= 1 && row.symbols().all(Symbol::is_small);
        let suspect = match row.kind {
            Kind::Blank(_) => is_dots(&row),
            Kind::Cells => {
                (cells >= context.size.map_or(6, |size| size.min(6)) || dotted || row.is_remnant())
                    && !square::is_heading(&row.marks, cells)
                    && !square::is_heading(&row.marks, cells - 1)
            }
            _ => small_board || (dotted && cells > 11),
        };
        if suspect {
            out.push_back(Draft {
                source: row.source,
                ..one_line::of_cells(row.marks, row.place, context)
            });
        }
    }
}

/// A run that the input ends in the middle of a row has lost its end, so the grids before its last are whole.
fn take_grids_before_cut(rows: &mut Vec<Row>, context: Context<'_>) -> Option<Vec<Draft>> {
    let width = square::width(rows);
    rows.last()
        .filter(|row| row.unended && row.marks.len() < width)?;
    let whole = (rows.len() - 1) / width * width;
    let grids = square::grids(&rows[..whole], context.size)?;
    rows.drain(..whole);
    Some(grids)
}

/// More dots than any ellipsis has.
fn is_dots(row: &Row) -> bool {
    row.kind == Kind::Blank(Symbol::Blank('.')) && row.marks.len() > 6
}
