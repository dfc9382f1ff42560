//! The batch rule check.
//!
//! The plain way keeps a mask of the digits seen in each unit. This does the same with a board in each byte of a
//! vector. A byte has bits for eight digits, so the ninth takes a second pass.

use super::Clues;
use crate::vector::{SimdLevel, Vectors, dispatch, look_up, three, transpose_bytes};
use fearless_simd::prelude::*;

pub(super) const ONE_TO_EIGHT: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
pub(super) const NINE: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];
const MAX_LANES: usize = 64;

/// Whether each board keeps the rules.
pub(crate) fn are_valid(level: SimdLevel, boards: &[Clues]) -> Vec<bool> {
    dispatch!(level, simd => check_all(simd, boards))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn check_all<S: Vectors>(simd: S, boards: &[Clues]) -> Vec<bool> {
    let lanes = S::u8s::LEN;
    let mut valid = vec![false; boards.len()];
    let mut cells = [S::u8s::splat(simd, 0); 81];
    let mut padded;
    for (mut group, valid) in boards.chunks(lanes).zip(valid.chunks_mut(lanes)) {
        if group.len() < lanes {
            padded = [[0; 81]; MAX_LANES];
            padded[..group.len()].copy_from_slice(group);
            group = &padded;
        }
        spread_over_lanes(simd, &group[..lanes], &mut cells);
        let repeats = repeats(simd, &cells, ONE_TO_EIGHT) | repeats(simd, &cells, NINE);
        for (valid, &repeats) in valid.iter_mut().zip(repeats.as_slice()) {
            *valid = repeats == 0;
        }
    }
    valid
}

/// Fills a vector for each cell, with a board in each lane.
#[cfg_attr(not(debug_assertions), inline(always))]
fn spread_over_lanes<S: Vectors>(simd: S, boards: &[Clues], cells: &mut [S::u8s; 81]) {
    for first in [0, 16, 32, 48, 64] {
        cells[first..first + 16].copy_from_slice(&sixteen_cells(simd, boards, first));
    }
    cells[80] = sixteen_cells(simd, boards, 65)[15];
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn sixteen_cells<S: Vectors>(simd: S, boards: &[Clues], first: usize) -> [S::u8s; 16] {
    let mut rows = [S::u8s::splat(simd, 0); 16];
    for (i, row) in rows.iter_mut().enumerate() {
        *row = simd.join_blocks(|block| {
            boards[16 * block + i][first..]
                .first_chunk()
                .expect("16 cells")
        });
    }
    transpose_bytes(simd, rows)
}

/// The bits that some unit has twice, where `bits` gives each digit's.
#[cfg_attr(not(debug_assertions), inline(always))]
fn repeats<S: Vectors>(simd: S, cells: &[S::u8s; 81], bits: [u8; 16]) -> S::u8s {
    let none = S::u8s::splat(simd, 0);
    let mut repeats = none;
    let mut columns = [[none; 3]; 3];
    for band in cells.as_chunks::<27>().0 {
        let mut rows = [none; 3];
        for stack in 0..3 {
            let cells = three!(|r| three!(|c| look_up(simd, bits, band[9 * r + 3 * stack + c])));
            let across = three!(|r| merge(cells[r], &mut repeats));
            merge(across, &mut repeats);
            for i in 0..3 {
                let down = cells[0][i] | cells[1][i] | cells[2][i];
                repeats |= rows[i] & across[i] | columns[stack][i] & down;
                rows[i] |= across[i];
                columns[stack][i] |= down;
            }
        }
    }
    repeats
}

/// The union of three sets. What two of them share goes into `repeats`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn merge<S: Simd, V: SimdInt<S>>([a, b, c]: [V; 3], repeats: &mut V) -> V {
    *repeats |= a & b | (a | b) & c;
    a | b | c
}
