//! Rows 21 and 23: aligned exclusion.

use super::position::{count, members};
use super::{Position, Step};

pub(super) fn of_pair(position: &Position) -> Option<Step> {
    (pairs(position).iter()).find_map(|base| exclude(position, base, "aligned_pair_exclusion", 62))
}

pub(super) fn of_triplet(position: &Position) -> Option<Step> {
    pairs(position).into_iter().find_map(|pair| {
        let thirds = pair.into_iter().flat_map(|cell| position.peers(cell));
        thirds
            .filter(|third| !pair.contains(third) && matches!(count(position.marks[*third]), 2 | 3))
            .find_map(|third| {
                let base = [pair[0], pair[1], third];
                exclude(position, &base, "aligned_triplet_exclusion", 75)
            })
    })
}

/// Every two blanks, in colex order.
fn pairs(position: &Position) -> Vec<[usize; 2]> {
    let all = (position.cells()).flat_map(|second| (0..second).map(move |first| [first, second]));
    Vec::from_iter(all.filter(|pair| pair.iter().all(|&cell| position.marks[cell] != 0)))
}

fn exclude(position: &Position, base: &[usize], name: &'static str, value: usize) -> Option<Step> {
    let mut excluders = position.common_peers(base);
    excluders.retain(|&cell| (2..=base.len()).contains(&count(position.marks[cell])));
    if excluders.len() < 2 {
        return None;
    }
    let mut fillings = vec![Vec::new()];
    for &cell in base {
        let longer = fillings.iter().flat_map(|filling| {
            members(position.marks[cell]).map(move |digit| [filling, &[(cell, digit)][..]].concat())
        });
        fillings = longer.collect();
    }
    let mut remove = position.candidates_among(base.iter().copied(), !0);
    for filling in fillings {
        let used = filling.iter().fold(0, |all, (_, digit)| all | 1 << digit);
        let empties = excluders.iter().any(|&c| position.marks[c] & !used == 0);
        let repeats = (filling.iter()).any(|a| {
            filling
                .iter()
                .any(|b| a.1 == b.1 && position.sees(a.0, b.0))
        });
        if !empties && !repeats {
            remove.retain(|candidate| !filling.contains(candidate));
        }
    }
    Step::removing(name, value, remove)
}
