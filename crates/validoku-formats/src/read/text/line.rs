//! What a line is, where that can be told without its neighbours.

use super::row::{Kind, Row};
use super::words::{self, is_board_word, is_separator};
use crate::read::cell::{Mark, Place, Symbol};
use crate::read::draft::{Cells, Context};
use crate::read::field;

/// The cells of a line that is one row, or `None`.
pub fn cells_of_row(line: &str) -> Option<Vec<Mark>> {
    Row::read(line, &words::split(line, 0), 0)
        .filter(|row| matches!(row.kind, Kind::Cells | Kind::Blank(_)))
        .map(|row| row.marks)
}

/// Whether a line has a board, a row or a list on it, and so is no title above a table.
pub fn starts_data(line: &str, context: Context<'_>) -> bool {
    let is_row = || {
        cells_of_row(line).is_some_and(|marks| {
            marks.len() > 6
                && marks
                    .iter()
                    .any(|mark| !matches!(mark.symbol, Symbol::Blank(_)))
        })
    };
    !is_comment(line)
        && (words::split(line, 0)
            .iter()
            .any(|word| is_board_word(word.text, context.size))
            || line.contains("[[")
            || is_row())
}

pub fn lone_number(line: &str) -> Option<u64> {
    let digits = line.trim().trim_end_matches([',', ';']);
    digits
        .parse()
        .ok()
        .filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()))
}

pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    // A `#` may also start a board's number, a spreadsheet's error, or a board that has it for a cell.
    let rest = line.trim_start_matches('#');
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    let numbered = (1..10).contains(&digits)
        && line.len() > 16
        && rest.len() + 1 == line.len()
        && rest[digits..]
            .trim_start_matches('.')
            .starts_with(is_separator);
    let spoilt = ["N/A", "REF!", "DIV/0!", "VALUE!", "NAME?", "NUM!"]
        .iter()
        .any(|error| rest.starts_with(error));
    let cell = line
        .split([' ', ','])
        .next()
        .is_some_and(|word| word.len() == 81 && word.contains(|c: char| c.is_ascii_digit()));
    (line.starts_with(['#', '%']) && !numbered && !spoilt && !cell) || line.starts_with("//")
}

/// The board of a line that is a JSON string with lines inside it.
pub fn escaped_grid(line: &str, number: u64, context: Context<'_>) -> Option<Cells> {
    let text: String = (line.starts_with('"') && line.contains("\\n"))
        .then(|| serde_json::from_str(line).ok())??;
    field::board_in(&text, Place::new(number, 0), context)
}

pub fn is_binary(line: &[u8]) -> bool {
    line.iter()
        .any(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31))
}
