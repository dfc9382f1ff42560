//! Boards to and from text and rows.

use crate::classic::read_one;
use crate::shape::MAX_SIZE;
use crate::{Board, BoardError, Shape};
use std::fmt;
use std::str::FromStr;

/// The standard symbol of a digit, or of 0 for a blank.
#[inline]
pub(crate) fn symbol(digit: u8) -> u8 {
    match digit {
        0 => b'.',
        1..=9 => b'0' + digit,
        _ => b'A' - 10 + digit,
    }
}

/// The digit of a symbol, or 0 for a blank. Above 9x9 `0` is no blank, since some alphabets use it as a digit.
#[inline]
fn digit(symbol: char, shape: Shape) -> Option<u8> {
    let digit = match symbol {
        '.' => 0,
        '0' if shape.size() > 9 => return None,
        _ => symbol.to_digit(36)?,
    };
    (digit as usize <= shape.size()).then_some(digit as u8)
}

pub(crate) fn from_symbols(
    shape: Shape,
    symbols: impl Iterator<Item = char>,
) -> Result<Board, BoardError> {
    let mut board = Board::empty(shape);
    for (index, (slot, symbol)) in board.digits_mut().iter_mut().zip(symbols).enumerate() {
        *slot = digit(symbol, shape).ok_or_else(|| BoardError::Symbol {
            cell: shape.cell_at(index),
            symbol,
            shape,
        })?;
    }
    Ok(board)
}

fn shape_of_cell_count(found: usize) -> Result<Shape, BoardError> {
    let size = found.isqrt();
    if size * size == found && size > 1 {
        return Shape::of_size(size);
    }
    let counts = (4..=MAX_SIZE)
        .filter_map(|size| Shape::of_size(size).ok())
        .map(Shape::cell_count);
    let expected = counts
        .min_by_key(|count| count.abs_diff(found))
        .unwrap_or_default();
    Err(BoardError::CellCount { found, expected })
}

/// Reads the standard symbols in either case, passing over white space. A blank is `.`, or up to 9x9 also `0`.
///
/// The board gets the usual boxes of its size. For others, pass its digits to [`Board::from_digits`].
impl FromStr for Board {
    type Err = BoardError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, BoardError> {
        match read_one::from_line(text.as_bytes()) {
            Some(inline) => Ok(Self::from_inline(inline)),
            None => from_any_text(text),
        }
    }
}

fn from_any_text(text: &str) -> Result<Board, BoardError> {
    let symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
    from_symbols(shape_of_cell_count(symbols.clone().count())?, symbols)
}

/// Reads rows of numbers, with 0 for a blank.
impl<const N: usize> TryFrom<&[[u8; N]; N]> for Board {
    type Error = BoardError;

    #[inline]
    fn try_from(rows: &[[u8; N]; N]) -> Result<Self, BoardError> {
        match read_one::from_numbers(rows.as_flattened()) {
            Some(inline) => Ok(Self::from_inline(inline)),
            None => Self::from_digits(Shape::of_size(N)?, rows.as_flattened()),
        }
    }
}

/// Reads rows of symbols, as [`FromStr`] does.
impl<const N: usize> TryFrom<&[[char; N]; N]> for Board {
    type Error = BoardError;

    #[inline]
    fn try_from(rows: &[[char; N]; N]) -> Result<Self, BoardError> {
        if let Some(inline) = read_one::from_rows(rows) {
            return Ok(Self::from_inline(inline));
        }
        from_symbols(Shape::of_size(N)?, rows.as_flattened().iter().copied())
    }
}

impl<const N: usize> TryFrom<[[u8; N]; N]> for Board {
    type Error = BoardError;

    fn try_from(rows: [[u8; N]; N]) -> Result<Self, BoardError> {
        Self::try_from(&rows)
    }
}

impl<const N: usize> TryFrom<[[char; N]; N]> for Board {
    type Error = BoardError;

    fn try_from(rows: [[char; N]; N]) -> Result<Self, BoardError> {
        Self::try_from(&rows)
    }
}

/// Reads rows of symbols, as [`FromStr`] does.
impl TryFrom<&[Vec<char>]> for Board {
    type Error = BoardError;

    #[inline]
    fn try_from(rows: &[Vec<char>]) -> Result<Self, BoardError> {
        match read_one::from_rows(rows) {
            Some(inline) => Ok(Self::from_inline(inline)),
            None => from_any_rows(rows),
        }
    }
}

fn from_any_rows(rows: &[Vec<char>]) -> Result<Board, BoardError> {
    let shape = Shape::of_size(rows.len())?;
    if let Some(row) = rows.iter().position(|row| row.len() != rows.len()) {
        return Err(BoardError::RowLength {
            row,
            found: rows[row].len(),
            expected: rows.len(),
        });
    }
    from_symbols(shape, rows.iter().flatten().copied())
}

impl TryFrom<&Vec<Vec<char>>> for Board {
    type Error = BoardError;

    #[inline]
    fn try_from(rows: &Vec<Vec<char>>) -> Result<Self, BoardError> {
        Self::try_from(rows.as_slice())
    }
}

impl TryFrom<Vec<Vec<char>>> for Board {
    type Error = BoardError;

    #[inline]
    fn try_from(rows: Vec<Vec<char>>) -> Result<Self, BoardError> {
        Self::try_from(rows.as_slice())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = [0; MAX_SIZE * MAX_SIZE];
        let line = &mut line[..self.shape().cell_count()];
        line.iter_mut()
            .zip(self.digits())
            .for_each(|(slot, &digit)| *slot = symbol(digit));
        f.pad(str::from_utf8(line).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({}: {self})", self.shape())
    }
}
