//! JSON: one value a line, or values of any length. What does not parse is an error with its place.

mod document;
mod extent;
pub mod lines;
mod sketch;
pub mod strict;

pub use document::Document;
