//! The engine at every vector level, and with a new start after every few dead ends, against the plain test.

#[path = "../../../tests/variant/twin.rs"]
mod twin;

use super::Search;
use super::search::Schedule;
use crate::digits::bit_of;
use crate::{Budget, SimdLevel};
use validoku_reference::Rng;
use validoku_reference::variant::{Ground, Variant, random};

const RESTLESS: Schedule = Schedule {
    patience: 1,
    quick_steps: 0,
};

/// The solutions in the order in which they are found.
fn solutions(
    variant: &Variant,
    clues: &[u8],
    level: SimdLevel,
    schedule: Option<Schedule>,
) -> Option<Vec<Vec<u8>>> {
    let mask = |&digit: &u8| {
        if digit == 0 {
            (1 << variant.size) - 1
        } else {
            bit_of(digit)
        }
    };
    let mut search = Search::new(
        &twin::rules_of(variant)?,
        clues.iter().map(mask).collect(),
        u64::MAX,
    );
    (search.level, search.schedule) = (level, schedule.unwrap_or(search.schedule));
    let deadline = Budget::unlimited().start();
    let solutions = std::iter::from_fn(|| search.next_solution(&deadline).unwrap());
    Some(solutions.map(|grid| grid.digits().to_vec()).collect())
}

#[test]
fn every_level_and_schedule_finds_the_grids_that_pass_the_plain_test() {
    let (mut rng, levels) = (Rng::with_seed(5), SimdLevel::available());
    for (round, size) in [4, 5, 6, 6, 8, 9, 9, 9, 12, 16].into_iter().enumerate() {
        let ground = Ground::new(&mut rng, size, round % 2 == 1);
        for _ in 0..20 {
            let (mut variant, grid) = ground.pick(&mut rng);
            variant.rules = random::cages(&mut rng, grid, 6);
            variant.rules.truncate(rng.usize(..=variant.rules.len()));
            for _ in 0..rng.usize(..3) {
                variant.rules.push(random::rule(&mut rng, &variant, grid));
            }
            let solve = |level| solutions(&variant, &ground.clues, level, Some(RESTLESS));
            let Some(mut found) = solve(levels[0]) else {
                continue;
            };
            for &level in &levels[1..] {
                assert_eq!(solve(level).as_ref(), Some(&found), "{level}: {variant:?}");
            }
            found.sort();
            assert_eq!(
                found,
                ground.passing(&variant),
                "{variant:?} on {:?}",
                ground.clues
            );
        }
    }
}

/// With no clues the search is deep, and the derived sums do most of the work.
#[test]
fn a_killer_keeps_the_grid_that_its_cages_were_made_from() {
    let mut rng = Rng::with_seed(6);
    for (round, size) in [6, 6, 8, 8, 9, 9].into_iter().enumerate() {
        let ground = Ground::new(&mut rng, size, round % 2 == 1);
        for _ in 0..4 {
            let (mut variant, grid) = ground.pick(&mut rng);
            variant.rules = random::cages(&mut rng, grid, 4);
            let [restless, calm] = [Some(RESTLESS), None].map(|schedule| {
                let mut found = solutions(
                    &variant,
                    &vec![0; grid.len()],
                    SimdLevel::in_use(),
                    schedule,
                )
                .unwrap();
                found.sort();
                found
            });
            assert_eq!(restless, calm, "{variant:?}");
            assert!(calm.iter().any(|found| found == grid), "{variant:?}");
            assert!(calm.iter().all(|found| variant.is_solved_by(found)));
            assert!(calm.is_sorted_by(|a, b| a < b), "a solution came twice");
        }
    }
}
