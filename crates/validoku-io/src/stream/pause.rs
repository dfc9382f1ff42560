//! Telling whether the writer of a pipe has paused.

use std::fs::File;

#[cfg(unix)]
pub fn check(pipe: File) -> impl FnMut() -> bool + Send {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use std::time::{Duration, Instant};

    /// How long a plan waits, in all, for more records than have arrived.
    const PATIENCE: Duration = Duration::from_millis(200);

    let mut patience = PATIENCE;
    move || {
        let start = Instant::now();
        let timeout = Timespec::try_from(patience).unwrap_or_default();
        let ready = poll(&mut [PollFd::new(&pipe, PollFlags::IN)], Some(&timeout));
        patience = patience.saturating_sub(start.elapsed());
        !ready.is_ok_and(|count| count > 0)
    }
}

/// Where a pipe cannot be asked, a plan goes by what one read has given.
#[cfg(not(unix))]
pub fn check(_: File) -> impl FnMut() -> bool + Send {
    || true
}
