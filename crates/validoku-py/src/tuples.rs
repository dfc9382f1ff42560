//! Cells and the other parts of answers as Python's tuples, counting from 0.

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use validoku::explain::{ClueMove, RuleFix};
use validoku::logic::Step;
use validoku::variant::Violation;
use validoku::{Cell, Conflict, Explanation};

pub(crate) fn cells<'py>(py: Python<'py>, cells: &[Cell]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, cells.iter().map(|cell| (cell.row, cell.column)))
}

/// Each as a `validoku.Conflict`.
pub(crate) fn conflicts<'py>(
    py: Python<'py>,
    conflicts: &[Conflict],
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let class = py.import("validoku")?.getattr("Conflict")?;
    let to_python = |conflict: &Conflict| {
        let (unit, cells) = (conflict.unit, cells(py, &conflict.cells)?);
        class.call1((unit.kind(), unit.index(), conflict.digit, cells))
    };
    conflicts.iter().map(to_python).collect()
}

/// Each as a `validoku.Edit`.
pub(crate) fn edits<'py>(
    py: Python<'py>,
    edits: &[(Cell, impl Into<Option<u8>> + Copy)],
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let class = py.import("validoku")?.getattr("Edit")?;
    let each = edits
        .iter()
        .map(|&(cell, digit)| class.call1(((cell.row, cell.column), digit.into())));
    each.collect()
}

/// Each as a `validoku.ClueMove`.
pub(crate) fn moves<'py>(py: Python<'py>, moves: &[ClueMove]) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let class = py.import("validoku")?.getattr("ClueMove")?;
    let to_python = |clue: &ClueMove| {
        let [from, to] = [clue.from, clue.to].map(|cell| (cell.row, cell.column));
        class.call1((from, to, clue.digit))
    };
    moves.iter().map(to_python).collect()
}

/// Each as a `validoku.Step`.
pub(crate) fn steps<'py>(py: Python<'py>, steps: &[Step]) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let class = py.import("validoku")?.getattr("Step")?;
    let to_python = |step: &Step| {
        let place = PyTuple::new(py, edits(py, step.place.as_slice())?)?;
        let remove = PyTuple::new(py, edits(py, &step.remove)?)?;
        let (name, rating) = (step.technique.as_str(), f64::from(step.rating));
        class.call1((
            name,
            rating,
            place,
            remove,
            cells(py, &step.cells)?,
            step.reason(),
        ))
    };
    steps.iter().map(to_python).collect()
}

/// Each as a `validoku.Violation`.
pub(crate) fn violations<'py>(
    py: Python<'py>,
    violations: &[Violation],
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let class = py.import("validoku")?.getattr("Violation")?;
    let to_python = |found: &Violation| class.call1((found.rule, cells(py, &found.cells)?));
    violations.iter().map(to_python).collect()
}

/// The rules at these places of an explained puzzle's list, each as a `validoku.CitedRule`.
pub(crate) fn cited_rules<'py>(
    py: Python<'py>,
    found: &Explanation,
    places: &[usize],
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let class = py.import("validoku")?.getattr("CitedRule")?;
    let to_python = |&place: &usize| {
        let (key, covered) = rule_at(found, place);
        class.call1((key, cells(py, &covered)?, place))
    };
    places.iter().map(to_python).collect()
}

/// Each as a `validoku.RuleFix`.
pub(crate) fn rule_fixes<'py>(
    py: Python<'py>,
    found: &Explanation,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let class = py.import("validoku")?.getattr("RuleFix")?;
    let to_python = |fix: &RuleFix| {
        let (key, covered) = rule_at(found, fix.index);
        class.call1((key, cells(py, &covered)?, fix.index, fix.value))
    };
    found.rule_fixes.iter().map(to_python).collect()
}

fn rule_at(found: &Explanation, place: usize) -> (&'static str, Vec<Cell>) {
    let rules = found
        .rules()
        .expect("only a variant's explanation cites rules");
    let rule = &rules.list()[place];
    (rule.key(), rule.cells(rules.shape()))
}
