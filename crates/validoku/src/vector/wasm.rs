//! The shuffles of WebAssembly.
//!
//! A browser compiles a shuffle well only if its pattern is fixed, and one that the CPU has an instruction for.

use super::Vectors;
use fearless_simd::prelude::*;
use fearless_simd::{WasmSimd128, u16x8, u16x16};
use std::arch::wasm32::{u16x8_shuffle, u32x4_shuffle, v128};

#[inline(always)]
fn halves(boxes: u16x16<WasmSimd128>) -> (v128, v128) {
    let (upper, lower) = boxes.split();
    (upper.into(), lower.into())
}

#[inline(always)]
fn whole(simd: WasmSimd128, upper: v128, lower: v128) -> u16x16<WasmSimd128> {
    u16x8::simd_from(simd, upper).combine(lower)
}

impl Vectors for WasmSimd128 {
    #[inline(always)]
    fn other_bands(self, boxes: u16x16<Self>) -> [u16x16<Self>; 2] {
        let (upper, lower) = halves(boxes);
        let swapped = u32x4_shuffle::<2, 3, 0, 1>(upper, upper);
        let twice = u32x4_shuffle::<0, 1, 0, 1>(lower, lower);
        [whole(self, swapped, upper), whole(self, twice, swapped)]
    }

    #[inline(always)]
    fn other_stacks(self, boxes: u16x16<Self>) -> [u16x16<Self>; 2] {
        let (upper, lower) = halves(boxes);
        let next = |half| u16x8_shuffle::<1, 2, 0, 3, 5, 6, 4, 7>(half, half);
        let after_next = |half| u16x8_shuffle::<2, 0, 1, 3, 6, 4, 5, 7>(half, half);
        [
            whole(self, next(upper), next(lower)),
            whole(self, after_next(upper), after_next(lower)),
        ]
    }
}
