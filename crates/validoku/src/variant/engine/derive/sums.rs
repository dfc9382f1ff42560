//! Sums that follow from others: what is left of some houses once the cages in them are taken away.

use crate::OutOfBudget;
use crate::budget::Deadline;
use crate::variant::constraint::{Constraint, Index, Sum};
use crate::variant::engine::compile::Compiler;
use crate::variant::engine::model::Effort;
use crate::variant::engine::search::knob;
use crate::variant::lower::Lowered;
use std::collections::BTreeSet;

pub(super) fn add_to(
    compiler: &mut Compiler,
    lowered: &Lowered,
    effort: Effort,
    deadline: &Deadline,
) -> Result<(), OutOfBudget> {
    let size = compiler.size;
    let sums: Vec<&Sum> = lowered
        .constraints
        .iter()
        .flatten()
        .filter_map(|constraint| match constraint {
            Constraint::Sum(sum) if sum.terms.iter().all(|term| term.1.abs() == 1) => Some(sum),
            _ => None,
        })
        .collect();
    if sums.is_empty() {
        return Ok(());
    }
    let units = lowered.units();
    let mut areas: Vec<Vec<&Vec<Index>>> = compiler
        .groups
        .iter()
        .filter(|group| group.len() == size)
        .map(|house| vec![house])
        .collect();
    for lines in units[..2 * size].chunks(size) {
        areas.extend(
            (2..=size)
                .flat_map(|length| lines.windows(length))
                .map(|run| run.iter().collect()),
        );
    }
    let regions = &units[2 * size..];
    if effort == Effort::Thorough && regions.len() <= 9 {
        for set in 1..1u32 << regions.len() {
            areas.push(
                crate::digits::set_bits(set.into())
                    .map(|r| &regions[r])
                    .collect(),
            );
        }
    }
    let mut found = BTreeSet::new();
    for area in areas {
        deadline.check()?;
        for threshold in [0, 1, 2] {
            let mut weights = vec![0; size * size];
            area.iter()
                .copied()
                .flatten()
                .for_each(|&cell| weights[usize::from(cell)] += 1);
            let mut total = (area.len() * size * (size + 1) / 2) as i64;
            let mut used = 0;
            for sum in &sums {
                for sign in [1, -1] {
                    let cancelled = sum
                        .terms
                        .iter()
                        .filter(|&&(cell, w)| weights[usize::from(cell)] == sign * w)
                        .count();
                    let take = match threshold {
                        0 => cancelled == sum.terms.len(),
                        1 => 2 * cancelled > sum.terms.len(),
                        _ => sign == 1 && cancelled > 0 && sum.total > 0,
                    };
                    if take {
                        sum.terms
                            .iter()
                            .for_each(|&(cell, w)| weights[usize::from(cell)] -= sign * w);
                        total -= i64::from(sign) * sum.total;
                        used += 1;
                        break;
                    }
                }
            }
            if used == 0 {
                continue;
            }
            let sign = weights.iter().find(|&&w| w != 0).map_or(1, |w| w.signum());
            found.insert(Sum::new(
                (0..)
                    .zip(weights)
                    .filter(|t| t.1 != 0)
                    .map(|(c, w)| (c, w * sign)),
                total * i64::from(sign),
            ));
        }
    }
    let (maxlen, maxcage) = (knob("LEN", 6.) as usize, knob("CLEN", 8.) as usize);
    for sum in found {
        let cells: Vec<Index> = sum.cells().collect();
        let is_cage = sum.terms.iter().all(|t| t.1 == 1) && compiler.peers.all_differ(&cells);
        if !sums.contains(&&sum) && cells.len() <= if is_cage { maxcage } else { maxlen } {
            compiler.add_sum(&sum);
        }
    }
    Ok(())
}
