//! Counts by bands, against the plain solver and against listing.

use super::*;
use crate::classic::deduce::CANDIDATES;
use crate::classic::{Candidates, Start};
use crate::{Budget, SimdLevel};
use std::time::Duration;
use validoku_reference::{Grid, Rng, random, solve};

fn candidates(grid: &Grid) -> Candidates {
    std::array::from_fn(|cell| CANDIDATES[usize::from(grid.cells[cell])])
}

fn thinned(rng: &mut Rng, clues: usize) -> Grid {
    let full = random::solution(rng, 3, 3);
    random::thinned(rng, &full, clues)
}

#[test]
fn bands_count_what_the_plain_solver_lists() {
    let (mut rng, deadline) = (Rng::with_seed(1), Budget::unlimited().start());
    let (mut counts, mut compared) = (Vec::new(), 0);
    for round in 0..60 {
        let grid = thinned(&mut rng, 25 + round % 10);
        let mut position = candidates(&grid);
        for _ in 0..round % 5 * 4 {
            let cell = rng.usize(..81);
            if grid.cells[cell] == 0 {
                position[cell] &= rng.u16(..) | rng.u16(..);
            }
        }
        let allows = |cell: usize, digit: u8| position[cell] >> (digit - 1) & 1 == 1;
        let expected = solve::solutions_where(&grid, usize::MAX, allows).len() as u64;
        counts.push(expected);
        for level in SimdLevel::available() {
            // Narrowing saves work, but the count must not depend on it.
            for position in [position, settled(level, &position)] {
                let Some(bands) = Bands::within(&position, u64::MAX) else {
                    continue;
                };
                compared += 1;
                let found = bands.count(level, u64::MAX, &deadline);
                assert_eq!(found, Ok(expected), "{level} {position:?}");
            }
        }
    }
    // Bands decline a position whose tables would be too large.
    assert!(compared > 70 * SimdLevel::available().len(), "{compared}");
    assert!(counts.contains(&0), "{counts:?}");
    assert!(counts.iter().any(|&count| count > 1000), "{counts:?}");
}

#[test]
fn large_counts_equal_listing_at_every_limit_and_thread_count() {
    let mut rng = Rng::with_seed(2);
    let mut largest = 0;
    for round in 0..12 {
        let position = candidates(&thinned(&mut rng, 21 + round % 4));
        let unlimited = Budget::unlimited().start();
        let mut search = position.search(SimdLevel::in_use());
        let all = search.count(300_000, &unlimited).unwrap();
        let top = if all < 300_000 { u64::MAX } else { all };
        largest = largest.max(all);
        for (level, threads) in SimdLevel::available().into_iter().zip(1..) {
            let deadline = Budget::unlimited().with_threads(threads).start();
            for limit in [0, FEW, FEW + 1, rng.u64(1..=all), all - 1, all, top] {
                let found = count(&mut position.search(level), limit, &deadline);
                assert_eq!(found, Ok(all.min(limit)), "{level} {position:?}");
            }
        }
    }
    assert!(largest > 100_000);
}

/// It is one of the terms of the well-known count of all grids, where the 72 orders of the lower rows count as one.
#[test]
fn a_known_count_of_billions() {
    let line = format!("123456789456789123789123456{}", ".".repeat(54));
    let mut search = candidates(&Grid::from_line(&line)).search(SimdLevel::in_use());
    let deadline = Budget::unlimited().with_threads(2).start();
    assert_eq!(
        count(&mut search, u64::MAX, &deadline),
        Ok(108_374_976 * 72)
    );
}

#[test]
fn a_budget_ends_a_count_on_several_threads() {
    let deadline = Budget::timeout(Duration::from_millis(30))
        .with_threads(3)
        .start();
    let mut search = [0u8; 81].search(SimdLevel::in_use());
    assert_eq!(count(&mut search, u64::MAX, &deadline), Err(OutOfBudget));
}
