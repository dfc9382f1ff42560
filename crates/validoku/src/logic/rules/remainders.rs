//! Innies and outies: the sums that killer cages leave over.
//!
//! Each unit sums to 1 + 2 + ... + n. Take away the cages that lie within some units, and what is left is the sum of
//! their other cells, the *innies*. Where cages cover those units and stick out, the excess is the sum of the *outies*.

use super::Source;
use crate::variant::{Rule, Rules};
use crate::{Cell, Unit};
use std::collections::BTreeSet;

/// A sum of more cells seldom tells a person anything.
const MOST_CELLS: usize = 4;

/// The sums whose cells all see each other, fewest cells first.
pub(super) struct Remainders {
    /// Each as a cage.
    pub(super) cages: Rules,
    /// For each, the units that it comes from.
    pub(super) origins: Vec<Source>,
}

impl Remainders {
    pub(super) fn of(rules: &Rules) -> Self {
        let (shape, cages) = (rules.shape(), disjoint_cages(rules));
        let mut found = Vec::new();
        for units in areas(rules).into_iter().take_while(|_| !cages.is_empty()) {
            let is_inside = |cell: &Cell| {
                units
                    .iter()
                    .any(|&unit| units_of(rules, *cell).contains(&Some(unit)))
            };
            let total = (units.len() * shape.size() * (shape.size() + 1) / 2) as u32;
            let mut innies = (BTreeSet::from_iter(shape.cells().filter(is_inside)), total);
            let (mut outies, mut touching, mut covered) = (BTreeSet::new(), 0, 0);
            for &(cells, sum) in cages
                .iter()
                .filter(|(cells, _)| cells.iter().any(is_inside))
            {
                outies.extend(cells.iter().copied().filter(|cell| !is_inside(cell)));
                covered += cells.iter().filter(|cell| is_inside(cell)).count();
                touching += sum;
                if cells.iter().all(is_inside) {
                    innies.0.retain(|cell| !cells.contains(cell));
                    innies.1 = innies.1.saturating_sub(sum);
                }
            }
            let is_covered = covered == units.len() * shape.size();
            let outies = is_covered.then(|| (outies, touching.saturating_sub(total)));
            let is_reduced = innies.1 < total;
            for (is_outside, sum) in [(false, is_reduced.then_some(innies)), (true, outies)] {
                if let Some((cells, sum)) = sum.filter(|(cells, _)| is_small_cage(rules, cells)) {
                    let units = units.clone();
                    found.push((cells, sum, Source::Remainder { units, is_outside }));
                }
            }
        }
        found.sort_by_key(|(cells, ..)| cells.len());
        let as_cage = |(cells, sum, _): &(BTreeSet<Cell>, u32, Source)| Rule::KillerCage {
            cells: cells.iter().copied().collect(),
            sum: Some(*sum),
        };
        Self {
            cages: rules
                .with_only(found.iter().map(as_cage))
                .expect("the cells are on the grid"),
            origins: found.into_iter().map(|(.., origin)| origin).collect(),
        }
    }
}

/// The cages with a sum, less any that overlap an earlier one.
fn disjoint_cages(rules: &Rules) -> Vec<(&[Cell], u32)> {
    let mut cages: Vec<(&[Cell], u32)> = Vec::new();
    for rule in rules.list() {
        if let Rule::KillerCage {
            cells,
            sum: Some(sum),
        } = rule
            && !cages
                .iter()
                .any(|(known, _)| known.iter().any(|cell| cells.contains(cell)))
        {
            cages.push((cells, *sum));
        }
    }
    cages
}

/// Each region, and each run of rows or of columns, shortest first.
fn areas(rules: &Rules) -> Vec<Vec<Unit>> {
    let (shape, size) = (rules.shape(), rules.shape().size());
    let regions = BTreeSet::from_iter(shape.cells().filter_map(|cell| rules.region_of(cell)));
    let mut areas = Vec::from_iter(regions.into_iter().map(|region| vec![Unit::Box(region)]));
    for length in 1..size {
        for (first, line) in (0..=size - length)
            .flat_map(|first| [Unit::Row, Unit::Column].map(|line| (first, line)))
        {
            areas.push((first..first + length).map(line).collect());
        }
    }
    areas
}

fn units_of(rules: &Rules, cell: Cell) -> [Option<Unit>; 3] {
    let region = rules.region_of(cell).map(Unit::Box);
    [
        Some(Unit::Row(cell.row)),
        Some(Unit::Column(cell.column)),
        region,
    ]
}

fn is_small_cage(rules: &Rules, cells: &BTreeSet<Cell>) -> bool {
    let sees = |a: Cell, b: Cell| {
        units_of(rules, a)
            .into_iter()
            .flatten()
            .any(|unit| units_of(rules, b).contains(&Some(unit)))
    };
    (1..=MOST_CELLS).contains(&cells.len())
        && cells.iter().all(|&a| cells.iter().all(|&b| sees(a, b)))
}
