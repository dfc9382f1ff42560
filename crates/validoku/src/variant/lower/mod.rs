//! What each rule means, as constraints. A new kind of rule needs an arm here, and nothing in the engine.

mod lines;
mod neighbours;
mod outside;

use super::constraint::{Constraint, Index, Relation, Sum, digits_where};
use super::{NamedRule, Rule, Rules};
use crate::{Cell, Shape};
use neighbours::{KING_CORNERS, KNIGHT, Marks};

/// The constraints of a [`Rules`].
pub(super) struct Lowered {
    pub(super) shape: Shape,
    /// The cells of each box or region, in reading order.
    pub(super) regions: Vec<Vec<Index>>,
    /// Whether they are other than boxes.
    pub(super) is_irregular: bool,
    /// For each rule of the list.
    pub(super) constraints: Vec<Vec<Constraint>>,
}

impl Lowered {
    pub(super) fn new(rules: &Rules) -> Self {
        let shape = rules.shape();
        let mut regions = vec![Vec::new(); shape.size()];
        for (index, cell) in (0..).zip(shape.cells()) {
            if let Some(region) = rules.region_of(cell) {
                regions[region].push(index);
            }
        }
        regions.retain(|cells| !cells.is_empty());
        let grid = Grid {
            rules,
            shape,
            size: shape.size(),
            regions: &regions,
            marks: Marks::of(rules.list()),
        };
        let lower = |(index, rule)| match rules.is_left_out(index) {
            true => Vec::new(),
            false => grid.lower(rule),
        };
        let constraints = rules.list().iter().enumerate().map(lower).collect();
        Self {
            shape,
            regions,
            is_irregular: rules.regions().is_some(),
            constraints,
        }
    }

    /// The rows, then the columns, then the regions.
    pub(super) fn units(&self) -> Vec<Vec<Index>> {
        let size = self.shape.size() as Index;
        let rows = (0..size).map(|row| (row * size..(row + 1) * size).collect());
        let columns = (0..size).map(|column| (0..size).map(|row| row * size + column).collect());
        rows.chain(columns).chain(self.regions.clone()).collect()
    }
}

/// What a rule's meaning may depend on.
struct Grid<'a> {
    rules: &'a Rules,
    shape: Shape,
    size: usize,
    regions: &'a [Vec<Index>],
    marks: Marks,
}

impl Grid<'_> {
    fn lower(&self, rule: &Rule) -> Vec<Constraint> {
        use Constraint::{Contains, Distinct, OneOf};
        let cells = self.indices(&rule.cells(self.shape));
        let marks = &self.marks;
        let parity = |rest| OneOf(cells[0], digits_where(self.size, |digit| digit % 2 == rest));
        match rule {
            Rule::Named(NamedRule::Diagonal | NamedRule::Windoku) => {
                let groups = cells.chunks(self.size);
                groups.map(|group| Distinct(group.to_vec())).collect()
            }
            Rule::Named(NamedRule::Disjoint) | Rule::DisjointGroups => {
                let group = |place: usize| self.regions.iter().map(|cells| cells[place]).collect();
                (0..self.size).map(group).map(Distinct).collect()
            }
            Rule::Named(NamedRule::AntiKnight) | Rule::AntiKnight => self.unequal_apart(KNIGHT),
            // Cells that share an edge share a row or a column too.
            Rule::Named(NamedRule::AntiKing) | Rule::AntiKing => self.unequal_apart(KING_CORNERS),
            Rule::Named(NamedRule::NonConsecutive) | Rule::NonConsecutive => {
                self.unmarked(&marks.dots, |a, b| a.abs_diff(b) != 1)
            }
            Rule::NegativeRatio => self.unmarked(&marks.dots, |a, b| {
                !marks.ratios.iter().any(|&ratio| is_ratio(a, b, ratio))
            }),
            Rule::NegativeDifference => self.unmarked(&marks.dots, |a, b| {
                !marks.differences.contains(&a.abs_diff(b))
            }),
            Rule::NegativeXv => self.unmarked(&marks.xs_and_vs, |a, b| a + b != 5 && a + b != 10),
            Rule::PositiveDiagonal
            | Rule::NegativeDiagonal
            | Rule::ExtraRegion(_)
            | Rule::KillerCage { sum: None, .. } => vec![Distinct(cells)],
            Rule::KillerCage { sum: Some(sum), .. } => {
                vec![Distinct(cells.clone()), Sum::of(&cells, *sum).into()]
            }
            Rule::LittleKiller { sum, .. } => vec![Sum::of(&cells, *sum).into()],
            Rule::Arrow { bulb, .. } => vec![self.arrow(&cells, bulb.len())],
            Rule::Line { kind, .. } => self.line(*kind, cells),
            Rule::Difference { value, .. } => self.apart(&cells, 1, |a, b| a.abs_diff(b) == *value),
            Rule::Ratio { value, .. } => self.apart(&cells, 1, |a, b| is_ratio(a, b, *value)),
            Rule::X(_) => vec![Sum::of(&cells, 10).into()],
            Rule::V(_) => vec![Sum::of(&cells, 5).into()],
            Rule::Odd(_) => vec![parity(1)],
            Rule::Even(_) => vec![parity(0)],
            Rule::Minimum(cell) => self.extreme(*cell, &marks.minima, |a, b| a < b),
            Rule::Maximum(cell) => self.extreme(*cell, &marks.maxima, |a, b| a > b),
            Rule::Quadruple { digits, .. } => vec![Contains(cells, digits.clone())],
            Rule::Clone { copies, .. } => self.apart(&cells, copies.len(), |a, b| a == b),
            Rule::Sandwich { sum, .. } => vec![outside::sandwich(cells, *sum)],
            Rule::XSum { sum, .. } => vec![outside::x_sum(cells, *sum)],
            Rule::Skyscraper { count, .. } => vec![Constraint::Seen(cells, *count)],
            Rule::RowIndexer(_) => self.indexers(&cells, |cell| {
                (cell % self.size..)
                    .step_by(self.size)
                    .take(self.size)
                    .map(|cell| cell as Index)
                    .collect()
            }),
            Rule::ColumnIndexer(_) => self.indexers(&cells, |cell| {
                (cell - cell % self.size..)
                    .take(self.size)
                    .map(|cell| cell as Index)
                    .collect()
            }),
            Rule::BoxIndexer(_) => self.indexers(&cells, |cell| {
                let region = self.region_of(cell as Index);
                region.map_or(Vec::new(), |region| self.regions[region].clone())
            }),
        }
    }

    fn index(&self, cell: Cell) -> Index {
        (cell.row * self.size + cell.column) as Index
    }

    fn indices(&self, cells: &[Cell]) -> Vec<Index> {
        cells.iter().map(|&cell| self.index(cell)).collect()
    }

    fn region_of(&self, cell: Index) -> Option<usize> {
        self.rules.region_of(self.shape.cell_at(cell.into()))
    }

    fn pairs(
        &self,
        pairs: impl Iterator<Item = [Index; 2]>,
        holds: impl Fn(u32, u32) -> bool,
    ) -> Vec<Constraint> {
        let relation = Relation::new(self.size, holds);
        vec![Constraint::Pairs(pairs.collect(), relation)]
    }

    /// A relation between each two cells that are `distance` apart in the list.
    fn apart(
        &self,
        cells: &[Index],
        distance: usize,
        holds: impl Fn(u32, u32) -> bool,
    ) -> Vec<Constraint> {
        let pairs = cells.iter().zip(cells.iter().skip(distance));
        self.pairs(pairs.map(|(&a, &b)| [a, b]), holds)
    }

    /// Where a cell is at place i of its unit and holds v, place v holds i.
    fn indexers(&self, cells: &[Index], unit_of: impl Fn(usize) -> Vec<Index>) -> Vec<Constraint> {
        let mut constraints = Vec::new();
        for &cell in cells {
            let unit = unit_of(cell.into());
            let own_place = 1 + unit.iter().take_while(|&&other| other != cell).count() as u32;
            for (place, other) in (1..).zip(unit) {
                let points = |digit, there| digit != place || there == own_place;
                constraints.extend(self.pairs([[cell, other]].into_iter(), points));
            }
        }
        constraints
    }
}

fn is_ratio(a: u32, b: u32, ratio: u32) -> bool {
    a.checked_mul(ratio) == Some(b) || b.checked_mul(ratio) == Some(a)
}

impl From<Sum> for Constraint {
    fn from(sum: Sum) -> Self {
        Self::Sum(sum)
    }
}
