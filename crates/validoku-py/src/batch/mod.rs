//! The questions about many boards. `batch.py` cuts its input into blocks and asks about each in turn.

mod answers;
mod block;
mod job;
mod piece;
mod run;

use crate::board::{self, Subject};
use crate::hint::{self, Shown};
use crate::options::{self, Hints, Whole};
use crate::puzzle::{PuzzleObject, beyond_clues};
use crate::single::no_canonical_form;
use crate::wait::{interruptible, timeout_error};
use crate::{rate, score, value_error};
use block::Settled;
use numpy::PyArray1;
use piece::{Fault, Piece};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use run::{LONG_PIECE_BOARDS, UNEVEN_PIECES};
use std::iter::repeat_n;
use std::num::NonZeroUsize;
use std::time::Duration;
use validoku::logic::Grade;
use validoku::{Board, OutOfBudget, Outcome, Puzzle, Split};
use validoku_formats::internal::write_line;
use validoku_io::stream::{Effort, Workers};
use validoku_report::RecordVerdict;
use validoku_report::answer::ScoreAnswer;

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
    settled: Option<Settled>,
    boards_done: usize,
    /// Whether the answers of the block that is being scored take long to read.
    has_long_answers: bool,
    /// Whether a few boards may take most of the time, even if they are plain.
    is_uneven: bool,
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (hints, threads, timeout=None))]
    fn new(hints: Hints, threads: Option<Whole>, timeout: Option<f64>) -> PyResult<Self> {
        Ok(Self {
            hints,
            threads: options::threads(threads)?,
            timeout: options::timeout(timeout)?,
            settled: None,
            boards_done: 0,
            has_long_answers: false,
            is_uneven: false,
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

    /// The words that the codes of `rate` stand for, from 1.
    #[classattr]
    #[pyo3(name = "GRADES")]
    fn grade_words() -> [&'static str; 4] {
        Grade::ALL.map(Grade::as_str)
    }

    /// The number of rows of the boards so far.
    #[getter]
    fn size(&self) -> usize {
        self.shape().size()
    }

    fn is_valid<'py>(&mut self, block: &Bound<'py, PyAny>) -> PyResult<Array<'py, bool>> {
        self.run(block, Effort::Scan, |piece| Ok(piece.are_valid()))
    }

    fn verdict<'py>(&mut self, block: &Bound<'py, PyAny>) -> PyResult<Array<'py, u8>> {
        self.run(block, Effort::Search, |piece| {
            let verdicts = piece.verdicts().into_iter();
            Ok(verdicts
                .map(|verdict| RecordVerdict::from(verdict) as u8)
                .collect())
        })
    }

    fn solve<'py>(&mut self, block: &Bound<'py, PyAny>) -> PyResult<Array<'py, u8>> {
        self.run(block, Effort::Search, |piece| {
            piece.check_shapes()?;
            let mut digits = Vec::with_capacity(piece.indices.len() * piece.shape.cell_count());
            let blank = Board::empty(piece.shape);
            for (index, solution) in piece.indices.clone().zip(piece.solve()) {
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
            let pairs = piece.puzzles().zip(replies);
            let outcomes = pairs.map(|(puzzle, replies)| {
                ScoreAnswer::best_outcome(&puzzle, replies.answers()) as u8
            });
            Ok(outcomes.collect())
        });
        Ok(PyArray1::from_vec(puzzles.py(), outcomes?))
    }

    fn score_in_detail<'py>(
        &mut self,
        puzzles: &Bound<'py, PyAny>,
        answers: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let scores = self.mark(puzzles, answers, Effort::Long, |_, piece, replies| {
            piece.check_shapes()?;
            let pairs = piece.puzzles().zip(replies);
            let scores =
                pairs.map(|(puzzle, replies)| score::in_detail(&puzzle, &replies, piece.budget));
            Ok(scores.collect())
        })?;
        score::as_arrays(puzzles.py(), &scores, self.shape())
    }

    fn rate<'py>(&mut self, block: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyDict>> {
        self.is_uneven = true;
        let found = self.collect(block, Effort::Long, |piece| Ok(piece.rate()))?;
        rate::as_arrays(block.py(), &found)
    }

    /// The keyword arguments of a `Hint` for each board. `givens` has a puzzle for each, or `None`.
    fn hint<'py>(
        &mut self,
        all: bool,
        level: Option<&str>,
        boards: Vec<Bound<'py, PyAny>>,
        givens: Vec<Option<Bound<'py, PyAny>>>,
        py: Python<'py>,
    ) -> PyResult<Vec<Bound<'py, PyDict>>> {
        let level = level.map(hint::level).transpose()?;
        let mut subjects = Vec::with_capacity(boards.len());
        for (index, (board, givens)) in boards.iter().zip(givens).enumerate() {
            // Reading needs the interpreter lock, so other threads get a turn now and then.
            if index % LONG_PIECE_BOARDS == 0 {
                py.detach(|| ());
            }
            py.check_signals()?;
            let givens = givens.map(|givens| board::extract_givens(&givens, &self.hints));
            let subject = (givens.transpose())
                .and_then(|givens| Subject::extract(board, givens, &self.hints));
            subjects.push(subject.map_err(|error| self.about(py, (index, error)))?);
        }
        let (workers, len) = (Workers::new(self.threads, self.timeout), subjects.len());
        let shown = interruptible(py, |stop| {
            let workers = workers.with_interrupt(stop.clone());
            let budget = workers.budget();
            let show = |subject| Shown::of(subject, all, level, &budget).ok();
            job::share(
                &workers,
                len,
                (len / UNEVEN_PIECES).max(1),
                |indices, ()| Ok(subjects[indices].iter().map(show).collect()),
            )
        })?;
        let shown = shown.map_err(|fault| self.about(py, fault))?;
        self.boards_done += len;
        shown
            .iter()
            .map(|shown| hint::fields(py, shown.as_ref()))
            .collect()
    }

    /// The digits of the boards, or `None` if an array of digits cannot hold them.
    fn digits<'py>(&mut self, block: &Bound<'py, PyAny>) -> PyResult<Option<Array<'py, u8>>> {
        let pieces = self.collect(block, Effort::Scan, |piece| {
            let boards = piece.plain(beyond_an_array).ok();
            Ok(vec![boards.map(|boards| boards.digits().to_vec())])
        })?;
        let pieces: Option<Vec<_>> = pieces.into_iter().collect();
        Ok(pieces.map(|pieces| PyArray1::from_vec(block.py(), pieces.concat())))
    }

    fn puzzles(&mut self, block: &Bound<'_, PyAny>) -> PyResult<Vec<PuzzleObject>> {
        self.collect(block, Effort::Scan, |piece| {
            Ok(piece
                .puzzles()
                .map(|puzzle| PuzzleObject(puzzle.into_owned()))
                .collect())
        })
    }

    /// The digits of each puzzle's label: all 0 where it is missing, and all 255 where it is no board of that size.
    fn labels<'py>(
        &mut self,
        puzzles: &Bound<'py, PyAny>,
        labels: &Bound<'py, PyAny>,
    ) -> PyResult<Array<'py, u8>> {
        let digits = self.mark(puzzles, labels, Effort::Scan, |labels, piece, replies| {
            let mut digits = Vec::new();
            for ((index, puzzle), replies) in
                piece.indices.clone().zip(piece.puzzles()).zip(replies)
            {
                let cells = puzzle.shape().cell_count();
                match replies.answers() {
                    [Some(label)] if label.digits().len() == cells => digits.extend(label.digits()),
                    _ if labels.is_missing(index) => digits.extend(repeat_n(0, cells)),
                    _ => digits.extend(repeat_n(u8::MAX, cells)),
                }
            }
            Ok(digits)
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
            let counts = piece.count_solutions(limit);
            in_time(piece, counts, |count| count as i64)
        })
    }

    /// The symbols of the canonical forms, as bytes.
    fn canonical<'py>(&mut self, block: &Bound<'py, PyAny>) -> PyResult<Array<'py, u8>> {
        self.run(block, Effort::Search, |piece| {
            let boards = piece.plain(no_canonical_form)?;
            let mut symbols = Vec::with_capacity(boards.digits().len());
            for (index, board) in piece.indices.clone().zip(boards.iter()) {
                let form = board
                    .canonical()
                    .ok_or_else(|| (index, no_canonical_form(&board.into())))?;
                write_line(&mut symbols, form.digits());
            }
            Ok(symbols)
        })
    }

    fn disguise<'py>(&mut self, seed: u64, block: &Bound<'py, PyAny>) -> PyResult<Array<'py, u8>> {
        let first = self.boards_done;
        self.run(block, Effort::Scan, |piece| {
            let boards = piece.plain(beyond_an_array)?;
            let mut digits = Vec::with_capacity(boards.digits().len());
            for (index, board) in piece.indices.clone().zip(boards.iter()) {
                digits.extend_from_slice(board.disguise(seed, (first + index) as u64).digits());
            }
            Ok(digits)
        })
    }

    fn group_key<'py>(&mut self, block: &Bound<'py, PyAny>) -> PyResult<Array<'py, u64>> {
        self.run(block, Effort::Search, |piece| {
            let groups = piece.groups();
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
            let groups = piece.groups();
            in_time(piece, groups, |group| split.part_of(group.key) as i64)
        })
    }
}

fn beyond_an_array(puzzle: &Puzzle) -> PyErr {
    value_error(format!(
        "it has {}, which an array of digits cannot hold",
        beyond_clues(puzzle)
    ))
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
