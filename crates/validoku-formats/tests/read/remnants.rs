//! The line between what is passed over and what is left of a board.

use crate::support::{Cases, OTHER, PUZZLE, SMALL, SOLUTION, grid, nested, rows, spell};
use validoku::Shape;
use validoku_formats::internal::Options;

#[test]
fn dates_times_and_decimals_are_no_cells() {
    let mut cases = Cases::default();
    for title in [
        "12:30:45",
        "2024-01-15 12:30:45",
        "2024-01-15T12:30:45.123456Z",
        "Puzzle #2 - 2024-03-05",
        "Solved in 0.0123456789012 seconds",
        "0.012345678901234567",
        "Seed: 1234567890123456",
    ] {
        for (board, text) in [
            (PUZZLE, format!("{PUZZLE}\n")),
            (PUZZLE, grid(PUZZLE, ".", " ")),
            (PUZZLE, grid(PUZZLE, "0", "")),
            (SMALL, grid(SMALL, ".", " ")),
        ] {
            if board == PUZZLE || !title.starts_with("Seed") {
                cases.check(format!("{title}\n{text}\n{title}\n{text}"), &[board, board]);
            }
        }
    }
}

#[test]
fn cells_that_look_like_decimals_are_kept() {
    let mut cases = Cases::default();
    let floats = "10.000 1.000 nan 2.000 0.000 3.000 4.000 5.000 6.000 7.000\n";
    cases.check(floats.repeat(10), &[&"A1.2.34567".repeat(10)]);
    let row = "1.23456789";
    cases.check(format!("{row}\n").repeat(10), &[&row.repeat(10)]);
}

#[test]
fn a_grid_cut_in_its_first_row_is_an_error() {
    let mut cases = Cases::default();
    for (blank, separator) in [
        (".", " "),
        (".", ""),
        ("0", " "),
        ("0", ""),
        ("0", ","),
        ("_", ""),
    ] {
        let (whole, start) = (
            grid(PUZZLE, blank, separator),
            spell("4...7", blank, separator),
        );
        for gap in ["", "\n"] {
            cases.check(format!("{whole}{gap}{start}"), &[PUZZLE, "error 5 cells"]);
        }
    }
    let whole = grid(PUZZLE, ".", " ");
    cases.check(format!("4 . . . 7\n{whole}"), &["error 1:", PUZZLE]);
    for start in ["5 3", "4 . 7", "2,8,3,1", "|   8 |"] {
        cases.check(format!("{whole}\n{start}"), &[PUZZLE, "error 11:"]);
    }
    cases.check(format!("{PUZZLE}\n68-4-"), &[PUZZLE, "error 2:"]);
    cases.check(format!("{whole}9 x 9"), &[PUZZLE]);
    cases.check(format!("{whole}0 0"), &[PUZZLE]);
    cases.check(format!("{whole}1200\n"), &[PUZZLE]);
}

#[test]
fn a_cut_spoils_only_the_last_grid_of_a_run() {
    let mut cases = Cases::default();
    let run = [PUZZLE, OTHER, PUZZLE]
        .map(|board| grid(board, "0", " "))
        .concat();
    for (rows, error) in [(18, "error 19:"), (22, "error 5 rows")] {
        cases.check(&run[..rows * 18 + 15], &[PUZZLE, OTHER, error]);
    }
}

#[test]
fn damage_is_not_prose() {
    let mut cases = Cases::default();
    cases.check(
        format!("{PUZZLE}\n53__7\n{OTHER}\n"),
        &[PUZZLE, "error 2:", OTHER],
    );
    cases.check(
        format!("Puzzle 1: {}\nPuzzle 2: {SMALL}\n", &SMALL[4..]),
        &["error 1:", SMALL],
    );
    cases.check(
        grid(PUZZLE, "0", ",").replacen("7", "#", 1),
        &["error 1:9: '#' at r1c5"],
    );
    let record = format!("{{\"puzzle\":\"{PUZZLE}\"}}\n");
    for line in ["null", "[]"] {
        cases.check(
            format!("{record}{line}\n{record}"),
            &[PUZZLE, "error 2:", PUZZLE],
        );
    }
    let large = "..F7..4E..B...A1".repeat(16);
    let line = rows(&large, "/", |_, row| row.to_owned());
    cases.check(format!("{line}\n{}\n", &line[1..]), &[&large, "error 2:"]);
    cases.check(
        "- [1, 0, 0, 4]\n- [0, 4, 0, 0]\n- [0, 0, 4, 0]\n- [4, 0, 2]\n",
        &["error 3 rows"],
    );
    cases.check(b"a,b\x01\n1\x02,2\n", &["stop binary"]);
}

#[test]
fn labels_and_code_around_a_board_are_passed_over() {
    let mut cases = Cases::default();
    let labelled = |number: usize, row: &str| {
        format!(
            "{} {}",
            &"ABCDEFGHJ"[number - 1..number],
            spell(row, ".", " ")
        )
    };
    cases.check(rows(PUZZLE, "\n", labelled), &[PUZZLE]);
    cases.check(format!("problem(1, {}).\n", nested(PUZZLE, "_")), &[PUZZLE]);
    let row = "intArrayOf(0, 13, 0, 0, 0, 16, 0, 0, 10, 0, 0, 14, 0, 7, 0, 15)";
    let code = format!("val board = arrayOf(\n{}\n)\n", [row; 16].join(",\n"));
    cases.check(code, &[&".D...G..A..E.7.F".repeat(16)]);
}

#[test]
fn a_puzzle_does_not_stand_in_for_its_missing_answer() {
    let mut cases = Cases::with(Options {
        answers: Shape::of_size(9).ok(),
        ..Options::default()
    });
    for id in ["", "7,"] {
        let lines =
            ["", SOLUTION, "I cannot.", PUZZLE].map(|answer| format!("{id}{OTHER},{answer}\n"));
        cases.check(
            lines.concat(),
            &["error missing", SOLUTION, "error no board", PUZZLE],
        );
    }
    cases.check(format!("0\n{SOLUTION}\n"), &["error 1:", SOLUTION]);
    cases.check(format!("answer\n42\n{SOLUTION}\n"), &["error 2:", SOLUTION]);
}

#[test]
fn a_last_line_cut_to_the_length_of_a_row_is_an_error() {
    Cases::default().check(
        format!("id1 {PUZZLE}\nid2 {}", &OTHER[..8]),
        &[PUZZLE, "error 2:"],
    );
}
