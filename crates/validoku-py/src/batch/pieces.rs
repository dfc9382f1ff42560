//! Shares the boards of a source among threads, in pieces that fit the cache.

use super::source::Source;
use crate::options::or_every_core;
use crate::value_error;
use crate::wait::{Stop, interruptible, is_small};
use pyo3::prelude::*;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::{panic, thread};
use validoku::Shape;
use validoku::batch::Boards;

/// An error, and the index of the board that it is about.
pub(super) type Fault = (usize, PyErr);

/// Some of a source's boards, and the place for what is found about them.
pub(super) struct Piece<'a, T> {
    pub(super) start: usize,
    pub(super) boards: &'a Boards,
    pub(super) results: &'a mut [T],
    pub(super) stop: &'a Stop,
}

pub(super) struct Job<'a> {
    pub(super) source: &'a dyn Source,
    pub(super) shape: Shape,
    pub(super) threads: Option<NonZeroUsize>,
    pub(super) piece_len: usize,
    pub(super) results_per_board: usize,
}

impl Job<'_> {
    /// Gives the results of `work` on every piece, or the fault of the first board that has one.
    pub(super) fn run<T: Clone + Default + Send>(
        &self,
        py: Python<'_>,
        work: impl Fn(Piece<'_, T>) -> Result<(), Fault> + Sync,
    ) -> PyResult<Result<Vec<T>, Fault>> {
        let mut results = vec![T::default(); self.source.len() * self.results_per_board];
        let pieces = self.source.len().div_ceil(self.piece_len);
        let fault = if pieces <= 1 && is_small(self.shape) {
            py.detach(|| self.share(1, &mut results, &Stop::default(), &work))
        } else {
            let threads = or_every_core(self.threads).get().min(pieces);
            interruptible(py, |stop| self.share(threads, &mut results, stop, &work))?
        };
        Ok(fault.map_or(Ok(results), Err))
    }

    fn share<T: Send>(
        &self,
        threads: usize,
        results: &mut [T],
        stop: &Stop,
        work: &(impl Fn(Piece<'_, T>) -> Result<(), Fault> + Sync),
    ) -> Option<Fault> {
        let pieces = results.chunks_mut(self.piece_len * self.results_per_board);
        let queue = Mutex::new((0..).step_by(self.piece_len).zip(pieces));
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        // Pieces before a fault are still done, so that the same fault is reported however the threads run.
        let first_fault = AtomicUsize::new(usize::MAX);
        let is_wanted =
            |start| start < first_fault.load(Ordering::Relaxed) && !stop.load(Ordering::Relaxed);
        let take_pieces = || {
            let mut boards = Boards::new(self.shape);
            while let Some((start, results)) = next().filter(|piece| is_wanted(piece.0)) {
                let done = self.load(start, &mut boards).and_then(|()| {
                    work(Piece {
                        start,
                        boards: &boards,
                        results,
                        stop,
                    })
                });
                if let Err(fault) = done {
                    first_fault.fetch_min(fault.0, Ordering::Relaxed);
                    return Some(fault);
                }
            }
            None
        };
        thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, take_pieces).ok();
            let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
            let own = take_pieces();
            let theirs = helpers.into_iter().map(|helper| {
                helper
                    .join()
                    .unwrap_or_else(|cause| panic::resume_unwind(cause))
            });
            theirs.chain([own]).flatten().min_by_key(|fault| fault.0)
        })
    }

    fn load(&self, start: usize, boards: &mut Boards) -> Result<(), Fault> {
        let end = self.source.len().min(start + self.piece_len);
        boards.truncate(0);
        self.source.extend_clean(start..end, boards);
        (start + boards.len()..end).try_for_each(|index| {
            let board = self.source.board(index, self.shape);
            board
                .and_then(|board| boards.push(&board).map_err(value_error))
                .map_err(|error| (index, error))
        })
    }
}
