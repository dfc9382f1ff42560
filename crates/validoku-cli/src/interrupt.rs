//! Putting off Ctrl-C while there is something on the terminal to tidy away.

use signal_hook::consts::SIGINT;
use signal_hook::{flag, low_level};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

/// While this lives, Ctrl-C waits. Dropping it lets the signal end the process. There is one at a time.
pub struct Delay(&'static Flags);

struct Flags {
    pressed: Arc<AtomicBool>,
    acts_at_once: Arc<AtomicBool>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags {
        pressed: Arc::new(false.into()),
        acts_at_once: Arc::new(true.into()),
    };
    // Without the handlers, Ctrl-C works as it did.
    if !is_ignored() {
        let _ = flag::register_conditional_default(SIGINT, flags.acts_at_once.clone())
            .and_then(|_| flag::register(SIGINT, flags.pressed.clone()));
    }
    flags
});

impl Delay {
    pub fn start() -> Self {
        FLAGS.acts_at_once.store(false, Ordering::SeqCst);
        Self(&FLAGS)
    }

    /// Whether Ctrl-C is waiting.
    pub fn is_pressed(&self) -> bool {
        self.0.pressed.load(Ordering::SeqCst)
    }
}

impl Drop for Delay {
    fn drop(&mut self) {
        self.0.acts_at_once.store(true, Ordering::SeqCst);
        if self.is_pressed() {
            let _ = low_level::emulate_default_handler(SIGINT);
        }
    }
}

/// A script's background job ignores the signal, and must go on doing so. Only Linux tells without `unsafe`.
fn is_ignored() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let signals = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let signals = signals.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    signals.is_some_and(|signals| signals >> (SIGINT - 1) & 1 == 1)
}
