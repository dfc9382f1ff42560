//! Rules between cells that are a fixed move apart.

use super::Grid;
use crate::Cell;
use crate::variant::Rule;
use crate::variant::constraint::Constraint;
use crate::variant::outside::moved;
use std::collections::BTreeSet;

/// Steps down and across. A list has only those that lead forward in reading order, so each pair comes once.
type Moves = &'static [(isize, isize)];
pub(super) const KNIGHT: Moves = &[(1, -2), (1, 2), (2, -1), (2, 1)];
pub(super) const KING_CORNERS: Moves = &[(1, -1), (1, 1)];
const EDGES: Moves = &[(0, 1), (1, 0)];

/// The marks that change what other rules mean. Pairs are in reading order.
#[derive(Default)]
pub(super) struct Marks {
    pub(super) dots: BTreeSet<[Cell; 2]>,
    pub(super) xs_and_vs: BTreeSet<[Cell; 2]>,
    pub(super) minima: BTreeSet<Cell>,
    pub(super) maxima: BTreeSet<Cell>,
    /// What the negative constraints forbid.
    pub(super) ratios: BTreeSet<u32>,
    pub(super) differences: BTreeSet<u32>,
}

impl Marks {
    pub(super) fn of(rules: &[Rule]) -> Self {
        let mut marks = Self::default();
        let sorted = |[a, b]: [Cell; 2]| [a.min(b), a.max(b)];
        for rule in rules {
            match *rule {
                Rule::Difference { cells, value } => {
                    marks.dots.insert(sorted(cells));
                    marks.differences.insert(value)
                }
                Rule::Ratio { cells, value } => {
                    marks.dots.insert(sorted(cells));
                    marks.ratios.insert(value)
                }
                Rule::X(cells) | Rule::V(cells) => marks.xs_and_vs.insert(sorted(cells)),
                Rule::Minimum(cell) => marks.minima.insert(cell),
                Rule::Maximum(cell) => marks.maxima.insert(cell),
                _ => continue,
            };
        }
        marks.ratios.insert(2);
        if marks.differences.is_empty() {
            marks.differences.insert(1);
        }
        marks
    }
}

impl Grid<'_> {
    pub(super) fn unequal_apart(&self, moves: Moves) -> Vec<Constraint> {
        self.between_cells(self.moves(moves), |a, b| a != b)
    }

    /// A relation between all neighbours but the `marked` ones.
    pub(super) fn unmarked(
        &self,
        marked: &BTreeSet<[Cell; 2]>,
        holds: impl Fn(u32, u32) -> bool,
    ) -> Vec<Constraint> {
        let pairs = self.moves(EDGES).filter(|pair| !marked.contains(pair));
        self.between_cells(pairs, holds)
    }

    /// A relation between a cell and each neighbour that is not `alike`.
    pub(super) fn extreme(
        &self,
        cell: Cell,
        alike: &BTreeSet<Cell>,
        holds: impl Fn(u32, u32) -> bool,
    ) -> Vec<Constraint> {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
        let neighbours = steps.filter_map(|step| moved(cell, step, self.shape));
        let others = neighbours.filter(|other| !alike.contains(other));
        self.between_cells(others.map(|other| [cell, other]), holds)
    }

    fn moves(&self, moves: Moves) -> impl Iterator<Item = [Cell; 2]> {
        let shape = self.shape;
        shape.cells().flat_map(move |cell| {
            let ends = moves.iter().filter_map(move |&by| moved(cell, by, shape));
            ends.map(move |end| [cell, end])
        })
    }

    fn between_cells(
        &self,
        pairs: impl Iterator<Item = [Cell; 2]>,
        holds: impl Fn(u32, u32) -> bool,
    ) -> Vec<Constraint> {
        self.pairs(pairs.map(|pair| pair.map(|cell| self.index(cell))), holds)
    }
}
