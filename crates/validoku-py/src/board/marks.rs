//! Pencil marks in lists and arrays.

use super::nested::{self, cell_at};
use super::{as_text, is_missing};
use crate::options::Hints;
use crate::value_error;
use pyo3::prelude::*;
use pyo3::types::{PyFrozenSet, PySet};
use validoku::{Digits, Puzzle, Shape};

type Object<'py> = Bound<'py, PyAny>;

/// What one cell holds.
enum Held {
    Blank,
    Digit(Digits),
    Candidates(Digits),
    /// A list or a string that is not different digits of the board.
    Damaged,
    Other,
}

/// The puzzle that these rows or cells are, if some cells are lists, sets or strings of candidates.
pub(super) fn from_lists(items: &[Object<'_>], hints: &Hints) -> PyResult<Option<Puzzle>> {
    let Some(cells) = cells_of(items)?.filter(|_| hints.is_plain()) else {
        return Ok(None);
    };
    let size = cells.len().isqrt();
    let held = cells.iter().map(|cell| held_by(cell, size));
    let held = held.collect::<PyResult<Vec<_>>>()?;
    let count = |test: fn(&Held) -> bool| held.iter().filter(|held| test(held)).count();
    let lists = count(|held| matches!(held, Held::Candidates(_)));
    // Mostly damage is something else, such as one-hot flags or the rows of several boards.
    if lists == 0 || count(|held| matches!(held, Held::Damaged)) > lists {
        return Ok(None);
    }
    let shape = hints.shape_of(size)?;
    let mut puzzle = Puzzle::from(validoku::Board::empty(shape));
    for ((cell, held), object) in shape.cells().zip(&held).zip(&cells) {
        let marks = match *held {
            Held::Blank => None,
            // Beside bare digits, an empty list is a cell with no marks yet.
            Held::Candidates(digits) if digits.is_empty() && lists < cells.len() => None,
            Held::Digit(digits) | Held::Candidates(digits) => Some(digits),
            Held::Damaged | Held::Other => {
                return Err(value_error(format!(
                    "{:.40} at {cell} is neither a blank nor different digits of a {size}x{size} board",
                    object.repr()?.to_string()
                )));
            }
        };
        puzzle.set_marks(cell, marks).map_err(value_error)?;
    }
    hints.bind(puzzle).map(Some)
}

/// The cells of a square of rows, or of a flat list, in reading order.
pub(super) fn cells_of<'py>(items: &[Object<'py>]) -> PyResult<Option<Vec<Object<'py>>>> {
    let count = items.len();
    if (4..=25).contains(&count) {
        let is_row = |row: &Option<Vec<_>>| row.as_ref().is_some_and(|row| row.len() == count);
        let rows = items.iter().map(nested::items);
        let rows = rows.collect::<PyResult<Vec<_>>>()?;
        if rows.iter().all(is_row) {
            return Ok(Some(rows.into_iter().flatten().flatten().collect()));
        }
    }
    let size = count.isqrt();
    Ok((size * size == count && (4..=25).contains(&size)).then(|| items.to_vec()))
}

fn held_by(cell: &Object<'_>, size: usize) -> PyResult<Held> {
    let set_of = |digits: &[Option<u8>]| {
        let fitting = digits.iter().flatten().copied();
        let set = Digits::of(fitting.filter(|&digit| usize::from(digit) <= size));
        set.filter(|set| set.len() == digits.len())
    };
    if let Some(digit) = digit_in(cell) {
        return Ok(match digit {
            0 => Held::Blank,
            _ => set_of(&[Some(digit)]).map_or(Held::Other, Held::Digit),
        });
    }
    let is_set = cell.is_instance_of::<PySet>() || cell.is_instance_of::<PyFrozenSet>();
    let digits = if is_set {
        let digits = cell.try_iter()?.map(|item| Ok(digit_in(&item?)));
        digits.collect::<PyResult<Vec<_>>>()?
    } else if let Some(text) = as_text(cell).filter(|_| size <= 9) {
        Vec::from_iter(text.trim().chars().map(symbol))
    } else if let Some(items) = nested::items(cell)? {
        Vec::from_iter(items.iter().map(digit_in))
    } else {
        return Ok(Held::Other);
    };
    // Every digit, and out of order, is the row of a solution.
    let is_row = !is_set && digits.len() == size && !digits.is_sorted();
    Ok(set_of(&digits)
        .filter(|_| !is_row)
        .map_or(Held::Damaged, Held::Candidates))
}

/// The digit of a number or of one standard symbol, or 0 for a blank.
fn digit_in(object: &Object<'_>) -> Option<u8> {
    if is_missing(object) {
        return Some(0);
    }
    let Some(text) = as_text(object) else {
        let number = object.extract::<f64>().ok();
        let number = number.filter(|_| !nested::is_truth_value(object))?;
        return (number == -1.0 || number == f64::from(number as u8)).then_some(number as u8);
    };
    let mut symbols = text.trim().chars();
    match (symbols.next(), symbols.next()) {
        (None, _) => Some(0),
        (Some(only), None) => symbol(only),
        _ => None,
    }
}

fn symbol(symbol: char) -> Option<u8> {
    let digit = symbol.to_digit(36).map(|digit| digit as u8);
    digit.or(nested::is_blank(symbol).then_some(0))
}

/// The puzzle with a flag for each cell and digit, which is 1 for a candidate.
pub(super) fn from_flags(flags: &[f64], shape: Shape) -> PyResult<Puzzle> {
    let candidates = |(index, flags): (usize, &[f64])| {
        if let Some(other) = flags.iter().find(|&&flag| flag != 0.0 && flag != 1.0) {
            let cell = cell_at(shape, index);
            return Err(value_error(format!("{other} at {cell} is neither 0 nor 1")));
        }
        let digits = (1..).zip(flags).filter(|(_, flag)| **flag == 1.0);
        Ok(Digits::of(digits.map(|(digit, _)| digit)).unwrap_or_default())
    };
    let cells = flags.chunks(shape.size()).enumerate().map(candidates);
    Puzzle::from_candidates(shape, &cells.collect::<PyResult<Vec<_>>>()?).map_err(value_error)
}
