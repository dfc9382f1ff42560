//! An allowance of memory that the parts of one open file share. Each asks before it allocates.

use crate::problem::Problem;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Each time a lease has grown by this much, the system is asked whether it has room for more.
const TRIAL_STEP_BYTES: usize = 4 << 20;

#[derive(Clone)]
pub struct MemoryBudget(Arc<Account>);

struct Account {
    left: AtomicUsize,
    refusal: Problem,
}

/// A share of a [`MemoryBudget`], given back when it is dropped.
pub struct Lease {
    budget: MemoryBudget,
    bytes: usize,
}

impl MemoryBudget {
    /// `refusal` is the answer to a request for more than is left.
    pub fn new(bytes: usize, refusal: Problem) -> Self {
        let left = AtomicUsize::new(bytes);
        Self(Arc::new(Account { left, refusal }))
    }

    pub fn lease(&self, bytes: usize) -> Result<Lease, Problem> {
        let mut lease = Lease {
            budget: self.clone(),
            bytes: 0,
        };
        lease.grow(bytes)?;
        Ok(lease)
    }
}

impl Lease {
    pub fn grow(&mut self, bytes: usize) -> Result<(), Problem> {
        let Account { left, refusal } = &*self.budget.0;
        let take = |left: usize| left.checked_sub(bytes);
        left.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take)
            .map_err(|_| refusal.clone())?;
        let steps = self.bytes / TRIAL_STEP_BYTES;
        self.bytes += bytes;
        if self.bytes / TRIAL_STEP_BYTES > steps {
            try_allocating(bytes + 2 * TRIAL_STEP_BYTES)?;
        }
        Ok(())
    }

    /// Asks the system for all of it, where a library is about to allocate it at once.
    #[cfg(feature = "workbooks")]
    pub fn try_whole(&self) -> Result<(), Problem> {
        try_allocating(self.bytes)
    }

    /// Makes it at least `bytes`.
    #[cfg(feature = "parquet")]
    pub fn grow_to(&mut self, bytes: usize) -> Result<(), Problem> {
        self.grow(bytes.saturating_sub(self.bytes))
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.budget.0.left.fetch_add(self.bytes, Ordering::Relaxed);
    }
}

/// The process may have less room than the budget, and an allocation that fails inside a library aborts it.
fn try_allocating(bytes: usize) -> Result<(), Problem> {
    let mut trial = Vec::<u8>::new();
    let outcome = trial.try_reserve_exact(bytes);
    std::hint::black_box(trial);
    outcome.map_err(|_| Problem::limit("the file needs more memory than there is"))
}
