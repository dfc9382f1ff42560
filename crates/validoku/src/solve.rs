//! The second and third questions, for one board: can it be completed, and in how many ways?

use crate::budget::{Deadline, unbounded};
use crate::classic::{self, single};
use crate::puzzle::Restrictions;
use crate::{Board, Budget, OutOfBudget, SimdLevel, general, variant};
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

/// The start of the 9x9 engine, if it can take the puzzle.
#[inline]
fn classic_search(board: &Board, restrictions: &Restrictions) -> Option<single::Search> {
    let level = SimdLevel::in_use();
    Some(if restrictions.is_empty() {
        single::Search::new(level, board.classic()?)
    } else {
        single::Search::from_candidates(level, &restrictions.classic(board)?)
    })
}

/// Counts to `limit` on the engine that suits the puzzle.
pub(crate) fn count_under(
    board: &Board,
    restrictions: &Restrictions,
    limit: u64,
    deadline: &Deadline,
) -> Result<u64, OutOfBudget> {
    match (
        &mut classic_search(board, restrictions),
        restrictions.rules(),
    ) {
        (Some(search), _) => classic::count(search, limit, deadline),
        (None, None) => general::count(board, restrictions, limit, deadline),
        (None, Some(rules)) => {
            variant::Search::new(rules, restrictions.masks(board).collect(), u64::MAX)
                .count(limit, deadline)
        }
    }
}

/// A search in progress, on the engine that suits the puzzle.
pub(crate) enum Search {
    Classic(Box<single::Search>),
    General(Box<general::Search>),
    Variant(Box<variant::Search>),
}

impl Search {
    pub(crate) fn new(board: &Board) -> Self {
        Self::under(board, Restrictions::NONE)
    }

    pub(crate) fn under(board: &Board, restrictions: &Restrictions) -> Self {
        match classic_search(board, restrictions) {
            Some(search) => Self::Classic(Box::new(search)),
            None => Self::bounded(board, restrictions, u64::MAX),
        }
    }

    /// A search that also gives up once its [`work`](Self::work) passes `max_work`.
    pub(crate) fn bounded(board: &Board, restrictions: &Restrictions, max_work: u64) -> Self {
        match restrictions.rules() {
            Some(rules) => {
                let masks = restrictions.masks(board).collect();
                Self::Variant(Box::new(variant::Search::new(rules, masks, max_work)))
            }
            None => Self::General(Box::new(
                general::Search::under(board, restrictions).with_max_work(max_work),
            )),
        }
    }

    /// The effort so far of a [`bounded`](Self::bounded) search, the same on every machine.
    pub(crate) fn work(&self) -> u64 {
        match self {
            Self::Classic(_) => 0,
            Self::General(search) => search.work(),
            Self::Variant(search) => search.work(),
        }
    }

    /// The solutions that are left. It ends after an error.
    pub(crate) fn solutions_until(
        self,
        deadline: Deadline,
    ) -> impl Iterator<Item = Result<Board, OutOfBudget>> + Send {
        let mut search = Some(self);
        std::iter::from_fn(move || {
            let next = search.as_mut()?.next_solution(&deadline);
            if next.is_err() {
                search = None;
            }
            next.transpose()
        })
    }

    pub(crate) fn next_solution(
        &mut self,
        deadline: &Deadline,
    ) -> Result<Option<Board>, OutOfBudget> {
        match self {
            Self::Classic(search) => Ok(search.next_solution(deadline)?.map(Board::from_classic)),
            Self::General(search) => search.next_solution(deadline),
            Self::Variant(search) => search.next_solution(deadline),
        }
    }
}
