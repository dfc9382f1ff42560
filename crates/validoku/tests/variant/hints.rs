//! Hints under random rules.

use crate::twin::rules_of;
use std::collections::BTreeSet;
use validoku::logic::{Hint, Technique};
use validoku::variant::{Regions, Rule, Rules};
use validoku::{Board, Cell, Digits, Puzzle, Shape, Verdict};
use validoku_reference::Rng;
use validoku_reference::random::shuffled;
use validoku_reference::variant::{Ground, Variant, random};

/// A puzzle on the grid from which no clue can go.
fn minimal(rng: &mut Rng, rules: &Rules, grid: &[u8]) -> Puzzle {
    let board = Board::from_digits(rules.shape(), grid).unwrap();
    let mut puzzle = Puzzle::from(board).with_rules(rules.clone()).unwrap();
    let cells = Vec::from_iter(rules.shape().cells());
    for index in shuffled(rng, grid.len()) {
        puzzle.set_marks(cells[index], None).unwrap();
        if puzzle.verdict() != Verdict::Unique {
            puzzle
                .set_marks(cells[index], Digits::of([grid[index]]))
                .unwrap();
        }
    }
    puzzle
}

fn check(hint: &Hint, puzzle: &Puzzle, variant: &Variant, grid: &[u8]) {
    let right = |cell: Cell| grid[cell.row * variant.size + cell.column];
    let mut board = puzzle.board().clone();
    for step in &hint.steps {
        let context = format!("{step:?} in {variant:?} on {}", puzzle.board());
        assert!(
            step.remove
                .iter()
                .all(|&(cell, digit)| digit != right(cell)),
            "{context}"
        );
        assert!(step.place.is_some() || !step.remove.is_empty(), "{context}");
        assert_eq!(step.rule().is_some(), step.technique == Technique::Rule);
        let is_jigsaw = puzzle
            .rules()
            .is_some_and(|rules| rules.regions().is_some());
        assert!(!(is_jigsaw && step.reason().contains("box")), "{context}");
        if let Some((cell, digit)) = step.place {
            board.set(cell, Some(digit)).unwrap();
        }
    }
    assert_eq!(board.digits(), grid, "{variant:?}");
}

#[test]
fn no_step_under_random_rules_goes_against_the_solution() {
    let mut rng = Rng::with_seed(5);
    let (mut techniques, mut keys) = (BTreeSet::new(), BTreeSet::new());
    for (size, rounds) in [(4, 42), (5, 10), (6, 42), (8, 6), (9, 8)] {
        for is_jigsaw in [false, true] {
            let ground = Ground::new(&mut rng, size, is_jigsaw);
            for round in 0..rounds {
                let (mut variant, grid) = ground.pick(&mut rng);
                if round % 4 == 3 {
                    variant.rules = random::cages(&mut rng, grid, 4);
                }
                let first = random::of_kind(&mut rng, round, &variant, grid);
                let more =
                    Vec::from_iter((0..size).map(|_| random::rule(&mut rng, &variant, grid)));
                for rule in [first].into_iter().chain(more) {
                    variant.rules.push(rule);
                    if !variant.is_solved_by(grid) || rules_of(&variant).is_none() {
                        variant.rules.pop();
                    }
                }
                let Some(rules) = rules_of(&variant).filter(|rules| !rules.is_classic()) else {
                    continue;
                };
                let puzzle = minimal(&mut rng, &rules, grid);
                let hint = puzzle.all_hints();
                check(&hint, &puzzle, &variant, grid);
                techniques.extend(hint.steps.iter().map(|step| step.technique));
                let used = hint.steps.iter().filter_map(|step| step.rule());
                keys.extend(used.map(|index| rules.list()[index].key()));
            }
        }
    }
    assert!(
        techniques.contains(&Technique::InniesAndOuties) && techniques.len() > 10,
        "{techniques:?}"
    );
    for uniqueness in [
        Technique::UniqueRectangle,
        Technique::UniqueLoop,
        Technique::Bug,
    ] {
        assert!(!techniques.contains(&uniqueness));
    }
    assert!(keys.len() >= 30, "only {keys:?} were used");
}

#[test]
fn a_cage_is_told_by_its_digits() {
    let shape = Shape::of_size(4).unwrap();
    let cells = vec![Cell::new(0, 0), Cell::new(0, 1)];
    let rules = Rules::classic(shape).with([Rule::KillerCage {
        cells,
        sum: Some(4),
    }]);
    let board: Board = "...4 24.. 3.4. 4..3".parse().unwrap();
    let mut puzzle = Puzzle::from(board).with_rules(rules.unwrap()).unwrap();
    for cell in shape.cells() {
        let mut fewer = puzzle.clone();
        fewer.set_marks(cell, None).unwrap();
        if fewer.verdict() == Verdict::Unique {
            puzzle = fewer;
        }
    }
    let reasons = Vec::from_iter(puzzle.all_hints().steps.iter().map(|step| step.reason()));
    let start =
        "The 4 cage at r1c1 and r1c2 can only be 1 and 3. So cross out the other digits in r1c";
    assert!(
        reasons.iter().any(|reason| reason.starts_with(start)),
        "{reasons:?}"
    );
}

#[test]
fn a_jigsaw_is_told_by_its_regions() {
    let regions: Regions = "AAAB ABBB CDDD CCCD".parse().unwrap();
    let rules = Rules::classic(regions.shape())
        .with_regions(regions)
        .unwrap();
    let board: Board = "123. .... .... ....".parse().unwrap();
    let mut puzzle = Puzzle::from(board).with_rules(rules).unwrap();
    let solution = puzzle.solve().unwrap();
    for (cell, digit) in solution.clues().skip(8) {
        puzzle.set_marks(cell, Digits::of([digit])).unwrap();
    }
    let reason = puzzle.hint().steps[0].reason();
    assert!(
        reason.starts_with("The last blank in region 1 is r2c1"),
        "{reason}"
    );
}
