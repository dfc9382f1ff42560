//! How cells, boards, conflicts and edits are serialised.

use serde::{Serialize, Serializer};
use std::fmt::Display;
use validoku::explain::ClueMove;
use validoku::variant::Violation;
use validoku::{Cell, Conflict};

/// Serialises as it prints: a cell as `r1c1`, a board as a line.
#[derive(Debug)]
pub(super) struct AsText<T>(pub(super) T);

impl<T: Display> Serialize for AsText<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<T: Clone> AsText<T> {
    pub(super) fn list(items: &[T]) -> Vec<Self> {
        items.iter().cloned().map(Self).collect()
    }
}

pub(super) fn each_as_text<S: Serializer>(
    items: &[impl Display],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(items.iter().map(AsText))
}

#[derive(Debug, Serialize)]
pub(super) struct ConflictObject {
    cells: Vec<AsText<Cell>>,
    digit: u8,
    /// From 1.
    index: usize,
    unit: &'static str,
}

impl ConflictObject {
    pub(super) fn list(conflicts: &[Conflict]) -> Vec<Self> {
        let object = |conflict: &Conflict| Self {
            cells: AsText::list(&conflict.cells),
            digit: conflict.digit,
            index: conflict.unit.index() + 1,
            unit: conflict.unit.kind(),
        };
        conflicts.iter().map(object).collect()
    }
}

#[derive(Debug, Serialize)]
pub(super) struct ViolationObject {
    rule: &'static str,
    cells: Vec<AsText<Cell>>,
}

impl ViolationObject {
    pub(super) fn list(violations: &[Violation]) -> Vec<Self> {
        let object = |violation: &Violation| Self {
            rule: violation.rule,
            cells: AsText::list(&violation.cells),
        };
        violations.iter().map(object).collect()
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct EditObject {
    cell: AsText<Cell>,
    /// `None` clears the cell.
    digit: Option<u8>,
}

impl EditObject {
    pub(crate) fn list(edits: &[(Cell, impl Into<Option<u8>> + Copy)]) -> Vec<Self> {
        let objects = edits.iter().map(|&(cell, digit)| Self {
            cell: AsText(cell),
            digit: digit.into(),
        });
        objects.collect()
    }
}

#[derive(Debug, Serialize)]
pub(super) struct MoveObject {
    from: AsText<Cell>,
    to: AsText<Cell>,
    digit: u8,
}

impl MoveObject {
    pub(super) fn list(moves: &[ClueMove]) -> Vec<Self> {
        let objects = moves.iter().map(|clue| Self {
            from: AsText(clue.from),
            to: AsText(clue.to),
            digit: clue.digit,
        });
        objects.collect()
    }
}
