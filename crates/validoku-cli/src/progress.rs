//! The progress bar of a long run.

use crate::interrupt;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use validoku_io::stream::Input;
use validoku_report::wording;

/// How long the terminal stays silent before the bar appears.
const DELAY: Duration = Duration::from_millis(600);
const TICK: Duration = Duration::from_millis(100);
const BAR: &str = "{spinner} [{wide_bar}] {percent:>3}%  {msg}";
/// For an input of unknown length.
const SPINNER: &str = "{spinner} {msg}";

/// A step through the input. Where boards are made and not read, each counts as one byte.
#[derive(Clone, Copy, Default)]
pub struct Stride {
    pub records: u64,
    pub bytes: u64,
}

/// A bar on standard error. A thread of its own draws it, so that it also moves during one long search.
pub struct Progress {
    state: Arc<Mutex<State>>,
    /// Dropping the sender ends the thread.
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

struct State {
    start: Instant,
    done: Stride,
    total_bytes: Option<u64>,
    /// When the terminal was last written to, or None while its last line is unfinished.
    silent_since: Option<Instant>,
    /// Dropping it clears its line, and only then lets Ctrl-C act.
    bar: Option<(ProgressBar, interrupt::Delay)>,
}

impl Progress {
    /// Starts the clock, unless standard error is no terminal or someone is typing boards into it.
    pub fn start(inputs: &[Input]) -> Option<Self> {
        let typed = inputs.contains(&Input::Stdin) && io::stdin().is_terminal();
        if typed {
            return None;
        }
        Self::toward(inputs.iter().map(Input::size).sum())
    }

    /// Starts the clock of a run of this length, unless standard error is no terminal.
    pub fn toward(total_bytes: Option<u64>) -> Option<Self> {
        if !io::stderr().is_terminal() {
            return None;
        }
        let state = Arc::new(Mutex::new(State {
            start: Instant::now(),
            done: Stride::default(),
            total_bytes,
            silent_since: Some(Instant::now()),
            bar: None,
        }));
        let (sender, receiver) = mpsc::channel();
        let shared = state.clone();
        let thread = thread::Builder::new().spawn(move || {
            while receiver.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                lock(&shared).draw();
            }
        });
        Some(Self {
            state,
            ticker: Some((sender, thread.ok()?)),
        })
    }

    pub fn advance(&self, stride: Stride) {
        let done = &mut lock(&self.state).done;
        done.records += stride.records;
        done.bytes += stride.bytes;
    }

    /// Takes the bar off the screen for `write` to put `text` there.
    pub fn make_way<T>(&self, text: &[u8], write: impl FnOnce() -> T) -> T {
        let mut state = lock(&self.state);
        state.bar = None;
        let written = write();
        state.silent_since = text.ends_with(b"\n").then(Instant::now);
        written
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.ticker.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

impl State {
    fn draw(&mut self) {
        self.bar.take_if(|(_, delay)| delay.is_pressed());
        if self
            .silent_since
            .is_none_or(|since| since.elapsed() < DELAY)
        {
            return;
        }
        let shown = || (new_bar(self.total_bytes), interrupt::Delay::start());
        let (bar, _) = self.bar.get_or_insert_with(shown);
        let (boards, seconds) = (self.done.records, self.start.elapsed().as_secs());
        bar.set_position(self.done.bytes);
        bar.set_message(format!(
            "{} in {seconds} s",
            wording::counted(boards, "board")
        ));
        bar.tick();
        // At the end of the line, the terminal's echo of Ctrl-C would wrap and leave the bar behind.
        let _ = io::stderr().write_all(b"\r");
    }
}

fn new_bar(total_bytes: Option<u64>) -> ProgressBar {
    let template = if total_bytes.is_some() { BAR } else { SPINNER };
    let style = ProgressStyle::with_template(template).expect("the templates are well formed");
    ProgressBar::with_draw_target(total_bytes, ProgressDrawTarget::stderr())
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear)
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}
