//! One 9x9 board from numbers, a line or rows of characters. Anything else gives `None`.

use super::text::digits_of;
use crate::Shape;
use crate::board::{Inline, empty_inline};
use crate::vector::baseline;
use fearless_simd::prelude::*;
use fearless_simd::{i32x4, u8x16};

/// The first cell of each block. The last overlaps the one before, to end with the board.
const BLOCKS: [usize; 6] = [0, 16, 32, 48, 64, 65];

#[inline(always)]
pub(crate) fn from_numbers(numbers: &[u8]) -> Option<Inline> {
    checked(load(baseline(), numbers.try_into().ok()?))
}

/// Reads `.` and `0` to `9`.
#[inline(always)]
pub(crate) fn from_line(line: &[u8]) -> Option<Inline> {
    checked(decoded(load(baseline(), line.try_into().ok()?)))
}

/// Reads the symbols of [`from_line`].
#[inline(always)]
pub(crate) fn from_rows(rows: &[impl AsRef<[char]>]) -> Option<Inline> {
    let rows: &[_; 9] = rows.try_into().ok()?;
    let mut nines = [&['.'; 9]; 9];
    for (nine, row) in nines.iter_mut().zip(rows) {
        *nine = row.as_ref().try_into().ok()?;
    }
    let simd = baseline();
    let blocks = [
        sixteen(simd, &nines, BLOCKS[0]),
        sixteen(simd, &nines, BLOCKS[1]),
        sixteen(simd, &nines, BLOCKS[2]),
        sixteen(simd, &nines, BLOCKS[3]),
        sixteen(simd, &nines, BLOCKS[4]),
        // Of this block only the last cell is kept.
        u8x16::splat(simd, u32::from(nines[8][8]).min(127) as u8),
    ];
    checked(decoded(blocks))
}

#[inline(always)]
fn load<S: Simd>(simd: S, bytes: &[u8; 81]) -> [u8x16<S>; 6] {
    let mut blocks = [u8x16::splat(simd, 0); 6];
    for (block, first) in blocks.iter_mut().zip(&BLOCKS) {
        *block = u8x16::from_slice(simd, &bytes[*first..][..16]);
    }
    blocks
}

#[inline(always)]
fn decoded<S: Simd>(mut blocks: [u8x16<S>; 6]) -> [u8x16<S>; 6] {
    for block in &mut blocks {
        *block = digits_of(*block);
    }
    blocks
}

#[inline(always)]
fn checked<S: Simd>(mut blocks: [u8x16<S>; 6]) -> Option<Inline> {
    let [a, b, c, d, e, f] = blocks;
    let largest = a.max(b).max(c.max(d)).max(e.max(f));
    let mut inline = const { empty_inline(Shape::CLASSIC) };
    let ending = u8x16::from_slice(largest.token(), &inline[80..]);
    blocks[5] = blocks[5].slide::<15>(0) | ending;
    for (bytes, block) in inline.as_chunks_mut::<16>().0.iter_mut().zip(&blocks) {
        block.store_slice(bytes);
    }
    let fits = largest.saturating_sub(9).simd_eq(0).all_true();
    fits.then_some(inline)
}

/// Sixteen cells from `first` on. A character past ASCII becomes 127, which is no symbol either.
#[inline(always)]
fn sixteen<S: Simd>(simd: S, rows: &[&[char; 9]; 9], first: usize) -> u8x16<S> {
    let low = simd.saturating_narrow_i32x4(four(simd, rows, first), four(simd, rows, first + 4));
    let high =
        simd.saturating_narrow_i32x4(four(simd, rows, first + 8), four(simd, rows, first + 12));
    simd.saturating_narrow_i16x8(low, high).bitcast()
}

#[inline(always)]
fn four<S: Simd>(simd: S, rows: &[&[char; 9]; 9], first: usize) -> i32x4<S> {
    let load = |row: usize, column: usize| {
        let [a, b, c, d] = *rows[row][column..].first_chunk().expect("four cells");
        i32x4::load_array(simd, [a as i32, b as i32, c as i32, d as i32])
    };
    match (first / 9, first % 9) {
        (row, column @ ..=5) => load(row, column),
        (row, 6) => load(row, 5).slide::<1>(load(row + 1, 0)),
        (row, 7) => load(row, 5).slide::<2>(load(row + 1, 0)),
        (row, _) => load(row, 5).slide::<3>(load(row + 1, 0)),
    }
}
