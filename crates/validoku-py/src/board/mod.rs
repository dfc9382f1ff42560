//! One board, from whatever Python object holds it.

mod answer;
mod game;
mod in_kind;
mod marks;
mod nested;
mod quick;
pub(crate) mod text;

pub(crate) use answer::Answer;
pub(crate) use game::{Subject, extract_givens};
pub(crate) use in_kind::in_kind;

use crate::options::Hints;
use crate::puzzle::PuzzleObject;
use crate::wait::interruptible;
use crate::{problems, value_error};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyBytes, PyFloat, PyInt, PyList, PyString, PyTuple};
use std::borrow::Cow;
use validoku::{Board, Puzzle, Shape};
use validoku_formats::internal::{
    Chunk, ChunkReader, NumberError, Options, Replies, decode_numbers,
};
use validoku_formats::{Encoding, Problem, Symbols};

/// Reads text, nested lists, an array or a `Puzzle`, and puts it under the call's rules.
#[inline]
pub(crate) fn extract(object: &Bound<'_, PyAny>, hints: &Hints) -> PyResult<Puzzle> {
    let board = if let Ok(rows) = object.cast_exact::<PyList>() {
        quick::lists(rows, hints)
    } else if let Some(text) = as_text(object) {
        return text::from_text(object.py(), &text, hints);
    } else if object.is_instance_of::<PyTuple>() {
        None
    } else if let Ok(puzzle) = object.cast_exact::<PuzzleObject>() {
        return hints.bind(fitting(puzzle.get().0.clone(), hints)?);
    } else {
        quick::array::<u8>(object, hints).or_else(|| quick::array::<i64>(object, hints))
    };
    board.map_or_else(
        || nested::extract(object, hints),
        |board| hints.bind(board.into()),
    )
}

/// The puzzle, unless the hints ask for another shape.
pub(crate) fn fitting(puzzle: Puzzle, hints: &Hints) -> PyResult<Puzzle> {
    match (puzzle.shape(), hints.shape) {
        (found, Some(expected)) if expected != found => Err(value_error(format!(
            "a {found} board where {expected} was expected"
        ))),
        _ => Ok(puzzle),
    }
}

/// Reads an answer to a puzzle of this shape, within reach of Ctrl-C.
pub(crate) fn extract_replies(
    object: &Bound<'_, PyAny>,
    shape: Shape,
    hints: &Hints,
) -> PyResult<Replies> {
    let answer = Answer::new(object, hints)?;
    if answer.text_len() <= text::BRIEF_BYTES {
        return Ok(answer.read(shape, None));
    }
    interruptible(object.py(), |stop| answer.read(shape, Some(stop)))
}

/// The digit that `symbol` stands for on `object`, which has been read as a board of this shape.
pub(crate) fn digit_of(
    symbol: &str,
    object: &Bound<'_, PyAny>,
    shape: Shape,
) -> PyResult<Option<u8>> {
    let standard = u8::from_str_radix(symbol, if symbol.len() == 1 { 36 } else { 10 }).ok();
    // Up to 9x9, a numeral means the same in every alphabet that has it.
    if shape.size() <= 9 && standard.is_some_and(|digit| digit <= 9) {
        return Ok(standard);
    }
    let text = match as_text(object) {
        Some(text) => Some(text.into_owned()),
        None => nested::text(object, shape)?,
    };
    let alphabet = text.and_then(|text| {
        let mut reader = ChunkReader::from_text(
            &text,
            &Options {
                shape: Some(shape),
                ..Options::default()
            },
        );
        reader.read_chunk(&mut Chunk::default(), 1).ok()?;
        Some(reader.alphabet())
    });
    Ok(match alphabet {
        Some(alphabet) if matches!(alphabet.symbols, Symbols::Hex | Symbols::Letters) => (1
            ..=shape.size() as u8)
            .find(|&digit| alphabet.spell(digit).eq_ignore_ascii_case(symbol)),
        _ => standard,
    })
}

/// Whether an error is about the board, unlike a `KeyboardInterrupt`, say.
pub(crate) fn is_bad_input(py: Python<'_>, error: &PyErr) -> bool {
    error.is_instance_of::<PyValueError>(py) || error.is_instance_of::<PyTypeError>(py)
}

/// The text of a `str` or of `bytes`, with a mark for whatever is not Unicode.
pub(crate) fn as_text<'a>(object: &'a Bound<'_, PyAny>) -> Option<Cow<'a, str>> {
    match object.cast::<PyString>() {
        Ok(text) => Some(text.to_string_lossy()),
        Err(_) => Some(String::from_utf8_lossy(
            object.cast::<PyBytes>().ok()?.as_bytes(),
        )),
    }
}

/// As [`as_text`], in a form that threads can read without the interpreter lock.
pub(crate) fn as_shared_text(object: &Bound<'_, PyAny>) -> PyResult<Option<PyBackedStr>> {
    if let Ok(text) = object.cast::<PyString>()
        && let Ok(text) = text.clone().try_into()
    {
        return Ok(Some(text));
    }
    let copy = as_text(object).map(|text| PyString::new(object.py(), &text).try_into());
    copy.transpose()
}

/// Whether this is how a table marks a missing value: `None`, NaN or `pandas.NA`.
pub(crate) fn is_missing(object: &Bound<'_, PyAny>) -> bool {
    match object.cast::<PyFloat>() {
        Ok(number) => number.value().is_nan(),
        Err(_) if object.is_instance_of::<PyInt>() || object.is_instance_of::<PyList>() => false,
        Err(_) => object.is_none() || object.get_type().name().is_ok_and(|name| name == "NAType"),
    }
}

pub(crate) fn from_numbers(
    numbers: &[f64],
    shape: Shape,
    encoding: Encoding,
    hints: &Hints,
) -> PyResult<Puzzle> {
    if hints.has_flags && encoding == Encoding::OneHot {
        return hints.bind(marks::from_flags(numbers, shape)?);
    }
    let mut digits = Vec::with_capacity(shape.cell_count());
    decode_numbers(numbers, shape.size(), encoding, &mut digits).map_err(|error| {
        let are_flags = numbers.iter().all(|&number| number == 0.0 || number == 1.0);
        let remedy = match error {
            NumberError::NotOneHot(_) if are_flags => "; for candidates, try encoding=\"marks\"",
            _ => "",
        };
        value_error(Problem::from(error).wording(problems::keyword) + remedy)
    })?;
    let board = Board::from_digits(shape, &digits);
    hints.bind(board.map_err(value_error)?.into())
}
