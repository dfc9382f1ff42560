//! A whole puzzle as a Python object, and as text.

use crate::options::{self, Arg, BoxArg, Hints};
use crate::rules::RulesObject;
use crate::{board, problems, value_error};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple, PyType};
use std::hash::{Hash, Hasher};
use validoku::{Board, Cell, Digits, Puzzle, Shape};
use validoku_formats::internal::{
    Label, MARKS_LEFT_OUT, TableColumns, Target, write_header, write_puzzle,
};

type Object<'py> = Bound<'py, PyAny>;

/// What a pickle holds: the box, the clues, the candidates of each cell that has marks, and the rules.
type State<R> = (
    (usize, usize),
    Vec<u8>,
    Vec<(usize, usize, Vec<u8>)>,
    Option<R>,
);

/// A board together with its pencil marks and variant rules. Every function takes it in place of a board.
///
/// >>> Puzzle([[[1, 2], 0, 3, 0], [4, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 2]]).marks
/// {(0, 0): (1, 2)}
#[pyclass(name = "Puzzle", module = "validoku", frozen, eq, hash)]
pub(crate) struct PuzzleObject(pub(crate) Puzzle);

#[pymethods]
impl PuzzleObject {
    #[new]
    #[pyo3(signature = (board, *, r#box=None, encoding=None, rules=None, regions=None))]
    fn new(
        board: &Object<'_>,
        r#box: BoxArg,
        encoding: Option<&str>,
        rules: Arg,
        regions: Arg,
    ) -> PyResult<Self> {
        board::extract(board, &Hints::new(r#box, encoding, rules, regions)?).map(Self)
    }

    /// The clues on one line, and nothing else.
    #[getter]
    fn clues(&self) -> String {
        self.0.board().to_string()
    }

    /// The candidates of each (row, column) that has pencil marks.
    #[getter]
    fn marks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let marks = PyDict::new(py);
        for (row, column, digits) in self.marked() {
            marks.set_item((row, column), PyTuple::new(py, digits)?)?;
        }
        Ok(marks)
    }

    /// Its variant rules, or `None` for classic Sudoku.
    #[getter]
    fn rules(&self) -> Option<RulesObject> {
        RulesObject::of(&self.0)
    }

    /// The number of rows.
    #[getter]
    fn size(&self) -> usize {
        self.0.shape().size()
    }

    /// The rows and columns of a box, or `None` at a prime size.
    #[getter]
    #[pyo3(name = "box")]
    fn sides(&self) -> Option<(usize, usize)> {
        let shape = self.0.shape();
        shape
            .has_boxes()
            .then(|| (shape.box_rows(), shape.box_columns()))
    }

    /// Rows of cells, each a list: its clue, its marks, or for a plain blank the digits that the clues leave it.
    fn candidates<'py>(&self, py: Python<'py>) -> PyResult<Vec<Vec<Bound<'py, PyList>>>> {
        let (puzzle, size) = (&self.0, self.size());
        let list = |cell| {
            let clue = puzzle.board().get(cell).and_then(|clue| Digits::of([clue]));
            let digits = (clue.or(puzzle.marks(cell))).unwrap_or_else(|| puzzle.candidates(cell));
            PyList::new(py, Vec::from_iter(digits.iter()))
        };
        let row = |row| {
            (0..size)
                .map(|column| list(Cell::new(row, column)))
                .collect()
        };
        (0..size).map(row).collect()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let puzzle = &self.0;
        let cell = |cell| match puzzle.marks(cell) {
            Some(marks) => format!("{:?}", Vec::from_iter(marks.iter())),
            None => puzzle.board().get(cell).unwrap_or(0).to_string(),
        };
        // Beside bare digits, an empty list would read back as a plain blank.
        let has_dead_end = self.marked().any(|(_, _, digits)| digits.is_empty());
        let cells = match puzzle.has_marks() {
            true if has_dead_end => format!("'{puzzle}'"),
            true => format!(
                "[{}]",
                Vec::from_iter(puzzle.shape().cells().map(cell)).join(", ")
            ),
            false => format!("'{}'", self.clues()),
        };
        let more = match self.rules() {
            Some(rules) => format!(", rules={}", rules.__repr__(py)?),
            None => box_keyword(puzzle.shape()),
        };
        Ok(format!("Puzzle({cells}{more})"))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (State<RulesObject>,))> {
        let state = self.state();
        Ok((py.get_type::<Self>().getattr("_from_pickle")?, (state,)))
    }

    /// Stored pickles call this by its name, with this state.
    #[classmethod]
    fn _from_pickle(
        _class: &Bound<'_, PyType>,
        state: State<Bound<'_, RulesObject>>,
    ) -> PyResult<Self> {
        let (sides, clues, marks, rules) = state;
        let shape = shape_with_box(sides)?;
        let mut puzzle = Puzzle::from(Board::from_digits(shape, &clues).map_err(value_error)?);
        for (row, column, digits) in marks {
            let marked = puzzle.set_marks(Cell::new(row, column), Digits::of(digits));
            marked.map_err(value_error)?;
        }
        if let Some(rules) = rules {
            puzzle = (puzzle.with_rules(rules.get().0.clone())).map_err(value_error)?;
        }
        Ok(Self(puzzle))
    }
}

impl PartialEq for PuzzleObject {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || self.state() == other.state()
    }
}

impl Hash for PuzzleObject {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state().hash(hasher);
    }
}

impl PuzzleObject {
    fn state(&self) -> State<RulesObject> {
        let (shape, clues) = (self.0.shape(), self.0.board().digits().to_vec());
        let sides = (shape.box_rows(), shape.box_columns());
        (sides, clues, self.marked().collect(), self.rules())
    }

    fn marked(&self) -> impl Iterator<Item = (usize, usize, Vec<u8>)> {
        let marks =
            |cell: Cell| Some((cell.row, cell.column, self.0.marks(cell)?.iter().collect()));
        self.0.shape().cells().filter_map(marks)
    }
}

/// The shape of a pickle, where a prime size has a row for a box.
pub(crate) fn shape_with_box((rows, columns): (usize, usize)) -> PyResult<Shape> {
    match rows {
        1 => Shape::of_any_size(columns),
        _ => Shape::new(rows, columns),
    }
    .map_err(value_error)
}

/// Whether its clues say all that there is to it.
pub(crate) fn is_classic(puzzle: &Puzzle) -> bool {
    puzzle.is_plain() && puzzle.shape().has_boxes()
}

/// What a puzzle that is not classic has, for a message.
pub(crate) fn beyond_clues(puzzle: &Puzzle) -> &'static str {
    match RulesObject::of(puzzle) {
        Some(_) => "variant rules",
        None => "pencil marks",
    }
}

/// For a `repr`: the keyword that boxes need if they are not the usual ones.
pub(crate) fn box_keyword(shape: Shape) -> String {
    match Shape::of_any_size(shape.size()) {
        Ok(usual) if usual == shape => String::new(),
        _ => format!(", box=({}, {})", shape.box_rows(), shape.box_columns()),
    }
}

/// The board as `validoku convert --to` writes it: "line", "grid", "json", "csv", "rows", "marks" or "fpuzzles".
///
/// A form that cannot hold its pencil marks leaves them out with a `ReadWarning`. One that cannot hold its rules raises
/// `ValueError`.
///
/// >>> convert("123. .... .... ....", "marks")[:16]
/// '1....2....3....4'
#[pyfunction]
#[pyo3(signature = (board, to, *, r#box=None, encoding=None, rules=None, regions=None))]
pub(crate) fn convert(
    board: &Object<'_>,
    to: &str,
    r#box: BoxArg,
    encoding: Option<&str>,
    rules: Arg,
    regions: Arg,
) -> PyResult<String> {
    let target: Target = options::named("to", to)?;
    let puzzle = board::extract(board, &Hints::new(r#box, encoding, rules, regions)?)?;
    let rules = RulesObject::of(&puzzle).is_some();
    if rules && !target.holds_rules() {
        return Err(value_error(format!(
            "{to:?} cannot hold this puzzle's rules, as \"fpuzzles\", \"json\" and \"csv\" do; rules=\"classic\" drops them"
        )));
    }
    let columns = TableColumns {
        solution: false,
        rules,
    };
    if puzzle.has_marks() && !target.holds_marks() {
        problems::warn(board.py(), MARKS_LEFT_OUT)?;
    }
    let mut text = Vec::new();
    write_header(&mut text, target, columns);
    write_puzzle(&mut text, target, columns, &puzzle, Label::Absent);
    Ok(String::from_utf8_lossy(&text).trim_end().to_owned())
}
