//! Cores: sets of clues that have no solution together.

use super::oracle::{Oracle, is_small};
use super::{Proof, filled, indices, with};
use crate::Board;

/// On a small board, the orders in which clues are dropped. Each is a stride, coprime to any number of clues.
const STRIDES: [usize; 6] = [83, 89, 97, 101, 103, 107];

/// The smallest core that a few tries find on a valid, unsolvable board. None of its clues is spare.
pub(super) fn smallest(board: &Board, proof: Option<&Proof>, oracle: &mut Oracle) -> Vec<usize> {
    let clues = filled(board);
    let start = proof.map_or_else(|| clues.clone(), |proof| indices(board, &proof.clues));
    let empty = Board::empty(board.shape());
    let mut best = shrink(board, &empty, start, oracle);
    if is_small(board.shape()) {
        for stride in STRIDES {
            let order = (0..clues.len()).map(|turn| clues[(turn + 1) * stride % clues.len()]);
            let core = shrink(board, &empty, order.collect(), oracle);
            if core.len() < best.len() {
                best = core;
            }
        }
    }
    best.sort();
    best
}

/// The cells whose pencil marks a core cannot do without.
pub(super) fn marks_needed(board: &Board, core: &[usize], oracle: &mut Oracle) -> Vec<usize> {
    let mut others = filled(board);
    others.retain(|cell| !core.contains(cell));
    let (clues, mut rest) = (with(board, &others, 0), oracle.restrictions.clone());
    let mut marked: Vec<usize> = rest.marked().collect();
    marked.retain(|&cell| {
        let marks = rest.marks(cell);
        rest.set_marks(board.shape(), cell, None);
        let needed = oracle.count_under(&clues, &rest, 1) != Some(0);
        rest.set_marks(board.shape(), cell, marks.filter(|_| needed));
        needed
    });
    marked
}

/// Drops each clue in turn, unless `fixed` and the clues left would have a solution without it.
pub(super) fn shrink(
    board: &Board,
    fixed: &Board,
    mut core: Vec<usize>,
    oracle: &mut Oracle,
) -> Vec<usize> {
    let mut rest = fixed.clone();
    for &cell in &core {
        rest.digits_mut()[cell] = board.digits()[cell];
    }
    core.retain(|&cell| {
        let without = with(&rest, &[cell], 0);
        let spare = oracle.count(&without, 1) == Some(0);
        if spare {
            rest = without;
        }
        !spare
    });
    core
}
