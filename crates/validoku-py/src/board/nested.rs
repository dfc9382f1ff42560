//! Boards in lists, tuples and arrays.

use super::text::from_text;
use super::{as_text, from_numbers, is_bad_input, is_missing, marks};
use crate::options::Hints;
use crate::value_error;
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyList, PySequence, PyTuple};
use validoku::{Cell, Puzzle, Shape};
use validoku_formats::Encoding;

/// Rows, cells and one-hot flags.
const MAX_AXES: usize = 3;

/// The numbers of a one-hot 25x25 board.
const MAX_NUMBERS: usize = 25 * 25 * 25;

type Items<'py> = Vec<Bound<'py, PyAny>>;

pub(super) fn extract(object: &Bound<'_, PyAny>, hints: &Hints) -> PyResult<Puzzle> {
    let Some(items) = items(object)? else {
        let kind = object.get_type().name()?;
        let is_number = object.is_instance_of::<PyInt>() || object.is_instance_of::<PyFloat>();
        let remedy = if is_number {
            "; if it is from a table, load the column as text"
        } else {
            ""
        };
        return Err(PyTypeError::new_err(format!(
            "a board is a string, nested lists or an array, not {kind}{remedy}"
        )));
    };
    let py = object.py();
    if let Some(text) = rows_of_text(&items) {
        // Strings of candidates can be as long as rows.
        let marked = (items.len() != 16).then(|| marks::from_lists(&items, hints));
        if let Some(puzzle) = marked.transpose()?.flatten() {
            return Ok(puzzle);
        }
        return or_marks(py, from_text(py, &text, hints), &items, hints);
    }
    or_marks(py, from_cells(py, items.clone(), hints), &items, hints)
}

/// Lists are tried as pencil marks only once they are no plain board, which so loses no time.
fn or_marks(
    py: Python<'_>,
    plain: PyResult<Puzzle>,
    items: &Items<'_>,
    hints: &Hints,
) -> PyResult<Puzzle> {
    match plain {
        Err(error) if is_bad_input(py, &error) => marks::from_lists(items, hints)?.ok_or(error),
        plain => plain,
    }
}

fn from_cells(py: Python<'_>, items: Items<'_>, hints: &Hints) -> PyResult<Puzzle> {
    let (axes, cells) = flatten(items)?;
    let one_hot = hints.encoding.map_or(axes.len() == MAX_AXES, |encoding| {
        encoding == Encoding::OneHot
    });
    let layout = hints
        .layout(&[&[1], &axes[..]].concat())
        .map_err(|_| misfit(&axes, one_hot))?;
    let shape = hints.shape_of(layout.size)?;
    if !one_hot && let Some(symbols) = symbols(&cells) {
        return from_text(py, &as_line(&symbols, shape)?, hints);
    }
    let cell_at = |index| cell_at(shape, index * shape.cell_count() / cells.len());
    if !one_hot && let Some(index) = cells.iter().position(is_truth_value) {
        return Err(PyTypeError::new_err(format!(
            "{} at {} is neither a number nor a blank",
            cells[index],
            cell_at(index)
        )));
    }
    let numbers = cells
        .iter()
        .enumerate()
        .map(|(index, cell)| number(cell, || cell_at(index)));
    from_numbers(
        &numbers.collect::<PyResult<Vec<_>>>()?,
        shape,
        layout.encoding,
        hints,
    )
}

/// The text that a board of symbols is read as, or `None` for one of numbers.
pub(super) fn text(object: &Bound<'_, PyAny>, shape: Shape) -> PyResult<Option<String>> {
    let items = items(object)?.unwrap_or_default();
    if let Some(text) = rows_of_text(&items) {
        return Ok(Some(text));
    }
    // Lists of candidates do not flatten, and are in the standard symbols.
    let symbols = flatten(items).ok().and_then(|(_, cells)| symbols(&cells));
    symbols.map(|symbols| as_line(&symbols, shape)).transpose()
}

/// A mask given in place of its board would read as blanks and ones.
pub(super) fn is_truth_value(cell: &Bound<'_, PyAny>) -> bool {
    let is_number = cell.is_exact_instance_of::<PyInt>() || cell.is_instance_of::<PyFloat>();
    !is_number && cell.extract::<bool>().is_ok()
}

pub(super) fn cell_at(shape: Shape, index: usize) -> Cell {
    Cell::new(index / shape.size(), index % shape.size())
}

/// The items of a sequence, an array or a data frame, or `None` for anything else.
pub(super) fn items<'py>(object: &Bound<'py, PyAny>) -> PyResult<Option<Items<'py>>> {
    let py = object.py();
    if let Ok(list) = object.cast::<PyList>() {
        return Ok(Some(list.iter().collect()));
    }
    if let Ok(tuple) = object.cast::<PyTuple>() {
        return Ok(Some(tuple.iter().collect()));
    }
    if object.is_instance_of::<PyInt>()
        || object.is_instance_of::<PyFloat>()
        || as_text(object).is_some()
    {
        return Ok(None);
    }
    // A whole data set given by mistake would take gigabytes as lists.
    if let Some(axes) = object
        .getattr_opt(intern!(py, "shape"))?
        .and_then(|axes| axes.extract::<Vec<usize>>().ok())
        && axes
            .iter()
            .fold(1, |count: usize, &axis| count.saturating_mul(axis))
            > MAX_NUMBERS
    {
        return Err(misfit(&axes, false));
    }
    let list = if object.hasattr(intern!(py, "tolist"))? {
        object.call_method0(intern!(py, "tolist"))?
    } else if object.hasattr(intern!(py, "__array__"))? {
        py.import("numpy")?
            .call_method1("asarray", (object,))?
            .call_method0("tolist")?
    } else if let Ok(sequence) = object.cast::<PySequence>() {
        sequence.to_list()?.into_any()
    } else {
        return Ok(None);
    };
    Ok(list.cast::<PyList>().ok().map(|list| list.iter().collect()))
}

/// The text of a board whose items are strings too long to be cells.
pub(super) fn rows_of_text(items: &Items<'_>) -> Option<String> {
    as_text(items.first()?).filter(|first| first.len() >= 4)?;
    let rows = items.iter().map(as_text).collect::<Option<Vec<_>>>()?;
    let size = rows.len();
    let symbols: Vec<char> = rows.iter().flat_map(|row| row.chars()).collect();
    let shape = Shape::of_any_size(size)
        .ok()
        .filter(|_| rows.iter().all(|row| row.chars().count() == size));
    let line = shape.and_then(|shape| as_line(&symbols, shape).ok());
    Some(line.unwrap_or_else(|| rows.join("\n")))
}

/// The length of each axis, and the innermost items in reading order.
pub(super) fn flatten(mut level: Items<'_>) -> PyResult<(Vec<usize>, Items<'_>)> {
    let mut axes = vec![level.len()];
    while axes.len() <= MAX_AXES && level.len() <= MAX_NUMBERS {
        let Some(first) = level.first().map(items).transpose()?.flatten() else {
            break;
        };
        let parts = level.iter().map(items).collect::<PyResult<Vec<_>>>()?;
        let is_square = parts.iter().flatten().any(|part| part.len() == axes[0]);
        let expected = if is_square { axes[0] } else { first.len() };
        let lengths = parts.iter().map(|part| part.as_ref().map(Vec::len));
        if let Some((index, found)) = lengths
            .enumerate()
            .find(|&(_, found)| found != Some(expected))
        {
            return Err(ragged(&axes, index, found, expected));
        }
        axes.push(expected);
        level = parts.into_iter().flatten().flatten().collect();
    }
    Ok((axes, level))
}

fn ragged(axes: &[usize], index: usize, found: Option<usize>, expected: usize) -> PyErr {
    let (place, parts) = match *axes {
        [_, columns] => (
            Cell::new(index / columns, index % columns).to_string(),
            "flags",
        ),
        _ => (format!("row {}", index + 1), "cells"),
    };
    value_error(match found {
        Some(found) => format!("{place} has {found} {parts} where {expected} were expected"),
        None => format!("{place} is not a list of {expected} {parts}"),
    })
}

fn misfit(axes: &[usize], one_hot: bool) -> PyErr {
    if let [rows, columns] = *axes
        && rows == columns
        && let Err(error) = Shape::of_size(rows)
    {
        return value_error(error);
    }
    value_error(match *axes {
        [cells] if !one_hot => format!("{cells} cells are not a board: a 9x9 one has 81"),
        [rows, columns] if !one_hot && columns <= 25 && rows <= 25 => {
            format!("{rows} rows of {columns} cells are not a board: a 9x9 one has 9 rows of 9")
        }
        _ => format!(
            "an array shaped {axes:?} is not one board: expected (cells,), (n, n) or one-hot (n, n, n); for many boards use validoku.batch"
        ),
    })
}

/// The symbol in each cell, if none holds a number or a longer string.
fn symbols(cells: &Items<'_>) -> Option<Vec<char>> {
    let symbol = |cell| match as_text(cell) {
        Some(text) if text.trim().is_empty() => Some('.'),
        Some(text) => text.trim().parse().ok(),
        None => is_missing(cell).then_some('.'),
    };
    cells.iter().map(symbol).collect()
}

/// The symbols on one line. Punctuation is refused here, as the text reader would take it for a separator.
fn as_line(symbols: &[char], shape: Shape) -> PyResult<String> {
    let checked = |(index, &symbol): (usize, &char)| match symbol {
        _ if is_blank(symbol) => Ok('.'),
        _ if symbol.is_ascii_alphanumeric() => Ok(symbol),
        _ => Err(value_error(format!(
            "{symbol:?} at {} is neither a blank nor a digit",
            cell_at(shape, index)
        ))),
    };
    symbols.iter().enumerate().map(checked).collect()
}

pub(super) fn is_blank(symbol: char) -> bool {
    " ._-*?".contains(symbol)
}

/// The number in a cell, or NaN for a blank that is not a number.
fn number(item: &Bound<'_, PyAny>, cell: impl Fn() -> Cell) -> PyResult<f64> {
    let misfit = || {
        Ok::<_, PyErr>(format!(
            "{:.40} at {} is neither a number nor a blank",
            item.repr()?.to_string(),
            cell()
        ))
    };
    match as_text(item).as_deref().map(str::trim) {
        Some(text) if text.len() <= 1 && text.chars().all(is_blank) => Ok(f64::NAN),
        Some(text) => text
            .parse::<i32>()
            .map(f64::from)
            .or_else(|_| Err(value_error(misfit()?))),
        None if is_missing(item) => Ok(f64::NAN),
        None => item
            .extract()
            .or_else(|_| Err(PyTypeError::new_err(misfit()?))),
    }
}
