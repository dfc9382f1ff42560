//! A player's notes in a saved game. They bind nothing, so those in a form that is not known are passed over.

use super::lists;
use crate::cells::symbol::Symbol;
use crate::cells::written::Cells;
use crate::names::is_notes_name;
use crate::value::{Node, Value};
use validoku::Digits;

/// The notes of a cell's object.
pub fn of_cell(object: &Node) -> Digits {
    field(object).and_then(digits_in).unwrap_or_default()
}

/// Adds the notes that a record has beside its board: a list for each cell, or lists by name, as `"r1c4": [2, 6]`.
pub fn add_from(record: &Node, board: &mut Cells) {
    let (Some(notes), Some(size), Cells::Written(cells)) = (field(record), board.size(), board)
    else {
        return;
    };
    let index = |name: &str| {
        let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        let from_0 = |number: &str| {
            number
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
                .filter(|&number| number < size)
        };
        Some(from_0(row)? * size + from_0(column)?)
    };
    let named = notes
        .fields()
        .iter()
        .filter_map(|(name, notes)| Some((index(name)?, notes)));
    let listed = lists::cells_of(notes).filter(|(_, listed)| listed.clone().count() == cells.len());
    for (index, notes) in named.chain(
        listed
            .into_iter()
            .flat_map(|(_, listed)| listed.enumerate()),
    ) {
        cells[index].notes = digits_in(notes).unwrap_or_default();
    }
}

/// OpenSudoku lists a cell's notes up to version 1 of its form, and has a bit for each digit after that.
pub fn of_open_sudoku(text: &str, are_bits: bool) -> Digits {
    let digits = if are_bits {
        let bits = text.parse::<u16>().unwrap_or(0);
        Digits::of((1..=9).filter(|digit| bits >> (digit - 1) & 1 == 1))
    } else {
        Digits::of(text.split(',').filter_map(|digit| digit.parse().ok()))
    };
    digits.unwrap_or_default()
}

fn field(object: &Node) -> Option<&Node> {
    let found = object.fields().iter().find(|field| is_notes_name(&field.0));
    found.map(|field| &field.1)
}

/// A list of digits, or a flag for each digit. A bare number may be digits or a set of bits, and is not read.
fn digits_in(notes: &Node) -> Option<Digits> {
    let flag = |item: &Node| match item.symbol() {
        Some(Symbol::Number(flag @ (0.0 | 1.0))) => Some(flag == 1.0),
        _ => item.text()?.to_ascii_lowercase().parse().ok(),
    };
    let Value::List(items) = &notes.value else {
        return None;
    };
    match items.iter().map(flag).collect::<Option<Vec<bool>>>() {
        // Ten flags leave the first unused, so that a digit is its own index.
        Some(flags) if (4..=25).contains(&flags.len()) => {
            let digits = (u8::from(flags.len() != 10)..).zip(flags);
            Digits::of(digits.filter(|flag| flag.1).map(|flag| flag.0))
        }
        _ => {
            let symbols: Vec<Symbol> = items.iter().map(Node::symbol).collect::<Option<_>>()?;
            let digits = symbols.iter().filter(|symbol| !symbol.is_blank());
            Digits::of(digits.map(|symbol| symbol.value() as u8))
        }
    }
}
