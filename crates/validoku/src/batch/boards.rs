//! Many boards of one shape, packed for the vector engines.

use crate::board::check_range;
use crate::classic::{Clues, text};
use crate::{Board, BoardError, Shape, SimdLevel, convert};

/// Boards of one shape, stored end to end at a byte a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Boards {
    shape: Shape,
    digits: Vec<u8>,
}

impl Boards {
    /// An empty batch.
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            digits: Vec::new(),
        }
    }

    /// The shape of every board.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The number of boards.
    #[inline]
    pub fn len(&self) -> usize {
        self.digits.len() / self.shape.cell_count()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.digits.is_empty()
    }

    /// The cells of all the boards, in reading order and with 0 for a blank.
    #[inline]
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// A copy of one board.
    pub fn get(&self, index: usize) -> Option<Board> {
        self.rows()
            .nth(index)
            .map(|digits| Board::from_checked(self.shape, digits))
    }

    /// A copy of each board in turn.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Board> {
        self.rows()
            .map(|digits| Board::from_checked(self.shape, digits))
    }

    pub(crate) fn rows(&self) -> std::slice::ChunksExact<'_, u8> {
        self.digits.chunks_exact(self.shape.cell_count())
    }

    /// The boards, if they are 9x9.
    pub(crate) fn classic(&self) -> Option<&[Clues]> {
        (self.shape == Shape::CLASSIC).then(|| self.digits.as_chunks().0)
    }

    /// Keeps the first `len` boards, and the memory of the rest for reuse.
    pub fn truncate(&mut self, len: usize) {
        self.digits
            .truncate(len.saturating_mul(self.shape.cell_count()));
    }

    /// Adds a board, which must have the batch's shape.
    pub fn push(&mut self, board: &Board) -> Result<(), BoardError> {
        if board.shape() != self.shape {
            return Err(BoardError::ShapeMismatch {
                found: board.shape(),
                expected: self.shape,
            });
        }
        self.digits.extend_from_slice(board.digits());
        Ok(())
    }

    /// Adds any number of whole boards, in the layout of [`digits`](Self::digits). After an error none was added.
    pub fn extend_from_digits(&mut self, digits: &[u8]) -> Result<(), BoardError> {
        let (found, expected) = (
            digits.len() % self.shape.cell_count(),
            self.shape.cell_count(),
        );
        if found != 0 {
            return Err(BoardError::CellCount { found, expected });
        }
        check_range(self.shape, digits)?;
        self.digits.extend_from_slice(digits);
        Ok(())
    }

    /// Adds a board for each line. This is the fast way in from text.
    ///
    /// A line is a symbol a cell, as [`Board`] parses them, and nothing else: no space and no line ending. The first
    /// line that is anything else ends the call with its error; the boards before it stay.
    pub fn extend_from_lines<L: AsRef<[u8]>>(
        &mut self,
        lines: impl IntoIterator<Item = L>,
    ) -> Result<(), BoardError> {
        let mut lines = lines.into_iter();
        if self.shape != Shape::CLASSIC {
            return lines.try_for_each(|line| self.push_line(line.as_ref()));
        }
        // The plain path words the error for the line that the fast one refuses.
        let refused = text::read_lines(SimdLevel::in_use(), lines, &mut self.digits);
        refused.map_or(Ok(()), |line| self.push_line(line.as_ref()))
    }

    fn push_line(&mut self, line: &[u8]) -> Result<(), BoardError> {
        let shape = self.shape;
        if line.len() != shape.cell_count() {
            return Err(BoardError::CellCount {
                found: line.len(),
                expected: shape.cell_count(),
            });
        }
        let symbol = |&byte: &u8| {
            if byte.is_ascii() {
                byte.into()
            } else {
                char::REPLACEMENT_CHARACTER
            }
        };
        self.push(&convert::from_symbols(shape, line.iter().map(symbol))?)
    }
}
