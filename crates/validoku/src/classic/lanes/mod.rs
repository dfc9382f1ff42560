//! The batch solver: a board in each lane of a vector.
//!
//! It works in rounds. All lanes reason together, with no branches ([`sweep`]). Then each lane that needs it is served
//! alone: one that is stuck guesses, one that met a contradiction or a solution takes back its last guess, and one
//! that is done takes the next board.

mod rank;
mod store;
mod sweep;

use super::Clues;
use super::start::{Denial, Starts};
use crate::digits::set_bits;
use crate::vector::{SimdLevel, Vectors, dispatch};
use fearless_simd::prelude::*;
use store::{Pending, Position, Store};
use sweep::Reasoner;

/// The rounds after which a lane gives up on its board. The hardest known puzzles take about half as many.
const MAX_ROUNDS: u64 = 1024;

/// A round costs the same however many lanes are busy, so with fewer than this share one board at a time is faster.
const LEAST_BUSY_SHARE: usize = 4;

/// Counts each board's solutions up to `limit`, which is at least 1. `None` is a board that the lanes gave up on.
///
/// Where `solutions` has a place for a board, it gets the last solution found.
pub(super) fn count(
    level: SimdLevel,
    boards: Starts<'_>,
    limit: u64,
    solutions: &mut [Clues],
) -> Vec<Option<u64>> {
    let mut job = Job {
        boards,
        limit,
        solutions,
        counts: vec![None; boards.len()],
        started: 0,
        round: 0,
    };
    dispatch!(level, simd => job.run(simd));
    job.counts
}

struct Job<'a> {
    boards: Starts<'a>,
    limit: u64,
    solutions: &'a mut [Clues],
    counts: Vec<Option<u64>>,
    /// How many boards have been given to a lane.
    started: usize,
    round: u64,
}

/// The search in one lane.
#[derive(Clone, Default)]
struct Lane {
    board: usize,
    found: u64,
    last_round: u64,
    pending: Pending,
}

impl Job<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run<S: Vectors>(&mut self, simd: S) {
        let width = S::u16s::LEN;
        let mut lanes = vec![Lane::default(); width];
        let mut store = Store::new(simd);
        let mut reasoner = Reasoner::new(simd);
        let mut idle = (1u64 << width) - 1;
        let mut busy = 0;
        loop {
            for index in set_bits(idle).take(self.boards.len() - self.started) {
                match self.boards {
                    Starts::Clues(boards) => {
                        store.set(index, &Position::new(simd, &boards[self.started]))
                    }
                    Starts::Denials(boards) => {
                        let Denial {
                            clues,
                            cell,
                            digits,
                        } = boards[self.started];
                        store.set(index, &Position::new(simd, clues));
                        store.deny(index, cell, digits);
                    }
                    Starts::Candidates(boards) => {
                        store.set(index, &Position::from_candidates(&boards[self.started]))
                    }
                }
                self.start(&mut lanes[index]);
                busy |= 1u64 << index;
            }
            if (busy.count_ones() as usize) < width / LEAST_BUSY_SHARE {
                return;
            }
            self.round += 1;
            store.spread(simd, &mut reasoner.cells);
            let report = reasoner.reason();
            store.gather(simd, &reasoner.cells);

            idle = 0;
            for index in set_bits(report.stuck & busy) {
                if self.round < lanes[index].last_round {
                    store.guess(
                        index,
                        report.cell_to_guess(index),
                        &mut lanes[index].pending,
                    );
                } else {
                    idle |= 1 << index;
                }
            }
            for index in set_bits(report.solved & busy) {
                lanes[index].found += 1;
                if let Some(solution) = self.solutions.get_mut(lanes[index].board) {
                    *solution = store.get(index).digits();
                }
            }
            for index in set_bits((report.solved | report.failed) & busy) {
                let lane = &mut lanes[index];
                if let Some(position) = lane.pending.pop().filter(|_| lane.found < self.limit) {
                    store.set(index, position);
                } else {
                    self.counts[lane.board] = Some(lane.found);
                    idle |= 1 << index;
                }
            }
            busy &= !idle;
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn start(&mut self, lane: &mut Lane) {
        lane.board = self.started;
        lane.found = 0;
        lane.last_round = self.round + MAX_ROUNDS;
        lane.pending.clear();
        self.started += 1;
    }
}
