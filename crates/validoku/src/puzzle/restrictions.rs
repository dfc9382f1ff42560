//! What binds a puzzle's solutions besides its clues.

use crate::classic::Candidates;
use crate::rules::bit_of;
use crate::{Board, Cell, Digits, Shape};

/// All of a puzzle but its clues. Every search takes it beside a board, so that the clues can be edited while the
/// rest is kept. A digit written in a cell whose marks lack it leaves no solution.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Restrictions {
    /// For each cell in reading order, or `None` if no cell has any.
    marks: Option<Box<[Option<Digits>]>>,
}

impl Restrictions {
    /// Those of a plain board.
    pub(crate) const NONE: &Self = &Self { marks: None };

    /// Whether there are none. Only then may digits be swapped freely, or any full grid stand for a solution.
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        !self.has_marks()
    }

    #[inline]
    pub(crate) fn has_marks(&self) -> bool {
        self.marks.is_some()
    }

    #[inline]
    pub(crate) fn marks(&self, index: usize) -> Option<Digits> {
        self.marks.as_ref()?[index]
    }

    /// The cells that have marks, in reading order.
    pub(crate) fn marked(&self) -> impl Iterator<Item = usize> {
        let cells = self.marks.iter().flatten().enumerate();
        cells.filter_map(|(index, marks)| marks.map(|_| index))
    }

    /// The filled cells of `board` whose digit is not among their marks.
    pub(crate) fn outside_marks(&self, board: &Board) -> impl Iterator<Item = usize> {
        self.marked()
            .filter(|&index| bit_of(board.digits()[index]) & !self.allowed(index) != 0)
    }

    pub(crate) fn set_marks(&mut self, shape: Shape, index: usize, marks: Option<Digits>) {
        if marks == self.marks(index) {
            return;
        }
        let unmarked = || vec![None; shape.cell_count()].into();
        let cells = self.marks.get_or_insert_with(unmarked);
        cells[index] = marks;
        if marks.is_none() && cells.iter().all(Option::is_none) {
            self.marks = None;
        }
    }

    /// The digits that a cell's marks allow, as a mask. Without marks every bit is set.
    #[inline]
    pub(crate) fn allowed(&self, index: usize) -> u32 {
        self.marks(index).map_or(u32::MAX, |marks| marks.0)
    }

    /// The digits that could be written in a cell of `board` without breaking anything at once.
    pub(crate) fn candidates(&self, board: &Board, cell: Cell) -> Digits {
        let index = board.shape().index_of(cell);
        Digits(board.candidates(cell).0 & index.map_or(0, |index| self.allowed(index)))
    }

    /// Whether the filled cells of `board` break no rule. Marks are no rule: they only leave fewer solutions.
    pub(crate) fn is_valid(&self, board: &Board) -> bool {
        board.is_valid()
    }

    /// Where the 9x9 engines start, if they can take this puzzle.
    pub(crate) fn classic(&self, board: &Board) -> Option<Candidates> {
        let clues = board.classic()?;
        Some(std::array::from_fn(|index| {
            let digits = match clues[index] {
                0 => Digits::all(Shape::CLASSIC).0,
                clue => bit_of(clue),
            };
            (digits & self.allowed(index)) as u16
        }))
    }
}
