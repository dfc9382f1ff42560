//! Attempts under variant rules, where every grid takes a search and no classic shortcut is known to hold.

mod faults;
mod flawed;

pub(super) use faults::Demand;
pub(super) use flawed::{breakable, make_flawed};

use super::RequestError;
use super::draft::{Draft, dig_each};
use super::engine::Engine;
use super::symmetry::Orbit;
use crate::budget::Deadline;
use crate::digits::bit_of;
use crate::splitmix::Random;
use crate::variant::{Rules, Search};
use crate::{Board, Digits, OutOfBudget};

/// The least work that a step towards a random grid may take.
const STEP_WORK: u64 = 50_000;
/// After this many steps have run out of work, a grid is random enough.
const MOST_STALLS: u32 = 4;

/// Rules that have a solution, and the engine for them. Every question has a bound on its counted work.
#[derive(Clone, Debug)]
pub(super) struct Variant {
    pub(super) rules: Rules,
    /// A solution of the empty board.
    first: Board,
    /// Another, unless the rules allow only one.
    second: Option<Board>,
    /// The bound on a step towards a random grid.
    step_work: u64,
    /// The bound on any other question.
    max_work: u64,
}

/// What a search with a bound came to.
#[derive(PartialEq)]
enum Found {
    Solution(Board),
    Nothing,
    OutOfWork,
}

impl Variant {
    pub(super) fn new(rules: &Rules, deadline: &Deadline) -> Result<Self, RequestError> {
        deadline.check()?;
        let shape = rules.shape();
        let mut search = Search::new(rules, masks(&Board::empty(shape)), u64::MAX);
        let first = search.next_solution(deadline)?;
        Ok(Self {
            rules: rules.clone(),
            first: first.ok_or(RequestError::NoSolution)?,
            // Where even the empty board is hard, a smaller bound would leave every attempt with the same grid.
            step_work: STEP_WORK.max(4 * search.work()),
            second: search.next_solution(deadline)?,
            max_work: match shape.size() {
                ..=9 => 1_000_000,
                10..=16 => 500_000,
                _ => 100_000,
            },
        })
    }

    pub(super) fn has_one_solution(&self) -> bool {
        self.second.is_none()
    }

    /// Looks for a solution other than `known`, within the work that is `left`.
    fn search(
        &self,
        masks: Vec<u32>,
        known: Option<&Board>,
        left: &mut u64,
        deadline: &Deadline,
    ) -> Result<Found, OutOfBudget> {
        let mut search = Search::new(&self.rules, masks, *left);
        let mut found = search.next_solution(deadline);
        if matches!(&found, Ok(Some(solution)) if Some(solution) == known) {
            found = search.next_solution(deadline);
        }
        *left = left.saturating_sub(search.work());
        match found {
            Ok(solution) => Ok(solution.map_or(Found::Nothing, Found::Solution)),
            // Running out of work is an answer, which is the same everywhere. Running out of time is none.
            Err(OutOfBudget) => deadline.check().map(|()| Found::OutOfWork),
        }
    }

    /// Clears the cells of the orbit one by one, and refutes every other digit in each.
    fn can_go(
        &self,
        draft: &Draft,
        orbit: Orbit,
        deadline: &Deadline,
    ) -> Result<bool, OutOfBudget> {
        if self.has_one_solution() {
            return Ok(true);
        }
        let (mut masks, mut left) = (masks(&draft.puzzle), self.max_work);
        let all = Digits::all(self.rules.shape()).0;
        for cell in orbit.cells() {
            masks[cell] ^= all;
            if self.search(masks.clone(), None, &mut left, deadline)? != Found::Nothing {
                return Ok(false);
            }
            masks[cell] = all;
        }
        Ok(true)
    }
}

/// For each cell its clue, or every digit.
fn masks(board: &Board) -> Vec<u32> {
    let all = Digits::all(board.shape()).0;
    let mask = |&digit: &u8| if digit == 0 { all } else { bit_of(digit) };
    board.digits().iter().map(mask).collect()
}

impl Engine for Variant {
    /// Fixes the cells in a random order. Each gets a random digit if some solution still has it there, and otherwise
    /// keeps that of the last solution found. So there is never a dead end, and every grid can come out.
    fn grid(&self, random: &mut Random, deadline: &Deadline) -> Result<Board, OutOfBudget> {
        let mut grid = self.first.clone();
        if self.has_one_solution() {
            return Ok(grid);
        }
        let (size, mut fixed) = (grid.shape().size(), masks(&Board::empty(grid.shape())));
        let (mut cells, mut stalls) = (Vec::from_iter(0..fixed.len()), 0);
        random.shuffle(&mut cells);
        for cell in cells {
            let digit = random.below(size) as u8 + 1;
            if digit != grid.digits()[cell] {
                fixed[cell] = bit_of(digit);
                match self.search(fixed.clone(), None, &mut { self.step_work }, deadline)? {
                    Found::Solution(solution) => grid = solution,
                    Found::Nothing => {}
                    Found::OutOfWork if stalls == MOST_STALLS => break,
                    Found::OutOfWork => stalls += 1,
                }
            }
            fixed[cell] = bit_of(grid.digits()[cell]);
        }
        Ok(grid)
    }

    fn dig(&self, drafts: &mut [Draft], deadline: &Deadline) -> Result<(), OutOfBudget> {
        dig_each(drafts, deadline, |draft, orbit| {
            self.can_go(draft, orbit, deadline)
        })
    }

    fn is_unsolvable(&self, board: &Board, deadline: &Deadline) -> Result<bool, OutOfBudget> {
        let found = self.search(masks(board), None, &mut { self.max_work }, deadline)?;
        Ok(found == Found::Nothing)
    }
}
