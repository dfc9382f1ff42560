//! What a search starts from: clues, candidates, or clues less a candidate.
//!
//! The engines take the enum, so they are compiled once. Only their thin callers are generic.

use super::Clues;
use super::deduce::CANDIDATES;
use super::single::Search;
use crate::SimdLevel;

/// The digits that each cell of a 9x9 board may take. Bit 0 is the digit 1, and bits past the ninth are ignored.
pub(crate) type Candidates = [u16; 81];

/// Clues, and digits that one cell may not take. It says what [`Candidates`] could, for less work.
#[derive(Clone, Copy)]
pub(crate) struct Denial<'a> {
    pub(crate) clues: &'a Clues,
    pub(crate) cell: usize,
    /// Bit 0 is the digit 1.
    pub(crate) digits: u16,
}

/// Boards of one kind.
#[derive(Clone, Copy)]
pub(crate) enum Starts<'a> {
    Clues(&'a [Clues]),
    Candidates(&'a [Candidates]),
    Denials(&'a [Denial<'a>]),
}

impl Starts<'_> {
    pub(super) fn len(self) -> usize {
        match self {
            Self::Clues(boards) => boards.len(),
            Self::Candidates(boards) => boards.len(),
            Self::Denials(boards) => boards.len(),
        }
    }
}

/// [`Clues`], [`Candidates`] or a [`Denial`].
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

impl Start for Denial<'_> {
    fn starts(boards: &[Self]) -> Starts<'_> {
        Starts::Denials(boards)
    }

    fn search(&self, level: SimdLevel) -> Search {
        let mut candidates = self.clues.map(|clue| CANDIDATES[usize::from(clue & 15)]);
        candidates[self.cell] &= !self.digits;
        Search::from_candidates(level, &candidates)
    }
}
