//! The second and third questions, for one board: can it be completed, and in how many ways?

use crate::budget::unbounded;
use crate::puzzle::Restrictions;
use crate::search::{Search, count_under};
use crate::{Board, Budget, OutOfBudget};
use std::fmt;
use std::iter::FusedIterator;

/// Whether a board can be completed in exactly one way. It prints as its word: `unique`, `multiple`, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It has one solution.
    Unique,
    /// It has several.
    Multiple,
    /// It keeps the rules, but has none.
    Unsolvable,
    /// A unit repeats a digit.
    Invalid,
}

impl Verdict {
    /// The verdict's word.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Unsolvable => "unsolvable",
            Self::Invalid => "invalid",
        }
    }

    pub(crate) fn from_count(solutions: u64, is_valid: impl FnOnce() -> bool) -> Self {
        match solutions {
            0 if is_valid() => Self::Unsolvable,
            0 => Self::Invalid,
            1 => Self::Unique,
            _ => Self::Multiple,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Board {
    /// Whether the board keeps the rules and can be completed.
    ///
    /// ```
    /// let board: validoku::Board = "123. ...4 .... ....".parse()?;
    /// assert!(board.is_valid() && !board.is_solvable());
    /// # Ok::<(), validoku::BoardError>(())
    /// ```
    pub fn is_solvable(&self) -> bool {
        unbounded(|budget| self.is_solvable_within(budget))
    }

    /// [`is_solvable`](Self::is_solvable) with a budget.
    pub fn is_solvable_within(&self, budget: &Budget) -> Result<bool, OutOfBudget> {
        Ok(self.count_solutions_within(1, budget)? == 1)
    }

    /// Whether the board has one solution, several or none, or breaks the rules.
    pub fn verdict(&self) -> Verdict {
        unbounded(|budget| self.verdict_within(budget))
    }

    /// [`verdict`](Self::verdict) with a budget.
    pub fn verdict_within(&self, budget: &Budget) -> Result<Verdict, OutOfBudget> {
        Ok(Verdict::from_count(
            self.count_solutions_within(2, budget)?,
            || self.is_valid(),
        ))
    }

    /// The first of [`solutions`](Self::solutions), if there is one. It need not be the only one.
    pub fn solve(&self) -> Option<Board> {
        self.solutions().next()
    }

    /// [`solve`](Self::solve) with a budget.
    pub fn solve_within(&self, budget: &Budget) -> Result<Option<Board>, OutOfBudget> {
        self.solutions_within(budget).next().transpose()
    }

    /// Every solution once, each found when it is asked for.
    ///
    /// The order is the same on every CPU, but may change between releases.
    ///
    /// ```
    /// use validoku::{Board, Shape};
    ///
    /// assert_eq!(Board::empty(Shape::of_size(4)?).solutions().count(), 288);
    /// # Ok::<(), validoku::BoardError>(())
    /// ```
    pub fn solutions(&self) -> Solutions {
        Solutions(Search::new(self))
    }

    /// [`solutions`](Self::solutions) with one budget for them all. It ends after an error.
    pub fn solutions_within(
        &self,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<Board, OutOfBudget>> + Send + use<> {
        Search::new(self).solutions_until(budget.start())
    }

    /// The number of solutions, or `limit` if there are more.
    pub fn count_solutions(&self, limit: u64) -> u64 {
        unbounded(|budget| self.count_solutions_within(limit, budget))
    }

    /// [`count_solutions`](Self::count_solutions) with a budget.
    pub fn count_solutions_within(&self, limit: u64, budget: &Budget) -> Result<u64, OutOfBudget> {
        count_under(self, Restrictions::NONE, limit, &budget.start())
    }
}

/// The solutions of a board: see [`Board::solutions`].
pub struct Solutions(pub(crate) Search);

impl Iterator for Solutions {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        unbounded(|budget| self.0.next_solution(&budget.start()))
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
