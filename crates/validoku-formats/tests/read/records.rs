//! Records that have more in them than their puzzle.

use crate::support::*;
use validoku_formats::internal::Options;

/// The puzzle as a list of objects, column by column if `shuffled`. `fields` gets a cell's index, clue and solution.
fn objects(shuffled: bool, fields: impl Fn(usize, u32, u32) -> String) -> String {
    let digit = |board: &str, index: usize| {
        char::from(board.as_bytes()[index])
            .to_digit(10)
            .unwrap_or(0)
    };
    let object = |place: usize| {
        let index = if shuffled {
            place % 9 * 9 + place / 9
        } else {
            place
        };
        format!(
            "{{{}}}",
            fields(index, digit(PUZZLE, index), digit(SOLUTION, index))
        )
    };
    format!("[{}]", Vec::from_iter((0..81).map(object)).join(", "))
}

#[test]
fn a_cell_object_gives_what_the_player_sees() {
    let mut cases = Cases::default();
    let ways: [fn(usize, u32, u32) -> String; 4] = [
        |_, clue, digit| {
            format!(
                r#""value": {digit}, "isGiven": {}, "userValue": null"#,
                clue > 0
            )
        },
        |_, clue, digit| format!(r#""value": {digit}, "hidden": {}"#, clue == 0),
        |_, clue, _| format!(r#""given": {clue}, "value": 0"#),
        |_, clue, _| format!(r#""given": {}, "value": {clue}"#, u8::from(clue > 0)),
    ];
    for fields in ways {
        cases.check(objects(false, fields), &[PUZZLE]);
    }
}

#[test]
fn a_cell_object_goes_where_it_says() {
    let mut cases = Cases::default();
    let ways: [fn(usize, usize) -> String; 4] = [
        |row, column| format!(r#""rowIndex": {row}, "col_index": {column}"#),
        |row, column| format!(r#""position": {{"row": {row}, "col": {column}}}"#),
        |row, column| format!(r#""id": "r{}c{}""#, row + 1, column + 1),
        |row, column| format!(r#""index": {}"#, row * 9 + column),
    ];
    for place in ways {
        let fields =
            |index: usize, clue, _| format!(r#"{}, "value": {clue}"#, place(index / 9, index % 9));
        cases.check(objects(true, fields), &[PUZZLE]);
    }
}

#[test]
fn objects_with_boards_are_records_whatever_their_names() {
    let mut cases = Cases::default();
    let pair = format!(r#"{{"x": "{PUZZLE}", "y": "{SOLUTION}"}}"#);
    cases.check(format!("[{pair}, {pair}]"), &[PUZZLE, PUZZLE]);
    cases.check(
        format!(r#"{{"daily": {{"puzzle": "{PUZZLE}"}}, "archive": [{{"grid": "{OTHER}"}}, {{"grid": "{PUZZLE}"}}]}}"#),
        &[PUZZLE, OTHER, PUZZLE],
    );
}

#[test]
fn a_prompt_gives_its_last_puzzle_if_the_others_are_solved_examples() {
    let mut cases = Cases::with(with_labels());
    let record = |text: String| format!("{{\"text\": \"{text}\"}}\n");
    cases.check(
        record(format!("Solve:\\n{PUZZLE}\\nAnswer:\\n{SOLUTION}")),
        &[&format!("{PUZZLE} {SOLUTION}")],
    );
    cases.check(
        record(format!(
            "Example:\\n{PUZZLE}\\nSolution:\\n{SOLUTION}\\nNow solve:\\n{OTHER}"
        )),
        &[OTHER, "note its other boards are left out"],
    );
    cases.check(
        record(format!("{PUZZLE}\\n{OTHER}")),
        &["error 2 boards in one field"],
    );
}

#[test]
fn rows_that_are_all_longer_than_their_header_are_read_with_a_note() {
    let mut cases = Cases::default();
    cases.check(
        format!("puzzle,comment\n{PUZZLE},hard, very\n{OTHER},easy, not\n"),
        &[PUZZLE, OTHER, "note more fields than the header"],
    );
    cases.check(
        format!("id,puzzle,solution\nae36e1f85d3fb10d,{SMALL},1234341221434321\n"),
        &[SMALL],
    );
    cases.check(
        format!("\"solution\",\"puzzle\"\n\"{SOLUTION}\",\"53.."),
        &[SOLUTION, "note cut off"],
    );
}

#[test]
fn a_column_that_starts_empty_is_not_forgotten() {
    let text = format!(
        "puzzle,key\n{}{PUZZLE},{SOLUTION}\n",
        format!("{PUZZLE},\n").repeat(70)
    );
    let expected = [
        &[PUZZLE; 71][..],
        &["note 72: \"key\" has no board in the first records"],
    ]
    .concat();
    Cases::with(with_labels()).check(text, &expected);
}

#[test]
fn the_other_columns_of_a_table_stored_by_column_are_no_boards() {
    let list = |entry: &str| format!("[{}]", vec![format!("\"{entry}\""); 5].join(", "));
    let text = format!(
        r#"{{"id": {}, "puzzle": {}, "solution": {}}}"#,
        list("0012"),
        list(PUZZLE),
        list(SOLUTION)
    );
    Cases::default().check(&text, &[PUZZLE; 5]);
    let options = Options {
        all_columns: true,
        ..Options::default()
    };
    Cases::with(options).check(text, &[&[PUZZLE; 5][..], &["note loses \"id\""]].concat());
}

#[test]
fn columns_named_by_letter_and_number_go_in_the_order_of_the_numbers() {
    let digit = |row: usize, column: usize| (row % 4 * 4 + row / 4 + column) % 16 + 1;
    let named = |cell: usize| {
        (
            format!("{}{}", char::from(b'A' + (cell / 16) as u8), cell % 16 + 1),
            digit(cell / 16, cell % 16) as u8,
        )
    };
    let mut columns = Vec::from_iter((0..256).map(named));
    let board = line_of(&Vec::from_iter(columns.iter().map(|column| column.1)));
    columns.sort();
    let (names, digits): (Vec<_>, Vec<_>) = columns
        .into_iter()
        .map(|(name, digit)| (name, digit.to_string()))
        .unzip();
    assert_eq!(
        read(format!("{}\n{}\n", names.join(","), digits.join(","))),
        [board]
    );
}

#[test]
fn the_truth_in_an_object_that_is_kept_as_text_is_not_the_answer() {
    let mut cases = Cases::with(Options {
        answers: Some(validoku::Shape::CLASSIC),
        ..Options::default()
    });
    let table = |reply: &str| {
        format!(
            "puzzle,result\n{PUZZLE},\"{{'response': '{reply}', 'ground_truth': '{SOLUTION}'}}\"\n"
        )
    };
    cases.check(table(OTHER), &[OTHER]);
    cases.check(table("I give up"), &["error no board"]);
}
