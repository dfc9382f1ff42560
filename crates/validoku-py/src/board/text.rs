//! Boards in strings.

use super::quick;
use crate::options::Hints;
use crate::wait::{Stop, interruptible};
use crate::{problems, value_error};
use pyo3::prelude::*;
use validoku::Board;
use validoku_formats::internal::{AnswerSource, OneBoard, Options, read_one};

/// Text up to this length is always read too soon for anyone to interrupt.
pub(crate) const BRIEF_BYTES: usize = 16 << 10;

/// Reads a string on the caller's thread, within reach of Ctrl-C. `answer_source` says if it may be a reply.
pub(crate) fn game_from_text(
    py: Python<'_>,
    text: &str,
    hints: Hints,
    answer_source: AnswerSource,
) -> PyResult<OneBoard> {
    if text.len() <= BRIEF_BYTES {
        return read(text, hints, answer_source, None);
    }
    interruptible(py, |stop| read(text, hints, answer_source, Some(stop)))?
}

#[inline]
pub(crate) fn from_text(py: Python<'_>, text: &str, hints: Hints) -> PyResult<Board> {
    quick::line(text, hints).map_or_else(
        || game_from_text(py, text, hints, AnswerSource::default()).map(|found| found.board),
        Ok,
    )
}

/// As [`from_text`], on a thread that does not hold the interpreter lock.
pub(crate) fn from_text_until(text: &str, hints: Hints, stop: &Stop) -> PyResult<Board> {
    quick::line(text, hints).map_or_else(
        || read(text, hints, AnswerSource::default(), Some(stop)).map(|found| found.board),
        Ok,
    )
}

/// Text is read in symbols whatever the encoding, so that one call can take strings beside encoded arrays.
fn read(
    text: &str,
    hints: Hints,
    answer_source: AnswerSource,
    stop: Option<&Stop>,
) -> PyResult<OneBoard> {
    let options = Options {
        shape: hints.shape,
        answer_source,
        interrupt: stop.cloned(),
        ..Options::default()
    };
    let found =
        read_one(text, &options).map_err(|error| value_error(problems::in_text(text, &error)))?;
    for note in &found.notes {
        Python::attach(|py| problems::warn(py, &problems::in_text(text, note)))?;
    }
    Ok(found)
}
