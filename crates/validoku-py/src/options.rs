//! The keyword arguments that many functions share.

use crate::value_error;
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::time::Duration;
use validoku::Shape;
use validoku_formats::{Encoding, UnknownName};

/// `box=`: the rows and columns of a box.
pub(crate) type BoxArg = Option<[Whole; 2]>;

/// An integer argument of any size.
#[derive(Clone, Copy)]
pub(crate) struct Whole(pub(crate) i64);

impl FromPyObject<'_, '_> for Whole {
    type Error = PyErr;

    fn extract(number: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        saturated(&number).map(Self)
    }
}

/// PyO3 would raise `OverflowError` for a number beyond 64 bits, which here is only very large or very small.
pub(crate) fn saturated(number: &Bound<'_, PyAny>) -> PyResult<i64> {
    match number.extract::<i64>() {
        Err(error) if error.is_instance_of::<PyOverflowError>(number.py()) => {
            Ok(if number.lt(0)? { i64::MIN } else { i64::MAX })
        }
        fits => fits,
    }
}

/// What the caller said about how to read boards.
#[derive(Clone, Copy, Default)]
pub(crate) struct Hints {
    pub(crate) shape: Option<Shape>,
    pub(crate) encoding: Option<Encoding>,
    /// Whether a flag for each cell and digit says that it is a candidate, and is not one-hot.
    pub(crate) has_flags: bool,
}

impl Hints {
    #[inline]
    pub(crate) fn new(sides: BoxArg, encoding: Option<&str>) -> PyResult<Self> {
        let shape = |[Whole(rows), Whole(columns)]: [Whole; 2]| {
            Shape::new(natural("box", rows)?, natural("box", columns)?).map_err(value_error)
        };
        let has_flags = encoding == Some("marks");
        Ok(Self {
            shape: sides.map(shape).transpose()?,
            encoding: choice("encoding", encoding.filter(|_| !has_flags))?,
            has_flags,
        })
    }

    /// For boards that are known to have this shape.
    pub(crate) fn with_shape(self, shape: Option<Shape>) -> Self {
        Self { shape, ..self }
    }

    /// For answers, which have no pencil marks, and are unreadable and no error if they have another size.
    pub(crate) fn for_answers(self) -> Self {
        Self {
            shape: None,
            has_flags: false,
            ..self
        }
    }

    /// The shape of a board with `size` rows.
    #[inline]
    pub(crate) fn shape_of(self, size: usize) -> PyResult<Shape> {
        match self.shape {
            Some(shape) if shape.size() == size => Ok(shape),
            Some(shape) => Err(value_error(format!(
                "a {size}x{size} board where {shape} was expected"
            ))),
            None if size == 9 => Ok(Shape::CLASSIC),
            None => Shape::of_size(size).map_err(value_error),
        }
    }

    /// Whether a number up to the board's size stands for itself.
    pub(crate) fn is_plain(self) -> bool {
        matches!(self.encoding, None | Some(Encoding::Plain))
    }
}

pub(crate) fn choice<T: FromStr<Err = UnknownName>>(
    name: &str,
    word: Option<&str>,
) -> PyResult<Option<T>> {
    word.map(|word| named(name, word)).transpose()
}

pub(crate) fn named<T: FromStr<Err = UnknownName>>(name: &str, word: &str) -> PyResult<T> {
    let choice = word.parse();
    choice.map_err(|error| value_error(format!("{name}: {error}")))
}

/// The one of `all` that is spelled as `word`.
pub(crate) fn word_of<T: Copy>(
    name: &str,
    word: &str,
    all: &[T],
    spell: fn(T) -> &'static str,
) -> PyResult<T> {
    let found = all
        .iter()
        .find(|&&each| spell(each).eq_ignore_ascii_case(word));
    found.copied().ok_or_else(|| {
        let words = Vec::from_iter(all.iter().map(|&each| spell(each))).join(", ");
        value_error(format!("{name}: {word:?} is not one of {words}"))
    })
}

/// PyO3 would raise `OverflowError` for a negative number.
pub(crate) fn natural<T: TryFrom<i64>>(name: &str, number: i64) -> PyResult<T> {
    T::try_from(number).map_err(|_| value_error(format!("{name} cannot be {number}")))
}

pub(crate) fn timeout(seconds: Option<f64>) -> PyResult<Duration> {
    match seconds {
        None => Ok(Duration::MAX),
        Some(seconds @ 0.0..) => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        Some(seconds) => Err(value_error(format!("timeout cannot be {seconds}"))),
    }
}

pub(crate) fn threads(count: Option<Whole>) -> PyResult<Option<NonZeroUsize>> {
    let positive = |Whole(count)| {
        NonZeroUsize::new(natural("threads", count)?)
            .ok_or_else(|| value_error("threads cannot be 0"))
    };
    count.map(positive).transpose()
}
