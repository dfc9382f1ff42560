//! Making puzzles, and boards with a chosen fault for testing other code.
//!
//! ```
//! use validoku::Verdict;
//! use validoku::generate::{Generator, Request, Symmetry};
//!
//! let mut request = Request::new(7);
//! request.symmetry = Symmetry::Rotate;
//! request.clues = Some(30..=34);
//! for made in Generator::new(&request)?.boards().take(3) {
//!     assert_eq!(made.puzzle.verdict(), Verdict::Unique);
//!     assert_eq!(made.puzzle.solve(), made.solution);
//! }
//! # Ok::<(), validoku::generate::RequestError>(())
//! ```
//!
//! A request stands for an endless, numbered list of *attempts*. Each starts from a random grid of its own, gives one
//! board or none, and depends on no other. A run is those boards in order, less the repeats that a [`Sieve`] drops. So
//! [`Generator::attempt`] may take the numbers in ranges of any length, on any thread, and the run stays the same.

mod draft;
mod engine;
mod flawed;
mod goal;
mod grid;
mod limits;
mod nine;
mod request;
mod sieve;
mod symmetry;
#[cfg(test)]
mod tests;
mod unique;
mod variant;

pub use request::{Request, RequestError};
pub use sieve::Sieve;
pub use symmetry::{Symmetry, SymmetryError};

use crate::budget::Deadline;
use crate::splitmix::Random;
use crate::variant::Rules;
use crate::{Board, Budget, OutOfBudget, Puzzle, Shape, SimdLevel, Verdict};
use engine::{AnyShape, Engine, Lanes};
use goal::Goal;
use std::collections::VecDeque;
use std::ops::Range;

/// A board that meets a [`Request`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// The clues. Under variant rules, ask questions of [`to_puzzle`](Self::to_puzzle).
    pub puzzle: Board,
    /// Its solution, if it has exactly one.
    pub solution: Option<Board>,
    /// The number of the attempt that gave it.
    attempt: u64,
    /// What it shares with every board that counts as a repeat of it.
    key: u64,
    rules: Option<Rules>,
}

impl Generated {
    /// The clues with the request's rules.
    pub fn to_puzzle(&self) -> Puzzle {
        under(self.rules.as_ref(), &self.puzzle)
    }
}

fn under(rules: Option<&Rules>, clues: &Board) -> Puzzle {
    let puzzle = Puzzle::from(clues.clone());
    match rules {
        Some(rules) => {
            (puzzle.with_rules(rules.clone())).expect("boards are made in the rules' shape")
        }
        None => puzzle,
    }
}

/// Makes the boards of one [`Request`]: the same ones on every CPU, though a later release may give others.
#[derive(Clone, Debug)]
pub struct Generator {
    goal: Goal,
    level: SimdLevel,
}

impl Generator {
    /// Fails if the request is known to be impossible.
    pub fn new(request: &Request) -> Result<Self, RequestError> {
        Self::new_within(request, &Budget::unlimited())
    }

    /// [`new`](Self::new) with a budget. Variant rules need one, since it takes a search to tell that they can be kept.
    pub fn new_within(request: &Request, budget: &Budget) -> Result<Self, RequestError> {
        Ok(Self {
            goal: Goal::new(request, &budget.start())?,
            level: SimdLevel::in_use(),
        })
    }

    /// The run, made on this thread. No two boards are equal or, if classic and up to 9x9, equivalent.
    ///
    /// It ends only when the [`Sieve`] is exhausted, as it soon is at 4x4. For a request that is all but impossible,
    /// the next board may never come: see [`boards_within`](Self::boards_within).
    pub fn boards(&self) -> impl Iterator<Item = Generated> + Send + use<> {
        self.boards_within(&Budget::unlimited())
            .map_while(Result::ok)
    }

    /// [`boards`](Self::boards) with a budget for each next one. It ends after an error.
    pub fn boards_within(
        &self,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<Generated, OutOfBudget>> + Send + use<> {
        let (generator, budget) = (self.clone(), budget.clone());
        let (mut sieve, mut ready, mut attempted) = (self.sieve(), VecDeque::new(), 0u64);
        let mut next = move || {
            let deadline = budget.start();
            while !sieve.is_exhausted() {
                match ready.pop_front() {
                    Some(made) if sieve.admit(&made) => return Ok(Some(made)),
                    Some(_) => {}
                    None => {
                        // Starting small spares a caller who wants only one.
                        let count = attempted.clamp(1, generator.attempts_at_once());
                        let numbers = attempted..attempted + count;
                        attempted = numbers.end;
                        ready = generator.attempt_together(numbers, &deadline)?.into();
                    }
                }
            }
            Ok(None)
        };
        let mut has_failed = false;
        std::iter::from_fn(move || {
            let made = (!has_failed).then(&mut next)?;
            has_failed = made.is_err();
            made.transpose()
        })
    }

    /// The boards that these attempts give, in order and with any repeats. The budget is for them all.
    ///
    /// ```
    /// use validoku::Budget;
    /// use validoku::generate::{Generator, Request};
    ///
    /// let generator = &Generator::new(&Request::new(7))?;
    /// let halves = std::thread::scope(|scope| {
    ///     let spawn = |numbers| scope.spawn(move || generator.attempt(numbers, &Budget::unlimited()));
    ///     [0..50, 50..100].map(spawn).map(|thread| thread.join().unwrap().unwrap())
    /// });
    /// let (mut run, mut sieve) = (halves.concat(), generator.sieve());
    /// run.retain(|made| sieve.admit(made));
    /// assert_eq!(run, Vec::from_iter(generator.boards().take(100)));
    /// # Ok::<(), validoku::generate::RequestError>(())
    /// ```
    pub fn attempt(
        &self,
        numbers: Range<u64>,
        budget: &Budget,
    ) -> Result<Vec<Generated>, OutOfBudget> {
        let (deadline, step) = (budget.start(), self.attempts_at_once());
        let mut made = Vec::new();
        for first in numbers.clone().step_by(step as usize) {
            let end = numbers.end.min(first.saturating_add(step));
            made.append(&mut self.attempt_together(first..end, &deadline)?);
        }
        Ok(made)
    }

    /// How many attempts run side by side. A shorter range costs more for each attempt, and a longer one no less.
    pub fn attempts_at_once(&self) -> u64 {
        match self.goal.shape.size() {
            10.. => 1,
            _ if self.goal.variant.is_some() => 1,
            _ if self.goal.is_far() => 64,
            _ => 512,
        }
    }

    /// The sieve for a new run.
    pub fn sieve(&self) -> Sieve {
        Sieve::new(&self.goal)
    }

    fn attempt_together(
        &self,
        numbers: Range<u64>,
        deadline: &Deadline,
    ) -> Result<Vec<Generated>, OutOfBudget> {
        deadline.check()?;
        let goal = &self.goal;
        let engine: &dyn Engine = match (&goal.variant, goal.shape) {
            (Some(variant), _) => variant,
            (None, Shape::CLASSIC) => &Lanes(self.level),
            _ => &AnyShape::new(goal),
        };
        let randoms = numbers.clone().map(|number| Random::new(goal.seed, number));
        let mut made = Vec::new();
        let mut keep = |attempt, puzzle: Board, solution| {
            made.push(Generated {
                key: sieve::key(goal, &puzzle),
                rules: goal.variant.as_ref().map(|variant| variant.rules.clone()),
                puzzle,
                solution,
                attempt,
            });
        };
        if goal.verdict == Verdict::Unique {
            for (number, draft) in numbers.zip(unique::make(goal, engine, randoms, deadline)?) {
                if let Some(draft) = draft {
                    keep(number, draft.puzzle, Some(draft.solution));
                }
            }
        } else {
            for (number, random) in numbers.zip(randoms) {
                let board = match &goal.variant {
                    Some(variant) => variant::make_flawed(goal, variant, number, random, deadline)?,
                    None => flawed::make(goal, engine, number, random, deadline)?,
                };
                if let Some(board) = board {
                    keep(number, board, None);
                }
            }
        }
        Ok(made)
    }
}
