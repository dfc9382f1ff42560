//! Puzzles to and from n x n x n characters: for each cell, each digit or `.`.

use crate::convert::symbol;
use crate::digits::bit_of;
use crate::shape::MAX_SIZE;
use crate::{Board, BoardError, Cell, Digits, Puzzle, Shape};
use std::fmt;
use std::str::FromStr;

/// Reads n x n x n characters, or else a board as [`Board`] parses it. White space is passed over.
///
/// Each cell has a place for each digit in turn, which holds its standard symbol, or `.` or `0` if it is ruled out.
/// 64 characters are an 8x8 board, unless they fit as the marks of a 4x4 one and could not be a valid 8x8.
impl FromStr for Puzzle {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let symbols: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
        let size = (4..=MAX_SIZE).find(|size| size.pow(3) == symbols.len());
        let marked = size.map(|size| from_places(Shape::of_size(size)?, &symbols));
        match (text.parse::<Board>(), marked) {
            (Ok(board), Some(Ok(marked))) if !board.is_valid() => Ok(marked),
            (Err(_), Some(marked)) => marked,
            (board, _) => board.map(Self::from),
        }
    }
}

fn from_places(shape: Shape, symbols: &[char]) -> Result<Puzzle, BoardError> {
    let read = |(cell, places): (Cell, &[char])| {
        let mut digits = 0;
        for (digit, &found) in (1..).zip(places) {
            if found.eq_ignore_ascii_case(&symbol(digit).into()) {
                digits |= bit_of(digit);
            } else if !matches!(found, '.' | '0') {
                return Err(BoardError::Mark { cell, digit, found });
            }
        }
        Ok(Digits(digits))
    };
    let cells = shape.cells().zip(symbols.chunks(shape.size()));
    Puzzle::from_candidates(shape, &cells.map(read).collect::<Result<Vec<_>, _>>()?)
}

/// A clue is its one digit, and marks are written as they are. A plain blank gets its
/// [`candidates`](Puzzle::candidates), so where only one is left it reads back as a clue.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.shape();
        let mut line = String::with_capacity(shape.size().pow(3));
        for cell in shape.cells() {
            let clue = self.board.get(cell).and_then(|clue| Digits::of([clue]));
            let digits = clue.or(self.marks(cell));
            let digits = digits.unwrap_or_else(|| self.candidates(cell));
            let place = |digit| symbol(if digits.contains(digit) { digit } else { 0 });
            line.extend((1..=shape.size() as u8).map(place).map(char::from));
        }
        f.pad(&line)
    }
}
