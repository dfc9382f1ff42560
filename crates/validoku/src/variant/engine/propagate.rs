//! Drawing the consequences of a change, until there are no more.

use super::meter::Meter;
use super::model::Model;
use super::narrow::{Kind, Propagator};
use super::slots::Slots;
use crate::budget::Deadline;
use crate::digits::{is_settled, set_bits};
use crate::variant::constraint::Index;
use crate::vector::{Vectors, dispatch};
use crate::{OutOfBudget, SimdLevel};

/// Why propagation ended early.
#[derive(Clone, Copy)]
pub(super) enum Stop {
    /// The candidates have no solution.
    DeadEnd,
    OutOfBudget,
}

impl From<OutOfBudget> for Stop {
    fn from(_: OutOfBudget) -> Self {
        Self::OutOfBudget
    }
}

impl Stop {
    /// Whether there was no dead end.
    pub(super) fn is_passed(result: Result<(), Self>) -> Result<bool, OutOfBudget> {
        match result {
            Ok(()) => Ok(true),
            Err(Self::DeadEnd) => Ok(false),
            Err(Self::OutOfBudget) => Err(OutOfBudget),
        }
    }
}

/// The changes whose consequences are still to be drawn.
pub(super) struct Queue {
    pub(super) level: SimdLevel,
    /// Cells that are newly settled.
    settled: Vec<Index>,
    awake: Slots,
    masks: Vec<u32>,
    /// The propagator that ran last, and so the one to blame for a dead end.
    pub(super) last_run: Option<usize>,
}

impl Queue {
    pub(super) fn new(model: &Model, level: SimdLevel) -> Self {
        let longest = model.propagators.iter().map(|p| p.cells.len()).max();
        Self {
            level,
            settled: Vec::new(),
            awake: Slots::default(),
            masks: vec![0; longest.unwrap_or(0)],
            last_run: None,
        }
    }

    pub(super) fn clear(&mut self) {
        self.settled.clear();
        (self.awake, self.last_run) = Default::default();
    }

    pub(super) fn wake_all(&mut self, model: &Model) {
        model
            .watchers
            .iter()
            .for_each(|slots| self.awake.insert_all(slots));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.awake.first_from(0).is_none()
    }

    /// Leaves a cell only the digits of `mask`.
    #[inline(always)]
    pub(super) fn restrict(
        &mut self,
        model: &Model,
        cells: &mut [u32],
        cell: Index,
        mask: u32,
    ) -> Result<(), Stop> {
        let digits = &mut cells[usize::from(cell)];
        if *digits & !mask != 0 {
            *digits &= mask;
            if *digits == 0 {
                return Err(Stop::DeadEnd);
            }
            if is_settled(*digits) {
                self.settled.push(cell);
            }
            self.awake.insert_all(&model.watchers[usize::from(cell)]);
        }
        Ok(())
    }

    pub(super) fn restrict_all(
        &mut self,
        model: &Model,
        cells: &mut [u32],
        masks: &[u32],
    ) -> Result<(), Stop> {
        (0..)
            .zip(masks)
            .try_for_each(|(cell, &mask)| self.restrict(model, cells, cell, mask))
    }

    pub(super) fn drain(
        &mut self,
        model: &Model,
        cells: &mut [u32],
        meter: &mut Meter,
        deadline: &Deadline,
    ) -> Result<(), Stop> {
        let mut masks = std::mem::take(&mut self.masks);
        let result = dispatch!(self.level, simd => self.drain_with(simd, model, cells, &mut masks, meter, deadline));
        self.masks = masks;
        result
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn drain_with<S: Vectors>(
        &mut self,
        simd: S,
        model: &Model,
        cells: &mut [u32],
        masks: &mut [u32],
        meter: &mut Meter,
        deadline: &Deadline,
    ) -> Result<(), Stop> {
        let all = (1 << model.size) - 1;
        // Slots take turns, which runs each less often than always taking the first would.
        let (mut cheap, mut costly) = (0, model.first_costly);
        loop {
            while let Some(cell) = self.settled.pop() {
                let (digit, peers) = (
                    cells[usize::from(cell)],
                    &model.peer_lists[usize::from(cell)],
                );
                meter.spend(peers.len() / 2, deadline)?;
                // The propagator that settled it may have more to say now.
                self.awake.insert_all(&model.watchers[usize::from(cell)]);
                for &peer in peers {
                    self.restrict(model, cells, peer, !digit)?;
                }
            }
            let Some(first) = self.awake.first_from(0) else {
                return Ok(());
            };
            let slot = if first < model.first_costly {
                cheap = self
                    .awake
                    .first_from(cheap)
                    .filter(|&next| next < model.first_costly)
                    .unwrap_or(first);
                cheap
            } else {
                costly = self.awake.first_from(costly).unwrap_or(first);
                costly
            };
            self.awake.remove(slot);
            let first = slot * model.per_slot;
            for index in first..model.propagators.len().min(first + model.per_slot) {
                meter.spend(model.costs[index], deadline)?;
                let propagator = &model.propagators[index];
                if matches!(propagator.kind, Kind::House) && is_quiet(&propagator.cells, cells, all)
                {
                    continue;
                }
                self.last_run = Some(index);
                let masks = &mut masks[..propagator.cells.len()];
                for (mask, &cell) in masks.iter_mut().zip(&propagator.cells) {
                    *mask = cells[usize::from(cell)];
                }
                let known = claim(propagator, cells, masks, all);
                let mut needed = propagator.narrow(simd, masks, known).ok_or(Stop::DeadEnd)?;
                for (&mask, &cell) in masks.iter().zip(&propagator.cells) {
                    self.restrict(model, cells, cell, mask)?;
                    needed &= !if is_settled(mask) { mask } else { 0 };
                }
                for bit in set_bits(needed.into()) {
                    self.reserve(model, cells, &propagator.cells, masks, 1 << bit)?;
                }
            }
        }
    }

    /// One of `group` holds the digit, so no cell does that differs from all its places there.
    #[inline(always)]
    fn reserve(
        &mut self,
        model: &Model,
        cells: &mut [u32],
        group: &[Index],
        masks: &[u32],
        digit: u32,
    ) -> Result<(), Stop> {
        for word in 0..model.peers.words {
            let mut common = u64::MAX;
            for (&cell, &mask) in group.iter().zip(masks) {
                common &=
                    model.peers.word(cell, word) | u64::from(mask & digit != 0).wrapping_sub(1);
            }
            if common == u64::MAX && masks.iter().all(|mask| mask & digit == 0) {
                return Err(Stop::DeadEnd);
            }
            for bit in set_bits(common) {
                self.restrict(model, cells, (word * 64 + bit) as Index, !digit)?;
            }
        }
        Ok(())
    }
}

/// Whether each digit is placed in a house or has two places there. It mostly is, and this is quicker than narrowing.
#[inline(always)]
fn is_quiet(house: &[Index], cells: &[u32], all: u32) -> bool {
    let (mut once, mut safe) = (0, 0);
    for &cell in house {
        let mask = cells[usize::from(cell)];
        safe |= if is_settled(mask) { mask } else { once & mask };
        once |= mask;
    }
    safe == all
}

/// The digits that houses need of a cage. Its `masks` lose each of them outside that house.
#[inline(always)]
fn claim(cage: &Propagator, cells: &[u32], masks: &mut [u32], all: u32) -> u32 {
    let mut known = 0;
    for overlap in &cage.overlaps {
        let rest = overlap.rest.iter().map(|&cell| cells[usize::from(cell)]);
        let claimed = rest.fold(all, |claimed, mask| claimed & !mask);
        known |= claimed;
        for (place, mask) in masks.iter_mut().enumerate() {
            *mask &= !claimed | (overlap.shared >> place & 1).wrapping_neg();
        }
    }
    known
}
