//! Where the clues outside the grid stand, and which cells they look at.

use crate::{Cell, Shape};

/// The place of a clue at one end of a row or column, which counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Above this column.
    Top(usize),
    /// Below this column.
    Bottom(usize),
    /// Left of this row.
    Left(usize),
    /// Right of this row.
    Right(usize),
}

impl Side {
    /// The cells of the row or column, the nearest to the clue first.
    pub fn cells(self, shape: Shape) -> Vec<Cell> {
        let last = shape.size() - 1;
        let cell = |step| match self {
            Self::Top(column) => Cell::new(step, column),
            Self::Bottom(column) => Cell::new(last - step, column),
            Self::Left(row) => Cell::new(row, step),
            Self::Right(row) => Cell::new(row, last - step),
        };
        (0..=last).map(cell).collect()
    }
}

/// The way along a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards the top left.
    UpLeft,
    /// Towards the top right.
    UpRight,
    /// Towards the bottom left.
    DownLeft,
    /// Towards the bottom right.
    DownRight,
}

impl Direction {
    /// What one step adds to the row and to the column.
    pub const fn step(self) -> (isize, isize) {
        match self {
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
            Self::DownLeft => (1, -1),
            Self::DownRight => (1, 1),
        }
    }

    /// `start`, and the cells after it up to the edge of the grid.
    pub(super) fn walk(self, start: Cell, shape: Shape) -> Vec<Cell> {
        std::iter::successors(Some(start), |&cell| moved(cell, self.step(), shape)).collect()
    }
}

/// The cell this many rows and columns away, if it is on the grid.
pub(super) fn moved(cell: Cell, (down, across): (isize, isize), shape: Shape) -> Option<Cell> {
    let row = cell.row.checked_add_signed(down)?;
    let next = Cell::new(row, cell.column.checked_add_signed(across)?);
    shape.index_of(next).map(|_| next)
}
