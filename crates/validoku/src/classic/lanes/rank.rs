//! Where a lane guesses: of the cells with the fewest candidates, in the one whose units have the most open cells.
//!
//! The fewest is nearly always two. So the vectors look only for such *pairs*, and plain code serves a lane without one.

use crate::classic::Candidates;
use crate::classic::deduce::{ALL, Sets};
use crate::vector::{Vectors, three};
use fearless_simd::prelude::*;

/// A rank has this bit for a pair, then the open cells of the cell's units, and in the low bits the cell's index.
const PAIR: u16 = 1 << 15;
const CELL_BITS: u32 = 7;

pub(super) struct Ranker<S: Vectors> {
    /// The bits of a rank that each cell keeps: all for a pair, none if it is settled, and else all but [`PAIR`].
    kept_bits: [[S::u16s; 9]; 9],
}

impl<S: Vectors> Ranker<S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(simd: S) -> Self {
        let kept_bits = [[S::u16s::splat(simd, 0); 9]; 9];
        Self { kept_bits }
    }

    /// The least candidates of any cell, as a number, and the highest rank. That is 0 where no cell is open.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn rank(&mut self, cells: &[S::u16s]) -> (S::u16s, S::u16s) {
        let none = cells[0].none();
        let mut least = none | ALL;
        // A settled cell adds all bits, which is -1, to each of its units.
        let [mut rows, mut columns, mut boxes] = [[none; 9]; 3];
        for (r, row) in cells[..81].as_chunks::<9>().0.iter().enumerate() {
            let triads = three!(|stack| {
                let [a, b, c] = three!(|i| {
                    let c = 3 * stack + i;
                    let others = row[c].without_lowest();
                    let settled = (!none).only_if(others.simd_eq(0));
                    let small = (!none).only_if(others.without_lowest().simd_eq(0));
                    self.kept_bits[r][c] = (small | !PAIR) & !settled;
                    least = least.min(row[c]);
                    columns[c] += settled;
                    settled
                });
                boxes[r / 3 * 3 + stack] += a + b + c;
                a + b + c
            });
            rows[r] = triads[0] + triads[1] + triads[2];
        }
        for (c, column) in (0..).zip(&mut columns) {
            *column = (*column << CELL_BITS) + (PAIR + (27 << CELL_BITS) + c);
        }
        let mut best = none;
        for (r, kept_bits) in self.kept_bits.iter().enumerate() {
            three!(|stack| {
                let triad = ((rows[r] + boxes[r / 3 * 3 + stack]) << CELL_BITS) + 9 * r as u16;
                three!(|i| {
                    let c = 3 * stack + i;
                    best = best.max((triad + columns[c]) & kept_bits[c]);
                });
            });
        }
        (least, best)
    }
}

/// The cell of a rank, if it is a pair.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn cell_of(rank: u16) -> Option<usize> {
    (rank >= PAIR).then_some(usize::from(rank) % (1 << CELL_BITS))
}

/// The cell to guess in, on a board with no pair.
#[cold]
pub(super) fn best_cell(cells: &Candidates) -> usize {
    let units = |cell: usize| [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
    let open = (0..81).filter(|&cell| !cells[cell].is_power_of_two());
    let mut settled = [9u8; 27];
    for unit in open.clone().flat_map(units) {
        settled[unit] -= 1;
    }
    let around = |cell| units(cell).map(|unit| settled[unit]).iter().sum::<u8>();
    open.min_by_key(|&cell| (cells[cell].count_ones(), around(cell)))
        .expect("a stuck board has an open cell")
}
