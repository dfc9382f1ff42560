//! Constraints that follow from the rules, and that propagation would not find by itself.
//!
//! They change no solution, only how soon a wrong guess shows. All come from *houses*: groups with a cell for each
//! digit, whose digits and sum are therefore known.

mod leftovers;
mod sums;

use super::compile::Compiler;
use super::model::Effort;
use crate::OutOfBudget;
use crate::budget::Deadline;
use crate::variant::lower::Lowered;

pub(super) fn add_to(
    compiler: &mut Compiler,
    lowered: &Lowered,
    effort: Effort,
    deadline: &Deadline,
) -> Result<(), OutOfBudget> {
    leftovers::add_to(compiler, lowered);
    sums::add_to(compiler, lowered, effort, deadline)
}
