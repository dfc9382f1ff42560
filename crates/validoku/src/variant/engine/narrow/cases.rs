//! One of several cases must hold. A digit stays if some case leaves it.

use super::{Kind, Propagator};
use crate::shape::MAX_SIZE;
use crate::vector::Vectors;

#[derive(Clone)]
pub(in crate::variant::engine) struct Cases {
    pub(in crate::variant::engine) list: Box<[Case]>,
    /// Whether the cells differ, so that a digit which a case's sum needs is in no other.
    pub(in crate::variant::engine) are_distinct: bool,
}

/// Its cells are numbered by their places in the propagator that it is part of.
#[derive(Clone)]
pub(in crate::variant::engine) struct Case {
    pub(in crate::variant::engine) when: Box<[(usize, u32)]>,
    pub(in crate::variant::engine) others: u32,
    /// A cage or a total.
    pub(in crate::variant::engine) sum: Propagator,
}

impl Cases {
    /// Most cases end at their first test.
    pub(super) fn cost(&self) -> usize {
        self.list.iter().map(|case| 2 + case.sum.cost() / 4).sum()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn narrow<S: Vectors>(&self, simd: S, masks: &mut [u32]) -> Option<()> {
        // Only an arrow can be longer than a row.
        let (mut short, mut long) = ([0; 3 * MAX_SIZE], Vec::new());
        let room = short.get_mut(..3 * masks.len()).unwrap_or_else(|| {
            long.resize(3 * masks.len(), 0);
            &mut long
        });
        let (kept, room) = room.split_at_mut(masks.len());
        let (trial, summed) = room.split_at_mut(masks.len());
        for case in &self.list {
            if (case.when.iter()).any(|&(place, digits)| masks[place] & digits == 0) {
                continue;
            }
            for (trial, mask) in trial.iter_mut().zip(&*masks) {
                *trial = mask & case.others;
            }
            for &(place, digits) in &case.when {
                trial[place] = masks[place] & digits;
            }
            if trial.contains(&0) {
                continue;
            }
            let (places, summed) = (&case.sum.cells, &mut summed[..case.sum.cells.len()]);
            for (mask, &place) in summed.iter_mut().zip(places) {
                *mask = trial[usize::from(place)];
            }
            let needed = match &case.sum.kind {
                Kind::Cage(cage) => cage.narrow(simd, summed, 0),
                Kind::Total(total) => total.narrow(summed).map(|()| 0),
                _ => Some(0),
            };
            let Some(needed) = needed else { continue };
            if self.are_distinct {
                trial.iter_mut().for_each(|mask| *mask &= !needed);
            }
            for (&mask, &place) in summed.iter().zip(places) {
                trial[usize::from(place)] = mask;
            }
            if !trial.contains(&0) {
                (kept.iter_mut().zip(&*trial)).for_each(|(kept, trial)| *kept |= trial);
            }
        }
        masks.copy_from_slice(kept);
        (kept[0] != 0).then_some(())
    }
}
