//! Each claim of an explanation under random rules, checked on a list of every grid of a small size.

use crate::twin::rules_of;
use validoku::explain::{DeadEnd, Game, Part};
use validoku::variant::{NamedRule, Regions, Rule, Rules};
use validoku::{Board, Budget, Cell, Explanation, Puzzle, Shape, Verdict};
use validoku_reference::variant::{self as plain, Variant, random};
use validoku_reference::{Rng, random::shuffled};

/// A puzzle in the reference's terms, with every grid that keeps its rows, columns and regions.
#[derive(Clone)]
struct Case<'a> {
    grids: &'a [Vec<u8>],
    variant: Variant,
    clues: Vec<u8>,
}

impl Case<'_> {
    fn puzzle(&self) -> Option<Puzzle> {
        let rules = rules_of(&self.variant)?;
        let board = Board::from_digits(rules.shape(), &self.clues).unwrap();
        Some(Puzzle::from(board).with_rules(rules).unwrap())
    }

    /// With only some of the rules in force. The others still lift negative constraints.
    fn solutions_under(&self, rules: &[usize]) -> Vec<&Vec<u8>> {
        let keeps = |grid: &&Vec<u8>| {
            self.clues
                .iter()
                .zip(*grid)
                .all(|(clue, digit)| [0, *digit].contains(clue))
                && rules
                    .iter()
                    .all(|&rule| self.variant.rules[rule].holds(&self.variant, grid))
        };
        self.grids.iter().filter(keeps).collect()
    }

    fn solutions(&self) -> Vec<&Vec<u8>> {
        self.solutions_under(&Vec::from_iter(0..self.variant.rules.len()))
    }

    fn count(&self) -> usize {
        self.solutions().len()
    }

    fn with(&self, edits: impl IntoIterator<Item = (Cell, u8)>) -> Self {
        let mut case = self.clone();
        for (cell, digit) in edits {
            case.clues[cell.row * 4 + cell.column] = digit;
        }
        case
    }

    fn cleared(&self, cells: &[Cell]) -> Self {
        self.with(cells.iter().map(|&cell| (cell, 0)))
    }

    fn only(&self, cells: &[Cell]) -> Self {
        self.cleared(&Vec::from_iter(
            all_cells().filter(|cell| !cells.contains(cell)),
        ))
    }

    fn deleting(&self, rules: &[usize]) -> Self {
        let mut case = self.clone();
        rules
            .iter()
            .rev()
            .for_each(|&rule| drop(case.variant.rules.remove(rule)));
        case
    }

    fn at(&self, cell: Cell) -> u8 {
        self.clues[cell.row * 4 + cell.column]
    }
}

fn all_cells() -> impl Iterator<Item = Cell> {
    Shape::of_size(4).unwrap().cells()
}

fn but<T: Copy + PartialEq>(items: &[T], spare: T) -> Vec<T> {
    items
        .iter()
        .copied()
        .filter(|&item| item != spare)
        .collect()
}

/// Every 4x4 grid with no repeat in a row or a column.
fn latin_squares() -> Vec<Vec<u8>> {
    let mut grids = vec![Vec::new()];
    for cell in 0..16 {
        let longer = |grid: &Vec<u8>| {
            let fits = |digit: &u8| {
                (0..cell).all(|at| grid[at] != *digit || (at / 4 != cell / 4 && at % 4 != cell % 4))
            };
            Vec::from_iter(
                (1..=4)
                    .filter(fits)
                    .map(|digit| [&grid[..], &[digit]].concat()),
            )
        };
        grids = grids.iter().flat_map(longer).collect();
    }
    grids
}

/// Random puzzles, with rules that one grid mostly keeps and clues that it mostly has.
fn each_case(seed: u64, count: usize, mut check: impl FnMut(&mut Rng, &Case, &Puzzle)) {
    let (mut rng, squares) = (Rng::with_seed(seed), latin_squares());
    for round in 0..count {
        let mut variant = Variant::classic(4);
        let grid = validoku_reference::random::solution(&mut rng, 2, 2).cells;
        if round % 3 == 0 {
            variant.regions = random::regions(&mut rng, &variant, &grid);
        }
        let grids = Vec::from_iter(
            squares
                .iter()
                .filter(|grid| variant.is_solved_by(grid))
                .cloned(),
        );
        for _ in 0..rng.usize(1..=5) {
            let source = if rng.u8(..5) == 0 {
                &grids[rng.usize(..grids.len())]
            } else {
                &grid
            };
            let rule = random::rule(&mut rng, &variant, source);
            variant.rules.push(rule);
        }
        let mut clues = vec![0; 16];
        for cell in shuffled(&mut rng, 16).into_iter().take(rng.usize(..7)) {
            clues[cell] = if rng.u8(..12) == 0 {
                rng.u8(1..=4)
            } else {
                grid[cell]
            };
        }
        let case = Case {
            grids: &grids,
            variant,
            clues,
        };
        if let Some(puzzle) = case.puzzle() {
            check(&mut rng, &case, &puzzle);
        }
    }
}

#[test]
fn every_claim_holds_under_random_rules() {
    let mut seen = std::collections::BTreeSet::new();
    each_case(1, 900, |_, case, puzzle| {
        let found = puzzle.explain();
        let context = format!("{:?} on {:?}: {found:?}", case.variant, case.clues);
        let holds = |claim: &str, is_true: bool| assert!(is_true, "{claim}: {context}");
        holds("complete", found.incomplete.is_empty());
        holds("verdict", found.verdict == puzzle.verdict());
        holds(
            "violations",
            found.violations == puzzle.violations() && found.conflicts == puzzle.conflicts(),
        );
        match case.count() {
            0 => check_failure(case, &found, &holds),
            1 => {
                let is_spare =
                    |&cell: &Cell| case.at(cell) != 0 && case.cleared(&[cell]).count() == 1;
                holds(
                    "redundant",
                    all_cells()
                        .filter(is_spare)
                        .eq(found.redundant.iter().copied()),
                );
            }
            _ => check_ambiguity(case, &found, &holds),
        }
        if case.count() != 1 {
            check_clue_edits(case, &found, &holds);
        }
        let proof = found.proof.as_ref();
        let kinds = [
            ("violations", !found.violations.is_empty()),
            (
                "mixed core",
                !found.core.is_empty() && found.core_rules.len() > 1,
            ),
            (
                "moves by rules",
                proof.is_some_and(|proof| !proof.steps.is_empty() && !proof.rules.is_empty()),
            ),
            (
                "new number",
                found.rule_fixes.iter().any(|fix| fix.value.is_some()),
            ),
            (
                "deletion",
                found.rule_fixes.iter().any(|fix| fix.value.is_none()),
            ),
            ("several deletions", found.remove_rules.len() > 1),
            ("add", found.add.len() > 1),
        ];
        seen.extend(kinds.iter().filter(|kind| kind.1).map(|kind| kind.0));
    });
    assert_eq!(seen.len(), 7, "only {seen:?} came up");
}

type Holds<'a> = &'a dyn Fn(&str, bool);

fn check_failure(case: &Case, found: &Explanation, holds: Holds) {
    if found.verdict == Verdict::Unsolvable {
        let is_stuck =
            |cells: &[Cell], rules: &[usize]| case.only(cells).solutions_under(rules).is_empty();
        let (cells, rules) = (&found.core, &found.core_rules);
        holds("core", is_stuck(cells, rules));
        holds(
            "core's clues",
            cells
                .iter()
                .all(|&cell| !is_stuck(&but(cells, cell), rules)),
        );
        holds(
            "core's rules",
            rules
                .iter()
                .all(|&rule| !is_stuck(cells, &but(rules, rule))),
        );
        holds(
            "proof",
            found
                .proof
                .iter()
                .all(|proof| is_stuck(&proof.clues, &proof.rules)),
        );
    }

    let bare = case.only(&[]);
    let distance = |grid: &&Vec<u8>| {
        let pairs = case.clues.iter().zip(*grid);
        pairs
            .filter(|(clue, digit)| ![0, **digit].contains(clue))
            .count()
    };
    let fewest = bare.solutions().iter().map(distance).min();
    holds("remove's length", found.remove.len() == fewest.unwrap_or(0));
    holds(
        "remove",
        fewest.is_none() || case.cleared(&found.remove).count() > 0,
    );

    let deleted = &found.remove_rules;
    let can_help = !case.solutions_under(&[]).is_empty();
    holds(
        "remove_rules",
        can_help == (case.deleting(deleted).count() > 0),
    );
    holds(
        "remove_rules is minimal",
        deleted
            .iter()
            .all(|&rule| case.deleting(&but(deleted, rule)).count() == 0),
    );

    let mut expected = Vec::new();
    for index in 0..case.variant.rules.len() {
        expected.extend((case.deleting(&[index]).count() == 1).then_some((index, None)));
        for value in 0..=16 {
            let mut changed = case.clone();
            match &mut changed.variant.rules[index] {
                plain::Rule::Xv(_, old) if [5, 10].contains(&value) => *old = value,
                plain::Rule::KillerCage(_, Some(old))
                | plain::Rule::LittleKiller(_, old)
                | plain::Rule::Sandwich(_, old)
                | plain::Rule::XSum(_, old)
                | plain::Rule::Skyscraper(_, old) => *old = value,
                _ => continue,
            }
            expected.extend((changed.count() == 1).then_some((index, Some(value as u32))));
        }
    }
    holds(
        "rule_fixes",
        found
            .rule_fixes
            .iter()
            .map(|fix| (fix.index, fix.value))
            .eq(expected),
    );
}

fn check_ambiguity(case: &Case, found: &Explanation, holds: Holds) {
    let is_solution = |board: &Board| case.solutions().contains(&&board.digits().to_vec());
    holds(
        "solutions",
        found.solutions.iter().all(is_solution) && found.solutions[0] != found.solutions[1],
    );
    holds("add", case.with(found.add.clone()).count() == 1);
    holds(
        "add is minimal",
        found
            .add
            .iter()
            .all(|&clue| case.with(but(&found.add, clue)).count() > 1),
    );
}

fn check_clue_edits(case: &Case, found: &Explanation, holds: Holds) {
    let edits = all_cells().flat_map(|cell| (0..=4).map(move |digit| (cell, digit)));
    let fixes = edits.filter(|&edit| case.with([edit]).count() == 1);
    holds(
        "fixes",
        fixes.eq(found
            .fixes
            .iter()
            .map(|&(cell, digit)| (cell, digit.unwrap_or(0)))),
    );

    let pairs = all_cells().flat_map(|from| all_cells().map(move |to| (from, to)));
    let moves = pairs.filter(|&(from, to)| {
        from.row.abs_diff(to.row) + from.column.abs_diff(to.column) == 1
            && case.at(from) != 0
            && case.at(to) == 0
            && case.with([(from, 0), (to, case.at(from))]).count() == 1
    });
    holds(
        "moves",
        moves.eq(found.moves.iter().map(|clue| (clue.from, clue.to))),
    );
}

#[test]
fn a_game_takes_back_the_fewest_entries_under_random_rules() {
    let mut with_mistakes = 0;
    each_case(2, 300, |rng, case, puzzle| {
        let blanks = all_cells().filter(|&cell| case.at(cell) == 0);
        let entries = blanks.map(|cell| (cell, rng.u8(1..=20)));
        let played = case.with(entries.filter(|&(_, digit)| digit <= 4));
        let board = Board::from_digits(puzzle.shape(), &played.clues).unwrap();
        let found = Game::on_puzzle(puzzle.clone(), board.into())
            .unwrap()
            .explain();
        assert_eq!(found.violations, played.puzzle().unwrap().violations());
        let wrong = |grid: &&Vec<u8>| {
            played
                .clues
                .iter()
                .zip(*grid)
                .filter(|(entry, digit)| ![0, **digit].contains(entry))
                .count()
        };
        let fewest = case.solutions().iter().map(wrong).min();
        assert_eq!(
            found.mistakes.len(),
            fewest.unwrap_or(0),
            "{:?} on {:?}",
            case.variant,
            played.clues
        );
        assert_eq!(
            fewest.is_some(),
            played.cleared(&found.mistakes).count() > 0
        );
        with_mistakes += usize::from(!found.mistakes.is_empty());
    });
    assert!(with_mistakes > 50);
}

#[test]
fn a_killer_with_one_wrong_sum_is_told_the_right_one() {
    let (mut rng, mut tried) = (Rng::with_seed(3), 0);
    while tried < 6 {
        let grid = validoku_reference::random::solution(&mut rng, 3, 3);
        let mut variant = Variant::classic(9);
        variant.rules = random::cages(&mut rng, &grid.cells, 3);
        let empty = |variant: &Variant| {
            Puzzle::from(Board::empty(Shape::CLASSIC))
                .with_rules(rules_of(variant).unwrap())
                .unwrap()
        };
        if empty(&variant).verdict() != Verdict::Unique {
            continue;
        }
        tried += 1;
        let index = rng.usize(..variant.rules.len());
        let plain::Rule::KillerCage(_, Some(sum)) = &mut variant.rules[index] else {
            panic!("every rule is a cage with a sum");
        };
        let right = Some(*sum as u32);
        *sum += 1;
        let found = empty(&variant).explain();
        assert_eq!(found.verdict, Verdict::Unsolvable);
        assert!(found.core_rules.contains(&index), "{found:?}");
        assert!(
            found
                .rule_fixes
                .iter()
                .any(|fix| (fix.index, fix.value) == (index, right)),
            "{found:?}"
        );
    }
}

fn cage(cells: [(usize, usize); 2], sum: u32) -> Rule {
    let cells = cells.map(|(row, column)| Cell::new(row, column)).into();
    Rule::KillerCage {
        cells,
        sum: Some(sum),
    }
}

fn explained(clues: &str, rules: &Rules) -> Explanation {
    let board: Board = format!("{clues:.<0$}", rules.shape().cell_count())
        .parse()
        .unwrap();
    Puzzle::from(board)
        .with_rules(rules.clone())
        .unwrap()
        .explain()
}

#[test]
fn a_reason_names_the_rules_that_each_move_uses() {
    let classic = Rules::classic(Shape::CLASSIC);
    let rules = classic
        .with([cage([(0, 0), (0, 1)], 17), cage([(8, 0), (8, 1)], 3)])
        .unwrap();
    let found = explained(".....8", &rules);
    assert_eq!(
        found.reason(),
        "the 17 cage at r1c1 and r1c2 cannot be kept (different digits add up to its number)"
    );
    assert_eq!(
        (found.core, found.core_rules),
        (vec![Cell::new(0, 5)], vec![0])
    );
    assert!(matches!(
        found.proof.unwrap().dead_end,
        DeadEnd::BrokenRule { index: 0, .. }
    ));

    let rules = classic
        .with([cage([(0, 0), (0, 1)], 17), cage([(3, 1), (4, 1)], 16)])
        .unwrap();
    let reason = explained("8", &rules).reason();
    let start = "r1c2 must be 9 (its only digit left, given the 17 cage at r1c1 and r1c2); then the 16 cage";
    assert!(reason.starts_with(start), "{reason}");

    let reason = explained("17", &rules).reason();
    assert!(
        reason.starts_with("the 17 cage at r1c1 and r1c2 is broken"),
        "{reason}"
    );
}

#[test]
fn a_jigsaw_has_regions_and_no_boxes() {
    let regions: Regions = "AAAB ACBB CCDB CDDD".parse().unwrap();
    let rules = Rules::classic(regions.shape())
        .with_regions(regions)
        .unwrap();
    assert!(explained("1....1", &rules).conflicts.is_empty());
    assert_eq!(
        explained("..1.1", &rules).reason(),
        "a region repeats a digit at r1c3 and r2c1"
    );
    let reason = explained("12.43", &rules).reason();
    assert_eq!(
        reason,
        "r1c3 has no digit left: its row, column and region hold them all"
    );
}

#[test]
fn a_search_under_rules_that_is_interrupted_is_said_to_be_incomplete() {
    let rules = Rules::classic(Shape::CLASSIC)
        .with([cage([(0, 0), (0, 1)], 17)])
        .unwrap();
    let board: Board = format!("{:.<81}", "17").parse().unwrap();
    let puzzle = Puzzle::from(board).with_rules(rules).unwrap();
    // With its model at hand, the verdict needs no reading of the clock.
    assert_eq!(puzzle.verdict(), Verdict::Invalid);
    let found = puzzle
        .explain_within(&Budget::timeout(std::time::Duration::ZERO))
        .unwrap();
    assert_eq!(found.violations.len(), 1);
    for part in [Part::RuleFixes, Part::RemoveRules, Part::Fixes] {
        assert!(found.incomplete.contains(&part), "{found:?}");
    }
}

#[test]
fn thousands_of_rules_use_up_the_allowance() {
    let (shape, cell) = (Shape::of_size(4).unwrap(), Cell::new(0, 0));
    let mut list = vec![Rule::Odd(cell); 5_000];
    list.push(Rule::Even(cell));
    let rules = Rules::classic(shape).with(list).unwrap();
    let found = Puzzle::from(Board::empty(shape))
        .with_rules(rules)
        .unwrap()
        .explain();
    assert_eq!(found.verdict, Verdict::Unsolvable);
    assert!(found.core_rules.contains(&5_000) && !found.incomplete.is_empty());
}

#[test]
fn a_game_has_the_rules_of_either_board() {
    let board: Board = "12343...........".parse().unwrap();
    let under = |list: &[Rule]| {
        let rules = Rules::classic(board.shape()).with(list.to_vec()).unwrap();
        Puzzle::from(board.clone()).with_rules(rules).unwrap()
    };
    let named = under(&[NamedRule::Diagonal.into()]);
    let keyed = under(&[Rule::NegativeDiagonal, Rule::PositiveDiagonal]);
    let (plain, half) = (under(&[]), under(&[Rule::PositiveDiagonal]));
    for (givens, played) in [
        (&named, &plain),
        (&plain, &named),
        (&named, &keyed),
        (&half, &named),
        (&named, &half),
    ] {
        let game = Game::on_puzzle(givens.clone(), played.clone()).unwrap();
        assert_eq!(game.givens(), &named);
    }
    let other = Game::on_puzzle(named, under(&[Rule::AntiKing]));
    assert!(matches!(
        other,
        Err(validoku::BoardError::OtherRules { .. })
    ));
}
