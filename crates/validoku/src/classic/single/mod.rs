//! The single-board engine: a depth-first search that learns where to guess, and starts over when it is lost.

mod focus;
mod guess;
mod position;

use super::{Candidates, Clues};
use crate::OutOfBudget;
use crate::budget::Deadline;
use crate::vector::{SimdLevel, Vectors, dispatch};
use focus::Focus;
use guess::Guess;
use position::{Settled, Stored, settle};

/// The steps between two looks at the clock.
const STEPS_A_STRETCH: u64 = 4096;

/// A try at the next solution.
#[derive(Clone, Copy)]
struct Attempt {
    focus: Focus,
    failures: u32,
    /// The failures after which the search starts over, with the other focus and a quarter more patience.
    patience: u32,
}

/// It is enough for most of the hardest known puzzles, on which starting over only wastes work.
const FIRST_ATTEMPT: Attempt = Attempt {
    focus: Focus::Cells,
    failures: 0,
    patience: 250,
};

/// Lists the solutions of a board, in an order that depends on nothing else.
pub(crate) struct Search {
    level: SimdLevel,
    /// What is left to search, innermost last. No two positions share a solution.
    pending: Vec<Stored>,
    /// The positions from here up descend from one that has given no solution yet.
    fruitless_from: usize,
    attempt: Attempt,
    /// For each focus.
    blame: [Stored; 2],
    last_solution: Stored,
    /// The work done so far, in steps of narrowing.
    pub(super) steps: u64,
}

impl Search {
    pub(crate) fn new(level: SimdLevel, clues: &Clues) -> Self {
        Self::from_position(level, Stored::from_clues(clues))
    }

    pub(crate) fn from_candidates(level: SimdLevel, candidates: &Candidates) -> Self {
        Self::from_position(level, Stored::from_candidates(candidates))
    }

    #[inline]
    fn from_position(level: SimdLevel, position: Stored) -> Self {
        let mut pending = Vec::with_capacity(3);
        pending.push(position);
        Self {
            level,
            pending,
            fruitless_from: 0,
            attempt: FIRST_ATTEMPT,
            blame: Default::default(),
            last_solution: Stored::default(),
            steps: 0,
        }
    }

    pub(super) fn level(&self) -> SimdLevel {
        self.level
    }

    /// Positions that between them hold each further solution once, innermost first.
    pub(super) fn unsearched(&self) -> impl Iterator<Item = Candidates> {
        self.pending.iter().rev().map(Stored::candidates)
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

    #[cfg_attr(not(debug_assertions), inline(always))]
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
                (self.fruitless_from, self.attempt) = (self.pending.len(), FIRST_ATTEMPT);
            } else {
                self.attempt.failures += 1;
                if self.attempt.failures == self.attempt.patience {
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
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn descend<S: Vectors>(&mut self, simd: S, position: &Stored) -> bool {
        let focus = self.attempt.focus;
        let blame = &mut self.blame[focus as usize];
        let mut cells = position.load(simd);
        let mut guess = Guess::none(simd);
        loop {
            match settle(simd, &mut cells, &mut self.steps) {
                Settled::Solved => {
                    self.last_solution = Stored::new(&cells);
                    return true;
                }
                Settled::Failed => {
                    guess.blame(simd, &focus.flip(&cells), blame);
                    return false;
                }
                Settled::Stuck => {
                    let sets = focus.flip(&cells);
                    guess = Guess::best(simd, &sets, &focus.promise(simd, &sets), blame);
                    let [now, later] = guess.split(&sets);
                    self.pending.push(Stored::new(&focus.flip(&later)));
                    cells = focus.flip(&now);
                }
            }
        }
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
        let Attempt {
            focus, patience, ..
        } = self.attempt;
        self.attempt = Attempt {
            focus: focus.other(),
            failures: 0,
            patience: patience.saturating_add(patience.div_ceil(4)),
        };
    }
}

/// The candidates that are left once nothing more follows without a guess.
pub(super) fn settled(level: SimdLevel, candidates: &Candidates) -> Candidates {
    let position = Stored::from_candidates(candidates);
    let narrowed = dispatch!(level, simd => {
        let mut cells = position.load(simd);
        settle(simd, &mut cells, &mut 0);
        Stored::new(&cells)
    });
    narrowed.candidates()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;
    use validoku_reference::{Rng, random, solve};

    #[test]
    fn starting_over_loses_no_solution_and_repeats_none() {
        let mut rng = Rng::with_seed(1);
        for level in SimdLevel::available().into_iter().cycle().take(32) {
            let full = random::solution(&mut rng, 3, 3);
            let grid = random::thinned(&mut rng, &full, 28);
            let mut search = Search::new(level, grid.cells.as_slice().try_into().unwrap());
            let mut found = Vec::from_iter(std::iter::from_fn(|| {
                search.attempt.patience = 1;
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
