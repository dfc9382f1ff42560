//! An explanation, as the fields of Python's `Explanation`.

use crate::options::{self, BoxArg, Hints};
use crate::wait::{budget, interruptible, timeout_error};
use crate::{board, labelled, tuples, value_error};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use validoku::explain::Game;
use validoku_report::answer::ExplainAnswer;
use validoku_report::explained::Explained;

/// The keyword arguments of `Explanation`.
#[pyfunction]
pub(crate) fn explain<'py>(
    board: &Bound<'py, PyAny>,
    givens: Option<&Bound<'_, PyAny>>,
    r#box: BoxArg,
    encoding: Option<&str>,
    timeout: Option<f64>,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, hints, timeout) = (
        board.py(),
        Hints::new(r#box, encoding)?,
        options::timeout(timeout)?,
    );
    let (board, own_givens) = board::extract_game(board, hints)?;
    let givens = givens
        .map(|givens| {
            board::extract_game(givens, hints).map(|(played, givens)| givens.unwrap_or(played))
        })
        .transpose();
    let givens = givens
        .map_err(|error| labelled(py, "givens", &error))?
        .or(own_givens);
    let game = givens
        .clone()
        .map(|givens| Game::new(givens, board.clone()))
        .transpose();
    let game = game.map_err(|error| value_error(format!("{error}, like the givens")))?;
    let found = interruptible(py, |stop| match &game {
        Some(game) => game.explain_within(&budget(timeout, stop)),
        None => board.explain_within(&budget(timeout, stop)),
    })?;
    let found = found.map_err(timeout_error)?;
    let explained = Explained {
        givens: givens.as_ref(),
        ..Explained::new(&board, &found)
    };
    fields(py, &explained)
}

fn fields<'py>(py: Python<'py>, explained: &Explained) -> PyResult<Bound<'py, PyDict>> {
    let (found, fields) = (explained.explanation, PyDict::new(py));
    fields.set_item("verdict", found.verdict.as_str())?;
    fields.set_item("givens", found.givens.map(|verdict| verdict.as_str()))?;
    fields.set_item("reason", found.reason())?;
    let incomplete = found.incomplete.iter().map(|part| part.as_str());
    fields.set_item("incomplete", PyTuple::new(py, incomplete)?)?;
    let solutions = found.solutions.iter().map(ToString::to_string);
    fields.set_item("solutions", PyTuple::new(py, solutions)?)?;
    for (name, cells) in [
        ("core", &found.core),
        ("remove", &found.remove),
        ("redundant", &found.redundant),
        ("changed", &found.changed),
        ("mistakes", &found.mistakes),
    ] {
        fields.set_item(name, tuples::cells(py, cells)?)?;
    }
    for (name, items) in [
        ("conflicts", tuples::conflicts(py, &found.conflicts)?),
        ("add", tuples::edits(py, &found.add)?),
        ("fixes", tuples::edits(py, &found.fixes)?),
    ] {
        fields.set_item(name, PyTuple::new(py, items)?)?;
    }
    fields.set_item("svg", explained.to_svg(None))?;
    fields.set_item("_text", explained.to_text())?;
    // A `Value` sorts its keys. Stored pickles have them so, and equality compares this text.
    let json = serde_json::to_value(ExplainAnswer::new(found)).map_err(value_error)?;
    fields.set_item("_json", json.to_string())?;
    Ok(fields)
}
