use crate::harness::*;
use serde_json::json;
use std::collections::BTreeSet;
use validoku_reference::{Grid, shared, solve};

#[test]
fn every_solution_solves_its_board() {
    let boards = mixed_boards(200, 3, 3);
    let ran = run("solve -o plain", &boards);
    assert_eq!((ran.status, ran.out.lines().count()), (1, boards.len()));
    for (board, line) in boards.iter().zip(ran.out.lines()) {
        match solve::verdict(board) {
            "unique" | "multiple" => assert!(solve::is_solution(board, &Grid::from_line(line))),
            verdict => assert_eq!(line, verdict),
        }
    }
}

#[test]
fn json_has_the_second_verdict_and_the_solutions() {
    for args in ["solve -o json", "solve --all -o json"] {
        let expected = [
            json!({"file": "-", "record": 1, "line": 1, "verdict": "solvable", "solutions": [SOLUTION]}),
            json!({"file": "-", "record": 2, "line": 2, "verdict": "unsolvable", "solutions": []}),
        ];
        assert_eq!(run(args, &[UNIQUE, UNSOLVABLE]).objects(), expected);
    }
}

#[test]
fn text_draws_the_grid_and_says_when_there_are_others() {
    let (one, several) = (run("solve", &[UNIQUE]), run("solve", &[MULTIPLE]));
    assert!(one.out.contains("│ 1  2 │ 3  4 │") && one.out.contains("its only solution"));
    assert!(several.out.contains("not the only one") && several.status == 0);
}

#[test]
fn all_lists_each_solution_once() {
    let ran = run("solve --all -o plain", &[MULTIPLE]);
    let mut listed: Vec<&str> = ran.out.lines().collect();
    assert_eq!(listed.pop(), Some(""));
    listed.sort_unstable();
    let expected = solve::solutions(&Grid::from_line(MULTIPLE), 1000);
    let expected: BTreeSet<String> = expected.iter().map(Grid::to_string).collect();
    assert_eq!(listed, Vec::from_iter(&expected));
}

#[test]
fn all_ends_every_record_with_an_empty_line() {
    let ran = run("solve --all -o plain", &[UNIQUE, INVALID, DAMAGED]);
    assert_eq!(
        ran.answer(),
        (2, vec![SOLUTION, "", "invalid", "", "error", ""])
    );
}

#[test]
fn all_stops_at_the_limit() {
    let object = &run("solve --all --limit 5 -o json", &[MULTIPLE]).objects()[0];
    assert_eq!(object["solutions"].as_array().unwrap().len(), 5);
    assert!(
        run("solve --all --limit 71", &[MULTIPLE])
            .out
            .contains("more than 71 solutions")
    );
    assert!(
        run("solve --all --limit 72", &[MULTIPLE])
            .out
            .contains("has 72 solutions")
    );
}

#[test]
fn count_marks_only_what_exceeds_the_limit() {
    let boards = [UNIQUE, MULTIPLE, UNSOLVABLE, INVALID];
    for (limit, expected) in [(72, "72"), (71, "71+"), (1, "1+"), (u64::MAX, "72")] {
        let ran = run(&format!("count -o plain --limit {limit}"), &boards);
        assert_eq!(ran.answer(), (0, vec!["1", expected, "0", "0"]));
    }
    let objects = run("count -o json --limit 1", &boards).objects();
    let keys = objects
        .iter()
        .map(|it| json!([it["verdict"], it["count"], it["more"]]));
    let expected = json!([
        ["unique", 1, false],
        ["multiple", 1, true],
        ["unsolvable", 0, false],
        ["invalid", 0, false]
    ]);
    assert_eq!(json!(keys.collect::<Vec<_>>()), expected);
}

#[test]
fn count_puts_a_single_board_in_a_sentence() {
    assert_eq!(
        run("count", &[MULTIPLE]).out,
        "The board has 72 solutions.\n"
    );
}

#[test]
fn running_out_of_time_is_never_a_number_or_unsolvable() {
    for args in ["count", "solve", "solve --all"] {
        let ran = run(&format!("{args} --timeout 0 -o plain"), &[".".repeat(625)]);
        assert_eq!((ran.status, ran.out.trim_end()), (3, "unknown"));
    }
}

#[test]
fn counts_match_those_published_with_tdoku() {
    let Some(lines) = shared::lines("samples/tdoku_test_puzzles.txt") else {
        return;
    };
    let counts = lines.iter().filter_map(|line| line.split(':').nth(1));
    assert_eq!(
        run("count -o plain", &lines).answer(),
        (0, counts.collect())
    );
}
