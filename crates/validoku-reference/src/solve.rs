//! Solvers that are easy to trust.

use crate::Grid;
use crate::rules::{can_place, valid_in_one_pass};

/// Up to `limit` solutions, by backtracking cell by cell over the placement test. Slow on sparse boards.
pub fn backtrack(grid: &Grid, limit: usize) -> Vec<Grid> {
    search(grid, limit, |grid| {
        let cell = grid.cells.iter().position(|&digit| digit == 0)?;
        Some(candidates(grid, cell).map(|digit| (cell, digit)).collect())
    })
}

/// Up to `limit` solutions, always trying the cell with the fewest digits or the digit with the fewest places.
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    solutions_where(grid, limit, |_, _| true)
}

/// As [`solutions`], where a blank may take only the digits that `allows(cell, digit)`.
pub fn solutions_where(grid: &Grid, limit: usize, allows: impl Fn(usize, u8) -> bool) -> Vec<Grid> {
    search(grid, limit, |grid| fewest_moves(grid, &allows))
}

/// The word for the third question: `invalid`, `unsolvable`, `unique` or `multiple`.
pub fn verdict(grid: &Grid) -> &'static str {
    if valid_in_one_pass(grid) {
        ["unsolvable", "unique", "multiple"][solutions(grid, 2).len()]
    } else {
        "invalid"
    }
}

/// Whether `answer` is full, valid and keeps every clue of `puzzle`.
pub fn is_solution(puzzle: &Grid, answer: &Grid) -> bool {
    puzzle.cells.len() == answer.cells.len()
        && puzzle
            .cells
            .iter()
            .zip(&answer.cells)
            .all(|(&clue, &digit)| digit != 0 && (clue == 0 || clue == digit))
        && valid_in_one_pass(answer)
}

/// Cells and digits, of which every solution has exactly one.
type Moves = Vec<(usize, u8)>;

fn search(grid: &Grid, limit: usize, next_moves: impl Fn(&Grid) -> Option<Moves>) -> Vec<Grid> {
    let mut found = Vec::new();
    let mut pending = Vec::from_iter(valid_in_one_pass(grid).then(|| grid.clone()));
    while found.len() < limit
        && let Some(grid) = pending.pop()
    {
        let Some(moves) = next_moves(&grid) else {
            found.push(grid);
            continue;
        };
        for (cell, digit) in moves.into_iter().rev() {
            let mut next = grid.clone();
            next.cells[cell] = digit;
            pending.push(next);
        }
    }
    found
}

fn candidates(grid: &Grid, cell: usize) -> impl Iterator<Item = u8> {
    let size = grid.size();
    (1..=size as u8).filter(move |&digit| can_place(grid, cell / size, cell % size, digit))
}

fn fewest_moves(grid: &Grid, allows: impl Fn(usize, u8) -> bool) -> Option<Moves> {
    let size = grid.size();
    let mut by_cell = Vec::new();
    let mut by_unit_and_digit = vec![Some(Moves::new()); 3 * size * size];
    for (cell, &clue) in grid.cells.iter().enumerate() {
        let (r, c) = (cell / size, cell % size);
        let b = r / grid.box_rows * grid.box_rows + c / grid.box_columns;
        let slots = |digit: u8| {
            [r, size + c, 2 * size + b].map(|unit| unit * size + usize::from(digit) - 1)
        };
        if clue != 0 {
            slots(clue)
                .into_iter()
                .for_each(|slot| by_unit_and_digit[slot] = None);
            continue;
        }
        let digits = candidates(grid, cell).filter(|&digit| allows(cell, digit));
        let moves: Moves = digits.map(|digit| (cell, digit)).collect();
        for &(_, digit) in &moves {
            for slot in slots(digit) {
                by_unit_and_digit[slot]
                    .iter_mut()
                    .for_each(|places| places.push((cell, digit)));
            }
        }
        by_cell.push(moves);
    }
    by_cell
        .into_iter()
        .chain(by_unit_and_digit.into_iter().flatten())
        .min_by_key(Vec::len)
}
