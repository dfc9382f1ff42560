//! Auditing files, or boards in memory.

use crate::options::{self, Hints, Whole};
use crate::puzzle::PuzzleObject;
use crate::reading::{Reading, Said, stop_with};
use crate::value_error;
use crate::wait::interruptible;
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use std::path::PathBuf;
use std::sync::Arc;
use validoku::batch::Boards;
use validoku_formats::internal::Options;
use validoku_io::audit::Audit;
use validoku_io::stream::{InMemory, Input, Workers};

/// The size of some boards with their digits, or whole puzzles, either with the digits of their labels; or files.
#[derive(FromPyObject)]
pub(crate) enum DataSet<'py> {
    Boards(usize, PyReadonlyArray1<'py, u8>, PyReadonlyArray1<'py, u8>),
    Puzzles(Vec<Bound<'py, PuzzleObject>>, PyReadonlyArray1<'py, u8>),
    Paths(Vec<PathBuf>),
}

impl DataSet<'_> {
    fn inputs(self, options: &Options) -> PyResult<Vec<Input>> {
        match self {
            Self::Paths(paths) => Ok(paths.into_iter().map(Input::File).collect()),
            Self::Boards(size, digits, labels) => {
                let hints = Hints::default().with_shape(options.shape);
                let mut boards = Boards::new(hints.shape_of(size)?);
                boards
                    .extend_from_digits(digits.as_slice()?)
                    .map_err(value_error)?;
                let labels = labels.as_slice()?.to_vec();
                Ok(vec![Input::Memory(Arc::new(InMemory::of_boards(
                    boards, labels,
                )))])
            }
            Self::Puzzles(puzzles, labels) => {
                let puzzles = puzzles.iter().map(|puzzle| puzzle.get().0.clone());
                let set = InMemory::of_puzzles(puzzles.collect(), labels.as_slice()?.to_vec());
                Ok(vec![Input::Memory(Arc::new(set))])
            }
        }
    }
}

/// The report of an audit, as JSON. `extras` says whether to find related boards, and whether to rate.
#[pyfunction]
pub(crate) fn audit(
    py: Python<'_>,
    files: DataSet<'_>,
    against: DataSet<'_>,
    extras: (bool, bool),
    reading: Reading,
    threads: Option<Whole>,
    timeout: Option<f64>,
) -> PyResult<String> {
    let (options, (related, rate)) = (reading.options(true)?, extras);
    let (files, against) = (files.inputs(&options)?, against.inputs(&options)?);
    let workers = Workers::new(options::threads(threads)?, options::timeout(timeout)?);
    let (mut failure, mut said) = (None, Said::default());
    let report = interruptible(py, |stop| {
        let audit = Audit {
            rate,
            files,
            against,
            related,
        };
        let workers = workers.with_interrupt(stop.clone());
        audit.run(&options, &workers, |audited| {
            said.check(audited.batch)
                .map_err(|error| stop_with(error, &mut failure))
        })
    })?;
    match failure {
        Some(error) => Err(error),
        None => said.warn(py).and_then(|()| {
            serde_json::to_string(&report.map_err(value_error)?).map_err(value_error)
        }),
    }
}
