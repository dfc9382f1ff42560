//! Where to guess.
//!
//! Guessing where there are the fewest candidates can stall: a sparse board may hide a contradiction in wide-open cells,
//! and the search then meets it again under every guess made elsewhere. So each failure adds to the *blame* of the cells
//! involved, and cells with recent blame are guessed first.

use super::position::{Cells, Stored};
use crate::classic::deduce::Sets;
use crate::vector::{Vectors, look_up, three};
use fearless_simd::prelude::*;
use fearless_simd::u16x16;

/// What a failure adds to a cell that it emptied, or that was guessed last.
const BLAME: u16 = 200;
/// Each failure also takes off one part in 2 to this power, so that blame stays under `BLAME << 6`, plus rounding.
const FADING: u32 = 6;
/// The worth of a cell by its number of candidates, in sixteenths.
const WORTH: [u8; 16] = [0, 0, 16, 8, 4, 2, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0];
const PLACE_BITS: u32 = 4;
const NO_PLACE: u16 = (1 << PLACE_BITS) - 1;

/// One cell, or none: its place in the box in that box's lane, and [`NO_PLACE`] in every other.
#[derive(Clone, Copy)]
pub(super) struct Guess<S: Simd>(u16x16<S>);

impl<S: Vectors> Guess<S> {
    #[inline(always)]
    pub(super) fn none(simd: S) -> Self {
        Self(u16x16::splat(simd, NO_PLACE))
    }

    /// The open cell with the best mix of few candidates, much blame and many open cells in its units.
    #[inline(always)]
    pub(super) fn best(simd: S, cells: &Cells<S>, blame: &Stored) -> Option<Self> {
        let open = open_cells_in_units(simd, cells);
        let blame = blame.load(simd);
        let mut best = u16x16::splat(simd, 0);
        for place in 0..9 {
            let (r, c) = (place / 3, place % 3);
            let worth: u16x16<S> =
                look_up(simd, WORTH, cells[r][c].count_ones().to_bytes()).bitcast();
            // Rounding up keeps every open cell above the settled ones.
            let rank = (((blame[r][c] >> 2) + (open[r][c] << 2)) * worth + NO_PLACE) & !NO_PLACE;
            best = best.max(rank | place as u16);
        }
        let top = best.reduce_max();
        if top <= NO_PLACE {
            return None;
        }
        let lane = best.simd_eq(top).to_bitmask().trailing_zeros() as u16;
        let lanes =
            u16x16::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
        Some(Self(
            lanes
                .simd_eq(lane)
                .select(best & NO_PLACE, Self::none(simd).0),
        ))
    }

    /// Gives the cell its lowest candidate, and returns the position with the others.
    #[inline(always)]
    pub(super) fn split(self, cells: &mut Cells<S>) -> Stored {
        let others = three!(|r| three!(|c| cells[r][c].without_lowest()));
        let saved = three!(|r| three!(|c| self.is_at(r, c).select(others[r][c], cells[r][c])));
        *cells = three!(|r| three!(|c| cells[r][c] ^ others[r][c].only_if(self.is_at(r, c))));
        Stored::new(&saved)
    }

    /// Blames this cell, and those with no candidate left, for the contradiction in `cells`.
    #[inline(always)]
    pub(super) fn blame(self, simd: S, cells: &Cells<S>, blame: &mut Stored) {
        let (old, added) = (blame.load(simd), u16x16::splat(simd, BLAME));
        *blame = Stored::new(&three!(|r| three!(|c| {
            old[r][c] - (old[r][c] >> FADING)
                + added.only_if(self.is_at(r, c) | cells[r][c].simd_eq(0))
        })));
    }

    #[inline(always)]
    fn is_at(self, row: usize, column: usize) -> fearless_simd::mask16x16<S> {
        self.0.simd_eq((3 * row + column) as u16)
    }
}

/// For each cell, the open cells of its row, plus those of its column, plus those of its box.
#[inline(always)]
fn open_cells_in_units<S: Vectors>(simd: S, cells: &Cells<S>) -> Cells<S> {
    let open = three!(|r| three!(|c| cells[r][c].without_lowest().min(1)));
    let across = three!(|r| sum(open[r][0], [open[r][1], open[r][2]]));
    let down = three!(|c| sum(open[0][c], [open[1][c], open[2][c]]));
    let in_box = sum(across[0], [across[1], across[2]]);
    let in_row = three!(|r| sum(across[r], simd.other_stacks(across[r])));
    let in_column = three!(|c| sum(down[c], simd.other_bands(down[c])));
    three!(|r| three!(|c| in_box + in_row[r] + in_column[c]))
}

#[inline(always)]
fn sum<S: Simd>(own: u16x16<S>, [first, second]: [u16x16<S>; 2]) -> u16x16<S> {
    own + first + second
}
