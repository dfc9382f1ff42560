//! Boards in files.

use crate::puzzle::PuzzleObject;
use crate::reading::{Reading, Said, record_error, stop_with};
use crate::value_error;
use crate::wait::interruptible;
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::prelude::*;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;
use validoku::{Board, Shape};
use validoku_formats::internal::{Label, MARKS_LEFT_OUT, Options};
use validoku_io::stream::{Batch, Effort, Input, Inputs, Workers};

type Grids<'py> = Bound<'py, PyArray3<u8>>;

/// The remedy for what an array cannot hold.
const WHOLE: &str = "try puzzles=True";

/// The boards of a file, and their labels, of which there are none unless `labels` is set.
#[pyfunction]
pub(crate) fn read<'py>(
    py: Python<'py>,
    path: PathBuf,
    reading: Reading,
    labels: bool,
) -> PyResult<(Grids<'py>, Grids<'py>)> {
    // The reader leaves out the marks, with a note.
    let options = Options {
        marks: false,
        ..reading.options(labels)?
    };
    let (mut boards, mut solutions, mut shape) = (Vec::new(), Vec::new(), None);
    let mut said = each_batch(py, path, options, |batch| {
        let (chunk, found) = (&batch.chunk, batch.chunk.boards());
        let mut stating = (0..chunk.len()).take_while(|_| chunk.has_own_shapes());
        if let Some(index) = stating.find(|&index| chunk.has_own_rules(index)) {
            let cause = format!(
                "an array cannot hold this puzzle's rules; {WHOLE}, or rules=\"classic\" to drop them"
            );
            return Err(record_error(batch, chunk.record(index), cause));
        }
        let first = found.get(0).map(|_| *shape.get_or_insert(found.shape()));
        if let Some(first) = first.filter(|&first| first != found.shape()) {
            let found = found.shape();
            let cause =
                format!("a {found} board after {first} ones, and an array holds one size; {WHOLE}");
            return Err(record_error(batch, batch.chunk.record(0), cause));
        }
        boards.extend_from_slice(found.digits());
        for index in (0..batch.chunk.len()).take_while(|_| labels) {
            match label(batch, index)? {
                Some(digits) => solutions.extend_from_slice(digits),
                None => solutions.resize(solutions.len() + found.shape().cell_count(), 0),
            }
        }
        Ok(())
    })?;
    for note in said
        .0
        .iter_mut()
        .filter(|note| note.contains(MARKS_LEFT_OUT))
    {
        *note = format!("{note}; {WHOLE}");
    }
    said.warn(py)?;
    let size = shape.unwrap_or(Shape::CLASSIC).size();
    let grids = |digits: Vec<u8>| {
        let count = digits.len() / (size * size);
        PyArray1::from_vec(py, digits).reshape([count, size, size])
    };
    Ok((grids(boards)?, grids(solutions)?))
}

/// As [`read`], with all that each record says of its puzzle, and each label on a line.
#[pyfunction]
pub(crate) fn read_puzzles(
    py: Python<'_>,
    path: PathBuf,
    reading: Reading,
    labels: bool,
) -> PyResult<(Vec<PuzzleObject>, Vec<Option<String>>)> {
    let (mut puzzles, mut solutions) = (Vec::new(), Vec::new());
    let said = each_batch(py, path, reading.options(labels)?, |batch| {
        for index in 0..batch.chunk.len() {
            let puzzle = batch.chunk.puzzle(index).into_owned();
            if labels {
                let board =
                    |digits| Board::from_digits(puzzle.shape(), digits).map_err(value_error);
                let solution = label(batch, index)?.map(board).transpose()?;
                solutions.push(solution.as_ref().map(Board::to_string));
            }
            puzzles.push(PuzzleObject(puzzle));
        }
        Ok(())
    })?;
    said.warn(py)?;
    Ok((puzzles, solutions))
}

/// Shows `take` each batch of a file, up to the first that has a record in error.
fn each_batch(
    py: Python<'_>,
    path: PathBuf,
    options: Options,
    mut take: impl FnMut(&Batch) -> PyResult<()> + Send,
) -> PyResult<Said> {
    let (mut said, mut failure) = (Said::default(), None);
    interruptible(py, |stop| {
        let workers =
            Workers::new(Some(NonZeroUsize::MIN), Duration::MAX).with_interrupt(stop.clone());
        let mut inputs = Inputs::new([Input::File(path)], options, Effort::Scan, &workers);
        // A stop with no failure is an interrupt, which has its own exception.
        let _ = workers.run(
            &mut inputs,
            |_, (), _| Ok(()),
            |batch, ()| {
                let taken = said.check(batch).and_then(|()| take(batch));
                taken.map_err(|error| stop_with(error, &mut failure))
            },
        );
    })?;
    failure.map_or(Ok(said), Err)
}

fn label(batch: &Batch, index: usize) -> PyResult<Option<&[u8]>> {
    match batch.chunk.label(index) {
        Label::Digits(digits) => Ok(Some(digits)),
        Label::Absent => Ok(None),
        Label::Damaged(_) => {
            let cause = format!("its label is not a {} board", batch.chunk.boards().shape());
            Err(record_error(batch, batch.chunk.record(index), cause))
        }
    }
}
