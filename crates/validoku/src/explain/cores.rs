//! Cores: sets of clues, marks and rules that have no solution together.

use super::oracle::Oracle;
use super::{Proof, filled, indices, with};
use crate::Board;
use crate::puzzle::Restrictions;
use crate::variant::Rules;

/// On a small board, the orders in which clues are dropped. Each is a stride, coprime to any number of clues.
const STRIDES: [usize; 6] = [83, 89, 97, 101, 103, 107];

/// The smallest core that a few tries find on a valid, unsolvable board. None of its clues is spare.
pub(super) fn smallest(board: &Board, proof: Option<&Proof>, oracle: &mut Oracle) -> Vec<usize> {
    let clues = filled(board);
    // A proof is a head start only while the marks and rules that it uses are still there.
    let proof = proof.filter(|proof| {
        proof.marks.len() == oracle.restrictions.marked().count()
            && proof.rules == rules_in_force(oracle.restrictions)
    });
    let start = proof.map_or_else(|| clues.clone(), |proof| indices(board, &proof.clues));
    let empty = Board::empty(board.shape());
    let mut best = shrink(board, &empty, start, oracle);
    if oracle.is_quick(board.shape()) {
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

/// The oracle's restrictions, less each cell's marks that the board is still unsolvable without.
///
/// Marks go before any clue does. Most only repeat what the clues say, and would otherwise be blamed in their place.
pub(super) fn without_spare_marks(
    board: &Board,
    proof: Option<&Proof>,
    oracle: &mut Oracle,
) -> Restrictions {
    let (all, shape) = (oracle.restrictions, board.shape());
    let proof = proof.filter(|proof| proof.rules == rules_in_force(all));
    let mut rest = all.clone();
    for cell in all.marked() {
        if proof.is_some_and(|proof| !proof.marks.contains(&shape.cell_at(cell))) {
            rest.set_marks(shape, cell, None);
        }
    }
    for cell in Vec::from_iter(rest.marked()) {
        rest.set_marks(shape, cell, None);
        if oracle.count_under(board, &rest, 1) != Some(0) {
            rest.set_marks(shape, cell, all.marks(cell));
        }
    }
    rest
}

/// The oracle's restrictions, less each rule that the board is still unsolvable without.
pub(super) fn without_spare_rules(
    board: &Board,
    proof: Option<&Proof>,
    oracle: &mut Oracle,
) -> Restrictions {
    let mut rest = oracle.restrictions.clone();
    let Some(all) = oracle.restrictions.rules() else {
        return rest;
    };
    let (tried, unused): (Vec<usize>, Vec<usize>) = (0..all.list().len())
        .partition(|rule| proof.is_none_or(|proof| proof.rules.contains(rule)));
    let mut needed = all.without(unused);
    for rule in tried {
        if oracle.gives_up() {
            break;
        }
        let fewer = needed.without([rule]);
        if (oracle.solutions_by(fewer.clone(), board, 1)).is_some_and(|found| found.is_empty()) {
            needed = fewer;
        }
    }
    rest.set_rules(needed);
    rest
}

/// The places in the list of the rules that have not been left out.
pub(super) fn rules_in_force(restrictions: &Restrictions) -> Vec<usize> {
    let of = |rules: &Rules| {
        Vec::from_iter((0..rules.list().len()).filter(|&rule| !rules.is_left_out(rule)))
    };
    restrictions.rules().map(of).unwrap_or_default()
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
