//! What earlier releases promised: their Rust programs, and the command's recorded answers. See promises/README.md.

#[path = "../../../../../promises/3969f18/program.rs"]
// A release's program is never edited, so a later lint must not fail it.
#[allow(unused, deprecated, clippy::all)]
mod release_3969f18;

#[cfg(unix)]
mod transcripts;
