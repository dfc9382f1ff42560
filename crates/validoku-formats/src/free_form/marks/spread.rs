//! Sukaku's characters, spread over words and lines.
//!
//! Nine lines of 81 characters could also be nine boards. They are marks only if nearly every digit is in its own
//! place and nearly every cell has one, which leaves none of those boards valid.

use super::places::{self, is_blank, is_in_place};
use super::{LineAt, is_gap};
use crate::cells::sizes::is_size;
use crate::cells::written::Cells;
use crate::context::Context;
use crate::free_form::words::is_bar;
use crate::options::Encoding;
use crate::place::Position;
use validoku::{Board, Shape};

/// So many characters out of place, or cells with no candidate, are slips. More show that the text is not marks.
const SLIPS: usize = 2;

/// The marks that start on the line `first`, and how many lines they take.
pub fn read(
    first: &str,
    lines: LineAt<'_>,
    at: Position,
    context: Context<'_>,
) -> Option<(Cells, usize)> {
    let mut sizes = (4..=25).filter(|&size| context.size.is_none_or(|known| known == size));
    let may_start = |size: usize| Gathered::new(size).add(first, at).is_some();
    if is_gap(first) || context.options.encoding == Some(Encoding::OneHot) {
        return None;
    }
    sizes.find_map(|size| (may_start(size) && is_size(size)).then(|| of_size(size, lines, at))?)
}

fn of_size(size: usize, lines: LineAt<'_>, at: Position) -> Option<(Cells, usize)> {
    let (mut found, mut taken, mut gaps) = (Gathered::new(size), 0, 0);
    while found.symbols.len() < size.pow(3) && gaps < 3 {
        let Some(line) = lines(
            taken + gaps,
            found.is_varied && found.symbols.len() > size * size,
        ) else {
            break;
        };
        if is_gap(&line) {
            gaps += 1;
        } else if found.add(&line, at.down((taken + gaps) as u64)).is_some() {
            (taken, gaps) = (taken + gaps + 1, 0);
        } else if found.is_beyond_doubt() {
            return Some(damaged(&found, lines, at, taken + gaps));
        } else {
            break;
        }
    }
    let length = found.symbols.len();
    let is_enough = length == size.pow(3)
        || found.is_beyond_doubt()
        || (size > 4 && length * 4 > size.pow(3) * 3);
    if !is_enough || !(found.is_varied || (taken == 1 && size > 4)) {
        return None;
    }
    let cells = places::decode(&found.symbols, size, |index| found.positions[index]);
    // Boards that each fill one column with its number fit too, and read as marks that repeat a clue.
    let clues = Board::from_digits(Shape::of_size(size).ok()?, &cells.values());
    (found.is_in_cells || !clues.is_ok_and(|clues| !clues.is_valid())).then_some((cells, taken))
}

/// The error for marks that break off at the line `first_bad`. It takes their other lines, which could pass for boards.
fn damaged(found: &Gathered, lines: LineAt<'_>, at: Position, first_bad: usize) -> (Cells, usize) {
    let (size, mut length, mut taken) = (found.size, found.symbols.len(), first_bad);
    let cause = format!(
        "the pencil marks do not go on here, after {} of their {} cells",
        length / size,
        size * size
    );
    while length + size * size / 2 < size.pow(3)
        && let Some(line) = lines(taken, true)
        && (is_gap(&line)
            || line
                .split_whitespace()
                .filter(|word| word.len() == size)
                .count()
                > 2)
        && taken < first_bad + 3 * size
    {
        length += line
            .matches(|c: char| c == '.' || c.is_alphanumeric())
            .count();
        taken += 1;
    }
    (
        Cells::flaw(at.down(first_bad as u64).whole_line(), cause),
        taken,
    )
}

struct Gathered {
    size: usize,
    symbols: Vec<u8>,
    positions: Vec<Position>,
    misfits: usize,
    /// Whether any line differs from the first.
    is_varied: bool,
    /// Whether a line has several words.
    is_in_cells: bool,
}

impl Gathered {
    fn new(size: usize) -> Self {
        Self {
            size,
            symbols: Vec::new(),
            positions: Vec::new(),
            misfits: 0,
            is_varied: false,
            is_in_cells: false,
        }
    }

    /// Whether there are two rows of words, one for each cell.
    fn is_beyond_doubt(&self) -> bool {
        self.is_in_cells && self.is_varied && self.symbols.len() >= 2 * self.size * self.size
    }

    /// Adds a line, unless it is not marks.
    fn add(&mut self, line: &str, at: Position) -> Option<()> {
        let (size, start) = (self.size, self.symbols.len());
        let is_symbol = |&(_, c): &(usize, char)| !c.is_whitespace() && !is_bar(c);
        let symbols = line.chars().enumerate().filter(is_symbol);
        // Four short lines are too little evidence to bear a slip.
        let (slips, mut misfits) = (if size > 4 { SLIPS } else { 0 }, self.misfits);
        let (mut empty_cells, mut has_digit) = (0, true);
        for (index, (_, c)) in (start..).zip(symbols.clone()) {
            let byte = u8::try_from(c).ok().filter(|_| index < size.pow(3))?;
            misfits += usize::from(!is_blank(byte) && !is_in_place(byte, index, size));
            has_digit = (has_digit && index % size > 0) || !is_blank(byte);
            empty_cells += usize::from(index % size == size - 1 && !has_digit);
            if misfits > slips || empty_cells > slips {
                return None;
            }
        }
        let added = Vec::from_iter(symbols.clone().map(|(_, c)| c as u8));
        let in_place = (0..start).filter(|&index| !is_blank(self.symbols[index]));
        // Lines of one cell each could otherwise all be empty.
        if start > 4 * size && in_place.take(start / size).count() + slips + 1 < start / size {
            return None;
        }
        self.misfits = misfits;
        self.is_varied |= start > 0 && !self.symbols.starts_with(&added);
        self.is_in_cells |=
            size > 4 && line.split_whitespace().count() >= size && added.len() > 2 * size;
        self.symbols.extend(added);
        self.positions
            .extend(symbols.map(|(column, _)| at.plus(column)));
        Some(())
    }
}
