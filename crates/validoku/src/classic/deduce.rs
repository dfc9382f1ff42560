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
//! digits, where only three may stand they all must, which exposes many contradictions by counting. Only the single-board
//! engine counts.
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

    /// The set if it has one digit, and else none. Only then do the bits up to the lowest outweigh the set less one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn if_alone(self) -> Self {
        (self ^ (self - 1)).saturating_sub(self - 1)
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
type ByTriad<V> = [[V; 3]; 2];

/// What is known of the six triads of a box, or, merged, of those in line with them.
#[derive(Clone, Copy)]
pub(super) struct Triads<V> {
    pub(super) may: ByTriad<V>,
    /// All but the digits that must stand there. So kept, they take fewer operations.
    pub(super) need_not: ByTriad<V>,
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
fn other_two<V: Copy>(sets: [V; 3], i: usize) -> (V, V) {
    (sets[(i + 1) % 3], sets[(i + 2) % 3])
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
    let alone = by_triad(&three!(|r| three!(|c| cells[r][c].if_alone())));
    let need_not = both_ways!(|way| three!(|i| {
        let (a, b) = other_two(may[way], i);
        (a | b) & !alone[way][i]
    }));
    Triads { may, need_not }
}

/// Narrows the cells of a box by the triads of its neighbours, and returns its own.
///
/// `COUNTING` the digits of each triad shows some contradictions far sooner, but slows the ordinary board.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn narrow<S: Simd, V: Sets<S>, const COUNTING: bool>(
    cells: &mut BoxCells<V>,
    neighbours: &Triads<V>,
) -> Triads<V> {
    keep(cells, &neighbours.need_not);
    let own = summarise(cells);
    let need_not = both_ways!(|way| three!(|i| {
        let (may, digits) = (
            own.may[way][i],
            own.need_not[way][i] & neighbours.may[way][i],
        );
        match COUNTING {
            true => digits & !may.unless(may.count_ones().exceeds(3)),
            false => digits,
        }
    }));
    let not_taken = both_ways!(|way| three!(|i| {
        let (a, b) = other_two(need_not[way], i);
        a & b
    }));
    keep(cells, &not_taken);
    *cells = three!(|r| three!(|c| {
        // The lowest digit that both triads must hold, or all if there is none. A second forced digit is lost, and the
        // box then lacks it, which shows the contradiction.
        let unforced = need_not[0][r] | need_not[1][c];
        cells[r][c] & ((unforced + 1) & !unforced).min(ALL)
    }));
    let may = by_triad(cells);
    Triads { may, need_not }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn keep<S: Simd, V: Sets<S>>(cells: &mut BoxCells<V>, digits: &ByTriad<V>) {
    *cells = three!(|r| three!(|c| cells[r][c] & digits[0][r] & digits[1][c]));
}
