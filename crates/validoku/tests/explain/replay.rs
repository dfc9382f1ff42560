//! Reads a worded reason as a person would, and checks each claim on the grid.

use crate::{board_of, index, only, slyly_mistyped};
use std::collections::HashSet;
use validoku::explain::DeadEnd;
use validoku::{Cell, Explanation};
use validoku_reference::rules::can_place;
use validoku_reference::{Grid, Rng, random};

fn cell_named(name: &str) -> Cell {
    let (row, column) = name[1..].split_once('c').unwrap();
    let number = |text: &str| text.parse::<usize>().unwrap() - 1;
    Cell::new(number(row), number(column))
}

fn unit_named(grid: &Grid, name: &str) -> Vec<Cell> {
    let (kind, number) = name.split_once(' ').unwrap();
    let (size, tall, wide) = (grid.size(), grid.box_rows, grid.box_columns);
    let unit_of = |cell: &Cell| match kind {
        "row" => cell.row,
        "column" => cell.column,
        _ => cell.row / tall * tall + cell.column / wide,
    };
    let cells = (0..size * size).map(|index| Cell::new(index / size, index % size));
    cells
        .filter(|cell| unit_of(cell) + 1 == number.parse().unwrap())
        .collect()
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(", ").flat_map(|part| part.split(" and "))
}

fn fits(grid: &Grid, cell: Cell, digit: u8) -> bool {
    grid.at(cell.row, cell.column) == 0 && can_place(grid, cell.row, cell.column, digit)
}

fn digits_left(grid: &Grid, cell: Cell) -> Vec<u8> {
    (1..=grid.size() as u8)
        .filter(|&digit| fits(grid, cell, digit))
        .collect()
}

/// The blanks of a unit that can take any of these digits, all of which it must lack.
fn places(grid: &Grid, unit: &str, digits: &[u8]) -> Vec<Cell> {
    let mut cells = unit_named(grid, unit);
    assert!(
        cells
            .iter()
            .all(|cell| !digits.contains(&grid.at(cell.row, cell.column)))
    );
    cells.retain(|&cell| digits.iter().any(|&digit| fits(grid, cell, digit)));
    cells
}

/// Makes the move if its claim is true.
fn step_holds(grid: &mut Grid, claim: &str) -> bool {
    let (name, rest) = claim.split_once(" must be ").unwrap();
    let (digit, why) = rest.strip_suffix(')').unwrap().split_once(" (").unwrap();
    let (cell, digit) = (cell_named(name), digit.parse().unwrap());
    let holds = match why.strip_prefix("the only place for it in ") {
        Some(unit) => places(grid, unit, &[digit]) == [cell],
        None => why == "its only digit left" && digits_left(grid, cell) == [digit],
    };
    let place = index(grid, cell);
    grid.cells[place] = digit;
    holds
}

fn dead_end_holds(grid: &Grid, claim: &str) -> bool {
    if let Some((name, _)) = claim.split_once(" has no digit left") {
        let cell = cell_named(name);
        return grid.at(cell.row, cell.column) == 0 && digits_left(grid, cell).is_empty();
    }
    if let Some((digit, unit)) = claim.split_once(" has no place left in ") {
        return places(grid, unit, &[digit.parse().unwrap()]).is_empty();
    }
    let (digits, rest) = claim.split_once(" have too few cells left in ").unwrap();
    let (unit, cells) = rest.split_once(": only ").unwrap();
    let digits: Vec<u8> = items(digits).map(|digit| digit.parse().unwrap()).collect();
    let cells: Vec<Cell> = items(cells).map(cell_named).collect();
    cells.len() < digits.len() && places(grid, unit, &digits) == cells
}

fn claims_hold(grid: &Grid, claims: &[&str]) -> bool {
    let (dead_end, steps) = claims.split_last().unwrap();
    let mut grid = grid.clone();
    steps.iter().all(|step| step_holds(&mut grid, step)) && dead_end_holds(&grid, dead_end)
}

/// The rank of the simplest dead end that shows with no move made, found by trying every set of digits.
fn plainest_dead_end(grid: &Grid) -> Option<usize> {
    let size = grid.size();
    let mut cells = (0..size * size).map(|index| Cell::new(index / size, index % size));
    if cells.any(|cell| grid.at(cell.row, cell.column) == 0 && digits_left(grid, cell).is_empty()) {
        return Some(0);
    }
    let units = ["row", "column", "box"].into_iter();
    let units = units.flat_map(|kind| (1..=size).map(move |number| format!("{kind} {number}")));
    let smallest_crowd = |unit: String| {
        let held: Vec<u8> = unit_named(grid, &unit)
            .iter()
            .map(|cell| grid.at(cell.row, cell.column))
            .collect();
        let missing = (1..=size as u8).filter(|digit| !held.contains(digit));
        let places: Vec<Vec<Cell>> = missing.map(|digit| places(grid, &unit, &[digit])).collect();
        let crowds = (1u32..1 << places.len()).filter(|set| {
            let members = places
                .iter()
                .enumerate()
                .filter(|(bit, _)| set >> bit & 1 == 1);
            let cells: HashSet<&Cell> = members.flat_map(|(_, cells)| cells).collect();
            cells.len() < set.count_ones() as usize
        });
        crowds.map(|set| set.count_ones().min(2) as usize).min()
    };
    units.filter_map(smallest_crowd).min()
}

fn rank(dead_end: &DeadEnd) -> usize {
    match dead_end {
        DeadEnd::NoDigit { .. } => 0,
        DeadEnd::NoPlace { .. } => 1,
        _ => 2,
    }
}

/// Checks the reason of an unsolvable board.
pub fn check_reason(grid: &Grid, found: &Explanation) {
    let reason = found.reason_with(|digit| digit.to_string());
    if grid.size() <= 9 {
        let at_once = found.proof.as_ref().filter(|proof| proof.steps.is_empty());
        assert_eq!(
            at_once.map(|proof| rank(&proof.dead_end)),
            plainest_dead_end(grid),
            "{grid}"
        );
    }
    let Some(proof) = &found.proof else {
        return assert!(reason.contains("it took search"), "{reason}");
    };
    let claims: Vec<&str> = reason.split("; then ").collect();
    assert_eq!(claims.len(), proof.steps.len() + 1);
    assert!(claims_hold(grid, &claims), "{grid}: {reason}");
    assert!(
        claims_hold(&only(grid, &proof.clues), &claims),
        "{grid}: {reason}"
    );
    for spare in 0..proof.steps.len() {
        let fewer = [&claims[..spare], &claims[spare + 1..]].concat();
        assert!(
            !claims_hold(grid, &fewer),
            "{grid}: step {spare} of {reason}"
        );
    }
}

#[test]
fn every_kind_of_reason_replays() {
    let rng = &mut Rng::with_seed(1);
    let mut kinds = HashSet::new();
    for (tall, wide, boards, percent) in [
        (2, 3, 300, 20..45),
        (3, 3, 400, 28..40),
        (4, 3, 30, 45..55),
        (5, 5, 4, 70..75),
    ] {
        let solution = random::solution(rng, tall, wide);
        for _ in 0..boards {
            let grid = slyly_mistyped(rng, &solution, percent.clone());
            if !board_of(&grid).is_solvable() {
                let found = board_of(&grid).explain();
                check_reason(&grid, &found);
                kinds.extend(
                    found
                        .proof
                        .map(|proof| (proof.steps.is_empty(), rank(&proof.dead_end))),
                );
            }
        }
    }
    assert_eq!(
        kinds.len(),
        6,
        "three dead ends with and without moves: {kinds:?}"
    );
}

#[test]
fn a_board_with_no_short_proof_gets_its_core() {
    let rng = &mut Rng::with_seed(2);
    let solution = random::solution(rng, 3, 3);
    let boards = std::iter::repeat_with(|| slyly_mistyped(rng, &solution, 27..31)).take(20_000);
    let mut unsolvable = boards.filter(|grid| !board_of(grid).is_solvable());
    let grid = unsolvable
        .find(|grid| board_of(grid).explain().proof.is_none())
        .unwrap();
    let found = board_of(&grid).explain();
    check_reason(&grid, &found);
    assert!(
        found
            .core
            .iter()
            .all(|cell| found.reason().contains(&cell.to_string()))
    );
}
