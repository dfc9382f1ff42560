//! What is said beside the records: notes, what `strict` makes of them, and how a table was read.

use crate::support::*;
use std::io::Cursor;
use validoku_formats::internal::Options;
use validoku_formats::{Format, ProblemKind, ReadOptions, Reader, Setting};

fn reader(text: impl Into<String>, options: &ReadOptions) -> Reader {
    Reader::new(Cursor::new(text.into()), options)
}

#[test]
fn what_has_meaning_and_is_left_out_gets_a_note() {
    let mut cases = Cases::default();
    cases.check(
        format!("puzzle,board\n{PUZZLE},{OTHER}\n"),
        &[PUZZLE, "note 1: \"board\" has other boards than \"puzzle\""],
    );
    cases.check(
        format!("{{\"puzzle\": \"{PUZZLE}\", \"example\": \"{OTHER}\"}}"),
        &[PUZZLE, "note \"example\" has other boards"],
    );
    cases.check(
        format!("{PUZZLE},{SOLUTION},{SOLUTION}\n"),
        &[PUZZLE, "note a third board"],
    );
    let in_threes = Vec::from_iter((0..81).step_by(3).map(|start| &SOLUTION[start..start + 3]));
    cases.check(
        format!("{OTHER}\n{PUZZLE};{}\n", in_threes.join(" ")),
        &[OTHER, PUZZLE, "note 2: the cells after the board"],
    );
    cases.check(
        format!(":0000:x:{PUZZLE}:413 423::\n"),
        &[PUZZLE, "note deleted candidates"],
    );
    cases.check(
        format!("prompt,answer\nSolve the puzzle in the picture,{SOLUTION}\n"),
        &[SOLUTION, "note no board is found in \"prompt\""],
    );
    cases.check(
        format!("puzzle,solution\n{PUZZLE},{SOLUTION}\n{SOLUTION},{PUZZLE}\n"),
        &[PUZZLE, SOLUTION, "note 3: the board is full"],
    );
    cases.check(
        format!("puzzle,solution\n{PUZZLE},{SOLUTION}\n{PUZZLE},5346"),
        &[PUZZLE, PUZZLE, "note 3: the file ends before"],
    );
    cases.options.column = Some("puzzle".into());
    cases.check(
        format!("{PUZZLE}\n"),
        &[PUZZLE, "note there is no column named \"puzzle\""],
    );
    cases.check(
        grid(PUZZLE, ".", " "),
        &[PUZZLE, "note there is no column named"],
    );
}

#[test]
fn a_column_that_repeats_or_solves_the_puzzle_gets_none() {
    let mut cases = Cases::default();
    let mask = PUZZLE.replace(char::is_numeric, "1").replace('.', "0");
    for other in [
        format!("Solve {PUZZLE}"),
        SOLUTION.into(),
        PUZZLE.replacen('.', "4", 1),
        mask,
    ] {
        cases.check(
            format!("puzzle,solution,extra\n{PUZZLE},{SOLUTION},{other}\n"),
            &[PUZZLE],
        );
    }
}

#[test]
fn like_notes_are_counted() {
    let mut reader = reader(
        format!("{PUZZLE},{SOLUTION},{SOLUTION}\n").repeat(500),
        &ReadOptions::default(),
    );
    assert_eq!(reader.by_ref().flatten().count(), 500);
    let [note] = reader.notes() else {
        panic!("{:?}", reader.notes())
    };
    let found = (
        note.kind(),
        note.count(),
        note.place().line(),
        note.setting(),
    );
    assert_eq!(
        found,
        (ProblemKind::LeftOut, 500, Some(1), Some(Setting::Column))
    );
}

#[test]
fn strict_leaves_only_records_headers_comments_and_empty_lines() {
    let lines_in_error = |text: String| {
        let errors = reader(text, &ReadOptions::default().strict(true)).filter_map(Result::err);
        Vec::from_iter(errors.map(|error| error.place().line().unwrap()))
    };
    assert_eq!(
        lines_in_error(format!("2\n# mine\n\n{PUZZLE}\n// more\n{OTHER}\n")),
        [0; 0]
    );
    assert_eq!(
        lines_in_error(format!("Easy\n{PUZZLE}\n2024\n{OTHER}\n- 12 -\n")),
        [1, 3, 5]
    );
    assert_eq!(
        lines_in_error(format!(
            "Export\nid,puzzle\n1,{PUZZLE}\n# end\nmade by hand\n"
        )),
        [1, 5]
    );
    assert_eq!(
        lines_in_error(format!(
            "{{\"puzzle\": \"{PUZZLE}\"}}\n{{\"puzzle\": \"{OTHER}\"}}\nall done\n"
        )),
        [3]
    );
    assert_eq!(
        lines_in_error(format!(
            "  1 2 3 4 5 6 7 8 9\n+---+\n{}+---+\nGood luck\n",
            grid(PUZZLE, ".", " ")
        )),
        [13]
    );
    assert_eq!(
        lines_in_error(format!("puzzle,board\n{PUZZLE},{OTHER}\n")),
        [1]
    );
}

#[test]
fn input_that_is_not_in_the_named_format_gets_a_note() {
    let with = |format| {
        Cases::with(Options {
            format: Some(format),
            ..Options::default()
        })
    };
    with(Format::Json).check(nested(PUZZLE, "null"), &[PUZZLE]);
    with(Format::Json).check(nested(PUZZLE, "None"), &[PUZZLE, "note not strict JSON"]);
    with(Format::Json).check(PUZZLE, &[PUZZLE, "note a board on a line"]);
    with(Format::Line).check(
        format!("{PUZZLE}\nHello\nthere\n"),
        &[
            PUZZLE,
            "note 2: this line has no board, and is passed over (and 1 more",
        ],
    );
    with(Format::Csv).check(grid(PUZZLE, "", ","), &[PUZZLE]);
    with(Format::Csv).check(grid(PUZZLE, ".", " "), &[PUZZLE, "note a grid"]);
    with(Format::Grid).check(grid(PUZZLE, ".", " "), &[PUZZLE]);
}

#[test]
fn the_plan_is_made_from_several_records_and_never_changes() {
    let mut cases = Cases::with(with_labels());
    let pair = format!("{PUZZLE} {SOLUTION}");
    let (row, object) = (
        format!("{PUZZLE},{SOLUTION}\n"),
        format!("{{\"x\":\"{PUZZLE}\",\"y\":\"{SOLUTION}\"}}\n"),
    );
    cases.check(
        format!("x,y\n,{SOLUTION}\n{row}{row}"),
        &["error missing", &pair, &pair],
    );
    cases.check(
        format!("{SOLUTION},{PUZZLE}\n{row}{row}"),
        &["error 1:", &pair, &pair],
    );
    cases.check(
        format!("{SOLUTION}\n{row}{row}"),
        &["error only a solution", &pair, &pair],
    );
    cases.check(
        format!("{{\"y\":\"{SOLUTION}\"}}\n{object}{object}"),
        &["error no field named \"x\"", &pair, &pair],
    );
    cases.check(
        format!("{object}{{\"z\":\"{OTHER}\"}}\n{object}{object}"),
        &[&pair, "error no field named \"x\"", &pair, &pair],
    );
}

#[test]
fn a_table_says_how_it_was_read() {
    let mut reader = reader(
        format!("id,reply,quiz,key\n1,{SOLUTION},{PUZZLE},{SOLUTION}\n"),
        &ReadOptions::default(),
    );
    assert_eq!(
        reader.next().unwrap().unwrap().label,
        Some(Ok(SOLUTION.parse().unwrap()))
    );
    assert_eq!(
        reader.plans()[0].to_string(),
        r#"boards from column "quiz", solutions from column "reply", leaving out "key""#
    );
}
