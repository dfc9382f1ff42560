//! Counting: a few solutions are listed, and many are multiplied out.
//!
//! The single-board engine starts. What it leaves unsearched is a stack of positions, each about as large as all those
//! before it. Each in turn is counted by [`bands`], unless that looks slower than listing.

mod bands;
mod partitions;
#[cfg(test)]
mod tests;

use super::single::{Search, settled};
use crate::OutOfBudget;
use crate::budget::Deadline;
use bands::Bands;

/// Up to this many solutions, listing them costs less than setting up the tables.
const FEW: u64 = 48;
/// Half of what it costs to list a solution, in the units of [`Bands::within`].
const WORK_A_SOLUTION: u64 = 250;

/// Counts the solutions of a search that has not begun, up to `limit`.
#[inline]
pub(crate) fn count(
    search: &mut Search,
    limit: u64,
    deadline: &Deadline,
) -> Result<u64, OutOfBudget> {
    match search.count(limit.min(FEW), deadline)? {
        FEW if limit > FEW => count_many(search, limit, deadline),
        found => Ok(found),
    }
}

/// Goes on from a search that has listed [`FEW`] solutions.
fn count_many(search: &Search, limit: u64, deadline: &Deadline) -> Result<u64, OutOfBudget> {
    let (level, mut found) = (search.level(), FEW);
    for position in search.unsearched() {
        deadline.check()?;
        let (wanted, max_work) = (limit - found, found.saturating_mul(WORK_A_SOLUTION));
        let mut search = Search::from_candidates(level, &position);
        found += match search.count(wanted.min(FEW), deadline)? {
            FEW if wanted > FEW => match Bands::within(&settled(level, &position), max_work) {
                Some(bands) => bands.count(level, wanted, deadline)?,
                None => count_many(&search, wanted, deadline)?,
            },
            listed => listed,
        };
        if found == limit {
            break;
        }
    }
    Ok(found)
}
