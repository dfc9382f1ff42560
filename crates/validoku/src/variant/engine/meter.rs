//! Counting a search's work, and stopping it.

use crate::OutOfBudget;
use crate::budget::Deadline;

/// Steps between two readings of the clock. A step is about one look at one cell.
const CLOCK_INTERVAL: u64 = 1 << 16;
/// The steps in a unit of work as the other engines count it, which is about the cost of placing a digit.
pub(super) const STEPS_PER_WORK: u64 = 16;

pub(super) struct Meter {
    pub(super) steps: u64,
    max_steps: u64,
    next_check: u64,
}

impl Meter {
    pub(super) fn new(max_work: u64) -> Self {
        let max_steps = max_work.saturating_mul(STEPS_PER_WORK);
        Self {
            steps: 0,
            max_steps,
            next_check: CLOCK_INTERVAL.min(max_steps),
        }
    }

    #[inline(always)]
    pub(super) fn spend(&mut self, steps: usize, deadline: &Deadline) -> Result<(), OutOfBudget> {
        self.steps += steps as u64;
        if self.steps <= self.next_check {
            return Ok(());
        }
        self.check(deadline)
    }

    #[cold]
    fn check(&mut self, deadline: &Deadline) -> Result<(), OutOfBudget> {
        self.next_check = (self.steps + CLOCK_INTERVAL).min(self.max_steps);
        if self.steps > self.max_steps {
            return Err(OutOfBudget);
        }
        deadline.check()
    }
}
