//! Lines of 81 symbols to digits.

use super::Clues;
use crate::vector::{SimdLevel, Vectors, dispatch};
use fearless_simd::prelude::*;

/// Room is made for this many boards at a time.
const ROOM: usize = 32;

/// Appends the digits of each line, up to the first that is not 81 of `.` and `0` to `9`, which it returns.
pub(crate) fn read_lines<L: AsRef<[u8]>>(
    level: SimdLevel,
    lines: impl Iterator<Item = L>,
    digits: &mut Vec<u8>,
) -> Option<L> {
    dispatch!(level, simd => decode_all(simd, lines, digits))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn decode_all<S: Vectors, L: AsRef<[u8]>>(
    simd: S,
    mut lines: impl Iterator<Item = L>,
    digits: &mut Vec<u8>,
) -> Option<L> {
    loop {
        let start = digits.len();
        let room = lines.size_hint().1.map_or(ROOM, |most| most.clamp(1, ROOM));
        digits.resize(start + 81 * room, 0);
        for (done, clues) in digits[start..].as_chunks_mut().0.iter_mut().enumerate() {
            let line = lines.next();
            if let Some(line) = &line
                && decode(simd, line.as_ref(), clues)
            {
                continue;
            }
            digits.truncate(start + 81 * done);
            return line;
        }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn decode<S: Vectors>(simd: S, line: &[u8], clues: &mut Clues) -> bool {
    if line.len() != 81 {
        return false;
    }
    let (width, blank) = (S::u8s::LEN, S::u8s::splat(simd, 0));
    let mut largest = blank;
    for step in 0..81usize.div_ceil(width) {
        // The last vector overlaps the one before, to end with the line.
        let first = (step * width).min(81 - width);
        let symbols = S::u8s::from_slice(simd, &line[first..first + width]);
        let digits = digits_of(symbols);
        digits.store_slice(&mut clues[first..first + width]);
        largest = largest.max(digits);
    }
    largest.simd_gt(9).all_false()
}

/// Any byte but `.` and `0` to `9` gives a number above 9.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn digits_of<S: Simd, V: SimdInt<S, Element = u8>>(symbols: V) -> V {
    let blank = V::splat(symbols.token(), 0);
    symbols.simd_eq(b'.').select(blank, symbols - b'0')
}
