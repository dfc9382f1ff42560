//! One of several cases must hold. A digit stays if some case leaves it.

use super::Propagator;

#[derive(Clone)]
pub(in crate::variant::engine) struct Cases(pub(in crate::variant::engine) Box<[Case]>);

/// Its cells are numbered by their places in the propagator that it is part of.
#[derive(Clone)]
pub(in crate::variant::engine) struct Case {
    pub(in crate::variant::engine) when: Box<[(usize, u32)]>,
    pub(in crate::variant::engine) others: u32,
    pub(in crate::variant::engine) sum: Propagator,
}

impl Cases {
    /// Most cases end at their first test.
    pub(super) fn cost(&self) -> usize {
        self.0.iter().map(|case| 2 + case.sum.cost() / 4).sum()
    }

    pub(super) fn narrow(&self, masks: &mut [u32]) -> Option<u32> {
        let mut buffer = vec![0; 2 * masks.len()];
        let (kept, trial) = buffer.split_at_mut(masks.len());
        let mut scratch = Vec::new();
        for case in &self.0 {
            if case
                .when
                .iter()
                .any(|&(place, digits)| masks[place] & digits == 0)
            {
                continue;
            }
            for (trial, mask) in trial.iter_mut().zip(&*masks) {
                *trial = mask & case.others;
            }
            for &(place, digits) in &case.when {
                trial[place] = masks[place] & digits;
            }
            if !trial.contains(&0) && case.sum.apply(trial, &mut scratch) {
                kept.iter_mut()
                    .zip(&*trial)
                    .for_each(|(kept, trial)| *kept |= trial);
            }
        }
        masks.copy_from_slice(kept);
        Some(0)
    }
}
