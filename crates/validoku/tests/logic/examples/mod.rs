//! A small position for each technique, in which it is the very next step.

mod chains;
mod patterns;
mod singles;
mod uniqueness;

use validoku_reference::rating;

use crate::{plain_step, position_of, puzzles};

/// Checks the first step of the puzzle's hint, and that the reference takes the same.
#[track_caller]
fn begins(puzzle: &str, technique_and_value: &str, cells: &str, conclusion: &str) {
    let puzzle = puzzles::of_text(puzzle);
    let step = &puzzle.hint().steps[0];
    assert_eq!(
        format!("{} {}", step.technique, step.rating),
        technique_and_value
    );
    let mut names = Vec::from_iter(step.cells.iter().map(ToString::to_string));
    names.sort();
    assert_eq!(names.join(" "), cells);
    let placed = step
        .place
        .iter()
        .map(|(cell, digit)| format!("{cell}={digit}"));
    let removed = step
        .remove
        .iter()
        .map(|(cell, digit)| format!("{cell}<>{digit}"));
    assert_eq!(Vec::from_iter(placed.chain(removed)).join(" "), conclusion);
    assert_eq!(
        rating::next_step(&position_of(&puzzle)),
        Some(plain_step(&puzzle, step))
    );
}
