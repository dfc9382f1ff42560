use crate::harness::*;
use serde_json::json;
use validoku_reference::solve::verdict;

const EACH_KIND: [&str; 4] = [UNIQUE, MULTIPLE, UNSOLVABLE, INVALID];

#[test]
fn each_question_agrees_with_the_reference() {
    for boards in [mixed_boards(3000, 2, 2), mixed_boards(200, 3, 3)] {
        let third: Vec<&str> = boards.iter().map(verdict).collect();
        let coarser = |passing: &[&str], word| -> Vec<&str> {
            let map = |&verdict| {
                if passing.contains(&verdict) {
                    word
                } else {
                    verdict
                }
            };
            third.iter().map(map).collect()
        };
        let first = coarser(&["unique", "multiple", "unsolvable"], "valid");
        let second = coarser(&["unique", "multiple"], "solvable");
        for (flag, expected) in [
            ("", first),
            ("--solvable", second),
            ("--unique", third.clone()),
        ] {
            let ran = run(&format!("check {flag} -o plain"), &boards);
            assert_eq!(ran.answer(), (1, expected));
        }
    }
}

#[test]
fn the_status_is_the_first_that_applies() {
    let status = |args, boards: &[&str]| {
        let (loud, quiet) = (run(args, boards), run(&format!("{args} -q"), boards));
        assert_eq!(
            (quiet.status, &*quiet.out, &*quiet.err),
            (loud.status, "", "")
        );
        loud.status
    };
    assert_eq!(status("check", &[UNIQUE, MULTIPLE, UNSOLVABLE]), 0);
    assert_eq!(status("check --solvable", &[UNIQUE, MULTIPLE]), 0);
    assert_eq!(status("check --solvable", &[UNIQUE, UNSOLVABLE]), 1);
    assert_eq!(status("check --unique", &[UNIQUE, MULTIPLE]), 1);
    assert_eq!(status("check", &[INVALID, DAMAGED]), 2);
    assert_eq!(status("check", &[]), 2);
}

#[test]
fn a_search_out_of_time_is_unknown() {
    let (empty, invalid) = (".".repeat(625), format!("11{}", ".".repeat(623)));
    let args = "check --unique --timeout 0 -o plain";
    assert_eq!(run(args, &[&empty]).answer(), (3, vec!["unknown"]));
    assert_eq!(
        run(args, &[&empty, &invalid]).answer(),
        (1, vec!["unknown", "invalid"])
    );
}

#[test]
fn text_lists_what_falls_short_and_sums_up() {
    let expected = vec![
        "<stdin>:2: multiple: it can be completed in more than one way",
        "<stdin>:3: unsolvable: it repeats no digit, but cannot be completed",
        "<stdin>:4: invalid: row 1 repeats 1 at r1c1 and r1c4",
        "4 boards: 1 unique, 1 multiple, 1 unsolvable, 1 invalid",
    ];
    assert_eq!(run("check --unique", &EACH_KIND).answer(), (1, expected));
}

#[test]
fn a_single_board_gets_a_sentence() {
    let sentence = "The board is invalid: row 1 repeats 1 at r1c1 and r1c4.";
    assert_eq!(
        run_alone(&format!("check --board {INVALID}")).answer(),
        (1, vec![sentence])
    );
}

#[test]
fn text_speaks_in_the_symbols_of_the_input() {
    let ran = run(
        "check --symbols 0-F",
        &[format!("F..............F{}", ".".repeat(240))],
    );
    assert!(ran.out.contains("repeats F at r1c1 and r1c16"), "{ran:?}");
}

#[test]
fn a_bad_record_keeps_its_place() {
    let boards = [UNIQUE, DAMAGED, INVALID];
    let ran = run("check -o plain", &boards);
    assert_eq!(ran.answer(), (2, vec!["valid", "error", "invalid"]));
    assert!(ran.err.starts_with("<stdin>:2:8: "), "{ran:?}");

    let message = ran.err.trim_end().split_once(": ").unwrap().1;
    let conflict = json!({"unit": "row", "index": 1, "digit": 1, "cells": ["r1c1", "r1c4"]});
    let expected = [
        json!({"file": "-", "record": 1, "line": 1, "verdict": "valid"}),
        json!({"file": "-", "record": 2, "line": 2, "verdict": "error", "message": message}),
        json!({"file": "-", "record": 3, "line": 3, "verdict": "invalid", "conflicts": [conflict]}),
    ];
    assert_eq!(run("check -o json", &boards).objects(), expected);
}

#[test]
fn files_are_answered_in_turn_whatever_becomes_of_one() {
    let files = [
        ("a\"", &*lines(&[UNIQUE, INVALID])),
        ("empty", ""),
        ("b", &".".repeat(81)),
    ];
    let ran = run_among("check -o json a\" missing empty b", &files);
    let places = ran
        .objects()
        .into_iter()
        .map(|object| json!([object["file"], object["record"]]));
    assert_eq!(
        json!(places.collect::<Vec<_>>()),
        json!([["a\"", 1], ["a\"", 2], ["b", 1]])
    );
    let named: Vec<_> = ran
        .err
        .lines()
        .filter_map(|line| line.split(':').next())
        .collect();
    assert_eq!((ran.status, named), (2, vec!["missing", "empty"]));
}

#[test]
fn select_keeps_the_header_and_the_records_as_they_came() {
    let table = format!("id,puzzle\r\n7,{UNIQUE}\r\n8,{MULTIPLE}\r\n9,\"{UNIQUE}\"");
    let ran = run_among("check --unique --select unique a a", &[("a", &table)]);
    let rows = format!("7,{UNIQUE}\r\n9,\"{UNIQUE}\"\n");
    assert_eq!(
        (ran.status, ran.out),
        (1, format!("id,puzzle\r\n{rows}{rows}"))
    );

    let damaged = run("check --select error", &[UNIQUE, DAMAGED]);
    assert_eq!(damaged.answer(), (2, vec![DAMAGED]));
}

#[test]
fn select_puts_a_grid_on_one_line() {
    let ran = run("check --select invalid", &["1..1", "....", "....", "...."]);
    assert_eq!(ran.answer(), (1, vec![INVALID]));
}

#[test]
fn threads_change_no_byte() {
    let mut boards: Vec<String> = mixed_boards(5000, 2, 2)
        .iter()
        .map(ToString::to_string)
        .collect();
    boards
        .iter_mut()
        .skip(5)
        .step_by(701)
        .for_each(|board| *board = DAMAGED.to_owned());
    for args in [
        "check",
        "check --unique -o json",
        "solve -o plain",
        "solve --all --limit 20 -o json",
        "count",
        "convert --to csv --canonical",
        "audit -o json",
    ] {
        let [one, many] = [1, 7].map(|threads| run(&format!("{args} -j {threads}"), &boards));
        assert!(one == many && one.err.lines().count() == 8, "{args}");
    }
}

#[test]
fn select_keeps_control_characters_and_escape_codes() {
    let table = format!("puzzle,comment\r\n{UNIQUE},\x1b[31mred\x1b[0m \x07\x7f\r\n");
    let ran = finish(&mut command("check --select valid"), &table);
    assert_eq!((ran.status, ran.out), (0, table));
}
