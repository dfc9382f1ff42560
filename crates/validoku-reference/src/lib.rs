//! Plain, slow Sudoku code: the oracles of the tests and the baselines of the benchmark.
//!
//! It shares nothing with `validoku`, so the two cannot share a mistake, and it is never shipped.

pub mod canonical;
mod grid;
pub mod group;
pub mod random;
pub mod rating;
pub mod rules;
pub mod score;
pub mod shared;
pub mod solve;
pub mod variant;

pub use fastrand::Rng;
pub use grid::Grid;
