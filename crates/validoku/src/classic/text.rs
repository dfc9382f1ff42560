//! Lines of 81 symbols to digits.

use crate::vector::{SimdLevel, Vectors, dispatch};
use fearless_simd::prelude::*;

/// Appends the digits of each line, up to the first that is not 81 of `.` and `0` to `9`, which it returns.
pub(crate) fn read_lines<L: AsRef<[u8]>>(
    level: SimdLevel,
    lines: &mut impl Iterator<Item = L>,
    digits: &mut Vec<u8>,
) -> Option<L> {
    dispatch!(level, simd => read_all(simd, lines, digits))
}

#[inline(always)]
fn read_all<S: Vectors, L: AsRef<[u8]>>(
    simd: S,
    lines: &mut impl Iterator<Item = L>,
    digits: &mut Vec<u8>,
) -> Option<L> {
    let width = S::u8s::LEN;
    for line in lines {
        let Ok(symbols) = <&[u8; 81]>::try_from(line.as_ref()) else {
            return Some(line);
        };
        let start = digits.len();
        digits.extend_from_slice(&[0; 81]);
        let board = &mut digits[start..start + 81];
        let mut largest = S::u8s::splat(simd, 0);
        for step in 0..81usize.div_ceil(width) {
            // The last vector overlaps the one before, to end with the line.
            let first = (step * width).min(81 - width);
            let part = S::u8s::from_slice(simd, &symbols[first..first + width]);
            let part = part
                .simd_eq(b'.')
                .select(S::u8s::splat(simd, 0), part - b'0');
            part.store_slice(&mut board[first..first + width]);
            largest = largest.max(part);
        }
        if largest.simd_gt(9).any_true() {
            digits.truncate(start);
            return Some(line);
        }
    }
    None
}
