//! Short cuts for the commonest inputs. Each gives `None` for anything else, and leaves errors to the general readers.

use crate::options::Hints;
use numpy::{Element, PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyInt, PyList, PyString};
use validoku::batch::Boards;
use validoku::{Board, Shape};

const MOST_CELLS: usize = Shape::CLASSIC.cell_count();

/// One standard symbol a cell, and nothing else.
pub(super) fn line(text: &str, hints: &Hints) -> Option<Board> {
    let mut boards = Boards::new(hints.shape_of(text.len().isqrt()).ok()?);
    boards.extend_from_lines([text]).ok()?;
    boards.get(0)
}

/// Up to nine lists of small `int`s, or of LeetCode's strings.
pub(super) fn lists(rows: &Bound<'_, PyList>, hints: &Hints) -> Option<Board> {
    static KNOWN: PyOnceLock<KnownCells> = PyOnceLock::new();
    let known = KNOWN.get_or_init(rows.py(), || KnownCells::new(rows.py()));
    let shape = hints
        .shape_of(rows.len())
        .ok()
        .filter(|_| hints.is_plain())?;
    let mut digits = [0; MOST_CELLS];
    let digits = digits.get_mut(..shape.cell_count())?;
    for (index, line) in digits.chunks_exact_mut(shape.size()).enumerate() {
        let row = rows.get_item(index).ok()?.cast_into_exact::<PyList>().ok();
        let row = row.filter(|row| row.len() == line.len())?;
        for (column, digit) in line.iter_mut().enumerate() {
            *digit = known.digit(&row.get_item(column).ok()?)?;
        }
    }
    Board::from_digits(shape, digits).ok()
}

/// A C-contiguous NumPy array of plain digits.
pub(super) fn array<T: Element + Copy + TryInto<u8>>(
    object: &Bound<'_, PyAny>,
    hints: &Hints,
) -> Option<Board> {
    let array = object.cast_exact::<PyArrayDyn<T>>().ok()?;
    let size = array.len().isqrt();
    let is_board = array.shape() == [size, size] || array.shape() == [size * size];
    let shape = hints
        .shape_of(size)
        .ok()
        .filter(|_| is_board && array.is_c_contiguous() && hints.is_plain())?;
    let numbers = array.to_vec().ok()?.into_iter();
    let digits: Vec<u8> = numbers
        .map(|number| number.try_into().unwrap_or(u8::MAX))
        .collect();
    Board::from_digits(shape, &digits).ok()
}

/// CPython shares one object for each small `int` and one-character string, so a cell's address tells its digit. That is
/// three times as fast as asking for its value. The table keeps the objects alive, so no other gets their address.
struct KnownCells(Box<[Slot; SLOTS]>);

type Slot = Option<(Py<PyAny>, u8)>;

const SLOTS: usize = 4096;

impl KnownCells {
    fn new(py: Python<'_>) -> Self {
        let mut slots = Box::new([const { None }; SLOTS]);
        let symbol = |symbol: &str| PyString::new(py, symbol).into_any();
        let blanks = [(py.None().into_bound(py), 0), (symbol("."), 0)];
        let symbols = (0..=9).map(|digit| (symbol(&digit.to_string()), digit));
        let numbers = (0..=9).map(|digit| (PyInt::new(py, digit).into_any(), digit));
        for (object, digit) in blanks.into_iter().chain(symbols).chain(numbers) {
            let slot = Self::slot(&object);
            slots[slot] = Some((object.unbind(), digit));
        }
        Self(slots)
    }

    #[inline(always)]
    fn slot(object: &Bound<'_, PyAny>) -> usize {
        object.as_ptr().addr() / align_of::<usize>() % SLOTS
    }

    #[inline(always)]
    fn digit(&self, cell: &Bound<'_, PyAny>) -> Option<u8> {
        let (object, digit) = self.0[Self::slot(cell)].as_ref()?;
        object.is(cell).then_some(*digit)
    }
}
