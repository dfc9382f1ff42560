//! One board in nine vectors, and the reasoning on it.
//!
//! There is a vector for each place in a box, and a lane for each box, so one step narrows all nine boxes:
//!
//! ```text
//!   lanes:  0  1  2  -     The lanes marked `-` are never looked at. With four lanes to a band, a box's
//!           4  5  6  -     neighbours are one cheap shuffle away in either direction.
//!           8  9 10  -
//!           -  -  -  -
//! ```

use crate::classic::deduce::{
    ALL, BoxCells, CANDIDATES, Sets, Triads, both_ways, narrow, sole_digit, summarise, union,
};
use crate::classic::{Candidates, Clues};
use crate::vector::{Vectors, three};
use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x16};

const BOX_LANES: u64 = 0x0777;

/// A number for each cell, in vectors.
pub(super) type Cells<S> = BoxCells<u16x16<S>>;

/// A number for each cell, at rest.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Stored(BoxCells<[u16; 16]>);

impl Stored {
    /// The candidates that the clues alone leave in their own cells.
    pub(super) fn from_clues(clues: &Clues) -> Self {
        Self::from_cells(clues, |clue| CANDIDATES[usize::from(clue & 15)])
    }

    pub(super) fn from_candidates(candidates: &Candidates) -> Self {
        Self::from_cells(candidates, |digits| digits & ALL)
    }

    fn from_cells<T: Copy>(cells: &[T; 81], candidates: impl Fn(T) -> u16) -> Self {
        let mut stored = Self::default();
        for (r, row) in cells.as_chunks::<9>().0.iter().enumerate() {
            let (places, first) = (&mut stored.0[r % 3], lane_of(r, 0));
            three!(|stack| three!(|c| places[c][first + stack] = candidates(row[3 * stack + c])));
        }
        stored
    }

    /// The digits of a solved position.
    pub(super) fn digits(&self) -> Clues {
        self.map_cells(sole_digit)
    }

    pub(super) fn candidates(&self) -> Candidates {
        self.map_cells(|digits| digits)
    }

    fn map_cells<T: Copy + Default>(&self, of_candidates: impl Fn(u16) -> T) -> [T; 81] {
        let mut cells = [T::default(); 81];
        for (r, row) in cells.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            for (c, cell) in row.iter_mut().enumerate() {
                *cell = of_candidates(self.0[r % 3][c % 3][lane_of(r, c)]);
            }
        }
        cells
    }

    /// The position with the candidates of both.
    pub(super) fn union(mut self, other: Self) -> Self {
        let others = other.0.as_flattened().as_flattened();
        self.0
            .as_flattened_mut()
            .as_flattened_mut()
            .iter_mut()
            .zip(others)
            .for_each(|(own, other)| *own |= other);
        self
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new<S: Simd>(cells: &Cells<S>) -> Self {
        Self(three!(|r| three!(|c| cells[r][c].to_array())))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn load<S: Simd>(&self, simd: S) -> Cells<S> {
        three!(|r| three!(|c| u16x16::load_array_ref(simd, &self.0[r][c])))
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn lane_of(row: usize, column: usize) -> usize {
    row / 3 * 4 + column / 3
}

/// Where narrowing ends.
pub(super) enum Settled {
    Failed,
    Solved,
    /// Some cell is still open. A full board that breaks a rule never gets here: a line that lacks a digit forces it
    /// into each of its triads, which changes a cell.
    Stuck,
}

/// Narrows the candidates until they stop changing.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn settle<S: Vectors>(simd: S, cells: &mut Cells<S>, steps: &mut u64) -> Settled {
    let mut triads = summarise(cells);
    loop {
        *steps += 1;
        let neighbours = Triads {
            may: both_ways!(|way| three!(|i| in_line(simd, way, triads.may[way][i]))),
            need_not: both_ways!(|way| three!(|i| {
                let [first, second] = others(simd, way, triads.need_not[way][i]);
                first & second
            })),
        };
        let before = *cells;
        triads = narrow::<_, _, true>(cells, &neighbours);
        let mut least = before[0][0];
        let [mut changes, mut open] = [least.none(); 2];
        three!(|r| three!(|c| {
            let after = cells[r][c];
            changes |= before[r][c] ^ after;
            open |= after.without_lowest();
            least = least.min(after);
        }));
        if in_any_box(least.simd_eq(0) | union(triads.may[0]).simd_ne(ALL)) {
            return Settled::Failed;
        }
        if open.simd_eq(0).all_true() && lines_have_every_digit(simd, &triads) {
            return Settled::Solved;
        }
        if changes.simd_eq(0).all_true() {
            return Settled::Stuck;
        }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn lines_have_every_digit<S: Vectors>(simd: S, triads: &Triads<u16x16<S>>) -> bool {
    let mut digits = u16x16::splat(simd, ALL);
    both_ways!(|way| three!(|i| {
        let triad = triads.may[way][i];
        digits &= triad | in_line(simd, way, triad);
    }));
    !in_any_box(digits.simd_ne(ALL))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn in_any_box<S: Simd>(lanes: mask16x16<S>) -> bool {
    lanes.to_bitmask() & BOX_LANES != 0
}

/// For each box, the digits of the other two boxes across (`way` 0) or down.
#[cfg_attr(not(debug_assertions), inline(always))]
fn in_line<S: Vectors>(simd: S, way: usize, boxes: u16x16<S>) -> u16x16<S> {
    let [first, second] = others(simd, way, boxes);
    first | second
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn others<S: Vectors>(simd: S, way: usize, boxes: u16x16<S>) -> [u16x16<S>; 2] {
    match way {
        0 => simd.other_stacks(boxes),
        _ => simd.other_bands(boxes),
    }
}
