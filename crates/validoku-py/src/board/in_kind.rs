//! Boards on their way back to Python.

use super::nested::{items, rows_of_text};
use super::{as_text, marks};
use numpy::{PyArray1, PyArrayMethods};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};
use validoku::Board;

/// A board as the same kind of object as `model`, which has been read as a board.
pub(crate) fn in_kind<'py>(
    board: &Board,
    model: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, size, line) = (model.py(), board.shape().size(), board.to_string());
    let Some(items) = items(model)? else {
        return line.into_bound_py_any(py);
    };
    if items.len() != size * size && rows_of_text(&items).is_some() {
        let rows = (0..size).map(|row| &line[row * size..][..size]);
        return PyList::new(py, rows)?.into_bound_py_any(py);
    }
    let is_flat = items.len() != size;
    if !model.is_instance_of::<PyList>() && !model.is_instance_of::<PyTuple>() {
        let axes = if is_flat {
            vec![size * size]
        } else {
            vec![size, size]
        };
        return PyArray1::from_slice(py, board.digits())
            .reshape(axes)?
            .into_bound_py_any(py);
    }
    let cells = marks::cells_of(&items)?.unwrap_or(items);
    let cells = if cells.iter().all(|cell| as_text(cell).is_some()) {
        PyList::new(py, line.chars().collect::<Vec<_>>())?
    } else {
        PyList::new(py, board.digits())?
    };
    if is_flat {
        return Ok(cells.into_any());
    }
    let rows = (0..size).map(|row| cells.get_slice(row * size, (row + 1) * size));
    PyList::new(py, rows)?.into_bound_py_any(py)
}
