//! Damaged input is reported, and is never dropped, padded or joined to its neighbour.

use crate::support::*;
use validoku_reference::Rng;

fn without_line(text: &str, index: usize) -> String {
    text.lines()
        .enumerate()
        .filter(|line| line.0 != index)
        .map(|line| format!("{}\n", line.1))
        .collect()
}

#[test]
fn a_broken_line_is_no_smaller_board() {
    let mut cases = Cases::default();
    for blank in [".", "0"] {
        let line = spell(&PUZZLE.replace('9', "."), blank, "");
        for (end, start) in [(16, 17), (17, 17), (64, 64), (64, 65)] {
            for sign in [" ", ":", "/"] {
                let broken = format!("{}{sign}{}", &line[..end], &line[start..]);
                cases.check(format!("{broken}\n"), &["error 1:"]);
                cases.check(format!("{broken}\n{OTHER}\n"), &["error 1:", OTHER]);
            }
        }
    }
}

#[test]
fn lines_of_any_wrong_length() {
    let mut cases = Cases::default();
    for blank in [".", "0"] {
        let long = spell(PUZZLE, blank, "").repeat(2);
        for length in (7..=100).filter(|&length| length != 81) {
            let line = &long[..length];
            cases.check(
                format!("{OTHER}\n{line}\n{OTHER}\n"),
                &[OTHER, "error 2:", OTHER],
            );
            cases.check(format!("{OTHER}\n{line}"), &[OTHER, "error 2:"]);
            cases.check(format!("{line}\n{OTHER}\n"), &["error 1:", OTHER]);
            cases.check(
                format!("puzzle,solution\n{line},{SOLUTION}\n{OTHER},\n"),
                &["error 2:", OTHER],
            );
            cases.check(
                format!("{OTHER},{SOLUTION}\n{line},{SOLUTION}\n"),
                &[OTHER, "error 2:"],
            );
        }
    }
    for length in 3..7 {
        cases.check(
            format!("{OTHER}\n{}", &PUZZLE[..length]),
            &[OTHER, "error 2:"],
        );
    }
    cases.check(
        format!("{PUZZLE} {OTHER} {PUZZLE}"),
        &["error 1:83: a second puzzle"],
    );
    cases.check(
        format!("#N/A{}\n{OTHER}\n", &spell(PUZZLE, "0", ",")[1..]),
        &["error 1:", OTHER],
    );
    cases.check(
        format!("#{}\n#{PUZZLE}\n{OTHER}\n", &PUZZLE[1..]),
        &["error 1:", OTHER],
    );
    cases.check(format!("{} 5\n", &PUZZLE[..80]), &["error 80 cells"]);
    cases.check(
        format!("{}\n{}\n", &PUZZLE[..40], &PUZZLE[40..]),
        &["error 40 cells", "error 41 cells"],
    );
    cases.check(
        format!("{OTHER}\n{}\n", spell(PUZZLE, "#", "")),
        &[OTHER, "error 2:3: '#'"],
    );
    cases.check(
        format!("{OTHER}\n{}\n", spell(PUZZLE, "o", "")),
        &[OTHER, "error 2:3: 'o'"],
    );
    cases.check(
        format!("{OTHER}\n1..4.4....4.4.21\n"),
        &[OTHER, "error one size"],
    );
    cases.check(format!("{OTHER}\n\0\0\0\0\n"), &[OTHER, "error binary"]);
    cases.check(spell(&PUZZLE[..80], "0", ",") + ",", &["error 80 cells"]);
    let small = "1..4.4....4.4.21";
    cases.check(
        format!("{}\n{small}\n{small}\n", &small[1..]),
        &["error 15 cells", small, small],
    );
    cases.check(
        format!("{small}\n5{}\n{small}\n", &small[1..]),
        &[small, "error 5 at r1c1", small],
    );
}

#[test]
fn grids_with_a_row_lost_or_spoilt() {
    let mut cases = Cases::default();
    for (blank, separator) in [(".", ""), ("0", ""), ("0", " "), ("", ","), ("_", " | ")] {
        let (first, second) = (
            grid(PUZZLE, blank, separator),
            grid(OTHER, blank, separator),
        );
        for between in ["\n", "Next\n", "+--+\n+--+\n", "========\n"] {
            if between.starts_with('=') && separator.contains('|') {
                continue;
            }
            for row in [0, 4, 8] {
                cases.check(
                    format!("{}{between}{second}", without_line(&first, row)),
                    &["error 8 rows where 9", OTHER],
                );
                cases.check(
                    format!("{second}{between}{}", without_line(&first, row)),
                    &[OTHER, "error 8 rows where 9"],
                );
                let short = rows(PUZZLE, "\n", |number, cells| {
                    spell(&cells[usize::from(number == row + 1)..], blank, separator)
                });
                cases.check(
                    format!("{short}\n{between}{second}"),
                    &[&format!("error row {} has 8 cells", row + 1), OTHER],
                );
                let mut spoilt = PUZZLE.to_owned();
                spoilt.replace_range(row * 10..=row * 10, "q");
                cases.check(
                    format!("{}{between}{second}", grid(&spoilt, blank, separator)),
                    &["error 'q'", OTHER],
                );
            }
        }
        cases.check(without_line(&first, 3) + &second, &["error 17 rows"]);
        cases.check(
            format!("{first}{}", second.lines().nth(2).unwrap()),
            &["error 10 rows"],
        );
    }
    cases.check("1 2 3 4 5\n".repeat(5), &["error no 5x5"]);
    cases.check(
        grid(PUZZLE, ".", " ").replacen('7', "10", 1),
        &["error 1:9: 10 at r1c5"],
    );
    cases.check(
        format!(
            ",,,,,,,,\n{},,,,,,,,\n",
            grid(PUZZLE, "", ",").split_once('\n').unwrap().1
        ),
        &["error 10 rows"],
    );
}

#[test]
fn records_in_tables_and_lists() {
    let mut cases = Cases::default();
    cases.check(
        format!("id,puzzle\n1,{PUZZLE}\n2,\n3,n/a\n4,{OTHER}\n"),
        &[PUZZLE, "error missing", "error n/a", OTHER],
    );
    cases.check(
        format!("id,puzzle\n1,{}q\n", &PUZZLE[..80]),
        &["error 2:83: 'q'"],
    );
    cases.check(
        format!("puzzle,note\n{OTHER},x\n{PUZZLE},\"open\n{OTHER},x\n"),
        &[OTHER, "error quote", OTHER],
    );
    cases.check(format!("a,b\n{PUZZLE},{OTHER}\n"), &["stop --column"]);
    cases.check(
        format!("{PUZZLE},{SOLUTION}\n,{SOLUTION}\n"),
        &[PUZZLE, "error missing"],
    );
    cases.check(
        format!("{PUZZLE}\n5.3007E+80\n"),
        &[PUZZLE, "error spreadsheet"],
    );
    let record = format!("{{\"puzzle\": \"{PUZZLE}\", \"solution\": \"{SOLUTION}\"}}\n");
    for bad in [
        &record[..60],
        &record[..100],
        &record[30..],
        "{\"id\": 2}",
        "{\"puzzle\": null}",
        &format!("{{\"solution\": \"{SOLUTION}\"}}"),
    ] {
        cases.check(
            format!("{record}{}\n{record}", bad.trim()),
            &[PUZZLE, "error 2:", PUZZLE],
        );
    }
    cases.check(
        format!("{}\n{record}", &record[..60]),
        &["error 1:", PUZZLE],
    );
    let list = nested(PUZZLE, "0");
    cases.check(
        format!("{list}\n{}\n{list}\n", &list[..100]),
        &[PUZZLE, "error never closed", PUZZLE],
    );
    cases.check(
        format!("[{list},{list},{}", &list[..100]),
        &[PUZZLE, PUZZLE, "error never closed"],
    );
    cases.check(&list[..list.len() - 1], &["error never closed"]);
    cases.check(
        format!("[\"{PUZZLE}\", \"oops\", null, \"{OTHER}\"]"),
        &[PUZZLE, "error oops", "error missing", OTHER],
    );
    cases.check(list.replacen('5', "5.5", 1), &["error 5.5 at r1c1"]);
    cases.check(list.replacen('5', "true", 1), &["error r1c1"]);
    cases.check(
        nested(PUZZLE, "-1").replacen('5', "0", 1).replace('9', "8"),
        &["error --encoding zero-based"],
    );
    cases.check(
        "[[5 3 0 ... 0 0 0]\n [6 0 0 ... 0 0 0]\n ...\n [0 0 0 ... 0 7 9]]",
        &["error left out"],
    );
    cases.check(
        format!("<opensudoku>\n<game data=\"{PUZZLE}\"/>\n<game data=\"123\"/>\n<game da"),
        &[PUZZLE, "error 3:", "stop XML"],
    );
}

/// One character lost, or turned into a stray letter, gives an error or the same boards, and never other boards.
#[test]
fn no_slip_goes_unnoticed() {
    let mut rng = Rng::with_seed(7);
    let layouts: [fn(&str) -> String; 7] = [
        |board| format!("{board}\n"),
        |board| spell(board, "0", ",") + "\n",
        |board| grid(board, "0", "") + "\n",
        |board| grid(board, ".", " "),
        |board| grid(board, "", ";") + "\n",
        |board| nested(board, "0") + "\n",
        |board| format!("{{\"puzzle\":\"{board}\"}}\n"),
    ];
    for layout in layouts {
        let text = layout(PUZZLE) + &layout(OTHER);
        for _ in 0..300 {
            let at = rng.usize(..text.len());
            // An emptied field is a blank, which is no damage that can be seen.
            let emptied = text.contains([',', ';']) && text.as_bytes()[at].is_ascii_digit();
            let slip = if emptied || rng.bool() { "q" } else { "" };
            let damaged = format!("{}{slip}{}", &text[..at], &text[at + 1..]);
            let records = read(&damaged);
            let noticed = records.iter().any(|record| record.contains(": "));
            assert!(
                noticed || records == [PUZZLE, OTHER],
                "{damaged}\n{records:?}"
            );
        }
    }
}
