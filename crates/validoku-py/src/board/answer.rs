//! What a model answered to one puzzle: text, a board, a conversation, or a list of those.

use super::{as_shared_text, as_text, extract, is_bad_input, is_missing, nested, quick};
use crate::options::Hints;
use crate::puzzle::PuzzleObject;
use crate::wait::Stop;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyMapping, PyString};
use validoku::{Board, Puzzle, Shape};
use validoku_formats::Encoding;
use validoku_formats::internal::{Options, Replies, read_answer, read_replies};

/// A smaller number has too few digits to have been a board, and is only a bad answer.
const LEAST_BOARD_NUMBER: u32 = 1000;

/// An answer in a form that threads can read without the interpreter lock, once its puzzle gives the size.
pub(crate) enum Answer {
    Missing,
    Text(PyBackedStr),
    Cells(Box<Board>),
    /// Anything else, as JSON, so that it is read as it would be in a file.
    Value(String, Option<Encoding>),
    /// Sixteen rows of a board, which could also be sixteen replies with a 4x4 board each.
    Either(Box<Board>, String),
}

impl Answer {
    pub(crate) fn new(object: &Bound<'_, PyAny>, hints: &Hints) -> PyResult<Self> {
        if let Some(text) = as_shared_text(object)? {
            return Ok(Self::Text(text));
        }
        if is_missing(object) {
            return Ok(Self::Missing);
        }
        if let Ok(puzzle) = object.cast_exact::<PuzzleObject>() {
            return Ok(Self::Cells(puzzle.get().0.board().clone().into()));
        }
        let items = match nested::items(object) {
            Ok(None) if object.cast::<PyMapping>().is_err() => return Self::of_scalar(object),
            Err(error) if !is_bad_input(object.py(), &error) => return Err(error),
            items => items.ok().flatten().unwrap_or_default(),
        };
        // Text that is read as a board would have its thoughts read too.
        let has_long_text = items
            .iter()
            .any(|item| as_text(item).is_some_and(|text| text.len() > 2));
        let board = match (!has_long_text).then(|| extract(object, &hints.for_answers())) {
            Some(Err(error)) if !is_bad_input(object.py(), &error) => return Err(error),
            board => board.and_then(Result::ok),
        };
        // An answer never has pencil marks.
        let board = board
            .filter(Puzzle::is_plain)
            .map(|puzzle| puzzle.board().clone());
        Ok(match board {
            Some(board) if board.shape().size() == 16 => {
                Self::Either(board.into(), as_json(object)?)
            }
            Some(board) => Self::Cells(board.into()),
            None => Self::Value(as_json(object)?, hints.encoding),
        })
    }

    fn of_scalar(object: &Bound<'_, PyAny>) -> PyResult<Self> {
        let kind = object.get_type().name()?;
        match object.lt(LEAST_BOARD_NUMBER) {
            Ok(true) => Ok(Self::Value("0".into(), None)),
            Ok(false) => Err(PyTypeError::new_err(format!(
                "an answer is a string, nested lists or an array, not {kind}; if it is from a table, load the column \
                as text, as with pandas.read_csv(path, dtype=str)"
            ))),
            Err(_) => Err(PyTypeError::new_err(format!(
                "an answer is a string, nested lists or an array, not {kind}; give its text"
            ))),
        }
    }

    /// The text, if it may be a board on a line. A rule of dashes is none.
    pub(crate) fn line(&self) -> Option<&str> {
        match self {
            Self::Text(text) if !text.starts_with("--") && !text.starts_with("__") => Some(text),
            _ => None,
        }
    }

    /// The bytes of text that reading it goes through.
    pub(crate) fn text_len(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::Value(json, _) | Self::Either(_, json) => json.len(),
            Self::Missing | Self::Cells(_) => 0,
        }
    }

    pub(crate) fn read(&self, shape: Shape, stop: Option<&Stop>) -> Replies {
        let options = |encoding| Options {
            encoding,
            interrupt: stop.cloned(),
            ..Options::default()
        };
        let hints = Hints::default().with_shape(Some(shape));
        match self {
            Self::Missing => Replies::One(None),
            Self::Text(text) => {
                let line = self.line().and_then(|line| quick::line(line, &hints));
                Replies::One(line.or_else(|| read_answer(text, shape, &options(None))))
            }
            Self::Either(_, json) if shape.size() == 4 => read_replies(json, shape, &options(None)),
            Self::Cells(board) | Self::Either(board, _) => Replies::One(Some((**board).clone())),
            Self::Value(json, encoding) => read_replies(json, shape, &options(*encoding)),
        }
    }
}

fn as_json(object: &Bound<'_, PyAny>) -> PyResult<String> {
    let module = object.py().import("validoku._replies")?;
    let json = module.call_method1("as_json", (object,))?;
    Ok(json.cast::<PyString>()?.to_string_lossy().into_owned())
}
