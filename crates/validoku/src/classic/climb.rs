//! A search for the valid boards on which the single-board engine works hardest.
//!
//! The lanes give up after a fixed number of rounds and hand over to that engine, so it alone decides the worst case.

use super::single::Search;
use crate::{Budget, SimdLevel};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};
use validoku_reference::rules::can_place;
use validoku_reference::{Grid, Rng, random, shared};

/// The worst boards that the search has found.
const WORST: &str = include_str!("../../tests/data/hard-work.txt");

/// With AVX2 a step takes about 50 ns, so this is the millisecond that no board may pass.
const MOST_STEPS: u64 = 20_000;

/// The steps that a verdict takes.
fn steps(grid: &Grid) -> u64 {
    let mut search = Search::new(
        SimdLevel::in_use(),
        grid.cells.as_slice().try_into().unwrap(),
    );
    search.count(2, &Budget::unlimited().start()).unwrap();
    search.steps
}

fn assert_light_work<'a>(lines: impl Iterator<Item = &'a str>) {
    let mut rng = Rng::with_seed(1);
    for grid in lines.map(Grid::from_line) {
        let disguises = (0..20).map(|_| random::disguise(&mut rng, &grid));
        for grid in disguises.chain([grid.clone()]) {
            assert!(
                steps(&grid) <= MOST_STEPS,
                "{grid} took {} steps",
                steps(&grid)
            );
        }
    }
}

#[test]
fn the_worst_boards_found_stay_light_work() {
    assert_light_work(WORST.lines().filter(|line| !line.starts_with('#')));
}

#[test]
fn boards_that_stall_other_solvers_are_light_work() {
    let Some(lines) = shared::lines("corpora/sparse.txt") else {
        return;
    };
    assert_light_work(lines.iter().map(String::as_str));
}

/// Prints the 100 worst boards found, hardest last.
#[test]
#[ignore = "runs for CLIMB_MINUTES, 30 by default"]
fn climb() {
    let minutes = std::env::var("CLIMB_MINUTES").map_or(30, |minutes| minutes.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(60 * minutes);
    let corpora = ["corpora/sparse.txt", "corpora/hardest-375.txt"]
        .into_iter()
        .filter_map(shared::lines);
    let known: Vec<Grid> = corpora
        .flatten()
        .map(|line| Grid::from_line(&line))
        .collect();
    let mut rng = Rng::new();
    let mut worst = BTreeMap::<u64, Grid>::new();
    while Instant::now() < end {
        let clues = rng.usize(10..24);
        let start = match rng.u8(..3) {
            0 => rng.choice(&known).cloned(),
            1 => rng.choice(worst.values()).cloned(),
            _ => None,
        };
        let start = start.unwrap_or_else(|| random::valid_noise(&mut rng, 3, 3, clues));
        let (steps, peak) = ascend(&mut rng, start);
        worst.insert(steps, peak);
        if worst.len() > 100 {
            worst.pop_first();
        }
    }
    for (steps, grid) in worst {
        println!("{grid} {steps}");
    }
}

/// Walks from board to board, mostly uphill, and returns the highest that it passed.
fn ascend(rng: &mut Rng, mut grid: Grid) -> (u64, Grid) {
    let mut height = steps(&grid);
    let mut peak = (height, grid.clone());
    let daring = rng.f64() * 0.5;
    for _ in 0..5000 {
        let next = neighbour(rng, &grid);
        let next_height = steps(&next);
        if next_height as f64 >= height as f64 * (1.0 - daring * rng.f64()) {
            (height, grid) = (next_height, next);
            if height > peak.0 {
                peak = (height, grid.clone());
            }
        }
    }
    peak
}

/// The board in disguise, or with a clue or two taken out or put in. It stays valid.
fn neighbour(rng: &mut Rng, grid: &Grid) -> Grid {
    if rng.u8(..4) == 0 {
        return random::disguise(rng, grid);
    }
    let mut next = grid.clone();
    for _ in 0..rng.usize(1..=4) {
        let (cell, digit) = (rng.usize(..81), rng.u8(1..=9));
        if rng.bool() {
            // With too few clues the work is one long descent, a plateau that leads nowhere.
            let clues: Vec<usize> = (0..81).filter(|&cell| next.cells[cell] != 0).collect();
            if clues.len() > 10 {
                next.cells[clues[rng.usize(..clues.len())]] = 0;
            }
        } else if can_place(&next, cell / 9, cell % 9, digit) {
            next.cells[cell] = digit;
        }
    }
    next
}
