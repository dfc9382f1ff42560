//! Rows 1 to 27 of Sudoku Explainer's scale, done the long way: every pattern is tried, and no search is cut short.
//!
//! Cells are numbered in reading order from 0, and digits from 1. A set of digits, or of places in a house, is a mask
//! with the bit of each number set.

mod chains;
mod exclusion;
mod forcing;
mod grave;
mod loops;
mod nodes;
mod patterns;
mod position;
mod singles;

pub use position::Position;

use forcing::Method;

/// A cell and a digit.
pub type Candidate = (usize, usize);

/// One use of a technique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The technique's name.
    pub technique: &'static str,
    /// Its value, in tenths.
    pub value: usize,
    /// The digit that it places.
    pub place: Option<Candidate>,
    /// The candidates that it removes, in reading order.
    pub remove: Vec<Candidate>,
}

impl Step {
    fn placing(technique: &'static str, value: usize, candidate: Candidate) -> Self {
        Self {
            technique,
            value,
            place: Some(candidate),
            remove: Vec::new(),
        }
    }

    /// `None` if there is nothing to remove.
    fn removing(technique: &'static str, value: usize, mut remove: Vec<Candidate>) -> Option<Self> {
        remove.sort_unstable();
        remove.dedup();
        (!remove.is_empty()).then_some(Self {
            technique,
            value,
            place: None,
            remove,
        })
    }
}

/// The first step of the first row of the scale that has one. The position must have exactly one solution.
pub fn next_step(position: &Position) -> Option<Step> {
    let first = |found: Vec<patterns::Pattern>| found.into_iter().next().map(|first| first.step);
    singles::full_house(position)
        .or_else(|| singles::hidden(position))
        .or_else(|| singles::after_locking(position))
        .or_else(|| singles::after_hidden_set(position, 2))
        .or_else(|| singles::naked(position))
        .or_else(|| singles::after_hidden_set(position, 3))
        .or_else(|| first(patterns::locked(position)))
        .or_else(|| first(patterns::naked_sets(position, 2)))
        .or_else(|| first(patterns::fish(position, 2)))
        .or_else(|| first(patterns::hidden_sets(position, 2)))
        .or_else(|| first(patterns::naked_sets(position, 3)))
        .or_else(|| first(patterns::fish(position, 3)))
        .or_else(|| first(patterns::hidden_sets(position, 3)))
        .or_else(|| patterns::wing(position, 2))
        .or_else(|| patterns::wing(position, 3))
        .or_else(|| loops::best(position))
        .or_else(|| first(patterns::naked_sets(position, 4)))
        .or_else(|| first(patterns::fish(position, 4)))
        .or_else(|| first(patterns::hidden_sets(position, 4)))
        .or_else(|| grave::first(position))
        .or_else(|| exclusion::of_pair(position))
        .or_else(|| chains::best(position))
        .or_else(|| exclusion::of_triplet(position))
        .or_else(|| forcing::best(position, Method::Nishio))
        .or_else(|| forcing::best(position, Method::Static))
        .or_else(|| forcing::best(position, Method::Dynamic))
        .or_else(|| forcing::best(position, Method::WithPatterns))
}

/// Takes steps until the position is full or the techniques run out, and lists them.
pub fn steps(position: &mut Position) -> Vec<Step> {
    let mut steps = Vec::new();
    while let Some(step) = next_step(position) {
        position.apply(&step);
        steps.push(step);
    }
    steps
}
