//! Partial credit by its definition: compare the answer with every solution.

use crate::Grid;

/// The most blanks of the puzzle that the answer fills as one of the solutions does.
pub fn right(puzzle: &Grid, answer: &Grid, solutions: &[Grid]) -> usize {
    let agreements = |solution: &Grid| {
        (0..puzzle.cells.len())
            .filter(|&cell| puzzle.cells[cell] == 0 && answer.cells[cell] == solution.cells[cell])
            .count()
    };
    solutions.iter().map(agreements).max().unwrap_or(0)
}
