//! A hint, as the fields of Python's `Hint`.

use crate::board::{self, Subject};
use crate::options::{self, Hints};
use crate::wait::{budget, interruptible, timeout_error};
use crate::{tuples, value_error};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use validoku::logic::Hint;
use validoku::{Budget, OutOfBudget};
use validoku_report::RecordVerdict;
use validoku_report::answer::HintAnswer;
use validoku_report::hinted::{Hinted, Level};

/// The keyword arguments of `Hint`.
#[pyfunction]
pub(crate) fn hint<'py>(
    board: &Bound<'py, PyAny>,
    givens: Option<&Bound<'_, PyAny>>,
    all: bool,
    level: &str,
    hints: Hints,
    timeout: Option<f64>,
) -> PyResult<Bound<'py, PyDict>> {
    let py = board.py();
    let (level, timeout) = (self::level(level)?, options::timeout(timeout)?);
    let givens = givens.map(|givens| board::extract_givens(givens, &hints));
    let subject = Subject::extract(board, givens.transpose()?, &hints)?;
    let shown = interruptible(py, |stop| {
        Shown::of(&subject, all, Some(level), &budget(timeout, stop))
    })?;
    fields(py, Some(&shown.map_err(timeout_error)?))
}

pub(crate) fn level(word: &str) -> PyResult<Level> {
    options::word_of("level", word, &Level::ALL, Level::as_str)
}

/// A hint with its words and its picture, which take no interpreter lock to make.
pub(crate) struct Shown {
    hint: Hint,
    answer: HintAnswer,
    text: String,
    svg: String,
}

impl Shown {
    /// Without a level there is no picture, and the text is the line of `plain`.
    pub(crate) fn of(
        subject: &Subject,
        all: bool,
        level: Option<Level>,
        budget: &Budget,
    ) -> Result<Self, OutOfBudget> {
        let hint = match (subject, all) {
            (Subject::Game(game), true) => game.all_hints_within(budget),
            (Subject::Game(game), false) => game.hint_within(budget),
            (Subject::Puzzle(puzzle), true) => puzzle.all_hints_within(budget),
            (Subject::Puzzle(puzzle), false) => puzzle.hint_within(budget),
        }?;
        let mut hinted = match subject {
            Subject::Game(game) => Hinted::of_game(game, &hint),
            Subject::Puzzle(puzzle) => Hinted::of_puzzle(puzzle, &hint),
        };
        let (text, svg) = match level {
            Some(level) => {
                hinted.level = level;
                (hinted.to_text(), hinted.to_svg(None))
            }
            None => (HintAnswer::plain(&hint), String::new()),
        };
        let answer = HintAnswer::new(&hint, hinted.is_game());
        Ok(Self {
            hint,
            answer,
            text,
            svg,
        })
    }
}

/// `None` is a hint whose time ran out.
pub(crate) fn fields<'py>(py: Python<'py>, shown: Option<&Shown>) -> PyResult<Bound<'py, PyDict>> {
    let (fields, unknown) = (PyDict::new(py), HintAnswer::unknown());
    let answer = shown.map_or(&unknown, |shown| &shown.answer);
    fields.set_item("_json", serde_json::to_string(answer).map_err(value_error)?)?;
    let Some(Shown {
        hint, text, svg, ..
    }) = shown
    else {
        fields.set_item("verdict", RecordVerdict::Unknown.as_str())?;
        fields.set_item("_text", RecordVerdict::Unknown.as_str())?;
        return Ok(fields);
    };
    fields.set_item("verdict", hint.verdict.as_str())?;
    fields.set_item("steps", PyTuple::new(py, tuples::steps(py, &hint.steps)?)?)?;
    fields.set_item("solved", hint.solved)?;
    fields.set_item("changed", tuples::cells(py, &hint.changed)?)?;
    fields.set_item("mistakes", tuples::cells(py, &hint.mistakes)?)?;
    fields.set_item("bad_notes", tuples::cells(py, &hint.bad_notes)?)?;
    fields.set_item("svg", svg)?;
    fields.set_item("_text", text)?;
    Ok(fields)
}
