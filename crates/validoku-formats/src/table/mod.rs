//! What every kind of table shares: one choice of columns, made from the first records and kept for all.

mod choice;
pub mod columns;
pub mod nested;
mod numbered;
mod objects;
pub mod sample;

pub use choice::{choose, find};
