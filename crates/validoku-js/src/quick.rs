//! The commonest questions about classic 9x9 boards, each as a line of 81 symbols.
//!
//! Each gives `None` for any other input, and where a search has no answer. [`ask`](crate::ask) then says why.

use crate::budget_of;
use std::time::Duration;
use validoku::batch::{self, Boards};
use validoku::{Board, Budget, OutOfBudget, Shape};
use validoku_formats::internal::write_line;
use validoku_report::RecordVerdict;

const CELLS: usize = Shape::CLASSIC.cell_count();

pub(crate) fn board(line: &str) -> Option<Board> {
    let board = (line.len() == CELLS).then(|| line.parse::<Board>().ok())?;
    board.filter(|board| board.shape() == Shape::CLASSIC)
}

/// `lines` has nothing between one board and the next.
fn boards(lines: &[u8]) -> Option<Boards> {
    let mut boards = Boards::new(Shape::CLASSIC);
    boards.extend_from_lines(lines.chunks(CELLS)).ok()?;
    Some(boards)
}

/// Most boards need no time at all, so the first try does without JavaScript's clock, which is slow to read.
fn search<T>(
    board: &Board,
    seconds: f64,
    ask: fn(&Board, &Budget) -> Result<T, OutOfBudget>,
) -> Result<T, OutOfBudget> {
    ask(board, &Budget::timeout(Duration::ZERO)).or_else(|_| ask(board, &budget_of(seconds)))
}

/// Whether the board keeps the rules.
pub fn is_valid(line: &str) -> Option<bool> {
    Some(board(line)?.is_valid())
}

/// The verdict's place in [`RecordVerdict::ALL`].
pub fn verdict(line: &str, seconds: f64) -> Option<u8> {
    Some(RecordVerdict::from(search(&board(line)?, seconds, Board::verdict_within)) as u8)
}

/// A solution, or an empty string if there is none.
pub fn solve(line: &str, seconds: f64) -> Option<String> {
    let solution = search(&board(line)?, seconds, Board::solve_within).ok()?;
    Some(solution.map(|board| board.to_string()).unwrap_or_default())
}

/// 1 for each board that keeps the rules, and 0 for the others.
pub fn are_valid(lines: &[u8]) -> Option<Vec<u8>> {
    Some(
        batch::is_valid(&boards(lines)?)
            .into_iter()
            .map(u8::from)
            .collect(),
    )
}

/// [`verdict`] for each board.
pub fn verdicts(lines: &[u8], seconds: f64) -> Option<Vec<u8>> {
    let verdicts = batch::verdict_within(&boards(lines)?, &budget_of(seconds)).into_iter();
    Some(
        verdicts
            .map(|verdict| RecordVerdict::from(verdict) as u8)
            .collect(),
    )
}

/// The solutions end to end, with a blank board where there is none.
pub fn solutions(lines: &[u8], seconds: f64) -> Option<String> {
    let mut text = Vec::with_capacity(lines.len());
    for solution in batch::solve_within(&boards(lines)?, &budget_of(seconds)) {
        write_line(
            &mut text,
            solution.ok()?.as_ref().map_or(&[0; CELLS], Board::digits),
        );
    }
    String::from_utf8(text).ok()
}
