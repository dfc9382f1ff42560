//! Cells that differ and hold one of a few sets of digits: a killer cage, a renban.
//!
//! Each set has a lane of a vector, in which the cells keep only its digits. A round of naked and hidden singles there
//! rules the set out or narrows it, and a cell keeps what the lanes that are left allow it.

use crate::shape::MAX_SIZE;
use crate::vector::Vectors;
use fearless_simd::prelude::*;
use fearless_simd::u32x8;

const LANES: usize = 8;
/// With more sets than this, a sum's bounds tell nearly as much for far less.
const MAX_SETS: usize = 128;

#[derive(Clone)]
pub(in crate::variant::engine) struct Cage {
    /// Spare lanes have the empty set.
    sets: Box<[[u32; LANES]]>,
}

impl Cage {
    /// Each set must have a digit for each cell, so that there are no more cells than digits.
    pub(in crate::variant::engine) fn new(sets: &[u32]) -> Self {
        let padded = |sets: &[u32]| std::array::from_fn(|lane| *sets.get(lane).unwrap_or(&0));
        let sets = sets.chunks(LANES).map(padded).collect();
        Self { sets }
    }

    /// The cage of `count` digits up to `size` with this sum, unless it has too many sets.
    pub(in crate::variant::engine) fn with_sum(
        size: usize,
        count: usize,
        sum: i64,
    ) -> Option<Self> {
        let mut sets = Vec::new();
        add_sets(0, size as i64, count as i64, sum, &mut sets);
        (sets.len() <= MAX_SETS).then(|| Self::new(&sets))
    }

    pub(super) fn vectors(&self) -> usize {
        self.sets.len()
    }

    /// It has several callers, and one copy for each vector level is enough.
    #[inline(never)]
    pub(super) fn narrow<S: Vectors>(&self, simd: S, masks: &mut [u32], known: u32) -> Option<u32> {
        simd.vectorize(
            #[inline(always)]
            || self.narrow_any(simd, masks, known),
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn narrow_any<S: Vectors>(&self, simd: S, masks: &mut [u32], known: u32) -> Option<u32> {
        // Small cages are the most common, and should not pay to clear the room that large ones need.
        match masks.len() {
            2 => self.narrow_up_to::<S, 2>(simd, masks, known),
            3 => self.narrow_up_to::<S, 3>(simd, masks, known),
            4 => self.narrow_up_to::<S, 4>(simd, masks, known),
            5 => self.narrow_up_to::<S, 5>(simd, masks, known),
            ..=8 => self.narrow_up_to::<S, 8>(simd, masks, known),
            _ => self.narrow_up_to::<S, MAX_SIZE>(simd, masks, known),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn narrow_up_to<S: Vectors, const CELLS: usize>(
        &self,
        simd: S,
        masks: &mut [u32],
        known: u32,
    ) -> Option<u32> {
        let zero = u32x8::splat(simd, 0);
        let count = masks.len().min(CELLS);
        let (mut kept, mut lanes, mut optional) = ([zero; CELLS], [zero; CELLS], zero);
        for set in &self.sets {
            let set = u32x8::load_array_ref(simd, set);
            let (mut once, mut twice, mut placed, mut faults) = (zero, zero, zero, zero);
            for i in 0..count {
                let digits = set & masks[i];
                let single = (digits & (digits - 1)).simd_eq(zero).select(digits, zero);
                faults |= placed & single;
                placed |= single;
                twice |= once & digits;
                once |= digits;
                lanes[i] = digits;
            }
            let (hidden, open) = (once & !twice, !placed);
            once = zero;
            for digits in &mut lanes[..count] {
                let left = (*digits & (*digits - 1))
                    .simd_eq(zero)
                    .select(*digits, *digits & open);
                let forced = left & hidden;
                *digits = forced.simd_eq(zero).select(left, forced);
                faults |= forced & (forced - 1) | digits.simd_eq(zero).select(!zero, zero);
                once |= *digits;
            }
            let is_alive = (faults | once ^ set | !set & known).simd_eq(zero);
            optional |= is_alive.select(!set, zero);
            for i in 0..count {
                kept[i] |= is_alive.select(lanes[i], zero);
            }
        }
        for i in 0..count {
            masks[i] = union(kept[i].as_array());
        }
        let optional = union(optional.as_array());
        (optional != 0).then_some(!optional)
    }
}

#[inline(always)]
fn union(lanes: &[u32; LANES]) -> u32 {
    lanes.iter().fold(0, |union, lane| union | lane)
}

/// Lists `chosen` with each way to make `sum` of `count` digits up to `top`, and stops once there are too many.
fn add_sets(chosen: u32, top: i64, count: i64, sum: i64, sets: &mut Vec<u32>) {
    let (least, most) = (count * (count + 1) / 2, count * (2 * top - count + 1) / 2);
    if count > top || !(least..=most).contains(&sum) || sets.len() > MAX_SETS {
        return;
    }
    if count == 0 {
        return sets.push(chosen);
    }
    add_sets(chosen | 1 << (top - 1), top - 1, count - 1, sum - top, sets);
    add_sets(chosen, top - 1, count, sum, sets);
}
