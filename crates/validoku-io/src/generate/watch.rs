//! The clock of the timeout, which every new board sets back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{io, thread};

/// Sets a flag once the clock has run for the whole timeout. Its thread ends when it is dropped.
pub struct Watch(Sender<Duration>, Duration);

impl Watch {
    pub fn start(timeout: Duration, flag: Arc<AtomicBool>) -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut wait = timeout;
            loop {
                match receiver.recv_timeout(wait) {
                    Ok(next) => wait = next,
                    Err(RecvTimeoutError::Timeout) => break flag.store(true, Ordering::Relaxed),
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
        })?;
        Ok(Self(sender, timeout))
    }

    /// Stops the clock for `deliver`, since a slow reader is no fault of the search, and then starts it anew.
    pub fn restart_after<T>(&self, deliver: impl FnOnce() -> T) -> T {
        // A send fails only if the time has run out already.
        let _ = self.0.send(Duration::MAX);
        let delivered = deliver();
        let _ = self.0.send(self.1);
        delivered
    }
}
