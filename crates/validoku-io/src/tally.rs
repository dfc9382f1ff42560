//! The verdicts that records are answered with, and how often each came up.

use std::fmt;
use validoku::{OutOfBudget, Verdict};

/// The verdict on a record, under any of the three questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RecordVerdict {
    /// No unit repeats a digit.
    Valid,
    /// It can be completed.
    Solvable,
    /// It has one solution.
    Unique,
    /// It has several.
    Multiple,
    /// It keeps the rules, but has none.
    Unsolvable,
    /// A unit repeats a digit.
    Invalid,
    /// The search ran out of time.
    Unknown,
    /// The record is not a board.
    Error,
}

impl RecordVerdict {
    /// Every verdict, best first.
    pub const ALL: [Self; 8] = [
        Self::Valid,
        Self::Solvable,
        Self::Unique,
        Self::Multiple,
        Self::Unsolvable,
        Self::Invalid,
        Self::Unknown,
        Self::Error,
    ];

    /// Its word.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Valid => "valid",
            Self::Solvable => "solvable",
            Self::Unique => Verdict::Unique.as_str(),
            Self::Multiple => Verdict::Multiple.as_str(),
            Self::Unsolvable => Verdict::Unsolvable.as_str(),
            Self::Invalid => Verdict::Invalid.as_str(),
            Self::Unknown => "unknown",
            Self::Error => "error",
        }
    }

    /// The answer to the second question, from whether a search found a solution and whether the board is valid.
    pub fn of_search(found: Result<bool, OutOfBudget>, valid: bool) -> Self {
        match found {
            _ if !valid => Self::Invalid,
            Ok(true) => Self::Solvable,
            Ok(false) => Self::Unsolvable,
            Err(_) => Self::Unknown,
        }
    }

    /// Whether it says that something is wrong with a board.
    pub const fn falls_short(self) -> bool {
        matches!(self, Self::Multiple | Self::Unsolvable | Self::Invalid)
    }
}

impl From<Result<Verdict, OutOfBudget>> for RecordVerdict {
    fn from(verdict: Result<Verdict, OutOfBudget>) -> Self {
        match verdict {
            Ok(Verdict::Unique) => Self::Unique,
            Ok(Verdict::Multiple) => Self::Multiple,
            Ok(Verdict::Unsolvable) => Self::Unsolvable,
            Ok(Verdict::Invalid) => Self::Invalid,
            Err(_) => Self::Unknown,
        }
    }
}

impl fmt::Display for RecordVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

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
