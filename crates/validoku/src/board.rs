//! The board itself.

use crate::classic::Clues;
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
pub struct Board {
    shape: Shape,
    cells: Cells,
}

const INLINE_CELLS: usize = 81;

/// Boards up to 9x9 need no allocation. Unused inline cells stay 0.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Cells {
    Inline([u8; INLINE_CELLS]),
    Heap(Box<[u8]>),
}

impl Board {
    /// The board with no clues.
    #[inline]
    pub fn empty(shape: Shape) -> Self {
        let cells = match shape.cell_count() {
            ..=INLINE_CELLS => Cells::Inline([0; INLINE_CELLS]),
            count => Cells::Heap(vec![0; count].into()),
        };
        Self { shape, cells }
    }

    /// The board with these cells, in reading order and with 0 for a blank.
    pub fn from_digits(shape: Shape, digits: &[u8]) -> Result<Self, BoardError> {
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
        Self {
            shape: Shape::CLASSIC,
            cells: Cells::Inline(clues),
        }
    }

    /// The size and boxes.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The cells in reading order, with 0 for a blank.
    #[inline]
    pub fn digits(&self) -> &[u8] {
        match &self.cells {
            Cells::Inline(cells) => &cells[..self.shape.cell_count()],
            Cells::Heap(cells) => cells,
        }
    }

    /// The cells, if this is a 9x9 board.
    #[inline]
    pub(crate) fn classic(&self) -> Option<&Clues> {
        self.digits().try_into().ok()
    }

    #[inline]
    pub(crate) fn digits_mut(&mut self) -> &mut [u8] {
        match &mut self.cells {
            Cells::Inline(cells) => &mut cells[..self.shape.cell_count()],
            Cells::Heap(cells) => cells,
        }
    }

    /// The digit in a cell, or `None` for a blank or a cell off the board.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        Some(self.digits()[self.shape.index_of(cell)?]).filter(|&digit| digit != 0)
    }

    /// Writes a digit in a cell, whatever the rules say, or clears it with `None`.
    pub fn set(&mut self, cell: Cell, digit: Option<u8>) -> Result<(), BoardError> {
        let shape = self.shape;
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
        filled.map(|(index, &digit)| (self.shape.cell_at(index), digit))
    }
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
