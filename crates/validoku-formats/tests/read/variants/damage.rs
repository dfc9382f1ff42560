//! Seeded damage to each format. `MUTATIONS` sets the rounds.

use super::keys::every_key;
use super::*;
use validoku_reference::Rng;

fn rounds() -> usize {
    std::env::var("MUTATIONS").map_or(600, |rounds| rounds.parse().unwrap())
}

/// Reads a text, and counts its errors and its puzzles. Each puzzle must be written so that it reads back.
fn read_and_write(text: &str, counts: &mut [usize; 2]) {
    let mut is_answered = false;
    for record in Reader::new(Cursor::new(text.to_owned()), &ReadOptions::default()) {
        is_answered = true;
        counts[usize::from(record.is_ok())] += 1;
        let Ok(record) = record else { continue };
        let again = puzzle(&written(&record.puzzle, Target::Json));
        assert_eq!(again.rules(), record.puzzle.rules(), "{text}");
        let again = puzzle(&written(&record.puzzle, Target::Fpuzzles));
        assert_eq!(
            (again.board().digits(), again.is_valid()),
            (record.board.digits(), record.puzzle.is_valid()),
            "{text}"
        );
    }
    assert!(is_answered, "{text}");
}

#[test]
fn damaged_text_is_an_error_or_a_puzzle_that_reads_back() {
    let json = object(
        4,
        json!({ "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "3" }] }),
    );
    let table = format!("puzzle,type,regions\n{JIGSAW},x,{JIGSAW_MAP}\n");
    let texts = [
        link(&json),
        json.to_string(),
        killer_string(),
        X_ID.into(),
        KILLER_ID.into(),
        "4jx:p,l____________".into(),
        table,
    ];
    let pieces = [
        "",
        "0",
        "9",
        "99999999999999999999",
        ":",
        ",",
        "_",
        "z",
        "%",
        "%2",
        "/",
        "é",
        "\"",
        " ",
        "\n",
        "j",
        "k",
    ];
    let (mut rng, mut counts) = (Rng::with_seed(1), [0; 2]);
    for round in 0..rounds() {
        let mut text = Vec::from_iter(texts[round % texts.len()].chars());
        for _ in 0..rng.usize(1..3) {
            let start = rng.usize(..=text.len());
            let end = text.len().min(start + [0, 1, 1, 2, 1000][rng.usize(..5)]);
            text.splice(start..end, pieces[rng.usize(..pieces.len())].chars());
        }
        read_and_write(&String::from_iter(text), &mut counts);
    }
    assert!(
        counts.iter().all(|&count| count > rounds() / 20),
        "{counts:?}"
    );
}

#[test]
fn a_wrong_value_under_any_key_is_an_error_or_a_puzzle_that_reads_back() {
    let values = json!([
        null,
        true,
        -1,
        0,
        1,
        10,
        1e30,
        4294967295u32,
        "",
        "0",
        "300",
        "X",
        "R0C0",
        "R1C1",
        "R9C9",
        "R10C10",
        "R2C3",
        "R99999999999999999999C1",
        [],
        [[]],
        ["R1C1"],
        ["R1C1", "R1C1"],
        {}
    ]);
    let (keys, values) = (every_key(), values.as_array().unwrap());
    let (mut rng, mut counts) = (Rng::with_seed(2), [0; 2]);
    for _ in 0..rounds() / 2 {
        let (key, value, _) = &keys[rng.usize(..keys.len())];
        let mut json = object([4, 5, 6, 9, 9, 9][rng.usize(..6)], json!({ *key: value }));
        json["grid"][0][0] =
            json!({ "value": 1, "given": true, "region": 0, "givenPencilMarks": [1] });
        let mut place = if rng.usize(..5) == 0 {
            &mut json["grid"][0][0]
        } else {
            &mut json[key]
        };
        while (place.is_array() || place.is_object()) && rng.usize(..8) > 0 {
            let mut inner = match place {
                Value::Array(items) => Vec::from_iter(items),
                object => Vec::from_iter(object.as_object_mut().unwrap().values_mut()),
            };
            place = inner.swap_remove(rng.usize(..inner.len()));
        }
        *place = values[rng.usize(..values.len())].clone();
        read_and_write(&link(&json), &mut counts);
    }
    assert!(
        counts.iter().all(|&count| count > rounds() / 20),
        "{counts:?}"
    );
}

#[test]
fn a_link_that_is_cut_anywhere_is_an_error() {
    let whole = link(&object(4, json!({ "antiknight": true })));
    // The last symbol may be no more than padding.
    for end in whole.find("load=").unwrap() + 5..whole.trim_end_matches('=').len() - 1 {
        assert_outline(&whole[..end], &["error: cut off"]);
    }
}
