//! Propagators: each takes the masks of its own cells, and removes digits that its constraint leaves no room for.
//!
//! None keeps any state. Each may miss eliminations, but one that stands for a rule must find the fault once all its
//! cells are settled.

mod automaton;
mod cage;
mod cases;
mod counting;
mod sum;

pub(super) use automaton::Automaton;
pub(super) use cage::Cage;
pub(super) use cases::{Case, Cases};
pub(super) use sum::Total;

use crate::SimdLevel;
use crate::variant::constraint::{Index, Relation};
use crate::vector::{Vectors, dispatch};

#[derive(Clone)]
pub(super) struct Propagator {
    pub(super) cells: Box<[Index]>,
    pub(super) kind: Kind,
}

#[derive(Clone)]
pub(super) enum Kind {
    /// The first cell is in this relation to each of the others. Only the first needs watching.
    Related(Box<Relation>),
    /// The cells differ.
    Distinct,
    /// The cells hold every digit. This removes nothing, but tells so to the cells around.
    House(u32),
    Cage(Cage),
    Total(Total),
    /// Each digit, as a mask, stands at least so many times.
    Contains(Box<[(u32, usize)]>),
    /// The first half of the cells holds the same digits as the second.
    SameDigits,
    Automaton(Automaton),
    Cases(Cases),
}

impl Propagator {
    pub(super) fn new(cells: &[Index], kind: Kind) -> Self {
        let cells = cells.into();
        Self { cells, kind }
    }

    /// The cells whose changes give it something new to do.
    pub(super) fn watched(&self) -> &[Index] {
        match self.kind {
            Kind::Related(_) => &self.cells[..1],
            _ => &self.cells,
        }
    }

    /// About how many steps a run takes.
    pub(super) fn cost(&self) -> usize {
        let length = self.cells.len();
        1 + match &self.kind {
            Kind::Related(_) | Kind::Distinct => length,
            Kind::Contains(_) | Kind::SameDigits => 2 * length,
            Kind::Cage(cage) => length * (1 + cage.vectors()),
            Kind::Total(_) | Kind::House(_) => 4 * length,
            Kind::Automaton(automaton) => automaton.edges() / 2,
            Kind::Cases(cases) => cases.cost(),
        }
    }

    /// Narrows `masks`, which are those of its cells and not empty, and may leave one empty.
    ///
    /// Gives digits that the cells must hold between them, or `None` if they cannot keep the constraint.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn narrow<S: Vectors>(&self, simd: S, masks: &mut [u32]) -> Option<u32> {
        match &self.kind {
            Kind::Related(relation) => {
                let allowed = relation.seconds(masks[0]);
                masks[1..].iter_mut().for_each(|mask| *mask &= allowed);
                Some(0)
            }
            Kind::Distinct => counting::distinct(masks),
            Kind::House(digits) => Some(*digits),
            Kind::Cage(cage) => cage.narrow(simd, masks),
            Kind::Total(total) => total.narrow(masks),
            Kind::Contains(counts) => counting::contains(counts, masks),
            Kind::SameDigits => counting::same_digits(masks),
            Kind::Automaton(automaton) => automaton.narrow(masks),
            Kind::Cases(cases) => cases.narrow(masks),
        }
    }

    /// Narrows its cells among `all`, outside the engine's inner loop. `false` means that they cannot keep it.
    pub(super) fn apply(&self, all: &mut [u32], scratch: &mut Vec<u32>) -> bool {
        scratch.clear();
        scratch.extend(self.cells.iter().map(|&cell| all[usize::from(cell)]));
        let is_kept = dispatch!(SimdLevel::in_use(), simd => self.narrow(simd, scratch)).is_some();
        is_kept
            && self.cells.iter().zip(scratch).all(|(&cell, mask)| {
                all[usize::from(cell)] &= *mask;
                all[usize::from(cell)] != 0
            })
    }
}
