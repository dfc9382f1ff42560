//! The board itself.

use crate::classic::{Clues, read_one};
use crate::shape::MAX_SIZE;
use crate::{BoardError, Cell, Shape};

/// A board of any shape. It may break the rules: making one only checks that each cell is a blank or a digit.
///
/// It is read with [`parse`](str::parse), [`TryFrom`] or [`Board::from_digits`], and prints on one line in the
/// standard symbols: `.`, then `1` to `9`, then `A` to `P`.
///
/// ```
/// use validoku::Board;
///
/// let mut numbers = [[0u8; 9]; 9];
/// numbers[0][0] = 5;
/// assert!(Board::try_from(numbers)?.is_valid());
///
/// let mut chars = vec![vec!['.'; 9]; 9];
/// chars[0][0] = '5';
/// chars[0][8] = '5';
/// assert!(!Board::try_from(&chars)?.is_valid());
/// # Ok::<(), validoku::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Board {
    inline: Inline,
    /// The cells of a board above 9x9.
    large: Option<Box<[u8; MAX_SIZE * MAX_SIZE]>>,
}

/// The cells up to 9x9, then zeros, and last the shape.
///
/// A move copies a board 16 bytes at a time, and each of those loads stalls unless one store wrote all its bytes. With
/// the shape in a field of its own, reading and checking a board took a third longer.
pub(crate) type Inline = [u8; 96];

/// The place of the shape in [`Inline`].
const SHAPE: usize = 94;

impl Board {
    /// The board with no clues.
    #[inline]
    pub fn empty(shape: Shape) -> Self {
        Self {
            inline: empty_inline(shape),
            large: (shape.cell_count() > SHAPE).then(|| Box::new([0; _])),
        }
    }

    /// The board with these cells, in reading order and with 0 for a blank.
    #[inline]
    pub fn from_digits(shape: Shape, digits: &[u8]) -> Result<Self, BoardError> {
        if shape == Shape::CLASSIC
            && let Some(inline) = read_one::from_numbers(digits)
        {
            return Ok(Self::from_inline(inline));
        }
        Self::from_any_digits(shape, digits)
    }

    fn from_any_digits(shape: Shape, digits: &[u8]) -> Result<Self, BoardError> {
        if digits.len() != shape.cell_count() {
            return Err(BoardError::CellCount {
                found: digits.len(),
                expected: shape.cell_count(),
            });
        }
        check_range(shape, digits)?;
        Ok(Self::from_checked(shape, digits))
    }

    /// As [`Board::from_digits`], for digits known to fit.
    #[inline]
    pub(crate) fn from_checked(shape: Shape, digits: &[u8]) -> Self {
        let mut board = Self::empty(shape);
        board.digits_mut().copy_from_slice(digits);
        board
    }

    #[inline]
    pub(crate) fn from_classic(clues: Clues) -> Self {
        Self::from_checked(Shape::CLASSIC, &clues)
    }

    #[inline]
    pub(crate) fn from_inline(inline: Inline) -> Self {
        let large = None;
        Self { inline, large }
    }

    /// The size and boxes.
    #[inline]
    pub fn shape(&self) -> Shape {
        Shape::from_bytes([self.inline[SHAPE], self.inline[SHAPE + 1]])
    }

    /// The cells in reading order, with 0 for a blank.
    #[inline]
    pub fn digits(&self) -> &[u8] {
        let count = self.shape().cell_count();
        match &self.large {
            None => &self.inline[..count],
            Some(cells) => &cells[..count],
        }
    }

    /// The cells, if this is a 9x9 board.
    #[inline]
    pub(crate) fn classic(&self) -> Option<&Clues> {
        (self.inline.first_chunk()).filter(|_| self.shape() == Shape::CLASSIC)
    }

    #[inline]
    pub(crate) fn digits_mut(&mut self) -> &mut [u8] {
        let count = self.shape().cell_count();
        match &mut self.large {
            None => &mut self.inline[..count],
            Some(cells) => &mut cells[..count],
        }
    }

    /// The digit in a cell, or `None` for a blank or a cell off the board.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        Some(self.digits()[self.shape().index_of(cell)?]).filter(|&digit| digit != 0)
    }

    /// Writes a digit in a cell, whatever the rules say, or clears it with `None`.
    pub fn set(&mut self, cell: Cell, digit: Option<u8>) -> Result<(), BoardError> {
        let shape = self.shape();
        let index = shape
            .index_of(cell)
            .ok_or(BoardError::OffBoard { cell, shape })?;
        if let Some(digit) = digit.filter(|&digit| digit == 0 || usize::from(digit) > shape.size())
        {
            return Err(BoardError::Digit { cell, digit, shape });
        }
        self.digits_mut()[index] = digit.unwrap_or(0);
        Ok(())
    }

    /// The filled cells and their digits, in reading order.
    pub fn clues(&self) -> impl Iterator<Item = (Cell, u8)> + Clone {
        let filled = self
            .digits()
            .iter()
            .enumerate()
            .filter(|&(_, &digit)| digit != 0);
        filled.map(|(index, &digit)| (self.shape().cell_at(index), digit))
    }
}

#[inline]
pub(crate) const fn empty_inline(shape: Shape) -> Inline {
    let mut inline = [0; _];
    [inline[SHAPE], inline[SHAPE + 1]] = shape.to_bytes();
    inline
}

/// Finds the first number too large for the shape, in one board or in several end to end.
pub(crate) fn check_range(shape: Shape, digits: &[u8]) -> Result<(), BoardError> {
    let size = shape.size() as u8;
    // The maximum vectorises, where a search that stops early would not.
    if digits.iter().fold(0, |largest, &digit| digit.max(largest)) > size
        && let Some(index) = digits.iter().position(|&digit| digit > size)
    {
        return Err(BoardError::Digit {
            cell: shape.cell_at(index % shape.cell_count()),
            digit: digits[index],
            shape,
        });
    }
    Ok(())
}
