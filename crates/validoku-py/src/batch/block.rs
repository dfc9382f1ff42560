//! Many boards in a Python object, in a form that threads can read without the interpreter lock.

use crate::board::text::{self, BRIEF_BYTES, from_text_until};
use crate::board::{self, as_shared_text, from_numbers, is_bad_input, is_missing};
use crate::options::Hints;
use crate::puzzle::PuzzleObject;
use crate::value_error;
use crate::wait::Stop;
use numpy::{Element, PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyList;
use std::ops::Range;
use validoku::batch::Boards;
use validoku::{Puzzle, Shape};
use validoku_formats::Encoding;
use validoku_formats::internal::ArrayLayout;

/// The shape of a batch's first board.
#[derive(Clone, Copy)]
pub(super) struct Settled {
    pub(super) shape: Shape,
    /// Whether that board states its own, as a `Puzzle` does, so that it binds no other.
    pub(super) is_own: bool,
}

impl Settled {
    pub(super) fn for_all(shape: Shape) -> Self {
        Self {
            shape,
            is_own: false,
        }
    }

    /// The shape of every board that does not state its own.
    pub(super) fn expected(self) -> Option<Shape> {
        (!self.is_own).then_some(self.shape)
    }
}

/// The boards of one block of a batch.
pub(super) trait BoardBlock: Sync {
    fn len(&self) -> usize;

    /// The shape of the boards, if anything tells. It fails if the first board had to, and is bad.
    fn shape(&self, py: Python<'_>) -> PyResult<Option<Settled>>;

    /// Adds the leading boards of `range` that can be taken in bulk, which may be none.
    fn extend_clean(&self, range: Range<usize>, boards: &mut Boards);

    /// It has any shape that is `expected`, unless it states its own.
    fn puzzle(&self, index: usize, expected: Option<Shape>, stop: &Stop) -> PyResult<Puzzle>;

    /// Whether some boards may be more than clues of this shape, so that a few can take most of the time.
    fn is_uneven(&self, _: Shape) -> bool {
        false
    }

    /// Whether it has so much text that reading it should be within reach of Ctrl-C.
    fn has_much_text(&self) -> bool {
        false
    }
}

/// Lends a list, or a C-contiguous array of a type in `_blocks.py`, as a block of boards.
pub(super) fn with_board_block<T>(
    object: &Bound<'_, PyAny>,
    hints: &Hints,
    then: impl FnOnce(&dyn BoardBlock) -> PyResult<T>,
) -> PyResult<T> {
    if let Ok(list) = object.cast::<PyList>() {
        return then(&Objects::new(list, hints)?);
    }
    macro_rules! arrays_of {
        ($($number:ty),+) => {$(
            if let Ok(array) = object.cast::<PyArrayDyn<$number>>() {
                let array = array.try_readonly()?;
                return then(&Numbers::new(array.as_slice()?, array.shape(), hints)?);
            }
        )+};
    }
    arrays_of!(u8, i8, i32, i64, f32, f64);
    Err(PyTypeError::new_err(
        "expected a list or an array of numbers",
    ))
}

trait Number: Element + Copy + Sync {
    fn to_f64(self) -> f64;

    /// Adds whole boards if every number is a plain digit or 0.
    fn add_to(numbers: &[Self], boards: &mut Boards);
}

impl Number for u8 {
    fn to_f64(self) -> f64 {
        self.into()
    }

    fn add_to(numbers: &[u8], boards: &mut Boards) {
        // The boards are then read one by one, which finds the one at fault.
        let _ = boards.extend_from_digits(numbers);
    }
}

macro_rules! wide_numbers {
    ($($number:ty),+) => {$(
        impl Number for $number {
            fn to_f64(self) -> f64 {
                self as f64
            }

            fn add_to(numbers: &[Self], boards: &mut Boards) {
                let narrow = |&number: &Self| if number as u8 as Self == number { number as u8 } else { u8::MAX };
                u8::add_to(&numbers.iter().map(narrow).collect::<Vec<_>>(), boards);
            }
        }
    )+};
}
wide_numbers!(i8, i32, i64, f32, f64);

struct Numbers<'a, T> {
    numbers: &'a [T],
    layout: ArrayLayout,
    shape: Shape,
    hints: Hints,
}

impl<'a, T> Numbers<'a, T> {
    fn new(numbers: &'a [T], axes: &[usize], hints: &Hints) -> PyResult<Self> {
        let layout = hints.layout(axes).map_err(|error| {
            match ArrayLayout::of_batch(axes, Some(Encoding::OneHot)) {
                Ok(_) => value_error(format!("{error}; try encoding=\"one-hot\"")),
                Err(_) => value_error(error),
            }
        })?;
        Ok(Self {
            numbers,
            layout,
            shape: hints.shape_of(layout.size)?,
            hints: hints.clone(),
        })
    }

    fn of(&self, boards: Range<usize>) -> &[T] {
        let each = self.layout.numbers_per_board();
        &self.numbers[boards.start * each..boards.end * each]
    }
}

impl<T: Number> BoardBlock for Numbers<'_, T> {
    fn len(&self) -> usize {
        self.layout.count
    }

    fn shape(&self, _: Python<'_>) -> PyResult<Option<Settled>> {
        Ok(Some(Settled::for_all(self.shape)))
    }

    fn extend_clean(&self, range: Range<usize>, boards: &mut Boards) {
        if self.layout.encoding == Encoding::Plain
            && !self.hints.adds_rules()
            && self.shape.size() == boards.shape().size()
        {
            T::add_to(self.of(range), boards);
        }
    }

    fn puzzle(&self, index: usize, _: Option<Shape>, _: &Stop) -> PyResult<Puzzle> {
        let numbers: Vec<f64> = self
            .of(index..index + 1)
            .iter()
            .map(|number| number.to_f64())
            .collect();
        from_numbers(&numbers, self.shape, self.layout.encoding, &self.hints)
    }
}

/// The items of a list. Text is left to the threads; the rest needs the interpreter, and so is read at once.
struct Objects {
    items: Vec<Item>,
    hints: Hints,
}

enum Item {
    Text(PyBackedStr),
    Read(Box<PyResult<Puzzle>>),
    Whole(Box<Puzzle>),
}

impl Objects {
    fn new(list: &Bound<'_, PyList>, hints: &Hints) -> PyResult<Self> {
        let items = list.iter().map(|object| {
            list.py()
                .check_signals()
                .and_then(|()| Item::new(&object, hints))
        });
        Ok(Self {
            items: items.collect::<PyResult<_>>()?,
            hints: hints.clone(),
        })
    }
}

impl Item {
    fn new(object: &Bound<'_, PyAny>, hints: &Hints) -> PyResult<Self> {
        if let Some(text) = as_shared_text(object)? {
            return Ok(Self::Text(text));
        }
        let board = match is_missing(object) {
            true => Err(value_error("it is missing")),
            false => board::extract(object, hints),
        };
        match board {
            Ok(puzzle) if object.is_exact_instance_of::<PuzzleObject>() => {
                Ok(Self::Whole(puzzle.into()))
            }
            Err(error) if !is_bad_input(object.py(), &error) => Err(error),
            board => Ok(Self::Read(Box::new(board))),
        }
    }

    fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Read(_) | Self::Whole(_) => None,
        }
    }

    fn puzzle(&self, read: impl FnOnce(&str) -> PyResult<Puzzle>) -> PyResult<Puzzle> {
        match self {
            Self::Text(text) => read(text),
            Self::Whole(puzzle) => Ok((**puzzle).clone()),
            Self::Read(board) => match &**board {
                Ok(board) => Ok(board.clone()),
                Err(error) => Err(Python::attach(|py| error.clone_ref(py))),
            },
        }
    }
}

impl BoardBlock for Objects {
    fn len(&self) -> usize {
        self.items.len()
    }

    fn shape(&self, py: Python<'_>) -> PyResult<Option<Settled>> {
        let (shape, is_own) = match (self.hints.shape, self.items.first()) {
            (None, Some(Item::Text(first))) => text::shape_of(py, first, &self.hints)?,
            (None, Some(Item::Whole(first))) => (first.shape(), true),
            (None, Some(Item::Read(first))) => {
                let first = Result::as_ref(first).map_err(|error| error.clone_ref(py));
                (first?.shape(), false)
            }
            (shape, _) => return Ok(shape.map(Settled::for_all)),
        };
        Ok(Some(Settled { shape, is_own }))
    }

    fn extend_clean(&self, range: Range<usize>, boards: &mut Boards) {
        // What is left over is read board by board.
        if !self.hints.adds_rules() {
            let _ = boards.extend_from_lines(self.items[range].iter().map_while(Item::text));
        }
    }

    fn puzzle(&self, index: usize, expected: Option<Shape>, stop: &Stop) -> PyResult<Puzzle> {
        let item = &self.items[index];
        let puzzle = item.puzzle(|text| from_text_until(text, &self.hints, expected, stop))?;
        match item {
            Item::Read(_) => board::fitting(puzzle, &self.hints.with_shape(expected)),
            _ => Ok(puzzle),
        }
    }

    fn is_uneven(&self, shape: Shape) -> bool {
        self.items.iter().any(|item| match item {
            Item::Text(text) => text.len() != shape.cell_count(),
            Item::Whole(puzzle) => !puzzle.is_plain() || puzzle.shape() != shape,
            Item::Read(_) => false,
        })
    }

    fn has_much_text(&self) -> bool {
        self.items
            .iter()
            .filter_map(Item::text)
            .map(str::len)
            .sum::<usize>()
            > 8 * BRIEF_BYTES
    }
}
