use crate::common::{board_of, grid_of};
use std::time::Duration;
use validoku::{Board, Budget, Outcome, Score, Shape};
use validoku_reference::{Grid, Rng, random, score, shared, solve};

fn marked(puzzle: &str, answer: &str) -> (Outcome, usize, String) {
    let puzzle: Board = puzzle.parse().unwrap();
    let score = puzzle.score_in_detail(&answer.parse().unwrap());
    let cells: Vec<String> = score.cells.iter().map(ToString::to_string).collect();
    assert!(score.exact);
    (score.outcome, score.right, cells.join(" "))
}

/// The grid with some cells overwritten or cleared.
fn spoiled(rng: &mut Rng, grid: &Grid, edits: usize) -> Grid {
    let mut spoiled = grid.clone();
    for _ in 0..edits {
        spoiled.cells[rng.usize(..grid.cells.len())] = rng.u8(..=grid.size() as u8);
    }
    spoiled
}

/// Rewriting the cells at fault can give a solution, and `right` counts the other blanks.
fn assert_mendable(puzzle: &Grid, answer: &Grid, score: &Score) {
    let (puzzle, mut mended) = (board_of(puzzle), board_of(answer));
    for &cell in &score.cells {
        mended.set(cell, puzzle.get(cell)).unwrap();
    }
    assert_eq!(puzzle.score(&mended.solve().unwrap()), Outcome::Correct);
    assert_eq!(mended.clues().count() - puzzle.clues().count(), score.right);
}

#[test]
fn each_outcome_marks_its_cells() {
    use Outcome::*;
    let puzzle = "..3. 4... ..1. ...2";
    for (answer, outcome, right, cells) in [
        ("1234 4321 2413 3142", Correct, 12, ""),
        ("1244 4321 2413 3142", ChangedClue, 12, "r1c3"),
        ("12.4 4321 2413 3342", ChangedClue, 11, "r1c3 r4c2"),
        ("3234 4321 2413 3142", BreaksRules, 11, "r1c1"),
        ("2.34 4321 ..13 3142", Incomplete, 8, "r1c1 r1c2 r3c1 r3c2"),
        (&".".repeat(81), Unreadable, 0, ""),
    ] {
        assert_eq!(marked(puzzle, answer), (outcome, right, cells.into()));
    }
    assert_eq!(marked(puzzle, puzzle).1, 0);
}

#[test]
fn a_puzzle_with_no_solution_earns_nothing() {
    assert_eq!(
        marked("123. ...4 .... ....", "1234 3.14 2143 4321"),
        (Outcome::BreaksRules, 0, "r1c4 r2c2 r2c4".into())
    );
}

#[test]
fn credit_is_that_of_the_nearest_solution() {
    let rng = &mut Rng::with_seed(1);
    for (tall, wide, clues, rounds) in [(2, 2, 0..8, 300), (2, 3, 6..14, 30), (3, 3, 28..36, 20)] {
        for _ in 0..rounds {
            let solution = random::solution(rng, tall, wide);
            let clues = rng.usize(clues.clone());
            let puzzle = random::thinned(rng, &solution, clues);
            let all = solve::solutions(&puzzle, usize::MAX);
            for edits in [0, 1, 4, 15, 200] {
                let start = &all[rng.usize(..all.len())];
                let answer = spoiled(rng, start, edits);
                let score = board_of(&puzzle).score_in_detail(&board_of(&answer));
                assert_eq!(score.outcome, board_of(&puzzle).score(&board_of(&answer)));
                assert_eq!(score.blanks, puzzle.cells.len() - clues);
                assert_eq!(score.right, score::right(&puzzle, &answer, &all));
                assert!(score.exact, "{puzzle} {answer}");
                assert_mendable(&puzzle, &answer, &score);
            }
        }
    }
}

#[test]
fn an_empty_board_of_any_size_gets_a_sound_score() {
    let rng = &mut Rng::with_seed(2);
    for side in [3, 4, 5] {
        let (puzzle, solution) = (Grid::empty(side, side), random::solution(rng, side, side));
        for edits in [3, 30, 3000] {
            let answer = spoiled(rng, &solution, edits);
            let score = board_of(&puzzle).score_in_detail(&board_of(&answer));
            assert_mendable(&puzzle, &answer, &score);
            if edits == 3 {
                assert!(score.exact && score.right >= score.blanks - edits);
            }
        }
    }
}

#[test]
fn a_hard_25x25_puzzle_does_not_stall() {
    let Some(lines) = shared::lines("corpora/25x25.txt") else {
        return;
    };
    let puzzle: Board = lines[1].parse().unwrap();
    let score = puzzle.score_in_detail(&puzzle);
    assert_eq!((score.right, score.cells.len()), (0, score.blanks));
}

#[test]
fn with_no_time_the_outcome_still_stands() {
    let rng = &mut Rng::with_seed(3);
    let no_time = Budget::timeout(Duration::ZERO);
    for side in [3, 5] {
        let puzzle = Board::empty(Shape::new(side, side).unwrap());
        let solution = board_of(&random::solution(rng, side, side));
        let score = puzzle.score_in_detail_within(&solution, &no_time);
        assert!(score.exact && score.right == score.blanks);
        let answer = board_of(&spoiled(rng, &grid_of(&solution), 40));
        let score = puzzle.score_in_detail_within(&answer, &no_time);
        assert_eq!((score.outcome, score.exact), (Outcome::BreaksRules, false));
    }
}
