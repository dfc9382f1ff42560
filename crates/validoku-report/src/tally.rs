//! How often each verdict came up.

use crate::RecordVerdict;

/// How many records got each verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([u64; RecordVerdict::ALL.len()]);

impl Tally {
    /// Counts one record.
    pub fn add(&mut self, verdict: RecordVerdict) {
        self.0[verdict as usize] += 1;
    }

    /// Counts many.
    pub fn add_all(&mut self, verdicts: &[RecordVerdict]) {
        // Sums that fit a byte vectorise, so eight passes beat one that indexes the counts.
        for run in verdicts.chunks(192) {
            for wanted in RecordVerdict::ALL {
                let found = run.iter().map(|&verdict| u8::from(verdict == wanted));
                self.0[wanted as usize] += u64::from(found.sum::<u8>());
            }
        }
    }

    /// Adds the counts of another tally.
    pub fn merge(&mut self, other: Self) {
        for (count, more) in self.0.iter_mut().zip(other.0) {
            *count += more;
        }
    }

    /// The records with this verdict.
    pub fn of(&self, verdict: RecordVerdict) -> u64 {
        self.0[verdict as usize]
    }

    /// All records.
    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The verdicts that came up, best first.
    pub fn seen(&self) -> impl Iterator<Item = RecordVerdict> {
        RecordVerdict::ALL
            .into_iter()
            .filter(|&verdict| self.of(verdict) > 0)
    }
}
