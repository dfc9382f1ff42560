//! One round of reasoning on every lane at once.

use super::rank::{Ranker, cell_of};
use super::store::CellVectors;
use crate::classic::deduce::{ALL, BoxCells, Sets, Triads, both_ways, narrow, summarise, union};
use crate::vector::{Vectors, three};
use fearless_simd::prelude::*;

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

/// Where each lane stands after a round. A mask has a bit for each lane; a lane in none is still making progress.
pub(super) struct Report<S: Vectors> {
    pub(super) failed: u64,
    pub(super) solved: u64,
    pub(super) stuck: u64,
    /// As [`Ranker::rank`] gives it.
    best_guess: S::u16s,
}

impl<S: Vectors> Report<S> {
    /// `None` if no cell has just two candidates.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn cell_to_guess(&self, lane: usize) -> Option<usize> {
        cell_of(self.best_guess[lane])
    }
}

pub(super) struct Reasoner<S: Vectors> {
    /// The candidates, in reading order.
    pub(super) cells: CellVectors<S>,
    /// By band and stack.
    triads: [[Triads<S::u16s>; 3]; 3],
    ranker: Ranker<S>,
}

impl<S: Vectors> Reasoner<S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(simd: S) -> Self {
        let none = S::u16s::splat(simd, 0);
        Self {
            cells: [[none; _]; _],
            ranker: Ranker::new(simd),
            triads: [[Triads {
                may: [[none; 3]; 2],
                need_not: [[none; 3]; 2],
            }; 3]; 3],
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn reason(&mut self) -> Report<S> {
        for (band, stack) in SWEEP_ORDER {
            self.triads[band][stack] = summarise(&self.box_cells(band, stack));
        }
        self.sweep::<false>();
        let changed_boxes = self.sweep::<true>();
        let (least, best_guess) = self.ranker.rank(self.cells.as_flattened());
        let failed = (least.simd_eq(0) | self.digits_in_every_unit().simd_ne(ALL)).to_bitmask();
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

    /// Narrows each box in turn, and counts those whose triads across changed, or gives 0 unless it `COUNTS`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sweep<const COUNTS: bool>(&mut self) -> S::u16s {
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
                need_not: both_ways!(|way| three!(
                    |i| pairs[way][0].need_not[way][i] & pairs[way][1].need_not[way][i]
                )),
            };
            let mut cells = self.box_cells(band, stack);
            let after = narrow::<_, _, false>(&mut cells, &neighbours);
            if COUNTS {
                let before = &self.triads[band][stack].may;
                let changes = union(three!(|i| before[0][i] ^ after.may[0][i]));
                changed_boxes += changes.min(1);
            }
            self.triads[band][stack] = after;
            let all = self.cells.as_flattened_mut();
            three!(|r| three!(|c| all[cell_index(band, stack, r, c)] = cells[r][c]));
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
