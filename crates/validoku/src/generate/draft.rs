//! A unique puzzle in the making.

use super::engine::Engine;
use super::symmetry::Orbit;
use crate::budget::Deadline;
use crate::splitmix::Random;
use crate::{Board, OutOfBudget};

#[derive(Clone)]
pub(super) struct Draft {
    pub(super) puzzle: Board,
    pub(super) solution: Board,
    pub(super) clues: usize,
    /// Digging leaves at least this many clues.
    floor: usize,
    /// The clues that digging has yet to try, last first.
    untried: Vec<Orbit>,
    /// The clues that it tried and kept.
    kept: Vec<Orbit>,
    /// The blanks, in the order that they were made.
    cleared: Vec<Orbit>,
}

impl Draft {
    /// A full grid, to be dug in a random order.
    pub(super) fn new(
        engine: &dyn Engine,
        orbits: &[Orbit],
        floor: usize,
        random: &mut Random,
        deadline: &Deadline,
    ) -> Result<Self, OutOfBudget> {
        let solution = engine.grid(random, deadline)?;
        let mut untried = orbits.to_vec();
        random.shuffle(&mut untried);
        Ok(Self {
            puzzle: solution.clone(),
            clues: solution.digits().len(),
            solution,
            floor,
            untried,
            kept: Vec::with_capacity(orbits.len()),
            cleared: Vec::with_capacity(orbits.len()),
        })
    }

    /// A copy with `count` random orbits put back, to be dug again. They are tried last, so that others go instead.
    pub(super) fn shaken(&self, count: usize, random: &mut Random) -> Self {
        let mut shaken = self.clone();
        for _ in 0..count.min(self.cleared.len()) {
            let orbit = shaken
                .cleared
                .swap_remove(random.below(shaken.cleared.len()));
            shaken.fill(orbit);
            shaken.untried.push(orbit);
        }
        random.shuffle(&mut shaken.kept);
        shaken.untried.append(&mut shaken.kept);
        shaken
    }

    pub(super) fn blanks(&self) -> &[Orbit] {
        &self.cleared
    }

    /// Makes the cells of an orbit clues again. The caller sees to the lists.
    pub(super) fn fill(&mut self, orbit: Orbit) {
        let (digits, solution) = (self.puzzle.digits_mut(), self.solution.digits());
        orbit.cells().for_each(|cell| digits[cell] = solution[cell]);
        self.clues += orbit.len();
    }

    /// The reverse of [`fill`](Self::fill).
    #[inline]
    pub(super) fn clear(&mut self, orbit: Orbit) {
        let digits = self.puzzle.digits_mut();
        orbit.cells().for_each(|cell| digits[cell] = 0);
        self.clues -= orbit.len();
    }

    /// The next clues to try, which must then be [kept](Self::keep) or [removed](Self::remove). One pass is enough,
    /// since a clue that is needed stays needed as others go.
    #[inline]
    pub(super) fn next_to_try(&mut self) -> Option<Orbit> {
        while let Some(orbit) = self.untried.pop() {
            if self.clues >= self.floor + orbit.len() {
                return Some(orbit);
            }
            self.keep(orbit);
        }
        None
    }

    #[inline]
    pub(super) fn keep(&mut self, orbit: Orbit) {
        self.kept.push(orbit);
    }

    #[inline]
    pub(super) fn remove(&mut self, orbit: Orbit) {
        self.clear(orbit);
        self.cleared.push(orbit);
    }
}

/// Takes out each orbit for which `can_go` proves that the puzzle stays unique without it.
pub(super) fn dig_each(
    drafts: &mut [Draft],
    deadline: &Deadline,
    can_go: impl Fn(&Draft, Orbit) -> Result<bool, OutOfBudget>,
) -> Result<(), OutOfBudget> {
    for draft in drafts {
        while let Some(orbit) = draft.next_to_try() {
            deadline.check()?;
            match can_go(draft, orbit)? {
                true => draft.remove(orbit),
                false => draft.keep(orbit),
            }
        }
    }
    Ok(())
}
