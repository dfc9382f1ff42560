//! The boards met so far, by their hashes.

use super::profile::{Key, Profile};
use std::collections::hash_map::{Entry, HashMap};
use std::num::NonZeroU32;
use validoku_report::audit::Fault;

/// The number of the record that first had a board. One beyond 32 bits is let go to save memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Twin(Option<NonZeroU32>);

impl Twin {
    fn at(record: u64) -> Self {
        Self(u32::try_from(record).ok().and_then(NonZeroU32::new))
    }

    fn record(self) -> Option<u64> {
        self.0.map(|record| record.get().into())
    }
}

/// The earlier boards of the audited set, for each of [`Fault::REPEATS`].
#[derive(Default)]
pub(super) struct Earlier([HashMap<Key, Twin>; Fault::REPEATS.len()]);

impl Earlier {
    /// Adds a board, and tells the closest way in which it repeats an earlier one.
    pub(super) fn repeat(
        &mut self,
        record: u64,
        profile: &Profile,
    ) -> Option<(Fault, Option<u64>)> {
        let keys = [
            Some(profile.board),
            profile.canonical,
            profile.canonical_solution,
        ];
        let ways = self.0.iter_mut().zip(keys);
        ways.zip(Fault::REPEATS)
            .find_map(|((seen, key), fault)| match seen.entry(key?) {
                Entry::Occupied(entry) => Some((fault, entry.get().record())),
                Entry::Vacant(entry) => {
                    entry.insert(Twin::at(record));
                    None
                }
            })
    }
}

/// A board's key for each of [`Fault::OVERLAPS`].
fn overlap_keys(profile: &Profile) -> [Option<Key>; Fault::OVERLAPS.len()] {
    [
        Some(profile.board),
        profile.canonical,
        profile.solution,
        profile.canonical_solution,
    ]
}

/// The set that the audit is against, while it is read.
#[derive(Default)]
pub(super) struct OtherBuilder([Vec<(Key, Twin)>; Fault::OVERLAPS.len()]);

impl OtherBuilder {
    pub(super) fn add(&mut self, record: u64, profile: &Profile) {
        for (list, key) in self.0.iter_mut().zip(overlap_keys(profile)) {
            list.extend(key.map(|key| (key, Twin::at(record))));
        }
    }

    pub(super) fn finish(mut self) -> Other {
        for list in &mut self.0 {
            list.sort_unstable();
            list.dedup_by_key(|&mut (key, _)| key);
            list.shrink_to_fit();
        }
        Other(self.0)
    }
}

/// The set that the audit is against. It no longer grows, so sorted lists do, in half the memory of hash tables.
pub(super) struct Other([Vec<(Key, Twin)>; Fault::OVERLAPS.len()]);

impl Other {
    /// The closest way in which this set has the board.
    pub(super) fn overlap(&self, profile: &Profile) -> Option<(Fault, Option<u64>)> {
        let ways = self.0.iter().zip(overlap_keys(profile));
        ways.zip(Fault::OVERLAPS).find_map(|((list, key), fault)| {
            let index = list.binary_search_by_key(&key?, |&(key, _)| key).ok()?;
            Some((fault, list[index].1.record()))
        })
    }
}
