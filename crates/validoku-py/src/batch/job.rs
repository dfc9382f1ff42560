//! Shares the boards of a block among threads, in pieces that fit the cache.

use super::block::{BoardBlock, Settled};
use super::piece::{Content, Fault, Piece};
use crate::puzzle::is_classic;
use crate::value_error;
use crate::wait::{Stop, interruptible, is_small};
use pyo3::prelude::*;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::time::Duration;
use validoku::batch::Boards;
use validoku::{Budget, Puzzle};
use validoku_io::stream::{self, Lap, Stopped, Workers};

pub(super) struct Job<'a> {
    pub(super) block: &'a dyn BoardBlock,
    pub(super) settled: Settled,
    pub(super) piece_len: usize,
    pub(super) threads: Option<NonZeroUsize>,
    pub(super) timeout: Duration,
    /// Whether reading the boards or working on them may take long, however few they are.
    pub(super) may_take_long: bool,
}

impl Job<'_> {
    /// The results of `work` on every piece, end to end, or the fault of the first board that has one.
    pub(super) fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl Fn(Piece<'_>) -> Result<Vec<T>, Fault> + Sync,
    ) -> PyResult<Result<Vec<T>, Fault>> {
        let (len, shape) = (self.block.len(), self.settled.shape);
        if len <= self.piece_len && is_small(shape) && !self.may_take_long {
            let (mut boards, budget) = (Boards::new(shape), Budget::timeout(self.timeout));
            return Ok(
                py.detach(|| self.answer(0..len, &mut boards, &budget, &Stop::default(), &work))
            );
        }
        let workers = Workers::new(self.threads, self.timeout);
        interruptible(py, |stop| {
            let workers = workers.with_interrupt(stop.clone());
            let budget = workers.budget();
            share(
                &workers,
                len,
                self.piece_len,
                |indices, boards: &mut Option<Boards>| {
                    let boards = boards.get_or_insert_with(|| Boards::new(shape));
                    self.answer(indices, boards, &budget, stop, &work)
                },
            )
        })
    }

    fn answer<T>(
        &self,
        indices: Range<usize>,
        boards: &mut Boards,
        budget: &Budget,
        stop: &Stop,
        work: impl Fn(Piece<'_>) -> Result<Vec<T>, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let (shape, expected) = (self.settled.shape, self.settled.expected());
        boards.truncate(0);
        if expected.is_some() {
            self.block.extend_clean(indices.clone(), boards);
        }
        // From the first one that the plain boards cannot hold.
        let mut others = Vec::new();
        for index in indices.clone().skip(boards.len()) {
            let puzzle = self.block.puzzle(index, expected, stop);
            let puzzle = puzzle.map_err(|error| (index, error))?;
            if others.is_empty() && is_classic(&puzzle) && puzzle.shape() == shape {
                (boards.push(puzzle.board())).map_err(|error| (index, value_error(error)))?;
            } else {
                others.push(puzzle);
            }
        }
        let content = match others.is_empty() {
            true => Content::Plain(boards),
            false => Content::Puzzles(boards.iter().map(Puzzle::from).chain(others).collect()),
        };
        work(Piece {
            indices,
            shape,
            content,
            budget,
            stop,
        })
    }
}

/// The results of `work` on each piece of `len` indices, end to end, or the first fault. Its buffer is reused.
pub(super) fn share<B: Default + Send, T: Send>(
    workers: &Workers,
    len: usize,
    piece_len: usize,
    work: impl Fn(Range<usize>, &mut B) -> Result<Vec<T>, Fault> + Sync,
) -> Result<Vec<T>, Fault> {
    let (mut results, mut fault) = (Vec::with_capacity(len), None);
    // A stop that no fault caused is an interrupt, and then nobody takes the results.
    let _ = workers.run(
        &mut Stretches {
            left: 0..len,
            len: piece_len,
        },
        |indices, (buffer, found): &mut (B, Option<_>), _| {
            *found = Some(work(indices.clone(), buffer));
            Ok(())
        },
        |_, (_, found)| {
            match found.take().transpose() {
                Ok(found) => results.append(&mut found.unwrap_or_default()),
                Err(first) => fault = Some(first),
            }
            fault.as_ref().map_or(Ok(()), |_| Err(Stopped))
        },
    );
    fault.map_or(Ok(results), Err)
}

/// Cuts a range of indices into pieces.
struct Stretches {
    left: Range<usize>,
    len: usize,
}

impl stream::BatchProducer for Stretches {
    type Batch = Range<usize>;

    fn refill(&mut self, piece: &mut Range<usize>, _: Option<Lap>) -> bool {
        *piece = self.left.start..self.left.end.min(self.left.start + self.len);
        self.left.start = piece.end;
        piece.start < piece.end
    }
}
