//! Labels, alphabets, and the flags that settle doubts.

use crate::support::*;
use validoku_formats::internal::Options;
use validoku_formats::{Encoding, Format, Symbols};

#[test]
fn puzzles_keep_their_labels() {
    let mut cases = Cases::with(with_labels());
    let pair = format!("{PUZZLE} {SOLUTION}");
    let names =
        |prefix: &str| Vec::from_iter((0..81).map(|cell| format!("{prefix}{cell}"))).join(",");
    let (cells, lists) = (
        [PUZZLE, SOLUTION]
            .map(|board| spell(board, "0", ","))
            .join(","),
        [PUZZLE, SOLUTION].map(|board| nested(board, "0")),
    );
    for (header, record) in [
        ("", format!("{PUZZLE},{SOLUTION}")),
        ("", format!("{SOLUTION} {PUZZLE}")),
        ("", format!("{PUZZLE}:1:{SOLUTION}")),
        ("", cells.clone()),
        ("", format!("7,\"{}\",\"{}\"", lists[0], lists[1])),
        (
            "",
            format!("{{\"answer\": \"{SOLUTION}\", \"question\": {}}}", lists[0]),
        ),
        (
            "",
            format!("{{\"x\": \"{PUZZLE}\", \"y\": \"{SOLUTION}\"}}"),
        ),
        ("QUIZZES;SOLUTIONS\n", format!("{PUZZLE};{SOLUTION}")),
        ("sep=;\npuzzle;solution\n", format!("{PUZZLE};{SOLUTION}")),
        (
            "My puzzles,\n,\npuzzle,solution\n,\n",
            format!("{PUZZLE},{SOLUTION}\n"),
        ),
        (
            "Exported 2024-05-01, 10:15\n\npuzzle\tsolution\n",
            format!("{PUZZLE}\t{SOLUTION}"),
        ),
        (
            ",puzzle_id,puzzle_text,label,solved_grid\n",
            format!("0,17,{PUZZLE},hard,{SOLUTION}"),
        ),
        (
            "\"puzzle\",\"solution\"\n",
            format!("\"1\",\"{PUZZLE}\",\"{SOLUTION}\""),
        ),
        (
            "puzzle, solution, note\n",
            format!("{PUZZLE}, {SOLUTION},\"two\nlines, \"\"quoted\"\"\""),
        ),
        ("Lösung;Rätsel\n", format!("{SOLUTION};{PUZZLE}")),
        (
            "puzzle,solution\n",
            format!(
                "\"{}\",\"{}\"",
                grid(PUZZLE, ".", " "),
                grid(SOLUTION, ".", " ")
            ),
        ),
        (
            "puzzle,solution\n",
            format!("\"{}\",\"{}\"", lists[0], lists[1]),
        ),
        (
            &format!("id,{},{}\n", names("p"), names("s")),
            format!("5,{cells}"),
        ),
    ] {
        cases.check(
            format!("{header}{record}\n{record}\n{record}"),
            &[&pair[..]; 3],
        );
    }
    cases.check(format!("[[\"{PUZZLE}\", \"{SOLUTION}\"]]"), &[&pair]);
    cases.check(
        format!("{{\"puzzles\": [\"{PUZZLE}\"], \"solutions\": [\"{SOLUTION}\"]}}"),
        &[&pair],
    );
    cases.check(
        format!(",{}\n0,{}\n", names(""), spell(PUZZLE, "0", ",")),
        &[PUZZLE],
    );
    cases.check(
        format!("{}\n{}\n", names(""), spell(PUZZLE, "0", ",")),
        &[PUZZLE],
    );
    let damaged = format!("{PUZZLE} damaged {}", &SOLUTION[1..]);
    cases.check(
        format!(
            "puzzle,solution\n{PUZZLE},\n{PUZZLE},{}\n{PUZZLE},{SOLUTION}\n{PUZZLE}\n",
            &SOLUTION[1..]
        ),
        &[
            PUZZLE,
            &damaged,
            &pair,
            PUZZLE,
            "note 5: this row has 1 field",
        ],
    );
}

#[test]
fn alphabets_and_flags() {
    let standard: String = (0..256)
        .map(|cell| {
            if cell % 3 == 1 {
                '.'
            } else {
                b"123456789ABCDEFG"[(cell + cell / 16 * 4) % 16] as char
            }
        })
        .collect();
    let respell = |symbols: &[u8]| -> String {
        standard
            .chars()
            .map(|c| {
                c.to_digit(17)
                    .map_or(c, |digit| symbols[digit as usize - 1] as char)
            })
            .collect()
    };
    let mut cases = Cases::default();
    for board in [
        standard.clone(),
        respell(b"0123456789ABCDEF"),
        respell(b"ABCDEFGHIJKLMNOP"),
    ] {
        for board in [board.to_lowercase(), board] {
            cases.check(&board, &[&standard]);
            cases.check(grid(&board, ".", ""), &[&standard]);
            cases.check(grid(&board, "-", " "), &[&standard]);
            cases.check(grid(&board, "", ","), &[&standard]);
        }
    }
    cases.check(standard.replace('.', "0"), &[&standard]);
    let decimal = |row: &str| {
        Vec::from_iter(row.chars().map(|c| c.to_digit(17).unwrap_or(0).to_string())).join(" ")
    };
    cases.check(rows(&standard, "\n", |_, row| decimal(row)), &[&standard]);
    cases.check(decimal(&standard), &[&standard]);
    for width in [1, 2] {
        let cell = |c: char| match c.to_digit(17) {
            Some(digit) if width == 2 => format!("{digit:2}"),
            Some(_) => c.to_string(),
            None => " ".repeat(width),
        };
        let stack = |cells: &[u8]| Vec::from_iter(cells.iter().map(|&c| cell(c.into()))).join(" ");
        cases.check(
            rows(&standard, "\n", |_, row| {
                format!(
                    "| {} |",
                    Vec::from_iter(row.as_bytes().chunks(4).map(stack)).join(" | ")
                )
            }),
            &[&standard],
        );
    }
    cases.check(
        "0123456789ABCDEF".repeat(16),
        &[&"123456789ABCDEFG".repeat(16)],
    );

    let sixteen = format!("{SMALL}\n").repeat(16);
    cases.check(&sixteen, &[SMALL; 16]);
    cases.options.size = Some(16);
    cases.check(&sixteen, &[&SMALL.repeat(16)]);
    cases.options = Options {
        format: Some(Format::Grid),
        ..Options::default()
    };
    cases.check(&sixteen, &[&SMALL.repeat(16)]);
    cases.options = Options {
        symbols: Some(Symbols::Letters),
        ..Options::default()
    };
    cases.check("A..D.D....D.D.BA", &[SMALL]);
    cases.check(grid("A..D.D....D.D.BA", ".", ""), &[SMALL]);
    cases.options = Options {
        encoding: Some(Encoding::ZeroBased),
        ..Options::default()
    };
    cases.check(
        "[[0,-1,-1,3],[-1,3,-1,-1],[-1,-1,3,-1],[3,-1,1,0]]",
        &[SMALL],
    );
    cases.options = Options {
        column: Some("b".into()),
        ..Options::default()
    };
    cases.check(format!("a,b\n{PUZZLE},{OTHER}\n"), &[OTHER]);
    cases.check(
        format!("{{\"a\":\"{PUZZLE}\",\"b\":\"{OTHER}\"}}"),
        &[OTHER],
    );
    cases.check(
        format!("puzzle,rating\n{PUZZLE},3\n"),
        &["stop no column named \"b\"; there are \"puzzle\", \"rating\""],
    );
    cases.options.column = Some("2".into());
    cases.check(format!("{PUZZLE} {OTHER}\n"), &[OTHER]);
}

#[test]
fn letters_up_to_d_are_4x4_boards() {
    Cases::default().check(
        "A..D.D....D.D.BA\nABCDCDABBADCDCBA\n",
        &["1..4.4....4.4.21", "1234341221434321"],
    );
}

#[test]
fn zero_is_a_digit_where_spaces_are_the_blanks() {
    let row = "| 0   2 3 |     A   |         | 4     F |\n";
    Cases::default().check(row.repeat(16), &[&"1.34..B.....5..G".repeat(16)]);
}
