//! An explanation, as the fields of Python's `Explanation`.

use crate::options::{self, BoxArg, Hints};
use crate::wait::{budget, interruptible, timeout_error};
use crate::{board, labelled, tuples, value_error};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use validoku::Explanation;
use validoku::explain::Game;
use validoku_formats::internal::AnswerSource;
use validoku_report::answer::ExplainAnswer;
use validoku_report::explained::Explained;

/// The keyword arguments of `Explanation`.
#[pyfunction]
pub(crate) fn explain<'py>(
    board: &Bound<'py, PyAny>,
    givens: Option<&Bound<'_, PyAny>>,
    reveal: bool,
    r#box: BoxArg,
    encoding: Option<&str>,
    timeout: Option<f64>,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, hints, timeout) = (
        board.py(),
        Hints::new(r#box, encoding)?,
        options::timeout(timeout)?,
    );
    let source = match givens {
        Some(_) => AnswerSource::OneReply,
        None => AnswerSource::MaybeReply,
    };
    let (board, own_givens) = board::extract_game(board, hints, source)?;
    let givens = givens
        .map(|givens| {
            board::extract_game(givens, hints, AnswerSource::default())
                .map(|(played, givens)| givens.unwrap_or(played))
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
    // Revealing a game's solution takes a search, so the drawing too runs without the interpreter lock.
    let shown = interruptible(py, |stop| {
        let budget = budget(timeout, stop);
        let found = match &game {
            Some(game) => game.explain_within(&budget),
            None => board.explain_within(&budget),
        }?;
        let explained = Explained {
            givens: givens.as_ref(),
            reveal: reveal.then_some(&budget),
            ..Explained::new(&board, &found)
        };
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
        ("moves", tuples::moves(py, &found.moves)?),
    ] {
        fields.set_item(name, PyTuple::new(py, items)?)?;
    }
    // A `Value` sorts its keys. Stored pickles have them so.
    let json = serde_json::to_value(ExplainAnswer::new(found)).map_err(value_error)?;
    fields.set_item("_json", json.to_string())?;
    Ok(fields)
}
