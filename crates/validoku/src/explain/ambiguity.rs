//! Boards with several solutions: where two of them part, and what would settle it.

use super::oracle::Oracle;
use super::{differences, with};
use crate::{Board, Cell};

/// The solutions looked at to make each choice.
const SAMPLE: usize = 32;

/// Two solutions that differ in few cells, given any two.
pub(super) fn close_pair(board: &Board, known: [&Board; 2], oracle: &mut Oracle) -> [Board; 2] {
    let sample = oracle.solutions(board, SAMPLE).unwrap_or_default();
    let pairs = (sample.iter().enumerate())
        .flat_map(|(index, a)| sample[index + 1..].iter().map(move |b| [a, b]));
    let closest = pairs.min_by_key(|[a, b]| differences(a, b).count());
    let mut pair = closest.unwrap_or(known).map(Board::clone);

    // If one of the cells that differ can stay as it is, a smaller difference lies among the others.
    for cell in differences(&pair[0], &pair[1]).collect::<Vec<_>>() {
        let mut open: Vec<usize> = differences(&pair[0], &pair[1]).collect();
        open.retain(|&other| other != cell);
        let found = oracle.solutions(&with(&pair[0], &open, 0), 2);
        if let Some(other) = found.into_iter().flatten().find(|other| *other != pair[0]) {
            pair[1] = other;
        }
    }
    pair
}

/// Clues from `target` that make it the only solution, none of them spare.
pub(super) fn clues_to_add(board: &Board, target: &Board, oracle: &mut Oracle) -> Vec<(Cell, u8)> {
    let mut puzzle = board.clone();
    let mut added = Vec::new();
    loop {
        let Some(sample) = oracle.solutions(&puzzle, SAMPLE) else {
            // Too hard from this side. A full grid is unique, and is easy to thin out at first.
            added = differences(board, target).collect();
            added.sort_by_key(|&cell| cell * 97 % target.digits().len());
            puzzle = target.clone();
            oracle.gave_up = false;
            break;
        };
        let Some(cell) = most_telling(&puzzle, target, &sample, oracle) else {
            break;
        };
        puzzle.digits_mut()[cell] = target.digits()[cell];
        added.push(cell);
    }
    for cell in added {
        let without = with(&puzzle, &[cell], 0);
        if oracle.count(&without, 2) == Some(1) {
            puzzle = without;
        }
    }
    let new = puzzle
        .clues()
        .filter(|&(cell, _)| board.get(cell).is_none());
    new.collect()
}

/// The cell whose digit in `target` rules out most of the sample, and of those the one with the most candidates.
fn most_telling(
    puzzle: &Board,
    target: &Board,
    sample: &[Board],
    oracle: &Oracle,
) -> Option<usize> {
    let candidates = |cell| (oracle.restrictions).candidates(puzzle, puzzle.shape().cell_at(cell));
    let mut ruled_out = vec![0; target.digits().len()];
    for cell in sample.iter().flat_map(|other| differences(other, target)) {
        ruled_out[cell] += 1;
    }
    let most = ruled_out.iter().copied().max().filter(|&most| most > 0)?;
    (0..ruled_out.len())
        .filter(|&cell| ruled_out[cell] == most)
        .max_by_key(|&cell| candidates(cell).len())
}
