//! A unique puzzle in the making, and taking clues out of many at once.

use super::engine::{Engine, Question};
use super::symmetry::Orbit;
use crate::budget::Deadline;
use crate::general::Geometry;
use crate::rules::bit_of;
use crate::shape::MAX_SIZE;
use crate::splitmix::Random;
use crate::{Board, OutOfBudget};

#[derive(Clone)]
pub(super) struct Draft {
    pub(super) puzzle: Board,
    pub(super) solution: Board,
    pub(super) clues: usize,
    geometry: &'static Geometry,
    /// The digits that each unit's clues lack.
    missing: [u32; 3 * MAX_SIZE],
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
    ) -> Self {
        let solution = engine.grid(random);
        let mut untried = orbits.to_vec();
        random.shuffle(&mut untried);
        Self {
            puzzle: solution.clone(),
            clues: solution.digits().len(),
            solution,
            geometry: engine.geometry(),
            missing: [0; _],
            floor,
            untried,
            kept: Vec::with_capacity(orbits.len()),
            cleared: Vec::with_capacity(orbits.len()),
        }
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
        self.flip(orbit);
        self.clues += orbit.len();
    }

    /// The reverse of [`fill`](Self::fill).
    pub(super) fn clear(&mut self, orbit: Orbit) {
        self.flip(orbit);
        self.clues -= orbit.len();
    }

    #[inline]
    fn flip(&mut self, orbit: Orbit) {
        let (digits, solution) = (self.puzzle.digits_mut(), self.solution.digits());
        for cell in orbit.cells() {
            digits[cell] ^= solution[cell];
            for unit in self.geometry.units_of(cell) {
                self.missing[unit] ^= bit_of(solution[cell]);
            }
        }
    }

    /// Whether the clues leave a blank one digit.
    #[inline]
    fn is_single(&self, cell: usize) -> bool {
        let [row, column, block] = self.geometry.units_of(cell).map(|unit| self.missing[unit]);
        (row & column & block).is_power_of_two()
    }

    fn question(&self, cleared: Orbit) -> Question<'_> {
        Question {
            puzzle: &self.puzzle,
            solution: &self.solution,
            cleared,
        }
    }

    /// Clears orbits up to and including the next one that takes a search, and returns that.
    fn dig_to_doubt(&mut self) -> Option<Orbit> {
        while let Some(orbit) = self.untried.pop() {
            if self.clues < self.floor + orbit.len() {
                self.kept.push(orbit);
                continue;
            }
            self.clear(orbit);
            if !orbit.cells().all(|cell| self.is_single(cell)) {
                return Some(orbit);
            }
            self.cleared.push(orbit);
        }
        None
    }
}

/// Takes out every clue that can go. One pass is enough, since a clue that is needed stays needed as others go.
///
/// The drafts move in step, a question each, which keeps the lanes of the 9x9 engine full.
pub(super) fn dig(
    drafts: &mut [Draft],
    engine: &dyn Engine,
    deadline: &Deadline,
) -> Result<(), OutOfBudget> {
    let mut doubts = Vec::with_capacity(drafts.len());
    loop {
        deadline.check()?;
        let next = |(index, draft): (usize, &mut Draft)| Some((index, draft.dig_to_doubt()?));
        doubts.extend(drafts.iter_mut().enumerate().filter_map(next));
        if doubts.is_empty() {
            return Ok(());
        }
        let questions = Vec::from_iter(
            doubts
                .iter()
                .map(|&(index, orbit)| drafts[index].question(orbit)),
        );
        let answers = engine.stay_unique(&questions, deadline)?;
        for ((index, orbit), is_unique) in doubts.drain(..).zip(answers) {
            let draft = &mut drafts[index];
            if is_unique {
                draft.cleared.push(orbit);
            } else {
                draft.fill(orbit);
                draft.kept.push(orbit);
            }
        }
    }
}
