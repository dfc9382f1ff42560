//! The threads, and the loop that each runs.

use super::Lap;
use super::queue::{Queue, lock};
use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};
use validoku::Budget;

/// Each thread has a stack and an engine of its own, so their number bounds the memory too.
const MAX_THREADS: usize = 128;
/// Spare jobs let a thread carry on while an older batch is still being worked on.
const JOBS_PER_THREAD: usize = 4;
/// For the batches in flight, and as much again for their output.
const BYTES_IN_FLIGHT: usize = 10 << 20;
const MAX_BYTES_PER_JOB: usize = 512 << 10;
const WORTH_A_THREAD: Duration = Duration::from_millis(1);

/// The run was ended early, by its receiver or by an interrupt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the run was stopped")]
pub struct Stopped;

/// Where batches come from.
pub trait BatchProducer: Send {
    /// What one thread works on at a time.
    type Batch: Default + Send;

    /// Refills `batch`, or gives `false` from the end on. `lap` tells how the work on its old content went.
    fn refill(&mut self, batch: &mut Self::Batch, lap: Option<Lap>) -> bool;

    /// Whether no batch can take long, so that threads may wait to be started until they are seen to be needed.
    fn is_quick(&self) -> bool {
        false
    }
}

/// Waits for the batch's turn and delivers the output so far, for work whose output outgrows its share of memory.
pub type Flush<'a, O> = &'a mut dyn FnMut(&mut O) -> Result<(), Stopped>;

/// How many threads may work, for how long on one board, and what stops them.
#[derive(Clone, Debug)]
pub struct Workers {
    threads: usize,
    budget: Budget,
    stop: Arc<AtomicBool>,
}

impl Workers {
    /// Up to `threads` threads, the caller's among them. The default is one for each core.
    pub fn new(threads: Option<NonZeroUsize>, timeout: Duration) -> Self {
        let wanted = threads.or_else(|| thread::available_parallelism().ok());
        let wanted = wanted.map_or(1, NonZeroUsize::get);
        let threads = wanted.min(MAX_THREADS).min(threads_that_fit());
        Self {
            threads,
            budget: Budget::timeout(timeout).with_threads(threads),
            stop: Arc::default(),
        }
    }

    /// Stops the run, searches included, once another thread sets `flag`. A run that stops itself sets it too.
    #[must_use]
    pub fn with_interrupt(self, flag: Arc<AtomicBool>) -> Self {
        Self { stop: flag, ..self }
    }

    /// The bound on each search, which also ends it when the run stops.
    pub fn budget(&self) -> Budget {
        self.budget.clone().with_interrupt(self.stop.clone())
    }

    /// The flag that is set when the run stops.
    pub(super) fn stop_flag(&self) -> Arc<AtomicBool> {
        self.stop.clone()
    }

    /// The most threads that will work.
    pub(super) fn threads(&self) -> usize {
        self.threads
    }

    /// The memory that one batch may fill, and its output too.
    pub fn bytes_per_job(&self) -> usize {
        (BYTES_IN_FLIGHT / self.jobs()).min(MAX_BYTES_PER_JOB)
    }

    fn jobs(&self) -> usize {
        self.threads * JOBS_PER_THREAD
    }

    /// Has `work` turn each batch into output on any thread, and `deliver` take the outputs in order.
    ///
    /// Outputs are reused, so one of the two must clear them.
    pub fn run<S: BatchProducer, O: Default + Send>(
        &self,
        producer: &mut S,
        work: impl Fn(&S::Batch, &mut O, Flush<O>) -> Result<(), Stopped> + Sync,
        deliver: impl FnMut(&S::Batch, &mut O) -> Result<(), Stopped> + Send,
    ) -> Result<(), Stopped> {
        let run = Run {
            quick: producer.is_quick(),
            producer: Mutex::new((producer, 0)),
            queue: Queue::new(self.jobs(), &self.stop),
            work,
            deliver: Mutex::new(deliver),
        };
        thread::scope(|scope| run.serve(scope, self.threads - 1));
        run.queue.check()
    }
}

/// The C library reserves 64 MiB of addresses for each thread that allocates. Under `ulimit -v`, too many threads
/// would leave none for the work, and a failed allocation aborts.
fn threads_that_fit() -> usize {
    #[cfg(any(target_os = "linux", target_os = "android"))]
    if let Some(limit) = rustix::process::getrlimit(rustix::process::Resource::As).current {
        return usize::try_from(limit / (128 << 20)).map_or(usize::MAX, |fit| fit.max(1));
    }
    usize::MAX
}

#[derive(Default)]
struct Job<B, O> {
    batch: B,
    output: O,
    lap: Option<Lap>,
}

struct Run<'a, S: BatchProducer, O, W, D> {
    /// With the number of its next batch.
    producer: Mutex<(&'a mut S, u64)>,
    quick: bool,
    queue: Queue<'a, Box<Job<S::Batch, O>>>,
    work: W,
    deliver: Mutex<D>,
}

impl<S, O, W, D> Run<'_, S, O, W, D>
where
    S: BatchProducer,
    O: Default + Send,
    W: Fn(&S::Batch, &mut O, Flush<O>) -> Result<(), Stopped> + Sync,
    D: FnMut(&S::Batch, &mut O) -> Result<(), Stopped> + Send,
{
    /// The life of one thread. However it fails, the others are not left waiting for its batch.
    fn serve<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>, more_threads: usize) {
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| self.drain(scope, more_threads)));
        if !matches!(outcome, Ok(Ok(()))) {
            self.queue.stop();
        }
        if let Err(panic) = outcome {
            panic::resume_unwind(panic);
        }
    }

    fn drain<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        more_threads: usize,
    ) -> Result<(), Stopped> {
        let (mut more_threads, start) = (more_threads.checked_sub(1), Instant::now());
        let mut working = Duration::ZERO;
        loop {
            let mut job = self.queue.take()?;
            let Some(number) = self.read(&mut job)? else {
                return Ok(());
            };
            // Each thread that finds work starts the next. If the system has none to give, fewer do the job.
            if let Some(rest) = more_threads.take_if(|_| self.wants_help(working, start)) {
                let _ = thread::Builder::new().spawn_scoped(scope, move || self.serve(scope, rest));
            }
            working += self.work_on(number, &mut job)?;
            let deliver = |job: &mut Box<Job<_, _>>| self.deliver(&job.batch, &mut job.output);
            self.queue.finish(number, job, deliver)?;
        }
    }

    /// Only one thread reads at a time. Where reading takes most of a thread's life, another would only queue for it.
    fn wants_help(&self, working: Duration, start: Instant) -> bool {
        !self.quick || (working > WORTH_A_THREAD && 3 * working > start.elapsed())
    }

    fn read(&self, job: &mut Job<S::Batch, O>) -> Result<Option<u64>, Stopped> {
        let (producer, next) = &mut *lock(&self.producer);
        self.queue.check()?;
        let number = *next;
        *next += 1;
        Ok((producer.refill(&mut job.batch, job.lap.take())).then_some(number))
    }

    fn work_on(&self, number: u64, job: &mut Job<S::Batch, O>) -> Result<Duration, Stopped> {
        let (start, mut overflowed) = (Instant::now(), false);
        (self.work)(&job.batch, &mut job.output, &mut |output| {
            overflowed = true;
            self.queue.await_turn(number)?;
            self.deliver(&job.batch, output)
        })?;
        let time = start.elapsed();
        job.lap = Some(Lap { time, overflowed });
        Ok(time)
    }

    fn deliver(&self, batch: &S::Batch, output: &mut O) -> Result<(), Stopped> {
        // Searches that the stop cut short look as if they had run out of time, and must not be reported.
        self.queue.check()?;
        lock(&self.deliver)(batch, output)
    }
}
