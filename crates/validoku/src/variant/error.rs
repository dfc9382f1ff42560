//! Why something is not a rule.

use super::NamedRule;
use super::rules::MAX_CELLS;
use crate::{Cell, Shape};

/// Why rules could not be made. A rule that no grid can keep is no error: its puzzle is unsolvable.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// A name is not that of a [`NamedRule`].
    #[error("{name:?} is not the name of a rule: the names are {}", NamedRule::ALL.iter().map(|rule| rule.name()).collect::<Vec<_>>().join(", "))]
    #[non_exhaustive]
    UnknownName {
        /// The name as it was given.
        name: String,
    },
    /// A rule has a cell that is off the grid.
    #[error("{key}: {cell} is off the {0}x{0} grid", .shape.size())]
    #[non_exhaustive]
    OffGrid {
        /// The rule's key.
        key: &'static str,
        /// The cell.
        cell: Cell,
        /// The grid's shape.
        shape: Shape,
    },
    /// A rule lists a cell twice where that has no meaning.
    #[error("{key}: {cell} is listed twice")]
    #[non_exhaustive]
    RepeatedCell {
        /// The rule's key.
        key: &'static str,
        /// The cell.
        cell: Cell,
    },
    /// A rule's parts do not fit each other or the grid.
    #[error("{key}{}: {reason}", .cell.map(|cell| format!(" at {cell}")).unwrap_or_default())]
    #[non_exhaustive]
    Malformed {
        /// The rule's key.
        key: &'static str,
        /// Its first cell, if it has one.
        cell: Option<Cell>,
        /// What is wrong.
        reason: &'static str,
    },
    /// The rules are far more than any puzzle needs.
    #[error("the rules name more than {MAX_CELLS} cells between them, which is the limit")]
    #[non_exhaustive]
    TooMany,
    /// A map of regions is not a square of a size from 4 to 25.
    #[error(
        "the map of regions has {found} cells, which is no square from 4x4 to 25x25 (a 9x9 map has 81)"
    )]
    #[non_exhaustive]
    MapLength {
        /// The cells given.
        found: usize,
    },
    /// A region does not have one cell for each digit.
    #[error("the region at {cell} has {found} cells where {expected} were expected")]
    #[non_exhaustive]
    RegionSize {
        /// Its first cell.
        cell: Cell,
        /// Its number of cells.
        found: usize,
        /// The number of digits.
        expected: usize,
    },
    /// A map of regions is for another size of grid.
    #[error("the map of regions is {found}x{found}, but the grid is {expected}x{expected}")]
    #[non_exhaustive]
    MapSize {
        /// The map's number of rows.
        found: usize,
        /// The grid's.
        expected: usize,
    },
}
