//! Every part of an explanation, checked with the reference code.

#[path = "../common/mod.rs"]
mod common;
mod examples;
mod games;
mod replay;
mod witnesses;

use common::{board_of, grid_of};
use validoku::Cell;
use validoku_reference::{Grid, Rng, random, solve};

fn index(grid: &Grid, cell: Cell) -> usize {
    cell.row * grid.size() + cell.column
}

/// The grid after these edits.
fn edited(grid: &Grid, edits: impl IntoIterator<Item = (Cell, Option<u8>)>) -> Grid {
    let mut edited = grid.clone();
    for (cell, digit) in edits {
        edited.cells[index(grid, cell)] = digit.unwrap_or(0);
    }
    edited
}

fn cleared(grid: &Grid, cells: &[Cell]) -> Grid {
    edited(grid, cells.iter().map(|&cell| (cell, None)))
}

fn only(grid: &Grid, cells: &[Cell]) -> Grid {
    let clues = cells
        .iter()
        .map(|&cell| (cell, Some(grid.at(cell.row, cell.column))));
    edited(&Grid::empty(grid.box_rows, grid.box_columns), clues)
}

fn is_solvable(grid: &Grid) -> bool {
    !solve::solutions(grid, 1).is_empty()
}

fn is_unique(grid: &Grid) -> bool {
    solve::verdict(grid) == "unique"
}

/// A puzzle with a share of its solution's digits in `percent`, and up to `typos` random edits.
fn mistyped(rng: &mut Rng, solution: &Grid, percent: std::ops::Range<usize>, typos: usize) -> Grid {
    let clues = solution.cells.len() * rng.usize(percent) / 100;
    let puzzle = random::thinned(rng, solution, clues);
    (0..rng.usize(..=typos)).fold(puzzle, |puzzle, _| random::edited(rng, &puzzle))
}

/// A puzzle with one clue changed to a digit that breaks no rule.
fn slyly_mistyped(rng: &mut Rng, solution: &Grid, percent: std::ops::Range<usize>) -> Grid {
    let puzzle = mistyped(rng, solution, percent, 0);
    let mut tries = (0..200).map(|_| random::edited(rng, &puzzle));
    let is_sly = |typo: &Grid| {
        validoku_reference::rules::valid_in_one_pass(typo) && !solve::is_solution(typo, solution)
    };
    tries.find(is_sly).unwrap_or(puzzle)
}
