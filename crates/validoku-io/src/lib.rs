//! The readers and writers behind the command and the Python package. Internal: it may change in any release.

pub mod draw;
