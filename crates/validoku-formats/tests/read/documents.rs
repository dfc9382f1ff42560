//! Boards in pages, papers, chats and saved games.

use crate::support::*;
use std::io::Cursor;
use validoku_formats::internal::Options;
use validoku_formats::{Encoding, ReadOptions, Reader};

fn beside(boards: &[&str], gap: &str, write: impl Fn(&str) -> String) -> String {
    let row = |number: usize, _: &str| {
        Vec::from_iter(
            boards
                .iter()
                .map(|board| write(&board[9 * (number - 1)..][..9])),
        )
        .join(gap)
    };
    rows(boards[0], "\n", row) + "\n"
}

#[test]
fn markup_is_taken_off() {
    let mut cases = Cases::default();
    for (open, cell, blank, close) in [
        ("<tr>", "<td>{}</td>", "", "</tr>"),
        (
            "  <TR class=\"a\">\n",
            "    <TD style=\"x: 1\">{}</TD>\n",
            "&nbsp;",
            "  </TR>\n",
        ),
        ("<tr>", "<td><b>{}</b>", "&#160;", "\n"),
        (
            "<tr>",
            "<td>\n<input\n type=\"text\" value=\"{}\">\n</td>",
            "",
            "</tr>",
        ),
    ] {
        let row = |_, row: &str| {
            let cells = row
                .chars()
                .map(|c| cell.replace("{}", &c.to_string().replace('.', blank)));
            format!("{open}{}{close}", String::from_iter(cells))
        };
        cases.check(
            format!(
                "<html><h1>Puzzle 12</h1><table>{}</table></html>",
                rows(PUZZLE, "", row)
            ),
            &[PUZZLE],
        );
    }
    cases.check(
        format!(
            "<table><tr><td><pre>{}</pre></td></tr></table>",
            grid(PUZZLE, ".", " ")
        ),
        &[PUZZLE],
    );
    cases.check(
        rows(PUZZLE, "<br>", |_, row| spell(row, ".", " ")),
        &[PUZZLE],
    );
    for blank in ["", "\\cdot", "\\phantom{0}", "~", "$\\square$"] {
        let body = rows(PUZZLE, " \\\\[2pt] \\cline{1-9}\n", |_, row| {
            spell(row, blank, " & ").replace('5', "\\textcolor{red}{5}")
        });
        cases.check(
            format!("\\begin{{tabular}}{{|c|c|}}\n\\hline\n{body}\n\\end{{tabular}}\n"),
            &[PUZZLE],
        );
    }
    let package = rows(PUZZLE, "\n", |_, row| {
        format!("|{}|.", spell(row, " ", "|"))
    });
    cases.check(
        format!("\\begin{{sudoku}}\n{package}\n\\end{{sudoku}}\n"),
        &[PUZZLE],
    );
    for sign in ["**", "*", "__"] {
        cases.check(
            grid(PUZZLE, ".", " ").replace('5', &format!("{sign}5{sign}")),
            &[PUZZLE],
        );
    }
    cases.check(
        grid(PUZZLE, ".", " ").replace("1 9 5", "**1 9 5**"),
        &[PUZZLE],
    );
    cases.check(format!("It is **{PUZZLE}**"), &[PUZZLE]);
}

#[test]
fn asterisks_and_underscores_stay_blanks() {
    let mut cases = Cases::default();
    let tempting = format!("..53468.. .1..2.345 ..5.3..12{}", &PUZZLE[27..]).replace(' ', "");
    for blank in ["*", "_"] {
        let in_groups = |_, row: &str| {
            [0, 3, 6]
                .map(|start| spell(&row[start..start + 3], blank, ""))
                .join(" ")
        };
        cases.check(grid(&tempting, blank, ""), &[&tempting]);
        cases.check(rows(&tempting, "\n", in_groups), &[&tempting]);
        cases.check(spell(&tempting, blank, ""), &[&tempting]);
    }
}

#[test]
fn a_grid_beside_a_grid_is_its_label_or_a_record() {
    let mut cases = Cases::with(with_labels());
    let pair = format!("{PUZZLE} {SOLUTION}");
    let framed = |row: &str| {
        format!(
            "| {} |",
            [0, 3, 6]
                .map(|start| spell(&row[start..start + 3], " ", " "))
                .join(" | ")
        )
    };
    type RowWriter<'a> = &'a dyn Fn(&str) -> String;
    let writers: [(&str, RowWriter); 5] = [
        ("    ", &|row| spell(row, ".", " ")),
        ("  ", &|row| row.to_owned()),
        (",,", &|row| spell(row, "", ",")),
        ("\t", &|row| spell(row, "0", "\t")),
        ("   ", &framed),
    ];
    for (gap, write) in writers {
        cases.check(beside(&[PUZZLE, SOLUTION], gap, write), &[&pair]);
        cases.check(beside(&[PUZZLE, OTHER], gap, write), &[PUZZLE, OTHER]);
        cases.check(
            beside(&[OTHER, PUZZLE, SOLUTION], gap, write),
            &[OTHER, &pair],
        );
        cases.check(
            beside(&[PUZZLE, OTHER, PUZZLE, OTHER], gap, write),
            &[PUZZLE, OTHER, PUZZLE, OTHER],
        );
    }
    cases.check(
        "1 . . 4    1 3 2 4\n. 4 . .    2 4 1 3\n. . 4 .    3 1 4 2\n4 . 2 1    4 2 3 1\n",
        &["1..4.4....4.4.21 1324241331424231"],
    );
}

#[test]
fn text_beside_a_frame_is_passed_over() {
    let mut cases = Cases::default();
    for (left, right) in [("| ", " |"), ("", "")] {
        let row = |number: usize, row: &str| {
            let side = ["    Time: 3:05", "    u - undo", "", "    Hints 2 of 3"][number % 4];
            format!(
                "{left}{}{right}{side}",
                [0, 3, 6]
                    .map(|start| spell(&row[start..start + 3], ".", " "))
                    .join(" | ")
            )
        };
        cases.check(rows(PUZZLE, "\n", row), &[PUZZLE]);
    }
}

#[test]
fn code_years_pages_and_hashes_cause_no_message() {
    let mut cases = Cases::default();
    let digest = "9b71d224bd62f3785d96d46ad3ea3d73319bfbc2890caadae2dff72519673ca7".repeat(2);
    for around in [
        "2024",
        "1998",
        "- 7 -",
        "— 112 —",
        "2024 01 15",
        "Page 3 of 40",
        &digest,
        "count_open_cells(board_of_the_day)",
        "open_places <- count_gaps(g)",
        "for row in 0..9 { check(row) }",
        "[package.metadata.docs.rs]",
        "mask = (1 << n) - 1",
        "const SEED: u64 = 0x4f948815;",
        "solver v2.30.6 on 104.131.124.203",
        "steps = [0, 2, 4, 8]",
        "const view = { draw: function () { return cells; } };",
        "/* - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - */",
    ] {
        for board in [
            format!("{PUZZLE}\n"),
            grid(PUZZLE, ".", ""),
            grid(PUZZLE, "0", " "),
        ] {
            cases.check(format!("{around}\n{board}{around}\n{board}"), &[PUZZLE; 2]);
            cases.check(format!("{around}\n{board}"), &[PUZZLE]);
        }
    }
}

#[test]
fn a_stray_is_named_with_its_cell_in_one_error() {
    let mut cases = Cases::default();
    for (cell, name) in [(0, "r1c1"), (4, "r1c5"), (36, "r5c1"), (80, "r9c9")] {
        let marked = format!("{}@{}", &PUZZLE[..cell], &PUZZLE[cell + 1..]);
        for (stray, separators) in [
            ("#", &["", " ", ","][..]),
            ("o", &["", " ", ","]),
            ("…", &["", " "]),
            ("#N/A", &[",", "\t"]),
            ("#DIV/0!", &[";"]),
        ] {
            for separator in separators {
                let text = grid(&marked, if *separator == "," { "" } else { "." }, separator)
                    .replace('@', stray);
                let quotes = if stray.chars().count() == 1 {
                    '\''
                } else {
                    '"'
                };
                cases.check(
                    &text,
                    &[&format!("error {quotes}{stray}{quotes} at {name}")],
                );
            }
        }
    }
    cases.check(
        grid(PUZZLE, "", ",").rsplit_once(",,,,8").unwrap().0,
        &["error spreadsheets drop an empty last row"],
    );
    cases.check(
        rows(PUZZLE, "\n", |_, row| spell(&row[..8], "", ",")),
        &["error 8 columns where 9 were expected; spreadsheets drop"],
    );
}

#[test]
fn a_conversation_is_its_last_puzzle_with_the_reply_for_a_label() {
    let mut cases = Cases::with(with_labels());
    let pair = format!("{PUZZLE} {SOLUTION}");
    let (question, reply) = (
        format!("Solve:\n{}", grid(PUZZLE, "_", " ")),
        format!("From {PUZZLE} I get {SOLUTION}."),
    );
    let (user, model) = (
        format!("{{\"role\":\"user\",\"content\":{question:?}}}"),
        format!("{{\"role\":\"assistant\",\"content\":{reply:?}}}"),
    );
    for record in [
        format!(
            "{{\"messages\":[{{\"role\":\"system\",\"content\":\"Be brief.\"}},{user},{model}]}}"
        ),
        format!("[{user},{model}]"),
        format!("{{\"prompt\":[{user}],\"completion\":[{model}]}}"),
        format!("{{\"prompt\":[{user}],\"reward_model\":{{\"ground_truth\":\"{SOLUTION}\"}}}}"),
        format!(
            "{{\"conversations\":[{{\"from\":\"human\",\"value\":{question:?}}},{{\"from\":\"gpt\",\"value\":{reply:?}}}]}}"
        ),
        format!(
            "{{\"input\":[{{\"role\":\"user\",\"content\":[{{\"type\":\"text\",\"text\":{question:?}}}]}}],\"ideal\":\"{SOLUTION}\"}}"
        ),
    ] {
        cases.check(format!("{record}\n{record}\n"), &[&pair[..]; 2]);
        cases.check(format!("[\n{record},\n{record}\n]"), &[&pair[..]; 2]);
    }
}

#[test]
fn a_saved_game_is_read_as_played_and_keeps_its_givens() {
    let played = PUZZLE.replacen('.', "4", 1);
    let cells = || {
        played
            .replace('.', "0")
            .into_bytes()
            .into_iter()
            .map(char::from)
            .zip(PUZZLE.chars().map(|c| c == '.'))
    };
    let export =
        String::from_iter(cells().map(|(digit, open)| format!("{digit}|-|{}|", u8::from(open))));
    let objects = Vec::from_iter(cells().enumerate().map(|(index, (digit, open))| {
        format!(
            "{{\"row\":{},\"col\":{},\"value\":{digit},\"fixed\":{}}}",
            index / 9,
            index % 9,
            !open
        )
    }));
    for text in [
        format!(":0000:x:{}:::", PUZZLE.replacen('.', "+4", 1)),
        format!("<opensudoku><game data=\"version: 1&#10;{export}\"/></opensudoku>"),
        format!("[{}]", objects.join(",")),
        format!(
            "{{\"cells\":[{}]}}",
            Vec::from_iter(objects.iter().rev().cloned()).join(",")
        ),
    ] {
        let game = Reader::new(Cursor::new(text), &ReadOptions::default())
            .next()
            .unwrap()
            .unwrap();
        assert_eq!(
            (game.board.to_string(), game.givens.unwrap().to_string()),
            (played.clone(), PUZZLE.into())
        );
    }
}

#[test]
fn numbered_columns_go_by_their_numbers() {
    let mut cases = Cases::with(with_labels());
    let table = |mut columns: Vec<(String, char)>| {
        columns.sort();
        let (names, cells): (Vec<String>, Vec<String>) = columns
            .into_iter()
            .map(|(name, c)| (name, c.to_string().replace('.', "0")))
            .unzip();
        format!("{}\n{}\n", names.join(","), cells.join(","))
    };
    let named =
        |board: &str, name: fn(usize) -> String| Vec::from_iter((0..).map(name).zip(board.chars()));
    cases.check(
        table(named(PUZZLE, |cell| format!("cell_{cell}"))),
        &[PUZZLE],
    );
    cases.check(
        table(named(PUZZLE, |cell| format!("c{}r{}", cell % 9, cell / 9))),
        &[PUZZLE],
    );
    let both = [
        named(PUZZLE, |cell| format!("{cell}_in")),
        named(SOLUTION, |cell| format!("{cell}_out")),
    ]
    .concat();
    cases.check(table(both), &[&format!("{PUZZLE} {SOLUTION}")]);
    let features = Vec::from_iter((0..16).map(|number| format!("f{number}"))).join(",");
    cases.check(
        format!("{features},puzzle\n{}{PUZZLE}\n", "1,".repeat(16)),
        &[PUZZLE],
    );
}

#[test]
fn an_encoding_is_about_numbers_and_never_strings() {
    let mut cases = Cases::with(Options {
        encoding: Some(Encoding::PlusOne),
        ..Options::default()
    });
    let shifted = Vec::from_iter(
        PUZZLE
            .chars()
            .map(|c| (c.to_digit(10).unwrap_or(0) + 1).to_string()),
    )
    .join(",");
    for text in [
        format!("[{shifted}]"),
        shifted.clone(),
        format!("puzzle\n\"[{shifted}]\"\n"),
        PUZZLE.into(),
        format!("{{\"puzzle\":\"{PUZZLE}\"}}"),
    ] {
        cases.check(text, &[PUZZLE]);
    }
}

#[test]
fn windows_1252_is_read() {
    let middle_dots = grid(PUZZLE, "@", ";")
        .into_bytes()
        .into_iter()
        .map(|byte| if byte == b'@' { 0xB7 } else { byte });
    Cases::default().check(
        [b"R\xE4tsel\n".to_vec(), middle_dots.collect()].concat(),
        &[PUZZLE],
    );
}
