//! What one wrong digit breaks.

use crate::variant::Rules;
use crate::{Board, Cell};

/// Something that a board can break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::generate) enum Demand {
    Row(usize),
    Column(usize),
    /// A region, or a box.
    Region(usize),
    /// Any rule with this key.
    Rule(&'static str),
}

/// A demand, and the filled cells that break it.
pub(super) struct Fault {
    pub(super) demand: Demand,
    pub(super) cells: Vec<usize>,
}

impl Demand {
    /// A row, a column and a region by turns from number `first`, after one for each kind of rule.
    pub(super) fn all(rules: &Rules, first: usize) -> Vec<Self> {
        let mut keys = Vec::from_iter(rules.list().iter().map(|rule| rule.key()));
        keys.sort_unstable();
        keys.dedup();
        let size = rules.shape().size();
        let units = (first..first + size)
            .flat_map(|number| [Self::Row, Self::Column, Self::Region].map(|of| of(number % size)));
        keys.into_iter().map(Self::Rule).chain(units).collect()
    }

    /// The cells in which a wrong digit may break it.
    pub(super) fn cells(self, rules: &Rules) -> Vec<usize> {
        let shape = rules.shape();
        let cells: Vec<Cell> = match self {
            Self::Rule(key) => {
                let of_key = rules.list().iter().filter(|rule| rule.key() == key);
                let named = Vec::from_iter(of_key.flat_map(|rule| rule.cells(shape)));
                // A rule that names no cell is about them all.
                match named.is_empty() {
                    true => shape.cells().collect(),
                    false => named,
                }
            }
            unit => Vec::from_iter(
                (shape.cells()).filter(|&cell| units_of(rules, cell).contains(&Some(unit))),
            ),
        };
        indexes(rules, &cells)
    }
}

fn units_of(rules: &Rules, cell: Cell) -> [Option<Demand>; 3] {
    [
        Some(Demand::Row(cell.row)),
        Some(Demand::Column(cell.column)),
        rules.region_of(cell).map(Demand::Region),
    ]
}

fn indexes(rules: &Rules, cells: &[Cell]) -> Vec<usize> {
    let index = |&cell: &Cell| rules.shape().index_of(cell);
    cells.iter().filter_map(index).collect()
}

/// The repeats of the digit in `cell`, and every rule that the board breaks.
pub(super) fn faults(rules: &Rules, board: &Board, cell: usize) -> Vec<Fault> {
    let (shape, digits) = (board.shape(), board.digits());
    let own_units = units_of(rules, shape.cell_at(cell));
    let mut faults = Vec::new();
    for twin in (0..digits.len()).filter(|&twin| twin != cell && digits[twin] == digits[cell]) {
        let units = units_of(rules, shape.cell_at(twin)).into_iter();
        let shared = units.filter(|unit| own_units.contains(unit)).flatten();
        faults.extend(shared.map(|demand| Fault {
            demand,
            cells: vec![cell, twin],
        }));
    }
    // The others are repeats in regions.
    let of_rules = (rules.violations(board).into_iter()).filter(|found| found.index.is_some());
    faults.extend(of_rules.map(|violation| Fault {
        demand: Demand::Rule(violation.rule),
        cells: indexes(rules, &violation.cells),
    }));
    faults
}
