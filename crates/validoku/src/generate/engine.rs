//! All that attempts need to know of the rules, and the solvers that answer it under classic ones.
//!
//! These give only a yes or a no, never a solution, so the puzzles do not depend on how a solver got there.

use super::draft::{Draft, dig_each};
use super::goal::Goal;
use super::grid::random_grid;
use super::nine;
use super::symmetry::Orbit;
use crate::budget::Deadline;
use crate::classic::{self, Clues};
use crate::digits::bit_of;
use crate::general::{self, Geometry};
use crate::logic::Grade;
use crate::puzzle::Restrictions;
use crate::splitmix::Random;
use crate::{Board, Digits, OutOfBudget, Shape, SimdLevel};

pub(super) trait Engine {
    /// A random solution of the empty board.
    fn grid(&self, random: &mut Random, deadline: &Deadline) -> Result<Board, OutOfBudget>;

    /// Takes out of each draft the clues that are proved not to be needed.
    fn dig(&self, drafts: &mut [Draft], deadline: &Deadline) -> Result<(), OutOfBudget>;

    /// Whether a board was proved to have no solution.
    fn is_unsolvable(&self, board: &Board, deadline: &Deadline) -> Result<bool, OutOfBudget>;

    /// Fills in the digits that singles give, where that is quicker than leaving them to a rating.
    fn fill_singles(&self, _puzzles: &mut [Board]) {}
}

/// The digits that a cell's row, column and box leave it.
pub(super) fn candidates(geometry: &Geometry, digits: &[u8], cell: usize) -> Digits {
    let seen = geometry
        .peers(cell)
        .fold(0, |seen, peer| seen | bit_of(digits[peer]));
    Digits(geometry.all & !seen)
}

/// The 9x9 engines. No question takes them long, so they have no bound.
pub(super) struct Lanes(pub(super) SimdLevel);

fn clues(board: &Board) -> &Clues {
    board.classic().expect("the lanes are chosen only at 9x9")
}

impl Engine for Lanes {
    fn grid(&self, random: &mut Random, _: &Deadline) -> Result<Board, OutOfBudget> {
        Ok(random_grid(Shape::CLASSIC, random))
    }

    fn dig(&self, drafts: &mut [Draft], deadline: &Deadline) -> Result<(), OutOfBudget> {
        nine::dig(self.0, drafts, deadline)
    }

    fn is_unsolvable(&self, board: &Board, deadline: &Deadline) -> Result<bool, OutOfBudget> {
        Ok(classic::single::Search::new(self.0, clues(board)).count(1, deadline)? == 0)
    }

    fn fill_singles(&self, puzzles: &mut [Board]) {
        let mut boards = Vec::from_iter(puzzles.iter().map(|puzzle| *clues(puzzle)));
        classic::fill_singles(self.0, &mut boards);
        for (puzzle, filled) in puzzles.iter_mut().zip(boards) {
            *puzzle = Board::from_classic(filled);
        }
    }
}

/// The engine for any shape, with a bound on the counted work of each question.
pub(super) struct AnyShape {
    geometry: &'static Geometry,
    max_work: u64,
}

impl AnyShape {
    pub(super) fn new(goal: &Goal) -> Self {
        let most = goal.ratings.as_ref().map(|ratings| ratings.end().grade());
        let max_work = match goal.shape.size() {
            ..=9 => u64::MAX,
            // A puzzle that takes a solver much work would be too hard anyway.
            _ if most.is_some_and(|most| most < Grade::Diabolical) => 20_000,
            10..=16 => 50_000_000,
            _ => 200_000,
        };
        let geometry = Geometry::of(goal.shape);
        Self { geometry, max_work }
    }

    /// Whether a board was proved to have no solution, within the work that is `left`.
    fn refutes(
        &self,
        board: &Board,
        left: &mut u64,
        deadline: &Deadline,
    ) -> Result<bool, OutOfBudget> {
        let mut search = general::Search::under(board, Restrictions::NONE).with_max_work(*left);
        let found = search.next_solution(deadline);
        *left = left.saturating_sub(search.work());
        if found.is_err() {
            // Running out of work is an answer, which is the same everywhere. Running out of time is none.
            deadline.check()?;
        }
        Ok(found == Ok(None))
    }

    /// Refutes each other digit of each cell of the orbit in turn.
    fn can_go(
        &self,
        draft: &Draft,
        orbit: Orbit,
        deadline: &Deadline,
    ) -> Result<bool, OutOfBudget> {
        let (mut board, mut left) = (draft.puzzle.clone(), self.max_work);
        orbit.cells().for_each(|cell| board.digits_mut()[cell] = 0);
        for cell in orbit.cells() {
            let right = draft.solution.digits()[cell];
            let digits = candidates(self.geometry, board.digits(), cell).iter();
            for digit in digits.filter(|&digit| digit != right) {
                board.digits_mut()[cell] = digit;
                if !self.refutes(&board, &mut left, deadline)? {
                    return Ok(false);
                }
            }
            board.digits_mut()[cell] = right;
        }
        Ok(true)
    }
}

impl Engine for AnyShape {
    fn grid(&self, random: &mut Random, _: &Deadline) -> Result<Board, OutOfBudget> {
        Ok(random_grid(self.geometry.shape, random))
    }

    fn dig(&self, drafts: &mut [Draft], deadline: &Deadline) -> Result<(), OutOfBudget> {
        dig_each(drafts, deadline, |draft, orbit| {
            self.can_go(draft, orbit, deadline)
        })
    }

    fn is_unsolvable(&self, board: &Board, deadline: &Deadline) -> Result<bool, OutOfBudget> {
        self.refutes(board, &mut self.max_work.min(200_000), deadline)
    }
}
