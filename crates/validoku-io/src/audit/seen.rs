//! The boards met so far, by their hashes.

use super::profile::{Key, Profile};
use std::collections::hash_map::{Entry, HashMap};
use std::num::NonZeroU32;
use validoku_report::audit::{Case, Fault};
use validoku_report::{RecordVerdict, Tally};

/// Where a board was first met. It only adds to a message, so a place beyond 32 bits is let go to save memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Twin(Option<NonZeroU32>);

impl Twin {
    fn at(case: Case) -> Self {
        let place = u32::try_from(case.line.unwrap_or(case.record));
        Self(place.ok().and_then(NonZeroU32::new))
    }

    pub(super) fn place(self) -> Option<u64> {
        self.0.map(|place| place.get().into())
    }
}

/// The earlier boards of the audited file.
#[derive(Default)]
pub(super) struct Earlier {
    boards: HashMap<Key, Twin>,
    canonical: HashMap<Key, Twin>,
}

impl Earlier {
    /// Adds a board, and tells which earlier one it repeats.
    pub(super) fn repeat(&mut self, case: Case, profile: &Profile) -> Option<(Fault, Twin)> {
        let first = |seen: &mut HashMap<Key, Twin>, key| match seen.entry(key) {
            Entry::Occupied(entry) => Some(*entry.get()),
            Entry::Vacant(entry) => {
                entry.insert(Twin::at(case));
                None
            }
        };
        match first(&mut self.boards, profile.board) {
            Some(twin) => Some((Fault::Duplicate, twin)),
            None => Some((
                Fault::Equivalent,
                first(&mut self.canonical, profile.canonical?)?,
            )),
        }
    }
}

/// A board's key for each of [`Fault::OVERLAPS`].
fn overlap_keys(profile: &Profile) -> [Option<Key>; Fault::OVERLAPS.len()] {
    [Some(profile.board), profile.canonical, profile.solution]
}

/// The file that the audit is against, while it is read.
#[derive(Default)]
pub(super) struct OtherBuilder {
    lists: [Vec<(Key, Twin)>; Fault::OVERLAPS.len()],
    verdicts: Tally,
}

impl OtherBuilder {
    /// Adds a record, which has no profile if it is in error.
    pub(super) fn add(&mut self, case: Case, profile: Option<&Profile>) {
        let Some(profile) = profile else {
            return self.verdicts.add(RecordVerdict::Error);
        };
        self.verdicts.add(profile.verdict);
        for (list, key) in self.lists.iter_mut().zip(overlap_keys(profile)) {
            list.extend(key.map(|key| (key, Twin::at(case))));
        }
    }

    pub(super) fn finish(mut self) -> Other {
        for list in &mut self.lists {
            list.sort_unstable();
            list.dedup_by_key(|&mut (key, _)| key);
            list.shrink_to_fit();
        }
        Other(self)
    }
}

/// The file that the audit is against. It no longer grows, so sorted lists do, in half the memory of hash tables.
pub(super) struct Other(OtherBuilder);

impl Other {
    pub(super) fn verdicts(&self) -> Tally {
        self.0.verdicts
    }

    /// The closest way in which this file has the board.
    pub(super) fn overlap(&self, profile: &Profile) -> Option<(Fault, Twin)> {
        let ways = self.0.lists.iter().zip(overlap_keys(profile));
        ways.zip(Fault::OVERLAPS).find_map(|((list, key), fault)| {
            let index = list.binary_search_by_key(&key?, |&(key, _)| key).ok()?;
            Some((fault, list[index].1))
        })
    }
}
