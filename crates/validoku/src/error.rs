//! Why something is not a board.

use crate::{Cell, Shape};

/// Why a board or a shape could not be made. Breaking the rules is no error: see [`Board::is_valid`](crate::Board::is_valid).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The size is out of range or prime.
    #[error(
        "there is no {size}x{size} Sudoku: sizes run from 4 to 25, and a prime size has no boxes"
    )]
    #[non_exhaustive]
    Size {
        /// The number of rows asked for.
        size: usize,
    },
    /// The boxes are too thin or too large.
    #[error(
        "boxes cannot be {box_rows}x{box_columns}: each side is at least 2, and a box has at most 25 cells"
    )]
    #[non_exhaustive]
    BoxShape {
        /// The height asked for.
        box_rows: usize,
        /// The width asked for.
        box_columns: usize,
    },
    /// The cells do not make a whole board.
    #[error("{found} cells where {expected} were expected")]
    #[non_exhaustive]
    CellCount {
        /// The cells given.
        found: usize,
        /// The cells of the shape, or of the nearest size where no shape was given.
        expected: usize,
    },
    /// A row is too short or too long.
    #[error("row {} has {found} cells where {expected} were expected", .row.saturating_add(1))]
    #[non_exhaustive]
    RowLength {
        /// The row, from 0.
        row: usize,
        /// Its length.
        found: usize,
        /// The number of rows.
        expected: usize,
    },
    /// A character is neither a digit of this size nor a blank.
    #[error("{symbol:?} at {cell} is neither a blank ('.') nor a digit of a {shape} board")]
    #[non_exhaustive]
    Symbol {
        /// Where it stands.
        cell: Cell,
        /// The character.
        symbol: char,
        /// The board's shape.
        shape: Shape,
    },
    /// A number is not a digit of this size.
    #[error("{digit} at {cell} is not a digit of a {shape} board")]
    #[non_exhaustive]
    Digit {
        /// Where it stands.
        cell: Cell,
        /// The number.
        digit: u8,
        /// The board's shape.
        shape: Shape,
    },
    /// In n x n x n pencil marks, the place of a digit holds something else.
    #[error("{found:?} stands in the place of {digit} among the pencil marks of {cell}")]
    #[non_exhaustive]
    Mark {
        /// The cell whose marks they are.
        cell: Cell,
        /// The digit whose place it is.
        digit: u8,
        /// The character.
        found: char,
    },
    /// A cell is off the board.
    #[error("{cell} is not on a {shape} board")]
    #[non_exhaustive]
    OffBoard {
        /// The cell.
        cell: Cell,
        /// The board's shape.
        shape: Shape,
    },
    /// Boards that must have one shape differ.
    #[error("a {found} board where {expected} was expected")]
    #[non_exhaustive]
    ShapeMismatch {
        /// The shape given.
        found: Shape,
        /// The shape needed.
        expected: Shape,
    },
    /// A game's board and its givens each have a variant rule that the other lacks.
    #[error("the board has other rules than the givens")]
    #[non_exhaustive]
    OtherRules,
}
