//! Bounds on a search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How long the search on one board may run, for the functions whose names end in `_within`.
///
/// The clock starts anew for each call and each board. It is read between stretches of work, so an easy board may be
/// answered even with no time at all.
///
/// ```
/// use std::time::Duration;
/// use validoku::{Board, Budget, Shape, Verdict};
///
/// let budget = Budget::timeout(Duration::from_secs(1));
/// assert_eq!(Board::empty(Shape::CLASSIC).verdict_within(&budget), Ok(Verdict::Multiple));
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    timeout: Option<Duration>,
    interrupt: Option<Arc<AtomicBool>>,
}

impl Budget {
    /// A search that runs until it has the answer.
    pub const fn unlimited() -> Self {
        Self {
            timeout: None,
            interrupt: None,
        }
    }

    /// A search that gives up after `timeout`.
    pub const fn timeout(timeout: Duration) -> Self {
        Self {
            timeout: Some(timeout),
            interrupt: None,
        }
    }

    /// Also gives up once another thread sets `flag`.
    #[must_use]
    pub fn with_interrupt(self, flag: Arc<AtomicBool>) -> Self {
        Self {
            interrupt: Some(flag),
            ..self
        }
    }

    /// Starts the clock.
    pub(crate) fn start(&self) -> Deadline {
        let end = self
            .timeout
            .and_then(|timeout| Instant::now().checked_add(timeout));
        Deadline {
            end,
            interrupt: self.interrupt.clone(),
        }
    }
}

/// The search reached its [`Budget`], so the answer is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the search ran out of time")]
#[non_exhaustive]
pub struct OutOfBudget;

/// A budget whose clock is running.
#[derive(Clone, Debug)]
pub(crate) struct Deadline {
    end: Option<Instant>,
    interrupt: Option<Arc<AtomicBool>>,
}

impl Deadline {
    pub(crate) fn check(&self) -> Result<(), OutOfBudget> {
        let interrupted = self
            .interrupt
            .as_ref()
            .is_some_and(|flag| flag.load(Ordering::Relaxed));
        if interrupted || self.end.is_some_and(|end| Instant::now() >= end) {
            Err(OutOfBudget)
        } else {
            Ok(())
        }
    }
}

/// Runs a search with no bound.
pub(crate) fn unbounded<T>(search: impl FnOnce(&Budget) -> Result<T, OutOfBudget>) -> T {
    search(&Budget::unlimited()).expect("an unlimited budget never runs out")
}
