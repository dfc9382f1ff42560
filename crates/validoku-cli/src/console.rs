//! Standard output and standard error, and the exit status that follows from what became of them.

use crate::output_buffer::OutputBuffer;
use crate::progress::Progress;
use crate::stdout;
use std::io::{self, IsTerminal, Write};
use validoku_io::stream::Stopped;

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Passed = 0,
    FellShort = 1,
    Trouble = 2,
    Unknown = 3,
}

pub struct Console {
    /// None under `--quiet`.
    stdout: Option<Box<dyn Write + Send>>,
    is_terminal: bool,
    progress: Option<Progress>,
    complained: bool,
    write_error: Option<io::Error>,
}

impl Console {
    pub fn new(quiet: bool, progress: Option<Progress>) -> Self {
        Self {
            stdout: (!quiet).then(stdout::open),
            is_terminal: io::stdout().is_terminal(),
            progress,
            complained: false,
            write_error: None,
        }
    }

    /// Prints all that a run has to say.
    pub fn print_all(text: &[u8]) -> Status {
        let mut console = Self::new(false, None);
        console.print(text);
        console.close(Status::Passed)
    }

    /// Whether standard output takes colour, by its kind and by `NO_COLOR` and its like.
    pub fn has_colour() -> bool {
        anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Writes to standard output. A failure is kept for [`close`](Self::close), and nothing is written after it.
    pub fn print(&mut self, text: &[u8]) {
        let Some(stdout) = &mut self.stdout else {
            return;
        };
        if text.is_empty() || self.write_error.is_some() {
            return;
        }
        let mut write = || stdout.write_all(text).and_then(|()| stdout.flush());
        let written = match &self.progress {
            Some(progress) if self.is_terminal => progress.make_way(text, write),
            _ => write(),
        };
        self.write_error = written.err();
    }

    /// Writes whole lines to standard error, and makes the status 2.
    pub fn complain(&mut self, lines: &str) {
        self.complained = true;
        self.tell(lines);
    }

    /// Writes whole lines to standard error.
    pub fn tell(&mut self, lines: &str) {
        if self.stdout.is_none() || self.write_error.is_some() {
            return;
        }
        // The status tells of the trouble even if the message is lost.
        let write = || drop(io::stderr().write_all(lines.as_bytes()));
        match &self.progress {
            Some(progress) => progress.make_way(lines.as_bytes(), write),
            None => write(),
        }
    }

    /// Writes a buffer's output with each message at its place, and empties it.
    pub fn deliver(&mut self, buffer: &mut OutputBuffer) -> Result<(), Stopped> {
        let mut printed = 0;
        for message in buffer.messages.drain(..) {
            self.print(&buffer.out[printed..message.offset]);
            self.complained |= message.is_error;
            self.tell(&message.lines);
            printed = message.offset;
        }
        self.print(&buffer.out[printed..]);
        buffer.out.clear();
        if let Some(progress) = &self.progress {
            progress.advance(std::mem::take(&mut buffer.stride));
        }
        self.write_error.as_ref().map_or(Ok(()), |_| Err(Stopped))
    }

    /// The status of a run whose boards alone would give `found`.
    pub fn close(mut self, found: Status) -> Status {
        match self.write_error.take() {
            Some(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                self.complain(&format!("validoku: cannot write the output: {error}\n"));
            }
            // The reader has left, so there is nothing to say; but unanswered boards have not passed.
            Some(_) if found != Status::FellShort => return Status::Trouble,
            _ => {}
        }
        if self.complained {
            Status::Trouble
        } else {
            found
        }
    }
}
