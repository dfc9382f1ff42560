use crate::harness::{
    DAMAGED, INVALID, MULTIPLE, SOLUTION, UNIQUE, UNSOLVABLE, mixed_boards, run, run_alone,
    run_among,
};
use serde_json::{Value, json};

/// The keys of an object beyond those that every explanation has, sorted.
fn own_keys(object: &Value) -> Vec<&str> {
    let common = ["file", "record", "line", "verdict", "reason", "incomplete"];
    assert!(
        common.iter().all(|key| object.get(key).is_some()),
        "{object}"
    );
    let keys = object.as_object().unwrap().keys().map(String::as_str);
    let mut keys: Vec<&str> = keys.filter(|key| !common.contains(key)).collect();
    keys.sort();
    keys
}

#[test]
fn each_verdict_has_its_keys_and_its_status() {
    for (board, status, keys) in [
        (UNIQUE, 0, &["redundant", "solutions"][..]),
        (MULTIPLE, 1, &["add", "fixes", "moves", "solutions"]),
        (UNSOLVABLE, 1, &["core", "fixes", "moves", "remove"]),
        (INVALID, 1, &["conflicts", "fixes", "moves", "remove"]),
    ] {
        let (json, text) = (run("explain -o json", &[board]), run("explain", &[board]));
        let object = &json.objects()[0];
        assert_eq!((json.status, own_keys(object)), (status, keys.to_vec()));
        assert!(
            text.out.contains(object["reason"].as_str().unwrap()),
            "{}",
            text.out
        );
    }
}

#[test]
fn a_cleared_cell_is_a_null_digit() {
    let object = &run("explain -o json", &["3.3.4.....1....2"]).objects()[0];
    assert_eq!(object["fixes"][0], json!({"cell": "r1c1", "digit": null}));
    assert_eq!(object["remove"], json!(["r1c1"]));
}

#[test]
fn records_keep_their_order_on_any_number_of_threads() {
    let plain = run("explain -o plain", &[UNIQUE, DAMAGED, INVALID]);
    assert_eq!(plain.answer(), (2, vec!["unique", "error", "invalid"]));
    let boards = mixed_boards(60, 2, 3);
    assert_eq!(run("explain -j1", &boards), run("explain -j3", &boards));
}

#[test]
fn text_uses_the_symbols_of_the_input() {
    let text = run("explain --symbols A-P", &["A..A............"]).out;
    assert!(
        text.contains("row 1 repeats A at r1c1 and r1c4") && text.contains("[A]"),
        "{text}"
    );
}

#[test]
fn a_game_shows_its_mistakes_and_no_solution() {
    let files = [("givens", UNIQUE), ("board", "2.3.4.....1....2")];
    let json = run_among("explain --givens givens board -o json", &files);
    let object = &json.objects()[0];
    assert_eq!(
        own_keys(object),
        [
            "bad_notes",
            "changed",
            "conflicts",
            "givens",
            "mistakes",
            "solved"
        ]
    );
    assert_eq!((json.status, &object["mistakes"]), (1, &json!(["r1c1"])));

    let text = run_among("explain --givens givens board", &files).out;
    let grid = text
        .lines()
        .filter_map(|line| line.split_once('│'))
        .map(|(_, cells)| cells);
    let cells: String = grid
        .flat_map(|cells| cells.matches(['.', '1', '2', '3', '4']))
        .collect();
    assert_eq!(cells, files[1].1);
    // Beside the grid's eight labels, only the five digits that were played are drawn.
    let svg = run_among("explain --givens givens board --svg -", &files).out;
    assert_eq!(svg.matches("text-anchor").count(), 8 + 5);
}

#[test]
fn a_game_passes_only_with_its_givens_intact() {
    let status = |board| run_among("explain --givens g b", &[("g", UNIQUE), ("b", board)]).status;
    assert_eq!(status(SOLUTION), 0);
    assert_eq!(status("12.4432124133142"), 1);
}

#[test]
fn a_finished_game_is_solved() {
    for (board, solved) in [(SOLUTION, true), (UNIQUE, false)] {
        let files = [("g", UNIQUE), ("b", board)];
        let json = run_among("explain --givens g b -o json", &files);
        assert_eq!(json.objects()[0]["solved"], solved);
        for args in ["explain --givens g b", "explain b"] {
            assert_eq!(run_among(args, &files).out.contains("is solved"), solved);
        }
    }
}

#[test]
fn only_reveal_fills_the_blanks() {
    let has_blanks = |args| run(args, &[UNIQUE]).out.contains(" . ");
    assert!(has_blanks("explain") && !has_blanks("explain --reveal"));
    let drawn = |args| run(args, &[UNIQUE]).out.matches("text-anchor").count();
    assert_eq!(
        drawn("explain --svg - --reveal") - drawn("explain --svg -"),
        12
    );
    assert_eq!(
        run("explain -o json --reveal", &[UNIQUE]),
        run("explain -o json", &[UNIQUE])
    );
}

#[test]
fn a_clue_one_cell_off_is_offered_first() {
    let slipped =
        [".5.........1.48...2.93578..1.8..9...6......9....6..1.7..57214.8...48.5.........3."];
    let object = &run("explain -o json", &slipped).objects()[0];
    let expected = json!({"from": "r5c8", "to": "r5c9", "digit": 9});
    assert!(object["moves"].as_array().unwrap().contains(&expected));
    let text = run("explain", &slipped).out;
    assert!(
        text.contains("first:\n  move 9 from r5c8 to r5c9"),
        "{text}"
    );
}

#[test]
fn of_many_boards_text_explains_those_that_fall_short() {
    let text = run("explain", &[UNIQUE, INVALID, SOLUTION]).out;
    assert_eq!(text.matches('┌').count(), 1, "{text}");
    assert!(text.contains("3 boards: 2 unique, 1 invalid"), "{text}");
    // The last game is unique, but has erased a given.
    let games = format!("{UNIQUE}\n{SOLUTION}\n12.4432124133142\n");
    let text = run_among("explain --givens g b", &[("g", UNIQUE), ("b", &games)]).out;
    assert!(
        text.starts_with("b:3") && text.matches('┌').count() == 1,
        "{text}"
    );
}

#[test]
fn bad_givens_are_refused() {
    let two = format!("{UNIQUE}\n{UNIQUE}\n");
    for (givens, message) in [
        (&*two, "one puzzle"),
        (DAMAGED, "g:1"),
        ("", "no board"),
        (&".".repeat(81), "4x4 board where 9x9"),
    ] {
        let run = run_among("explain --givens g b", &[("g", givens), ("b", UNIQUE)]);
        assert!(run.status == 2 && run.err.contains(message), "{run:?}");
    }
    assert_eq!(run_alone("explain --givens -").status, 2);
}

#[test]
fn the_picture_is_written_for_one_board_and_over_no_input() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("why.svg");
    let mut command = crate::harness::command("explain --svg");
    assert_eq!(
        crate::harness::finish(command.arg(&path), INVALID).status,
        1
    );
    assert_eq!(
        std::fs::read_to_string(path).unwrap(),
        run("explain --svg -", &[INVALID]).out
    );

    assert_eq!(run("explain --svg -", &[UNIQUE, UNIQUE]).status, 2);
    assert_eq!(run_among("explain --svg b b", &[("b", UNIQUE)]).status, 2);
    let unwritable = run_among("explain --svg no/why.svg b", &[("b", UNIQUE)]);
    assert!(
        unwritable.status == 2 && unwritable.err.contains("no/why.svg"),
        "{unwritable:?}"
    );
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text_in_the_picture() {
    let svg = run_among("explain --svg - <b>&\u{1}", &[("<b>&\u{1}", UNIQUE)]).out;
    assert!(svg.contains("&lt;b&gt;&amp;\u{fffd}:1"), "{svg}");
}

#[test]
fn the_picture_spares_an_input_under_another_name() {
    let folder = tempfile::TempDir::new().unwrap();
    let [board, link] = ["board", "link"].map(|name| folder.path().join(name));
    std::fs::write(&board, UNIQUE).unwrap();
    std::fs::hard_link(&board, link).unwrap();
    for args in [
        "explain --svg link board",
        "explain --svg board",
        "explain --svg link --givens - --board 1...............",
    ] {
        let mut command = crate::harness::command(args);
        command
            .current_dir(&folder)
            .stdin(std::fs::File::open(&board).unwrap());
        assert_eq!(command.output().unwrap().status.code(), Some(2), "{args}");
        assert_eq!(std::fs::read_to_string(&board).unwrap(), UNIQUE);
    }
}

#[test]
fn a_printed_picture_is_all_the_output() {
    let unknown = run("explain --svg - --timeout 0", &[".".repeat(625)]);
    assert_eq!(unknown.status, 3);
    assert!(unknown.out.starts_with("<svg") && unknown.out.contains("unknown"));
    assert_eq!(
        run("explain --svg - -o json", &[DAMAGED]).answer(),
        (2, vec![])
    );
}

#[cfg(unix)]
#[test]
fn a_file_name_cannot_break_a_line() {
    let mut command = crate::harness::command("explain");
    let message = crate::harness::finish(command.arg("no\n\x1b[2J"), "").err;
    assert!(message.starts_with("no\u{fffd}\u{fffd}[2J: "), "{message}");
}
