//! The columns that give a record its rules.

use super::*;
use crate::support::{PUZZLE, nested};

fn table(column: &str, values: &[&str]) -> String {
    let rows = values.iter().map(|value| format!("{PUZZLE},{value}\n"));
    format!("puzzle,{column}\n{}", String::from_iter(rows))
}

#[test]
fn a_column_names_variants_as_publishers_do() {
    let values = [
        "Classic",
        "Sudoku X",
        "hyper",
        "Anti-Knight + Anti-King",
        "",
        "non consecutive",
    ];
    for column in ["type", "Variant", "rules"] {
        let expected = [
            "9x9",
            "9x9 diagonal",
            "9x9 windoku",
            "9x9 anti-knight anti-king",
            "9x9",
            "9x9 non-consecutive",
        ];
        assert_outline(&table(column, &values), &expected);
    }
}

#[test]
fn a_name_that_cannot_be_checked_is_an_error() {
    let values = ["X", "Killer", "Jigsaw", "Wibble", "easy"];
    let expected = [
        "9x9 diagonal",
        "error: name alone",
        "error: no map",
        "error: unknown rule",
        "9x9",
    ];
    assert_outline(&table("type", &values), &expected);
    assert_outline(&table("rules", &["wibble"]), &["error: unknown rule"]);
    assert_outline(
        &table("rules", &["Digits in a cage add up to its total"]),
        &["error: in words"],
    );
    assert_outline_with(
        &table("type", &values),
        &ReadOptions::default().classic_rules(),
        &["9x9"; 5],
    );
}

#[test]
fn such_a_column_may_be_about_something_else() {
    assert_outline(&table("type", &["X-Wing", "train", "3"]), &["9x9"; 3]);
    assert_outline(&table("regions", &["Europe", "North America"]), &["9x9"; 2]);
    assert_outline(
        &table(
            "rules",
            &["Each row has every digit once and so has each box"],
        ),
        &["9x9"],
    );
    assert_outline(&table("ratio", &["0.5", "2"]), &["9x9"; 2]);
}

#[test]
fn a_variant_far_down_a_table_is_not_taken_by_the_fast_path() {
    let (mut values, mut expected) = (vec!["easy"; 600], vec!["9x9"; 600]);
    (values[500], expected[500]) = ("x", "9x9 diagonal");
    assert_outline(&table("type", &values), &expected);
    let line = |value: &&str| match *value {
        "x" => format!("{}\n", json!({ "puzzle": PUZZLE, "variant": "x" })),
        _ => format!("{}\n", json!({ "puzzle": PUZZLE })),
    };
    assert_outline(&String::from_iter(values.iter().map(line)), &expected);
}

#[test]
fn a_rule_in_a_field_of_its_own_is_an_error() {
    let cages = json!([{ "cells": [0, 1], "sum": 8 }]);
    assert_outline(
        &json!({ "puzzle": PUZZLE, "cages": cages }).to_string(),
        &["error: \"cages\" is a rule"],
    );
    assert_outline(
        &table("cages", &["\"[[8,[0,1]]]\"", ""]),
        &["error: \"cages\" is a rule", "9x9"],
    );
    assert_outline(
        &table("diagonal", &["false", "TRUE"]),
        &["9x9", "error: \"diagonal\" is a rule"],
    );
}

#[test]
fn such_a_field_is_known_under_any_name_of_its_variant() {
    let refused = "error: is a rule in a form";
    for (name, value) in [
        ("killer_cages", json!([[1, 2]])),
        ("thermometers", json!([[1, 2]])),
        ("thermo", json!("r1c1-r1c2")),
        ("Cages", json!("A1+A2=3")),
        ("cages", json!({ "A": [[0, 0], [0, 1]] })),
        ("is_diagonal", json!(true)),
        ("diagonal", json!(1)),
        ("jigsaw", json!("AAABABBBCDDDCCCD")),
        ("region", json!("AAABABBBCDDDCCCD")),
        (
            "constraints",
            json!([{ "type": "wibble", "cells": [0, 1] }]),
        ),
    ] {
        assert_outline(
            &json!({ "puzzle": X_CLUES, name: value }).to_string(),
            &[refused],
        );
    }
    let (mut values, mut expected) = (vec!["0"; 600], vec!["9x9"; 600]);
    (values[500], expected[500]) = ("1", refused);
    assert_outline(&table("diagonal", &values), &expected);
    for name in ["x", "offset", "region", "minimum", "cage_count"] {
        assert_outline(&table(name, &["1", "Europe"]), &["9x9"; 2]);
    }
}

#[test]
fn a_field_of_rules_has_no_part_that_is_passed_over() {
    let cage = json!([{ "cells": ["R3C1"], "value": 3 }]);
    let map = json!([[0, 0, 0, 1], [0, 1, 1, 1], [2, 3, 3, 3], [2, 2, 2, 3]]);
    for (rules, expected) in [
        (json!("diagonal-"), &["4x4 diagonal-"][..]),
        (json!("windoku, diagonal+"), &["4x4 windoku diagonal+"]),
        (json!({ "regions": map }), &["4x4 regions"]),
        (json!({ "cage": cage }), &["error: is a rule"]),
        (
            json!({ "windoku": true, "cage": cage }),
            &["error: \"cage\" is an unknown rule"],
        ),
        (json!({ "name": "killer" }), &["4x4", "note: \"killer\""]),
        (
            json!("Adjacent digits on the green line differ by two"),
            &["error: in words"],
        ),
    ] {
        assert_outline(
            &json!({ "puzzle": X_CLUES, "rules": rules }).to_string(),
            expected,
        );
    }
}

#[test]
fn a_map_is_no_label_and_gives_its_record_a_size() {
    let small = format!("{X_CLUES},1112132233423444,");
    assert_outline(
        &format!(
            "puzzle,regions,solution\n{small}\n{JIGSAW},{JIGSAW_MAP},{JIGSAW_SOLUTION}\n{PUZZLE},,\n"
        ),
        &["4x4 regions", "5x5 regions labelled", "9x9"],
    );
    assert_outline(
        &format!("a,regions,b\n{JIGSAW},{JIGSAW_MAP},{JIGSAW_SOLUTION}\n"),
        &["5x5 regions labelled"],
    );
    let map = nested("0001110011222223334443344", "0");
    assert_outline(
        &format!("{{\"grid\": {}, \"regions\": {map}}}", nested(JIGSAW, "0")),
        &["5x5 regions"],
    );
    assert_outline(
        &format!("puzzle,regions\n{X_CLUES},1111132233423444\n"),
        &["error: 5 cells where 4"],
    );
}

#[test]
fn a_column_of_links_is_not_left_out_in_silence() {
    assert_outline(
        &table("link", &[&killer_string()]),
        &["9x9", "note: rules of their own"],
    );
    assert_outline(&table("rules", &[&killer_string()]), &["9x9 killercage"]);
}

#[test]
fn a_word_that_may_be_a_variant_is_a_note() {
    assert_outline(
        &table("variant", &["classic", "wibble"]),
        &["9x9", "9x9", "note: \"wibble\""],
    );
    assert_outline(
        &table("category", &["easy", "Sudoku X"]),
        &["9x9", "9x9", "note: is a variant"],
    );
    assert_outline(&table("type", &["Wibble Sudoku"]), &["9x9", "note: Wibble"]);
    assert_outline(
        &format!("{PUZZLE} easy\n{PUZZLE} windoku\n"),
        &["9x9", "9x9", "note: a variant is named"],
    );
    assert_outline(
        &format!("| puzzle | type |\n|--|--|\n| {PUZZLE} | X |\n"),
        &["9x9", "note: a variant is named"],
    );
    assert_outline(&format!("{PUZZLE} diagonal symmetry\n"), &["9x9"]);
}

#[test]
fn rules_that_were_damaged_are_not_taken_for_none() {
    assert_outline(
        &table("regions", &["1.11122E+80"]),
        &["error: into a number"],
    );
    assert_outline(
        &table("rules", &[r#""{""odd"":[""#]),
        &["error: JSON of the rules breaks"],
    );
    assert_outline(
        &json!({ "puzzle": PUZZLE, "rules": { "wibble": true } }).to_string(),
        &["error: unknown rule"],
    );
    assert_outline(
        &table("rules", &[r#"" {""antiking"":true} ""#]),
        &["9x9 antiking"],
    );
}

#[test]
fn words_may_describe_the_rules_of_a_link() {
    assert_outline(
        &format!(
            "puzzle,rules\n{},Digits in a cage add up to its total\n",
            killer_string()
        ),
        &["9x9 killercage"],
    );
}

#[test]
fn rules_beside_a_list_of_boards_are_theirs() {
    let boards = json!([PUZZLE, PUZZLE]);
    for (json, expected) in [
        (
            json!({ "variant": "x", "puzzles": boards }),
            &["9x9 diagonal", "9x9 diagonal"][..],
        ),
        (
            json!({ "rules": ["windoku"], "puzzles": [{ "puzzle": PUZZLE }, { "puzzle": PUZZLE }] }),
            &["9x9 windoku"; 2],
        ),
        (
            json!({ "type": ["classic", "x"], "puzzle": boards }),
            &["9x9", "9x9 diagonal"],
        ),
        (
            json!({ "type": { "0": "x", "1": "" }, "puzzle": { "0": PUZZLE, "1": PUZZLE } }),
            &["9x9 diagonal", "9x9"],
        ),
        (
            json!({ "type": "killer", "puzzles": boards }),
            &["error: name alone"; 2],
        ),
        (
            json!({ "about": { "variant": "x" }, "puzzles": boards }),
            &["9x9", "9x9", "note: apart from any board"],
        ),
        (json!({ "type": "easy", "puzzles": boards }), &["9x9"; 2]),
    ] {
        assert_outline(&json.to_string(), expected);
        assert_outline(&format!("{json:#}"), expected);
    }
}
