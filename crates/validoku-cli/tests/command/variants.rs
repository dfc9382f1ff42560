//! Variant rules through every subcommand.

use crate::folder::Folder;
use crate::harness::*;
use serde_json::{Value, json};
use validoku_reference::shared;

/// Unique with diagonals, and not without.
const X_CLUES: &str = "12343...........";
const X_ID: &str = "2x2x:1_2_3_4_3k";
const X_SOLUTION: &str = "1234341243212143";
/// It keeps those clues and the classic rules, and repeats digits on both diagonals.
const NOT_X: &str = "1234341221434321";
const JIGSAW: &str = ".23453.51251.34234.14512.";
const JIGSAW_MAP: &str = "AAABBBAABBCCCCCDDDEEEDDEE";
const JIGSAW_SOLUTION: &str = "1234534512512342345145123";

fn jigsaw_record() -> String {
    json!({ "puzzle": JIGSAW, "rules": { "regions": JIGSAW_MAP } }).to_string()
}

fn link_of(record: &str) -> String {
    run("convert --to fpuzzles", &[record])
        .out
        .trim()
        .to_owned()
}

#[test]
fn every_subcommand_takes_rules_from_the_flag_and_from_the_record() {
    for (subcommand, classic, variant) in [
        ("check --unique", "multiple", "unique"),
        ("count", "6", "1"),
        ("explain", "multiple", "unique"),
        ("audit", "multiple", "unique"),
        ("rate", "multiple", "unrated"),
        ("hint", "multiple", "r"),
    ] {
        let answer = |flags, record| run(&format!("{subcommand} -o plain {flags}"), &[record]).out;
        assert_eq!(answer("", X_CLUES).trim(), classic);
        assert_eq!(answer("--rules classic", X_ID).trim(), classic);
        assert!(answer("", X_ID).starts_with(variant), "{subcommand}");
        assert_eq!(answer("--rules diagonal", X_CLUES), answer("", X_ID));
    }
    assert_eq!(
        run("solve -o plain --all", &[X_ID]).answer(),
        (0, vec![X_SOLUTION, ""])
    );
}

#[test]
fn check_lists_violations_beside_conflicts() {
    let board = "1.........1....1";
    let found = &run("check -o json --rules diagonal", &[board]).objects()[0];
    assert_eq!(found["conflicts"][0]["unit"], "box");
    assert_eq!(
        found["violations"],
        json!([{ "rule": "diagonal", "cells": ["r1c1", "r3c3", "r4c4"] }])
    );
    assert_eq!(
        run("check -o json", &[board]).objects()[0].get("violations"),
        None
    );
    let jigsaw = "check --regions AAABACBBCCDBCDDD";
    let found = &run(&format!("{jigsaw} -o json"), &["..1.1..........."]).objects()[0];
    assert_eq!(
        (&found["conflicts"], &found["violations"][0]["rule"]),
        (&json!([]), &json!("region"))
    );
    assert!(
        run(jigsaw, &["..1.1..........."])
            .out
            .contains("a region repeats 1 at r1c3 and r2c1")
    );
    assert_eq!(run(jigsaw, &["1....1.........."]).status, 0);
    assert!(
        run("check --rules diagonal", &[NOT_X])
            .out
            .contains("the diagonal rule is broken at r1c1 and r4c4")
    );
}

#[test]
fn a_map_is_text_or_a_file_that_no_output_goes_onto() {
    let map = "# regions\n1,1,1,2,2\n2,1,1,2,2\n3,3,3,3,3\n4,4,4,5,5\n5,4,4,5,5\n";
    let folder = Folder::with(&[("map.csv", map), ("in.txt", JIGSAW)]);
    for flags in [JIGSAW_MAP, "map.csv", "map.csv --size 5"] {
        let solved = folder.run(&format!("solve -o plain in.txt --regions {flags}"));
        assert_eq!(solved.answer(), (0, vec![JIGSAW_SOLUTION]));
    }
    for args in [
        "audit in.txt --rows map.csv",
        "split in.txt map.csv=1",
        "explain in.txt --svg map.csv",
    ] {
        assert_eq!(folder.run(&format!("{args} --regions map.csv")).status, 2);
        assert_eq!(folder.read("map.csv"), map);
    }
}

#[test]
fn wrong_flags_say_what_is_wrong() {
    for (flags, words) in [
        ("--rules killer", "anti-knight"),
        ("--rules classic,diagonal", "stands alone"),
        ("--regions no-map.txt", "no such file"),
        ("--regions AAAAACBBCCDBCDDD", "5 cells where 4"),
        ("--regions AAABACBBCCDBCDDD --size 9", "is 4x4"),
        ("--size 7", "--regions"),
    ] {
        let refused = run(&format!("check {flags}"), &[X_CLUES]);
        assert!(
            refused.status == 2 && refused.err.contains(words),
            "{flags}: {}",
            refused.err
        );
    }
}

#[test]
fn convert_keeps_rules_or_refuses() {
    let records = [
        UNIQUE,
        &format!("{X_ID} {X_SOLUTION}"),
        &link_of(&jigsaw_record()),
    ];
    let answers = |text: &str| finish(&mut command("solve --all -o plain"), text).out;
    for form in ["json", "csv", "fpuzzles"] {
        let folder = Folder::with(&[("in.txt", &lines(&records))]);
        let converted = folder.run(&format!("convert --to {form} in.txt")).out;
        assert_eq!(
            answers(&converted),
            lines(&[SOLUTION, "", X_SOLUTION, "", JIGSAW_SOLUTION, ""])
        );
        assert_eq!(
            run("audit -o json", &[&converted]).objects()[0]["labels"],
            1,
            "{converted}"
        );
        assert_eq!(converted.contains("rules"), form != "fpuzzles");
    }
    for flags in [
        "line",
        "grid",
        "rows",
        "marks",
        "json --canonical",
        "json --disguise 1",
    ] {
        let refused = run(&format!("convert --to {flags}"), &[X_ID]);
        assert!(
            refused.status == 2
                && refused.out.is_empty()
                && refused.err.contains("--rules classic"),
            "{flags}"
        );
        assert_eq!(
            run(&format!("convert --to {flags} --rules classic"), &[X_ID]).status,
            0
        );
    }
    assert_eq!(
        run("convert --to line --rules diagonal", &[X_CLUES]).answer(),
        (0, vec![X_CLUES])
    );
    assert_eq!(
        run(
            "convert --to line --rules diagonal --disguise 1",
            &[X_CLUES]
        )
        .status,
        2
    );
    assert_eq!(
        run("convert --to json --rules diagonal", &[X_CLUES]).objects()[0]["rules"],
        "diagonal"
    );
}

#[test]
fn filters_and_split_pass_the_rules_on() {
    let inputs = [
        X_ID.to_owned(),
        format!("[\n{:?}\n]", X_ID),
        format!("[\n{}\n]", json!({ "puzzle": X_CLUES, "type": "X" })),
        format!("puzzle,type\n{X_CLUES},X"),
    ];
    for input in &inputs {
        let folder = Folder::with(&[("in", input)]);
        folder.run("split in out=1");
        let filters = [
            "check --unique --select unique in",
            "audit --select clean in",
        ];
        for output in filters
            .map(|args| folder.run(args).out)
            .into_iter()
            .chain([folder.read("out")])
        {
            assert_eq!(
                run("solve --all -o plain", &[&output]).out.trim(),
                X_SOLUTION,
                "{input} gave {output}"
            );
        }
        folder.run("audit in --rows rows.csv");
        assert_eq!(
            folder.run("solve --all -o plain rows.csv").out.trim(),
            X_SOLUTION,
            "{input}"
        );
    }
}

#[test]
fn a_label_that_breaks_the_rules_is_wrong() {
    let table = format!("puzzle,type,solution\n{X_CLUES},X,{NOT_X}\n{X_CLUES},classic,{NOT_X}\n");
    let folder = Folder::with(&[("in.csv", &table)]);
    let report = &folder
        .run("audit in.csv -o json --rows rows.csv --html page.html")
        .objects()[0];
    assert_eq!(
        (&report["records"]["wrong_labels"], &report["duplicates"]),
        (&json!([1]), &json!(0))
    );
    assert!(
        folder
            .read("rows.csv")
            .contains("unique,wrong_solution,,r3c1")
    );
    assert!(
        folder
            .read("page.html")
            .contains("the diagonal rule is broken at r1c1 and r4c4")
    );
}

#[test]
fn audit_finds_only_exact_repeats_however_the_rules_are_spelled() {
    // After the repeat come a disguise, the same solution, and other rules.
    let records = [
        X_ID,
        &link_of(X_ID),
        "2x2x:2_1_3_4_3k",
        "2x2x:1_2_3_4_3_4j",
        "2x2:1_2_3_4_3k",
    ];
    let report = &run("audit --related -o json", &records).objects()[0];
    assert_eq!(
        (&report["records"]["duplicates"], &report["exact_only"]),
        (&json!([2]), &json!(true))
    );
    assert_eq!(
        (&report["equivalents"], &report["related"]),
        (&Value::Null, &Value::Null)
    );
}

#[test]
fn score_marks_each_answer_under_its_puzzles_rules_and_size() {
    let puzzles = lines(&[X_ID, &link_of(&jigsaw_record()), X_ID]);
    let rows = "1 2 3 4 5\n3 4 5 1 2\n5 1 2 3 4\n2 3 4 5 1\n4 5 1 2 3";
    let replies =
        [NOT_X, rows, X_SOLUTION].map(|answer| json!({ "response": format!("It is\n{answer}") }));
    for answers in [
        lines(&[NOT_X, JIGSAW_SOLUTION, X_SOLUTION]),
        lines(&replies),
    ] {
        let scored = run_among("score -o plain p a", &[("p", &puzzles), ("a", &answers)]);
        assert_eq!(
            scored.answer(),
            (1, vec!["breaks_rules", "correct", "correct"])
        );
    }
}

#[test]
fn the_timeout_bounds_a_search_under_rules() {
    let empty = ".".repeat(625);
    let folder = Folder::with(&[("in", &empty)]);
    for args in [
        "check --unique in",
        "solve in",
        "solve --all in",
        "count in",
        "rate in",
        "audit in",
        "split in out=1",
    ] {
        let ended = folder.run(&format!(
            "{args} -o plain --timeout 0 --rules anti-knight,non-consecutive"
        ));
        assert_eq!(ended.out.trim(), "unknown", "{args}");
    }
}

#[test]
fn generated_variants_read_back_with_their_rules() {
    for flags in [
        "--size 6 --rules diagonal".to_owned(),
        format!("--regions {JIGSAW_MAP}"),
    ] {
        let made = |form| run_alone(&format!("generate -n 3 --seed 1 --to {form} {flags}")).out;
        for form in ["json", "csv", "fpuzzles"] {
            let audit = run("audit --strict -o json", &[made(form)]);
            assert_eq!(
                (audit.status, &audit.objects()[0]["labels"]),
                (0, &json!(3)),
                "{flags} {form}"
            );
        }
        for form in ["line", "grid", "rows", "marks"] {
            let checked = run(&format!("check --unique -o plain {flags}"), &[made(form)]);
            assert_eq!(checked.answer(), (0, vec!["unique"; 3]), "{flags} {form}");
        }
        assert!(made("json").contains(r#""rating":null"#));
    }
    for (flags, status, words) in [
        ("--rules diagonal --grade easy", 2, "no grade"),
        ("--size 4 --rules non-consecutive", 2, "no grid keeps"),
        (
            "--size 25 --rules anti-knight,non-consecutive --timeout 0",
            3,
            "--timeout",
        ),
    ] {
        let refused = run_alone(&format!("generate {flags}"));
        assert!(
            refused.status == status && refused.err.contains(words),
            "{flags}: {}",
            refused.err
        );
    }
}

/// Solves and counts every `step`th puzzle of a file.
fn assert_answers(name: &str, step: usize) {
    let Some(records) = shared::lines(&format!("variants/{name}.jsonl")) else {
        return;
    };
    let records = Vec::from_iter(records.iter().step_by(step));
    let counts = run("count -o json --timeout inf", &records).objects();
    let solutions = run("solve -o plain --timeout inf", &records).out;
    assert_eq!(
        (counts.len(), solutions.lines().count()),
        (records.len(), records.len())
    );
    for ((record, count), solution) in records.iter().zip(counts).zip(solutions.lines()) {
        let record: Value = serde_json::from_str(record).unwrap();
        assert_eq!(count["count"], record["count"], "{}", record["name"]);
        if let Some(stated) = record["solution"].as_str() {
            let digits = solution
                .chars()
                .map(|symbol| symbol.to_digit(36).unwrap().to_string());
            let separator = if stated.contains(',') { "," } else { "" };
            assert!(
                stated == solution || stated == Vec::from_iter(digits).join(separator),
                "{}",
                record["name"]
            );
        }
    }
}

#[test]
fn real_puzzles_get_their_answers() {
    assert_answers("solo", 1);
    assert_answers("published", 5);
}

#[test]
#[ignore = "takes minutes unless it is optimised"]
fn every_real_puzzle_gets_its_answer() {
    assert_answers("published", 1);
    assert_answers("killers", 1);
}

#[test]
fn the_published_link_that_states_a_wrong_solution_is_found() {
    let records = shared::lines("variants/published.jsonl").unwrap_or_default();
    for record in records
        .iter()
        .filter(|record| record.contains("stated_solution"))
    {
        let link = serde_json::from_str::<Value>(record).unwrap()["text"]
            .as_str()
            .unwrap()
            .to_owned();
        for input in [record, &link] {
            assert_eq!(
                run("audit -o json", &[input]).objects()[0]["wrong_labels"],
                1
            );
        }
    }
}

#[test]
fn real_maps_are_settled() {
    for line in shared::lines("variants/layouts.txt").unwrap_or_default() {
        let (map, verdict) = line.split_once(' ').unwrap();
        let found = run(
            &format!("check --solvable -o plain --regions {map}"),
            &[".".repeat(map.len())],
        );
        assert_eq!(found.out.trim(), verdict, "{map}");
    }
}
