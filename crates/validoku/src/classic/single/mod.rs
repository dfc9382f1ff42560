//! The single-board engine: a depth-first search that learns where to guess, and starts over when it is lost.

mod guess;
mod position;

use super::Clues;
use crate::OutOfBudget;
use crate::budget::Deadline;
use crate::vector::{SimdLevel, Vectors, dispatch};
use guess::Guess;
use position::{Stored, settle};

/// The failures in a row after which the search first starts over. Each further try gets half as many again.
const FIRST_PATIENCE: u32 = 100;
/// The steps between two looks at the clock.
const STEPS_A_STRETCH: u64 = 4096;

/// Lists the solutions of a board, in an order that depends on nothing else.
pub(crate) struct Search {
    level: SimdLevel,
    /// What is left to search, innermost last. No two positions share a solution.
    pending: Vec<Stored>,
    /// The positions from here up descend from one that has given no solution yet.
    fruitless_from: usize,
    failures: u32,
    patience: u32,
    blame: Stored,
    last_solution: Stored,
    /// The work done so far, in steps of narrowing.
    pub(super) steps: u64,
}

impl Search {
    pub(crate) fn new(level: SimdLevel, clues: &Clues) -> Self {
        let mut pending = Vec::with_capacity(3);
        pending.push(Stored::from_clues(clues));
        Self {
            level,
            pending,
            fruitless_from: 0,
            failures: 0,
            patience: FIRST_PATIENCE,
            blame: Stored::default(),
            last_solution: Stored::default(),
            steps: 0,
        }
    }

    pub(crate) fn next_solution(
        &mut self,
        deadline: &Deadline,
    ) -> Result<Option<Clues>, OutOfBudget> {
        Ok((self.count(1, deadline)? == 1).then(|| self.last_solution.digits()))
    }

    /// Counts further solutions, up to `limit`.
    pub(crate) fn count(&mut self, limit: u64, deadline: &Deadline) -> Result<u64, OutOfBudget> {
        dispatch!(self.level, simd => self.count_with(simd, limit, deadline))
    }

    #[inline(always)]
    fn count_with<S: Vectors>(
        &mut self,
        simd: S,
        limit: u64,
        deadline: &Deadline,
    ) -> Result<u64, OutOfBudget> {
        let mut found = 0;
        while found < limit
            && let Some(position) = self.pending.pop()
        {
            self.fruitless_from = self.fruitless_from.min(self.pending.len());
            let stretch = self.steps / STEPS_A_STRETCH;
            if self.descend(simd, &position) {
                found += 1;
                (self.fruitless_from, self.failures, self.patience) =
                    (self.pending.len(), 0, FIRST_PATIENCE);
            } else {
                self.failures += 1;
                if self.failures == self.patience {
                    self.start_over();
                }
            }
            if stretch != self.steps / STEPS_A_STRETCH {
                deadline.check()?;
            }
        }
        Ok(found)
    }

    /// Guesses its way from a position to a solution (`true`) or a contradiction.
    #[inline(always)]
    fn descend<S: Vectors>(&mut self, simd: S, position: &Stored) -> bool {
        let mut cells = position.load(simd);
        let mut guess = Guess::none(simd);
        while settle(simd, &mut cells, &mut self.steps) {
            let Some(next) = Guess::best(simd, &cells, &self.blame) else {
                self.last_solution = Stored::new(&cells);
                return true;
            };
            guess = next;
            self.pending.push(guess.split(&mut cells));
        }
        guess.blame(simd, &cells, &mut self.blame);
        false
    }

    /// Forgets the fruitless guesses, so that blame can choose better ones.
    ///
    /// The union of their positions loses no solution. Nor does it bring one back, as it lies within their ancestor.
    #[cold]
    fn start_over(&mut self) {
        let merged = self
            .pending
            .drain(self.fruitless_from..)
            .reduce(Stored::union);
        self.pending.extend(merged);
        self.failures = 0;
        self.patience = self.patience.saturating_add(self.patience.div_ceil(2));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;
    use validoku_reference::{Rng, random, solve};

    #[test]
    fn starting_over_loses_no_solution_and_repeats_none() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..30 {
            let full = random::solution(&mut rng, 3, 3);
            let grid = random::thinned(&mut rng, &full, 28);
            let mut search = Search::new(
                SimdLevel::in_use(),
                grid.cells.as_slice().try_into().unwrap(),
            );
            let mut found = Vec::from_iter(std::iter::from_fn(|| {
                search.patience = 1;
                search
                    .next_solution(&Budget::unlimited().start())
                    .unwrap()
                    .map(Vec::from)
            }));
            let mut expected = Vec::from_iter(
                solve::solutions(&grid, usize::MAX)
                    .into_iter()
                    .map(|grid| grid.cells),
            );
            found.sort_unstable();
            expected.sort_unstable();
            assert_eq!(found, expected, "{grid}");
        }
    }
}
