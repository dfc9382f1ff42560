//! Making the rule steps of a hint fewer and shorter.

use super::Finding;
use crate::Cell;
use crate::logic::Step;
use crate::logic::step::Pattern;
use std::collections::BTreeSet;

/// A finding that takes more clauses is too long to follow.
const MOST_CLAUSES: usize = 2;

/// Where a rule leaves many cells each with other digits, keeps only the cells that lose a candidate which `is_needed`.
pub(in crate::logic) fn shorten(step: &mut Step, is_needed: impl Fn(&(Cell, u8)) -> bool) {
    if let Pattern::Rule(used) = &mut step.pattern
        && let Finding::Left(left) = &mut used.finding
        && BTreeSet::from_iter(left.iter().map(|left| left.1.0)).len() > MOST_CLAUSES
    {
        let needed = step.remove.iter().filter(|removed| is_needed(removed));
        let needed = Vec::from_iter(needed.map(|removed| removed.0));
        left.retain(|left| needed.contains(&left.0));
        step.remove.retain(|removed| needed.contains(&removed.0));
    }
}

/// Makes one step of all that a rule finds from filled cells alone, as a player would take it in.
pub(in crate::logic) fn joined(steps: Vec<Step>) -> Vec<Step> {
    let mut kept: Vec<Step> = Vec::new();
    for step in steps {
        if !kept.iter_mut().any(|earlier| absorbs(earlier, &step)) {
            kept.push(step);
        }
    }
    kept
}

fn absorbs(earlier: &mut Step, step: &Step) -> bool {
    let (Pattern::Rule(own), Pattern::Rule(other)) = (&mut earlier.pattern, &step.pattern) else {
        return false;
    };
    if own.source != other.source || !own.is_from_digits() || !other.is_from_digits() {
        return false;
    }
    if let (Finding::Left(own), Finding::Left(others)) = (&mut own.finding, &other.finding) {
        for &(cell, digits) in others {
            match own.iter_mut().find(|left| left.0 == cell) {
                Some(left) => left.1.0 &= digits.0,
                None => own.push((cell, digits)),
            }
        }
        own.sort_unstable_by_key(|left| left.0);
    }
    own.grounds.extend(&other.grounds);
    own.grounds.sort_unstable_by_key(|ground| ground.cell);
    own.grounds.dedup();
    earlier.cells = own.cells();
    earlier.remove.extend(&step.remove);
    earlier.remove.sort_unstable();
    true
}
