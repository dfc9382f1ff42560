//! What every kind of table shares: one choice of columns, made from the first records and kept for all.

mod answer;
mod choice;
pub mod columns;
pub mod finder;
pub mod nested;
mod numbered;
pub mod objects;
mod ruled;
mod rules;
pub mod sample;
mod shared_rules;

pub use choice::find;

use crate::context::Context;
use crate::problem::Problem;
use columns::Columns;
use sample::Sample;

/// The columns to read.
pub fn choose(sample: &Sample, context: Context<'_>) -> Result<Columns, Problem> {
    let rules = sample.rule_columns(context);
    // A map of regions looks like a solution, and a link in `rules` like a second puzzle.
    let sample = &sample.without_boards_in(&rules);
    if context.wants_answers() {
        return answer::choose(sample, context);
    }
    choice::of_boards(sample, context).map(|columns| Columns { rules, ..columns })
}
