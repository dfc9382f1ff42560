//! A board together with what else binds its solutions.

use crate::{Board, Cell, Digits, Shape};

/// A board whose blanks may be limited to some digits by pencil marks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    board: Board,
    /// For each cell in reading order, or `None` if no cell has any.
    marks: Option<Box<[Option<Digits>]>>,
}

impl Puzzle {
    /// The clues.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The size and boxes.
    pub fn shape(&self) -> Shape {
        self.board.shape()
    }

    /// The pencil marks of a cell, or `None` for a clue, a plain blank or a cell off the board.
    pub fn marks(&self, cell: Cell) -> Option<Digits> {
        self.marks.as_ref()?[self.shape().index_of(cell)?]
    }
}

impl From<Board> for Puzzle {
    fn from(board: Board) -> Self {
        Self { board, marks: None }
    }
}
