//! The choice of the engine that suits a puzzle.

use crate::budget::Deadline;
use crate::classic::{self, single};
use crate::puzzle::Restrictions;
use crate::{Board, OutOfBudget, SimdLevel, general, variant};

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
