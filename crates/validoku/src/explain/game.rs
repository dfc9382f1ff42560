//! A game in progress: which entries are wrong, without a word about what is right.

use super::oracle::Oracle;
use super::{Explanation, Part, cells, nearest, notes, remove, two_solutions};
use crate::budget::unbounded;
use crate::puzzle::checked_index;
use crate::{Board, BoardError, Budget, Cell, Digits, OutOfBudget, Puzzle, Verdict};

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
    givens: Puzzle,
    board: Board,
    /// For each cell in reading order, the player's notes.
    notes: Vec<Option<Digits>>,
}

impl Game {
    /// The game on the puzzle `givens` that has come to `board`. The two must have one shape.
    pub fn new(givens: Board, board: Board) -> Result<Self, BoardError> {
        Self::on_puzzle(givens.into(), board.into())
    }

    /// As [`new`](Self::new), with pencil marks. Those of `givens` are binding, and those of `played` are the player's
    /// notes. The game has the variant rules of either, and if both have some, those of one must include the other's.
    pub fn on_puzzle(givens: Puzzle, played: Puzzle) -> Result<Self, BoardError> {
        let board = played.board().clone();
        let (found, expected) = (board.shape(), givens.shape());
        if found != expected {
            return Err(BoardError::ShapeMismatch { found, expected });
        }
        let givens = match (givens.rules(), played.rules()) {
            (_, None) => givens,
            (Some(given), Some(stated)) if given.include(stated) => givens,
            (Some(given), Some(stated)) if !stated.include(given) => {
                return Err(BoardError::OtherRules);
            }
            (_, Some(stated)) => givens.with_rules(stated.clone())?,
        };
        let notes = found.cells().map(|cell| played.marks(cell)).collect();
        Ok(Self {
            givens,
            board,
            notes,
        })
    }

    /// Replaces the player's notes in a cell. A single digit is still a note, and an empty set is no notes.
    pub fn set_notes(&mut self, cell: Cell, notes: Digits) -> Result<(), BoardError> {
        let index = checked_index(self.board.shape(), cell, Some(notes))?;
        self.notes[index] = Some(notes).filter(|notes| !notes.is_empty());
        Ok(())
    }

    /// The player's notes in a cell, or `None` if it is filled or has none.
    pub fn notes(&self, cell: Cell) -> Option<Digits> {
        let notes = self.notes[self.board.shape().index_of(cell)?];
        notes.filter(|_| self.board.get(cell).is_none())
    }

    /// The puzzle that is being played.
    pub fn givens(&self) -> &Puzzle {
        &self.givens
    }

    /// The board as played: the givens and the entries.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Fills in `verdict` and `conflicts` for the board as played, and `givens`, `changed`, `mistakes`,
    /// `bad_notes` and `solved`. The notes have no part in the verdict.
    ///
    /// Nothing in it tells a digit of a solution. Where the givens have no solution, no entry is a mistake.
    pub fn explain(&self) -> Explanation {
        unbounded(|budget| self.explain_within(budget))
    }

    /// [`explain`](Self::explain) with a budget, as for [`Board::explain_within`].
    pub fn explain_within(&self, budget: &Budget) -> Result<Explanation, OutOfBudget> {
        let (givens, board) = (self.givens.board(), &self.board);
        let (restrictions, deadline) = (self.givens.restrictions(), &budget.start());
        let mut found = Explanation::of(
            board,
            restrictions,
            &two_solutions(board, restrictions, deadline)?,
        );
        let solutions = two_solutions(givens, restrictions, deadline)?;
        found.givens = Some(Verdict::from_count(solutions.len() as u64, || {
            self.givens.is_valid()
        }));

        let changed = remove::disagreements(givens, board);
        found.changed = cells(board, &changed);
        found.solved &= changed.is_empty();
        let is_solvable = matches!(found.verdict, Verdict::Unique | Verdict::Multiple);
        if solutions.is_empty() {
            return Ok(found);
        }
        let (oracle, mut wrong) = (&Oracle::new(restrictions, deadline), Vec::new());
        if !is_solvable || !changed.is_empty() {
            wrong = found.search(Part::Mistakes, oracle, |oracle| {
                self.wrong_entries(&solutions, oracle)
            });
        }
        let bad_notes = found.search(Part::BadNotes, oracle, |oracle| {
            notes::bad(self, &wrong, &solutions, oracle)
        });
        found.bad_notes = cells(board, &bad_notes);
        wrong.extend(changed.iter().filter(|&&cell| board.digits()[cell] != 0));
        found.mistakes = cells(board, &wrong);
        Ok(found)
    }

    /// The mistakes outside the givens' cells, given the puzzle's only solution or two of several.
    fn wrong_entries(&self, solutions: &[Board], oracle: &mut Oracle) -> Vec<usize> {
        let board = nearest::entries_on(self.givens.board(), &self.board);
        match solutions {
            [only] => remove::disagreements(&board, only),
            _ => nearest::wrong_entries(self.givens.board(), &board, solutions, oracle),
        }
    }
}
