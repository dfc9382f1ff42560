//! Each key of f-puzzles JSON: what it is read as, and that it is written so that it reads back.

use super::*;
use validoku::variant::{Direction, Line, NamedRule, Rule, Rules, Side};
use validoku::{Board, Cell, Digits, Shape, Verdict};

/// A value for each key, and the rule that it states.
pub fn every_key() -> Vec<(&'static str, Value, Rule)> {
    let (a, b, c) = (Cell::new(1, 2), Cell::new(1, 3), Cell::new(2, 3));
    let (names, cells) = (json!(["R2C3", "R2C4", "R3C4"]), || vec![a, b, c]);
    let (group, one) = (
        || json!([{ "cells": names }]),
        || json!([{ "cell": "R2C3" }]),
    );
    let dot = |value: &str| json!([{ "cells": ["R2C3", "R2C4"], "value": value }]);
    let clue = |cell: &str, value: &str| json!([{ "cell": cell, "value": value }]);
    let mut keys = vec![
        ("diagonal+", json!(true), Rule::PositiveDiagonal),
        ("diagonal-", json!(true), Rule::NegativeDiagonal),
        ("antiknight", json!(true), Rule::AntiKnight),
        ("antiking", json!(true), Rule::AntiKing),
        ("disjointgroups", json!(true), Rule::DisjointGroups),
        ("nonconsecutive", json!(true), Rule::NonConsecutive),
        ("negative", json!(["ratio"]), Rule::NegativeRatio),
        ("negative", json!(["difference"]), Rule::NegativeDifference),
        ("negative", json!(["xv", "foglight"]), Rule::NegativeXv),
        (
            "killercage",
            json!([{ "cells": names, "value": "12" }]),
            Rule::KillerCage {
                cells: cells(),
                sum: Some(12),
            },
        ),
        (
            "killercage",
            group(),
            Rule::KillerCage {
                cells: cells(),
                sum: None,
            },
        ),
        ("extraregion", group(), Rule::ExtraRegion(cells())),
        (
            "littlekillersum",
            json!([{ "cell": "R0C4", "direction": "DL", "value": 9 }]),
            Rule::LittleKiller {
                start: Cell::new(0, 2),
                direction: Direction::DownLeft,
                sum: 9,
            },
        ),
        (
            "littlekillersum",
            json!([{ "cell": "R10C0", "direction": "UR", "value": "40" }]),
            Rule::LittleKiller {
                start: Cell::new(8, 0),
                direction: Direction::UpRight,
                sum: 40,
            },
        ),
        (
            "arrow",
            json!([{ "cells": ["R2C3"], "lines": [names] }]),
            Rule::Arrow {
                bulb: vec![a],
                line: cells(),
            },
        ),
        (
            "whispers",
            json!([{ "lines": [names], "value": "4" }]),
            Rule::Line {
                kind: Line::Whispers(Some(4)),
                cells: cells(),
            },
        ),
        (
            "difference",
            dot(""),
            Rule::Difference {
                cells: [a, b],
                value: 1,
            },
        ),
        (
            "difference",
            dot("3"),
            Rule::Difference {
                cells: [a, b],
                value: 3,
            },
        ),
        (
            "ratio",
            dot(""),
            Rule::Ratio {
                cells: [a, b],
                value: 2,
            },
        ),
        (
            "ratio",
            dot("3"),
            Rule::Ratio {
                cells: [a, b],
                value: 3,
            },
        ),
        ("xv", dot("x"), Rule::X([a, b])),
        ("xv", dot("V"), Rule::V([a, b])),
        ("odd", one(), Rule::Odd(a)),
        ("even", one(), Rule::Even(a)),
        ("minimum", one(), Rule::Minimum(a)),
        ("maximum", one(), Rule::Maximum(a)),
        (
            "quadruple",
            json!([{ "cells": ["R2C3", "R2C4", "R3C4", "R3C3"], "values": [2, 2, 7] }]),
            Rule::Quadruple {
                cells: vec![a, b, c, Cell::new(2, 2)],
                digits: vec![2, 2, 7],
            },
        ),
        (
            "clone",
            json!([{ "cells": ["R2C3"], "cloneCells": ["R3C4"] }]),
            Rule::Clone {
                cells: vec![a],
                copies: vec![c],
            },
        ),
        (
            "sandwichsum",
            clue("R0C2", "0"),
            Rule::Sandwich {
                side: Side::Top(1),
                sum: 0,
            },
        ),
        (
            "xsum",
            clue("R3C10", "20"),
            Rule::XSum {
                side: Side::Right(2),
                sum: 20,
            },
        ),
        (
            "xsum",
            clue("R3C0", "20"),
            Rule::XSum {
                side: Side::Left(2),
                sum: 20,
            },
        ),
        (
            "skyscraper",
            clue("R10C5", "3"),
            Rule::Skyscraper {
                side: Side::Bottom(4),
                count: 3,
            },
        ),
        ("rowindexer", group(), Rule::RowIndexer(cells())),
        ("columnindexer", group(), Rule::ColumnIndexer(cells())),
        ("boxindexer", group(), Rule::BoxIndexer(cells())),
    ];
    let lines = [
        ("thermometer", Line::Thermometer),
        ("slowthermometer", Line::SlowThermometer),
        ("palindrome", Line::Palindrome),
        ("betweenline", Line::Between),
        ("lockout", Line::Lockout),
        ("renban", Line::Renban),
        ("nabner", Line::Nabner),
        ("whispers", Line::Whispers(None)),
        ("regionsumline", Line::RegionSum),
        ("entropicline", Line::Entropic),
        ("modularline", Line::Modular),
        ("zipperline", Line::Zipper),
        ("doublearrow", Line::DoubleArrow),
    ];
    keys.extend(lines.map(|(key, kind)| {
        (
            key,
            json!([{ "lines": [names] }]),
            Rule::Line {
                kind,
                cells: cells(),
            },
        )
    }));
    keys
}

#[track_caller]
fn assert_reads_back(puzzle: &Puzzle, targets: &[Target]) {
    for &target in targets {
        let text = written(puzzle, target);
        let strict = ReadOptions::default().strict(true);
        assert_eq!(
            read_puzzle(&text, &strict)
                .as_ref()
                .map_err(ToString::to_string),
            Ok(puzzle),
            "{text}"
        );
    }
}

const FORMS: [Target; 3] = [Target::Json, Target::Csv, Target::Fpuzzles];

#[test]
fn every_key_is_its_rule_and_reads_back_from_each_form() {
    for (key, value, rule) in every_key() {
        let json = object(9, json!({ key: value }));
        let found = puzzle(&json.to_string());
        assert_eq!(found.rules().unwrap().list(), [rule]);
        assert_eq!(puzzle(&link(&json)), found);
        assert_reads_back(&found, &FORMS);
    }
}

#[test]
fn all_the_keys_together_read_back() {
    let keys = every_key().into_iter().map(|(key, value, _)| (key, value));
    let found = puzzle(&link(&object(9, keys.collect())));
    assert_eq!(found.rules().unwrap().list().len(), 39);
    assert_reads_back(&found, &FORMS);
}

#[test]
fn a_name_reads_back_as_itself_or_as_keys_with_as_many_solutions() {
    let clues: Board = "123456"
        .chars()
        .chain(['.'; 12])
        .chain("..1...".chars())
        .chain("2.4..5.....1".chars())
        .collect::<String>()
        .parse()
        .unwrap();
    for &name in NamedRule::ALL {
        let rules = Rules::classic(clues.shape()).with([name]).unwrap();
        let named = Puzzle::from(clues.clone()).with_rules(rules).unwrap();
        assert_reads_back(&named, &FORMS[..2]);
        let keyed = puzzle(&written(&named, Target::Fpuzzles));
        assert_eq!(
            keyed.count_solutions(1000),
            named.count_solutions(1000),
            "{name}"
        );
        assert_ne!(
            keyed.count_solutions(1000),
            clues.count_solutions(1000),
            "{name}"
        );
    }
}

#[test]
fn regions_and_marks_read_back_at_a_prime_size_too() {
    for (clues, map) in [
        (JIGSAW, JIGSAW_MAP),
        (X_CLUES, "AAABACBBCCDBCDDD"),
        (X_CLUES, "AAAABBBB........"),
    ] {
        let options = ReadOptions::default().regions(map.parse().unwrap());
        let mut jigsaw = read_puzzle(clues, &options).unwrap();
        assert_reads_back(&jigsaw, &FORMS);
        let blank = jigsaw.shape().cells().last().unwrap();
        jigsaw.set_marks(blank, Digits::of([2, 3])).unwrap();
        assert_reads_back(&jigsaw, &[Target::Fpuzzles]);
        for target in [Target::Json, Target::Csv] {
            let again = puzzle(&written(&jigsaw, target));
            assert_eq!(
                (again.rules(), again.marks(blank)),
                (jigsaw.rules(), Digits::of([2, 3]))
            );
            assert_eq!(again.count_solutions(1000), jigsaw.count_solutions(1000));
        }
    }
    let latin_square = Puzzle::from(Board::empty(Shape::of_any_size(7).unwrap()));
    assert_reads_back(&latin_square, &FORMS);
}

#[test]
fn a_cell_with_no_candidate_stays_unsolvable_in_a_link() {
    let mut closed = puzzle(X_CLUES);
    closed
        .set_marks(Cell::new(3, 3), Some(Digits::default()))
        .unwrap();
    assert_eq!(
        puzzle(&written(&closed, Target::Fpuzzles)).verdict(),
        Verdict::Unsolvable
    );
}

#[test]
fn a_cell_is_a_clue_an_entry_or_marks() {
    let mut json = object(
        4,
        json!({ "antiking": false, "killercage": [], "solution": vec!["1"; 16] }),
    );
    json["grid"][0] = json!([{ "value": 1, "given": true }, { "value": 2 }, { "givenPencilMarks": [3, 4] }, { "centerPencilMarks": [1] }]);
    let record = Reader::new(Cursor::new(link(&json)), &ReadOptions::default())
        .next()
        .unwrap()
        .unwrap();
    assert_eq!(record.board.to_string(), "12..............");
    assert_eq!(record.givens.unwrap().to_string(), "1...............");
    let marks = [2, 3].map(|column| record.puzzle.marks(Cell::new(0, column)));
    assert_eq!(
        (marks, record.puzzle.rules()),
        ([Digits::of([3, 4]), None], None)
    );
    assert_eq!(record.label.unwrap().unwrap().digits(), [1; 16]);
}

#[test]
fn a_whole_number_may_have_a_point() {
    let cage = |sum: Value| {
        link(&object(
            4,
            json!({ "killercage": [{ "cells": ["R1C1"], "value": sum }] }),
        ))
    };
    assert_eq!(puzzle(&cage(json!(3.0))), puzzle(&cage(json!("3"))));
    assert_outline(
        &cage(json!(3.5)),
        &["4x4 killercage", "note: not read as a sum"],
    );
}

#[test]
fn a_switch_may_be_off_in_any_spelling() {
    for (value, expected) in [
        (json!(0), "4x4"),
        (json!("No"), "4x4"),
        (json!("FALSE"), "4x4"),
        (json!(1), "4x4 antiking"),
        (json!("yes"), "4x4 antiking"),
        (json!("both"), "error: neither true nor false"),
    ] {
        let json = object(4, json!({ "antiking": value }));
        assert_outline(&link(&json), &[expected]);
        assert_outline(&json.to_string(), &[expected]);
    }
    let record = json!({ "puzzle": X_CLUES, "rules": { "diagonal": 0, "windoku": 1 } });
    assert_outline(&record.to_string(), &["4x4 windoku"]);
}

#[test]
fn what_may_change_a_rule_is_not_passed_over() {
    let pair = json!(["R1C1", "R1C2"]);
    let twin = json!([{ "lines": [pair], "fromConstraint": "Renban" }]);
    let knight = "Cells a Knight's move apart differ.";
    for (keys, expected) in [
        (
            json!({ "killercage": [{ "cells": pair, "sum": 3 }] }),
            &["4x4 killercage", "note: \"sum\" is not one of"][..],
        ),
        (
            json!({ "killercage": [{ "cells": pair, "outlineC": "#000" }] }),
            &["4x4 killercage"],
        ),
        (
            json!({ "lockout": [{ "lines": [pair], "value": "3" }] }),
            &["4x4 lockout", "note: \"value\" is not one of"],
        ),
        (
            json!({ "littlekillersum": [{ "cell": "R0C0", "direction": "DR", "cells": pair, "value": 9 }] }),
            &["error: not the diagonal"],
        ),
        (json!({ "line": twin }), &["4x4", "note: drawings (line)"]),
        (
            json!({ "ruleset": knight }),
            &["4x4", "note: antiknight is not set"],
        ),
        (
            json!({ "ruleset": knight, "antiknight": true }),
            &["4x4 antiknight"],
        ),
    ] {
        assert_outline(&link(&object(4, keys)), expected);
    }
}

#[test]
fn a_drawing_is_a_note_unless_it_is_a_rules_twin() {
    let line = json!([{ "lines": [["R1C1", "R1C2"]] }]);
    assert_outline(
        &link(&object(4, json!({ "line": line }))),
        &["4x4", "note: drawings (line)"],
    );
    assert_outline(
        &link(&object(4, json!({ "line": line, "renban": line }))),
        &["4x4 renban"],
    );
}
