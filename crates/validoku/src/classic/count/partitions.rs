//! The ways to deal a box's digits out to its three rows, or to its three columns.
//!
//! ```text
//!   1 5 9    across: {1 5 9} {2 6 7} {3 4 8}    A box is filled by a partition across and one down, since each
//!   6 7 2    down:   {1 6 8} {3 5 7} {2 4 9}    cell takes the one digit that its two parts share.
//!   8 3 4
//! ```

use crate::classic::deduce::{ALL, BoxCells};
use crate::digits::set_bits;

/// The digits of three lines, at nine bits a line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Partition(u32);

impl Partition {
    const EVERY_BIT: u32 = (1 << 27) - 1;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn line(self, index: usize) -> u16 {
        (self.0 >> (9 * index)) as u16 & ALL
    }
}

/// The partitions across that the candidates allow, in order.
pub(super) fn partitions(cells: &BoxCells<u16>) -> Vec<Partition> {
    let [first, second, third] = cells.map(digit_sets);
    let mut found = Vec::new();
    for &last in &third {
        for &middle in second.iter().filter(|&&middle| middle & last == 0) {
            let rest = ALL ^ last ^ middle;
            if first.binary_search(&rest).is_ok() {
                let [a, b, c] = [rest, middle, last].map(u32::from);
                found.push(Partition(a | b << 9 | c << 18));
            }
        }
    }
    found
}

/// The sets of three digits that three cells can hold, in order.
fn digit_sets([a, b, c]: [u16; 3]) -> Vec<u16> {
    let each = |digits: u16| set_bits(digits.into()).map(|bit| 1u16 << bit);
    let mut seen = [0u64; 8];
    for x in each(a) {
        for y in each(b & !x) {
            for z in each(c & !(x | y)) {
                let set = x | y | z;
                seen[usize::from(set / 64)] |= 1 << (set % 64);
            }
        }
    }
    let words = seen.into_iter().enumerate();
    let sets = words.flat_map(|(word, bits)| set_bits(bits).map(move |bit| 64 * word + bit));
    sets.map(|set| set as u16).collect()
}

/// A partition for each of three boxes in a line, by its place in that box's list.
pub(super) type Trio = [u16; 3];

/// The trios that give each of the three lines every digit.
pub(super) fn trios([first, second, third]: &[Vec<Partition>; 3]) -> Vec<Trio> {
    let mut found = Vec::new();
    for (i, a) in first.iter().enumerate() {
        for (j, b) in second.iter().enumerate() {
            if a.0 & b.0 == 0
                && let Ok(k) = third.binary_search(&Partition(Partition::EVERY_BIT ^ a.0 ^ b.0))
            {
                found.push([i, j, k].map(|place| place as u16));
            }
        }
    }
    found
}

/// Which partitions across fill a box together with which down.
pub(super) struct Fits {
    width: usize,
    table: Vec<u16>,
}

impl Fits {
    pub(super) fn new(cells: &BoxCells<u16>, across: &[Partition], down: &[Partition]) -> Self {
        let mut table = vec![1; across.len() * down.len()];
        for (c, in_column) in [0, 1, 2].map(|c| (c, cells.map(|row| row[c]))) {
            let columns = Vec::from_iter(down.iter().map(|partition| partition.line(c)));
            for (rows, fits) in across.iter().zip(table.chunks_mut(down.len().max(1))) {
                // If each of the nine cells gets a digit, then none gets two.
                let [x, y, z] = [0, 1, 2].map(|r| rows.line(r) & in_column[r]);
                for (fits, column) in fits.iter_mut().zip(&columns) {
                    *fits &= u16::from((x & column != 0) & (y & column != 0) & (z & column != 0));
                }
            }
        }
        let width = down.len();
        Self { width, table }
    }

    /// The number of partitions down.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn width(&self) -> usize {
        self.width
    }

    /// For each partition down, 1 if it goes with this one across, and else 0.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn of(&self, across: u16) -> &[u16] {
        &self.table[usize::from(across) * self.width..][..self.width]
    }
}
