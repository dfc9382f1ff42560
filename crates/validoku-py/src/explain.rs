//! An explanation, as the fields of Python's `Explanation`.

use crate::board::{self, Subject};
use crate::options::{self, Hints};
use crate::wait::{budget, interruptible, timeout_error};
use crate::{tuples, value_error};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use validoku::Explanation;
use validoku_report::answer::ExplainAnswer;
use validoku_report::explained::Explained;

/// The keyword arguments of `Explanation`.
#[pyfunction]
pub(crate) fn explain<'py>(
    board: &Bound<'py, PyAny>,
    givens: Option<&Bound<'_, PyAny>>,
    reveal: bool,
    hints: Hints,
    timeout: Option<f64>,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, timeout) = (board.py(), options::timeout(timeout)?);
    let givens = givens.map(|givens| board::extract_givens(givens, &hints));
    let subject = Subject::extract(board, givens.transpose()?, &hints)?;
    // Revealing a game's solution takes a search, so the drawing too runs without the interpreter lock.
    let shown = interruptible(py, |stop| {
        let budget = budget(timeout, stop);
        let found = match &subject {
            Subject::Game(game) => game.explain_within(&budget),
            Subject::Puzzle(puzzle) => puzzle.explain_within(&budget),
        }?;
        let mut explained = match &subject {
            Subject::Game(game) => Explained::of_game(game, &found),
            Subject::Puzzle(puzzle) => Explained::of_puzzle(puzzle, &found),
        };
        explained.reveal = reveal.then_some(&budget);
        let (svg, text) = (explained.to_svg(None), explained.to_text());
        Ok((found, svg, text))
    })?;
    let (found, svg, text) = shown.map_err(timeout_error)?;
    let fields = fields(py, &found)?;
    fields.set_item("svg", svg)?;
    fields.set_item("_text", text)?;
    Ok(fields)
}

fn fields<'py>(py: Python<'py>, found: &Explanation) -> PyResult<Bound<'py, PyDict>> {
    let fields = PyDict::new(py);
    fields.set_item("solved", found.solved)?;
    fields.set_item("verdict", found.verdict.as_str())?;
    fields.set_item("givens", found.givens.map(|verdict| verdict.as_str()))?;
    fields.set_item("reason", found.reason())?;
    let incomplete = found.incomplete.iter().map(|part| part.as_str());
    fields.set_item("incomplete", PyTuple::new(py, incomplete)?)?;
    let solutions = found.solutions.iter().map(ToString::to_string);
    fields.set_item("solutions", PyTuple::new(py, solutions)?)?;
    for (name, cells) in [
        ("core", &found.core),
        ("core_marks", &found.core_marks),
        ("remove", &found.remove),
        ("redundant", &found.redundant),
        ("changed", &found.changed),
        ("mistakes", &found.mistakes),
        ("bad_notes", &found.bad_notes),
    ] {
        fields.set_item(name, tuples::cells(py, cells)?)?;
    }
    for (name, items) in [
        ("conflicts", tuples::conflicts(py, &found.conflicts)?),
        ("violations", tuples::violations(py, &found.violations)?),
        (
            "core_rules",
            tuples::cited_rules(py, found, &found.core_rules)?,
        ),
        (
            "remove_rules",
            tuples::cited_rules(py, found, &found.remove_rules)?,
        ),
        ("rule_fixes", tuples::rule_fixes(py, found)?),
        ("add", tuples::edits(py, &found.add)?),
        ("fixes", tuples::edits(py, &found.fixes)?),
        ("moves", tuples::moves(py, &found.moves)?),
    ] {
        fields.set_item(name, PyTuple::new(py, items)?)?;
    }
    // A `Value` sorts its keys. Stored pickles have them so.
    let json = serde_json::to_value(ExplainAnswer::new(found)).map_err(value_error)?;
    fields.set_item("_json", json.to_string())?;
    Ok(fields)
}
