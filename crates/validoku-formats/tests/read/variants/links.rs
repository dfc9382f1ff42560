//! Links, killer strings and game IDs, as people paste them.

use super::*;
use crate::support::PUZZLE;
use validoku::Verdict;
use validoku::variant::NamedRule;
use validoku_formats::read_board;

fn thermometer() -> Value {
    object(
        4,
        json!({ "title": "Ünïcode 🧩",  "thermometer": [{ "lines": [["R1C1", "R1C2", "R2C2"]] }] }),
    )
}

#[test]
fn a_link_reads_in_every_wrapping() {
    let expected = puzzle(&thermometer().to_string());
    let mut payloads = (0..100).map(|author| {
        let mut json = thermometer();
        json["author"] = "ab".repeat(author).into();
        payload(&json)
    });
    let payload = payloads
        .find(|payload| payload.contains('+') && payload.contains('/'))
        .unwrap();
    let encoded = payload
        .replace('+', "%2B")
        .replace('/', "%2F")
        .replace('=', "%3D");

    for text in [
        format!("https://www.f-puzzles.com/?load={payload}"),
        format!("f-puzzles.com/?load={encoded}"),
        format!("https://f-puzzles.com/?load={}", payload.replace('+', " ")),
        format!("https://sudokupad.app/fpuzzles{encoded}?setting-nogrid=1"),
        format!("https://sudokupad.app/fpuz{payload}"),
        format!("fpuzzles{payload}"),
        format!("\u{FEFF}{payload}\r\n"),
        format!("# A title\nPlay [here](https://sudokupad.app/fpuzzles{encoded}).\n"),
        format!("<a href=\"https://f-puzzles.com/?load={payload}\">here</a>"),
        format!("id,link\n1,https://f-puzzles.com/?load={payload}\n"),
        json!([format!("fpuzzles{payload}")]).to_string(),
        json!({ "id": 1, "puzzle": thermometer() }).to_string(),
        format!("{:#}", thermometer()),
    ] {
        assert_eq!(puzzle(&text), expected, "{text}");
    }
}

#[test]
fn a_killer_string_may_be_wrapped_and_may_have_diagonals() {
    let text = killer_string();
    let killer = puzzle(&text);
    assert_eq!(killer.rules().unwrap().list().len(), 27);
    assert_eq!(
        killer.score(&SOLUTION.parse().unwrap()),
        validoku::Outcome::Correct
    );
    assert_eq!(
        puzzle(&format!("{}\n{}\n", &text[..200], &text[200..])),
        killer
    );
    assert_outline(
        &text.replace("3x3::k:", "3x3:d:k:"),
        &["9x9 diagonal killercage"],
    );
}

#[test]
fn a_game_id_has_its_clues_boxes_and_cages() {
    assert_eq!(puzzle(X_ID).board().to_string(), X_CLUES);
    assert_eq!(puzzle(X_ID).verdict(), Verdict::Unique);
    assert_eq!(puzzle(KILLER_ID).count_solutions(1000), 288);
    // With rows for regions, these are the Latin squares.
    assert_eq!(puzzle("4j:p,l____________").count_solutions(1000), 576);
    assert_outline(&format!("{KILLER_ID}\n").repeat(3), &["4x4 killercage"; 3]);
}

#[test]
fn records_differ_in_size_and_rules() {
    let text = [
        &link(&thermometer()),
        PUZZLE,
        X_ID,
        &killer_string(),
        PUZZLE,
        &object(7, json!({})).to_string(),
    ]
    .join("\n");
    assert_outline(
        &text,
        &[
            "4x4 thermometer",
            "9x9",
            "4x4 diagonal",
            "9x9 killercage",
            "9x9",
            "7x7",
        ],
    );
}

#[test]
fn cells_beside_a_puzzle_are_its_label_or_a_message() {
    assert_outline(
        &format!("{X_ID} 1234341243212143"),
        &["4x4 diagonal labelled"],
    );
    assert_outline(
        &format!("{X_ID} ..3.4.....1....2"),
        &["error: a second puzzle"],
    );
    assert_outline(
        &format!("{X_ID} 1234 3412 4321 2143"),
        &["4x4 diagonal", "note: left out"],
    );
    let pairs = format!(
        "{KILLER_ID}\n1234341243212143\n{}\n{SOLUTION}\n",
        killer_string()
    );
    assert_outline_with(
        &pairs,
        &ReadOptions::default().pairs(true),
        &["4x4 killercage labelled", "9x9 killercage labelled"],
    );
}

#[test]
fn what_holds_no_whole_puzzle_says_so_and_the_next_line_is_read() {
    let (whole, killer) = (link(&thermometer()), killer_string());
    let keyed = |more| link(&object(4, more));
    for (text, words) in [
        ("https://sudokupad.app/abc123".into(), "holds no puzzle"),
        ("https://f-puzzles.com/?id=abc123".into(), "holds no puzzle"),
        ("https://tinyurl.com/abc123".into(), "holds no puzzle"),
        (
            format!(
                "https://sudokupad.app/scl{}",
                payload(&json!({ "cells": [[{}]] }))
            ),
            "drawing",
        ),
        (
            "https://sudokumaker.app/?puzzle=N4IgZg9gTgtghgFwGo".into(),
            "SudokuMaker",
        ),
        (
            link(&json!({ "formatVersion": "1.5.0", "puzzle": {} })),
            "SudokuMaker",
        ),
        (link(&json!({ "title": "nothing" })), "no grid"),
        (whole[..whole.len() - 20].into(), "cut off"),
        (
            link(&json!({ "title": "a".repeat(1 << 20) })),
            "limit of 1 MiB",
        ),
        (link(&object(26, json!({}))), "26x26"),
        (
            keyed(json!({ "odd": [{ "cell": "R5C1" }] })),
            "R5C1 is off the 4x4 grid",
        ),
        (
            keyed(json!({ "sumdots": [{ "cell": "R1C1" }] })),
            "\"sumdots\" is an unknown rule",
        ),
        (
            keyed(json!({ "negative": ["sums"] })),
            "\"negative sums\" is an unknown rule",
        ),
        (killer[..killer.len() - 10].into(), "79 cells where 81"),
        ("3x3#12345".into(), "random seed"),
    ] {
        assert_outline(
            &format!("{text}\n{X_ID}\n"),
            &[&format!("error: {words}"), "4x4 diagonal"],
        );
    }
}

#[test]
fn options_add_to_a_records_rules_or_drop_them() {
    let unknown = link(&object(4, json!({ "sumdots": [{ "cell": "R1C1" }] })));
    let (text, options) = (
        format!("{X_ID}\n{X_CLUES}\n{unknown}\n"),
        ReadOptions::default(),
    );
    assert_outline_with(&text, &options.clone().classic_rules(), &["4x4"; 3]);
    let added = [
        "4x4 diagonal anti-king",
        "4x4 anti-king",
        "error: unknown rule",
    ];
    assert_outline_with(&text, &options.clone().rules([NamedRule::AntiKing]), &added);
    let mapped = options.regions(JIGSAW_MAP.parse().unwrap());
    assert_outline_with(X_ID, &mapped, &["error: 4x4, where 5x5 was expected"]);
}

#[test]
fn a_jigsaw_of_prime_size_reads_in_the_usual_layouts() {
    use crate::support::{grid, nested, spell};
    let options = ReadOptions::default().regions(JIGSAW_MAP.parse().unwrap());
    for text in [
        JIGSAW.into(),
        spell(JIGSAW, "0", " "),
        grid(JIGSAW, ".", ""),
        grid(JIGSAW, "0", " "),
        grid(JIGSAW, "", ","),
        nested(JIGSAW, "0"),
        format!("[{}]", spell(JIGSAW, "0", ", ")),
        format!("id,puzzle\n1,{JIGSAW}\n"),
    ] {
        let found =
            read_puzzle(&text, &options).unwrap_or_else(|problem| panic!("{text}: {problem}"));
        assert_eq!(
            (found.board().to_string(), found.verdict()),
            (JIGSAW.into(), Verdict::Unique)
        );
    }
}

#[test]
fn a_variant_is_never_read_as_a_bare_board() {
    let problem = read_board(X_ID, &ReadOptions::default()).unwrap_err();
    assert!(problem.cause().contains("variant rules"));
}
