//! The same questions for many boards at once, on the calling thread.
//!
//! Each function gives, in order, what the method of its name on [`Board`] gives for each board.
//!
//! ```
//! use validoku::batch::{self, Boards};
//! use validoku::{Shape, Verdict};
//!
//! let mut boards = Boards::new(Shape::of_size(4)?);
//! boards.extend_from_lines(["..3.4.....1....2", "11.............."])?;
//! assert_eq!(batch::is_valid(&boards), [true, false]);
//! assert_eq!(batch::verdict(&boards), [Verdict::Unique, Verdict::Invalid]);
//! # Ok::<(), validoku::BoardError>(())
//! ```

mod boards;
pub mod puzzles;

pub use boards::Boards;

use crate::budget::unbounded;
use crate::logic::{Difficulty, Hint};
use crate::puzzle::Restrictions;
use crate::{Board, Budget, Group, OutOfBudget, SimdLevel, Verdict, classic, rules};

/// Whether each board keeps the rules.
pub fn is_valid(boards: &Boards) -> Vec<bool> {
    if let Some(boards) = boards.classic() {
        return classic::check::are_valid(SimdLevel::in_use(), boards);
    }
    boards
        .rows()
        .map(|digits| rules::is_valid(boards.shape(), digits))
        .collect()
}

/// Whether each board can be completed.
pub fn is_solvable(boards: &Boards) -> Vec<bool> {
    unbounded(|budget| is_solvable_within(boards, budget).into_iter().collect())
}

/// [`is_solvable`] with a budget for each board.
pub fn is_solvable_within(boards: &Boards, budget: &Budget) -> Vec<Result<bool, OutOfBudget>> {
    count_solutions_within(boards, 1, budget)
        .into_iter()
        .map(|count| Ok(count? == 1))
        .collect()
}

/// Whether each board has one solution, several or none, or breaks the rules.
pub fn verdict(boards: &Boards) -> Vec<Verdict> {
    unbounded(|budget| verdict_within(boards, budget).into_iter().collect())
}

/// [`verdict`] with a budget for each board.
pub fn verdict_within(boards: &Boards, budget: &Budget) -> Vec<Result<Verdict, OutOfBudget>> {
    let counts = count_solutions_within(boards, 2, budget)
        .into_iter()
        .zip(is_valid(boards));
    counts
        .map(|(count, valid)| Ok(Verdict::from_count(count?, || valid)))
        .collect()
}

/// A solution of each board that has one.
pub fn solve(boards: &Boards) -> Vec<Option<Board>> {
    unbounded(|budget| solve_within(boards, budget).into_iter().collect())
}

/// [`solve`] with a budget for each board.
pub fn solve_within(boards: &Boards, budget: &Budget) -> Vec<Result<Option<Board>, OutOfBudget>> {
    if let Some(boards) = boards.classic() {
        let solutions = classic::solve_each(SimdLevel::in_use(), boards, budget);
        return solutions
            .map(|solution| Ok(solution?.map(Board::from_classic)))
            .collect();
    }
    boards
        .iter()
        .map(|board| board.solve_within(budget))
        .collect()
}

/// The number of solutions of each board, or `limit` where there are more.
pub fn count_solutions(boards: &Boards, limit: u64) -> Vec<u64> {
    unbounded(|budget| {
        count_solutions_within(boards, limit, budget)
            .into_iter()
            .collect()
    })
}

/// [`count_solutions`] with a budget for each board.
pub fn count_solutions_within(
    boards: &Boards,
    limit: u64,
    budget: &Budget,
) -> Vec<Result<u64, OutOfBudget>> {
    if let Some(boards) = boards.classic() {
        return classic::count_each(SimdLevel::in_use(), boards, limit, budget);
    }
    boards
        .iter()
        .map(|board| board.count_solutions_within(limit, budget))
        .collect()
}

/// How hard each board is.
pub fn rate(boards: &Boards) -> Vec<Difficulty> {
    unbounded(|budget| rate_within(boards, budget).into_iter().collect())
}

/// [`rate`] with a budget for each board's verdict, and another for its rating.
pub fn rate_within(boards: &Boards, budget: &Budget) -> Vec<Result<Difficulty, OutOfBudget>> {
    let verdicts = verdict_within(boards, budget)
        .into_iter()
        .zip(boards.iter());
    verdicts
        .map(|(verdict, board)| {
            Difficulty::find(&board, Restrictions::NONE, verdict?, &budget.start())
        })
        .collect()
}

/// The easiest way to the next digit of each board.
pub fn hint(boards: &Boards) -> Vec<Hint> {
    unbounded(|budget| hint_within(boards, budget).into_iter().collect())
}

/// [`hint`] with a budget for each board.
pub fn hint_within(boards: &Boards, budget: &Budget) -> Vec<Result<Hint, OutOfBudget>> {
    boards
        .iter()
        .map(|board| board.hint_within(budget))
        .collect()
}

/// The [`Group`] of each board.
pub fn group(boards: &Boards) -> Vec<Group> {
    unbounded(|budget| group_within(boards, budget).into_iter().collect())
}

/// [`group`] with a budget for each board.
pub fn group_within(boards: &Boards, budget: &Budget) -> Vec<Result<Group, OutOfBudget>> {
    let alone = |board: Board| board.group_within(budget);
    let Some(clues) = boards.classic() else {
        return boards.iter().map(alone).collect();
    };
    classic::count_in_lanes(SimdLevel::in_use(), clues)
        .zip(boards.iter())
        .map(|((count, solution), board)| match count {
            Some(1) => Ok(Group::of(&Board::from_classic(solution))),
            Some(_) => Ok(Group::of(&board)),
            None => alone(board),
        })
        .collect()
}
