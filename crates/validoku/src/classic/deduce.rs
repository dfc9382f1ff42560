//! The reasoning that both solvers share: what one box can deduce from its own cells and its four neighbours.
//!
//! ```text
//!   +-------+-------+-------+   A triad is the three cells that a box shares with a line.
//!   | a a a | b b b | c c c |   A box tells its neighbours, for each of its six triads, the digits that *may*
//!   | d d d |       |       |   stand there and those that *must*.
//!   | e e e |       |       |
//!   +-------+-------+-------+
//! ```
//!
//! A digit must be in `a` when it is alone in one of its cells, or when neither `b` nor `c`, or neither `d` nor `e`,
//! may hold it. It then leaves all of those four. A digit that must be in a triad across and in one down belongs to the
//! cell where they meet. That covers naked singles, hidden singles and locked candidates. And since a triad holds three
//! digits, where only three may stand they all must, which exposes many contradictions by counting.
//!
//! Every value is a vector of digit sets, and no lane looks at another.

use crate::vector::three;
use fearless_simd::prelude::*;

/// The set of all nine digits. Bit 0 is the digit 1.
pub(super) const ALL: u16 = 0x1FF;

/// The candidates of a cell by its clue: all for a blank. The tail is never read, and saves a bounds check.
pub(super) const CANDIDATES: [u16; 16] = [ALL, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

/// The digit of a cell with one candidate.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn sole_digit(candidates: u16) -> u8 {
    candidates.trailing_zeros() as u8 + 1
}

/// A digit set in each lane.
pub(super) trait Sets<S: Simd>:
    SimdInt<S, Element = u16, Signed: SimdInt<S, Element = i16>>
{
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn none(self) -> Self {
        Self::splat(self.token(), 0)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn without_lowest(self) -> Self {
        self & (self - 1)
    }

    /// Compares counts. They are small, so the signed comparison serves, which more CPUs have.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn exceeds(self, count: i16) -> Self::Mask {
        self.cast_signed().simd_gt(count)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn only_if(self, lanes: Self::Mask) -> Self {
        lanes.select(self, self.none())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn unless(self, lanes: Self::Mask) -> Self {
        lanes.select(self.none(), self)
    }
}

impl<S: Simd, V: SimdInt<S, Element = u16, Signed: SimdInt<S, Element = i16>>> Sets<S> for V {}

/// The candidates of a box's cells, by row and column.
pub(super) type BoxCells<V> = [[V; 3]; 3];

/// Digits by triad: the three across, then the three down.
pub(super) type ByTriad<V> = [[V; 3]; 2];

/// What is known of the six triads of a box, or, merged, of those in line with them.
#[derive(Clone, Copy)]
pub(super) struct Triads<V> {
    pub(super) may: ByTriad<V>,
    pub(super) must: ByTriad<V>,
}

/// `[f(0), f(1)]`: across, then down.
macro_rules! both_ways {
    (|$way:ident| $value:expr) => {
        [
            {
                let $way = 0usize;
                $value
            },
            {
                let $way = 1usize;
                $value
            },
        ]
    };
}
pub(super) use both_ways;

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn union<S: Simd, V: Sets<S>>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn other_two<S: Simd, V: Sets<S>>(sets: [V; 3], i: usize) -> V {
    sets[(i + 1) % 3] | sets[(i + 2) % 3]
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn by_triad<S: Simd, V: Sets<S>>(cells: &BoxCells<V>) -> ByTriad<V> {
    [
        three!(|r| union(cells[r])),
        three!(|c| union(three!(|r| cells[r][c]))),
    ]
}

/// What the cells of a box say of its triads.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn summarise<S: Simd, V: Sets<S>>(cells: &BoxCells<V>) -> Triads<V> {
    let may = by_triad(cells);
    let alone = by_triad(&three!(|r| three!(
        |c| cells[r][c].only_if(cells[r][c].without_lowest().simd_eq(0))
    )));
    Triads {
        may,
        must: both_ways!(|way| three!(|i| alone[way][i] | !other_two(may[way], i) & ALL)),
    }
}

/// Narrows the cells of a box by the triads of its neighbours, and returns its own.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn narrow<S: Simd, V: Sets<S>>(
    cells: &mut BoxCells<V>,
    neighbours: &Triads<V>,
) -> Triads<V> {
    remove(cells, &neighbours.must);
    let own = summarise(cells);
    let must = both_ways!(|way| three!(|i| {
        let may = own.may[way][i];
        own.must[way][i] | !neighbours.may[way][i] & ALL | may.unless(may.count_ones().exceeds(3))
    }));
    remove(
        cells,
        &both_ways!(|way| three!(|i| other_two(must[way], i))),
    );
    *cells = three!(|r| three!(|c| {
        let forced = must[0][r] & must[1][c];
        // Of two forced digits only one can stay. The box then lacks the other, which shows the contradiction.
        let forced = forced & (forced.none() - forced);
        cells[r][c] & (forced | (!forced.none()).only_if(forced.simd_eq(0)))
    }));
    Triads {
        may: by_triad(cells),
        must,
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn remove<S: Simd, V: Sets<S>>(cells: &mut BoxCells<V>, digits: &ByTriad<V>) {
    *cells = three!(|r| three!(|c| cells[r][c] & !(digits[0][r] | digits[1][c])));
}
