//! The engine for boards of any shape: backtracking over singles, with a SAT solver for where that stalls.
//!
//! Backtracking lists the solutions. After too many dead ends in a row, the SAT solver is asked about the largest
//! subtree that has given no solution yet. If there is none in it, the subtree is dropped; otherwise the solver's
//! solution steers the guesses down to it. No solution is ever stored, so counting takes bounded memory.

mod count;
mod geometry;
mod propagate;
mod sat;
#[cfg(test)]
mod tests;

pub(crate) use count::count;
pub(crate) use geometry::Geometry;

use crate::budget::Deadline;
use crate::digits::is_settled;
use crate::puzzle::Restrictions;
use crate::{Board, OutOfBudget};
use sat::Sat;

/// Dead ends in a row that cost about as much as asking the SAT solver.
const PATIENCE: u32 = 500;
/// Steps between two readings of the clock.
const CLOCK_INTERVAL: u32 = 256;

/// "This cell holds this digit", or once that side is exhausted, that it does not.
#[derive(Clone, Copy)]
struct Guess {
    cell: usize,
    digit: u32,
    holds: bool,
}

/// Lists the solutions of a board.
pub(crate) struct Search {
    geometry: &'static Geometry,
    /// The candidates before each guess that holds, and last the present ones.
    states: Vec<u32>,
    path: Vec<Guess>,
    /// Whether the present state is still to be searched: neither a dead end nor a solution already given.
    is_open: bool,
    /// No solution has been given that agrees with this much of the path.
    barren_depth: usize,
    dead_ends: u32,
    patience: u32,
    /// The SAT solver's solution, while the search is on its way there.
    guide: Option<Vec<u32>>,
    sat: Option<Box<Sat>>,
    steps: u32,
    work: u64,
    max_work: u64,
}

impl Search {
    pub(crate) fn under(board: &Board, restrictions: &Restrictions) -> Self {
        let (geometry, clues) = (Geometry::of(board.shape()), board.digits());
        let mut states = Vec::with_capacity(4 * clues.len());
        states.resize(clues.len(), 0);
        Self {
            geometry,
            is_open: propagate::load(geometry, clues, restrictions, &mut states),
            states,
            path: Vec::new(),
            barren_depth: 0,
            dead_ends: 0,
            patience: PATIENCE,
            guide: None,
            sat: None,
            steps: 0,
            work: clues.len() as u64,
            max_work: u64::MAX,
        }
    }

    /// Also gives up once its [`work`](Self::work) passes `max_work`.
    pub(crate) fn with_max_work(self, max_work: u64) -> Self {
        Self { max_work, ..self }
    }

    /// The effort so far, the same on every machine. A unit is about the cost of placing a digit.
    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    pub(crate) fn next_solution(
        &mut self,
        deadline: &Deadline,
    ) -> Result<Option<Board>, OutOfBudget> {
        Ok(self.advance(deadline)?.then(|| self.solution()))
    }

    /// The solution that [`advance`](Self::advance) has just reached.
    fn solution(&self) -> Board {
        let mut solution = Board::empty(self.geometry.shape);
        for (digit, mask) in solution.digits_mut().iter_mut().zip(self.present()) {
            *digit = mask.trailing_zeros() as u8 + 1;
        }
        solution
    }

    /// Moves on until the present state is a new solution, or says that there is none.
    fn advance(&mut self, deadline: &Deadline) -> Result<bool, OutOfBudget> {
        loop {
            if !self.is_open {
                if !self.backtrack() {
                    return Ok(false);
                }
            } else if self.dead_ends >= self.patience {
                self.ask_sat(deadline)?;
            } else if let Some(cell) = self.most_constrained() {
                self.guess(cell);
            } else {
                (self.is_open, self.guide) = (false, None);
                (self.barren_depth, self.dead_ends) = (usize::MAX, 0);
                return Ok(true);
            }
            self.account(deadline)?;
        }
    }

    fn account(&mut self, deadline: &Deadline) -> Result<(), OutOfBudget> {
        self.steps = self.steps.wrapping_add(1);
        self.work += self.cell_count() as u64 / 16 + 1;
        if self.work > self.max_work {
            Err(OutOfBudget)
        } else if self.steps.is_multiple_of(CLOCK_INTERVAL) {
            deadline.check()
        } else {
            Ok(())
        }
    }

    fn cell_count(&self) -> usize {
        self.geometry.size * self.geometry.size
    }

    fn present(&self) -> &[u32] {
        &self.states[self.states.len() - self.cell_count()..]
    }

    /// An open cell with the fewest candidates. The scan starts at the last guess, near which they tend to be.
    fn most_constrained(&self) -> Option<usize> {
        let cells = self.present();
        let start = self.path.last().map_or(0, |guess| guess.cell);
        let (mut best, mut fewest) = (None, u32::MAX);
        for cell in (start..cells.len()).chain(0..start) {
            if !is_settled(cells[cell]) && cells[cell].count_ones() < fewest {
                (best, fewest) = (Some(cell), cells[cell].count_ones());
                if fewest == 2 {
                    break;
                }
            }
        }
        best
    }

    fn guess(&mut self, cell: usize) {
        let digit = match &self.guide {
            Some(solution) => solution[cell],
            None => 1 << self.present()[cell].trailing_zeros(),
        };
        self.states
            .extend_from_within(self.states.len() - self.cell_count()..);
        self.follow(Guess {
            cell,
            digit,
            holds: true,
        });
    }

    /// Turns the last guess that holds into its opposite, if there is one.
    fn backtrack(&mut self) -> bool {
        let Some(depth) = self.path.iter().rposition(|guess| guess.holds) else {
            return false;
        };
        let guess = self.path[depth];
        self.rewind(depth);
        self.barren_depth = self.barren_depth.min(depth + 1);
        self.follow(Guess {
            holds: false,
            ..guess
        });
        true
    }

    fn follow(&mut self, guess: Guess) {
        self.path.push(guess);
        let mask = if guess.holds {
            guess.digit
        } else {
            !guess.digit
        };
        let start = self.states.len() - self.cell_count();
        let cells = &mut self.states[start..];
        self.is_open = propagate::restrict(self.geometry, cells, guess.cell, mask);
        self.dead_ends += u32::from(!self.is_open);
    }

    /// Cuts the path to `depth`, and returns to the state saved by the first guess cut.
    fn rewind(&mut self, depth: usize) {
        let saved = self.path.drain(depth..).filter(|guess| guess.holds).count();
        self.states
            .truncate(self.states.len() - saved * self.cell_count());
    }

    fn ask_sat(&mut self, deadline: &Deadline) -> Result<(), OutOfBudget> {
        // Guesses that were refuted straight below the barren depth are facts there, and stay.
        let below = self.path[self.barren_depth..].iter();
        self.rewind(self.barren_depth + below.take_while(|guess| !guess.holds).count());
        let root = &self.states[..self.cell_count()];
        let sat = self
            .sat
            .get_or_insert_with(|| Box::new(Sat::new(self.geometry, root, &mut self.work)));
        self.guide = sat.solve(&self.path, deadline, &mut self.work, self.max_work)?;
        self.is_open = self.guide.is_some();
        self.dead_ends = 0;
        Ok(())
    }
}
