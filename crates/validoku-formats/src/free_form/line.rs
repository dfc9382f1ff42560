//! What a line is, where that can be told without its neighbours.

use super::words::{CharCounts, has_board_word, is_separator};
use super::{row, variants};
use crate::cells::symbol::Symbol;
use crate::context::Context;
use crate::problem::Problem;
use crate::unwrap::buffer::is_binary;

/// Whether a line has a board, a row or a list on it, and so is no title above a table.
pub fn starts_data(line: &str, context: Context<'_>) -> bool {
    let is_row = || {
        row::cells_of(line).is_some_and(|cells| {
            cells.len() > 6
                && cells
                    .iter()
                    .any(|cell| !matches!(cell.symbol, Symbol::Blank(_)))
        })
    };
    !is_comment(line)
        && (has_board_word(line, context.size)
            || line.contains("[[")
            || is_row()
            || variants::is_in(line))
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

/// Why a line that is neither a board nor a row cannot be passed over as prose.
pub fn damage_in(line: &str) -> Option<Problem> {
    let counts = CharCounts::of(line);
    let is_mostly_cells = counts.digits >= 12
        && line.matches("..").count() >= 4
        && counts.blanks * 5 >= counts.len
        && counts.has_one_case()
        && counts.digits >= counts.lower + counts.upper / 2;
    if is_binary(line.as_bytes()) {
        Some(Problem::damaged("binary data in the middle of the text"))
    } else if is_mostly_cells {
        Some(Problem::not_a_board(
            "this looks like a board, but its groups of cells are uneven or have a stray sign",
        ))
    } else {
        None
    }
}

/// How many times a line has a row, a column and a digit in brackets, as in `clue(1,3,5).`
pub fn triples_in(line: &str) -> usize {
    let is_triple = |inside: &str| {
        let is_small = |number: &str| matches!(number.trim().parse(), Ok(0..=25));
        inside.len() < 12 && inside.split(',').count() == 3 && inside.split(',').all(is_small)
    };
    let insides = line
        .split(['(', '['])
        .skip(1)
        .filter_map(|rest| rest.split_once([')', ']']));
    insides.filter(|(inside, _)| is_triple(inside)).count()
}
