//! `rate` against the reference, in its value and in its count of every technique.

use std::collections::BTreeMap;

use validoku::batch::{self, Boards};
use validoku::logic::Difficulty;
use validoku::{Board, Puzzle, Verdict};
use validoku_reference::{rating, shared};

use crate::{position_of, puzzles};

#[track_caller]
pub fn assert_as_reference(puzzle: &Puzzle, difficulty: &Difficulty) {
    let mut position = position_of(puzzle);
    let steps = rating::steps(&mut position);
    let more = !position.is_full();
    let hardest = steps.iter().map(|step| step.value).max().unwrap_or(0);
    let mut counts = BTreeMap::new();
    for step in &steps {
        *counts.entry(step.technique).or_insert(0) += 1;
    }
    let named = (difficulty.techniques.iter()).map(|&(technique, uses)| (technique.as_str(), uses));
    let tenths = usize::from(difficulty.rating.unwrap().tenths());
    let got = (tenths, difficulty.more, BTreeMap::from_iter(named));
    let want = (if more { 95 } else { hardest }, more, counts);
    assert_eq!(got, want, "{:?}: {puzzle}", puzzle.shape());
    assert_eq!(difficulty.verdict, Verdict::Unique);
    assert!(difficulty.techniques.is_sorted());
}

/// The reference takes seconds for a large puzzle that needs dynamic chains, so most tests pass over those.
const UP_TO_STATIC_CHAINS: u8 = 85;
const ANY_RATING: u8 = u8::MAX;

/// Compares the puzzles that rate no more than `ceiling` tenths.
fn check(puzzles: impl Iterator<Item = Puzzle>, ceiling: u8) {
    let mut compared = 0;
    for puzzle in puzzles {
        let difficulty = puzzle.rate();
        if difficulty.rating.unwrap().tenths() <= ceiling {
            assert_as_reference(&puzzle, &difficulty);
            compared += 1;
        }
    }
    assert!(compared > 0);
}

/// As [`check`], for boards of one shape, which must rate the same singly, as puzzles and in a batch.
fn check_boards(boards: impl Iterator<Item = Board>, ceiling: u8) {
    let boards = Vec::from_iter(boards);
    let mut all = Boards::new(boards[0].shape());
    boards.iter().for_each(|board| all.push(board).unwrap());
    let difficulties = Vec::from_iter(boards.iter().map(Board::rate));
    assert_eq!(batch::rate(&all), difficulties);
    let puzzles = Vec::from_iter(boards.into_iter().map(Puzzle::from));
    assert_eq!(
        Vec::from_iter(puzzles.iter().map(Puzzle::rate)),
        difficulties
    );
    check(puzzles.into_iter(), ceiling);
}

#[test]
fn small_boards_rate_as_the_reference_does() {
    check_boards(puzzles::minimal((2, 2), 30), ANY_RATING);
    for (rows, columns, count) in [(2, 3, 100), (2, 4, 30)] {
        check_boards(puzzles::minimal((rows, columns), count), ANY_RATING);
        check_boards(puzzles::minimal((columns, rows), count), ANY_RATING);
    }
}

#[test]
fn classic_boards_rate_as_the_reference_does() {
    check_boards(puzzles::minimal((3, 3), 50), ANY_RATING);
}

#[test]
fn large_boards_rate_as_the_reference_does() {
    check_boards(puzzles::minimal((2, 5), 4), UP_TO_STATIC_CHAINS);
    check_boards(puzzles::of_clues((3, 4), 90, 3), UP_TO_STATIC_CHAINS);
    check_boards(puzzles::of_clues((4, 4), 138, 2), UP_TO_STATIC_CHAINS);
    check_boards(puzzles::of_clues((5, 5), 290, 1), UP_TO_STATIC_CHAINS);
}

#[test]
fn small_sukakus_rate_as_the_reference_does() {
    check(puzzles::sukakus((2, 2), 20, 100), ANY_RATING);
    check(puzzles::sukakus((2, 3), 12, 20), ANY_RATING);
    check(puzzles::sukakus((3, 2), 12, 20), ANY_RATING);
}

#[test]
fn large_sukakus_rate_as_the_reference_does() {
    check(puzzles::sukakus((2, 4), 2, 6), UP_TO_STATIC_CHAINS);
    check(puzzles::sukakus((3, 3), 1, 8), UP_TO_STATIC_CHAINS);
}

#[test]
fn ratings_are_sudoku_explainers() {
    for line in shared::lines("rating/rated.txt").unwrap_or_default() {
        let (board, rating) = line.split_once(' ').unwrap();
        let difficulty = board.parse::<Board>().unwrap().rate();
        assert_eq!(difficulty.rating, Some(rating.parse().unwrap()), "{board}");
        assert!(!difficulty.more, "{board}");
    }
}
