//! Pencil marks, through each subcommand.

use crate::harness::{SOLUTION, UNIQUE, run, run_among};
use serde_json::json;

/// Its clues have two solutions, and the marks of r1c1 leave one.
const GRID: &str = "23 12 3 4\n3 4 1 2\n12 12 4 3\n4 3 2 1";
const LINE: &str = ".23.12....3....4..3....41....2..12..12.....4..3....4..3..2..1...";
const CLUES: &str = "..343412..434321";
const ANSWER: &str = "2134341212434321";
/// `UNIQUE` as it is played, with notes at r1c1 that have lost the 1.
const GAME: &str = "24 12 3 14\n4 . . .\n. . 1 .\n. . . 2\n";

#[test]
fn each_question_honours_the_marks_among_plain_boards() {
    let boards = [LINE, CLUES, "", GRID];
    let answers = |args: &str| {
        run(&format!("{args} -o plain"), &boards)
            .out
            .replace('\n', " ")
    };
    assert_eq!(answers("check"), "valid valid valid ");
    assert_eq!(answers("check --unique"), "unique multiple unique ");
    assert_eq!(answers("explain"), "unique multiple unique ");
    assert_eq!(answers("count"), "1 2 1 ");
    for args in ["solve -o plain", "solve --all -o plain"] {
        assert_eq!(run(args, &[GRID]).out.trim(), ANSWER);
    }
    assert_eq!(
        run("check --unique --select unique", &boards).answer().1,
        [LINE, LINE]
    );
}

#[test]
fn convert_keeps_the_marks_or_says_that_it_does_not() {
    assert_eq!(run("convert --to marks", &[GRID]).answer(), (0, vec![LINE]));
    assert_eq!(
        run("convert --to marks", &[CLUES]).out.trim(),
        LINE.replacen(".23.", "12..", 1)
    );
    for form in ["marks", "json", "csv"] {
        let written = run(&format!("convert --to {form}"), &[GRID]);
        assert_eq!(written.err, "");
        assert_eq!(run("convert --to marks", &[written.out]).out.trim(), LINE);
    }
    let dropped = run("convert --to line", &[LINE, LINE]);
    assert_eq!(dropped.answer(), (0, vec![CLUES, CLUES]));
    assert_eq!(
        dropped
            .err
            .matches("note: the pencil marks are left out")
            .count(),
        1
    );
    let refused = run("convert --to marks --canonical", &[LINE]);
    assert!(refused.status == 2 && refused.err.contains("no canonical form"));
}

#[test]
fn a_disguise_takes_the_marks_and_the_solution_along() {
    let record = json!({"puzzle": LINE, "solution": ANSWER});
    let disguised = run("convert --to json --disguise 3", &[&record; 20]);
    let solutions = Vec::from_iter(
        disguised
            .objects()
            .iter()
            .map(|record| format!("{}\n\n", record["solution"].as_str().unwrap())),
    );
    assert!(disguised.out.matches(LINE).count() < 3);
    assert_eq!(
        run("solve --all -o plain", &[disguised.out.trim()]).out,
        solutions.concat()
    );
}

#[test]
fn an_answer_must_keep_to_the_marks() {
    let (puzzles, answers) = (
        format!("{LINE}\n{LINE}\n"),
        format!("{ANSWER}\n1234341221434321\n"),
    );
    let scored = run_among("score p a -o plain", &[("p", &puzzles), ("a", &answers)]);
    assert_eq!(scored.answer(), (1, vec!["correct", "changed_clue"]));
}

#[test]
fn split_keeps_a_puzzle_whole_and_with_its_solution() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    for seed in 0..4 {
        let args = format!("split --seed {seed} - {}=1 {}=1", path("a"), path("b"));
        assert_eq!(run(&args, &[GRID, ANSWER]).status, 0);
        let parts = ["a", "b"].map(|name| std::fs::read_to_string(path(name)).unwrap());
        assert!(parts.contains(&format!("{LINE}\n{ANSWER}\n")), "{parts:?}");
    }
}

#[test]
fn explain_blames_the_marks_of_a_puzzle() {
    let found = run("explain -o json", &[GAME]).objects().remove(0);
    assert_eq!(
        (&found["verdict"], &found["core_marks"]),
        (&json!("unsolvable"), &json!(["r1c1"]))
    );
    assert!(found["reason"].as_str().unwrap().contains("pencil marks"));
}

#[test]
fn in_a_game_the_marks_are_notes() {
    let saved = json!({"board": UNIQUE, "notes": {"r1c1": [2], "r1c2": [2]}}).to_string();
    for game in [GAME, &saved] {
        let files = [("p", UNIQUE), ("g", game)];
        let ran = run_among("explain --givens p g -o json", &files);
        let found = ran.objects().remove(0);
        assert_eq!((ran.status, &found["verdict"]), (0, &json!("unique")));
        assert_eq!(
            (&found["bad_notes"], &found["mistakes"]),
            (&json!(["r1c1"]), &json!([]))
        );
        for args in ["explain --givens p g", "explain --givens p g --svg -"] {
            let shown = run_among(args, &files).out;
            assert!(
                shown.contains("notes at r1c1 have lost") && !shown.contains(SOLUTION),
                "{shown}"
            );
        }
    }
}
