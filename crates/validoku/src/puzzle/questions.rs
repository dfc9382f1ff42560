//! The three questions, for a puzzle.

use crate::budget::unbounded;
use crate::search::{self, Search};
use crate::variant::Violation;
use crate::{Board, Budget, Conflict, OutOfBudget, Puzzle, Solutions, Verdict};

impl Puzzle {
    /// Whether the clues break no rule. Pencil marks never make a puzzle invalid, though they may leave no solution.
    pub fn is_valid(&self) -> bool {
        self.restrictions.is_valid(&self.board)
    }

    /// As [`Board::conflicts`]. Where regions take the place of boxes, their repeats are violations instead.
    pub fn conflicts(&self) -> Vec<Conflict> {
        self.restrictions.conflicts(&self.board)
    }

    /// The variant rules that the clues break: the regions first, and then each rule in turn.
    pub fn violations(&self) -> Vec<Violation> {
        self.restrictions.violations(&self.board)
    }

    /// Whether the puzzle keeps the rules and can be completed.
    pub fn is_solvable(&self) -> bool {
        unbounded(|budget| self.is_solvable_within(budget))
    }

    /// [`is_solvable`](Self::is_solvable) with a budget.
    pub fn is_solvable_within(&self, budget: &Budget) -> Result<bool, OutOfBudget> {
        self.count_solutions_within(1, budget)
            .map(|count| count > 0)
    }

    /// Whether the puzzle has one solution, several or none, or breaks the rules.
    pub fn verdict(&self) -> Verdict {
        unbounded(|budget| self.verdict_within(budget))
    }

    /// [`verdict`](Self::verdict) with a budget.
    pub fn verdict_within(&self, budget: &Budget) -> Result<Verdict, OutOfBudget> {
        let count = self.count_solutions_within(2, budget)?;
        Ok(Verdict::from_count(count, || self.is_valid()))
    }

    /// The first of [`solutions`](Self::solutions), if there is one. It need not be the only one.
    pub fn solve(&self) -> Option<Board> {
        unbounded(|budget| self.solve_within(budget))
    }

    /// [`solve`](Self::solve) with a budget.
    pub fn solve_within(&self, budget: &Budget) -> Result<Option<Board>, OutOfBudget> {
        self.search().next_solution(&budget.start())
    }

    /// Every solution once, as [`Board::solutions`] lists them.
    pub fn solutions(&self) -> Solutions {
        Solutions(self.search())
    }

    /// [`solutions`](Self::solutions) with one budget for them all. It ends after an error.
    pub fn solutions_within(
        &self,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<Board, OutOfBudget>> + Send + use<> {
        self.search().solutions_until(budget.start())
    }

    /// The number of solutions, or `limit` if there are more.
    pub fn count_solutions(&self, limit: u64) -> u64 {
        unbounded(|budget| self.count_solutions_within(limit, budget))
    }

    /// [`count_solutions`](Self::count_solutions) with a budget.
    pub fn count_solutions_within(&self, limit: u64, budget: &Budget) -> Result<u64, OutOfBudget> {
        search::count_under(&self.board, &self.restrictions, limit, &budget.start())
    }

    pub(crate) fn search(&self) -> Search {
        Search::under(&self.board, &self.restrictions)
    }
}
