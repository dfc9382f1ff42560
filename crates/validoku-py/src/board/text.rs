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

/// Reads a string on the caller's thread, within reach of Ctrl-C. `may_be_reply` reads a model's reply as `score` does.
pub(crate) fn game_from_text(
    py: Python<'_>,
    text: &str,
    hints: Hints,
    may_be_reply: bool,
) -> PyResult<OneBoard> {
    if text.len() <= BRIEF_BYTES {
        return read(text, hints, may_be_reply, None);
    }
    interruptible(py, |stop| read(text, hints, may_be_reply, Some(stop)))?
}

#[inline]
pub(crate) fn from_text(py: Python<'_>, text: &str, hints: Hints) -> PyResult<Board> {
    quick::line(text, hints).map_or_else(
        || game_from_text(py, text, hints, false).map(|found| found.board),
        Ok,
    )
}

/// As [`from_text`], on a thread that does not hold the interpreter lock.
pub(crate) fn from_text_until(text: &str, hints: Hints, stop: &Stop) -> PyResult<Board> {
    quick::line(text, hints).map_or_else(
        || read(text, hints, false, Some(stop)).map(|found| found.board),
        Ok,
    )
}

/// Text is read in symbols whatever the encoding, so that one call can take strings beside encoded arrays.
fn read(text: &str, hints: Hints, may_be_reply: bool, stop: Option<&Stop>) -> PyResult<OneBoard> {
    let options = Options {
        shape: hints.shape,
        answer_source: if may_be_reply {
            AnswerSource::OneReply
        } else {
            AnswerSource::default()
        },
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
