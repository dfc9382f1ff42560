//! A rating, as the fields of Python's `Difficulty`.

use crate::board;
use crate::options::{self, Hints};
use crate::wait::{search, timeout_error};
use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use validoku::logic::Difficulty;
use validoku::{OutOfBudget, Puzzle};
use validoku_report::answer::RateAnswer;

/// The keyword arguments of `Difficulty`.
#[pyfunction]
pub(crate) fn rate<'py>(
    board: &Bound<'py, PyAny>,
    hints: Hints,
    timeout: Option<f64>,
) -> PyResult<Bound<'py, PyDict>> {
    let py = board.py();
    let puzzle = board::extract(board, &hints)?;
    let found = search(py, &puzzle, options::timeout(timeout)?, Puzzle::rate_within)?;
    let difficulty = found.as_ref().map_err(|&error| timeout_error(error))?;
    let fields = PyDict::new(py);
    fields.set_item("verdict", difficulty.verdict.as_str())?;
    fields.set_item("rating", difficulty.rating.map(f64::from))?;
    fields.set_item("more", difficulty.more)?;
    fields.set_item("grade", difficulty.grade().map(|grade| grade.as_str()))?;
    fields.set_item("techniques", techniques(py, Some(difficulty))?)?;
    fields.set_item("_text", RateAnswer::new(&found).to_text())?;
    Ok(fields)
}

fn techniques<'py>(py: Python<'py>, found: Option<&Difficulty>) -> PyResult<Bound<'py, PyDict>> {
    let counts = PyDict::new(py);
    for (technique, count) in found.iter().flat_map(|found| &found.techniques) {
        counts.set_item(technique.as_str(), count)?;
    }
    Ok(counts)
}

/// The fields of `Difficulties`, with codes for `verdict` and `grade`. No grade is 0.
pub(crate) fn as_arrays<'py>(
    py: Python<'py>,
    found: &[Result<Difficulty, OutOfBudget>],
) -> PyResult<Bound<'py, PyDict>> {
    let each = || found.iter().map(|found| found.as_ref().ok());
    let verdicts = found
        .iter()
        .map(|found| RateAnswer::new(found).verdict as u8);
    let ratings = each().map(|found| {
        found
            .and_then(|found| found.rating)
            .map_or(f64::NAN, f64::from)
    });
    let more = each().map(|found| found.is_some_and(|found| found.more));
    let grades = each().map(|found| {
        found
            .and_then(Difficulty::grade)
            .map_or(0, |grade| grade as u8 + 1)
    });
    let counts = each().map(|found| techniques(py, found));
    let fields = PyDict::new(py);
    fields.set_item("verdict", PyArray1::from_iter(py, verdicts))?;
    fields.set_item("rating", PyArray1::from_iter(py, ratings))?;
    fields.set_item("more", PyArray1::from_iter(py, more))?;
    fields.set_item("grade", PyArray1::from_iter(py, grades))?;
    fields.set_item("techniques", counts.collect::<PyResult<Vec<_>>>()?)?;
    Ok(fields)
}
