//! Boards generated under variant rules, against the plain test of a full grid.

use std::collections::HashSet;
use std::time::Duration;
use validoku::generate::{Generated, Generator, Request, RequestError, Symmetry};
use validoku::logic::Grade;
use validoku::variant::{Line, NamedRule, Regions, Rule, Rules};
use validoku::{Board, Budget, Cell, Shape, Verdict};
use validoku_reference::variant::{self as plain, Variant};

const JIGSAW_4: &str = "AAAB ABBB CCCD CDDD";
const JIGSAW_5: &str = "AAABB AABBB CCCDD CEEDD CEEED";
const JIGSAW_7: &str = "AAAABBB AAACBBB DDCCCBE DDCCCEE DDFGGEE DFFFGEE FFFGGGG";
const JIGSAW_9: &str =
    "111122333 111222333 114222233 444455563 444555666 475556666 777888996 777888999 778889999";

/// The same rules for the library and for the reference.
#[derive(Clone)]
struct Both(Rules, Variant);

impl Both {
    fn classic(size: usize) -> Self {
        let shape = Shape::of_any_size(size).unwrap();
        Self(Rules::classic(shape), Variant::classic(size))
    }

    fn jigsaw(map: &str) -> Self {
        let regions: Regions = map.parse().unwrap();
        let Self(rules, mut variant) = Self::classic(regions.shape().size());
        let symbols = map.bytes().filter(|&symbol| symbol != b' ');
        variant.regions = symbols.map(|symbol| Some(symbol.into())).collect();
        Self(rules.with_regions(regions).unwrap(), variant)
    }

    fn with<const N: usize>(mut self, rule: impl Into<Rule>, twins: [plain::Rule; N]) -> Self {
        self.1.rules.extend(twins);
        Self(self.0.with([rule]).unwrap(), self.1)
    }

    fn named(self, rule: NamedRule) -> Self {
        use plain::Rule::*;
        match rule {
            NamedRule::Diagonal => self.with(rule, [RisingDiagonal, FallingDiagonal]),
            NamedRule::Windoku => self.with(rule, [Windoku]),
            NamedRule::Disjoint => self.with(rule, [DisjointGroups]),
            NamedRule::AntiKnight => self.with(rule, [AntiKnight]),
            NamedRule::AntiKing => self.with(rule, [AntiKing]),
            _ => self.with(rule, [NonConsecutive]),
        }
    }

    fn cells(&self, indexes: &[usize]) -> Vec<Cell> {
        let size = self.1.size;
        Vec::from_iter(indexes.iter().map(|i| Cell::new(i / size, i % size)))
    }

    fn cage(self, indexes: &[usize], sum: u32) -> Self {
        let (cells, twin) = (self.cells(indexes), Some(sum as usize));
        let twin = plain::Rule::KillerCage(indexes.to_vec(), twin);
        let sum = Some(sum);
        self.with(Rule::KillerCage { cells, sum }, [twin])
    }

    fn thermometer(self, indexes: &[usize]) -> Self {
        let (kind, cells) = (Line::Thermometer, self.cells(indexes));
        let twin = plain::Rule::Line(plain::Line::Thermometer, indexes.to_vec());
        self.with(Rule::Line { kind, cells }, [twin])
    }

    fn request(&self, verdict: Verdict) -> Request {
        let mut request = Request::new(self.1.size as u64);
        (request.rules, request.verdict) = (Some(self.0.clone()), verdict);
        request
    }

    /// Every way to fill rows, columns and regions that the reference passes.
    fn grids(&self) -> Vec<Vec<u8>> {
        let (n, regions) = (self.1.size, &self.1.regions);
        let sees =
            |a: usize, b: usize| a / n == b / n || a % n == b % n || regions[a] == regions[b];
        let mut grids = vec![Vec::new()];
        for cell in 0..n * n {
            let longer = |start: Vec<u8>| {
                let is_free = |&digit: &u8| (0..cell).all(|i| start[i] != digit || !sees(i, cell));
                let free = (1..=n as u8).filter(is_free);
                Vec::from_iter(free.map(|digit| [&start[..], &[digit]].concat()))
            };
            grids = grids.into_iter().flat_map(longer).collect();
        }
        grids.retain(|grid| self.1.is_solved_by(grid));
        grids
    }
}

fn run(request: &Request, count: usize) -> Vec<Generated> {
    let run = Vec::from_iter(Generator::new(request).unwrap().boards().take(count));
    let different = HashSet::<&Board>::from_iter(run.iter().map(|made| &made.puzzle));
    assert_eq!(different.len(), count, "{request:?}");
    for made in &run {
        assert_eq!(made.to_puzzle().verdict(), request.verdict, "{made:?}");
        assert!(request.symmetry.is_kept_by(&made.puzzle));
    }
    run
}

fn completes(grid: &[u8], clues: &[u8]) -> bool {
    (grid.iter().zip(clues)).all(|(&digit, &clue)| clue == 0 || clue == digit)
}

#[test]
fn small_boards_of_every_verdict_and_symmetry_match_a_list_of_all_grids() {
    let cases = [
        Both::classic(4).named(NamedRule::Diagonal),
        Both::classic(4).named(NamedRule::AntiKnight),
        Both::classic(4).cage(&[1, 2, 6], 7).thermometer(&[12, 13]),
        Both::jigsaw(JIGSAW_4),
        Both::jigsaw(JIGSAW_5),
        Both::jigsaw(JIGSAW_5).cage(&[7, 12, 13], 8),
    ];
    for both in cases {
        let grids = both.grids();
        assert!(!grids.is_empty(), "{:?}", both.1);
        let solutions = |clues: &[u8]| Vec::from_iter(grids.iter().filter(|g| completes(g, clues)));
        for &symmetry in Symmetry::ALL {
            let run = |verdict| {
                let mut request = both.request(verdict);
                request.symmetry = symmetry;
                // With few grids and much symmetry, only the empty board has several solutions.
                run(&request, if verdict == Verdict::Multiple { 1 } else { 5 })
            };
            for made in run(Verdict::Unique) {
                let (clues, solution) = (made.puzzle.digits(), made.solution.as_ref().unwrap());
                assert_eq!(solutions(clues), [solution.digits()]);
                let places = Vec::from_iter((0..clues.len()).filter(|&cell| clues[cell] != 0));
                for kept in 0..(1u32 << places.len()) - 1 {
                    let mut fewer = clues.to_vec();
                    for (bit, &cell) in places.iter().enumerate() {
                        fewer[cell] *= (kept >> bit & 1) as u8;
                    }
                    let board = Board::from_digits(both.0.shape(), &fewer).unwrap();
                    assert!(!symmetry.is_kept_by(&board) || solutions(&fewer).len() > 1);
                }
            }
            for made in run(Verdict::Multiple) {
                assert!(solutions(made.puzzle.digits()).len() > 1);
            }
            for made in [Verdict::Unsolvable, Verdict::Invalid].map(run).concat() {
                assert!(solutions(made.puzzle.digits()).is_empty());
            }
        }
    }
}

#[test]
fn every_grid_of_small_rules_comes_out_and_then_the_run_ends() {
    let both = Both::classic(4).named(NamedRule::Diagonal);
    let mut request = both.request(Verdict::Unique);
    request.clues = Some(16..=16);
    let run = Generator::new(&request).unwrap().boards();
    let mut grids = Vec::from_iter(run.map(|made| made.puzzle.digits().to_vec()));
    grids.sort();
    assert_eq!(grids, both.grids());
}

#[test]
fn larger_puzzles_keep_their_rules_and_come_from_different_grids() {
    let named = (NamedRule::ALL.iter()).map(|&rule| Both::classic(9).named(rule));
    let others = [
        Both::jigsaw(JIGSAW_7),
        Both::jigsaw(JIGSAW_9).named(NamedRule::Diagonal),
        Both::classic(12).named(NamedRule::Diagonal),
    ];
    for both in named.chain(others) {
        let mut request = both.request(Verdict::Unique);
        let cells = both.1.size.pow(2);
        request.clues = Some(cells * 2 / 5..=cells / 2);
        let mut grids = HashSet::new();
        for made in run(&request, 3) {
            let (clues, grid) = (made.puzzle.digits(), made.solution.unwrap());
            assert!(both.1.is_solved_by(grid.digits()) && completes(grid.digits(), clues));
            let count = clues.iter().filter(|&&clue| clue != 0).count();
            assert!(request.clues.as_ref().unwrap().contains(&count));
            assert!(grids.insert(grid));
        }
        for verdict in [Verdict::Multiple, Verdict::Unsolvable] {
            run(&both.request(verdict), 2);
        }
    }
}

#[test]
fn invalid_boards_have_one_fault_and_every_unit_and_kind_of_rule_has_its_turn() {
    let both = Both::classic(9).named(NamedRule::Diagonal);
    let both = both.named(NamedRule::AntiKing).cage(&[2, 3, 12], 10);
    let mut broken = HashSet::new();
    for made in run(&both.request(Verdict::Invalid), 30) {
        let puzzle = made.to_puzzle();
        match (&puzzle.conflicts()[..], &puzzle.violations()[..]) {
            ([conflict], []) => broken.insert(conflict.unit.to_string()),
            ([], [violation]) => broken.insert(violation.rule.to_owned()),
            faults => panic!("{faults:?}"),
        };
    }
    assert_eq!(broken.len(), 30);
}

#[test]
fn a_unit_that_cannot_be_broken_alone_holds_up_no_run() {
    let both = Both::jigsaw("AAAA BBBC BDCC DDDC");
    run(&both.request(Verdict::Invalid), 30);
}

#[test]
fn no_blank_of_an_unsolvable_board_lacks_a_digit_that_breaks_nothing() {
    let both = Both::classic(9).named(NamedRule::AntiKnight);
    for made in run(&both.request(Verdict::Unsolvable), 10) {
        let digits = made.puzzle.digits();
        for cell in (0..81).filter(|&cell| digits[cell] == 0) {
            let sees = |other: usize| {
                let apart = (cell / 9).abs_diff(other / 9) * (cell % 9).abs_diff(other % 9);
                apart == 0 || apart == 2 || both.1.regions[cell] == both.1.regions[other]
            };
            assert!((1..=9).any(|digit| (0..81).all(|i| digits[i] != digit || !sees(i))));
        }
    }
}

#[test]
fn rules_with_one_grid_need_no_clue_and_have_no_second_solution() {
    let both = Both::classic(4).named(NamedRule::AntiKnight);
    let both = both.thermometer(&[0, 1, 2, 3]);
    assert_eq!(both.grids().len(), 1);
    let generator = Generator::new(&both.request(Verdict::Unique)).unwrap();
    let run = Vec::from_iter(generator.boards().map(|made| made.puzzle));
    assert_eq!(run, [Board::empty(both.0.shape())]);
    let refusal = Generator::new(&both.request(Verdict::Multiple)).err();
    assert_eq!(refusal, Some(RequestError::OneSolution));
}

#[test]
fn impossible_requests_are_refused() {
    let both = Both::classic(4).named(NamedRule::AntiKing);
    assert!(both.grids().is_empty());
    let refusal = Generator::new(&both.request(Verdict::Unique)).err();
    assert_eq!(refusal, Some(RequestError::NoSolution));

    let mut request = Both::jigsaw(JIGSAW_9).request(Verdict::Unique);
    let refusal = Generator::new_within(&request, &Budget::timeout(Duration::ZERO)).err();
    assert!(matches!(refusal, Some(RequestError::OutOfBudget(_))));
    request.grade = Some(Grade::Easy);
    let refusal = Generator::new(&request).err();
    assert_eq!(refusal, Some(RequestError::UnratedVariant));
}

#[test]
fn classic_rules_give_the_boards_of_their_shape() {
    let mut plain = Request::new(6);
    plain.shape = Shape::of_size(6).unwrap();
    let with_rules = Both::classic(6).request(Verdict::Unique);
    assert_eq!(run(&with_rules, 20), run(&plain, 20));
}
