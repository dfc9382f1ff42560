//! How often each grade came up.

use crate::wording::grouped;
use std::fmt;
use validoku::logic::Grade;

/// How many puzzles have each grade. It prints as `Grades: 3 easy, 1 hard`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grades([u64; Grade::ALL.len()]);

impl Grades {
    /// Counts one puzzle.
    pub fn add(&mut self, grade: Grade) {
        self.0[grade as usize] += 1;
    }

    /// All puzzles.
    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The word and the count of every grade, easiest first.
    pub fn counts(&self) -> Vec<(&'static str, u64)> {
        Grade::ALL
            .map(Grade::as_str)
            .into_iter()
            .zip(self.0)
            .collect()
    }
}

impl fmt::Display for Grades {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seen = self.counts().into_iter().filter(|&(_, count)| count > 0);
        let parts =
            Vec::from_iter(seen.map(|(grade, count)| format!("{} {grade}", grouped(count))));
        write!(f, "Grades: {}", parts.join(", "))
    }
}
