//! Listing the solutions of one puzzle.
//!
//! The search backtracks over copies of the candidates. After a run of dead ends it starts over, so that its first
//! guesses profit from what it has learnt, and keeps the path so as to repeat nothing.

use super::branching::Branching;
use super::meter::{Meter, STEPS_PER_WORK};
use super::model::{Effort, Model};
use super::path::{Guess, Searched};
use super::propagate::{Queue, Stop};
use crate::budget::Deadline;
use crate::variant::Rules;
use crate::vector::dispatch;
use crate::{Board, OutOfBudget, SimdLevel};
use std::sync::Arc;

/// When a search starts over.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    /// The dead ends in a row that end the first run. Each later run gets half as many again.
    pub(super) patience: u64,
    /// After this many steps, the next run has the thorough model.
    pub(super) quick_steps: u64,
}

const SCHEDULE: Schedule = Schedule {
    patience: 100,
    quick_steps: 1_000_000,
};

/// Lists the solutions of some candidates under some rules, in an order that depends on nothing else.
///
/// After an error it is of no more use.
pub(crate) struct Search {
    rules: Rules,
    pub(super) level: SimdLevel,
    pub(super) schedule: Schedule,
    candidates: Vec<u32>,
    meter: Meter,
    /// Made at the first step, so that a deadline bounds that too.
    tree: Option<Tree>,
}

impl Search {
    /// `candidates` has a mask for each cell. The search gives up once its [`work`](Self::work) passes `max_work`.
    pub(crate) fn new(rules: &Rules, candidates: Vec<u32>, max_work: u64) -> Self {
        Self {
            rules: rules.clone(),
            level: SimdLevel::in_use(),
            schedule: SCHEDULE,
            candidates,
            meter: Meter::new(max_work),
            tree: None,
        }
    }

    /// The effort so far, the same on every machine. A unit is about the cost of placing a digit.
    pub(crate) fn work(&self) -> u64 {
        self.meter.steps / STEPS_PER_WORK
    }

    pub(crate) fn next_solution(
        &mut self,
        deadline: &Deadline,
    ) -> Result<Option<Board>, OutOfBudget> {
        let mut solution = Board::empty(self.rules.shape());
        Ok(self.advance(deadline)?.map(|masks| {
            for (digit, mask) in solution.digits_mut().iter_mut().zip(masks) {
                *digit = mask.trailing_zeros() as u8 + 1;
            }
            solution
        }))
    }

    /// Counts the solutions that are left, up to `limit`.
    pub(crate) fn count(&mut self, limit: u64, deadline: &Deadline) -> Result<u64, OutOfBudget> {
        let mut found = 0;
        while found < limit && self.advance(deadline)?.is_some() {
            found += 1;
        }
        Ok(found)
    }

    /// The masks of the next solution.
    fn advance(&mut self, deadline: &Deadline) -> Result<Option<&[u32]>, OutOfBudget> {
        let meter = &mut self.meter;
        let tree = match &mut self.tree {
            Some(tree) => tree,
            none => {
                let model = Model::of(&self.rules, Effort::Quick, deadline)?;
                none.insert(Tree::new(
                    model,
                    self.level,
                    self.schedule.patience,
                    &self.candidates,
                    meter,
                    deadline,
                )?)
            }
        };
        loop {
            meter.spend(tree.cell_count, deadline)?;
            if !tree.is_open {
                if !tree.backtrack(meter, deadline)? {
                    return Ok(None);
                }
            } else if tree.dead_ends >= tree.patience {
                let effort = if meter.steps > self.schedule.quick_steps {
                    Effort::Thorough
                } else {
                    Effort::Quick
                };
                tree.start_over(Model::of(&self.rules, effort, deadline)?, meter, deadline)?;
            } else if !tree.guess(meter, deadline)? {
                return Ok(Some(tree.present()));
            }
        }
    }
}

struct Tree {
    model: Arc<Model>,
    cell_count: usize,
    queue: Queue,
    /// The candidates before each guess that holds, and last the present ones.
    states: Vec<u32>,
    path: Vec<Guess>,
    searched: Searched,
    branching: Branching,
    /// Whether the present state is still to be searched: neither a dead end nor a solution already given.
    is_open: bool,
    has_solved: bool,
    /// Since the last solution or new start.
    dead_ends: u64,
    patience: u64,
}

impl Tree {
    fn new(
        model: Arc<Model>,
        level: SimdLevel,
        patience: u64,
        candidates: &[u32],
        meter: &mut Meter,
        deadline: &Deadline,
    ) -> Result<Self, OutOfBudget> {
        let mut tree = Self {
            cell_count: candidates.len(),
            queue: Queue::new(&model, level),
            states: model.start.clone().unwrap_or_default(),
            path: Vec::new(),
            searched: Searched::default(),
            branching: Branching::new(&model),
            is_open: false,
            has_solved: false,
            dead_ends: 0,
            patience,
            model,
        };
        if tree.model.start.is_some() {
            let loaded = tree
                .queue
                .restrict_all(&tree.model, &mut tree.states, candidates);
            tree.is_open = Stop::is_passed(loaded.and_then(|()| tree.propagate(meter, deadline)))?;
        }
        Ok(tree)
    }

    fn present(&self) -> &[u32] {
        &self.states[self.states.len() - self.cell_count..]
    }

    /// Makes a guess, or finds that the present state is a solution and says `false`.
    fn guess(&mut self, meter: &mut Meter, deadline: &Deadline) -> Result<bool, OutOfBudget> {
        let start = self.states.len() - self.cell_count;
        // The dispatch lends the CPU's instruction for counting bits.
        let Some(guess) = dispatch!(self.queue.level, _simd => self.branching.choose(&self.model, &self.states[start..]))
        else {
            (self.is_open, self.has_solved, self.dead_ends) = (false, true, 0);
            return Ok(false);
        };

        self.states.extend_from_within(start..);
        self.follow(guess, meter, deadline).map(|()| true)
    }

    /// Turns the last guess that holds into its opposite, if there is one.
    fn backtrack(&mut self, meter: &mut Meter, deadline: &Deadline) -> Result<bool, OutOfBudget> {
        let Some(depth) = self.path.iter().rposition(|guess| guess.holds) else {
            return Ok(false);
        };
        let mut guess = Guess {
            holds: false,
            ..self.path[depth]
        };
        self.path.truncate(depth);
        self.states.truncate(self.states.len() - self.cell_count);
        if self.model.is_symmetric && !self.has_solved {
            guess.digits = twins(self.present(), guess.digits);
        }
        self.follow(guess, meter, deadline).map(|()| true)
    }

    fn follow(
        &mut self,
        guess: Guess,
        meter: &mut Meter,
        deadline: &Deadline,
    ) -> Result<(), OutOfBudget> {
        self.path.push(guess);
        self.queue.clear();
        let mask = if guess.holds {
            guess.digits
        } else {
            !guess.digits
        };
        let start = self.states.len() - self.cell_count;
        let made = self
            .queue
            .restrict(&self.model, &mut self.states[start..], guess.cell, mask);
        self.is_open = Stop::is_passed(made.and_then(|()| self.propagate(meter, deadline)))?;
        if !self.is_open {
            self.dead_ends += 1;
            let culprit = self
                .queue
                .last_run
                .map(|index| &*self.model.propagators[index].cells);
            self.branching
                .blame(guess.cell, culprit.unwrap_or_default());
        }
        Ok(())
    }

    fn propagate(&mut self, meter: &mut Meter, deadline: &Deadline) -> Result<(), Stop> {
        let start = self.states.len() - self.cell_count;
        let cells = &mut self.states[start..];
        loop {
            self.queue.drain(&self.model, cells, meter, deadline)?;
            meter.spend(2 * self.searched.len(), deadline)?;
            self.searched.exclude(&self.model, &mut self.queue, cells)?;
            if self.queue.is_empty() {
                return Ok(());
            }
        }
    }

    /// Returns to the first state, and goes on from there with `model`.
    fn start_over(
        &mut self,
        model: Arc<Model>,
        meter: &mut Meter,
        deadline: &Deadline,
    ) -> Result<(), OutOfBudget> {
        self.searched.add(&self.path);
        self.path.clear();
        self.states.truncate(self.cell_count);
        self.dead_ends = 0;
        self.patience += self.patience.div_ceil(2);
        self.queue = Queue::new(&model, self.queue.level);
        self.queue.wake_all(&model);
        let loaded = match &model.start {
            Some(start) => self.queue.restrict_all(&model, &mut self.states, start),
            None => Err(Stop::DeadEnd),
        };
        self.model = model;
        self.is_open = Stop::is_passed(loaded.and_then(|()| self.propagate(meter, deadline)))?;
        Ok(())
    }
}

/// The digits that have the same places as `digit`. If nothing else tells them apart, they fail where it has failed.
fn twins(cells: &[u32], digit: u32) -> u32 {
    let alike = |mask: u32| if mask & digit == 0 { !mask } else { mask };
    cells
        .iter()
        .fold(u32::MAX, |twins, &mask| twins & alike(mask))
}
