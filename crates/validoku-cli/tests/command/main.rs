//! Tests that run the real binary.

mod audit;
mod check;
mod convert;
mod docs;
mod explain;
mod harness;
mod labels;
#[cfg(unix)]
mod redirection;
mod score;
mod solve;
#[cfg(target_os = "linux")]
mod system;
mod usage;
