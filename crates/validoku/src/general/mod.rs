//! The engine for boards of any shape.

use crate::budget::Deadline;
use crate::{Board, OutOfBudget};

/// Counts solutions up to `limit`. An invalid board has none.
pub(crate) fn count(board: &Board, limit: u64, deadline: &Deadline) -> Result<u64, OutOfBudget> {
    let mut search = Search::new(board);
    let mut found = 0;
    while found < limit && search.next_solution(deadline)?.is_some() {
        found += 1;
    }
    Ok(found)
}

/// Lists the solutions of a board.
pub(crate) struct Search {
    pending: Vec<Board>,
}

impl Search {
    pub(crate) fn new(board: &Board) -> Self {
        Self {
            pending: Vec::from_iter(board.is_valid().then(|| board.clone())),
        }
    }

    pub(crate) fn next_solution(
        &mut self,
        deadline: &Deadline,
    ) -> Result<Option<Board>, OutOfBudget> {
        while let Some(board) = self.pending.pop() {
            deadline.check()?;
            let blanks = board
                .shape()
                .cells()
                .enumerate()
                .filter(|&(_, cell)| board.get(cell).is_none());
            let choices = blanks.map(|(index, cell)| (index, board.candidates(cell)));
            let Some((index, digits)) = choices.min_by_key(|(_, digits)| digits.len()) else {
                return Ok(Some(board));
            };
            for digit in digits.iter() {
                let mut next = board.clone();
                next.digits_mut()[index] = digit;
                self.pending.push(next);
            }
        }
        Ok(None)
    }
}
