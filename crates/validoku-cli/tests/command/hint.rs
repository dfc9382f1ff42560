use crate::harness::*;
use crate::rate::{HARD, marks_of};
use serde_json::json;

#[test]
fn plain_has_the_digit_or_why_there_is_none() {
    let ran = run(
        "hint -o plain",
        &[UNIQUE, SOLUTION, MULTIPLE, UNSOLVABLE, INVALID],
    );
    assert_eq!(
        ran.answer(),
        (
            1,
            vec!["r2c2=3", "solved", "multiple", "unsolvable", "invalid"]
        )
    );
    assert_eq!(
        run("hint -o plain", &[UNIQUE, DAMAGED]).answer(),
        (2, vec!["r2c2=3", "error"])
    );
    assert_eq!(
        run("hint -o plain --timeout 0", &[".".repeat(625)]).answer(),
        (3, vec!["unknown"])
    );
}

#[test]
fn all_fills_the_board() {
    let mut board = UNIQUE.as_bytes().to_vec();
    let ran = run("hint --all -o plain", &[UNIQUE]);
    for entry in ran.out.trim_end().split(' ').map(str::as_bytes) {
        board[usize::from((entry[1] - b'1') * 4 + entry[3] - b'1')] = entry[5];
    }
    assert_eq!(board, SOLUTION.as_bytes());
    let text = run("hint --all", &[HARD]).out;
    assert_eq!(text.matches("Step ").count(), 1);
    assert_eq!(text.matches(".  r").count(), HARD.matches('.').count());
}

#[test]
fn json_has_each_step_at_every_level() {
    let answer = &run("hint -o json", &[HARD]).objects()[0];
    let [wing, single] = &answer["steps"].as_array().unwrap()[..] else {
        panic!("{answer}");
    };
    assert_eq!(
        (&wing["technique"], &wing["rating"], &wing["place"]),
        (&json!("xy_wing"), &json!(4.2), &json!([]))
    );
    assert_eq!(wing["cells"].as_array().unwrap().len(), 3);
    assert!(
        wing["reason"]
            .as_str()
            .unwrap()
            .contains(wing["remove"][0]["cell"].as_str().unwrap())
    );
    let (cell, digit) = (
        single["place"][0]["cell"].as_str().unwrap(),
        &single["place"][0]["digit"],
    );
    assert_eq!(
        run("hint -o plain", &[HARD]).out,
        format!("{cell}={digit}\n")
    );
    assert!(answer.get("mistakes").is_none());
    assert_eq!(
        &run("hint -o json --level nudge", &[HARD]).objects()[0],
        answer
    );
}

#[test]
fn the_level_limits_the_text_and_the_picture() {
    for svg in ["", "--svg -"] {
        let shows = |level| {
            let out = run(&format!("hint --level {level} {svg}"), &[HARD]).out;
            ["Look at", "XY-wing", "cross out"].map(|words| out.contains(words))
        };
        assert_eq!(shows("nudge"), [true, false, false]);
        assert_eq!(shows("technique"), [true, true, false]);
        assert_eq!(shows("full"), [false, true, true]);
    }
}

#[test]
fn a_game_gets_its_mistakes_before_any_step() {
    let play = |game| run_among("hint -o json --givens p g", &[("p", UNIQUE), ("g", game)]);
    let wrong = play("2.3.4.....1....2");
    let answer = &wrong.objects()[0];
    assert_eq!(
        (wrong.status, &answer["mistakes"], &answer["steps"]),
        (1, &json!(["r1c1"]), &json!([]))
    );
    let erased = play("12.4432124133142");
    let answer = &erased.objects()[0];
    assert_eq!(
        (erased.status, &answer["changed"], &answer["steps"]),
        (1, &json!(["r1c3"]), &json!([]))
    );
    let right = play("12344321241331.2");
    assert_eq!(
        (right.status, &right.objects()[0]["steps"][0]["place"]),
        (0, &json!([{"cell": "r4c3", "digit": 4}]))
    );
    assert_eq!(play(SOLUTION).objects()[0]["solved"], true);
    assert!(play(HARD).err.contains("like the givens"));
}

#[test]
fn a_saved_game_brings_its_givens() {
    let saved = format!(":0000:x:{}:::", HARD.replacen('.', "+9", 1));
    assert_eq!(
        run("hint -o json", &[saved]).objects()[0]["mistakes"],
        json!(["r1c6"])
    );
}

#[test]
fn the_picture_is_of_one_board_and_never_goes_onto_an_input() {
    let files = [
        ("p", UNIQUE),
        ("g", UNIQUE),
        ("two", &lines(&[UNIQUE, UNIQUE])),
    ];
    for args in [
        "hint p --svg p",
        "hint g --givens p --svg p",
        "hint two --svg out.svg",
        "hint --givens -",
        "hint g --givens two",
    ] {
        let ran = run_among(args, &files);
        assert_eq!(ran.answer(), (2, vec![]), "{args}");
        assert!(
            ran.err.contains("--svg") || ran.err.contains("givens"),
            "{args}"
        );
    }
    let folder = tempfile::TempDir::new().unwrap();
    let ran = finish(
        command("hint -o plain --svg out.svg").current_dir(&folder),
        UNIQUE,
    );
    assert_eq!(ran.answer(), (0, vec!["r2c2=3"]));
    let svg = std::fs::read_to_string(folder.path().join("out.svg")).unwrap();
    assert_eq!(svg, run("hint --svg -", &[UNIQUE]).out);
    assert!(svg.starts_with("<svg") && svg.contains("So r2c2 is 3."));
}

#[test]
fn marks_bind_a_puzzle_but_are_only_notes_in_a_game() {
    let marked = marks_of(UNIQUE, &[(0, ".2.4")]);
    assert_eq!(
        run("hint -o plain", &[&marked]).answer(),
        (1, vec!["unsolvable"])
    );
    let game = run_among(
        "hint -o json --givens p g",
        &[("p", UNIQUE), ("g", &marked)],
    );
    let answer = &game.objects()[0];
    assert_eq!(
        (&answer["verdict"], &answer["bad_notes"], &answer["steps"]),
        (&json!("unique"), &json!(["r1c1"]), &json!([]))
    );
}
