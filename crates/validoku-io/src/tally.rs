//! The words that records are answered with, and how often each came up.

use std::fmt;
use validoku::{OutOfBudget, Verdict};

/// The verdict on a record, under any of the three questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Word {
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

impl Word {
    /// Every word, best first.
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

    /// The word itself.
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

    /// Whether the word says that something is wrong with a board.
    pub const fn falls_short(self) -> bool {
        matches!(self, Self::Multiple | Self::Unsolvable | Self::Invalid)
    }
}

impl From<Result<Verdict, OutOfBudget>> for Word {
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

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// How many records got each word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([u64; Word::ALL.len()]);

impl Tally {
    /// Counts one record.
    pub fn add(&mut self, word: Word) {
        self.0[word as usize] += 1;
    }

    /// Counts many.
    pub fn add_all(&mut self, words: &[Word]) {
        // Sums that fit a byte vectorise, so eight passes beat one that indexes the counts.
        for run in words.chunks(192) {
            for wanted in Word::ALL {
                let found = run.iter().map(|&word| u8::from(word == wanted));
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

    /// The records with this word.
    pub fn of(&self, word: Word) -> u64 {
        self.0[word as usize]
    }

    /// All records.
    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The words that came up, best first.
    pub fn words(&self) -> impl Iterator<Item = Word> {
        Word::ALL.into_iter().filter(|&word| self.of(word) > 0)
    }
}
