//! The tuned engines for 9x9 boards.
//!
//! A batch goes to [`lanes`], and whatever that gives up on to [`single`], which also takes single calls. Where
//! that finds many solutions, [`count`](mod@count) counts the rest without listing them.

pub(crate) mod check;
pub(crate) mod check_one;
#[cfg(test)]
mod climb;
mod count;
mod deduce;
mod fill;
mod lanes;
pub(crate) mod read_one;
pub(crate) mod single;
mod start;
#[cfg(test)]
mod tests;
pub(crate) mod text;

pub(crate) use count::count;
pub(crate) use fill::fill_singles;
pub(crate) use start::{Candidates, Denial, Start};

use crate::{Budget, OutOfBudget, SimdLevel};

/// The cells of a 9x9 board, with 0 for a blank. None is above 9.
pub(crate) type Clues = [u8; 81];

/// Counts each board's solutions up to `limit`.
pub(crate) fn count_each<B: Start>(
    level: SimdLevel,
    boards: &[B],
    limit: u64,
    budget: &Budget,
) -> Vec<Result<u64, OutOfBudget>> {
    if limit == 0 {
        return vec![Ok(0); boards.len()];
    }
    let alone = |board: &B| count(&mut board.search(level), limit, &budget.start());
    let counts = lanes::count(level, B::starts(boards), limit, &mut []);
    counts
        .into_iter()
        .zip(boards)
        .map(|(count, board)| count.map_or_else(|| alone(board), Ok))
        .collect()
}

/// Each board's solutions counted up to 2, or `None` where the lanes gave up, and the last solution found.
pub(crate) fn count_in_lanes<B: Start>(
    level: SimdLevel,
    boards: &[B],
) -> impl Iterator<Item = (Option<u64>, Clues)> {
    let mut solutions = vec![[0; 81]; boards.len()];
    let counts = lanes::count(level, B::starts(boards), 2, &mut solutions);
    counts.into_iter().zip(solutions)
}

/// The first solution of each board.
pub(crate) fn solve_each<B: Start>(
    level: SimdLevel,
    boards: &[B],
    budget: &Budget,
) -> impl Iterator<Item = Result<Option<Clues>, OutOfBudget>> {
    count_in_lanes(level, boards)
        .zip(boards)
        .map(move |((count, solution), board)| match count {
            Some(0) => Ok(None),
            Some(1) => Ok(Some(solution)),
            // Which of several solutions comes first must not depend on the engine that got the board.
            _ => board.search(level).next_solution(&budget.start()),
        })
}
