//! `explain` and `hint` under variant rules.

use crate::harness::*;
use serde_json::{Value, json};

const KILLER: &str = include_str!("../../../../examples/killer.json");
const JIGSAW: &str = "--regions AAABABBBCDDDCCCD";

fn caged(clues: &str, sum: u32) -> Value {
    json!({ "puzzle": clues, "rules": { "killercage": [{ "cells": ["R1C1", "R1C2"], "value": sum }] } })
}

#[test]
fn an_invalid_board_has_violations_and_the_number_that_mends_them() {
    let found = run("explain -o json", &[caged(SOLUTION, 4)]);
    assert_eq!(found.status, 1);
    let (found, cells) = (&found.objects()[0], json!(["r1c1", "r1c2"]));
    assert_eq!(found["conflicts"], json!([]));
    assert_eq!(
        found["violations"],
        json!([{ "rule": "killercage", "cells": cells }])
    );
    let fix =
        |value: Value| json!({ "rule": "killercage", "cells": cells, "index": 1, "value": value });
    assert_eq!(
        found["rule_fixes"],
        json!([fix(Value::Null), fix(3.into())])
    );
    let text = run("explain", &[caged(SOLUTION, 4)]).out;
    for words in [
        "the 4 cage at r1c1 and r1c2 is broken",
        "a broken rule",
        "change the 4 cage at r1c1 and r1c2 to 3",
    ] {
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_core_has_rules_as_well_as_clues() {
    let found = &run("explain -o json", &[caged("...1............", 3)]).objects()[0];
    let cage = json!([{ "rule": "killercage", "cells": ["r1c1", "r1c2"], "index": 1 }]);
    assert_eq!(found["verdict"], "unsolvable");
    assert_eq!([&found["core"], &found["remove"]], [&json!(["r1c4"]); 2]);
    assert_eq!([&found["core_rules"], &found["remove_rules"]], [&cage; 2]);
    let svg = run("explain --svg -", &[caged("...1............", 3)]).out;
    assert!(
        svg.contains("data-rule=\"killercage\"") && svg.contains("a rule that the reason rests on"),
        "{svg}"
    );
}

#[test]
fn a_classic_board_has_none_of_the_keys_for_rules() {
    for found in run("explain -o json", &[INVALID, UNSOLVABLE]).objects() {
        let mut keys = found.as_object().unwrap().keys();
        assert!(
            keys.all(|key| !key.contains("rule") && key != "violations"),
            "{found}"
        );
    }
}

#[test]
fn what_is_added_makes_a_variant_unique() {
    let mut clues = Vec::from_iter(MULTIPLE.chars());
    let found = &run("explain -o json --rules diagonal", &[MULTIPLE]).objects()[0];
    for clue in found["add"].as_array().unwrap() {
        let name = clue["cell"].as_str().unwrap().as_bytes();
        let index = usize::from((name[1] - b'1') * 4 + name[3] - b'1');
        clues[index] = clue["digit"].to_string().parse().unwrap();
    }
    let mended = [String::from_iter(clues)];
    assert_eq!(run("check --unique --rules diagonal", &mended).status, 0);
    assert_eq!(run("check --unique", &mended).status, 1);
}

#[test]
fn a_link_with_no_clue_is_not_taken_for_the_solution_that_it_carries() {
    let mut record: Value = serde_json::from_str(KILLER).unwrap();
    record["solution"] = run("solve -o plain", &[KILLER]).out.trim().into();
    let link = [run("convert --to fpuzzles", &[record]).out];
    assert!(run("convert --to json", &link).out.contains("solution"));
    assert!(run("explain", &link).out.starts_with("The board is unique"));
    assert!(run("hint", &link).out.starts_with("The next digit"));
}

#[test]
fn a_game_is_held_to_the_rules_of_its_givens() {
    let givens = caged("1.3.4.....1....2", 3).to_string();
    let files = [("givens.json", &*givens), ("game.txt", "143.......1....2")];
    let found = &run_among("explain -o json --givens givens.json game.txt", &files).objects()[0];
    assert_eq!(found["mistakes"], json!(["r1c2"]));
    assert_eq!(found["violations"][0]["rule"], "killercage");
}

#[test]
fn a_hint_names_its_rule_and_marks_it() {
    let step = &run("hint -o json", &[KILLER]).objects()[0]["steps"][0];
    assert_eq!(step["technique"], "rule");
    let record: Value = serde_json::from_str(KILLER).unwrap();
    let cage = &record["rules"]["killercage"][step["rule_index"].as_u64().unwrap() as usize - 1];
    assert_eq!(
        cage["cells"].to_string().to_lowercase(),
        step["cells"].to_string()
    );
    assert!(
        step["reason"]
            .as_str()
            .unwrap()
            .starts_with(&format!("The {} cage", cage["value"]))
    );
    assert!(
        run("hint --svg -", &[KILLER])
            .out
            .contains("the rule to look at")
    );
    assert!(
        !run("hint --level nudge", &[KILLER])
            .out
            .contains("the rule to look at")
    );
}

#[test]
fn a_jigsaw_is_never_said_to_have_boxes() {
    for args in ["hint", "hint --all", "hint --level technique"] {
        let out = run(&format!("{args} {JIGSAW}"), &["123.....21433412"]).out;
        assert!(out.contains("region 1") && !out.contains("box"), "{out}");
    }
    let out = run(&format!("hint {JIGSAW}"), &["..1.1..........."]).out;
    assert!(out.contains("a region repeats 1 at r1c3 and r2c1"), "{out}");
}

#[test]
fn a_nudge_says_each_place_once() {
    let out = run_alone("hint --level nudge examples/stuck.txt").out;
    assert!(out.starts_with("The next digit takes 2 steps"), "{out}");
    assert_eq!(out.matches("Look at box 7.").count(), 1, "{out}");
}

#[test]
fn a_game_has_the_rules_of_its_board_too() {
    let (plain, diagonal) = ("12343...........", "2x2x:1_2_3_4_3k");
    let play = |givens: &str| {
        run_among(
            "explain -o plain --givens p g",
            &[("p", givens), ("g", diagonal)],
        )
    };
    assert_eq!(play(plain).out, "unique\n");
    let refused = play(&caged(plain, 3).to_string());
    assert_eq!(refused.status, 2);
    assert!(refused.err.ends_with("has other rules than the givens\n"));
}
