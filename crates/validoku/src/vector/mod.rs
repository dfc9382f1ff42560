//! The thin layer between the 9x9 engines and the CPU.
//!
//! Engines are written once over [`Vectors`], and [`dispatch!`] compiles them for each instruction set. A function
//! that is not inlined into the dispatch loses the CPU's features, hence `#[inline(always)]` on all of them, and plain
//! loops where an iterator adapter would hide vector code in a closure. A debug build must not inline them: it shares
//! no stack slots, so one engine would take megabytes of stack.
//!
//! A *block* is 16 bytes of a vector. Shuffles are cheap only within blocks.

mod level;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use level::{SimdLevel, SimdLevelError};

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x16};

/// Evaluates an expression with `$simd` bound to the [`Vectors`] of a [`SimdLevel`].
macro_rules! dispatch {
    ($level:expr, $simd:ident => $body:expr) => {{
        #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
        use fearless_simd::{Level, Simd};
        match $level.level {
            #[cfg(target_arch = "x86_64")]
            Level::Avx512($simd) => $simd.vectorize(
                #[inline(always)]
                || $body,
            ),
            #[cfg(target_arch = "x86_64")]
            Level::Avx2($simd) => $simd.vectorize(
                #[inline(always)]
                || $body,
            ),
            #[cfg(target_arch = "x86_64")]
            Level::Sse4_2($simd) => $simd.vectorize(
                #[inline(always)]
                || $body,
            ),
            #[cfg(target_arch = "aarch64")]
            Level::Neon($simd) => $simd.vectorize(
                #[inline(always)]
                || $body,
            ),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            fearless_simd::Level::WasmSimd128($simd) => $body,
            // A WebAssembly module cannot choose at run time, so with SIMD it is spared a second copy of the engines.
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            _ => unreachable!("simd128 is the only level"),
            #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
            _ => {
                let $simd = fearless_simd::Fallback::new();
                $body
            }
        }
    }};
}
pub(crate) use dispatch;

/// The vectors that every CPU of the target has. They need no dispatch, so code on them can be inlined anywhere.
#[inline(always)]
pub(crate) fn baseline() -> impl Simd {
    #[cfg(target_arch = "x86_64")]
    let simd = fearless_simd::Level::baseline().as_sse2();
    #[cfg(target_arch = "aarch64")]
    let simd = fearless_simd::Level::baseline().as_neon();
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    let simd = fearless_simd::Level::baseline().as_wasm_simd128();
    #[cfg(not(any(
        target_arch = "x86_64",
        target_arch = "aarch64",
        all(target_arch = "wasm32", target_feature = "simd128")
    )))]
    let simd = Some(fearless_simd::Fallback::new());
    simd.expect("the target has these vectors")
}

/// `[f(0), f(1), f(2)]`, with no closure that could escape inlining, and no loop, which a build for size would keep.
macro_rules! three {
    (|$i:pat_param| $value:expr) => {
        [
            {
                let $i = 0usize;
                $value
            },
            {
                let $i = 1usize;
                $value
            },
            {
                let $i = 2usize;
                $value
            },
        ]
    };
}
pub(crate) use three;

/// What the engines need beyond `fearless_simd`. The defaults suit a CPU whose vectors are one block.
pub(crate) trait Vectors: Simd {
    /// A vector whose block `i` is `block(i)`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn join_blocks<'a>(self, block: impl Fn(usize) -> &'a [u8; 16]) -> Self::u8s {
        Self::u8s::from_slice(self, block(0))
    }

    /// Interleaves the bytes of two vectors, within each block.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn zip_bytes(self, a: Self::u8s, b: Self::u8s) -> [Self::u8s; 2] {
        [a.zip_low(b), a.zip_high(b)]
    }

    /// Interleaves the 16-bit words of two vectors, within each block.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn zip_words(self, a: Self::u16s, b: Self::u16s) -> [Self::u16s; 2] {
        [a.zip_low(b), a.zip_high(b)]
    }

    /// Where lane `4 * band + stack` is a box: the values of the other two boxes of its stack.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn other_bands(self, boxes: u16x16<Self>) -> [u16x16<Self>; 2] {
        let (upper, lower) = boxes.split();
        let [upper, lower] = [
            upper.bitcast::<fearless_simd::u64x2<Self>>(),
            lower.bitcast(),
        ];
        let next = upper.slide::<1>(lower).combine(upper.zip_low(lower));
        let after_next = lower.zip_low(upper).combine(upper.zip_high(lower));
        [next.bitcast(), after_next.bitcast()]
    }

    /// Where lane `4 * band + stack` is a box: the values of the other two boxes of its band.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn other_stacks(self, boxes: u16x16<Self>) -> [u16x16<Self>; 2] {
        const NEXT: [u8; 16] = [2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15];
        const AFTER_NEXT: [u8; 16] = [4, 5, 0, 1, 2, 3, 6, 7, 12, 13, 8, 9, 10, 11, 14, 15];
        [
            boxes.swizzle_dyn_within_blocks(in_each_block::<_, fearless_simd::u8x32<Self>>(
                self, NEXT,
            )),
            boxes.swizzle_dyn_within_blocks(in_each_block::<_, fearless_simd::u8x32<Self>>(
                self, AFTER_NEXT,
            )),
        ]
    }
}

impl Vectors for fearless_simd::Fallback {}
#[cfg(target_arch = "aarch64")]
impl Vectors for fearless_simd::Neon {}

#[cfg_attr(not(debug_assertions), inline(always))]
fn in_each_block<S: Simd, V: SimdBase<S, Block = u8x16<S>>>(simd: S, block: [u8; 16]) -> V {
    V::block_splat(u8x16::load_array(simd, block))
}

/// Replaces each byte by its entry in a table. CPUs disagree on a byte above 15, so there must be none.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn look_up<S: Simd, V>(simd: S, table: [u8; 16], bytes: V) -> V
where
    V: SimdBase<S, Block = u8x16<S>, ByteVector = V>,
{
    in_each_block::<S, V>(simd, table).swizzle_dyn_within_blocks(bytes)
}

/// Transposes each block of 16 vectors of bytes. Zipping the two halves rotates the bits of (vector, lane) by one.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn transpose_bytes<S: Vectors>(simd: S, mut rows: [S::u8s; 16]) -> [S::u8s; 16] {
    for _ in 0..4 {
        let old = rows;
        for i in 0..8 {
            [rows[2 * i], rows[2 * i + 1]] = simd.zip_bytes(old[i], old[i + 8]);
        }
    }
    rows
}

/// Transposes each block of 8 vectors of words.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn transpose_words<S: Vectors>(simd: S, mut rows: [S::u16s; 8]) -> [S::u16s; 8] {
    for _ in 0..3 {
        let old = rows;
        for i in 0..4 {
            [rows[2 * i], rows[2 * i + 1]] = simd.zip_words(old[i], old[i + 4]);
        }
    }
    rows
}
