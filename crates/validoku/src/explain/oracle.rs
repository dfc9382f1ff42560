//! The solver as the searches of an explanation see it: many small questions on one allowance of work.

use crate::budget::Deadline;
use crate::puzzle::Restrictions;
use crate::{Board, Budget, Shape, general, solve};

/// The work that one part of an explanation may spend, in the units of [`general::Search::work`].
const ALLOWANCE: u64 = 100_000_000;
/// One question may take this fraction of what is left, so that a few hard ones do not starve the rest.
const USUAL_SHARE: u64 = 16;
/// What a question about a small board is reckoned to cost.
const SMALL_WORK: u64 = 60;

/// Whether every question about this shape is quick, and so is always answered.
pub(super) fn is_small(shape: Shape) -> bool {
    shape.size() <= 9
}

pub(super) struct Oracle<'a> {
    deadline: &'a Deadline,
    allowance: u64,
    share: u64,
    pub(super) spent: u64,
    /// Whether a question went unanswered.
    pub(super) gave_up: bool,
}

impl<'a> Oracle<'a> {
    pub(super) fn new(deadline: &'a Deadline) -> Self {
        Self::with_allowance(deadline, ALLOWANCE)
    }

    pub(super) fn with_allowance(deadline: &'a Deadline, allowance: u64) -> Self {
        Self {
            deadline,
            allowance,
            share: USUAL_SHARE,
            spent: 0,
            gave_up: false,
        }
    }

    /// Lets each question take more, where only a few are likely to be hard.
    pub(super) fn expect_hard(&mut self, questions: usize) {
        self.share = USUAL_SHARE.min(questions as u64 + 1);
    }

    /// Another allowance, on the same clock.
    pub(super) fn renewed(&self) -> Self {
        Self::with_allowance(self.deadline, self.allowance)
    }

    /// Whether the time or the allowance is used up.
    pub(super) fn is_exhausted(&self) -> bool {
        self.spent >= self.allowance || self.is_out_of_time()
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.deadline.check().is_err()
    }

    /// The number of solutions up to `limit`, or `None` if that is too hard to say.
    pub(super) fn count(&mut self, board: &Board, limit: usize) -> Option<usize> {
        if !is_small(board.shape()) {
            return self.solutions(board, limit).map(|found| found.len());
        }
        self.spent += SMALL_WORK;
        let count = solve::count_under(
            board,
            Restrictions::NONE,
            limit as u64,
            &Budget::unlimited().start(),
        );
        count.ok().map(|count| count as usize)
    }

    /// Up to `limit` solutions, or `None` if they are too hard to find.
    pub(super) fn solutions(&mut self, board: &Board, limit: usize) -> Option<Vec<Board>> {
        if is_small(board.shape()) {
            self.spent += SMALL_WORK;
            return Some(board.solutions().take(limit).collect());
        }
        let found = self.deadline.check().and_then(|()| {
            // Even with nothing left, a question that propagation settles is answered.
            let least = 4 * board.shape().cell_count() as u64;
            let share = self.allowance.saturating_sub(self.spent) / self.share;
            let mut search =
                general::Search::under(board, Restrictions::NONE).with_max_work(share.max(least));
            let solutions = std::iter::from_fn(|| search.next_solution(self.deadline).transpose());
            let found = solutions.take(limit).collect();
            self.spent += search.work();
            found
        });
        self.gave_up |= found.is_err();
        found.ok()
    }
}
