//! The engine for variant rules: backtracking, with propagation over a mask of candidates for each cell.
//!
//! ```text
//! Rules -> constraints -> Model: which cells differ, propagators, derived sums -> Search
//!          (lower/)       (once for each Rules)                                  (once for each question)
//! ```

mod branching;
mod compile;
mod derive;
mod meter;
mod model;
mod narrow;
mod path;
mod peers;
mod propagate;
mod search;
mod single_rule;
mod slots;
#[cfg(test)]
mod tests;

pub(super) use model::Models;
pub(crate) use search::Search;
