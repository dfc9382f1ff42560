//! Boards in strings.

use super::quick;
use crate::options::Hints;
use crate::wait::{Stop, interruptible};
use crate::{problems, value_error};
use pyo3::prelude::*;
use validoku::{Puzzle, Shape};
use validoku_formats::Problem;
use validoku_formats::internal::{AnswerSource, OneBoard, Options, read_one};

/// Text up to this length is always read too soon for anyone to interrupt.
pub(crate) const BRIEF_BYTES: usize = 16 << 10;

/// Reads a string on the caller's thread, within reach of Ctrl-C. `answer_source` says if it may be a reply.
pub(crate) fn in_full(
    py: Python<'_>,
    text: &str,
    hints: &Hints,
    answer_source: AnswerSource,
) -> PyResult<OneBoard> {
    let found = if text.len() <= BRIEF_BYTES {
        read(text, hints, answer_source, None)
    } else {
        interruptible(py, |stop| read(text, hints, answer_source, Some(stop)))?
    };
    told(text, found)
}

#[inline]
pub(crate) fn from_text(py: Python<'_>, text: &str, hints: &Hints) -> PyResult<Puzzle> {
    match plain_line(text, hints) {
        Some(puzzle) => hints.bind(puzzle),
        None => in_full(py, text, hints, AnswerSource::default()).map(|found| found.puzzle),
    }
}

/// As [`from_text`] for a board of a batch, on a thread that does not hold the interpreter lock.
///
/// It has the `expected` shape of the batch, unless it states its own and the hints ask for none.
pub(crate) fn from_text_until(
    text: &str,
    hints: &Hints,
    expected: Option<Shape>,
    stop: &Stop,
) -> PyResult<Puzzle> {
    let like_the_batch = &hints.with_shape(expected);
    if let Some(puzzle) = plain_line(text, like_the_batch) {
        return hints.bind(puzzle);
    }
    let read = |hints| read(text, hints, AnswerSource::default(), Some(stop));
    let found = match read(like_the_batch) {
        // The batch's boxes would take the place of those that a classic puzzle states.
        Ok(found) if !found.has_own_shape || found.puzzle.shape().size() == 9 => Ok(found),
        found if hints.shape == expected => found,
        found => read(hints)
            .ok()
            .filter(|own| own.has_own_shape)
            .map_or(found, Ok),
    };
    told(text, found).map(|found| found.puzzle)
}

/// The shape of a board, and whether it states it as its own.
pub(crate) fn shape_of(py: Python<'_>, text: &str, hints: &Hints) -> PyResult<(Shape, bool)> {
    if let Some(puzzle) = plain_line(text, hints) {
        return Ok((puzzle.shape(), false));
    }
    let found = in_full(py, text, hints, AnswerSource::default())?;
    Ok((found.puzzle.shape(), found.has_own_shape))
}

/// 64 symbols that are no valid 8x8 board may be the marks of a 4x4 one, which is for the reader to say.
#[inline]
pub(super) fn plain_line(text: &str, hints: &Hints) -> Option<Puzzle> {
    let board = quick::line(text, hints)?;
    let may_be_marks = text.len() == 64 && hints.shape.is_none() && !board.is_valid();
    (!may_be_marks).then(|| board.into())
}

/// Text is read in symbols whatever the encoding, so that one call can take strings beside encoded arrays.
fn read(
    text: &str,
    hints: &Hints,
    answer_source: AnswerSource,
    stop: Option<&Stop>,
) -> Result<OneBoard, Problem> {
    let options = Options {
        answer_source,
        interrupt: stop.cloned(),
        ..hints.options()
    };
    read_one(text, &options)
}

/// Raises a reading's error, or warns of its notes.
fn told(text: &str, found: Result<OneBoard, Problem>) -> PyResult<OneBoard> {
    let found = found.map_err(|error| value_error(problems::in_text(text, &error)))?;
    for note in &found.notes {
        Python::attach(|py| problems::warn(py, &problems::in_text(text, note)))?;
    }
    Ok(found)
}
