//! Spreading a generator's attempts over the threads, and handing over its boards in order.

mod watch;

use crate::stream::{BatchProducer, Flush, Lap, Stopped, Workers};
use std::io;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};
use validoku::generate::{Generated, Generator};
use validoku::{Budget, OutOfBudget};
use watch::Watch;

/// How long a range of attempts should take: long enough to fill the lanes, and short enough to stream.
const LAP: Duration = Duration::from_millis(40);

/// The first boards of a generator. They are the same on any number of threads.
pub struct Run<'a> {
    /// What makes them.
    pub generator: &'a Generator,
    /// How many.
    pub wanted: u64,
    /// `None` is every core.
    pub threads: Option<NonZeroUsize>,
    /// The longest wait for the next board.
    pub timeout: Duration,
    /// Ends the run once it is set, as it is when the timeout passes.
    pub stop: Arc<AtomicBool>,
}

/// How far a run came.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reached {
    /// The number of boards handed over.
    pub made: u64,
    /// Whether only repeats were coming at its end.
    pub is_exhausted: bool,
}

impl Run<'_> {
    /// Has the threads `prepare` each board, and hands those of the run to `deliver`, some at a time.
    ///
    /// It fails only if the clock's thread cannot start.
    pub fn make<T: Send>(
        self,
        prepare: impl Fn(&Generated, &Budget) -> Result<T, OutOfBudget> + Sync,
        mut deliver: impl FnMut(Vec<T>) -> Result<(), Stopped> + Send,
    ) -> io::Result<Reached> {
        let (generator, wanted) = (self.generator, self.wanted);
        if wanted == 0 {
            return Ok(Reached::default());
        }
        let watch = Watch::start(self.timeout, self.stop.clone())?;
        let workers = Workers::new(self.threads, Duration::MAX).with_interrupt(self.stop);
        let (budget, length) = (workers.budget(), &AtomicU64::new(1));

        let work = |numbers: &Range<u64>, ready: &mut Vec<(Generated, T)>, _: Flush<_>| {
            let start = Instant::now();
            let boards = generator.attempt(numbers.clone(), &budget);
            for board in boards.or(Err(Stopped))? {
                let prepared = prepare(&board, &budget).or(Err(Stopped))?;
                ready.push((board, prepared));
            }
            let growth = LAP.div_duration_f64(start.elapsed()).min(4.0);
            let next = ((numbers.end - numbers.start) as f64 * growth) as u64;
            let longest = 2 * generator.attempts_at_once();
            length.store(next.clamp(1, longest), Ordering::Relaxed);
            Ok(())
        };
        let (mut sieve, mut made) = (generator.sieve(), 0);
        let sift = |_: &Range<u64>, ready: &mut Vec<(Generated, T)>| {
            let missing = usize::try_from(wanted - made).unwrap_or(usize::MAX);
            let admitted = ready.drain(..).filter(|(board, _)| sieve.admit(board));
            let new = Vec::from_iter(admitted.take(missing).map(|(_, prepared)| prepared));
            if !new.is_empty() {
                made += new.len() as u64;
                watch.restart_after(|| deliver(new))?;
            }
            if made == wanted || sieve.is_exhausted() {
                return Err(Stopped);
            }
            Ok(())
        };
        // The attempts have no end, so every run is stopped. What it reached tells why.
        let _ = workers.run(&mut Attempts { next: 0, length }, work, sift);
        let is_exhausted = sieve.is_exhausted();
        Ok(Reached { made, is_exhausted })
    }
}

/// Hands out the numbers of the attempts. How they are cut into ranges changes no output.
struct Attempts<'a> {
    next: u64,
    length: &'a AtomicU64,
}

impl BatchProducer for Attempts<'_> {
    type Batch = Range<u64>;

    fn refill(&mut self, numbers: &mut Range<u64>, _: Option<Lap>) -> bool {
        *numbers = self.next..self.next + self.length.load(Ordering::Relaxed);
        self.next = numbers.end;
        true
    }
}
