//! Sukaku's n x n x n characters: each cell has a place for each digit, which holds that digit or a blank.

use crate::cells::marked::Marked;
use crate::cells::sizes::{is_size_where, size_of};
use crate::cells::written::Cells;
use crate::context::Context;
use crate::options::Encoding;
use crate::place::Position;
use validoku::{Cell, Digits};

pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b'.' | b'0')
}

/// Whether a character is the digit whose place has this index.
pub fn is_in_place(byte: u8, index: usize, size: usize) -> bool {
    byte.to_ascii_uppercase() == b"123456789ABCDEFGHIJKLMNOP"[index % size]
}

/// The marks that a word is, sound or damaged. `None` if it is better read as something else.
pub fn of_word(word: &str, at: Position, context: Context<'_>) -> Option<Cells> {
    // Marks are never an answer, and one-hot flags have their length.
    if word.len() < 60
        || context.wants_answers()
        || context.options.encoding == Some(Encoding::OneHot)
    {
        return None;
    }
    let length = word.chars().count();
    let size = (4..=25).find(|&size: &usize| {
        is_size_where(size, context.size) && size.pow(3).abs_diff(length) <= size
    })?;
    let symbols = Vec::from_iter(word.chars().map(|c| u8::try_from(c).unwrap_or(b'?')));
    let digits = symbols.iter().filter(|&&byte| !is_blank(byte)).count();
    let in_place = |shift: usize| {
        let places = (shift..).zip(&symbols);
        places
            .filter(|&(index, &byte)| is_in_place(byte, index, size))
            .count()
    };
    let is_marks = match (size, context.size) {
        // A valid 8x8 board has at most one such digit in each column.
        (4, None) => length == 64 && in_place(0) == digits && digits > 8,
        (4, Some(4)) => in_place(0) * 2 > digits,
        (4, _) => false,
        _ if length == size.pow(3) => symbols.iter().any(|byte| !matches!(byte, b'0' | b'1')),
        // A lost or a doubled character shifts all that follow it.
        _ => {
            let from_end = (size.pow(3) + size - length) % size;
            size_of(length).is_none() && in_place(0).max(in_place(from_end)) * 2 > digits
        }
    };
    is_marks.then(|| decode(&symbols, size, |index| at.plus(index)))
}

/// The board of these characters, or the first thing wrong with them.
pub fn decode(symbols: &[u8], size: usize, position: impl Fn(usize) -> Position) -> Cells {
    let fits = |index: usize| is_blank(symbols[index]) || is_in_place(symbols[index], index, size);
    let misfit = (0..symbols.len().min(size.pow(3))).find(|&index| !fits(index));
    let cell = |index: usize| Cell::new(index / size / size, index / size % size);
    if symbols.len() != size.pow(3) {
        let (found, expected) = (symbols.len(), size.pow(3));
        let slip = misfit.map_or(String::new(), |index| {
            format!(", out of step from {} on", cell(index))
        });
        let cause =
            format!("{found} characters of pencil marks where {expected} were expected{slip}");
        return Cells::flaw(misfit.map_or(position(0).roughly(), position), cause);
    }
    if let Some(index) = misfit {
        let (found, digit) = (char::from(symbols[index]), index % size + 1);
        let cause = format!(
            "{found:?} stands in the place of {digit} among the pencil marks of {}",
            cell(index)
        );
        return Cells::flaw(position(index), cause);
    }
    let mut marked = Marked::new(size);
    for (index, places) in symbols.chunks(size).enumerate() {
        let digits = (1..).zip(places).filter(|place| !is_blank(*place.1));
        marked.write(
            index,
            Digits::of(digits.map(|place| place.0)).unwrap_or_default(),
        );
    }
    marked.into()
}
