//! Which cells must differ.

use crate::digits::set_bits;
use crate::variant::constraint::Index;

/// For each cell, a bit for every other that can never hold the same digit.
#[derive(Clone)]
pub(super) struct Peers {
    /// The words in a cell's set.
    pub(super) words: usize,
    bits: Vec<u64>,
}

impl Peers {
    pub(super) fn new(cell_count: usize) -> Self {
        let words = cell_count.div_ceil(64);
        let bits = vec![0; cell_count * words];
        Self { words, bits }
    }

    /// Makes each two of the cells peers. None may be listed twice.
    pub(super) fn join(&mut self, cells: &[Index]) {
        for &cell in cells {
            let set = &mut self.bits[usize::from(cell) * self.words..];
            for &other in cells {
                set[usize::from(other / 64)] |= u64::from(other != cell) << (other % 64);
            }
        }
    }

    #[inline(always)]
    pub(super) fn word(&self, cell: Index, word: usize) -> u64 {
        self.bits[usize::from(cell) * self.words + word]
    }

    pub(super) fn differ(&self, a: Index, b: Index) -> bool {
        self.word(a, usize::from(b / 64)) >> (b % 64) & 1 == 1
    }

    pub(super) fn all_differ(&self, cells: &[Index]) -> bool {
        let differs_from_earlier = |i: usize| cells[..i].iter().all(|&c| self.differ(c, cells[i]));
        (1..cells.len()).all(differs_from_earlier)
    }

    pub(super) fn of(&self, cell: Index) -> impl Iterator<Item = Index> {
        (0..self.words).flat_map(move |word| {
            set_bits(self.word(cell, word)).map(move |bit| (word * 64 + bit) as Index)
        })
    }

    /// Splits cells into a few groups within which all differ, the largest that can be found first.
    pub(super) fn groups(&self, mut cells: Vec<Index>) -> Vec<Vec<Index>> {
        /// Beyond this many starts, the search for a large group costs more than it gives.
        const STARTS: usize = 12;
        let mut groups = Vec::new();
        while !cells.is_empty() {
            let grow = |start: usize| {
                let mut group = Vec::new();
                for &cell in cells[start..].iter().chain(&cells[..start]) {
                    if group.iter().all(|&member| self.differ(member, cell)) {
                        group.push(cell);
                    }
                }
                group
            };
            let starts = (0..cells.len().min(STARTS)).rev();
            let group = starts.map(grow).max_by_key(Vec::len).unwrap_or_default();
            cells.retain(|cell| !group.contains(cell));
            groups.push(group);
        }
        groups
    }
}
