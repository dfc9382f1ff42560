//! Boards with no rating or no steps, budgets, and the words and limits of the scale.

use std::time::Duration;

use validoku::batch::{self, Boards};
use validoku::logic::{Grade, Rating, Technique};
use validoku::{Board, Budget, Cell, Digits, Puzzle, Verdict};
use validoku_reference::rating;

use crate::puzzles::{self, of_text};
use crate::{hints, position_of, ratings};

const BEYOND_THE_TECHNIQUES: &str = "
    1234 235  134   13456 2456 236
    236  1456 246   124   345  1235
    245  346  1246  2345  1356 1256
    2346 126  13456 136   246  1235
    124  1246 3456  1235  235  2356
    1356 136  235   126   135  4";

#[test]
fn where_the_techniques_run_out_a_search_places_a_digit() {
    let puzzle = of_text(BEYOND_THE_TECHNIQUES);
    let difficulty = puzzle.rate();
    assert!(difficulty.more);
    assert_eq!(difficulty.rating, Some(Rating::from_tenths(95)));
    ratings::assert_as_reference(&puzzle, &difficulty);
    assert_eq!(rating::next_step(&position_of(&puzzle)), None);
    let steps = puzzle.hint().steps;
    assert_eq!(steps.len(), 1);
    let (cell, digit) = steps[0].place.unwrap();
    assert_eq!(steps[0].technique, Technique::Search);
    assert_eq!(steps[0].rating, Rating::from_tenths(95));
    assert_eq!(puzzle.solve().unwrap().get(cell), Some(digit));
    hints::replay(&puzzle, &puzzle.all_hints(), |_, _| ());
}

#[test]
fn only_a_unique_board_has_a_rating_or_steps() {
    for (text, verdict) in [
        ("11..............", Verdict::Invalid),
        ("1234341221434312", Verdict::Invalid),
        ("12....3...4.....", Verdict::Unsolvable),
        ("1234............", Verdict::Multiple),
    ] {
        let board: Board = text.parse().unwrap();
        let difficulty = board.rate();
        assert_eq!(difficulty.verdict, verdict);
        assert_eq!((difficulty.rating, difficulty.grade()), (None, None));
        assert!(!difficulty.more && difficulty.techniques.is_empty());
        for hint in [board.hint(), board.all_hints()] {
            assert_eq!((hint.verdict, hint.solved), (verdict, false));
            assert_eq!(hint.steps, []);
        }
    }
}

#[test]
fn a_batch_keeps_boards_of_every_verdict_in_order() {
    let unique = puzzles::minimal((3, 3), 1).next().unwrap();
    let mut boards = Boards::new(unique.shape());
    assert_eq!(batch::rate(&boards), []);
    for cell in unique.shape().cells().take(27) {
        for digit in [None, Some(1), Some(5)] {
            let mut edited = unique.clone();
            edited.set(cell, digit).unwrap();
            boards.push(&edited).unwrap();
        }
    }
    boards.push(&unique.solve().unwrap()).unwrap();
    let difficulties = batch::rate(&boards);
    assert_eq!(
        difficulties,
        Vec::from_iter(boards.iter().map(|board| board.rate()))
    );
    let verdicts = Vec::from_iter(difficulties.iter().map(|difficulty| difficulty.verdict));
    assert_eq!(verdicts, batch::verdict(&boards));
    use Verdict::{Invalid, Multiple, Unique, Unsolvable};
    assert!(
        [Invalid, Multiple, Unique, Unsolvable]
            .iter()
            .all(|v| verdicts.contains(v))
    );
}

#[test]
fn marks_that_lose_the_solution_leave_no_rating() {
    let board: Board = ".234341221434321".parse().unwrap();
    for marks in [vec![], vec![2, 3]] {
        let mut puzzle = Puzzle::from(board.clone());
        puzzle
            .set_marks(Cell::new(0, 0), Digits::of(marks))
            .unwrap();
        let (difficulty, hint) = (puzzle.rate(), puzzle.hint());
        assert_eq!(
            (difficulty.verdict, difficulty.rating),
            (Verdict::Unsolvable, None)
        );
        assert_eq!((hint.verdict, hint.steps), (Verdict::Unsolvable, vec![]));
    }
}

#[test]
fn a_full_grid_rates_zero_and_is_solved() {
    let board: Board = "1234341221434321".parse().unwrap();
    let difficulty = board.rate();
    assert_eq!(difficulty.rating, Some(Rating::from_tenths(0)));
    assert_eq!(difficulty.grade(), Some(Grade::Easy));
    assert!(!difficulty.more && difficulty.techniques.is_empty());
    for hint in [board.hint(), board.all_hints()] {
        assert_eq!((hint.verdict, hint.solved), (Verdict::Unique, true));
        assert_eq!(hint.steps, []);
    }
}

#[test]
fn a_spent_budget_gives_no_answer_and_an_ample_one_changes_none() {
    let is_hard = |board: &Board| board.rate().rating > Some(Rating::from_tenths(80));
    let board = puzzles::minimal((3, 3), 50).find(is_hard).unwrap();
    let mut boards = Boards::new(board.shape());
    boards.push(&board).unwrap();
    let puzzle = of_text(BEYOND_THE_TECHNIQUES);
    for (seconds, is_ample) in [(0, false), (3600, true)] {
        let budget = &Budget::timeout(Duration::from_secs(seconds));
        let difficulty = is_ample.then(|| board.rate());
        assert_eq!(board.rate_within(budget).ok(), difficulty);
        assert_eq!(
            batch::rate_within(&boards, budget).remove(0).ok(),
            difficulty
        );
        let hint = is_ample.then(|| board.hint());
        assert_eq!(batch::hint_within(&boards, budget).remove(0).ok(), hint);
        assert_eq!(batch::hint(&boards), [board.hint()]);
        let all = is_ample.then(|| board.all_hints());
        assert_eq!(board.all_hints_within(budget).ok(), all);
        let difficulty = is_ample.then(|| puzzle.rate());
        assert_eq!(puzzle.rate_within(budget).ok(), difficulty);
        let hint = is_ample.then(|| puzzle.hint());
        assert_eq!(puzzle.hint_within(budget).ok(), hint);
        let all = is_ample.then(|| puzzle.all_hints());
        assert_eq!(puzzle.all_hints_within(budget).ok(), all);
    }
}

#[test]
fn ratings_print_and_parse_in_tenths() {
    for tenths in 0..=200 {
        let rating = Rating::from_tenths(tenths);
        assert_eq!(rating.to_string(), format!("{:.1}", f64::from(rating)));
        assert_eq!(rating.to_string().parse(), Ok(rating));
    }
    assert_eq!("7.2".parse(), Ok(Rating::from_tenths(72)));
    assert_eq!("7".parse(), Ok(Rating::from_tenths(70)));
    for text in [
        "", "hard", "7.25", "7,2", "-0.1", "20.1", "9.5+", "NaN", "inf",
    ] {
        let message = text.parse::<Rating>().unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("{text:?} is not a rating")),
            "{message}"
        );
    }
}

#[test]
fn grades_have_fixed_words_and_limits() {
    let bands = [
        ("easy", 0..=14),
        ("medium", 15..=24),
        ("hard", 25..=49),
        ("diabolical", 50..=255),
    ];
    for (grade, (word, mut tenths)) in Grade::ALL.into_iter().zip(bands) {
        assert_eq!(grade.to_string(), word);
        assert_eq!(word.parse(), Ok(grade));
        assert_eq!(word.to_uppercase().parse(), Ok(grade));
        assert!(tenths.all(|tenths| Rating::from_tenths(tenths).grade() == grade));
    }
    for text in ["", "expert", "2.5"] {
        let message = text.parse::<Grade>().unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("{text:?} is not a grade")),
            "{message}"
        );
    }
}
