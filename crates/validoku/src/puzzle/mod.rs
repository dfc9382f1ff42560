//! A board together with what else binds its solutions.

mod questions;
mod restrictions;
mod text;

pub(crate) use restrictions::Restrictions;

use crate::variant::Rules;
use crate::{Board, BoardError, Cell, Digits, Shape};

/// A board whose blanks may be limited to some digits by pencil marks, and which may have [variant](crate::variant) rules.
///
/// It answers the questions that a [`Board`] does, and a solution must keep to both. It is read with
/// [`parse`](str::parse) and prints as n x n x n characters: for each cell, each digit or `.`.
///
/// ```
/// use validoku::{Board, Cell, Digits, Puzzle, Verdict};
///
/// let mut puzzle = Puzzle::from("..34 3412 ..43 4321".parse::<Board>()?);
/// assert_eq!(puzzle.verdict(), Verdict::Multiple);
/// puzzle.set_marks(Cell::new(0, 0), Digits::of([2, 3]))?;
/// assert_eq!(puzzle.verdict(), Verdict::Unique);
/// assert!(puzzle.to_string().starts_with(".23.12....3....4"));
/// # Ok::<(), validoku::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    board: Board,
    restrictions: Restrictions,
}

impl Puzzle {
    /// The puzzle with these candidates for each cell, in reading order.
    ///
    /// A cell with one candidate is a clue. A cell with none makes the puzzle unsolvable.
    pub fn from_candidates(shape: Shape, candidates: &[Digits]) -> Result<Self, BoardError> {
        let (found, expected) = (candidates.len(), shape.cell_count());
        if found != expected {
            return Err(BoardError::CellCount { found, expected });
        }
        let mut puzzle = Self::from(Board::empty(shape));
        for (cell, &digits) in shape.cells().zip(candidates) {
            puzzle.set_marks(cell, Some(digits))?;
        }
        Ok(puzzle)
    }

    /// The puzzle under these rules, in place of any that it had. They must be for its shape.
    ///
    /// ```
    /// use validoku::variant::{NamedRule, Rules};
    /// use validoku::{Board, Puzzle};
    ///
    /// let board: Board = "1... .... ..1. ....".parse()?;
    /// let rules = Rules::classic(board.shape()).with([NamedRule::Diagonal])?;
    /// assert!(board.is_valid());
    /// assert_eq!(Puzzle::from(board).with_rules(rules)?.violations()[0].rule, "diagonal");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_rules(mut self, rules: Rules) -> Result<Self, BoardError> {
        let (found, expected) = (self.shape(), rules.shape());
        if found != expected {
            return Err(BoardError::ShapeMismatch { found, expected });
        }
        self.restrictions.set_rules(rules);
        Ok(self)
    }

    /// The variant rules, or `None` for classic Sudoku.
    pub fn rules(&self) -> Option<&Rules> {
        self.restrictions.rules()
    }

    /// The clues.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The size and boxes.
    pub fn shape(&self) -> Shape {
        self.board.shape()
    }

    /// Whether the clues are all there is to it, so that its [`board`](Self::board) has the same answers.
    pub fn is_plain(&self) -> bool {
        self.restrictions.is_empty()
    }

    /// Whether any cell has pencil marks.
    pub fn has_marks(&self) -> bool {
        self.restrictions.has_marks()
    }

    /// The pencil marks of a cell, or `None` for a clue, a plain blank or a cell off the board.
    pub fn marks(&self, cell: Cell) -> Option<Digits> {
        self.restrictions.marks(self.shape().index_of(cell)?)
    }

    /// Replaces what a cell holds. One digit makes it a clue, and `None` a plain blank.
    pub fn set_marks(&mut self, cell: Cell, marks: Option<Digits>) -> Result<(), BoardError> {
        let shape = self.shape();
        let index = checked_index(shape, cell, marks)?;
        let clue = marks.and_then(Digits::only);
        self.board.digits_mut()[index] = clue.unwrap_or(0);
        self.restrictions
            .set_marks(shape, index, marks.filter(|_| clue.is_none()));
        Ok(())
    }

    /// The digits that would break no rule in this cell, and are among its marks if it has any.
    pub fn candidates(&self, cell: Cell) -> Digits {
        self.restrictions.candidates(&self.board, cell)
    }

    pub(crate) fn restrictions(&self) -> &Restrictions {
        &self.restrictions
    }
}

impl From<Board> for Puzzle {
    fn from(board: Board) -> Self {
        Self {
            board,
            restrictions: Restrictions::default(),
        }
    }
}

/// The index of a cell, if both it and the digits meant for it fit the shape.
pub(crate) fn checked_index(
    shape: Shape,
    cell: Cell,
    digits: Option<Digits>,
) -> Result<usize, BoardError> {
    let too_large = Digits(digits.unwrap_or_default().0 & !Digits::all(shape).0);
    match (shape.index_of(cell), too_large.iter().next()) {
        (None, _) => Err(BoardError::OffBoard { cell, shape }),
        (_, Some(digit)) => Err(BoardError::Digit { cell, digit, shape }),
        (Some(index), None) => Ok(index),
    }
}
