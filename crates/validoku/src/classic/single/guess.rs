//! Where to guess, among the sets of either [`Focus`](super::focus::Focus).
//!
//! Guessing in the smallest set can stall: a sparse board may hide a contradiction in large ones, and the search then
//! meets it again under every guess made elsewhere. So each failure adds to the *blame* of the sets involved, and those
//! with recent blame are guessed in first.

use super::position::{Cells, Stored};
use crate::classic::deduce::Sets;
use crate::vector::{Vectors, look_up, three};
use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x16};

/// What a failure adds to a set that it emptied, or that was guessed in last.
const BLAME: u16 = 200;
/// Each failure also takes off one part in 2 to this power. So blame stays near `BLAME << 6` at most, and ranks fit 16 bits.
const FADING: u32 = 6;
/// The worth of a set by its size.
const WORTH: [u8; 16] = [0, 0, 16, 8, 4, 2, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0];
/// The low bits of a rank say which of the nine vectors it is from. With all of them set, they name none.
const NO_VECTOR: u16 = 15;

/// One set, or none: the number of its vector in its box's lane, and [`NO_VECTOR`] in every other.
#[derive(Clone, Copy)]
pub(super) struct Guess<S: Simd>(u16x16<S>);

impl<S: Vectors> Guess<S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn none(simd: S) -> Self {
        Self(u16x16::splat(simd, NO_VECTOR))
    }

    /// The set of two or more with the best mix of small size, blame and promise.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn best(simd: S, sets: &Cells<S>, promise: &Cells<S>, blame: &Stored) -> Self {
        let blame = blame.load(simd);
        let mut best = u16x16::splat(simd, 0);
        three!(|r| three!(|c| {
            let worth: u16x16<S> =
                look_up(simd, WORTH, sets[r][c].count_ones().to_bytes()).bitcast();
            // Rounding up keeps every open set above the settled ones.
            let rank = (((blame[r][c] >> 2) + promise[r][c]) * worth + NO_VECTOR) & !NO_VECTOR;
            best = best.max(rank | (3 * r + c) as u16);
        }));
        let top = best.reduce_max();
        let lane = best.simd_eq(top).to_bitmask().trailing_zeros() as u16;
        let lanes =
            u16x16::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
        Self(
            lanes
                .simd_eq(lane)
                .select(best & NO_VECTOR, Self::none(simd).0),
        )
    }

    /// The sets with this one cut to its lowest member, and with that member taken out.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn split(self, sets: &Cells<S>) -> [Cells<S>; 2] {
        let others = three!(|r| three!(|c| sets[r][c].without_lowest()));
        [
            three!(|r| three!(|c| sets[r][c] ^ others[r][c].only_if(self.is_at(r, c)))),
            three!(|r| three!(|c| self.is_at(r, c).select(others[r][c], sets[r][c]))),
        ]
    }

    /// Blames this set, and the empty ones, for a contradiction.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn blame(self, simd: S, sets: &Cells<S>, blame: &mut Stored) {
        let (old, added) = (blame.load(simd), u16x16::splat(simd, BLAME));
        let faded = three!(|r| three!(|c| old[r][c] - (old[r][c] >> FADING)));
        let at_fault = three!(|r| three!(|c| self.is_at(r, c) | sets[r][c].simd_eq(0)));
        *blame = Stored::new(&three!(|r| three!(
            |c| faded[r][c] + added.only_if(at_fault[r][c])
        )));
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_at(self, row: usize, column: usize) -> mask16x16<S> {
        self.0.simd_eq((3 * row + column) as u16)
    }
}
