//! The JSON of each answer, which scripts rely on byte for byte, and the wording beside it.

use serde::Serialize;
use std::time::Duration;
use validoku::explain::Game;
use validoku::{Board, Budget};
use validoku_report::answer::*;
use validoku_report::{RecordVerdict, wording};

const UNIQUE: &str = "..3.4.....1....2";
const INVALID: &str = "1..1............";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn json(answer: impl Serialize) -> String {
    serde_json::to_string(&answer).unwrap()
}

#[test]
fn check_lists_conflicts_only_when_invalid() {
    let answer = |verdict| {
        json(CheckAnswer::new(verdict, || {
            validoku::Puzzle::from(board(INVALID))
        }))
    };
    assert_eq!(answer(RecordVerdict::Valid), r#"{"verdict":"valid"}"#);
    assert_eq!(
        answer(RecordVerdict::Invalid),
        r#"{"verdict":"invalid","conflicts":[{"cells":["r1c1","r1c4"],"digit":1,"index":1,"unit":"row"}]}"#
    );
}

#[test]
fn count_stops_at_its_limit() {
    let no_time = Budget::timeout(Duration::ZERO);
    let out_of_time = board(&".".repeat(625)).count_solutions_within(2, &no_time);
    for (found, valid, expected) in [
        (Ok(0), false, r#""invalid","count":0,"more":false"#),
        (Ok(0), true, r#""unsolvable","count":0,"more":false"#),
        (Ok(1), true, r#""unique","count":1,"more":false"#),
        (Ok(2), true, r#""multiple","count":1,"more":true"#),
        (out_of_time, true, r#""unknown","count":null,"more":null"#),
    ] {
        let answer = json(CountAnswer::new(found, 1, valid));
        assert_eq!(answer, format!(r#"{{"verdict":{expected}}}"#));
    }
}

#[test]
fn solve_lists_its_solution_or_none() {
    assert_eq!(
        json(SolveAnswer::new(&Ok(board(UNIQUE).solve()), true)),
        r#"{"verdict":"solvable","solutions":["1234432124133142"]}"#
    );
    assert_eq!(
        json(SolveAnswer::new(&Ok(None), true)),
        r#"{"verdict":"unsolvable","solutions":[]}"#
    );
}

#[test]
fn only_an_error_has_a_message() {
    assert_eq!(
        json(ScoreAnswer::new(
            &UNIQUE.parse().unwrap(),
            &[None],
            false,
            &Budget::unlimited()
        )),
        r#"{"outcome":"unreadable","answer":null,"blanks":12,"right":0,"cells":[]}"#
    );
    assert_eq!(
        json(ScoreError::new("why")),
        r#"{"outcome":"error","message":"why"}"#
    );
    assert_eq!(
        json(ErrorAnswer::new("why")),
        r#"{"verdict":"error","message":"why"}"#
    );
}

#[test]
fn explain_has_the_keys_of_its_verdict_in_order() {
    let game = Game::new(board(UNIQUE), board(INVALID)).unwrap();
    for (found, keys) in [
        (board(UNIQUE).explain(), "solutions redundant"),
        (
            board("1...............").explain(),
            "solutions add fixes moves",
        ),
        (
            board("123....4........").explain(),
            "core remove fixes moves",
        ),
        (board(INVALID).explain(), "conflicts remove fixes moves"),
        (
            game.explain(),
            "givens changed mistakes conflicts solved bad_notes",
        ),
    ] {
        let text = json(ExplainAnswer::new(&found));
        let object: serde_json::Map<_, _> = serde_json::from_str(&text).unwrap();
        let mut printed: Vec<&str> = object.keys().map(String::as_str).collect();
        printed.sort_by_key(|key| text.find(&format!("\"{key}\":")));
        assert_eq!(
            printed.join(" "),
            format!("verdict reason incomplete {keys}")
        );
    }
    assert_eq!(
        json(ExplainAnswer::unknown("why".into())),
        r#"{"verdict":"unknown","reason":"why","incomplete":["verdict"]}"#
    );
}

#[test]
fn numbers_and_digits_are_spelled_for_people() {
    assert_eq!(
        [0, 999, 1000, 12_000_034].map(wording::grouped),
        ["0", "999", "1,000", "12,000,034"]
    );
    assert_eq!(
        [1, 9, 10, 25].map(wording::standard_symbol),
        ["1", "9", "A", "P"]
    );
}
