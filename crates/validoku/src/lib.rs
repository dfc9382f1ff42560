//! Validoku answers three questions about a Sudoku board, in any size from 4x4 to 25x25.
//!
//! | question | one board | many boards |
//! | --- | --- | --- |
//! | Does it keep the rules? | [`Board::is_valid`] | [`batch::is_valid`] |
//! | Can it be completed? | [`Board::is_solvable`] | [`batch::is_solvable`] |
//! | In exactly one way? | [`Board::verdict`] | [`batch::verdict`] |
//!
//! [`Board::explain`] says why the answer is no, and how to mend the board. For data sets, [`Board::score_in_detail`]
//! marks an answer, [`Board::disguise`] varies a board, and [`Board::group`] says which boards belong together.
//!
//! ```
//! use validoku::{Board, Verdict};
//!
//! let board: Board = "53..7.... 6..195... .98....6.
//!                     8...6...3 4..8.3..1 7...2...6
//!                     .6....28. ...419..5 ....8..79".parse()?;
//! assert!(board.is_valid());
//! assert_eq!(board.verdict(), Verdict::Unique);
//! assert!(board.solve().unwrap().to_string().starts_with("534678912"));
//! # Ok::<(), validoku::BoardError>(())
//! ```
//!
//! Rows, columns and boxes count from 0 in code, and from 1 when printed. Digits count from 1. No input makes a
//! function panic.

// Lets a test inside the crate share a file with those outside.
#[cfg(test)]
extern crate self as validoku;

pub mod batch;
mod board;
mod budget;
mod canonical;
mod classic;
mod convert;
mod digits;
mod disguise;
mod error;
pub mod explain;
mod general;
pub mod generate;
mod group;
pub mod logic;
mod phrases;
mod pigeonhole;
mod puzzle;
mod rules;
mod score;
mod search;
mod shape;
mod solve;
mod split;
mod splitmix;
mod threads;
pub mod variant;
mod vector;

pub use board::Board;
pub use budget::{Budget, OutOfBudget};
pub use digits::Digits;
pub use error::BoardError;
pub use explain::Explanation;
pub use group::Group;
pub use puzzle::Puzzle;
pub use rules::Conflict;
pub use score::{Outcome, Score};
pub use shape::{Cell, Shape, Unit};
pub use solve::{Solutions, Verdict};
pub use split::Split;
pub use vector::{SimdLevel, SimdLevelError};
