//! The shuffles of x86 vectors that are wider than a block.

use super::Vectors;
use fearless_simd::prelude::*;
use fearless_simd::{Avx2, Avx512, Sse4_2, kernel, u8x16, u8x32, u8x64, u16x16, u16x32};
use std::arch::x86_64::*;

/// Defines a function that applies two intrinsics to a pair of vectors.
macro_rules! zip {
    ($name:ident, $level:ident, $vector:ident, $low:ident, $high:ident) => {
        kernel!(
            #[inline(always)]
            fn $name(simd: $level, a: $vector<$level>, b: $vector<$level>) -> [$vector<$level>; 2] {
                [
                    $low(a.into(), b.into()).simd_into(simd),
                    $high(a.into(), b.into()).simd_into(simd),
                ]
            }
        );
    };
}

zip!(
    zip_32_bytes,
    Avx2,
    u8x32,
    _mm256_unpacklo_epi8,
    _mm256_unpackhi_epi8
);
zip!(
    zip_16_words,
    Avx2,
    u16x16,
    _mm256_unpacklo_epi16,
    _mm256_unpackhi_epi16
);
zip!(
    zip_64_bytes,
    Avx512,
    u8x64,
    _mm512_unpacklo_epi8,
    _mm512_unpackhi_epi8
);
zip!(
    zip_32_words,
    Avx512,
    u16x32,
    _mm512_unpacklo_epi16,
    _mm512_unpackhi_epi16
);

#[inline(always)]
fn two_blocks<S: Simd>(simd: S, low: &[u8; 16], high: &[u8; 16]) -> u8x32<S> {
    u8x16::load_array_ref(simd, low).combine(u8x16::load_array_ref(simd, high))
}

impl Vectors for Sse4_2 {}

impl Vectors for Avx2 {
    #[inline(always)]
    fn join_blocks<'a>(self, block: impl Fn(usize) -> &'a [u8; 16]) -> Self::u8s {
        two_blocks(self, block(0), block(1))
    }

    #[inline(always)]
    fn zip_bytes(self, a: Self::u8s, b: Self::u8s) -> [Self::u8s; 2] {
        zip_32_bytes(self, a, b)
    }

    #[inline(always)]
    fn zip_words(self, a: Self::u16s, b: Self::u16s) -> [Self::u16s; 2] {
        zip_16_words(self, a, b)
    }
}

impl Vectors for Avx512 {
    #[inline(always)]
    fn join_blocks<'a>(self, block: impl Fn(usize) -> &'a [u8; 16]) -> Self::u8s {
        two_blocks(self, block(0), block(1)).combine(two_blocks(self, block(2), block(3)))
    }

    #[inline(always)]
    fn zip_bytes(self, a: Self::u8s, b: Self::u8s) -> [Self::u8s; 2] {
        zip_64_bytes(self, a, b)
    }

    #[inline(always)]
    fn zip_words(self, a: Self::u16s, b: Self::u16s) -> [Self::u16s; 2] {
        zip_32_words(self, a, b)
    }
}
