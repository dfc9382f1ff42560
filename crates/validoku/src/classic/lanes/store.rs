//! The lanes' boards between rounds, laid out so that one can be saved or replaced cheaply.
//!
//! To reason, a vector holds one cell of every board. Copying a board out of that takes 81 moves. Transposed, a block
//! holds eight cells of one board, and it takes 11:
//!
//! ```text
//!                    block 0                    block 1
//!   vectors[g][j] = | cells 8g.. of lane j     | cells 8g.. of lane 8+j   | ...
//! ```

use super::rank::best_cell;
use crate::classic::deduce::{ALL, CANDIDATES, sole_digit};
use crate::classic::{Candidates, Clues};
use crate::vector::{Vectors, look_up, transpose_words};
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8};

const GROUPS: usize = 81usize.div_ceil(8);

/// A vector for each cell, and seven spare.
pub(super) type CellVectors<S> = [[<S as Simd>::u16s; 8]; GROUPS];

/// The candidates of one board's cells, in reading order.
#[derive(Clone, Copy)]
pub(super) struct Position([[u16; 8]; GROUPS]);

impl Position {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new<S: Vectors>(simd: S, clues: &Clues) -> Self {
        let mut groups = [[0; 8]; GROUPS];
        for (i, clues) in clues.as_chunks::<16>().0.iter().enumerate() {
            let clues = u8x16::load_array_ref(simd, clues);
            let first = look_up(simd, const { byte_of_candidates(0) }, clues);
            let second = look_up(simd, const { byte_of_candidates(1) }, clues);
            groups[2 * i] = first.zip_low(second).bitcast::<u16x8<S>>().to_array();
            groups[2 * i + 1] = first.zip_high(second).bitcast::<u16x8<S>>().to_array();
        }
        groups[GROUPS - 1][0] = CANDIDATES[usize::from(clues[80] & 15)];
        Self(groups)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn from_candidates(candidates: &Candidates) -> Self {
        let mut groups = [[0; 8]; GROUPS];
        for (cell, digits) in groups.as_flattened_mut().iter_mut().zip(candidates) {
            *cell = digits & ALL;
        }
        Self(groups)
    }

    /// The digits of a solved position.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn digits(&self) -> Clues {
        std::array::from_fn(|cell| sole_digit(self.0.as_flattened()[cell]))
    }
}

const fn byte_of_candidates(byte: usize) -> [u8; 16] {
    let mut table = [0; 16];
    let mut clue = 0;
    while clue < 16 {
        table[clue] = CANDIDATES[clue].to_ne_bytes()[byte];
        clue += 1;
    }
    table
}

/// The other side of each guess in one lane. Its places are reused, so that a position is written straight into one.
#[derive(Clone, Default)]
pub(super) struct Pending {
    places: Vec<Position>,
    depth: usize,
}

impl Pending {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push(&mut self) -> &mut Position {
        if self.depth == self.places.len() {
            self.places
                .resize(2 * self.depth + 8, Position([[0; 8]; GROUPS]));
        }
        self.depth += 1;
        &mut self.places[self.depth - 1]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pop(&mut self) -> Option<&Position> {
        self.depth = self.depth.checked_sub(1)?;
        self.places.get(self.depth)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn clear(&mut self) {
        self.depth = 0;
    }
}

pub(super) struct Store<S: Vectors> {
    vectors: CellVectors<S>,
}

impl<S: Vectors> Store<S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(simd: S) -> Self {
        Self {
            vectors: [[S::u16s::splat(simd, 0); 8]; GROUPS],
        }
    }

    /// Writes the boards out with a vector for each cell.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn spread(&self, simd: S, cells: &mut CellVectors<S>) {
        transpose(simd, &self.vectors, cells);
    }

    /// The reverse of [`spread`](Self::spread).
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn gather(&mut self, simd: S, cells: &CellVectors<S>) {
        transpose(simd, cells, &mut self.vectors);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn get(&mut self, lane: usize) -> Position {
        Position(std::array::from_fn(|group| *self.block(lane, group)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn set(&mut self, lane: usize, position: &Position) {
        for (group, cells) in position.0.iter().enumerate() {
            *self.block(lane, group) = *cells;
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn deny(&mut self, lane: usize, cell: usize, digits: u16) {
        self.block(lane, cell / 8)[cell % 8] &= !digits;
    }

    /// Gives a cell its lowest candidate, and saves the position with the others. With no cell given, it finds one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn guess(&mut self, lane: usize, cell: Option<usize>, pending: &mut Pending) {
        let saved = pending.push();
        for (group, cells) in saved.0.iter_mut().enumerate() {
            *cells = *self.block(lane, group);
        }
        let saved = saved.0.as_flattened_mut();
        let cell = cell.unwrap_or_else(|| best_cell(saved.first_chunk().expect("81 cells")));
        let candidates = &mut self.block(lane, cell / 8)[cell % 8];
        saved[cell] = *candidates & (*candidates - 1);
        *candidates ^= saved[cell];
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn block(&mut self, lane: usize, group: usize) -> &mut [u16; 8] {
        let blocks = self.vectors[group][lane % 8]
            .as_mut_slice()
            .as_chunks_mut()
            .0;
        &mut blocks[lane % S::u16s::LEN / 8]
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn transpose<S: Vectors>(simd: S, from: &CellVectors<S>, to: &mut CellVectors<S>) {
    for (from, to) in from.iter().zip(to) {
        *to = transpose_words(simd, *from);
    }
}
