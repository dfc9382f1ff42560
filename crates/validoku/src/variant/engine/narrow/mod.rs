//! Propagators: each takes the masks of its own cells, and removes digits that its constraint leaves no room for.
//!
//! None keeps any state. Each may miss eliminations, but one that stands for a rule must find the fault once all its
//! cells are settled.

mod cage;
mod cases;
mod counting;
mod ends;
mod skyscraper;
mod sum;

pub(super) use cage::Cage;
pub(super) use cases::{Case, Cases};
pub(super) use ends::Ends;
pub(super) use sum::Total;

use crate::SimdLevel;
use crate::variant::constraint::{Index, Relation};
use crate::vector::{Vectors, dispatch};

#[derive(Clone)]
pub(super) struct Propagator {
    pub(super) cells: Box<[Index]>,
    pub(super) kind: Kind,
    /// For a cage, the houses that share several cells with it.
    pub(super) overlaps: Box<[Overlap]>,
}

/// A house that shares cells with a cage. A digit with no place in the rest of the house is in one of those cells.
#[derive(Clone)]
pub(super) struct Overlap {
    /// A bit for each shared cell, by its place in the cage.
    pub(super) shared: u32,
    pub(super) rest: Box<[Index]>,
}

#[derive(Clone)]
pub(super) enum Kind {
    /// The first cell is in this relation to each of the others. Only the first needs watching.
    Related(Box<Relation>),
    /// The cells differ.
    Distinct,
    /// The cells differ, and are as many as the digits.
    House,
    Cage(Cage),
    Total(Total),
    /// Each digit, as a mask, stands at least so many times.
    Contains(Box<[(u32, usize)]>),
    /// The first half of the cells holds the same digits as the second.
    SameDigits,
    Ends(Ends),
    /// So many cells exceed all before them.
    Skyscraper(usize),
    Cases(Cases),
}

impl Propagator {
    pub(super) fn new(cells: &[Index], kind: Kind) -> Self {
        let cells = cells.into();
        Self {
            cells,
            kind,
            overlaps: Box::default(),
        }
    }

    /// The cells whose changes give it something new to do.
    pub(super) fn watched(&self) -> &[Index] {
        match self.kind {
            Kind::Related(_) => &self.cells[..1],
            _ => &self.cells,
        }
    }

    /// Digits whose places decide what it says of the others, as 1 and 9 do in a sandwich.
    pub(super) fn key_digits(&self) -> u32 {
        match &self.kind {
            Kind::Cases(cases) => cases
                .list
                .iter()
                .map(|case| !case.others)
                .reduce(|a, b| a & b)
                .unwrap_or(0),
            _ => 0,
        }
    }

    /// About how many steps a run takes.
    pub(super) fn cost(&self) -> usize {
        let length = self.cells.len();
        1 + match &self.kind {
            Kind::Related(_) | Kind::Distinct | Kind::House => length,
            Kind::Contains(_) | Kind::SameDigits => 2 * length,
            Kind::Cage(cage) => length * (1 + cage.vectors()),
            Kind::Total(_) => 4 * length,
            Kind::Ends(ends) => length + ends.pair_count(),
            Kind::Skyscraper(count) => 2 * length * length.min(*count),
            Kind::Cases(cases) => cases.cost(),
        }
    }

    /// Narrows `masks`, which are those of its cells and not empty, and may leave one empty.
    ///
    /// A cage is told digits that it is `known` to hold. The answer is digits that the cells must hold between them, or
    /// `None` if they cannot keep the constraint.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn narrow<S: Vectors>(&self, simd: S, masks: &mut [u32], known: u32) -> Option<u32> {
        match &self.kind {
            Kind::Cage(cage) => return cage.narrow(simd, masks, known),
            Kind::Contains(counts) => return counting::contains(counts, masks),
            Kind::Related(relation) => {
                let allowed = relation.seconds(masks[0]);
                masks[1..].iter_mut().for_each(|mask| *mask &= allowed);
            }
            Kind::Distinct | Kind::House => counting::distinct(masks)?,
            Kind::Total(total) => total.narrow(masks)?,
            Kind::SameDigits => counting::same_digits(masks)?,
            Kind::Ends(ends) => ends.narrow(masks)?,
            Kind::Skyscraper(count) => skyscraper::narrow(*count, masks)?,
            Kind::Cases(cases) => cases.narrow(simd, masks)?,
        }
        Some(0)
    }

    /// Narrows its cells among `all`, outside the engine's inner loop. `false` means that they cannot keep it.
    pub(super) fn apply(&self, all: &mut [u32], scratch: &mut Vec<u32>) -> bool {
        scratch.clear();
        scratch.extend(self.cells.iter().map(|&cell| all[usize::from(cell)]));
        let is_kept =
            dispatch!(SimdLevel::in_use(), simd => self.narrow(simd, scratch, 0)).is_some();
        is_kept
            && self.cells.iter().zip(scratch).all(|(&cell, mask)| {
                all[usize::from(cell)] &= *mask;
                all[usize::from(cell)] != 0
            })
    }
}

/// The digits greater than the least of a mask. There are none if it is empty.
#[inline(always)]
fn above_lowest(mask: u32) -> u32 {
    mask ^ mask.wrapping_neg()
}

/// The digits less than the greatest of a mask. There are none if it is empty.
#[inline(always)]
fn below_highest(mask: u32) -> u32 {
    (1 << (mask | 1).ilog2()) - 1
}
