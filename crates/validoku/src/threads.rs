//! The threads that the searches under one [`Budget`](crate::Budget) share.

use crate::OutOfBudget;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{panic, thread};

/// Work that takes its pieces from a common list, so that any number of threads can run it.
pub(crate) type SharedWork<'a> = &'a (dyn Fn() -> Result<(), OutOfBudget> + Sync);

#[derive(Debug)]
pub(crate) struct Threads {
    most: usize,
    busy: AtomicUsize,
}

impl Threads {
    pub(crate) fn new(most: usize) -> Self {
        let busy = AtomicUsize::new(0);
        Self { most, busy }
    }

    /// Runs `work` on this thread, and on as many of `helpers` more as are free.
    pub(crate) fn share_out(&self, helpers: usize, work: SharedWork) -> Result<(), OutOfBudget> {
        let granted = |busy: usize| helpers.min(self.most.saturating_sub(busy + 1));
        let claim = |busy| Some(busy + 1 + granted(busy));
        let (Ok(busy) | Err(busy)) = self.busy.fetch_update(Relaxed, Relaxed, claim);
        let outcome = thread::scope(|scope| {
            // If the system has no thread to give, fewer do the work.
            let start = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let started = Vec::from_iter((0..granted(busy)).map_while(start));
            started.into_iter().fold(work(), |outcome, helper| {
                outcome.and(
                    helper
                        .join()
                        .unwrap_or_else(|cause| panic::resume_unwind(cause)),
                )
            })
        });
        self.busy.fetch_sub(1 + granted(busy), Relaxed);
        outcome
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_free_threads_help() {
        let (threads, runs) = (Threads::new(3), AtomicUsize::new(0));
        let tally = || {
            runs.fetch_add(1, Relaxed);
            Ok(())
        };
        let runs_of = |helpers, work: SharedWork| {
            threads.share_out(helpers, work).unwrap();
            runs.swap(0, Relaxed)
        };
        assert_eq!([0, 1, 9].map(|helpers| runs_of(helpers, &tally)), [1, 2, 3]);
        assert_eq!(runs_of(0, &|| threads.share_out(9, &tally)), 2);
    }
}
