//! The questions about many boards. `batch.py` cuts its input into blocks and asks about each in turn.

mod block;
mod pieces;

use crate::labelled;
use crate::options::{self, BoxArg, Hints, Whole};
use crate::single::outcome;
use crate::wait::{is_small, timeout_error};
use block::with_board_block;
use numpy::{Element, PyArray1};
use pieces::{Fault, Job, Piece};
use pyo3::prelude::*;
use std::num::NonZeroUsize;
use std::time::Duration;
use validoku::batch::{self, Boards};
use validoku::{Board, Outcome, Shape};
use validoku_io::stream::Effort;
use validoku_report::RecordVerdict;

/// Few enough to stay in the cache, and enough to keep the solver's lanes full.
const PIECE_CELLS: usize = 1024 * Shape::CLASSIC.cell_count();

/// In the order of their discriminants, which are their codes.
const OUTCOMES: [Outcome; 5] = [
    Outcome::Unreadable,
    Outcome::ChangedClue,
    Outcome::BreaksRules,
    Outcome::Incomplete,
    Outcome::Correct,
];

type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// One call of a function of `validoku.batch`: its options, and what its earlier blocks have settled.
#[pyclass(module = "validoku._native")]
pub(crate) struct Batch {
    hints: Hints,
    threads: Option<NonZeroUsize>,
    timeout: Duration,
    boards_done: usize,
    /// Whether the answers of the block that is being scored take long to read.
    has_long_answers: bool,
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (r#box, encoding, threads, timeout=None))]
    fn new(
        r#box: BoxArg,
        encoding: Option<&str>,
        threads: Option<Whole>,
        timeout: Option<f64>,
    ) -> PyResult<Self> {
        Ok(Self {
            hints: Hints::new(r#box, encoding)?,
            threads: options::threads(threads)?,
            timeout: options::timeout(timeout)?,
            boards_done: 0,
            has_long_answers: false,
        })
    }

    /// The words that the codes of `verdict` stand for.
    #[classattr]
    #[pyo3(name = "VERDICTS")]
    fn verdict_words() -> [&'static str; RecordVerdict::ALL.len()] {
        RecordVerdict::ALL.map(RecordVerdict::as_str)
    }

    /// The words that the codes of `score` stand for.
    #[classattr]
    #[pyo3(name = "OUTCOMES")]
    fn outcome_words() -> [&'static str; 5] {
        OUTCOMES.map(Outcome::as_str)
    }

    /// The number of rows of the boards so far.
    #[getter]
    fn size(&self) -> usize {
        self.hints.shape.unwrap_or(Shape::CLASSIC).size()
    }

    fn is_valid<'py>(&mut self, block: &Bound<'py, PyAny>) -> PyResult<Array<'py, bool>> {
        self.run(block, Effort::Scan, |piece| {
            Ok(batch::is_valid(piece.boards))
        })
    }

    fn verdict<'py>(&mut self, block: &Bound<'py, PyAny>) -> PyResult<Array<'py, u8>> {
        self.run(block, Effort::Search, |piece| {
            let verdicts = batch::verdict_within(piece.boards, piece.budget).into_iter();
            Ok(verdicts
                .map(|verdict| RecordVerdict::from(verdict) as u8)
                .collect())
        })
    }

    fn solve<'py>(&mut self, block: &Bound<'py, PyAny>) -> PyResult<Array<'py, u8>> {
        self.run(block, Effort::Search, |piece| {
            let mut digits = Vec::with_capacity(piece.boards.digits().len());
            let blank = Board::empty(piece.boards.shape());
            for (index, solution) in piece
                .indices
                .zip(batch::solve_within(piece.boards, piece.budget))
            {
                let solution = solution.map_err(|error| (index, timeout_error(error)))?;
                digits.extend_from_slice(solution.as_ref().unwrap_or(&blank).digits());
            }
            Ok(digits)
        })
    }

    fn score<'py>(
        &mut self,
        puzzles: &Bound<'py, PyAny>,
        answers: &Bound<'py, PyAny>,
    ) -> PyResult<Array<'py, u8>> {
        // An answer of another size is unreadable, not an error.
        with_board_block(
            answers,
            Hints {
                shape: None,
                ..self.hints
            },
            |answers| {
                self.has_long_answers = answers.has_much_text();
                self.run(puzzles, Effort::Scan, |piece| {
                    let shape = piece.boards.shape();
                    let mut clean = Boards::new(shape);
                    answers.extend_clean(piece.indices.clone(), &mut clean);
                    let rest = piece
                        .indices
                        .skip(clean.len())
                        .map(|index| answers.answer(index, shape, piece.stop));
                    let pairs = piece.boards.iter().zip(clean.iter().map(Some).chain(rest));
                    Ok(pairs
                        .map(|(puzzle, answer)| outcome(&puzzle, answer) as u8)
                        .collect())
                })
            },
        )
    }
}

impl Batch {
    fn run<'py, T: Element>(
        &mut self,
        object: &Bound<'py, PyAny>,
        effort: Effort,
        work: impl Fn(Piece<'_>) -> Result<Vec<T>, Fault> + Sync,
    ) -> PyResult<Array<'py, T>> {
        let py = object.py();
        with_board_block(object, self.hints, |block| {
            let first = self.boards_done;
            let about = |(index, error): Fault| {
                labelled(py, &format!("board {} (from 0)", first + index), &error)
            };
            let shape = block.shape(py).map_err(|error| about((0, error)))?;
            let shape = *self.hints.shape.insert(shape.unwrap_or(Shape::CLASSIC));
            let piece_len = match effort {
                Effort::Search if !is_small(shape) => 1,
                _ => PIECE_CELLS / shape.cell_count(),
            };
            let job = Job {
                block,
                shape,
                piece_len,
                threads: self.threads,
                timeout: self.timeout,
                has_much_text: self.has_long_answers || block.has_much_text(),
            };
            let results = job.run(py, work)?.map_err(about)?;
            self.boards_done += block.len();
            Ok(PyArray1::from_vec(py, results))
        })
    }
}
