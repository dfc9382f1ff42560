//! Counting solutions up to a limit.

use super::Search;
use crate::budget::Deadline;
use crate::puzzle::Restrictions;
use crate::{Board, OutOfBudget};

/// After this many solutions, it is worth trying to reach the limit without listing them all.
const MANY: u64 = 1000;

/// Counts solutions up to `limit`. An invalid board has none.
pub(crate) fn count(
    board: &Board,
    restrictions: &Restrictions,
    limit: u64,
    deadline: &Deadline,
) -> Result<u64, OutOfBudget> {
    let mut search = Search::under(board, restrictions);
    let mut found = 0;
    while found < limit && search.advance(deadline)? {
        found += 1;
        if found == MANY && has_at_least(board, restrictions, &search.solution(), limit, deadline) {
            return Ok(limit);
        }
    }
    Ok(found)
}

/// Whether a quick bound shows that there are `limit` solutions.
///
/// The odd digits of a solution can be rearranged among their own cells, and so can the even ones. Neither disturbs
/// the other, so every pair of such rearrangements is a solution of its own. Marks bind each cell alone, so this holds
/// as long as both halves keep to them. It would not hold under a rule that ties two cells together.
fn has_at_least(
    board: &Board,
    restrictions: &Restrictions,
    solution: &Board,
    limit: u64,
    deadline: &Deadline,
) -> bool {
    let rearrangements = |parity: u8, enough: u64| {
        let mut half = solution.clone();
        for (digit, &clue) in half.digits_mut().iter_mut().zip(board.digits()) {
            if *digit % 2 == parity {
                *digit = clue;
            }
        }
        // Even in vain, this is a small part of the work of counting to the limit.
        let mut search = Search::under(&half, restrictions).with_max_work(limit);
        let found = (0..enough).take_while(|_| search.advance(deadline) == Ok(true));
        found.fold(0, |count: u64, _| count + 1)
    };
    let even = rearrangements(0, limit.isqrt());
    even > 0 && rearrangements(1, limit.div_ceil(even)) == limit.div_ceil(even)
}
