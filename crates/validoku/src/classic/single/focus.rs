//! The two ways to see a position as sets to choose from.
//!
//! Each is blind to some contradictions. Three digits that cannot all be placed may leave every cell with many
//! candidates, and a few cells that cannot all be filled may leave every digit with many places.

use super::position::Cells;
use crate::classic::deduce::Sets;
use crate::vector::{Vectors, three};
use fearless_simd::prelude::*;
use fearless_simd::u16x16;

#[derive(Clone, Copy)]
pub(super) enum Focus {
    /// A vector for each place in a box, holding the digits that it may take. This is how positions are kept.
    Cells,
    /// A vector for each digit, holding the places in a box that it may take.
    Digits,
}

impl Focus {
    pub(super) fn other(self) -> Self {
        match self {
            Self::Cells => Self::Digits,
            Self::Digits => Self::Cells,
        }
    }

    /// Turns a position into this view of it, or back.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn flip<S: Vectors>(self, sets: &Cells<S>) -> Cells<S> {
        let Self::Digits = self else { return *sets };
        let mut flipped = [[sets[0][0].none(); 3]; 3];
        for (i, &set) in (0u32..).zip(sets.as_flattened()) {
            for (j, flipped) in (0u32..).zip(flipped.as_flattened_mut()) {
                *flipped |= (set >> j & 1) << i;
            }
        }
        flipped
    }

    /// How much a guess in each set of this view is likely to tell, from 1 to 108.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn promise<S: Vectors>(self, simd: S, sets: &Cells<S>) -> Cells<S> {
        match self {
            Self::Cells => open_cells_in_units(simd, sets),
            Self::Digits => three!(|r| three!(|c| scarcity(simd, sets[r][c]))),
        }
    }
}

/// For each cell, four times the open cells of its row, its column and its box.
#[cfg_attr(not(debug_assertions), inline(always))]
fn open_cells_in_units<S: Vectors>(simd: S, cells: &Cells<S>) -> Cells<S> {
    let open = three!(|r| three!(|c| cells[r][c].without_lowest().min(1)));
    let across = three!(|r| sum(open[r][0], [open[r][1], open[r][2]]));
    let down = three!(|c| sum(open[0][c], [open[1][c], open[2][c]]));
    let in_box = sum(across[0], [across[1], across[2]]);
    let in_row = three!(|r| sum(across[r], simd.other_stacks(across[r])));
    let in_column = three!(|c| sum(down[c], simd.other_bands(down[c])));
    three!(|r| three!(|c| (in_box + in_row[r] + in_column[c]) << 2))
}

/// One more than the cells of the whole board that a digit has been ruled out of.
#[cfg_attr(not(debug_assertions), inline(always))]
fn scarcity<S: Vectors>(simd: S, places: u16x16<S>) -> u16x16<S> {
    let in_box = places.count_ones();
    let in_band = sum(in_box, simd.other_stacks(in_box));
    u16x16::splat(simd, 82) - sum(in_band, simd.other_bands(in_band))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn sum<S: Simd>(own: u16x16<S>, [first, second]: [u16x16<S>; 2]) -> u16x16<S> {
    own + first + second
}
