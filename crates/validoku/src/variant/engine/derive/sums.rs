//! Sums that follow from others: what is left of some houses once the cages in them are taken away.
//!
//! Players know these as innies and outies. An *area* is a few houses, whose total is known. Taking a stated sum away
//! cancels its cells within the area, and brings in those outside with the opposite sign.

use crate::OutOfBudget;
use crate::budget::Deadline;
use crate::digits::set_bits;
use crate::variant::constraint::{Constraint, Index, Sum};
use crate::variant::engine::compile::Compiler;
use crate::variant::engine::model::Effort;

use crate::variant::lower::Lowered;
use std::collections::BTreeSet;

/// A longer sum, unless it is a cage, costs more to keep up than it rules out.
const MAX_CELLS: usize = 6;
/// Up to this many regions, a thorough model tries every set of them as an area.
const FEW_REGIONS: usize = 9;

/// Which sums are taken away from an area, by how many of their cells it has.
#[derive(Clone, Copy)]
enum Take {
    /// Leaves the innies.
    Enclosed,
    /// Leaves the fewest cells.
    MostlyInside,
    /// Leaves the outies.
    Touching,
}

type Area<'a> = Vec<&'a [Index]>;

pub(super) fn add_to(
    compiler: &mut Compiler,
    lowered: &Lowered,
    effort: Effort,
    deadline: &Deadline,
) -> Result<(), OutOfBudget> {
    let constraints = lowered.constraints.iter().flatten();
    let stated = Vec::from_iter(constraints.filter_map(|constraint| match constraint {
        Constraint::Sum(sum) if sum.terms.iter().all(|term| term.1.abs() == 1) => Some(sum),
        _ => None,
    }));
    if stated.is_empty() {
        return Ok(());
    }
    let (size, units, mut found) = (compiler.size, lowered.units(), BTreeSet::new());
    for area in areas(compiler, &units, effort) {
        deadline.check()?;
        for take in [Take::Enclosed, Take::MostlyInside, Take::Touching] {
            found.extend(remainder(&area, &stated, take));
        }
    }

    for sum in found.iter().filter(|sum| !stated.contains(sum)) {
        let cells = Vec::from_iter(sum.cells());
        let is_cage =
            || sum.terms.iter().all(|term| term.1 == 1) && compiler.peers.all_differ(&cells);
        if cells.len() <= MAX_CELLS || cells.len() < size && is_cage() {
            compiler.add_sum(sum);
        }
    }
    Ok(())
}

/// Each house, each run of rows or of columns, and perhaps each set of regions.
fn areas<'a>(compiler: &'a Compiler, units: &'a [Vec<Index>], effort: Effort) -> Vec<Area<'a>> {
    let size = compiler.size;
    let (lines, regions) = units.split_at(2 * size);
    let mut areas = Vec::from_iter(compiler.houses().map(|house| vec![house]));
    for lines in lines.chunks(size) {
        let runs = (2..=size).flat_map(|length| lines.windows(length));
        areas.extend(runs.map(|run| run.iter().map(Vec::as_slice).collect()));
    }
    if effort == Effort::Thorough && regions.len() <= FEW_REGIONS {
        let area = |set| set_bits(set).map(|region| &regions[region][..]).collect();
        areas.extend((1..1 << regions.len()).map(area));
    }
    areas
}

/// What is left of an area, if any sum can be taken away.
fn remainder(area: &Area, stated: &[&Sum], take: Take) -> Option<Sum> {
    let size = area[0].len();
    let mut weights = vec![0; size * size];
    for &cell in area.iter().copied().flatten() {
        weights[usize::from(cell)] += 1;
    }
    let (mut total, mut has_taken) = ((area.len() * size * (size + 1) / 2) as i64, false);
    for sum in stated {
        let is_taken = |&sign: &i32| {
            let cancels = |term: &&(Index, i32)| weights[usize::from(term.0)] == sign * term.1;
            let cancelled = sum.terms.iter().filter(cancels).count();
            match take {
                Take::Enclosed => cancelled == sum.terms.len(),
                Take::MostlyInside => 2 * cancelled > sum.terms.len(),
                Take::Touching => sign == 1 && cancelled > 0 && sum.total > 0,
            }
        };
        if let Some(sign) = [1, -1].into_iter().find(is_taken) {
            for &(cell, weight) in &sum.terms {
                weights[usize::from(cell)] -= sign * weight;
            }
            total -= i64::from(sign) * sum.total;
            has_taken = true;
        }
    }
    let terms = (0..).zip(weights).filter(|term| term.1 != 0);
    // With the first weight positive, a sum that two areas give is found once.
    let sign = terms.clone().next().map_or(1, |term| term.1.signum());
    let terms = terms.map(|(cell, weight)| (cell, sign * weight));
    has_taken.then(|| Sum::new(terms, i64::from(sign) * total))
}
