//! What was found where a board should be, before the size and the alphabet of the input are known.

use super::marked::Marked;
use super::sizes::{BEYOND_ROW, size_of};
use super::symbol::{Symbol, WrittenCell, packed};
use crate::place::Position;
use crate::problem::Problem;
use validoku::variant::Rules;
use validoku::{Cell, Shape};

/// The numbers of a one-hot 25x25 board.
const MOST_CELLS: usize = 25 * 25 * 25;

#[derive(Clone, Debug)]
pub enum Cells {
    Written(Vec<WrittenCell>),
    /// A board of numbers that its reader has decoded.
    Digits(Vec<u8>),
    Marked(Box<Marked>),
    Flaw(Problem),
}

impl From<Marked> for Cells {
    fn from(marked: Marked) -> Self {
        Self::Marked(Box::new(marked))
    }
}

impl Cells {
    pub fn flaw(at: Position, cause: impl ToString) -> Self {
        Self::Flaw(Problem::not_a_board(cause).at(at))
    }

    /// Keeps no more cells than a board can have, so that records in waiting stay small.
    pub fn of_written(cells: Vec<WrittenCell>) -> Self {
        match cells.len() {
            count if count > MOST_CELLS => Self::flaw(
                cells[0].at.whole_line(),
                format!("{count} cells, where the largest board has 625"),
            ),
            _ => Self::Written(cells),
        }
    }

    /// A board written as one word. A `+` before a digit, as HoDoKu writes it, shows that the player entered it.
    pub fn of_word(word: &str, start: Position) -> Self {
        if is_rounded(word) {
            let advice = if start.is_in_sheet() {
                "the cell holds a rounded number, so format it as text and enter the board again"
            } else {
                "save the column as text"
            };
            let problem = Problem::not_a_board("a spreadsheet turned the board into a number");
            return Self::Flaw(problem.with_advice(advice).at(start));
        }
        let mut cells: Vec<WrittenCell> = packed(word, start).collect();
        if entry_signs(word) > 0 {
            let (plus, mut follows_plus) = (Symbol::of_char('+'), false);
            cells.retain_mut(|cell| {
                cell.entered = std::mem::replace(&mut follows_plus, cell.symbol == plus);
                !follows_plus
            });
        }
        Self::of_written(cells)
    }

    /// A board of `size` rows, or the first thing wrong with the rows. A prime size must be the `known` one.
    pub fn of_rows<'a>(
        rows: impl ExactSizeIterator<Item = (Position, &'a [WrittenCell])>,
        size: usize,
        known: Option<usize>,
        start: Position,
    ) -> Self {
        let count = rows.len();
        if count != size {
            let noun = if count == 1 { "row" } else { "rows" };
            return Self::flaw(
                start.roughly(),
                format!("{count} {noun} where {size} were expected"),
            );
        }
        let mut cells = Vec::with_capacity(size * size);
        for (number, (at, row)) in (1..).zip(rows) {
            if row.len() != size {
                return match row
                    .iter()
                    .take(size)
                    .position(|cell| cell.symbol.is_stray())
                {
                    Some(column) => Self::Flaw(stray_at(row[column], cells.len() + column, size)),
                    None => Self::flaw(
                        at,
                        format!(
                            "row {number} has {} cells where {size} were expected",
                            row.len()
                        ),
                    ),
                };
            }
            cells.extend_from_slice(row);
        }
        match Shape::of_size(size) {
            Err(error) if known != Some(size) => Self::flaw(start, error),
            _ => Self::Written(cells),
        }
    }

    /// Empty for digits, for marks and for a flaw.
    pub fn written(&self) -> &[WrittenCell] {
        match self {
            Self::Written(cells) => cells,
            _ => &[],
        }
    }

    /// Each cell's digit in the standard symbols, with 0 for a blank or a stray.
    pub fn values(&self) -> Vec<u8> {
        match self {
            Self::Digits(digits) => digits.clone(),
            Self::Marked(marked) => marked.digits.clone(),
            _ => self
                .written()
                .iter()
                .map(|cell| cell.symbol.value() as u8)
                .collect(),
        }
    }

    /// Whether there are as many cells as some board has.
    pub fn is_whole(&self) -> bool {
        self.size().is_some()
    }

    /// The size of the board that has as many cells.
    pub fn size(&self) -> Option<usize> {
        match self {
            Self::Digits(digits) => size_of(digits.len()),
            Self::Marked(marked) => Some(marked.digits.len().isqrt()),
            _ => size_of(self.written().len()),
        }
    }

    /// Whether these are the cells of a board with no blank, as a solution is.
    pub fn is_full(&self) -> bool {
        if let Self::Digits(_) | Self::Marked(_) = self {
            return !self.values().contains(&0);
        }
        let blanks = self.blanks();
        // Beyond 9x9 a solution may spell one of its digits `0` or `X`.
        let (count, size) = (self.written().len(), self.written().len().isqrt());
        size * size == count
            && Shape::of_any_size(size).is_ok()
            && (blanks == 0 || (size > 9 && blanks == size))
    }

    /// Whether it has too many blanks to be a solution, even a damaged one.
    pub fn is_open(&self) -> bool {
        match self {
            Self::Digits(digits) => digits.contains(&0),
            _ if self.is_whole() => !self.is_full(),
            _ => self.blanks() * 8 > self.written().len(),
        }
    }

    /// Whether it can be the label of `puzzle`: it is no puzzle itself, or it keeps that one's clues.
    pub fn can_follow(&self, puzzle: &Self) -> bool {
        let keeps_clues = || {
            let mut pairs = puzzle.values().into_iter().zip(self.values());
            self.written().len() <= puzzle.written().len().max(puzzle.marked_cells())
                && self.marked_cells() == 0
                && pairs.all(|(clue, value)| clue == 0 || clue == value)
        };
        !self.is_open() || keeps_clues()
    }

    /// The rules that it states, if it does.
    pub fn rules(&self) -> Option<&Rules> {
        match self {
            Self::Marked(marked) => marked.rules.as_ref(),
            _ => None,
        }
    }

    /// How many cells a board with pencil marks has. Any other has none.
    pub fn marked_cells(&self) -> usize {
        match self {
            Self::Marked(marked) => marked.digits.len(),
            _ => 0,
        }
    }

    fn blanks(&self) -> usize {
        self.written()
            .iter()
            .filter(|cell| cell.symbol.is_blank())
            .count()
    }

    /// Forgets positions that were counted within a field.
    pub fn moved_to(mut self, at: Position) -> Self {
        match self {
            Self::Written(ref mut cells) => cells.iter_mut().for_each(|cell| cell.at = at),
            Self::Flaw(problem) => return Self::Flaw(problem.at(at)),
            Self::Digits(_) | Self::Marked(_) => {}
        }
        self
    }
}

/// The error for a symbol that is no cell, and that has this index on its board.
pub fn stray_at(stray: WrittenCell, index: usize, size: usize) -> Problem {
    let (symbol, cell) = (stray.symbol.quoted(), Cell::new(index / size, index % size));
    let cause =
        format!("{symbol} at {cell} is neither a blank nor a digit of a {size}x{size} board");
    let problem = Problem::not_a_board(cause).at(stray.at);
    match &*symbol {
        "'…'" => problem.with_advice("an editor made it of three dots, so put those back"),
        "'o'" | "'O'" | "'#'" => problem.with_advice("write a blank as . or 0"),
        _ => problem,
    }
}

/// How many `+` a word has, if each stands before a digit and the rest are the cells of a board.
pub fn entry_signs(word: &str) -> usize {
    let before_digit =
        |(at, _): (usize, &str)| matches!(word.as_bytes().get(at + 1), Some(b'1'..=b'9'));
    let signs = word.matches('+').count();
    let fits = signs > 0
        && word.match_indices('+').all(before_digit)
        && size_of(word.len() - signs).is_some();
    if fits { signs } else { 0 }
}

/// Whether a word is a long number in scientific notation, such as `5.3007E+80`.
pub fn is_rounded(word: &str) -> bool {
    let Some((mantissa, exponent)) = word.split_once('+').filter(|_| word.len() < BEYOND_ROW)
    else {
        return false;
    };
    let digits = |text: &str| {
        text.bytes()
            .all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','))
    };
    mantissa.strip_suffix(['e', 'E']).is_some_and(digits)
        && exponent.parse().is_ok_and(|exponent: u16| exponent >= 11)
}
