//! A skyscraper clue, on a row or column.
//!
//! For each place and each count of digits seen so far, a mask holds what the greatest digit so far can be. One pass
//! finds the states that can be reached, and a pass back keeps those from which the clue can be met.

use super::{above_lowest, below_highest};
use crate::shape::MAX_SIZE;

pub(super) fn narrow(count: usize, masks: &mut [u32]) -> Option<()> {
    match masks.len() {
        length if !(1..=length).contains(&count) => None,
        ..=9 => narrow_up_to::<9>(count, masks),
        _ => narrow_up_to::<MAX_SIZE>(count, masks),
    }
}

/// Counts are one less than the number seen, since the first digit always is.
#[inline(always)]
fn narrow_up_to<const SIZE: usize>(count: usize, masks: &mut [u32]) -> Option<()> {
    let (last, mut reached) = (masks.len() - 1, [[0u32; SIZE]; SIZE]);
    reached[0][0] = masks[0];
    for place in 1..=last {
        let (before, mask) = (reached[place - 1], masks[place]);
        let mut rises = 0;
        for (greatest, &earlier) in reached[place][..count].iter_mut().zip(&before) {
            // So many different digits cannot all be small.
            *greatest = (earlier & above_lowest(mask) | rises) >> place << place;
            rises = mask & above_lowest(earlier);
        }
    }
    let mut useful = [0; SIZE];
    useful[count - 1] = reached[last][count - 1];
    (useful[count - 1] != 0).then_some(())?;
    for place in (1..=last).rev() {
        let (before, mask, mut kept) = (&reached[place - 1], masks[place], 0);
        for seen in 0..count {
            let stays = useful[seen] & before[seen] & above_lowest(mask);
            kept |= below_highest(stays);
            if seen > 0 {
                let rises = useful[seen] & mask & above_lowest(before[seen - 1]);
                kept |= rises;
                useful[seen - 1] |= before[seen - 1] & below_highest(rises);
            }
            useful[seen] = stays;
        }
        masks[place] &= kept;
    }
    masks[0] &= useful[0];
    Some(())
}
