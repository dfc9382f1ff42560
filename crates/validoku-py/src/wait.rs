//! Long work, without the interpreter lock and within reach of Ctrl-C.

use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};
use validoku::{Budget, OutOfBudget, Puzzle, Shape};

const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// How long a search may hold the interpreter lock before it starts again on a thread.
const BRIEF: Duration = Duration::from_millis(1);

/// Set when the caller no longer wants the answer.
pub(crate) type Stop = Arc<AtomicBool>;

pub(crate) fn budget(timeout: Duration, stop: &Stop) -> Budget {
    Budget::timeout(timeout).with_interrupt(stop.clone())
}

pub(crate) fn timeout_error(error: OutOfBudget) -> PyErr {
    PyTimeoutError::new_err(error.to_string())
}

/// Whether one solution of such a board is always found too soon for anyone to interrupt.
pub(crate) fn is_small(shape: Shape) -> bool {
    shape.size() <= 9
}

/// Runs `work` on another thread, while this one runs Python's signal handlers. If one raises, `work` is stopped.
pub(crate) fn interruptible<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Stop) -> T + Send,
) -> PyResult<T> {
    let stop = &Stop::default();
    py.detach(|| {
        thread::scope(|scope| {
            let (running, finished) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _running = running;
                work(stop)
            })?;
            while finished.recv_timeout(SIGNAL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                    stop.store(true, Ordering::Relaxed);
                    return Err(error);
                }
            }
            Ok(worker
                .join()
                .unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    })
}

/// Runs a search on one board. Most take far less time than starting a thread, so a small board is first tried in place.
pub(crate) fn search<T: Send>(
    py: Python<'_>,
    puzzle: &Puzzle,
    timeout: Duration,
    search: impl Fn(&Puzzle, &Budget) -> Result<T, OutOfBudget> + Sync,
) -> PyResult<Result<T, OutOfBudget>> {
    if is_small(puzzle.shape())
        && let Ok(answer) = search(puzzle, &Budget::timeout(timeout.min(BRIEF)))
    {
        return Ok(Ok(answer));
    }
    interruptible(py, |stop| search(puzzle, &budget(timeout, stop)))
}
