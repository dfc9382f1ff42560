//! The second and third questions, alone and in batches.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use validoku::batch::{self, Boards};
use validoku::{Board, Budget, Shape, Verdict};
use validoku_reference::{Rng, random, shared, solve};

fn batch_of(lines: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Boards {
    let mut boards = Boards::new(Shape::CLASSIC);
    boards.extend_from_lines(lines).unwrap();
    boards
}

#[test]
fn a_batch_answers_as_single_calls_do() {
    let mut rng = Rng::with_seed(1);
    for shape in [4, 6, 9].map(|size| Shape::of_size(size).unwrap()) {
        let solution = random::solution(&mut rng, shape.box_rows(), shape.box_columns());
        let mut boards = Boards::new(shape);
        let mut words = Vec::new();
        for _ in 0..200 {
            let grid = random::any_board(&mut rng, &solution);
            boards.extend_from_digits(&grid.cells).unwrap();
            words.push(solve::verdict(&grid));
        }
        assert!(
            boards
                .iter()
                .map(|board| board.verdict().as_str())
                .eq(words)
        );
        assert!(
            boards
                .iter()
                .map(|board| board.verdict())
                .eq(batch::verdict(&boards))
        );
        assert!(
            boards
                .iter()
                .map(|board| board.is_solvable())
                .eq(batch::is_solvable(&boards))
        );
        assert!(
            boards
                .iter()
                .map(|board| board.solve())
                .eq(batch::solve(&boards))
        );
        assert!(
            boards
                .iter()
                .map(|board| board.solutions().take(9).count() as u64)
                .eq(batch::count_solutions(&boards, 9))
        );
    }
}

#[test]
fn a_full_board_that_repeats_a_digit_is_not_solved() {
    let latin_square: String = (0..81)
        .map(|i| char::from(b'1' + (i / 9 + i % 9) % 9))
        .collect();
    let board: Board = latin_square.parse().unwrap();
    assert_eq!((board.verdict(), board.solve()), (Verdict::Invalid, None));
    assert_eq!(batch::solve(&batch_of([&latin_square; 40])), vec![None; 40]);
}

#[test]
fn a_search_stops_at_its_budget() {
    let interrupted = Budget::unlimited().with_interrupt(Arc::new(AtomicBool::new(true)));
    let empty = Board::empty(Shape::CLASSIC);
    for budget in [Budget::timeout(Duration::ZERO), interrupted] {
        assert!(empty.count_solutions_within(u64::MAX, &budget).is_err());
        assert!(empty.solutions_within(&budget).last().unwrap().is_err());
        let counts = batch::count_solutions_within(
            &batch_of(vec![empty.to_string(); 40]),
            u64::MAX,
            &budget,
        );
        assert!(counts.len() == 40 && counts.iter().all(Result::is_err));
    }
    assert_eq!(
        empty.verdict_within(&Budget::timeout(Duration::MAX)),
        Ok(Verdict::Multiple)
    );
}

#[test]
fn every_verdict_of_the_9x9_corpora() {
    let unique = [
        "easy",
        "typical",
        "17-clue",
        "top1465",
        "hardest",
        "hardest-375",
    ]
    .map(|name| (name, Some("unique")));
    for (name, word) in unique.into_iter().chain([
        ("ambiguous", Some("multiple")),
        ("edited", None),
        ("sparse", None),
    ]) {
        let Some(lines) = shared::lines(&format!("corpora/{name}.txt")) else {
            return;
        };
        let expected = match word {
            Some(word) => vec![word.to_owned(); lines.len()],
            None => shared::lines(&format!("corpora/{name}.verdicts")).unwrap(),
        };
        let boards = batch_of(&lines);
        assert!(
            batch::verdict(&boards)
                .into_iter()
                .map(Verdict::as_str)
                .eq(&expected),
            "{name}"
        );
        assert!(
            boards
                .iter()
                .map(|board| board.verdict().as_str())
                .eq(&expected),
            "{name}"
        );
    }
}

#[test]
fn the_counts_of_tdokus_test_puzzles() {
    let Some(lines) = shared::lines("samples/tdoku_test_puzzles.txt") else {
        return;
    };
    let boards = batch_of(lines.iter().map(|line| &line[..81]));
    let counts: Vec<u64> = lines
        .iter()
        .map(|line| line.split(':').nth(1).unwrap().parse().unwrap())
        .collect();
    assert_eq!(counts.len(), 43);
    assert_eq!(batch::count_solutions(&boards, u64::MAX), counts);
    assert!(
        boards
            .iter()
            .map(|board| board.count_solutions(u64::MAX))
            .eq(counts)
    );
}
