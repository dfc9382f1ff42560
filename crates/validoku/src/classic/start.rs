//! What a search starts from: clues, or candidates.
//!
//! The engines take the enum, so they are compiled once. Only their thin callers are generic.

use super::Clues;
use super::single::Search;
use crate::SimdLevel;

/// The digits that each cell of a 9x9 board may take. Bit 0 is the digit 1, and bits past the ninth are ignored.
pub(crate) type Candidates = [u16; 81];

/// Boards of one kind.
#[derive(Clone, Copy)]
pub(crate) enum Starts<'a> {
    Clues(&'a [Clues]),
    Candidates(&'a [Candidates]),
}

impl Starts<'_> {
    pub(super) fn len(self) -> usize {
        match self {
            Self::Clues(boards) => boards.len(),
            Self::Candidates(boards) => boards.len(),
        }
    }
}

/// [`Clues`] or [`Candidates`].
pub(crate) trait Start: Sized {
    fn starts(boards: &[Self]) -> Starts<'_>;

    /// A search of this board alone.
    fn search(&self, level: SimdLevel) -> Search;
}

impl Start for Clues {
    fn starts(boards: &[Self]) -> Starts<'_> {
        Starts::Clues(boards)
    }

    fn search(&self, level: SimdLevel) -> Search {
        Search::new(level, self)
    }
}

impl Start for Candidates {
    fn starts(boards: &[Self]) -> Starts<'_> {
        Starts::Candidates(boards)
    }

    fn search(&self, level: SimdLevel) -> Search {
        Search::from_candidates(level, self)
    }
}
