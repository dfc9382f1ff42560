//! The keyword arguments that many functions share.

use crate::rules::Ruling;
use crate::value_error;
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;
use validoku::variant::Rules;
use validoku::{Puzzle, Shape};
use validoku_formats::internal::{ArrayLayout, NumberError, Options};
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

/// A keyword argument that may be of several types.
pub(crate) type Arg<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// What the caller said about how to read boards.
#[derive(Clone, Default)]
pub(crate) struct Hints {
    pub(crate) shape: Option<Shape>,
    pub(crate) encoding: Option<Encoding>,
    /// Whether a flag for each cell and digit says that it is a candidate, and is not one-hot.
    pub(crate) has_flags: bool,
    /// Whether a prime size will do without a map.
    takes_any_size: bool,
    ruling: Option<Arc<Ruling>>,
}

/// The package's Python code passes `(box, encoding, rules, regions)`.
impl<'py> FromPyObject<'_, 'py> for Hints {
    type Error = PyErr;

    fn extract(keywords: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        type Any<'py> = Option<Bound<'py, PyAny>>;
        let (sides, encoding, rules, regions): (BoxArg, Option<String>, Any, Any) =
            keywords.extract()?;
        Self::new(sides, encoding.as_deref(), rules.as_ref(), regions.as_ref())
    }
}

impl Hints {
    #[inline]
    pub(crate) fn new(
        sides: BoxArg,
        encoding: Option<&str>,
        rules: Arg,
        regions: Arg,
    ) -> PyResult<Self> {
        match (sides, encoding, rules, regions) {
            (None, None, None, None) => Ok(Self::default()),
            _ => Self::of_keywords(sides, encoding, rules, regions),
        }
    }

    fn of_keywords(
        sides: BoxArg,
        encoding: Option<&str>,
        rules: Arg,
        regions: Arg,
    ) -> PyResult<Self> {
        let shape = |[Whole(rows), Whole(columns)]: [Whole; 2]| {
            Shape::new(natural("box", rows)?, natural("box", columns)?).map_err(value_error)
        };
        let ruling = rules
            .or(regions)
            .map(|_| Ruling::new(rules, regions))
            .transpose()?;
        let has_flags = encoding == Some("marks");
        Ok(Self {
            shape: (sides.map(shape).transpose()?).or(ruling.as_ref().and_then(Ruling::shape)),
            encoding: choice("encoding", encoding.filter(|_| !has_flags))?,
            has_flags,
            takes_any_size: false,
            ruling: ruling.map(Arc::new),
        })
    }

    /// For boards that are known to have this shape.
    pub(crate) fn with_shape(&self, shape: Option<Shape>) -> Self {
        Self {
            shape,
            ..self.clone()
        }
    }

    pub(crate) fn with_any_size(&self) -> Self {
        Self {
            takes_any_size: true,
            ..self.clone()
        }
    }

    /// For answers, which have no pencil marks or rules, and are unreadable and no error if they have another size.
    pub(crate) fn for_answers(&self) -> Self {
        Self {
            encoding: self.encoding,
            ..Self::default()
        }
        .with_any_size()
    }

    /// For boards that are to have only the rules that they state, if those count.
    pub(crate) fn without_more_rules(&self) -> Self {
        let ruling = self
            .ruling
            .clone()
            .filter(|ruling| ruling.options.drops_rules());
        Self {
            ruling,
            ..self.clone()
        }
    }

    /// The same, as options of the reader. Text is read in symbols whatever the encoding.
    pub(crate) fn options(&self) -> Options {
        let ruled = self.ruling.as_ref().map(|ruling| ruling.options.clone());
        Options {
            shape: self.shape,
            marks: true,
            ..ruled.unwrap_or_default()
        }
    }

    /// Whether every board is under variant rules.
    pub(crate) fn adds_rules(&self) -> bool {
        self.ruling
            .as_ref()
            .is_some_and(|ruling| ruling.options.adds_rules())
    }

    /// The puzzle under the call's rules. The reader does this for the text that it reads.
    #[inline]
    pub(crate) fn bind(&self, puzzle: Puzzle) -> PyResult<Puzzle> {
        match &self.ruling {
            None => Ok(puzzle),
            Some(ruling) => ruling.bind(puzzle),
        }
    }

    /// The rules of a board of this shape that has none of its own.
    pub(crate) fn rules_on(&self, shape: Shape) -> PyResult<Rules> {
        let classic = Rules::classic(shape);
        match &self.ruling {
            None => Ok(classic),
            Some(ruling) => ruling.rules(classic),
        }
    }

    /// As [`ArrayLayout::of_batch`], but for a prime size too where that will do.
    pub(crate) fn layout(&self, axes: &[usize]) -> Result<ArrayLayout, NumberError> {
        ArrayLayout::of_batch(axes, self.encoding).or_else(|error| {
            let (size, encoding) = match (axes, self.encoding) {
                (&[_, rows, columns, digits], None | Some(Encoding::OneHot))
                    if rows == columns && rows == digits =>
                {
                    (rows, Encoding::OneHot)
                }
                (_, Some(Encoding::OneHot)) => return Err(error),
                (&[_, rows, columns], encoding) if rows == columns => {
                    (rows, encoding.unwrap_or(Encoding::Plain))
                }
                (&[_, cells], encoding) if cells.isqrt().pow(2) == cells => {
                    (cells.isqrt(), encoding.unwrap_or(Encoding::Plain))
                }
                _ => return Err(error),
            };
            let count = axes[0];
            self.shape_of(size).or(Err(error))?;
            Ok(ArrayLayout {
                count,
                size,
                encoding,
            })
        })
    }

    /// The shape of a board with `size` rows.
    #[inline]
    pub(crate) fn shape_of(&self, size: usize) -> PyResult<Shape> {
        match self.shape {
            Some(shape) if shape.size() == size => Ok(shape),
            Some(shape) => Err(value_error(format!(
                "a {size}x{size} board where {shape} was expected"
            ))),
            None if size == 9 => Ok(Shape::CLASSIC),
            None if self.takes_any_size => Shape::of_any_size(size).map_err(value_error),
            None => Shape::of_size(size).map_err(value_error),
        }
    }

    /// Whether a number up to the board's size stands for itself.
    pub(crate) fn is_plain(&self) -> bool {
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
