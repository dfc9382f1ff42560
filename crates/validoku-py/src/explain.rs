//! An explanation, in the three forms that `_explain.py` builds its result from.

use crate::options::{self, BoxArg, Hints};
use crate::wait::{budget, interruptible, timeout_error};
use crate::{board, labelled, value_error};
use pyo3::prelude::*;
use serde_json::Value;
use validoku::explain::Game;
use validoku_io::explained::{Explained, json_fields};

/// The explanation as JSON, as text and as SVG.
#[pyfunction]
pub(crate) fn explain(
    board: &Bound<'_, PyAny>,
    givens: Option<&Bound<'_, PyAny>>,
    r#box: BoxArg,
    encoding: Option<&str>,
    timeout: Option<f64>,
) -> PyResult<(String, String, String)> {
    let (py, hints, timeout) = (
        board.py(),
        Hints::new(r#box, encoding)?,
        options::timeout(timeout)?,
    );
    let board = board::extract(board, hints)?;
    let givens = givens
        .map(|givens| board::extract(givens, hints))
        .transpose();
    let givens = givens.map_err(|error| labelled(py, "givens", &error))?;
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
    let json = Value::from_iter(json_fields(&found)).to_string();
    Ok((json, explained.to_text(), explained.to_svg(None)))
}
