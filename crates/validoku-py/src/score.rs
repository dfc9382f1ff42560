//! Marking answers, and scores as Python's objects.

use crate::options::{Arg, BoxArg, Hints};
use crate::wait::{budget, interruptible};
use crate::{board, tuples};
use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use std::time::Duration;
use validoku::{Board, Budget, Puzzle, Shape};
use validoku_formats::internal::Replies;
use validoku_report::answer::ScoreAnswer;

/// The first that applies of "unreadable", "changed_clue", "breaks_rules", "incomplete" and "correct".
///
/// Any solution of the puzzle is correct. Of text or a conversation the final answer is marked, and never `<think>`; of a
/// list of replies, the best. A bad answer is "unreadable", where a bad puzzle raises an error.
///
/// >>> score("..3. 4... ..1. ...2", "I think it is 1234432124133142.")
/// 'correct'
#[pyfunction]
#[pyo3(signature = (puzzle, answer, *, r#box=None, encoding=None, rules=None, regions=None))]
pub(crate) fn score(
    puzzle: &Bound<'_, PyAny>,
    answer: &Bound<'_, PyAny>,
    r#box: BoxArg,
    encoding: Option<&str>,
    rules: Arg,
    regions: Arg,
) -> PyResult<&'static str> {
    let (puzzle, replies) = extract(
        puzzle,
        answer,
        &Hints::new(r#box, encoding, rules, regions)?,
    )?;
    Ok(ScoreAnswer::best_outcome(&puzzle, replies.answers()).as_str())
}

/// The keyword arguments of `Score`.
#[pyfunction]
pub(crate) fn score_in_detail<'py>(
    puzzle: &Bound<'py, PyAny>,
    answer: &Bound<'py, PyAny>,
    hints: Hints,
) -> PyResult<Bound<'py, PyDict>> {
    let py = puzzle.py();
    let (puzzle, replies) = extract(puzzle, answer, &hints)?;
    let found = interruptible(py, |stop| {
        in_detail(&puzzle, &replies, &budget(Duration::MAX, stop))
    })?;
    let fields = PyDict::new(py);
    fields.set_item("outcome", found.score.outcome.as_str())?;
    fields.set_item("answer", found.answer.as_ref().map(Board::to_string))?;
    fields.set_item("blanks", found.score.blanks)?;
    fields.set_item("right", found.score.right)?;
    fields.set_item("cells", tuples::cells(py, &found.score.cells)?)?;
    fields.set_item("outcomes", outcomes(py, &found)?)?;
    fields.set_item("exact", found.score.exact)?;
    Ok(fields)
}

fn extract(
    puzzle: &Bound<'_, PyAny>,
    answer: &Bound<'_, PyAny>,
    hints: &Hints,
) -> PyResult<(Puzzle, Replies)> {
    let puzzle = board::extract(puzzle, hints)?;
    let replies = board::extract_replies(answer, puzzle.shape(), hints)?;
    Ok((puzzle, replies))
}

pub(crate) fn in_detail(puzzle: &Puzzle, replies: &Replies, budget: &Budget) -> ScoreAnswer {
    ScoreAnswer::new(
        puzzle,
        replies.answers(),
        matches!(replies, Replies::Several(_)),
        budget,
    )
}

fn outcomes<'py>(py: Python<'py>, found: &ScoreAnswer) -> PyResult<Bound<'py, PyTuple>> {
    let outcomes = found
        .outcomes
        .as_deref()
        .unwrap_or(std::slice::from_ref(&found.score.outcome));
    PyTuple::new(py, outcomes.iter().map(|outcome| outcome.as_str()))
}

/// The fields of `Scores`, each flat, with codes for `outcome`.
pub(crate) fn as_arrays<'py>(
    py: Python<'py>,
    scores: &[ScoreAnswer],
    shape: Shape,
) -> PyResult<Bound<'py, PyDict>> {
    let cells = shape.cell_count();
    let (mut digits, mut faults) = (
        vec![0; scores.len() * cells],
        vec![false; scores.len() * cells],
    );
    for (index, found) in scores.iter().enumerate() {
        if let Some(answer) = &found.answer {
            digits[index * cells..][..cells].copy_from_slice(answer.digits());
        }
        for cell in &found.score.cells {
            faults[index * cells + cell.row * shape.size() + cell.column] = true;
        }
    }
    let each = || scores.iter().map(|found| &found.score);
    let fields = PyDict::new(py);
    fields.set_item(
        "outcome",
        PyArray1::from_iter(py, each().map(|score| score.outcome as u8)),
    )?;
    fields.set_item("answer", PyArray1::from_vec(py, digits))?;
    fields.set_item(
        "blanks",
        PyArray1::from_iter(py, each().map(|score| score.blanks as i64)),
    )?;
    fields.set_item(
        "right",
        PyArray1::from_iter(py, each().map(|score| score.right as i64)),
    )?;
    fields.set_item("cells", PyArray1::from_vec(py, faults))?;
    let outcomes = scores.iter().map(|found| outcomes(py, found));
    fields.set_item("outcomes", outcomes.collect::<PyResult<Vec<_>>>()?)?;
    fields.set_item(
        "exact",
        PyArray1::from_iter(py, each().map(|score| score.exact)),
    )?;
    Ok(fields)
}
