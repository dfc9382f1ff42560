//! How a call goes through its next block: the shape that it settles, the size of its pieces, and its count of boards.

use super::answers::{AnswerBlock, with_answer_block};
use super::block::{Settled, with_board_block};
use super::job::Job;
use super::piece::{Fault, Piece};
use super::{Array, Batch};
use crate::labelled;
use crate::wait::is_small;
use numpy::{Element, PyArray1};
use pyo3::prelude::*;
use validoku::Shape;
use validoku_formats::internal::Replies;
use validoku_io::stream::Effort;

/// Few enough to stay in the cache, and enough to keep the solver's lanes full.
const PIECE_CELLS: usize = 1024 * Shape::CLASSIC.cell_count();

/// Enough to fill the lanes, where each board may take seconds.
pub(super) const LONG_PIECE_BOARDS: usize = 64;

/// How many pieces a block is cut into at least, where a few boards may take most of the time.
pub(super) const UNEVEN_PIECES: usize = 256;

impl Batch {
    pub(super) fn shape(&self) -> Shape {
        let settled = self.settled.map(|settled| settled.shape);
        settled.or(self.hints.shape).unwrap_or(Shape::CLASSIC)
    }

    /// The same error, saying first which board of the whole batch it is about.
    pub(super) fn about(&self, py: Python<'_>, (index, error): Fault) -> PyErr {
        labelled(
            py,
            &format!("board {} (from 0)", self.boards_done + index),
            &error,
        )
    }

    /// Has `work` go through each piece of the puzzles with its answers.
    pub(super) fn mark<T: Send>(
        &mut self,
        puzzles: &Bound<'_, PyAny>,
        answers: &Bound<'_, PyAny>,
        effort: Effort,
        work: impl Fn(&AnswerBlock, &Piece, &mut dyn Iterator<Item = Replies>) -> Result<Vec<T>, Fault>
        + Sync,
    ) -> PyResult<Vec<T>> {
        with_answer_block(answers, &self.hints.clone(), self.boards_done, |answers| {
            self.has_long_answers = answers.has_much_text();
            self.collect(puzzles, effort, |piece| {
                work(answers, &piece, &mut answers.to(&piece))
            })
        })
    }

    pub(super) fn run<'py, T: Element>(
        &mut self,
        object: &Bound<'py, PyAny>,
        effort: Effort,
        work: impl Fn(Piece<'_>) -> Result<Vec<T>, Fault> + Sync,
    ) -> PyResult<Array<'py, T>> {
        Ok(PyArray1::from_vec(
            object.py(),
            self.collect(object, effort, work)?,
        ))
    }

    pub(super) fn collect<T: Send>(
        &mut self,
        object: &Bound<'_, PyAny>,
        effort: Effort,
        work: impl Fn(Piece<'_>) -> Result<Vec<T>, Fault> + Sync,
    ) -> PyResult<Vec<T>> {
        let py = object.py();
        with_board_block(object, &self.hints.clone(), |block| {
            if self.settled.is_none() {
                self.settled = block
                    .shape(py)
                    .map_err(|error| self.about(py, (0, error)))?;
            }
            let settled = self.settled.unwrap_or(Settled::for_all(Shape::CLASSIC));
            let shape = settled.shape;
            let is_uneven = self.is_uneven
                || (effort != Effort::Scan && (self.hints.adds_rules() || block.is_uneven(shape)));
            let piece_len = match effort {
                Effort::Search | Effort::Long if !is_small(shape) => 1,
                _ if is_uneven => (block.len() / UNEVEN_PIECES).clamp(1, LONG_PIECE_BOARDS),
                Effort::Long => LONG_PIECE_BOARDS,
                _ => PIECE_CELLS / shape.cell_count(),
            };
            let job = Job {
                block,
                settled,
                piece_len,
                threads: self.threads,
                timeout: self.timeout,
                may_take_long: effort == Effort::Long
                    || is_uneven
                    || self.has_long_answers
                    || block.has_much_text(),
            };
            let results = job.run(py, work)?.map_err(|fault| self.about(py, fault))?;
            self.boards_done += block.len();
            Ok(results)
        })
    }
}
