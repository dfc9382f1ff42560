//! The questions about one board.

use crate::board::{self, as_text, in_kind};
use crate::options::{self, Arg, BoxArg, Hints, saturated};
use crate::puzzle::{beyond_clues, is_classic};
use crate::wait::{search, timeout_error};
use crate::{tuples, value_error};
use pyo3::prelude::*;
use validoku::{Cell, Puzzle};
use validoku_report::RecordVerdict;

type Object<'py> = Bound<'py, PyAny>;

#[inline]
fn extract(
    board: &Object<'_>,
    sides: BoxArg,
    encoding: Option<&str>,
    rules: Arg,
    regions: Arg,
) -> PyResult<Puzzle> {
    board::extract(board, &Hints::new(sides, encoding, rules, regions)?)
}

/// Whether no row, column or box repeats a digit, and no variant rule is broken. A valid board need not be solvable.
///
/// >>> is_valid("1... .... .... ...1"), is_valid("1..1 .... .... ....")
/// (True, False)
#[pyfunction]
#[pyo3(signature = (board, *, r#box=None, encoding=None, rules=None, regions=None))]
pub(crate) fn is_valid(
    board: &Object<'_>,
    r#box: BoxArg,
    encoding: Option<&str>,
    rules: Arg,
    regions: Arg,
) -> PyResult<bool> {
    Ok(extract(board, r#box, encoding, rules, regions)?.is_valid())
}

/// Every digit that a unit repeats, as a list of `Conflict`: rows first, then columns, then boxes.
///
/// >>> conflicts("1..1 .... .... ....")
/// [Conflict(unit='row', index=0, digit=1, cells=((0, 0), (0, 3)))]
#[pyfunction]
#[pyo3(signature = (board, *, r#box=None, encoding=None, rules=None, regions=None))]
pub(crate) fn conflicts<'py>(
    board: &Object<'py>,
    r#box: BoxArg,
    encoding: Option<&str>,
    rules: Arg,
    regions: Arg,
) -> PyResult<Vec<Object<'py>>> {
    tuples::conflicts(
        board.py(),
        &extract(board, r#box, encoding, rules, regions)?.conflicts(),
    )
}

/// Every breach of a region or of a variant rule, as a list of `Violation`. Rows, columns and boxes are in `conflicts`.
///
/// >>> violations("1... .... ..1. ....", rules="diagonal")
/// [Violation(rule='diagonal', cells=((0, 0), (2, 2)))]
#[pyfunction]
#[pyo3(signature = (board, *, r#box=None, encoding=None, rules=None, regions=None))]
pub(crate) fn violations<'py>(
    board: &Object<'py>,
    r#box: BoxArg,
    encoding: Option<&str>,
    rules: Arg,
    regions: Arg,
) -> PyResult<Vec<Object<'py>>> {
    let puzzle = extract(board, r#box, encoding, rules, regions)?;
    tuples::violations(board.py(), &puzzle.violations())
}

/// Whether `digit` would break no rule in this cell, and is among its pencil marks if it has any.
///
/// `row` and `column` count from 0. `digit` is a number from 1, or a symbol of the board's own. What the cell holds does
/// not matter.
///
/// >>> can_place("1... .... .... ....", 1, 1, 1), can_place("1... .... .... ....", 1, 2, "1")
/// (False, True)
#[pyfunction]
#[pyo3(signature = (board, row, column, digit, *, r#box=None, encoding=None, rules=None, regions=None))]
#[expect(clippy::too_many_arguments, reason = "most are Python's keywords")]
pub(crate) fn can_place(
    board: &Object<'_>,
    #[pyo3(from_py_with = saturated)] row: i64,
    #[pyo3(from_py_with = saturated)] column: i64,
    digit: &Object<'_>,
    r#box: BoxArg,
    encoding: Option<&str>,
    rules: Arg,
    regions: Arg,
) -> PyResult<bool> {
    let (object, puzzle) = (board, extract(board, r#box, encoding, rules, regions)?);
    let cell = Cell::new(
        options::natural("row", row)?,
        options::natural("column", column)?,
    );
    let number = match as_text(digit) {
        Some(text) => board::digit_of(&text, object, puzzle.shape())?,
        None => u8::try_from(saturated(digit)?).ok(),
    };
    let number =
        number.ok_or_else(|| value_error(format!("{digit:?} at {cell} is not a digit")))?;
    // Setting it checks that the cell and the digit are on the board.
    let mut board = puzzle.board().clone();
    board.set(cell, Some(number)).map_err(value_error)?;
    Ok(match puzzle.is_plain() {
        true => board.can_place(cell, number),
        false => puzzle.candidates(cell).contains(number),
    })
}

/// Whether the board keeps the rules and can be completed. Raises `TimeoutError` after `timeout` seconds.
///
/// >>> is_solvable("123. ...4 .... ....")
/// False
#[pyfunction]
#[pyo3(signature = (board, *, r#box=None, encoding=None, rules=None, regions=None, timeout=None))]
pub(crate) fn is_solvable(
    board: &Object<'_>,
    r#box: BoxArg,
    encoding: Option<&str>,
    rules: Arg,
    regions: Arg,
    timeout: Option<f64>,
) -> PyResult<bool> {
    let puzzle = extract(board, r#box, encoding, rules, regions)?;
    search(
        board.py(),
        &puzzle,
        options::timeout(timeout)?,
        Puzzle::is_solvable_within,
    )?
    .map_err(timeout_error)
}

/// "unique", "multiple", "unsolvable" or "invalid"; or "unknown" after `timeout` seconds.
///
/// >>> verdict("..3. 4... ..1. ...2")
/// 'unique'
#[pyfunction]
#[pyo3(signature = (board, *, r#box=None, encoding=None, rules=None, regions=None, timeout=None))]
pub(crate) fn verdict(
    board: &Object<'_>,
    r#box: BoxArg,
    encoding: Option<&str>,
    rules: Arg,
    regions: Arg,
    timeout: Option<f64>,
) -> PyResult<&'static str> {
    let puzzle = extract(board, r#box, encoding, rules, regions)?;
    let verdict = search(
        board.py(),
        &puzzle,
        options::timeout(timeout)?,
        Puzzle::verdict_within,
    )?;
    Ok(RecordVerdict::from(verdict).as_str())
}

/// A solution, or `None` if there is none. It need not be the only one: `verdict` tells.
///
/// A string gives a string, lists give lists and an array gives a `uint8` array, always in the standard symbols or as
/// digits from 1. Raises `TimeoutError` after `timeout` seconds.
///
/// >>> solve("..3. 4... ..1. ...2")
/// '1234432124133142'
#[pyfunction]
#[pyo3(signature = (board, *, r#box=None, encoding=None, rules=None, regions=None, timeout=None))]
pub(crate) fn solve<'py>(
    board: &Object<'py>,
    r#box: BoxArg,
    encoding: Option<&str>,
    rules: Arg,
    regions: Arg,
    timeout: Option<f64>,
) -> PyResult<Option<Object<'py>>> {
    let puzzle = extract(board, r#box, encoding, rules, regions)?;
    let solution = search(
        board.py(),
        &puzzle,
        options::timeout(timeout)?,
        Puzzle::solve_within,
    )?;
    solution
        .map_err(timeout_error)?
        .map(|solution| in_kind(&solution, board))
        .transpose()
}

/// The number of solutions, or `limit` if there are more. Raises `TimeoutError` after `timeout` seconds.
///
/// >>> count_solutions("." * 16), count_solutions("." * 81, limit=10)
/// (288, 10)
#[pyfunction]
#[pyo3(signature = (board, limit=1_000_000, *, r#box=None, encoding=None, rules=None, regions=None, timeout=None))]
pub(crate) fn count_solutions(
    board: &Object<'_>,
    #[pyo3(from_py_with = saturated)] limit: i64,
    r#box: BoxArg,
    encoding: Option<&str>,
    rules: Arg,
    regions: Arg,
    timeout: Option<f64>,
) -> PyResult<u64> {
    let (puzzle, limit) = (
        extract(board, r#box, encoding, rules, regions)?,
        options::natural("limit", limit)?,
    );
    let count = |puzzle: &Puzzle, budget: &_| puzzle.count_solutions_within(limit, budget);
    search(board.py(), &puzzle, options::timeout(timeout)?, count)?.map_err(timeout_error)
}

/// The canonical form, on one line. Two boards share it exactly when one is the other in disguise.
///
/// It is the same in every release. Raises `ValueError` above 9x9, and for pencil marks or variant rules.
///
/// >>> canonical("..3. 4... ..1. ...2")
/// '.......1.2..3.4.'
#[pyfunction]
#[pyo3(signature = (board, *, r#box=None, encoding=None, rules=None, regions=None))]
pub(crate) fn canonical(
    board: &Object<'_>,
    r#box: BoxArg,
    encoding: Option<&str>,
    rules: Arg,
    regions: Arg,
) -> PyResult<String> {
    let puzzle = extract(board, r#box, encoding, rules, regions)?;
    let form = is_classic(&puzzle)
        .then(|| puzzle.board().canonical())
        .flatten();
    Ok(form.ok_or_else(|| no_canonical_form(&puzzle))?.to_string())
}

pub(crate) fn no_canonical_form(puzzle: &Puzzle) -> PyErr {
    value_error(match is_classic(puzzle) {
        true => "boards above 9x9 have no canonical form".into(),
        false => format!(
            "a board with {} has no canonical form",
            beyond_clues(puzzle)
        ),
    })
}
