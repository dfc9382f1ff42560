//! Lines and grids as people write them, each of which must give its boards with no flag.

use crate::support::*;

const SMALL_SOLUTION: &str = "1234341221434321";

fn in_boxes(row: &str, blank: &str, within: &str, between: &str) -> String {
    [0, 3, 6]
        .map(|start| spell(&row[start..start + 3], blank, within))
        .join(between)
}

fn banded(board: &str, rule: &str, write: impl Fn(usize, &str) -> String) -> String {
    rows(board, "\n", |number, row| {
        if matches!(number, 4 | 7) {
            format!("{rule}\n{}", write(number, row))
        } else {
            write(number, row)
        }
    }) + "\n"
}

#[test]
fn boards_on_one_line() {
    let mut cases = Cases::default();
    for blank in [".", "0", "_", "*", "-", "x", "X", "?", " ", "·"] {
        cases.check(spell(PUZZLE, blank, ""), &[PUZZLE]);
    }
    for (before, after) in [
        ("1. ", ""),
        ("1) ", ""),
        ("#12 ", ""),
        ("17\t", "\t3.4"),
        ("Puzzle 7: ", " (hard)"),
        ("\"", "\","),
        ("  ", "  "),
        ("| 1 | ", " | easy |"),
        ("[code]", "[/code]"),
        ("https://example.org/play?board=", "&level=2"),
        ("=\"", "\""),
        ("- ", ""),
        ("2024-05-01 12:30:45 ", ""),
        ("d41d8cd98f00b204e9800998ecf8427e ", ""),
        ("550e8400-e29b-41d4-a716-446655440000,", ""),
        ("1234123412341234;", ""),
        ("puzzle = '", "'"),
        ("solve(\"", "\");"),
        ("", " [3.4]"),
        ("", " # it's (very) hard"),
        ("`", "`"),
    ] {
        cases.check(
            format!("{before}{PUZZLE}{after}\n{before}{OTHER}{after}\n"),
            &[PUZZLE, OTHER],
        );
    }
    for separator in [" ", ",", ", ", ";", "\t", "|"] {
        cases.check(
            format!(
                "{}\n{}\n",
                spell(PUZZLE, "0", separator),
                spell(OTHER, "0", separator)
            ),
            &[PUZZLE, OTHER],
        );
        cases.check(rows(PUZZLE, separator, |_, row| row.into()), &[PUZZLE]);
    }
    cases.check(spell(PUZZLE, "", ","), &[PUZZLE]);
    cases.check(spell(PUZZLE, "0", ",") + ",", &[PUZZLE]);
    cases.check(rows(PUZZLE, "/", |_, row| row.into()), &[PUZZLE]);
    cases.check(format!("1: {}", spell(PUZZLE, "0", " ")), &[PUZZLE]);
    cases.check(format!("easy,{},3.5", spell(PUZZLE, "0", ",")), &[PUZZLE]);
    cases.check(format!("1\n{PUZZLE}\n2\n{OTHER}\n"), &[PUZZLE, OTHER]);
    cases.check(
        format!("{PUZZLE}\n{}\n# {SOLUTION}\n{OTHER}\nend\n", "-".repeat(80)),
        &[PUZZLE, OTHER],
    );
    cases.check(format!("{SMALL}\n{SMALL}\n"), &[SMALL; 2]);
    cases.check(format!("1. {SMALL} easy\n2. {SMALL} hard\n"), &[SMALL; 2]);
    cases.check(
        format!("1000\n{}", format!("{SMALL}\n").repeat(1000)),
        &[SMALL; 1000],
    );
    cases.check(
        format!("{}\n", spell(SMALL, "0", ",")).repeat(3),
        &[SMALL; 3],
    );
}

#[test]
fn titles_are_never_cells() {
    let mut cases = Cases::default();
    for title in [
        "Puzzle 12",
        "Grid 01",
        "Sudoku #1234",
        "#1001",
        "12.",
        "2024-05-01",
        "01/05/2024",
        "1.5.2024",
        "20240501",
        "Level 3 - 28 clues",
        "Challenge",
        "DIABOLICAL",
        "No. 4,567",
        "=========",
        "---------",
        "*** Daily ***",
        "Use 1 2 3 4 5 6 7 8 9 once each",
        "Digits: 1, 2, 3, 4, 5, 6, 7, 8, 9",
        "9x9",
        "9 9",
        "Time: 12:30:45",
        "Rating 7.1/1.2/1.2",
        "Sudoku (see page 3",
        "[Puzzle]",
        "v1.2.3",
        "Puzzle 20240501",
        "Hmm...",
        "sudoku_2024_05_01_hard.txt",
        "May 1, 2024, 10:15",
        "Puzzle, 1",
        "---------- Puzzle 1 ----------",
        "ID 123456789",
        "1st of 250",
    ] {
        cases.check(
            format!("{title}\n{PUZZLE}\n{title}\n{OTHER}\n"),
            &[PUZZLE, OTHER],
        );
        for separator in ["", " "] {
            cases.check(
                format!(
                    "{title}\n{}{title}\n{}",
                    grid(PUZZLE, ".", separator),
                    grid(OTHER, ".", separator)
                ),
                &[PUZZLE, OTHER],
            );
        }
    }
}

#[test]
fn text_grids() {
    let mut cases = Cases::default();
    for blank in [".", "0", "_", "*", "-", "x"] {
        for board in [
            PUZZLE,
            &format!("{}{}", ".".repeat(9), &OTHER[9..]),
            SOLUTION,
        ] {
            cases.check(grid(board, blank, ""), &[board]);
            cases.check(grid(board, blank, " "), &[board]);
            cases.check(
                banded(board, "", |_, row| in_boxes(row, blank, "", " ")),
                &[board],
            );
            cases.check(
                banded(board, "------+-------+------", |_, row| {
                    in_boxes(row, blank, " ", " | ")
                }),
                &[board],
            );
            cases.check(
                banded(board, "- - - - - - - - - - -", |_, row| {
                    in_boxes(row, blank, " ", " | ")
                }),
                &[board],
            );
            cases.check(
                banded(board, "---|---|---", |_, row| in_boxes(row, blank, "", "|")),
                &[board],
            );
        }
    }
    let rule = "+---+---+---+---+---+---+---+---+---+\n";
    cases.check(
        rows(PUZZLE, "", |_, row| {
            format!("{rule}| {} |\n", spell(row, " ", " | "))
        }) + rule,
        &[PUZZLE],
    );
    cases.check(
        banded(PUZZLE, "╠═══╬═══╣", |_, row| {
            format!("║ {} ║", in_boxes(row, " ", " │ ", " ║ "))
        }),
        &[PUZZLE],
    );
    cases.check(
        banded(PUZZLE, "=====", |_, row| {
            format!("|| {} ||", in_boxes(row, " ", " | ", " || "))
        }),
        &[PUZZLE],
    );
    cases.check(
        banded(PUZZLE, "------+------", |_, row| {
            in_boxes(row, " ", " ", " | ").trim_end().into()
        }),
        &[PUZZLE],
    );
    cases.check(
        banded(PUZZLE, "+---+---+---+", |_, row| {
            format!("|{}|", in_boxes(row, " ", "", "|"))
        }),
        &[PUZZLE],
    );
    cases.check(
        banded(PUZZLE, "+---+---+---+", |_, row| {
            format!("| {} |", in_boxes(row, " ", "  ", " | "))
        }),
        &[PUZZLE],
    );
    cases.check(
        banded(PUZZLE, "|       |       |       |", |_, row| {
            format!("| {} |", in_boxes(row, ".", " ", " | "))
        }),
        &[PUZZLE],
    );
    for label in [
        "{} | ",
        "{}: ",
        "{}. ",
        "Row {}: ",
        "row {} ",
        "r{} ",
        "R{} | ",
        "- Row {}: ",
    ] {
        cases.check(
            rows(PUZZLE, "\n", |number, row| {
                label.replace("{}", &number.to_string()) + &spell(row, ".", " ")
            }),
            &[PUZZLE],
        );
        cases.check(
            rows(PUZZLE, "\n", |number, row| {
                label.replace("{}", &number.to_string()) + &spell(row, "0", "")
            }),
            &[PUZZLE],
        );
    }
    let lettered = banded(PUZZLE, "  ------+------", |number, row| {
        format!(
            "{} {}",
            char::from(b'@' + number as u8),
            in_boxes(row, ".", " ", " | ")
        )
    });
    cases.check(format!("  1 2 3   4 5 6   7 8 9\n{lettered}"), &[PUZZLE]);
    let dated = format!("3.25.1986{}", &PUZZLE[9..]);
    cases.check(grid(&dated, ".", ""), &[&dated]);
    cases.check(format!("Puzzle: {}", grid(PUZZLE, ".", " ")), &[PUZZLE]);
    cases.check(
        rows(PUZZLE, "\n\n", |_, row| spell(row, ".", " ")),
        &[PUZZLE],
    );
    cases.check(
        rows(PUZZLE, "\n", |_, row| format!("> {}", spell(row, ".", " "))),
        &[PUZZLE],
    );
    cases.check(
        rows(PUZZLE, "\n", |_, row| {
            format!("[{}]", spell(row, " ", "]["))
        }),
        &[PUZZLE],
    );
    cases.check(format!("9\n{}", grid(PUZZLE, "0", " ")), &[PUZZLE]);
    cases.check(
        format!("1\n{}2\n{}", grid(PUZZLE, "0", ""), grid(OTHER, "0", "")),
        &[PUZZLE, OTHER],
    );
    cases.check(
        format!(
            "Can anyone help?\n\n[code]\n{}[/code]\nIn one line: {PUZZLE}\nThanks, Sam\n",
            grid(PUZZLE, ".", " ")
        ),
        &[PUZZLE; 2],
    );
    cases.check(grid(PUZZLE, ".", "").repeat(300), &[PUZZLE; 300]);
    cases.check(
        grid(SMALL, ".", "") + "\n" + &grid(SMALL_SOLUTION, ".", ""),
        &[SMALL, SMALL_SOLUTION],
    );
    cases.check(
        format!(
            "2\n{}{}",
            grid(SMALL, "0", ""),
            grid(SMALL_SOLUTION, "0", "")
        ),
        &[SMALL, SMALL_SOLUTION],
    );
    cases.check("1.|.4\n.4|..\n--+--\n..|4.\n4.|21\n", &[SMALL]);
    cases.check("1 . | . 4\n. 4 | . .\n\n. . | 4 .\n4 . | 2 1\n", &[SMALL]);
}

#[test]
fn markdown_tables() {
    let mut cases = Cases::default();
    let body = |blank: &str| {
        rows(PUZZLE, "\n", |_, row| {
            format!("| {} |", spell(row, blank, " | "))
        })
    };
    let rule = "|---".repeat(9) + "|";
    for heading in [
        "| A | B | C | D | E | F | G | H | I |",
        "|   |   |   |   |   |   |   |   |   |",
        "| c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |",
    ] {
        cases.check(format!("{heading}\n{rule}\n{}", body(" ")), &[PUZZLE]);
        cases.check(
            format!("{heading}\n{}|\n{}", "|:-:".repeat(9), body(".")),
            &[PUZZLE],
        );
    }
    cases.check(
        body(" ").replacen('\n', &format!("\n{rule}\n"), 1),
        &[PUZZLE],
    );
    let labelled = rows(PUZZLE, "\n", |number, row| {
        format!("| **{number}** | {} |", spell(row, " ", " | "))
    });
    cases.check(
        format!("|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---{rule}\n{labelled}"),
        &[PUZZLE],
    );
    cases.check(
        format!("| id | puzzle |\n|---|---|\n| 1 | {PUZZLE} |\n| 2 | {OTHER} |\n"),
        &[PUZZLE, OTHER],
    );
}

#[test]
fn grids_from_spreadsheets() {
    let mut cases = Cases::default();
    let blank_row = format!("{}{}{}", &PUZZLE[..36], ".".repeat(9), &PUZZLE[45..]);
    let blank_first = format!("{}{}", ".".repeat(9), &PUZZLE[9..]);
    for delimiter in [",", ";", "\t"] {
        let empty = delimiter.repeat(8);
        for board in [PUZZLE, &blank_row, &blank_first] {
            let sheet = grid(board, "", delimiter);
            cases.check(&sheet, &[board]);
            cases.check(format!("Sudoku{empty}\n{sheet}"), &[board]);
            cases.check(
                format!("Puzzle of 2024-05-01{empty}\n{empty}\n{sheet}"),
                &[board],
            );
            cases.check(format!("{sheet}{empty}\n{sheet}"), &[board; 2]);
            cases.check(format!("sep={delimiter}\n{sheet}"), &[board]);
            cases.check(sheet.replace('\n', &format!("{delimiter}\n")), &[board]);
            cases.check(
                rows(board, "\n", |_, row| {
                    format!("\"{}\"", spell(row, "", &format!("\"{delimiter}\"")))
                }),
                &[board],
            );
            let indexed = rows(board, "\n", |number, row| {
                format!("{}{delimiter}{}", number - 1, spell(row, "", delimiter))
            });
            cases.check(
                format!(
                    "{delimiter}{}\n{indexed}",
                    spell("012345678", "", delimiter)
                ),
                &[board],
            );
            cases.check(
                format!("{}\n{sheet}", spell("012345678", "", delimiter)),
                &[board],
            );
        }
        cases.check(
            format!("{}{empty}\n{empty}\n", grid(PUZZLE, "", delimiter)),
            &[PUZZLE],
        );
        cases.check(
            format!(
                "{empty}{delimiter}\n{}",
                rows(PUZZLE, "\n", |_, row| format!(
                    "{delimiter}{}",
                    spell(row, "", delimiter)
                ))
            ),
            &[PUZZLE],
        );
        cases.check(
            format!("{}{empty}\n", grid(PUZZLE, "", delimiter)).repeat(9),
            &[PUZZLE; 9],
        );
        cases.check(format!("{empty}\n").repeat(9), &[&".".repeat(81)]);
    }
    let floats = |suffix: &str, separator: &str| {
        rows(PUZZLE, "\n", |_, row| {
            spell(row, "0", &format!("{suffix}{separator}")) + suffix
        })
    };
    cases.check(floats(".0", ","), &[PUZZLE]);
    cases.check(floats("E+00", ","), &[PUZZLE]);
    let labelled = rows(PUZZLE, "\n", |number, row| {
        format!("{number};{}", spell(row, "", ";"))
    });
    cases.check(format!(";;2;3;4;5;6;7;8;9\n{labelled}"), &[PUZZLE]);
    cases.check(floats(".000000000000000000e+00", " "), &[PUZZLE]);
}

#[test]
fn a_count_above_a_long_run_of_grids_is_no_row() {
    let grid = rows(PUZZLE, "\n", |_, row| row.to_owned()) + "\n";
    assert_eq!(read(format!("1000\n{}", grid.repeat(1000))), [PUZZLE; 1000]);
}

#[test]
fn groups_between_bars_are_cells_in_a_run_of_grids_too() {
    for blank in [".", "0"] {
        let row = |_, row: &str| [&row[..3], &row[3..6], &row[6..]].join("|");
        let board = SOLUTION.replace('7', ".");
        let grid = rows(&board, "\n", row).replace('.', blank) + "\n";
        assert_eq!(read(grid.repeat(2)), [&board[..]; 2]);
    }
}

#[test]
fn pencil_marks_take_no_row_from_the_board_above_them() {
    let marks = "12 345 67 89 1 23 456 78 9\n".repeat(9);
    let boxes = |_, row: &str| [&row[..3], &row[3..6], &row[6..]].join(" ");
    let board = format!("{}145236789", &PUZZLE[..72]);
    for above in [
        rows(&board, "\n", boxes),
        format!("{},easy", spell(&board, "0", ",")),
    ] {
        assert_eq!(read(format!("{above}\n\n{marks}"))[0], board);
    }
}

#[test]
fn an_id_never_stands_in_for_a_lost_column() {
    let names = String::from_iter((1..=80).map(|cell| format!(",cell{cell}")));
    let found = read(format!("id{names}\n1,{}\n", spell(&PUZZLE[..80], "0", ",")));
    assert_eq!(
        found,
        ["stop: the header has 80 numbered columns where 81 were expected"]
    );
}
