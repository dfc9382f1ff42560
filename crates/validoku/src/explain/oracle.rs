//! The solver as the searches of an explanation see it: many small questions on one allowance of work.

use crate::budget::Deadline;
use crate::puzzle::Restrictions;
use crate::search::{Search, count_under};
use crate::variant::Rules;
use crate::{Board, Budget, OutOfBudget, Shape};

/// The work that one part of an explanation may spend, in the units of [`Search::work`].
const ALLOWANCE: u64 = 100_000_000;
/// The same under variant rules, where even a small board can be hard.
const VARIANT_ALLOWANCE: u64 = 30_000_000;
/// What it is reckoned to cost, for each cell, to prepare other rules for a search.
const PREPARING_WORK: u64 = 200;
/// One question may take this fraction of what is left, so that a few hard ones do not starve the rest.
const USUAL_SHARE: u64 = 16;
/// What a question about a small board is reckoned to cost.
const SMALL_WORK: u64 = 60;

/// Whether every question about this shape is quick under the classic rules.
pub(super) fn is_small(shape: Shape) -> bool {
    shape.size() <= 9
}

/// It is asked about boards, and answers for each under the restrictions of the puzzle that is being explained.
pub(super) struct Oracle<'a> {
    pub(super) restrictions: &'a Restrictions,
    pub(super) deadline: &'a Deadline,
    allowance: u64,
    share: u64,
    pub(super) spent: u64,
    /// Whether a question went unanswered.
    pub(super) gave_up: bool,
}

impl<'a> Oracle<'a> {
    pub(super) fn new(restrictions: &'a Restrictions, deadline: &'a Deadline) -> Self {
        let allowance = restrictions
            .rules()
            .map_or(ALLOWANCE, |_| VARIANT_ALLOWANCE);
        Self::with_allowance(restrictions, deadline, allowance)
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

    /// Whether every question about this shape is quick, and so needs no share of an allowance.
    pub(super) fn is_quick(&self, shape: Shape) -> bool {
        is_small(shape) && self.restrictions.rules().is_none()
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

    /// Whether it is too late to prepare other rules, which is dear where they are many. If so, it has given up.
    pub(super) fn gives_up(&mut self) -> bool {
        let is_exhausted = self.is_exhausted();
        self.gave_up |= is_exhausted;
        is_exhausted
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
        if !self.is_quick(board.shape()) {
            return self
                .bounded(board, restrictions, limit)
                .map(|found| found.len());
        }
        let count = count_under(board, restrictions, limit as u64, &self.start_small());
        self.answered(count).map(|count| count as usize)
    }

    /// Up to `limit` solutions, or `None` if they are too hard to find.
    pub(super) fn solutions(&mut self, board: &Board, limit: usize) -> Option<Vec<Board>> {
        if !self.is_quick(board.shape()) {
            return self.bounded(board, self.restrictions, limit);
        }
        let search = Search::under(board, self.restrictions);
        let found = search
            .solutions_until(self.start_small())
            .take(limit)
            .collect();
        self.answered(found)
    }

    /// As [`solutions`](Self::solutions), with the puzzle's marks but other rules.
    pub(super) fn solutions_by(
        &mut self,
        rules: Rules,
        board: &Board,
        limit: usize,
    ) -> Option<Vec<Board>> {
        if self.gives_up() {
            return None;
        }
        self.spent += PREPARING_WORK * board.digits().len().max(rules.list().len()) as u64;
        let mut restrictions = self.restrictions.clone();
        restrictions.set_rules(rules);
        self.bounded(board, &restrictions, limit)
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

    fn bounded(
        &mut self,
        board: &Board,
        restrictions: &Restrictions,
        limit: usize,
    ) -> Option<Vec<Board>> {
        let found = self.deadline.check().and_then(|()| {
            // Even with nothing left, a question that propagation settles is answered.
            let least = 4 * board.shape().cell_count() as u64;
            let share = self.allowance.saturating_sub(self.spent) / self.share;
            let mut search = Search::bounded(board, restrictions, share.max(least));
            let solutions = std::iter::from_fn(|| search.next_solution(self.deadline).transpose());
            let found = solutions.take(limit).collect();
            self.spent += search.work();
            found
        });
        self.answered(found)
    }
}
