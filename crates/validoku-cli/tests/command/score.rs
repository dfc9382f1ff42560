use crate::harness::*;
use serde_json::json;
use validoku_reference::solve;

fn score(flags: &str, puzzles: &[&str], answers: &[&str]) -> Run {
    let files = [("p", &*lines(puzzles)), ("a", &*lines(answers))];
    run_among(&format!("score p a {flags}"), &files)
}

#[test]
fn each_answer_gets_the_first_outcome_that_applies() {
    let answers = [
        SOLUTION,
        "I give up",
        "",
        "2234432124133142",
        INVALID,
        MULTIPLE,
        "1234341221434321",
    ];
    let expected = [
        "correct",
        "unreadable",
        "unreadable",
        "changed_clue",
        "breaks_rules",
        "incomplete",
        "correct",
    ];
    let ran = score("-o plain", &[MULTIPLE; 7], &answers);
    assert_eq!((ran.answer(), &*ran.err), ((1, expected.to_vec()), ""));
    let text = score("", &[MULTIPLE; 7], &answers).out;
    assert!(
        text.starts_with("Accuracy 28.57%: 2 of 7") && text.contains("lines 2, 3"),
        "{text}"
    );
}

#[test]
fn a_rule_of_dashes_is_no_board_on_any_line() {
    let rule = "-".repeat(16);
    let ran = score("-o plain", &[UNIQUE; 200], &[SOLUTION, &rule].repeat(100));
    assert_eq!(ran.answer(), (1, ["correct", "unreadable"].repeat(100)));
}

#[test]
fn json_places_the_answer_or_else_the_unreadable_puzzle() {
    let ran = score("-o json", &[UNIQUE, DAMAGED], &[SOLUTION, SOLUTION]);
    let objects = ran.objects();
    assert_eq!(
        objects[0],
        json!({"file": "a", "record": 1, "line": 1, "outcome": "correct", "answer": SOLUTION, "blanks": 12, "right": 12, "cells": []})
    );
    assert_eq!(
        json!([objects[1]["file"], objects[1]["outcome"], ran.status]),
        json!(["p", "error", 2])
    );
}

#[test]
fn unequal_files_have_no_accuracy() {
    for (puzzles, answers) in [(2, 3), (3, 2)] {
        let ran = score("", &vec![UNIQUE; puzzles], &vec![SOLUTION; answers]);
        assert_eq!(ran.answer(), (2, vec![]));
        assert!(
            ran.err
                .contains(&format!("{answers} answers for the {puzzles} puzzles")),
            "{ran:?}"
        );
    }
}

#[test]
fn in_a_table_the_answer_is_the_label_or_the_named_column() {
    let table = format!("puzzle,solution,mine\n{UNIQUE},{SOLUTION},{UNIQUE}\n");
    let score = |flags| run_among(&format!("score t t -o plain {flags}"), &[("t", &table)]);
    assert_eq!(score("").answer(), (0, vec!["correct"]));
    assert_eq!(score("--column mine").answer(), (1, vec!["incomplete"]));
}

#[test]
fn in_free_text_the_answer_is_the_last_board() {
    let ran = run_alone("score examples/test.csv examples/answers.jsonl --column reply -o plain");
    let mut expected = vec!["correct"; 8];
    (expected[2], expected[5], expected[6]) = ("breaks_rules", "unreadable", "incomplete");
    assert_eq!(ran.answer(), (1, expected));
}

#[test]
fn long_files_in_different_formats_stay_in_step() {
    let puzzles = mixed_boards(12_000, 2, 2);
    let solved = puzzles
        .iter()
        .map(|puzzle| solve::solutions(puzzle, 1).pop());
    let (answers, outcomes): (Vec<String>, Vec<&str>) = solved
        .map(|solution| match solution {
            Some(solution) => (
                json!({"reply": solution.to_string()}).to_string(),
                "correct",
            ),
            None => (json!({"reply": "none"}).to_string(), "unreadable"),
        })
        .unzip();
    let files = [("p", &*lines(&puzzles)), ("a", &*lines(&answers))];
    let ran = run_among("score p a --column reply -o plain -j 3", &files);
    assert!(ran.answer() == (1, outcomes), "{}", ran.err);
}

#[test]
fn a_column_that_no_answer_has_is_an_error_not_a_score() {
    let (reply, other) = (
        json!({"reply": SOLUTION}).to_string(),
        json!({"id": 2}).to_string(),
    );
    let ran = score("--column reply -o plain", &[UNIQUE; 2], &[&reply, &other]);
    assert_eq!(ran.answer(), (1, vec!["correct", "unreadable"]));
    let ran = score("--column typo", &[UNIQUE; 2], &[&reply, &other]);
    assert_eq!(ran.answer().0, 2);
    assert!(
        ran.err.contains("no record has a field named \"typo\""),
        "{}",
        ran.err
    );
}
