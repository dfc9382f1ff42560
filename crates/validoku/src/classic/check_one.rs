//! The rule check of one board.
//!
//! A vector holds a row, at a byte a cell. A byte has bits for eight digits, so one block takes those and a second block
//! the ninth. Every unit is then three triads that must share nothing:
//!
//! ```text
//!   a a a   a b c   c a b   b c a    The three rows of a band are mixed within each column. Turned a step or two
//!   b b b                            within each box, the three mixes then line up, and their union has a byte
//!   c c c                            for each triad across. Unturned, it has one for each triad down.
//! ```

use super::Clues;
use super::check::{NINE, ONE_TO_EIGHT, merge};
use crate::vector::{SimdLevel, Vectors, dispatch, three};
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};

/// The bytes of a row's nine cells, in both blocks. The others belong to the next row, and are never looked at.
const ROW_BYTES: u64 = 0x01FF_01FF;

/// Whether the board keeps the rules.
#[inline]
pub(crate) fn is_valid(level: SimdLevel, clues: &Clues) -> bool {
    dispatch!(level, simd => has_no_repeat(simd, clues))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn has_no_repeat<S: Vectors>(simd: S, clues: &Clues) -> bool {
    let table = |low, high| u8x16::load_array(simd, low).combine(u8x16::load_array(simd, high));
    let rows = rows_of(simd, clues, table(ONE_TO_EIGHT, NINE));
    let place_in_box = table(PLACE_IN_BOX, PLACE_IN_BOX);
    let [first, second] = [place_in_box.simd_eq(0), place_in_box.simd_eq(1)];
    let mut repeats = u8x32::splat(simd, 0);
    let bands = three!(|band| {
        let rows = rows[band];
        let mixes = three!(|i| first.select(
            rows[(3 - i) % 3],
            second.select(rows[(4 - i) % 3], rows[(5 - i) % 3])
        ));
        let across =
            mixes[0] | moved(simd, mixes[1], NEXT_IN_BOX) | moved(simd, mixes[2], LAST_IN_BOX);
        repeats |= across & moved(simd, across, NEXT_BOX);
        let columns = merge(rows, &mut repeats);
        repeats |= columns & moved(simd, columns, NEXT_IN_BOX);
        columns
    });
    merge(bands, &mut repeats);
    !repeats.simd_eq(0).to_bitmask() & ROW_BYTES == 0
}

/// For each column: its place in its box, and the column one box on, or one or two places on in its own.
const PLACE_IN_BOX: [u8; 16] = [0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0];
const NEXT_BOX: [u8; 16] = [3, 4, 5, 6, 7, 8, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0];
const LAST_IN_BOX: [u8; 16] = [2, 0, 1, 5, 3, 4, 8, 6, 7, 0, 0, 0, 0, 0, 0, 0];
const NEXT_IN_BOX: [u8; 16] = [1, 2, 0, 4, 5, 3, 7, 8, 6, 0, 0, 0, 0, 0, 0, 0];

/// The board has often just been written, 16 bytes at a time. A load that spans two such stores would wait for both.
#[cfg_attr(not(debug_assertions), inline(always))]
fn rows_of<S: Vectors>(simd: S, clues: &Clues, bits: u8x32<S>) -> [[u8x32<S>; 3]; 3] {
    let mut blocks = [bits.swizzle_dyn_within_blocks(u8x32::splat(simd, clues[80])); 6];
    for (block, cells) in blocks.iter_mut().zip(clues.as_chunks().0) {
        *block =
            bits.swizzle_dyn_within_blocks(u8x32::block_splat(u8x16::load_array_ref(simd, cells)));
    }
    macro_rules! row {
        ($r:literal) => {
            blocks[9 * $r / 16].slide_within_blocks::<{ 9 * $r % 16 }>(blocks[9 * $r / 16 + 1])
        };
    }
    [
        [row!(0), row!(1), row!(2)],
        [row!(3), row!(4), row!(5)],
        [row!(6), row!(7), row!(8)],
    ]
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn moved<S: Vectors>(simd: S, cells: u8x32<S>, from: [u8; 16]) -> u8x32<S> {
    cells.swizzle_dyn_within_blocks(u8x32::block_splat(u8x16::load_array(simd, from)))
}
