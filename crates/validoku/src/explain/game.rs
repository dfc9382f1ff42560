//! A game in progress: which entries are wrong, without a word about what is right.

use super::oracle::{Oracle, is_small};
use super::{Explanation, Part, cells, differences, remove, two_solutions};
use crate::budget::unbounded;
use crate::{Board, BoardError, Budget, OutOfBudget, Verdict};

/// A small puzzle with fewer solutions than this can have each compared with the entries.
const MAX_COMPARED: usize = 100_000;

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

    /// Fills in `verdict` and `conflicts` for the board as played, and `givens`, `changed` and `mistakes`.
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
        let mut board = self.givens.clone();
        for cell in differences(&self.givens, &self.board) {
            if board.digits()[cell] == 0 {
                board.digits_mut()[cell] = self.board.digits()[cell];
            }
        }
        let nearest = |solutions: &[Board]| {
            let each = solutions
                .iter()
                .map(|grid| remove::disagreements(&board, grid));
            each.min_by_key(Vec::len).unwrap_or_default()
        };
        if solutions.len() == 1 {
            return nearest(solutions);
        }
        let found = remove::from_game(&board, &self.givens, nearest(solutions), oracle);
        if oracle.gave_up
            && is_small(board.shape())
            && let Some(all) = oracle.solutions(&self.givens, MAX_COMPARED)
            && all.len() < MAX_COMPARED
        {
            oracle.gave_up = false;
            return nearest(&all);
        }
        found
    }
}
