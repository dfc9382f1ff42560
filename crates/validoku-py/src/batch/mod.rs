//! The questions about many boards. `batch.py` cuts its input into blocks and asks about each in turn.

mod pieces;
mod source;

use crate::options::{self, BoxArg, Hints};
use crate::single::{UNKNOWN, outcome};
use crate::wait::{budget, is_small, timeout_error};
use numpy::{Element, PyArray1};
use pieces::{Fault, Job, Piece};
use pyo3::prelude::*;
use source::with_source;
use std::num::NonZeroUsize;
use std::time::Duration;
use validoku::batch::{self, Boards};
use validoku::{Outcome, Shape, Verdict};

/// The rule check is bound by memory, so its pieces fit the first-level cache.
const CHECK_PIECE_BYTES: usize = 21_000;

/// Enough boards to keep the solver's lanes full.
const SEARCH_PIECE_LEN: usize = 1024;

const VERDICTS: [Verdict; 4] = [
    Verdict::Unique,
    Verdict::Multiple,
    Verdict::Unsolvable,
    Verdict::Invalid,
];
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
}

#[derive(Clone, Copy)]
enum Task {
    Check,
    Verdict,
    Solve,
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (r#box, encoding, threads, timeout=None))]
    fn new(
        r#box: BoxArg,
        encoding: Option<&str>,
        threads: Option<i64>,
        timeout: Option<f64>,
    ) -> PyResult<Self> {
        Ok(Self {
            hints: Hints::new(r#box, encoding)?,
            threads: options::threads(threads)?,
            timeout: options::timeout(timeout)?,
            boards_done: 0,
        })
    }

    /// The words that the codes of `verdict` stand for.
    #[classattr]
    #[pyo3(name = "VERDICTS")]
    fn verdict_words() -> Vec<&'static str> {
        let known = VERDICTS.into_iter().map(Verdict::as_str);
        known.chain([UNKNOWN]).collect()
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
        self.run(block, Task::Check, |piece| {
            piece
                .results
                .copy_from_slice(&batch::is_valid(piece.boards));
            Ok(())
        })
    }

    fn verdict<'py>(&mut self, block: &Bound<'py, PyAny>) -> PyResult<Array<'py, u8>> {
        let timeout = self.timeout;
        self.run(block, Task::Verdict, |piece| {
            let verdicts = batch::verdict_within(piece.boards, &budget(timeout, piece.stop));
            for (code, verdict) in piece.results.iter_mut().zip(verdicts) {
                *code = code_of(&VERDICTS, verdict.ok());
            }
            Ok(())
        })
    }

    fn solve<'py>(&mut self, block: &Bound<'py, PyAny>) -> PyResult<Array<'py, u8>> {
        let timeout = self.timeout;
        self.run(block, Task::Solve, |piece| {
            let solutions = batch::solve_within(piece.boards, &budget(timeout, piece.stop));
            let places = piece
                .results
                .chunks_exact_mut(piece.boards.shape().cell_count());
            for ((index, cells), solution) in (piece.start..).zip(places).zip(solutions) {
                if let Some(solution) = solution.map_err(|error| (index, timeout_error(error)))? {
                    cells.copy_from_slice(solution.digits());
                }
            }
            Ok(())
        })
    }

    fn score<'py>(
        &mut self,
        puzzles: &Bound<'py, PyAny>,
        answers: &Bound<'py, PyAny>,
    ) -> PyResult<Array<'py, u8>> {
        // An answer of another size is unreadable, not an error.
        with_source(
            answers,
            Hints {
                shape: None,
                ..self.hints
            },
            |answers| {
                self.run(puzzles, Task::Check, |piece| {
                    let (shape, range) = (
                        piece.boards.shape(),
                        piece.start..piece.start + piece.boards.len(),
                    );
                    let mut clean = Boards::new(shape);
                    answers.extend_clean(range.clone(), &mut clean);
                    let rest = range
                        .skip(clean.len())
                        .map(|index| answers.answer(index, shape));
                    let pairs = piece.boards.iter().zip(clean.iter().map(Some).chain(rest));
                    for (code, (puzzle, answer)) in piece.results.iter_mut().zip(pairs) {
                        *code = code_of(&OUTCOMES, Some(outcome(&puzzle, answer)));
                    }
                    Ok(())
                })
            },
        )
    }
}

impl Batch {
    fn run<'py, T: Element + Clone + Default>(
        &mut self,
        block: &Bound<'py, PyAny>,
        task: Task,
        work: impl Fn(Piece<'_, T>) -> Result<(), Fault> + Sync,
    ) -> PyResult<Array<'py, T>> {
        let py = block.py();
        with_source(block, self.hints, |source| {
            let shape = *self
                .hints
                .shape
                .insert(source.shape().unwrap_or(Shape::CLASSIC));
            let piece_len = match task {
                Task::Check => (CHECK_PIECE_BYTES / shape.cell_count()) / 32 * 32,
                _ if is_small(shape) => SEARCH_PIECE_LEN,
                _ => 1,
            };
            let results_per_board = if matches!(task, Task::Solve) {
                shape.cell_count()
            } else {
                1
            };
            let job = Job {
                source,
                shape,
                threads: self.threads,
                piece_len,
                results_per_board,
            };
            let results = job.run(py, work)?.map_err(|(index, error)| {
                let message = format!(
                    "board {} (from 0): {}",
                    self.boards_done + index,
                    error.value(py)
                );
                PyErr::from_type(error.get_type(py), message)
            })?;
            self.boards_done += source.len();
            Ok(PyArray1::from_vec(py, results))
        })
    }
}

/// The place of a value in a list, or the place after the list.
fn code_of<T: PartialEq + Copy>(list: &[T], value: Option<T>) -> u8 {
    list.iter()
        .take_while(|&&known| Some(known) != value)
        .count() as u8
}
