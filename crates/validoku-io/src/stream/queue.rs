//! The jobs in flight, put back in order.

use super::Stopped;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// A fixed number of reusable jobs. They are numbered as they are read, and have their turn in that order.
pub(super) struct Queue<'a, J> {
    state: Mutex<State<J>>,
    changed: Condvar,
    stop: &'a AtomicBool,
}

struct State<J> {
    turn: u64,
    finished: BTreeMap<u64, J>,
    /// Used last in, first out, since the latest is still in the cache.
    idle: Vec<J>,
    /// How many more jobs may be made.
    unmade: usize,
    sleepers: usize,
}

/// A panic on another thread stops the run, which is all that this thread needs to know of it.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a, J: Default> Queue<'a, J> {
    pub(super) fn new(jobs: usize, stop: &'a AtomicBool) -> Self {
        let state = State {
            turn: 0,
            finished: BTreeMap::new(),
            idle: Vec::new(),
            unmade: jobs,
            sleepers: 0,
        };
        Self {
            state: Mutex::new(state),
            changed: Condvar::new(),
            stop,
        }
    }

    /// Waits for a job that is not in use.
    pub(super) fn take(&self) -> Result<J, Stopped> {
        let mut state = self.wait_until(|state| !state.idle.is_empty() || state.unmade > 0)?;
        Ok(state.idle.pop().unwrap_or_else(|| {
            state.unmade -= 1;
            J::default()
        }))
    }

    /// Waits until every job before this one has been delivered.
    pub(super) fn await_turn(&self, number: u64) -> Result<(), Stopped> {
        self.wait_until(|state| state.turn == number).map(drop)
    }

    /// Hands in a job, and delivers all whose turn has come.
    pub(super) fn finish(
        &self,
        number: u64,
        job: J,
        deliver: impl Fn(&mut J) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let mut state = lock(&self.state);
        state.finished.insert(number, job);
        loop {
            let turn = state.turn;
            let Some(mut job) = state.finished.remove(&turn) else {
                return Ok(());
            };
            // The turn moves on only afterwards, so no other thread finds a job to deliver meanwhile.
            drop(state);
            deliver(&mut job)?;
            state = lock(&self.state);
            state.turn += 1;
            state.idle.push(job);
            if state.sleepers > 0 {
                self.changed.notify_all();
            }
        }
    }

    /// Ends the run for every thread.
    pub(super) fn stop(&self) {
        let _state = lock(&self.state);
        self.stop.store(true, Ordering::Relaxed);
        self.changed.notify_all();
    }

    pub(super) fn check(&self) -> Result<(), Stopped> {
        if self.stop.load(Ordering::Relaxed) {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    fn wait_until(
        &self,
        ready: impl Fn(&State<J>) -> bool,
    ) -> Result<MutexGuard<'_, State<J>>, Stopped> {
        let mut state = lock(&self.state);
        loop {
            self.check()?;
            if ready(&state) {
                return Ok(state);
            }
            state.sleepers += 1;
            state = (self.changed.wait(state)).unwrap_or_else(PoisonError::into_inner);
            state.sleepers -= 1;
        }
    }
}
