//! Writing boards in forms that read back as the same boards.

use crate::chunk::Label;
use crate::formula;
use crate::options::Target;
use crate::variant::{field, fpuzzles, link};
use serde_json::Value;
use validoku::variant::Rules;
use validoku::{Board, Puzzle, Shape};

/// The columns that a table has after `puzzle`.
#[derive(Clone, Copy, Debug, Default)]
pub struct TableColumns {
    /// Whether it has `solution`.
    pub solution: bool,
    /// Whether it has `rules`. Without it, a puzzle that has some is written as a link.
    pub rules: bool,
}

/// A table with or without `solution`, and without `rules`.
impl From<bool> for TableColumns {
    fn from(solution: bool) -> Self {
        Self {
            solution,
            rules: false,
        }
    }
}

/// Appends what comes once, before the first board.
pub fn write_header(out: &mut Vec<u8>, target: Target, columns: impl Into<TableColumns>) {
    if target == Target::Csv {
        let columns = columns.into();
        let names = [
            ("puzzle", true),
            (",solution", columns.solution),
            (",rules", columns.rules),
            ("\n", true),
        ];
        out.extend(
            names
                .iter()
                .filter(|name| name.1)
                .flat_map(|name| name.0.bytes()),
        );
    }
}

/// Appends one board, given as digits of this shape. Only `json`, `csv` and `fpuzzles` keep its label.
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
        Target::Grid => write_grid(out, shape, digits, shape.has_boxes()),
        Target::Json => write_object(out, |out| write_line(out, digits), label, None),
        Target::Csv => write_row(out, |out| write_line(out, digits), label, labelled),
        Target::Rows => write_rows(out, shape, digits),
        Target::Marks | Target::Fpuzzles => {
            let board = Board::from_digits(shape, digits).expect("the digits have this shape");
            return write_puzzle(out, target, labelled, &board.into(), label);
        }
    }
    out.push(b'\n');
}

/// As [`write_board`], for a whole puzzle. Where `json` and `csv` would have its clues, they have its marks if any.
///
/// A target that does not [hold rules](Target::holds_rules) leaves them out.
pub fn write_puzzle(
    out: &mut Vec<u8>,
    target: Target,
    columns: impl Into<TableColumns>,
    puzzle: &Puzzle,
    label: Label<'_>,
) {
    let (columns, digits) = (columns.into(), puzzle.board().digits());
    let cells = |out: &mut Vec<u8>| match puzzle.has_marks() {
        true => write_marks(out, puzzle),
        false => write_line(out, digits),
    };
    match target {
        Target::Json => write_object(out, cells, label, rules_field(puzzle)),
        Target::Csv if columns.rules => {
            write_row(out, cells, label, columns.solution);
            out.push(b',');
            if let Some(rules) = rules_field(puzzle) {
                write_rules(out, &rules);
            }
        }
        Target::Csv if puzzle.rules().is_some() || !puzzle.shape().has_boxes() => {
            write_row(
                out,
                |out| write_link(out, puzzle, Label::Absent),
                label,
                columns.solution,
            );
        }
        Target::Csv => write_row(out, cells, label, columns.solution),
        Target::Marks => write_marks(out, puzzle),
        Target::Grid
            if puzzle
                .rules()
                .is_some_and(|rules| rules.regions().is_some()) =>
        {
            write_grid(out, puzzle.shape(), digits, false)
        }
        Target::Fpuzzles => write_link(out, puzzle, label),
        _ => return write_board(out, target, columns.solution, puzzle.shape(), digits, label),
    }
    out.push(b'\n');
}

/// A grid of a prime size has no boxes, which is a rule of its own.
fn rules_field(puzzle: &Puzzle) -> Option<Value> {
    let boxless =
        || (!puzzle.shape().has_boxes()).then(|| field::of_rules(&Rules::classic(puzzle.shape())));
    puzzle.rules().map(field::of_rules).or_else(boxless)
}

/// Appends the value of a `rules` field as a field of a CSV.
pub fn write_rules(out: &mut Vec<u8>, rules: &Value) {
    match rules {
        Value::String(names) => write_field(out, names),
        object => write_field(out, &object.to_string()),
    }
}

fn write_link(out: &mut Vec<u8>, puzzle: &Puzzle, label: Label<'_>) {
    let solution = match label {
        Label::Absent => None,
        Label::Digits(digits) => Some(digits.into()),
        Label::Damaged(text) => Some(text.into()),
    };
    out.extend_from_slice(link::of_json(&fpuzzles::write::puzzle(puzzle, solution)).as_bytes());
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
fn write_grid(out: &mut Vec<u8>, shape: Shape, digits: &[u8], has_boxes: bool) {
    let (tall, wide) = if has_boxes {
        (shape.box_rows(), shape.box_columns())
    } else {
        (shape.size(), shape.size())
    };
    let segment = format!("+{}", "-".repeat(2 * wide + 1));
    let rule = segment.repeat(shape.size() / wide) + "+\n";
    for band in digits.chunks(shape.size() * tall) {
        out.extend_from_slice(rule.as_bytes());
        for row in band.chunks(shape.size()) {
            for stack in row.chunks(wide) {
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

fn write_object(
    out: &mut Vec<u8>,
    puzzle: impl FnOnce(&mut Vec<u8>),
    label: Label<'_>,
    rules: Option<Value>,
) {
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
            out.extend_from_slice(Value::from(text).to_string().as_bytes());
        }
    }
    if let Some(rules) = rules {
        out.extend_from_slice(format!(",\"rules\":{rules}").as_bytes());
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
