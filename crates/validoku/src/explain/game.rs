//! A game in progress: which entries are wrong, without a word about what is right.

use super::oracle::Oracle;
use super::{Explanation, Part, cells, nearest, remove, two_solutions};
use crate::budget::unbounded;
use crate::{Board, BoardError, Budget, OutOfBudget, Verdict};

/// A puzzle, and the board as a player has filled it in so far.
///
/// ```
/// use validoku::explain::Game;
/// use validoku::Cell;
///
/// let game = Game::new("..3. 4... ..1. ...2".parse()?, "2.3. 4... ..1. ...2".parse()?)?;
/// assert_eq!(game.explain().mistakes, [Cell::new(0, 0)]);
/// # Ok::<(), validoku::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    givens: Board,
    board: Board,
}

impl Game {
    /// The game on the puzzle `givens` that has come to `board`. The two must have one shape.
    pub fn new(givens: Board, board: Board) -> Result<Self, BoardError> {
        let (found, expected) = (board.shape(), givens.shape());
        if found != expected {
            return Err(BoardError::ShapeMismatch { found, expected });
        }
        Ok(Self { givens, board })
    }

    /// Fills in `verdict` and `conflicts` for the board as played, and `givens`, `changed`, `mistakes` and
    /// `solved`.
    ///
    /// Nothing in it tells a digit of a solution. Where the givens have no solution, no entry is a mistake.
    pub fn explain(&self) -> Explanation {
        unbounded(|budget| self.explain_within(budget))
    }

    /// [`explain`](Self::explain) with a budget, as for [`Board::explain_within`].
    pub fn explain_within(&self, budget: &Budget) -> Result<Explanation, OutOfBudget> {
        let Self { givens, board } = self;
        let deadline = &budget.start();
        let mut found = Explanation::of(board, &two_solutions(board, deadline)?);
        let solutions = two_solutions(givens, deadline)?;
        found.givens = Some(Verdict::from_count(solutions.len() as u64, || {
            givens.is_valid()
        }));

        let changed = remove::disagreements(givens, board);
        found.changed = cells(board, &changed);
        found.solved &= changed.is_empty();
        let is_solvable = matches!(found.verdict, Verdict::Unique | Verdict::Multiple);
        if solutions.is_empty() || (is_solvable && changed.is_empty()) {
            return Ok(found);
        }
        let mut mistakes = found.search(Part::Mistakes, deadline, |oracle| {
            self.wrong_entries(&solutions, oracle)
        });
        mistakes.extend(changed.iter().filter(|&&cell| board.digits()[cell] != 0));
        found.mistakes = cells(board, &mistakes);
        Ok(found)
    }

    /// The mistakes outside the givens' cells, given the puzzle's only solution or two of several.
    fn wrong_entries(&self, solutions: &[Board], oracle: &mut Oracle) -> Vec<usize> {
        let board = nearest::entries_on(&self.givens, &self.board);
        match solutions {
            [only] => remove::disagreements(&board, only),
            _ => nearest::wrong_entries(&self.givens, &board, solutions, oracle),
        }
    }
}
