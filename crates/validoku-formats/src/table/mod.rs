//! What every kind of table shares: one choice of columns, made from the first records and kept for all.

mod answer;
mod choice;
pub mod columns;
pub mod finder;
pub mod nested;
mod numbered;
mod objects;
pub mod sample;

pub use choice::find;

use crate::context::Context;
use crate::problem::Problem;
use columns::Columns;
use sample::Sample;

/// The columns to read.
pub fn choose(sample: &Sample, context: Context<'_>) -> Result<Columns, Problem> {
    if context.wants_answers() {
        answer::choose(sample, context)
    } else {
        choice::of_boards(sample, context)
    }
}
