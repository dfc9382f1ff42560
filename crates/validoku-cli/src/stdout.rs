//! Standard output as a stream that changes no byte, hides no failure and is none of the inputs.

use crate::cli::usage_error;
use anstream::AutoStream;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use validoku_io::destination::Destination;
use validoku_io::stream::Input;

/// Opens it as a plain file. Whole batches need no buffer, and the standard handle would take a descriptor that cannot
/// be written for a sink.
pub fn open() -> Box<dyn Write + Send> {
    let stdout = io::stdout();
    // A Windows console needs the standard handle, which turns UTF-8 into its characters.
    let is_console = cfg!(windows) && stdout.is_terminal();
    match duplicate(&stdout) {
        Ok(file) if !is_console => Box::new(file),
        // This has the console act on colour codes, and passes every byte through.
        _ => Box::new(AutoStream::always_ansi(stdout)),
    }
}

#[cfg(not(windows))]
fn duplicate(stdout: &impl std::os::fd::AsFd) -> io::Result<File> {
    stdout.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn duplicate(stdout: &impl std::os::windows::io::AsHandle) -> io::Result<File> {
    stdout.as_handle().try_clone_to_owned().map(File::from)
}

/// Fills each closed standard descriptor with a read-only `/dev/null`, so that a write to it fails and no file opened
/// later takes its number.
#[cfg(unix)]
pub fn plug_closed_descriptors() {
    use std::os::fd::AsRawFd;
    // A new descriptor gets the lowest free number.
    while let Ok(null) = File::open("/dev/null")
        && null.as_raw_fd() <= 2
    {
        std::mem::forget(null);
    }
}

/// Refuses a run that would write onto one of its inputs, and perhaps read that back without end.
pub fn refuse_if_among<'a>(inputs: impl IntoIterator<Item = &'a Input>) -> Result<(), clap::Error> {
    match Destination::Stdout.find_among(inputs) {
        Some(input) => Err(usage_error(format_args!(
            "standard output is the same file as the input {input}; send it to another file"
        ))),
        None => Ok(()),
    }
}
