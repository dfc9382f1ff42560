//! The solver as the searches of an explanation see it: many small questions on one allowance of work.

use crate::budget::Deadline;
use crate::puzzle::Restrictions;
use crate::{Board, Budget, OutOfBudget, Shape, general, solve};

/// The work that one part of an explanation may spend, in the units of [`general::Search::work`].
const ALLOWANCE: u64 = 100_000_000;
/// One question may take this fraction of what is left, so that a few hard ones do not starve the rest.
const USUAL_SHARE: u64 = 16;
/// What a question about a small board is reckoned to cost.
const SMALL_WORK: u64 = 60;

/// Whether every question about this shape is quick, and so needs no share of an allowance.
pub(super) fn is_small(shape: Shape) -> bool {
    shape.size() <= 9
}

/// It is asked about boards, and answers for each under the restrictions of the puzzle that is being explained.
pub(super) struct Oracle<'a> {
    pub(super) restrictions: &'a Restrictions,
    deadline: &'a Deadline,
    allowance: u64,
    share: u64,
    pub(super) spent: u64,
    /// Whether a question went unanswered.
    pub(super) gave_up: bool,
}

impl<'a> Oracle<'a> {
    pub(super) fn new(restrictions: &'a Restrictions, deadline: &'a Deadline) -> Self {
        Self::with_allowance(restrictions, deadline, ALLOWANCE)
    }

    pub(super) fn with_allowance(
        restrictions: &'a Restrictions,
        deadline: &'a Deadline,
        allowance: u64,
    ) -> Self {
        Self {
            restrictions,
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
        self.under(self.restrictions)
    }

    /// As [`renewed`](Self::renewed), under other restrictions.
    pub(super) fn under(&self, restrictions: &'a Restrictions) -> Self {
        Self::with_allowance(restrictions, self.deadline, self.allowance)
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
        self.count_under(board, self.restrictions, limit)
    }

    /// As [`count`](Self::count), under other restrictions than the puzzle's.
    pub(super) fn count_under(
        &mut self,
        board: &Board,
        restrictions: &Restrictions,
        limit: usize,
    ) -> Option<usize> {
        if !is_small(board.shape()) {
            return self
                .of_large(board, restrictions, limit)
                .map(|found| found.len());
        }
        let count = solve::count_under(board, restrictions, limit as u64, &self.start_small());
        self.answered(count).map(|count| count as usize)
    }

    /// Up to `limit` solutions, or `None` if they are too hard to find.
    pub(super) fn solutions(&mut self, board: &Board, limit: usize) -> Option<Vec<Board>> {
        if !is_small(board.shape()) {
            return self.of_large(board, self.restrictions, limit);
        }
        let search = solve::Search::under(board, self.restrictions);
        let found = search
            .solutions_until(self.start_small())
            .take(limit)
            .collect();
        self.answered(found)
    }

    /// Pays for a question about a small board, and gives its deadline. Only a plain board is known never to stall.
    fn start_small(&mut self) -> Deadline {
        self.spent += SMALL_WORK;
        if self.restrictions.is_empty() {
            Budget::unlimited().start()
        } else {
            self.deadline.clone()
        }
    }

    fn answered<T>(&mut self, answer: Result<T, OutOfBudget>) -> Option<T> {
        self.gave_up |= answer.is_err();
        answer.ok()
    }

    fn of_large(
        &mut self,
        board: &Board,
        restrictions: &Restrictions,
        limit: usize,
    ) -> Option<Vec<Board>> {
        let found = self.deadline.check().and_then(|()| {
            // Even with nothing left, a question that propagation settles is answered.
            let least = 4 * board.shape().cell_count() as u64;
            let share = self.allowance.saturating_sub(self.spent) / self.share;
            let mut search =
                general::Search::under(board, restrictions).with_max_work(share.max(least));
            let solutions = std::iter::from_fn(|| search.next_solution(self.deadline).transpose());
            let found = solutions.take(limit).collect();
            self.spent += search.work();
            found
        });
        self.answered(found)
    }
}
