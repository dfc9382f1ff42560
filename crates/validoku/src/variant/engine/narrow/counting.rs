//! Propagators that count the places of each digit.

use crate::digits::is_settled;

/// Which digits some cells have room for.
#[derive(Clone, Copy, Default)]
struct Places {
    once: u32,
    twice: u32,
    /// In a settled cell.
    placed: u32,
    placed_twice: u32,
}

impl Places {
    #[inline(always)]
    fn of(masks: &[u32]) -> Self {
        let mut places = Self::default();
        for &mask in masks {
            let placed = if is_settled(mask) { mask } else { 0 };
            places.twice |= places.once & mask;
            places.once |= mask;
            places.placed_twice |= places.placed & placed;
            places.placed |= placed;
        }
        places
    }

    /// Settles each of the `needed` digits that has one place.
    #[inline(always)]
    fn settle(self, needed: u32, masks: &mut [u32]) -> Option<()> {
        let hidden = needed & !self.twice & !self.placed;
        if hidden != 0 {
            for mask in masks.iter_mut().filter(|mask| **mask & hidden != 0) {
                *mask &= hidden;
                is_settled(*mask).then_some(())?;
            }
        }
        Some(())
    }
}

#[inline(always)]
pub(super) fn distinct(masks: &mut [u32]) -> Option<()> {
    let places = Places::of(masks);
    let spare = (places.once.count_ones() as usize).checked_sub(masks.len())?;
    if places.placed_twice != 0 {
        return None;
    }
    if places.placed & places.twice != 0 {
        for mask in masks.iter_mut().filter(|mask| !is_settled(**mask)) {
            *mask &= !places.placed;
        }
    }
    if spare == 0 {
        places.settle(places.once, masks)?;
    }
    Some(())
}

pub(super) fn same_digits(masks: &mut [u32]) -> Option<()> {
    let (these, those) = masks.split_at_mut(masks.len() / 2);
    let (here, there) = (Places::of(these), Places::of(those));
    if here.placed_twice & !there.twice | there.placed_twice & !here.twice != 0 {
        return None;
    }
    here.settle(there.placed, these)?;
    there.settle(here.placed, those)?;
    let common = here.once & there.once;
    masks.iter_mut().for_each(|mask| *mask &= common);
    Some(())
}

pub(super) fn contains(counts: &[(u32, usize)], masks: &mut [u32]) -> Option<u32> {
    let (mut missing, mut missing_count) = (0, 0);
    for &(digit, count) in counts {
        let places = masks.iter().filter(|&&mask| mask & digit != 0).count();
        if places.checked_sub(count)? == 0 {
            let holders = masks.iter_mut().filter(|mask| **mask & digit != 0);
            holders.for_each(|mask| *mask = digit);
        }
        let placed = masks.iter().filter(|&&mask| mask == digit).count();
        if placed < count {
            missing |= digit;
            missing_count += count - placed;
        }
    }
    let can_help = |mask: u32| !is_settled(mask) && mask & missing != 0;
    let helpers = masks.iter().filter(|&&mask| can_help(mask)).count();
    if helpers < missing_count {
        return None;
    }
    if helpers == missing_count {
        let helpers = masks.iter_mut().filter(|mask| can_help(**mask));
        helpers.for_each(|mask| *mask &= missing);
    }
    Some(missing)
}
