//! Writing boards in forms that read back as the same boards.

use crate::chunk::Label;
use crate::formula;
use crate::options::Target;
use validoku::{Board, Puzzle, Shape};

/// Appends what comes once, before the first board. `labelled` says whether a table has a `solution` column.
pub fn write_header(out: &mut Vec<u8>, target: Target, labelled: bool) {
    if target == Target::Csv {
        out.extend_from_slice(if labelled {
            b"puzzle,solution\n"
        } else {
            b"puzzle\n"
        });
    }
}

/// Appends one board, given as digits of this shape. Only `json` and `csv` keep its label.
///
/// `labelled` is as given to [`write_header`]. A label is written even where it is false, so that none is lost.
pub fn write_board(
    out: &mut Vec<u8>,
    target: Target,
    labelled: bool,
    shape: Shape,
    digits: &[u8],
    label: Label<'_>,
) {
    match target {
        Target::Line => write_line(out, digits),
        Target::Grid => write_grid(out, shape, digits),
        Target::Json => write_object(out, |out| write_line(out, digits), label),
        Target::Csv => write_row(out, |out| write_line(out, digits), label, labelled),
        Target::Rows => write_rows(out, shape, digits),
        Target::Marks => {
            let board = Board::from_digits(shape, digits).expect("the digits have this shape");
            write_marks(out, &board.into());
        }
    }
    out.push(b'\n');
}

/// As [`write_board`], for a whole puzzle. Where `json` and `csv` would have its clues, they have its marks if any.
pub fn write_puzzle(
    out: &mut Vec<u8>,
    target: Target,
    labelled: bool,
    puzzle: &Puzzle,
    label: Label<'_>,
) {
    let marks = |out: &mut Vec<u8>| write_marks(out, puzzle);
    match target {
        Target::Json if puzzle.has_marks() => write_object(out, marks, label),
        Target::Csv if puzzle.has_marks() => write_row(out, marks, label, labelled),
        Target::Marks => marks(out),
        _ => {
            return write_board(
                out,
                target,
                labelled,
                puzzle.shape(),
                puzzle.board().digits(),
                label,
            );
        }
    }
    out.push(b'\n');
}

fn write_marks(out: &mut Vec<u8>, puzzle: &Puzzle) {
    out.extend_from_slice(puzzle.to_string().as_bytes());
}

/// Appends digits in the standard symbols, with no line ending.
pub fn write_line(out: &mut Vec<u8>, digits: &[u8]) {
    // Arithmetic vectorises, where a table of symbols would not.
    out.extend(digits.iter().map(|&digit| match digit {
        0 => b'.',
        1..=9 => b'0' + digit,
        _ => digit.wrapping_add(b'A' - 10),
    }));
}

/// The frame tells a grid from lines at every size: no rows of a framed 16x16 grid pass for 4x4 boards.
fn write_grid(out: &mut Vec<u8>, shape: Shape, digits: &[u8]) {
    let segment = format!("+{}", "-".repeat(2 * shape.box_columns() + 1));
    let rule = segment.repeat(shape.box_rows()) + "+\n";
    for band in digits.chunks(shape.size() * shape.box_rows()) {
        out.extend_from_slice(rule.as_bytes());
        for row in band.chunks(shape.size()) {
            for stack in row.chunks(shape.box_columns()) {
                out.extend_from_slice(b"| ");
                for &digit in stack {
                    write_line(out, &[digit]);
                    out.push(b' ');
                }
            }
            out.extend_from_slice(b"|\n");
        }
    }
    out.extend_from_slice(rule.as_bytes());
}

fn write_object(out: &mut Vec<u8>, puzzle: impl FnOnce(&mut Vec<u8>), label: Label<'_>) {
    out.extend_from_slice(b"{\"puzzle\":\"");
    puzzle(out);
    out.push(b'"');
    match label {
        Label::Absent => {}
        Label::Digits(digits) => {
            out.extend_from_slice(b",\"solution\":\"");
            write_line(out, digits);
            out.push(b'"');
        }
        Label::Damaged(text) => {
            out.extend_from_slice(b",\"solution\":");
            out.extend_from_slice(serde_json::Value::from(text).to_string().as_bytes());
        }
    }
    out.push(b'}');
}

fn write_row(
    out: &mut Vec<u8>,
    puzzle: impl FnOnce(&mut Vec<u8>),
    label: Label<'_>,
    labelled: bool,
) {
    puzzle(out);
    if labelled || label != Label::Absent {
        out.push(b',');
    }
    match label {
        Label::Absent => {}
        Label::Digits(digits) => write_line(out, digits),
        Label::Damaged(text) => write_field(out, text),
    }
}

/// Appends text as a field of a CSV, in a form that a spreadsheet shows and does not run.
pub fn write_field(out: &mut Vec<u8>, text: &str) {
    let guard = if formula::needs_guard(text.as_bytes()) {
        "'"
    } else {
        ""
    };
    // Some spreadsheets part fields at a semicolon or a tab.
    let quote = if text.contains([',', ';', '\t', '"', '\n', '\r']) {
        "\""
    } else {
        ""
    };
    let text = text.replace('"', "\"\"");
    out.extend_from_slice(format!("{quote}{guard}{text}{quote}").as_bytes());
}

fn write_rows(out: &mut Vec<u8>, shape: Shape, digits: &[u8]) {
    out.push(b'[');
    for row in digits.chunks(shape.size()) {
        out.push(b'[');
        for &digit in row {
            out.push(b'"');
            write_line(out, &[digit]);
            out.extend_from_slice(b"\",");
        }
        out.pop();
        out.extend_from_slice(b"],");
    }
    out.pop();
    out.push(b']');
}
