//! Sets of digits or of places in a unit, as bits. Within the engine both count from 0.

use crate::digits::set_bits;

/// The members, lowest first.
#[inline(always)]
pub(crate) fn members(mask: u32) -> impl Iterator<Item = usize> + Clone {
    set_bits(mask.into())
}

/// The lowest member of a set that has one.
#[inline(always)]
pub(crate) fn lowest(mask: u32) -> usize {
    mask.trailing_zeros() as usize
}

/// For a small `count` this beats counting bits, for which a default build has no instruction.
#[inline(always)]
pub(super) fn has_more_than(mask: u32, count: usize) -> bool {
    (0..count).fold(mask, |rest, _| rest & rest.wrapping_sub(1)) != 0
}

/// Whether a set has from 2 to `most` members.
#[inline(always)]
pub(super) fn has_two_to(mask: u32, most: usize) -> bool {
    has_more_than(mask, 1) & !has_more_than(mask, most)
}

/// The indices of the sets that pass a test.
#[inline(always)]
pub(super) fn those_that(sets: &[u32], passes: impl Fn(u32) -> bool) -> u32 {
    let bit = |(index, &set)| u32::from(passes(set)) << index;
    sets.iter()
        .enumerate()
        .map(bit)
        .fold(0, |all, bit| all | bit)
}

/// Ways to pick some sets so that their union is small: the heart of subsets and fish.
pub(super) struct Picks<'a> {
    pub(super) sets: &'a [u32],
    /// The number of members that the union must have.
    pub(super) union_size: usize,
}

impl Picks<'_> {
    /// Visits each way to add `count` sets of `eligible` to the `union` so far, with the indices picked and the whole
    /// union, in ascending order of the former as a number. It ends at the first visit that gives something.
    #[inline]
    pub(super) fn find<T>(
        &self,
        eligible: u32,
        count: usize,
        union: u32,
        mut visit: impl FnMut(u32, u32) -> Option<T>,
    ) -> Option<T> {
        if count > 0 && !has_more_than(eligible, count - 1) {
            return None;
        }
        self.extend(eligible, count, (0, union), &mut visit)
    }

    fn extend<T>(
        &self,
        eligible: u32,
        count: usize,
        (picked, union): (u32, u32),
        visit: &mut impl FnMut(u32, u32) -> Option<T>,
    ) -> Option<T> {
        if count == 0 {
            let fits = union.count_ones() as usize == self.union_size;
            return fits.then(|| visit(picked, union))?;
        }
        members(eligible).skip(count - 1).find_map(|highest| {
            let (bit, union) = (1 << highest, union | self.sets[highest]);
            if has_more_than(union, self.union_size) {
                return None;
            }
            self.extend(
                eligible & (bit - 1),
                count - 1,
                (picked | bit, union),
                visit,
            )
        })
    }
}
