//! The `validoku` command, as a function that the binary and the Python package both call. Internal: it may change in
//! any release.

mod answer_writer;
mod cli;
mod commands;
mod console;
mod flags;
mod games;
mod givens;
mod interrupt;
mod messages;
mod output_buffer;
mod picture_file;
mod plans;
mod progress;
mod rule_flags;
mod selection;
mod session;
mod stdout;
mod table;

#[cfg(unix)]
pub use stdout::plug_closed_descriptors;

use std::ffi::OsString;

/// Runs the command on the process's standard streams and gives its exit status. `args` starts with the program's name.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    #[cfg(unix)]
    plug_closed_descriptors();
    let status = cli::parse(args).and_then(cli::Command::run);
    status.unwrap_or_else(|error| cli::report(&error)) as u8
}
