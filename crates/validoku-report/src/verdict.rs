//! The word that a record is answered with.

use serde::{Serialize, Serializer};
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

impl From<Verdict> for RecordVerdict {
    #[inline]
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Unique => Self::Unique,
            Verdict::Multiple => Self::Multiple,
            Verdict::Unsolvable => Self::Unsolvable,
            Verdict::Invalid => Self::Invalid,
        }
    }
}

impl From<Result<Verdict, OutOfBudget>> for RecordVerdict {
    #[inline]
    fn from(verdict: Result<Verdict, OutOfBudget>) -> Self {
        verdict.map_or(Self::Unknown, Self::from)
    }
}

impl fmt::Display for RecordVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Serialize for RecordVerdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}
