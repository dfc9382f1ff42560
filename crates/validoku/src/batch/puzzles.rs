//! The same questions for many [`Puzzle`]s, which may differ in shape. The 9x9 ones share the vector lanes.
//!
//! ```
//! use validoku::batch::puzzles;
//! use validoku::{Budget, Puzzle, Verdict};
//!
//! let list: [Puzzle; 2] = ["123456789".repeat(81).parse()?, "..3.4.....1....2".parse()?];
//! let verdicts = puzzles::verdict_within(&list, &Budget::unlimited());
//! assert_eq!(verdicts, [Ok(Verdict::Multiple), Ok(Verdict::Unique)]);
//! # Ok::<(), validoku::BoardError>(())
//! ```

use crate::classic::{self, Candidates};
use crate::{Board, Budget, OutOfBudget, Puzzle, SimdLevel, Verdict};
use std::borrow::Borrow;

/// [`Puzzle::verdict_within`] for each puzzle, with a budget for each.
pub fn verdict_within(
    puzzles: &[impl Borrow<Puzzle>],
    budget: &Budget,
) -> Vec<Result<Verdict, OutOfBudget>> {
    let counts = count_solutions_within(puzzles, 2, budget).into_iter();
    counts
        .zip(puzzles)
        .map(|(count, puzzle)| Ok(Verdict::from_count(count?, || puzzle.borrow().is_valid())))
        .collect()
}

/// [`Puzzle::solve_within`] for each puzzle, with a budget for each.
pub fn solve_within(
    puzzles: &[impl Borrow<Puzzle>],
    budget: &Budget,
) -> Vec<Result<Option<Board>, OutOfBudget>> {
    let together = |starts: &[Candidates]| {
        classic::solve_each(SimdLevel::in_use(), starts, budget)
            .map(|solution| solution.map(|found| found.map(Board::from_classic)))
            .collect()
    };
    answer(puzzles, together, |puzzle| puzzle.solve_within(budget))
}

/// [`Puzzle::count_solutions_within`] for each puzzle, with a budget for each.
pub fn count_solutions_within(
    puzzles: &[impl Borrow<Puzzle>],
    limit: u64,
    budget: &Budget,
) -> Vec<Result<u64, OutOfBudget>> {
    answer(
        puzzles,
        |starts| classic::count_each(SimdLevel::in_use(), starts, limit, budget),
        |puzzle| puzzle.count_solutions_within(limit, budget),
    )
}

/// Answers `together` the puzzles that the 9x9 engines can take, and each of the others `alone`.
fn answer<T>(
    puzzles: &[impl Borrow<Puzzle>],
    together: impl FnOnce(&[Candidates]) -> Vec<T>,
    alone: impl Fn(&Puzzle) -> T,
) -> Vec<T> {
    let puzzles = puzzles.iter().map(Borrow::borrow);
    let start = |puzzle: &Puzzle| puzzle.restrictions().classic(puzzle.board());
    let starts: Vec<Option<Candidates>> = puzzles.clone().map(start).collect();
    let taken: Vec<Candidates> = starts.iter().flatten().copied().collect();
    let mut answers = together(&taken).into_iter();
    puzzles
        .zip(&starts)
        .map(|(puzzle, start)| {
            let answered = start.as_ref().and_then(|_| answers.next());
            answered.unwrap_or_else(|| alone(puzzle))
        })
        .collect()
}
