//! XY-wing and XYZ-wing: rows 14 and 15 of the scale.
//!
//! A pivot `xy` sees the wings `xz` and `yz`. Whichever digit it takes, one wing is `z`, so no cell that sees both
//! wings is. A pivot `xyz` may be `z` itself, so such a cell must see it too.

use super::masks::{has_more_than, has_two_to, lowest};
use super::step::Pattern;
use super::{Position, Step, Technique};
use crate::shape::MAX_SIZE;

/// The first wing whose pivot has `N` candidates.
pub(super) fn find<const N: usize>(position: &Position) -> Option<Step> {
    let candidates = position.all_candidates();
    let value = [(Technique::XyWing, 42), (Technique::XyzWing, 44)][N - 2];
    let is_pivot = |&cell: &usize| {
        has_more_than(candidates[cell], N - 1) & !has_more_than(candidates[cell], N)
    };
    let mut room = [0; 3 * MAX_SIZE];
    (0..candidates.len()).filter(is_pivot).find_map(|pivot| {
        let own = candidates[pivot];
        let could_be_wing = |peer: usize| {
            let shared = candidates[peer] & own;
            let fits = [shared.is_power_of_two(), shared == candidates[peer]][N - 2];
            has_two_to(candidates[peer], 2) & fits
        };
        let mut count = 0;
        for peer in position.layout.peers(pivot) {
            room[count] = peer;
            count += usize::from(could_be_wing(peer));
        }
        let wings = &room[..count];
        let pairs = (0..wings.len()).flat_map(|at| (at + 1..wings.len()).map(move |to| (at, to)));
        pairs
            .map(|(at, to)| (wings[at], wings[to]))
            .find_map(|(first, second)| {
                let (a, b) = (candidates[first], candidates[second]);
                let common = a & b;
                if !common.is_power_of_two() || own | common != a | b || a ^ b != own & !common {
                    return None;
                }
                let (digit, cells) = (lowest(common), [pivot, first, second]);
                let targets = position.seeing_all(&cells[3 - N..], digit);
                position.removal(value, targets.map(|cell| (cell, common)), || {
                    let pattern = Pattern::Wing {
                        digit: digit as u8 + 1,
                        triggers: [a, b].map(|wing| lowest(wing & !common) as u8 + 1),
                    };
                    (cells.into(), pattern)
                })
            })
    })
}
