//! The questions about many boards. `batch.py` cuts its input into blocks and asks about each in turn.

mod answers;
mod block;
mod pieces;

use crate::options::{self, BoxArg, Hints, Whole};
use crate::single::no_canonical_form;
use crate::wait::{is_small, timeout_error};
use crate::{labelled, score, value_error};
use answers::{AnswerBlock, with_answer_block};
use block::with_board_block;
use numpy::{Element, PyArray1};
use pieces::{Fault, Job, Piece};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use std::iter::repeat_n;
use std::num::NonZeroUsize;
use std::time::Duration;
use validoku::batch;
use validoku::{Board, OutOfBudget, Outcome, Shape, Split};
use validoku_formats::internal::{Replies, write_line};
use validoku_io::stream::Effort;
use validoku_report::RecordVerdict;
use validoku_report::answer::ScoreAnswer;

/// Few enough to stay in the cache, and enough to keep the solver's lanes full.
const PIECE_CELLS: usize = 1024 * Shape::CLASSIC.cell_count();

/// Enough to fill the lanes, where each board may take seconds.
const LONG_PIECE_BOARDS: usize = 64;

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
        let outcomes = self.mark(puzzles, answers, Effort::Scan, |_, piece, replies| {
            let pairs = piece.boards.iter().zip(replies);
            pairs
                .map(|(puzzle, replies)| {
                    ScoreAnswer::best_outcome(&puzzle.into(), replies.answers()) as u8
                })
                .collect()
        });
        Ok(PyArray1::from_vec(puzzles.py(), outcomes?))
    }

    fn score_in_detail<'py>(
        &mut self,
        puzzles: &Bound<'py, PyAny>,
        answers: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let scores = self.mark(puzzles, answers, Effort::Long, |_, piece, replies| {
            let pairs = piece.boards.iter().zip(replies);
            pairs
                .map(|(puzzle, replies)| score::in_detail(&puzzle, &replies, piece.budget))
                .collect()
        })?;
        score::as_arrays(
            puzzles.py(),
            &scores,
            self.hints.shape.unwrap_or(Shape::CLASSIC),
        )
    }

    /// The digits of the boards.
    fn digits<'py>(&mut self, block: &Bound<'py, PyAny>) -> PyResult<Array<'py, u8>> {
        self.run(block, Effort::Scan, |piece| {
            Ok(piece.boards.digits().to_vec())
        })
    }

    /// The digits of each puzzle's label: all 0 where it is missing, and all 255 where it is no board of that size.
    fn labels<'py>(
        &mut self,
        puzzles: &Bound<'py, PyAny>,
        labels: &Bound<'py, PyAny>,
    ) -> PyResult<Array<'py, u8>> {
        let digits = self.mark(puzzles, labels, Effort::Scan, |labels, piece, replies| {
            let (cells, mut digits) = (piece.boards.shape().cell_count(), Vec::new());
            for (index, replies) in piece.indices.clone().zip(replies) {
                match replies.answers() {
                    [Some(label)] if label.digits().len() == cells => digits.extend(label.digits()),
                    _ if labels.is_missing(index) => digits.extend(repeat_n(0, cells)),
                    _ => digits.extend(repeat_n(u8::MAX, cells)),
                }
            }
            digits
        });
        Ok(PyArray1::from_vec(puzzles.py(), digits?))
    }

    fn count_solutions<'py>(
        &mut self,
        limit: Whole,
        block: &Bound<'py, PyAny>,
    ) -> PyResult<Array<'py, i64>> {
        let limit = options::natural("limit", limit.0)?;
        self.run(block, Effort::Long, |piece| {
            let counts = batch::count_solutions_within(piece.boards, limit, piece.budget);
            in_time(piece, counts, |count| count as i64)
        })
    }

    /// The symbols of the canonical forms, as bytes.
    fn canonical<'py>(&mut self, block: &Bound<'py, PyAny>) -> PyResult<Array<'py, u8>> {
        self.run(block, Effort::Search, |piece| {
            let mut symbols = Vec::with_capacity(piece.boards.digits().len());
            for (index, board) in piece.indices.zip(piece.boards.iter()) {
                let form = board
                    .canonical()
                    .ok_or_else(|| (index, no_canonical_form()))?;
                write_line(&mut symbols, form.digits());
            }
            Ok(symbols)
        })
    }

    fn disguise<'py>(&mut self, seed: u64, block: &Bound<'py, PyAny>) -> PyResult<Array<'py, u8>> {
        let first = self.boards_done;
        self.run(block, Effort::Scan, |piece| {
            let mut digits = Vec::with_capacity(piece.boards.digits().len());
            for (index, board) in piece.indices.zip(piece.boards.iter()) {
                digits.extend_from_slice(board.disguise(seed, (first + index) as u64).digits());
            }
            Ok(digits)
        })
    }

    fn group_key<'py>(&mut self, block: &Bound<'py, PyAny>) -> PyResult<Array<'py, u64>> {
        self.run(block, Effort::Search, |piece| {
            let groups = batch::group_within(piece.boards, piece.budget);
            in_time(piece, groups, |group| group.key)
        })
    }

    fn split<'py>(
        &mut self,
        shares: Vec<f64>,
        seed: u64,
        block: &Bound<'py, PyAny>,
    ) -> PyResult<Array<'py, i64>> {
        let split = Split::new(&shares, seed)
            .ok_or_else(|| value_error("the shares must be one or more numbers above 0"))?;
        self.run(block, Effort::Search, |piece| {
            let groups = batch::group_within(piece.boards, piece.budget);
            in_time(piece, groups, |group| split.part_of(group.key) as i64)
        })
    }
}

/// What `take` makes of each board's result, or the first board whose time ran out.
fn in_time<T, U>(
    piece: Piece<'_>,
    results: Vec<Result<T, OutOfBudget>>,
    take: impl Fn(T) -> U,
) -> Result<Vec<U>, Fault> {
    let each = |(index, result): (usize, Result<T, _>)| {
        result
            .map(&take)
            .map_err(|error| (index, timeout_error(error)))
    };
    piece.indices.zip(results).map(each).collect()
}

impl Batch {
    /// Has `work` go through each piece of the puzzles with its answers.
    fn mark<T: Send>(
        &mut self,
        puzzles: &Bound<'_, PyAny>,
        answers: &Bound<'_, PyAny>,
        effort: Effort,
        work: impl Fn(&AnswerBlock, &Piece, &mut dyn Iterator<Item = Replies>) -> Vec<T> + Sync,
    ) -> PyResult<Vec<T>> {
        with_answer_block(answers, self.hints, self.boards_done, |answers| {
            self.has_long_answers = answers.has_much_text();
            self.collect(puzzles, effort, |piece| {
                Ok(work(answers, &piece, &mut answers.to(&piece)))
            })
        })
    }

    fn run<'py, T: Element>(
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

    fn collect<T: Send>(
        &mut self,
        object: &Bound<'_, PyAny>,
        effort: Effort,
        work: impl Fn(Piece<'_>) -> Result<Vec<T>, Fault> + Sync,
    ) -> PyResult<Vec<T>> {
        let py = object.py();
        with_board_block(object, self.hints, |block| {
            let first = self.boards_done;
            let about = |(index, error): Fault| {
                labelled(py, &format!("board {} (from 0)", first + index), &error)
            };
            let shape = block.shape(py).map_err(|error| about((0, error)))?;
            let shape = *self.hints.shape.insert(shape.unwrap_or(Shape::CLASSIC));
            let piece_len = match effort {
                Effort::Search | Effort::Long if !is_small(shape) => 1,
                Effort::Long => LONG_PIECE_BOARDS,
                _ => PIECE_CELLS / shape.cell_count(),
            };
            let job = Job {
                block,
                shape,
                piece_len,
                threads: self.threads,
                timeout: self.timeout,
                may_take_long: effort == Effort::Long
                    || self.has_long_answers
                    || block.has_much_text(),
            };
            let results = job.run(py, work)?.map_err(about)?;
            self.boards_done += block.len();
            Ok(results)
        })
    }
}
