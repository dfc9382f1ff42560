//! The entries that differ from the solution nearest to them.
//!
//! A few solutions are simply compared. Among many, the search of [`remove`] finds the fewest entries to take back.

use super::oracle::{Oracle, is_small};
use super::{remove, with};
use crate::Board;
use crate::budget::Deadline;
use crate::puzzle::Restrictions;

/// The solutions of a small puzzle that are compared before any search. No 4x4 puzzle has as many.
const FEW: usize = 1000;
/// A small puzzle with fewer solutions than this has them all compared, where the search gives up.
const MAX_COMPARED: usize = 100_000;
/// The work allowed for solving a large puzzle, and for the search among many solutions. Answers come by the
/// thousand, so it is far less than an explanation gets.
const SOLVING_ALLOWANCE: u64 = 20_000_000;
const SEARCH_ALLOWANCE: u64 = 2_000_000;

/// The entries of an answer that differ from the nearest solution, or `None` if no solution was found; and whether
/// that is certain.
pub(crate) fn wrong_in_answer(
    puzzle: &Board,
    restrictions: &Restrictions,
    answer: &Board,
    deadline: &Deadline,
) -> (Option<Vec<usize>>, bool) {
    let few = if is_small(puzzle.shape()) { FEW } else { 2 };
    let mut oracle = Oracle::with_allowance(restrictions, deadline, SOLVING_ALLOWANCE);
    oracle.expect_hard(1);
    let board = entries_on(puzzle, answer);
    let known = match oracle.solutions(puzzle, few) {
        Some(all) if all.len() < few => return (nearest_of(&board, &all), true),
        known => known.unwrap_or_default(),
    };
    let mut oracle = Oracle::with_allowance(restrictions, deadline, SEARCH_ALLOWANCE);
    let wrong = wrong_entries(puzzle, &board, &known, &mut oracle);
    // The entries can lead to a solution of a puzzle that was too hard without them.
    let is_solvable =
        !known.is_empty() || oracle.renewed().count(&with(&board, &wrong, 0), 1) == Some(1);
    (is_solvable.then_some(wrong), is_solvable && !oracle.gave_up)
}

/// The puzzle, with its blanks as `filled` has them.
pub(super) fn entries_on(puzzle: &Board, filled: &Board) -> Board {
    let mut board = puzzle.clone();
    for (digit, &entry) in board.digits_mut().iter_mut().zip(filled.digits()) {
        *digit = if *digit == 0 { entry } else { *digit };
    }
    board
}

/// The fewest entries to take back from a board that keeps the puzzle's clues, given some of the puzzle's solutions.
pub(super) fn wrong_entries(
    puzzle: &Board,
    board: &Board,
    known: &[Board],
    oracle: &mut Oracle,
) -> Vec<usize> {
    let fallback = nearest_of(board, known).unwrap_or_else(|| remove::disagreements(board, puzzle));
    let found = remove::from_game(board, puzzle, fallback, oracle);
    if oracle.gave_up
        && is_small(board.shape())
        && !oracle.is_out_of_time()
        && let Some(all) = oracle.solutions(puzzle, MAX_COMPARED)
        && all.len() < MAX_COMPARED
    {
        oracle.gave_up = false;
        return nearest_of(board, &all).unwrap_or(found);
    }
    found
}

/// The entries that differ from the nearest of these solutions.
fn nearest_of(board: &Board, solutions: &[Board]) -> Option<Vec<usize>> {
    let agreements = |grid: &Board| {
        let pairs = board.digits().iter().zip(grid.digits());
        pairs.map(|(a, b)| u16::from(a == b)).sum::<u16>()
    };
    let nearest = solutions.iter().rev().max_by_key(|grid| agreements(grid))?;
    Some(remove::disagreements(board, nearest))
}
