//! Pencil marks and a player's notes, in each form that they come in.

use crate::support::{Cases, PUZZLE, SOLUTION, Trickle, read_with};
use std::io::Cursor;
use validoku::{Board, Cell, Digits, Puzzle, Shape};
use validoku_formats::internal::{Label, Options, Target, write_header, write_puzzle};
use validoku_formats::{ReadOptions, Reader, Record};
use validoku_reference::{Rng, random};

fn with_marks() -> Options {
    Options {
        marks: true,
        ..Options::default()
    }
}

/// A solution whose first row is clues, and whose other cells mostly have more candidates.
fn marked(size: usize) -> Puzzle {
    let (rng, shape) = (&mut Rng::with_seed(1), Shape::of_size(size).unwrap());
    let solution = random::solution(rng, shape.box_rows(), shape.box_columns());
    let marks = |(index, &right): (usize, &u8)| {
        let all = Digits::all(shape).iter();
        Digits::of(all.filter(|&digit| digit == right || (index >= size && rng.u8(..3) == 0)))
            .unwrap()
    };
    Puzzle::from_candidates(
        shape,
        &Vec::from_iter(solution.cells.iter().enumerate().map(marks)),
    )
    .unwrap()
}

/// Each row as a word for each cell, with or without a place for each digit.
fn words(puzzle: &Puzzle, has_places: bool) -> Vec<Vec<String>> {
    let (text, size) = (puzzle.to_string(), puzzle.shape().size());
    let word = |start: usize| text[start..][..size].replace('.', if has_places { "." } else { "" });
    let cells = Vec::from_iter((0..text.len()).step_by(size).map(word));
    cells.chunks(size).map(<[String]>::to_vec).collect()
}

fn joined(rows: &[Vec<String>], between_cells: &str, between_rows: &str) -> String {
    Vec::from_iter(rows.iter().map(|row| row.join(between_cells))).join(between_rows)
}

fn framed(rows: &[Vec<String>], rule: &str, label: fn(usize) -> String) -> String {
    let shape = Shape::of_size(rows.len()).unwrap();
    let mut text = String::new();
    for (number, row) in rows.iter().enumerate() {
        text += if number % shape.box_rows() == 0 {
            rule
        } else {
            ""
        };
        let stacks = Vec::from_iter(
            row.chunks(shape.box_columns())
                .map(|stack| stack.join("  ")),
        );
        text += &format!("{}| {} |\n", label(number), stacks.join(" | "));
    }
    text + rule
}

fn records(text: &str) -> Vec<Record> {
    let stream = Trickle(Cursor::new(text.into()), 700);
    let reader = Reader::from_stream(stream, &ReadOptions::default());
    reader
        .map(|record| record.unwrap_or_else(|error| panic!("{error}\n{text}")))
        .collect()
}

fn assert_reads_as(text: &str, expected: &[&Puzzle]) {
    let found = Vec::from_iter(records(text).iter().map(|record| record.puzzle.to_string()));
    assert_eq!(
        found,
        Vec::from_iter(expected.iter().map(ToString::to_string)),
        "\n{text}"
    );
}

#[test]
fn what_is_written_reads_back_at_every_size() {
    for size in (4..=25).filter(|&size| Shape::of_size(size).is_ok()) {
        let puzzle = marked(size);
        let solution = Board::empty(puzzle.shape())
            .digits()
            .iter()
            .map(|_| 1)
            .collect::<Vec<u8>>();
        for target in [Target::Marks, Target::Json, Target::Csv] {
            let mut text = Vec::new();
            write_header(&mut text, target, true);
            (0..2).for_each(|_| {
                write_puzzle(&mut text, target, true, &puzzle, Label::Digits(&solution))
            });
            assert_reads_as(str::from_utf8(&text).unwrap(), &[&puzzle; 2]);
        }
    }
}

#[test]
fn a_grid_is_read_framed_or_not() {
    for size in [4, 6, 9, 12, 16] {
        let puzzle = marked(size);
        let rows = words(&puzzle, false);
        let rules = [
            ".------.------.\n",
            "*-----------*\n",
            "+-----+-----+\n",
            "\n",
        ];
        let frames = rules.map(|rule| framed(&rows, rule, |_| String::new()));
        let bare = [" ", "\t", ","].map(|between| joined(&rows, between, "\r\n") + "\r\n");
        for text in frames.iter().chain(&bare) {
            assert_reads_as(text, &[&puzzle]);
            assert_reads_as(
                &format!("Stuck here:\n[code]\n{text}{text}[/code]\n"),
                &[&puzzle; 2],
            );
        }
    }
}

#[test]
fn labels_and_a_forums_pointers_are_no_candidates() {
    let puzzle = marked(9);
    let mut rows = words(&puzzle, false);
    for (row, (before, after)) in rows.iter_mut().zip([
        ("*", ""),
        ("#", ""),
        ("a", ""),
        ("[", "]"),
        ("", "*"),
        ("-", ""),
    ]) {
        row[4] = format!("{before}{}{after}", row[4]);
    }
    let grid = framed(&rows, "  +----+----+\n", |number| {
        format!("{} ", char::from(b'A' + number as u8))
    });
    assert_reads_as(&format!("   1 2 3 4 5 6 7 8 9\n{grid}"), &[&puzzle]);
}

#[test]
fn a_large_grid_may_count_from_zero() {
    let puzzle = marked(16);
    let lower = |c: char| {
        c.to_digit(17)
            .and_then(|digit| char::from_digit(digit - 1, 16))
            .unwrap_or(c)
    };
    let text = String::from_iter(joined(&words(&puzzle, false), " ", "\n").chars().map(lower));
    assert_reads_as(&text, &[&puzzle]);
}

#[test]
fn places_may_be_spread_over_words_and_lines() {
    for size in [6, 9, 16] {
        let puzzle = marked(size);
        let rows = words(&puzzle, true);
        for (cells, between_rows) in [("", ""), (" ", " "), (" ", "\n"), ("", "\n"), ("\n", "\n")] {
            let text = joined(&rows, cells, between_rows) + "\n";
            assert_reads_as(&text.repeat(2), &[&puzzle; 2]);
            assert_reads_as(&text.replace('.', "0"), &[&puzzle]);
        }
        assert_reads_as(&framed(&rows, "+---+---+\n", |_| String::new()), &[&puzzle]);
        assert_reads_as(&format!("7 {puzzle} ED=9.0/1.2/1.2\n"), &[&puzzle]);
    }
}

/// Three lines for each row of a 9x9 puzzle, with a word for each cell. A clue may be moved to the middle.
fn squares(puzzle: &Puzzle, centres_clues: bool) -> Vec<Vec<String>> {
    let square = |word: &String| match word.trim_matches('.') {
        clue if centres_clues && clue.len() == 1 => format!("....{clue}...."),
        _ => word.clone(),
    };
    let lines = |row: &Vec<String>| {
        [0, 3, 6]
            .map(|start| Vec::from_iter(row.iter().map(|word| square(word)[start..][..3].into())))
    };
    words(puzzle, true).iter().flat_map(lines).collect()
}

#[test]
fn cells_may_be_drawn_as_small_squares() {
    let solved = Puzzle::from(SOLUTION.parse::<Board>().unwrap());
    for puzzle in [marked(9), solved] {
        for lines in [false, true].map(|centres_clues| squares(&puzzle, centres_clues)) {
            let bare = joined(&lines, "", "\n") + "\n";
            let rule = "+-------------+-------------+\n";
            let row =
                |three: &[Vec<String>]| format!("| {} |\n{rule}", joined(three, " | ", " |\n| "));
            let fields = |line: &str| {
                Vec::from_iter(line.chars().map(String::from))
                    .join(",")
                    .replace('.', "")
                    + "\n"
            };
            for text in [
                bare.replace('.', "0"),
                bare.replace('.', "_"),
                joined(&lines, " ", "\r\n") + "\r\n",
                rule.to_owned() + &String::from_iter(lines.chunks(3).map(row)),
                String::from_iter(bare.lines().map(fields)),
                bare,
            ] {
                assert_reads_as(&text, &[&puzzle]);
                assert_reads_as(&text.repeat(2), &[&puzzle; 2]);
            }
        }
    }
}

#[test]
fn between_bars_a_space_is_an_unused_place_and_an_empty_square_a_blank() {
    let plain = Puzzle::from(PUZZLE.parse::<Board>().unwrap());
    let tall = |row: usize| {
        let clues = PUZZLE[row * 9..][..9]
            .chars()
            .map(|clue| format!(".{clue}."));
        [
            vec!["...".into(); 9],
            clues.collect(),
            vec!["...".into(); 9],
        ]
    };
    let tall = Vec::from_iter((0..9).flat_map(tall));
    for (puzzle, lines) in [(marked(9), squares(&marked(9), true)), (plain, tall)] {
        let row = |three: &[Vec<String>]| format!("|{}|\n+---+---+\n", joined(three, "|", "|\n|"));
        let narrow = String::from_iter(lines.chunks(3).map(row));
        let wide = String::from_iter(narrow.chars().map(|c| format!("{c} ")));
        let wide = wide.replace("\n ", "\n");
        for text in [narrow.replace('.', " "), wide.replace('.', " "), narrow] {
            let found = Vec::from_iter(records(&text).into_iter().map(|record| record.puzzle));
            assert_eq!(found, std::slice::from_ref(&puzzle), "\n{text}");
        }
    }
}

#[test]
fn damaged_squares_are_one_error_and_no_boards() {
    let (puzzle, mut cases) = (marked(9), Cases::with(with_marks()));
    let clues = puzzle.board().to_string();
    let mut check = |damage: fn(&mut Vec<Vec<String>>), error| {
        let mut lines = squares(&puzzle, false);
        damage(&mut lines);
        let text = format!("{}\n{puzzle}\n", joined(&lines, " ", "\n"));
        cases.check(text, &[error, &clues]);
    };
    check(
        |lines| lines[0][1] = "9..".into(),
        "error 1:5: '9' stands in the place of 1 among the pencil marks of r1c2",
    );
    check(
        |lines| lines[1][0] = "..".into(),
        "error 2:0: 26 characters of pencil marks where 27",
    );
    check(
        |lines| drop(lines.remove(13)),
        "error 1:0: 26 lines of pencil marks where 27",
    );
}

#[test]
fn nine_boards_three_abreast_are_no_squares() {
    let board = |shift: u8| {
        let digit = |byte: u8| {
            if byte == b'.' {
                byte
            } else {
                b'1' + (byte - b'1' + shift) % 9
            }
        };
        String::from_iter(PUZZLE.bytes().map(digit).map(char::from))
    };
    let boards = Vec::from_iter((0..9).map(board));
    let line = |row: usize| {
        let three = boards[row / 9 * 3..][..3].iter();
        Vec::from_iter(three.map(|board| &board[row % 9 * 9..][..9])).join("   ") + "\n"
    };
    let found = records(&String::from_iter((0..27).map(line)));
    let found = found.iter().map(|record| record.puzzle.board().to_string());
    assert_eq!(Vec::from_iter(found), boards);
}

#[test]
fn a_list_may_have_a_list_or_a_string_for_a_cell() {
    let puzzle = marked(9);
    let rows = words(&puzzle, false);
    let list = |word: &String| {
        format!(
            "[{}]",
            Vec::from_iter(word.chars().map(String::from)).join(",")
        )
    };
    let bare = |word: &String| {
        if word.len() == 1 {
            word.clone()
        } else {
            list(word)
        }
    };
    let spellings: [&dyn Fn(&String) -> String; 3] = [&list, &bare, &|word| format!("{word:?}")];
    for spell in spellings {
        let rows = Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().map(spell))));
        let nested = format!("[[{}]]", joined(&rows, ",", "],\n["));
        assert_reads_as(&nested, &[&puzzle]);
        assert_reads_as(&format!("{{\"id\":1,\"candidates\":{nested}}}"), &[&puzzle]);
        assert_reads_as(&format!("[{}]", joined(&rows, ",", ",")), &[&puzzle]);
    }
}

#[test]
fn plain_boards_of_the_same_length_stay_plain() {
    let eight = format!("1234{}", ".".repeat(60));
    let columns = Vec::from_iter(
        (1..=9).map(|digit| format!("{:.>digit$}{}", digit, ".".repeat(9 - digit)).repeat(9)),
    );
    for boards in [vec![eight], vec!["123456789".repeat(9); 9], columns] {
        assert_eq!(read_with(boards.join("\n"), &with_marks()), boards);
    }
    let four = marked(4).to_string();
    assert_eq!(
        read_with(
            &four,
            &Options {
                size: Some(8),
                ..with_marks()
            }
        ),
        [four]
    );
}

#[test]
fn damaged_marks_are_an_error_with_a_place() {
    let (puzzle, mut cases) = (marked(9), Cases::with(with_marks()));
    let (line, clues) = (puzzle.to_string(), puzzle.board().to_string());
    cases.check(
        format!("{}q{}\n{line}", &line[..100], &line[101..]),
        &[
            "error 1:101: 'q' stands in the place of 2 among the pencil marks of r2c3",
            &clues,
        ],
    );
    cases.check(
        format!("{}{}", &line[..100], &line[101..]),
        &["error 728 characters of pencil marks where 729"],
    );
    let mut spread = words(&puzzle, true);
    spread[4][0].pop();
    let text = format!("{}\n{line}\n", joined(&spread, " ", "\n"));
    let found = read_with(text, &with_marks());
    assert!(
        found[0].starts_with("error 5:") && found[1..] == [&*clues],
        "{found:?}"
    );
    let damaged = |damage: fn(&mut Vec<Vec<String>>)| {
        let mut rows = words(&puzzle, false);
        damage(&mut rows);
        format!(
            "{}\n\n{}\n",
            joined(&rows, " ", "\n"),
            joined(&words(&puzzle, false), " ", "\n")
        )
    };
    cases.check(
        damaged(|rows| rows[3][0] = "1q3".into()),
        &["error 4:1: the pencil marks \"1q3\" at r4c1", &clues],
    );
    cases.check(
        damaged(|rows| drop(rows[4].pop())),
        &["error 5:0: row 5 of the pencil marks has 8 cells", &clues],
    );
    cases.check(
        damaged(|rows| drop(rows.pop())),
        &["error 8 rows of pencil marks where 9", &clues],
    );
    cases.check(
        format!(":0000:x:{PUZZLE}:413 40::"),
        &["error 1:95: the deleted candidate \"40\""],
    );
}

#[test]
fn a_saved_game_keeps_its_notes_apart_from_its_puzzle() {
    let played = PUZZLE.replacen('.', "4", 1);
    let each_cell = |spell: &dyn Fn(char, bool, bool) -> String, between: &str| {
        let cells = played.replace('.', "0");
        let cells = cells.chars().zip(PUZZLE.chars()).enumerate();
        Vec::from_iter(cells.map(|(index, (digit, given))| spell(digit, given == '.', index == 3)))
            .join(between)
    };
    let open_sudoku = |version: u8, notes: [&str; 2]| {
        let cells = each_cell(
            &|digit, open, noted| {
                format!("{digit}|{}|{}|", notes[usize::from(noted)], u8::from(open))
            },
            "",
        );
        format!("<opensudoku><game data=\"version: {version}&#10;{cells}\"/></opensudoku>")
    };
    let objects = |notes: [&str; 2]| {
        let object = |digit, open: bool, noted| {
            format!(
                "{{\"value\":{digit},\"fixed\":{},\"notes\":[{}]}}",
                !open,
                notes[usize::from(noted)]
            )
        };
        format!("[{}]", each_cell(&object, ","))
    };
    for text in [
        open_sudoku(1, ["-", "2,"]),
        open_sudoku(2, ["0", "2"]),
        objects(["", "2"]),
        objects(["", "false,true,false,false,false,false,false,false,false"]),
    ] {
        let record = records(&text).remove(0);
        assert_eq!(record.puzzle.solve().unwrap().to_string(), SOLUTION);
        assert_eq!(
            record.game.unwrap().explain().bad_notes,
            [Cell::new(0, 3)],
            "{text}"
        );
    }
    // Deleted candidates bind the puzzle, and in the game they are notes.
    let record = records(&format!(":0000:x:{}:614::", PUZZLE.replacen('.', "+4", 1))).remove(0);
    assert!(!record.puzzle.is_solvable());
    let found = record.game.unwrap().explain();
    assert_eq!(
        (found.bad_notes, found.mistakes),
        (vec![Cell::new(0, 3)], vec![])
    );
}

#[test]
fn an_sdx_file_tells_entries_from_givens() {
    let mut rows = words(&marked(9), false);
    rows[0][1].insert(0, 'u');
    let record = records(&joined(&rows, " ", "\n")).remove(0);
    assert_eq!(record.puzzle, marked(9));
    let givens = record.givens.unwrap();
    assert_eq!(
        [0, 1].map(|column| givens.get(Cell::new(0, column)).is_some()),
        [true, false]
    );
}

#[test]
fn a_plain_board_is_never_silently_made_of_marks() {
    let (text, options) = (marked(9).to_string(), &ReadOptions::default());
    assert_eq!(
        validoku_formats::read_puzzle(&text, options).unwrap(),
        marked(9)
    );
    let error = validoku_formats::read_board(&text, options).unwrap_err();
    assert!(error.cause().contains("pencil marks"), "{error}");
}
