//! Random files in the layouts that templates serve.

use crate::support::rows;
use validoku::Shape;
use validoku_reference::{Rng, random};

/// What comes first, each record, and what comes last.
///
/// In a record, `<...>` is a board: `P` the puzzle or `S` its solution, and how its cells are laid out. `@N` is a
/// number, `@W` a word, `@V` any value of JSON and `@F` any field of a table. In a header, `@C` names the puzzle's
/// cells and `@D` the solution's.
pub type Layout = (&'static str, &'static str, &'static str);

pub const JSON_LINES: &[Layout] = &[
    ("", "<P nested>\n", ""),
    ("", "<P flat>\n", ""),
    ("", "  <P strings> \n", ""),
    ("", "{\"puzzle\":\"<P word>\"}\n", ""),
    (
        "",
        "{\"id\": @N, \"puzzle\": \"<P word>\", \"solution\": \"<S word>\", \"extra\": @V}\n",
        "",
    ),
    (
        "",
        "{\"solution\":<S nested>,\"meta\":{\"source\":\"@W\",\"r\":@V},\"board\":<P nested>}\n",
        "",
    ),
    (
        "",
        "{\"type\": \"@W\", \"puzzle\": <P flat>, \"solution\": \"<S word>\", \"notes\": []}\n",
        "",
    ),
    (
        "",
        "{\"game\": {\"puzzle\": <P nested>}, \"solution\": null, \"id\": \"@N\"}\n",
        "",
    ),
    (
        "",
        "{'id': @N, 'puzzle': <P nested>, 'source': '@W', 'solution': '<S word>'}\n",
        "",
    ),
    ("", "<P pretty>\n", ""),
    (
        "",
        "{\"puzzle\": \"<P escaped>\", \"solution\": \"<S spaced>\"}\n",
        "",
    ),
    (
        "",
        "{\n  \"id\": @V,\n  \"puzzle\": <P pretty>,\n  \"other\": [\n    @N,\n    \"@W\"\n  ]\n}\n",
        "",
    ),
];

/// `@L` pads the list once, to beyond the length of a record. Only then is it read an entry at a time.
pub const JSON_ARRAYS: &[Layout] = &[
    ("[", "@L<P nested>, ", "<P nested>]"),
    ("[\n", "@L  <P pretty>,\n", "<P flat>\n]\n"),
    ("[", "@L\"<P word>\",", "\"<P word>\"]"),
    (
        "[",
        "@L{\"id\":@V,\"puzzle\":\"<P word>\",\"solution\":<S nested>},",
        "{\"puzzle\":\"<P word>\"}]",
    ),
    (
        "{\"puzzles\": [\n",
        "@L  {\n    \"by\": \"@W\",\n    \"puzzle\": \"<P word>\"\n  },\n",
        "{\"puzzle\": \"<P word>\"}]}",
    ),
];

pub const TABLES: &[Layout] = &[
    ("@C\n", "<P fields>\n", ""),
    ("id,@C,rating\n", "@N,<P fields>,@F\n", ""),
    ("source,@C,@D\n", "@F,<P fields>,<S fields>\n", ""),
    ("@C,solution,type\n", "<P fields>,<S word>,@W\n", ""),
    (
        "id,puzzle,solution\n",
        "@N,\"<P numbers>\",\"<S numbers>\"\n",
        "",
    ),
];

/// These are 9x9 only.
pub const FREE_TEXT: &[Layout] = &[
    ("", "<P fields>\n", ""),
    ("", "<P fields>,<S fields>\n", ""),
    ("", "p@N,<P fields>\n\n", ""),
    ("", "<P fields>,@W\n", ""),
    ("", "<P spaced>\n", ""),
    ("", "<P grid>\n\n", ""),
    ("Puzzles\n\n", "<P grid>\n\n\n", ""),
    ("", "Grid @N\n<P grid>\n", ""),
    ("", "Puzzle #@N (easy, level @N)\n\n<P grid>\n\n", ""),
    ("", "# @N\n<P grid>\n", ""),
    ("", "<P grid>\n\n<S grid>\n\n", ""),
    ("", "<P framed>\n\n", ""),
    ("", "<P framed>\n", ""),
    ("", "No. @N\n<P framed>\n", ""),
    ("", "<P bands>\n\n", ""),
];

/// Lists in text that is no JSON.
pub const LISTS: &[Layout] = &[
    ("", "board@N = <P nested>\n", ""),
    ("", "Input: board = <P nested>\nOutput: true\n\n", ""),
    ("", "<P nested>,\n", ""),
    ("", "# Puzzle @N\nboard = [\n<P rows>,\n]\n", ""),
    ("", "<P rows>\n\n", ""),
];

/// Grids with nothing or only a rule between them, which may be judged many at a time.
pub const RUNS: &[Layout] = &[
    ("", "<P grid>\n", ""),
    ("", "<P grid>\n====================\n", ""),
];

const WORDS: [&str; 3] = ["easy", "hard", "diabolical"];
const VALUES: [&str; 12] = [
    "null",
    "true",
    "-0.25",
    "1e-05",
    "12345678901234567890123",
    "\"\"",
    "\"a, b]\"",
    "\"caf\u{e9}\"",
    "\"\\\"\\u00e9\\n\"",
    "[]",
    "[\"x\", 1]",
    "[[1,2],[3]]",
];
const FIELDS: [&str; 5] = ["7.2", "-1", "two words", "\"a, b\"", "caf\u{e9}"];

/// How one file spells its cells.
struct Style {
    /// A digit, which stands at `_`, and a blank: in a list, and in a field of a table.
    item: (&'static str, &'static str),
    field: (&'static str, &'static str),
    blank: &'static str,
    /// The blank of a grid.
    mark: &'static str,
    comma: &'static str,
    /// What is between the cells of a box, and between boxes.
    row: (&'static str, &'static str),
    bands: &'static str,
}

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

impl Style {
    /// One that `is_plain` is sure to be served by a template.
    fn new(rng: &mut Rng, size: usize, record: &str, is_plain: bool) -> Self {
        // Beyond 9x9 a digit may be a letter, and 0 is no sure blank.
        let choices = |small: usize, large: usize| if size > 9 { large } else { small };
        let items = [
            ("\"_\"", "\".\""),
            ("\"_\"", "\"\""),
            ("\"_\"", "null"),
            ("_", "0"),
            ("_", "null"),
            ("_", "-1"),
            ("_.0", "0.0"),
        ];
        let literals = [("'_'", "'.'"), ("'_'", "''"), ("_", "None")];
        let fields = [
            ("_", "."),
            ("_", ""),
            ("\"_\"", "\"\""),
            ("_", "0"),
            ("_.0", ""),
        ];
        let is_literal = record.starts_with("{'") || (record == "<P nested>\n" && rng.u8(..4) == 0);
        Self {
            item: match is_literal {
                _ if is_plain && LISTS.iter().any(|layout| layout.1 == record) => {
                    pick(rng, &[items[0], items[3], literals[0], literals[2]])
                }
                true => pick(rng, &literals[..choices(3, 2)]),
                false => pick(rng, &items[..choices(7, 3)]),
            },
            field: pick(rng, &fields[..choices(5, 3)]),
            blank: pick(rng, &[".", "0"][..choices(2, 1)]),
            mark: pick(
                rng,
                &[".", ".", "0", "0", "_", "*", "x", "-"][..if is_plain { 4 } else { 8 }],
            ),
            comma: pick(rng, &[",", ", "]),
            row: pick(
                rng,
                &[
                    ("", ""),
                    ("", ""),
                    (" ", " "),
                    (" ", " | "),
                    ("", "|"),
                    ("", " "),
                    (",", ","),
                ],
            ),
            bands: pick(
                rng,
                &["\n\n", "\n------+-------+------\n", "\n-----------\n"],
            ),
        }
    }

    fn board(&self, board: &str, how: &str) -> String {
        let spell = |cells: &str, (digit, blank): (&str, &str), between: &str| {
            let cell = |c: char| match c {
                '.' => blank.to_owned(),
                _ => digit.replace('_', &c.to_string()),
            };
            Vec::from_iter(cells.chars().map(cell)).join(between)
        };
        let (plain, comma) = (("_", self.blank), self.comma);
        let list = |cells: &str| format!("[{}]", spell(cells, self.item, comma));
        let boxes = |row: &str, (within, between): (&str, &str)| {
            [0, 3, 6]
                .map(|start| spell(&row[start..start + 3], ("_", self.mark), within))
                .join(between)
        };
        let bands = |between: &str, row: &dyn Fn(&str) -> String| {
            let band = |start: usize| {
                [0, 9, 18]
                    .map(|more| row(&board[start + more..][..9]))
                    .join("\n")
            };
            [0, 27, 54].map(band).join(between)
        };
        let rule = "+-------+-------+-------+";
        match how {
            "word" => spell(board, plain, ""),
            "spaced" => spell(board, plain, " "),
            "fields" => spell(board, self.field, ","),
            "escaped" => rows(board, "\\n", |_, row| spell(row, plain, " ")),
            "numbers" => format!(
                "[{}]",
                rows(board, comma, |_, row| format!(
                    "[{}]",
                    spell(row, ("_", "0"), comma)
                ))
            ),
            "rows" => rows(board, ",\n", |_, row| list(row)),
            "flat" => list(board),
            "nested" => format!("[{}]", rows(board, comma, |_, row| list(row))),
            "strings" => format!(
                "[{}]",
                rows(board, comma, |_, row| format!(
                    "\"{}\"",
                    spell(row, plain, "")
                ))
            ),
            "pretty" => {
                let row =
                    |_, row: &str| format!("  [\n    {}\n  ]", spell(row, self.item, ",\n    "));
                format!("[\n{}\n]", rows(board, ",\n", row))
            }
            "grid" => bands("\n", &|row| boxes(row, self.row)),
            "bands" => bands(self.bands, &|row| boxes(row, (" ", " | "))),
            "framed" => {
                let inner = bands(&format!("\n{rule}\n"), &|row| {
                    format!("| {} |", boxes(row, (" ", " | ")))
                });
                format!("{rule}\n{inner}\n{rule}")
            }
            _ => panic!("{how}"),
        }
    }
}

/// A board that the general readers may take for something else, or have a doubt about.
fn odd_board(rng: &mut Rng, puzzle: &str, solution: &str) -> String {
    let size = puzzle.len().isqrt();
    let (counting, mut board) = (
        &b"123456789ABCDEFGH"[..size],
        pick(rng, &[puzzle, puzzle, solution]).as_bytes().to_vec(),
    );
    for _ in 0..rng.usize(1..3) {
        let shift = rng.usize(..2);
        let count = |index: usize| {
            index
                .checked_sub(shift)
                .map_or(b'.', |index| counting[index])
        };
        match rng.u8(..8) {
            0 => board.fill(b'.'),
            1 => (0..size).for_each(|column| board[column] = count(column)),
            2 => (0..size).for_each(|row| board[row * size] = count(row)),
            3 => (1..size).for_each(|row| board[row * size] = count(row - 1)),
            4 => board[rng.usize(..size) * size..][..size].fill(b'.'),
            5 => (0..board.len())
                .filter(|&at| puzzle.as_bytes()[at] != b'.')
                .for_each(|at| board[at] = counting[at % size]),
            6 => (0..size).for_each(|index| {
                (board[index * size], board[size * (size - 1) + index]) =
                    (counting[index], count(index))
            }),
            _ => board[rng.usize(..size * size)] = pick(rng, counting),
        }
    }
    String::from_utf8(board).unwrap()
}

/// A file of so many records, of which one in `odd` has an odd board.
pub fn random_file(
    rng: &mut Rng,
    (head, record, tail): Layout,
    shape: Shape,
    count: usize,
    odd: Option<usize>,
) -> String {
    let (style, cells) = (
        Style::new(rng, shape.size(), record, odd.is_none()),
        shape.cell_count(),
    );
    let grid = random::solution(rng, shape.box_rows(), shape.box_columns());
    let names =
        |prefix: &str| Vec::from_iter((1..=cells).map(|cell| format!("{prefix}{cell}"))).join(",");
    let mut text = head.replace("@C", &names("p")).replace("@D", &names("s"));
    for (index, pattern) in std::iter::repeat_n(record, count).chain([tail]).enumerate() {
        let solved = random::disguise(rng, &grid);
        let clues = rng.usize(cells / 4..cells * 2 / 3);
        let mut boards = [
            random::thinned(rng, &solved, clues).to_string(),
            solved.to_string(),
        ];
        if odd.is_some_and(|odd| rng.usize(..odd) == 0) {
            boards[usize::from(rng.u8(..4) == 0)] = odd_board(rng, &boards[0], &boards[1]);
            boards.rotate_left(usize::from(rng.u8(..6) == 0));
        }
        let mut rest = pattern;
        while let Some(at) = rest.find(['<', '@']) {
            let end = if rest[at..].starts_with('<') {
                rest.find('>').unwrap() + 1
            } else {
                at + 2
            };
            text += &rest[..at];
            text += &match &rest[at..end] {
                "@N" => {
                    let most = pick(
                        rng,
                        &[10, 1000, if odd.is_some() { u32::MAX } else { 9_999_999 }],
                    );
                    rng.u32(..most).to_string()
                }
                "@W" => pick(rng, &WORDS).to_owned(),
                "@V" => pick(rng, &VALUES).to_owned(),
                "@F" => pick(rng, &FIELDS).to_owned(),
                "@L" if index == 1 => " ".repeat(1 << 20),
                "@L" => String::new(),
                board => style.board(
                    &boards[usize::from(board.starts_with("<S"))],
                    &board[3..board.len() - 1],
                ),
            };
            rest = &rest[end..];
        }
        text += rest;
    }
    text.replace('\n', pick(rng, &["\n", "\n", "\r\n"]))
}
