//! Bounds on a search.

use crate::threads::{SharedWork, Threads};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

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
    clock: fn() -> Duration,
    interrupt: Option<Arc<AtomicBool>>,
    threads: Option<Arc<Threads>>,
}

impl Budget {
    /// A search that runs until it has the answer.
    pub const fn unlimited() -> Self {
        Self {
            timeout: None,
            clock: system_clock,
            interrupt: None,
            threads: None,
        }
    }

    /// A search that gives up after `timeout`.
    pub const fn timeout(timeout: Duration) -> Self {
        Self {
            timeout: Some(timeout),
            clock: system_clock,
            interrupt: None,
            threads: None,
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

    /// Lets a long count of a 9x9 board start more threads, until `threads` are counting under this budget and its clones.
    ///
    /// ```
    /// use validoku::{Board, Budget, Shape};
    ///
    /// let budget = Budget::unlimited().with_threads(4);
    /// assert_eq!(Board::empty(Shape::CLASSIC).count_solutions_within(10_000_000, &budget), Ok(10_000_000));
    /// ```
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self {
            threads: Some(Arc::new(Threads::new(threads))),
            ..self
        }
    }

    /// Reads the time from `clock`, which tells how long it has been since any fixed moment.
    ///
    /// This is for `wasm32-unknown-unknown`, which has no clock. Without one, a timeout there is only a rough bound on
    /// the work.
    ///
    /// ```
    /// use std::sync::atomic::{AtomicU64, Ordering};
    /// use std::time::Duration;
    /// use validoku::{Board, Budget, Shape};
    ///
    /// static HOURS: AtomicU64 = AtomicU64::new(0);
    /// let racing = || Duration::from_secs(3600 * HOURS.fetch_add(1, Ordering::Relaxed));
    /// let budget = Budget::timeout(Duration::from_secs(24 * 3600)).with_clock(racing);
    /// assert!(Board::empty(Shape::CLASSIC).count_solutions_within(u64::MAX, &budget).is_err());
    /// ```
    #[must_use]
    pub fn with_clock(self, clock: fn() -> Duration) -> Self {
        Self { clock, ..self }
    }

    /// Starts the clock.
    pub(crate) fn start(&self) -> Deadline {
        let end = self
            .timeout
            .and_then(|timeout| (self.clock)().checked_add(timeout));
        Deadline {
            end,
            clock: self.clock,
            interrupt: self.interrupt.clone(),
            threads: self.threads.clone(),
        }
    }
}

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
fn system_clock() -> Duration {
    use std::{sync::LazyLock, time::Instant};
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// `Instant` panics here, so each reading counts for the stretch of work that came before it.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
fn system_clock() -> Duration {
    const STRETCH_MICROS: u64 = 100;
    static MICROS: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(0);
    Duration::from_micros(MICROS.fetch_add(STRETCH_MICROS, Ordering::Relaxed))
}

/// The search reached its [`Budget`], so the answer is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the search ran out of time")]
#[non_exhaustive]
pub struct OutOfBudget;

/// A budget whose clock is running.
#[derive(Clone, Debug)]
pub(crate) struct Deadline {
    end: Option<Duration>,
    clock: fn() -> Duration,
    interrupt: Option<Arc<AtomicBool>>,
    threads: Option<Arc<Threads>>,
}

impl Deadline {
    /// Runs `work` on this thread, and on as many of `helpers` more as the budget can spare.
    pub(crate) fn share_out(&self, helpers: usize, work: SharedWork) -> Result<(), OutOfBudget> {
        match &self.threads {
            Some(threads) if !cfg!(target_family = "wasm") => threads.share_out(helpers, work),
            _ => work(),
        }
    }

    pub(crate) fn check(&self) -> Result<(), OutOfBudget> {
        let interrupted = self
            .interrupt
            .as_ref()
            .is_some_and(|flag| flag.load(Ordering::Relaxed));
        if interrupted || self.end.is_some_and(|end| (self.clock)() >= end) {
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
