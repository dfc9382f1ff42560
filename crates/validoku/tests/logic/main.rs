//! Ratings and hints, checked with the reference rater.
//!
//! `VALIDOKU_TEST_ROUNDS=50` tries 50 times as many random puzzles.

#[path = "../common/mod.rs"]
mod common;
mod edges;
mod examples;
mod hints;
mod puzzles;
mod ratings;

use validoku::logic::Step;
use validoku::{Cell, Puzzle};
use validoku_reference::rating::{self, Candidate, Position};

/// The reference's view of a puzzle.
fn position_of(puzzle: &Puzzle) -> Position {
    let shape = puzzle.shape();
    let mut position = Position::new(&common::grid_of(puzzle.board()));
    for (index, digit) in position.candidates() {
        let marks = puzzle.marks(Cell::new(index / shape.size(), index % shape.size()));
        if marks.is_some_and(|marks| !marks.contains(digit as u8)) {
            position.erase((index, digit));
        }
    }
    position
}

/// A step in the reference's terms.
fn plain_step(puzzle: &Puzzle, step: &Step) -> rating::Step {
    let size = puzzle.shape().size();
    let candidate =
        |(cell, digit): (Cell, u8)| -> Candidate { (cell.row * size + cell.column, digit.into()) };
    rating::Step {
        technique: step.technique.as_str(),
        value: step.rating.tenths().into(),
        place: step.place.map(candidate),
        remove: step.remove.iter().copied().map(candidate).collect(),
    }
}
