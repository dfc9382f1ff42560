//! Shares the boards of a block among threads, in pieces that fit the cache.

use super::block::BoardBlock;
use crate::value_error;
use crate::wait::{Stop, interruptible, is_small};
use pyo3::prelude::*;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::time::Duration;
use validoku::batch::Boards;
use validoku::{Budget, Shape};
use validoku_io::stream::{self, Lap, Stopped, Workers};

/// An error, and the index of the board that it is about.
pub(super) type Fault = (usize, PyErr);

/// Some of a block's boards.
pub(super) struct Piece<'a> {
    pub(super) indices: Range<usize>,
    pub(super) boards: &'a Boards,
    pub(super) budget: &'a Budget,
    pub(super) stop: &'a Stop,
}

pub(super) struct Job<'a> {
    pub(super) block: &'a dyn BoardBlock,
    pub(super) shape: Shape,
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
        let len = self.block.len();
        if len <= self.piece_len && is_small(self.shape) && !self.may_take_long {
            let (mut boards, budget) = (Boards::new(self.shape), Budget::timeout(self.timeout));
            return Ok(
                py.detach(|| self.answer(0..len, &mut boards, &budget, &Stop::default(), &work))
            );
        }
        let workers = Workers::new(self.threads, self.timeout);
        interruptible(py, |stop| {
            self.share(&workers.with_interrupt(stop.clone()), stop, &work)
        })
    }

    fn share<T: Send>(
        &self,
        workers: &Workers,
        stop: &Stop,
        work: &(impl Fn(Piece<'_>) -> Result<Vec<T>, Fault> + Sync),
    ) -> Result<Vec<T>, Fault> {
        let (budget, mut results, mut fault) =
            (workers.budget(), Vec::with_capacity(self.block.len()), None);
        // A stop that no fault caused is an interrupt, and then nobody takes the results.
        let _ = workers.run(
            &mut Stretches {
                left: 0..self.block.len(),
                len: self.piece_len,
            },
            |indices, slot: &mut Slot<T>, _| {
                let boards = slot.boards.get_or_insert_with(|| Boards::new(self.shape));
                slot.found = Some(self.answer(indices.clone(), boards, &budget, stop, work));
                Ok(())
            },
            |_, slot| {
                match slot.found.take().transpose() {
                    Ok(found) => results.append(&mut found.unwrap_or_default()),
                    Err(first) => fault = Some(first),
                }
                fault.as_ref().map_or(Ok(()), |_| Err(Stopped))
            },
        );
        fault.map_or(Ok(results), Err)
    }

    fn answer<T>(
        &self,
        indices: Range<usize>,
        boards: &mut Boards,
        budget: &Budget,
        stop: &Stop,
        work: impl Fn(Piece<'_>) -> Result<Vec<T>, Fault>,
    ) -> Result<Vec<T>, Fault> {
        boards.truncate(0);
        self.block.extend_clean(indices.clone(), boards);
        for index in indices.clone().skip(boards.len()) {
            let board = self.block.board(index, self.shape, stop);
            let pushed = board.and_then(|board| boards.push(&board).map_err(value_error));
            pushed.map_err(|error| (index, error))?;
        }
        work(Piece {
            indices,
            boards,
            budget,
            stop,
        })
    }
}

/// A piece's buffer, which is reused, and what was found about it.
struct Slot<T> {
    boards: Option<Boards>,
    found: Option<Result<Vec<T>, Fault>>,
}

impl<T> Default for Slot<T> {
    fn default() -> Self {
        Self {
            boards: None,
            found: None,
        }
    }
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
