//! One round of reasoning on every lane at once.

use super::store::CellVectors;
use crate::classic::deduce::{ALL, BoxCells, Sets, Triads, both_ways, narrow, summarise, union};
use crate::vector::{Vectors, three};
use fearless_simd::prelude::*;

const SWEEPS_A_ROUND: usize = 2;

/// A lane whose last sweep changed no more boxes than this guesses: waiting for a standstill costs more than it saves.
const FEW_BOXES: i16 = 2;

/// The boxes by band and stack. None follows one that it depends on, so the CPU can overlap them.
const SWEEP_ORDER: [(usize, usize); 9] = [
    (0, 0),
    (1, 1),
    (2, 2),
    (0, 1),
    (1, 2),
    (2, 0),
    (0, 2),
    (1, 0),
    (2, 1),
];
const OTHERS: [[usize; 2]; 3] = [[1, 2], [0, 2], [0, 1]];

const CELL_BITS: u32 = 7;

/// Where each lane stands after a round. A mask has a bit for each lane; a lane in none is still making progress.
pub(super) struct Report<S: Vectors> {
    pub(super) failed: u64,
    pub(super) solved: u64,
    pub(super) stuck: u64,
    /// The best cell's rank, above [`CELL_BITS`] of its index. It is 0 where no cell is open.
    best_guess: S::u16s,
}

impl<S: Vectors> Report<S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn cell_to_guess(&self, lane: usize) -> usize {
        usize::from(self.best_guess[lane]) % (1 << CELL_BITS)
    }
}

pub(super) struct Reasoner<S: Vectors> {
    /// The candidates, in reading order.
    pub(super) cells: CellVectors<S>,
    /// By band and stack.
    triads: [[Triads<S::u16s>; 3]; 3],
}

impl<S: Vectors> Reasoner<S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(simd: S) -> Self {
        let none = S::u16s::splat(simd, 0);
        Self {
            cells: [[none; _]; _],
            triads: [[Triads {
                may: [[none; 3]; 2],
                must: [[none; 3]; 2],
            }; 3]; 3],
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn reason(&mut self) -> Report<S> {
        for (band, stack) in SWEEP_ORDER {
            self.triads[band][stack] = summarise(&self.box_cells(band, stack));
        }
        let mut changed_boxes = self.none();
        for _ in 0..SWEEPS_A_ROUND {
            changed_boxes = self.sweep();
        }
        let (fewest_candidates, best_guess) = self.rank_cells();
        let failed =
            (fewest_candidates.simd_eq(0) | self.digits_in_every_unit().simd_ne(ALL)).to_bitmask();
        // With one digit in every cell and all nine in every unit, the board is a solution.
        let solved = best_guess.simd_eq(0).to_bitmask() & !failed;
        let stuck = !(changed_boxes.exceeds(FEW_BOXES).to_bitmask() | failed | solved);
        Report {
            failed,
            solved,
            stuck,
            best_guess,
        }
    }

    /// Narrows each box in turn, and counts those that changed.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sweep(&mut self) -> S::u16s {
        let mut changed_boxes = self.none();
        for &(band, stack) in &SWEEP_ORDER {
            let ([b1, b2], [s1, s2]) = (OTHERS[band], OTHERS[stack]);
            let triads = &self.triads;
            let pairs = [
                [&triads[band][s1], &triads[band][s2]],
                [&triads[b1][stack], &triads[b2][stack]],
            ];
            let neighbours = Triads {
                may: both_ways!(|way| three!(
                    |i| pairs[way][0].may[way][i] | pairs[way][1].may[way][i]
                )),
                must: both_ways!(|way| three!(
                    |i| pairs[way][0].must[way][i] | pairs[way][1].must[way][i]
                )),
            };
            let mut cells = self.box_cells(band, stack);
            self.triads[band][stack] = narrow(&mut cells, &neighbours);
            let mut changes = self.none();
            for (i, &narrowed) in cells.as_flattened().iter().enumerate() {
                let cell =
                    &mut self.cells.as_flattened_mut()[cell_index(band, stack, i / 3, i % 3)];
                changes |= *cell ^ narrowed;
                *cell = narrowed;
            }
            changed_boxes += changes.min(1);
        }
        changed_boxes
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn digits_in_every_unit(&self) -> S::u16s {
        let mut digits = self.none() | ALL;
        for (a, b) in SWEEP_ORDER {
            let in_box = union(self.triads[a][b].may[0]);
            let in_row = union(three!(|stack| self.triads[a][stack].may[0][b]));
            let in_column = union(three!(|band| self.triads[band][a].may[1][b]));
            digits &= in_box & in_row & in_column;
        }
        digits
    }

    /// The fewest candidates of any cell, and the best cell to guess in: of the open cells with the fewest candidates,
    /// the one whose units have the most open cells.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn rank_cells(&self) -> (S::u16s, S::u16s) {
        let none = self.none();
        let mut sizes = [none; 81];
        let mut fewest = none | 9;
        let [mut rows, mut columns, mut boxes] = [[none; 9]; 3];
        for r in 0..9 {
            for c in 0..9 {
                let size = self.cells.as_flattened()[9 * r + c].count_ones();
                sizes[9 * r + c] = size;
                fewest = fewest.min(size);
                let open = (none | 1).only_if(size.exceeds(1));
                rows[r] += open;
                columns[c] += open;
                boxes[r / 3 * 3 + c / 3] += open;
            }
        }
        let mut best = none;
        for r in 0..9 {
            for c in 0..9 {
                let size = sizes[9 * r + c];
                let rank =
                    ((none | 10) - size) << 5 | (rows[r] + columns[c] + boxes[r / 3 * 3 + c / 3]);
                best = best.max((rank << CELL_BITS | (9 * r + c) as u16).only_if(size.exceeds(1)));
            }
        }
        (fewest, best)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn box_cells(&self, band: usize, stack: usize) -> BoxCells<S::u16s> {
        three!(|r| three!(|c| self.cells.as_flattened()[cell_index(band, stack, r, c)]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn none(&self) -> S::u16s {
        self.cells[0][0].none()
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn cell_index(band: usize, stack: usize, row: usize, column: usize) -> usize {
    27 * band + 9 * row + 3 * stack + column
}
