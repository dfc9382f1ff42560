//! Labels that the content cannot show.

use crate::harness::*;

const STACKED: &str = include_str!("../cases/stacked-swapped.csv");
const WRONG: &str = "4321123424133142";

fn converted(flags: &str, files: &[(&str, &str)]) -> Run {
    run_among(&format!("convert --to csv {flags}"), files)
}

fn table(rows: &[(&str, &str)]) -> String {
    let rows = rows
        .iter()
        .map(|(puzzle, label)| format!("{puzzle},{label}\n"));
    "puzzle,solution\n".to_owned() + &rows.collect::<String>()
}

#[test]
fn pairs_show_solutions_that_changed_places() {
    let files = [("book.csv", STACKED)];
    let ran = run_among("audit book.csv --pairs -o json", &files);
    assert_eq!((ran.status, &*ran.err), (1, ""));
    let report = &ran.objects()[0];
    assert_eq!(
        (&report["boards"], &report["wrong_labels"]),
        (&2.into(), &2.into())
    );
    let ran = run_among("audit book.csv", &files);
    assert!(
        ran.status == 0 && ran.err.contains("note: ") && ran.err.contains("--pairs"),
        "{ran:?}"
    );
}

#[test]
fn a_list_of_puzzles_or_of_grids_has_no_note_about_pairs() {
    for boards in [
        [UNIQUE, MULTIPLE, UNIQUE, MULTIPLE],
        [SOLUTION; 4],
        [UNIQUE, UNIQUE, UNIQUE, SOLUTION],
    ] {
        assert_eq!(run("audit", &boards).err, "");
    }
    assert_eq!(run("check", &[UNIQUE, SOLUTION]).err, "");
}

#[test]
fn a_lost_solution_is_an_error_and_later_pairs_stay_in_step() {
    let ran = run(
        "convert --to csv --pairs",
        &[INVALID, UNIQUE, SOLUTION, UNIQUE],
    );
    assert_eq!((ran.status, &ran.out), (2, &table(&[(UNIQUE, SOLUTION)])));
    assert!(
        ran.err.starts_with("<stdin>:1:") && ran.err.contains("<stdin>:4:"),
        "{}",
        ran.err
    );
}

#[test]
fn a_filter_passes_both_lines_of_a_pair() {
    let ran = run(
        "check --unique --pairs --select unique",
        &[MULTIPLE, SOLUTION, UNIQUE, SOLUTION],
    );
    assert_eq!(ran.out, lines(&[UNIQUE, SOLUTION]));
}

#[test]
fn the_label_column_is_named_in_any_table() {
    let tables = [
        (
            "key",
            format!("puzzle,solution,key\n{UNIQUE},{WRONG},{SOLUTION}\n"),
        ),
        ("board", format!("board,x\n{SOLUTION},{UNIQUE}\n")),
        ("3", format!("{UNIQUE},{WRONG},{SOLUTION}\n")),
        (
            "key",
            format!(r#"{{"a":"{UNIQUE}","solution":"{WRONG}","key":"{SOLUTION}"}}"#),
        ),
        (
            "key",
            format!(r#"{{"a":["{UNIQUE}"],"key":["{SOLUTION}"]}}"#),
        ),
    ];
    for (name, text) in tables {
        let ran = converted(&format!("t --label-column {name}"), &[("t", &text)]);
        assert_eq!(
            (ran.status, ran.out),
            (0, table(&[(UNIQUE, SOLUTION)])),
            "{text}: {}",
            ran.err
        );
        let ran = converted("t --label-column absent", &[("t", &text)]);
        assert!(
            ran.status == 2 && ran.err.contains("\"absent\""),
            "{text}: {ran:?}"
        );
    }
}

#[test]
fn a_file_of_labels_runs_across_all_inputs() {
    let (first, second) = (
        table(&[(UNIQUE, WRONG)]),
        lines(&[MULTIPLE, INVALID, UNSOLVABLE]),
    );
    let keys = lines(&[SOLUTION, "", "12344321", WRONG]);
    let ran = converted(
        "a b --labels keys",
        &[("a", &first), ("b", &second), ("keys", &keys)],
    );
    let rows = [
        (UNIQUE, SOLUTION),
        (MULTIPLE, ""),
        (INVALID, "12344321"),
        (UNSOLVABLE, WRONG),
    ];
    assert_eq!((ran.status, ran.out, &*ran.err), (0, table(&rows), ""));
}

#[test]
fn a_table_of_labels_gives_its_solutions_or_the_column_named() {
    let keys = format!("puzzle,prediction,solution\n{UNIQUE},{WRONG},{SOLUTION}\n");
    let files = [("a", UNIQUE), ("keys", &keys)];
    assert_eq!(
        converted("a --labels keys", &files).out,
        table(&[(UNIQUE, SOLUTION)])
    );
    let ran = converted("a --labels keys --label-column prediction", &files);
    assert_eq!(ran.out, table(&[(UNIQUE, WRONG)]));
}

#[test]
fn labels_must_be_as_many_as_the_puzzles() {
    let puzzles = lines(&[UNIQUE; 2]);
    for (count, message) in [
        (1, "keys: 1 solution for 2 puzzles"),
        (3, "keys: 3 solutions for 2 puzzles"),
    ] {
        let keys = lines(&vec![SOLUTION; count]);
        let ran = run_among("audit a --labels keys", &[("a", &puzzles), ("keys", &keys)]);
        assert!(ran.status == 2 && ran.err.starts_with(message), "{ran:?}");
    }
    let ran = run_among("audit a --labels absent", &[("a", &puzzles)]);
    assert!(
        ran.status == 2 && ran.err.starts_with("absent: ") && ran.err.lines().count() == 1,
        "{ran:?}"
    );
    assert_eq!(run("audit --labels -", &[UNIQUE]).status, 2);
}

#[test]
fn the_file_that_an_audit_is_against_needs_no_labels() {
    let (pairs, others) = (lines(&[UNIQUE, SOLUTION]), lines(&[MULTIPLE, UNIQUE]));
    let ran = run_among(
        "audit a --pairs --against b -o json",
        &[("a", &pairs), ("b", &others)],
    );
    assert_eq!(
        (&ran.objects()[0]["overlap"]["same"], &*ran.err),
        (&1.into(), "")
    );
}
