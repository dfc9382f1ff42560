//! Checking and solving under random rules.

use crate::twin::rules_of;
use std::time::Duration;
use validoku::variant::{Regions, Rules};
use validoku::{Board, Budget, Puzzle, Shape, Verdict};
use validoku_reference::variant::{Ground, Variant, random};
use validoku_reference::{Rng, shared};

fn puzzle_of(rules: &Rules, digits: &[u8]) -> Puzzle {
    let board = Board::from_digits(rules.shape(), digits).unwrap();
    Puzzle::from(board).with_rules(rules.clone()).unwrap()
}

#[test]
fn the_solutions_are_the_classic_ones_that_pass_the_plain_test() {
    let mut rng = Rng::with_seed(12);
    // For each kind, whether it was seen to pass some grids and fail others.
    let mut has_parted = [false; random::KINDS];
    for size in [4, 4, 4, 4, 5, 5, 6, 6, 7, 8, 9, 9, 10, 12, 16] {
        for is_jigsaw in [false, true] {
            let ground = Ground::new(&mut rng, size, is_jigsaw);
            for (kind, has_parted) in has_parted.iter_mut().enumerate() {
                let (mut variant, grid) = ground.pick(&mut rng);
                let rule = random::of_kind(&mut rng, kind, &variant, grid);
                variant.rules = random::exceptions(&rule, &variant, grid);
                let without = ground.passing(&variant).len();
                variant.rules.push(rule);
                *has_parted |= (1..without).contains(&ground.passing(&variant).len());
                for _ in 0..3 {
                    if let Some(rules) = rules_of(&variant) {
                        check(&ground, &variant, &rules);
                    }
                    variant.rules.push(random::rule(&mut rng, &variant, grid));
                }
            }
        }
    }
    let untried = Vec::from_iter((0..random::KINDS).filter(|&kind| !has_parted[kind]));
    assert_eq!(untried, [0; 0], "these kinds of rule made no difference");
}

fn check(ground: &Ground, variant: &Variant, rules: &Rules) {
    let (puzzle, expected) = (puzzle_of(rules, &ground.clues), ground.passing(variant));
    let mut found = Vec::from_iter(puzzle.solutions().map(|grid| grid.digits().to_vec()));
    found.sort();
    assert_eq!(found, expected, "{variant:?} on {:?}", ground.clues);
    assert_eq!(puzzle.count_solutions(u64::MAX), expected.len() as u64);
    assert!(puzzle.is_valid() || expected.is_empty(), "{variant:?}");
    for grid in ground.grids.iter().take(8) {
        let full = puzzle_of(rules, grid);
        assert_eq!(
            full.is_valid(),
            expected.contains(grid),
            "{variant:?} on {grid:?}"
        );
        assert_eq!(full.violations().is_empty(), expected.contains(grid));
    }
}

#[test]
fn each_jigsaw_map_is_settled() {
    for line in shared::lines("variants/layouts.txt").unwrap_or_default() {
        let (map, answer) = line.split_once(' ').unwrap();
        let regions: Regions = map.parse().unwrap();
        let rules = Rules::classic(Shape::CLASSIC)
            .with_regions(regions)
            .unwrap();
        let is_solvable = puzzle_of(&rules, &[0; 81]).verdict() == Verdict::Multiple;
        assert_eq!(is_solvable, answer == "solvable", "{line}");
    }
}

#[test]
fn a_budget_ends_a_search_that_cannot_finish() {
    let rules = Rules::classic(Shape::CLASSIC).with([validoku::variant::NamedRule::Diagonal]);
    let budget = Budget::timeout(Duration::from_millis(5));
    let count = puzzle_of(&rules.unwrap(), &[0; 81]).count_solutions_within(u64::MAX, &budget);
    assert!(count.is_err());
}
