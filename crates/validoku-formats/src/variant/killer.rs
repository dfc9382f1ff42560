//! Killer strings: `3x3::k:` or, with diagonals, `3x3:d:k:`, and then `sum * 256 + cage` and a colon for each cell.

use super::stated::{Taken, Variant};
use super::text::run;
use crate::problem::{Problem, excerpt};
use std::collections::BTreeMap;
use validoku::variant::{NamedRule, Rule, Rules};
use validoku::{Cell, Shape};

const CELLS: usize = 81;

/// Whether it has diagonals, and the text after its opening.
fn opening(text: &str) -> Option<(bool, &str)> {
    let plain = text.strip_prefix("3x3::k:").map(|rest| (false, rest));
    plain.or_else(|| text.strip_prefix("3x3:d:k:").map(|rest| (true, rest)))
}

/// Whether `text` is the start of a killer string. Forums wrap long lines.
pub fn lacks_cells(text: &str) -> bool {
    opening(text)
        .is_some_and(|(_, fields)| could_be_cells(fields) && fields.matches(':').count() < CELLS)
}

/// Whether a line could be more of one.
pub fn could_be_cells(line: &str) -> bool {
    line.contains(':') && run(line, is_field_byte) == line.len()
}

fn is_field_byte(byte: u8) -> bool {
    byte.is_ascii_digit() || byte == b':' || byte.is_ascii_whitespace()
}

/// The killer string that `text` starts with.
pub fn read(text: &str) -> Option<Taken> {
    let (has_diagonals, rest) = opening(text)?;
    let fields = &rest[..run(rest, is_field_byte)];
    // After the last colon, white space ends the string.
    let end = fields.match_indices(':').nth(CELLS - 1).map_or_else(
        || {
            fields.len()
                + run(&rest[fields.len()..], |byte| {
                    byte.is_ascii_alphanumeric() || byte == b':'
                })
        },
        |(last, _)| last + run(&fields[last..], |byte| !byte.is_ascii_whitespace()),
    );
    let fields = String::from_iter(rest[..end].split_whitespace());
    let variant = cages(&fields).and_then(|cages| {
        let diagonals = has_diagonals.then_some(NamedRule::Diagonal.into());
        let rules = Rules::classic(Shape::CLASSIC).with(diagonals.into_iter().chain(cages));
        rules.map(Variant::new).map_err(Problem::not_a_board)
    });
    Some((text.len() - rest.len() + end, variant))
}

fn cages(fields: &str) -> Result<Vec<Rule>, Problem> {
    let count = fields.split_terminator(':').count();
    if count != CELLS {
        let cause = format!("the killer string has {count} cells where {CELLS} were expected");
        return Err(Problem::not_a_board(cause).with_advice("copy all of it again"));
    }
    let mut cages = BTreeMap::<u32, (Vec<Cell>, u32)>::new();
    for (cell, field) in Shape::CLASSIC.cells().zip(fields.split(':')) {
        let number: u32 = field.parse().map_err(|_| {
            let field = excerpt(field);
            Problem::not_a_board(format!(
                "the killer string has {field} at {cell}, where a number is due"
            ))
        })?;
        let (sum, cage) = (number / 256, number % 256);
        if sum == 0 {
            continue;
        }
        let (cells, stated) = cages.entry(cage).or_insert((Vec::new(), sum));
        cells.push(cell);
        if *stated != sum {
            return Err(Problem::not_a_board(format!(
                "the killer string gives one cage the sum {stated} at {} and {sum} at {cell}",
                cells[0]
            )));
        }
    }
    // The numbers of the cages are arbitrary, and must not make two copies of a puzzle differ.
    let mut cages = Vec::from_iter(cages.into_values());
    cages.sort_unstable();
    let rule = |(cells, sum)| Rule::KillerCage {
        cells,
        sum: Some(sum),
    };
    Ok(cages.into_iter().map(rule).collect())
}
