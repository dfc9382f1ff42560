//! Boards in files.

use crate::options::{self, BoxArg, Hints, Whole};
use crate::wait::interruptible;
use crate::{problems, value_error};
use numpy::{PyArray1, PyArray3, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use validoku::Shape;
use validoku::batch::Boards;
use validoku_formats::internal::{Label, Options, Record};
use validoku_formats::{Problem, ProblemKind};
use validoku_io::audit::Audit;
use validoku_io::stream::{Batch, Effort, InMemory, Input, Inputs, Stopped, Workers};

type Grids<'py> = Bound<'py, PyArray3<u8>>;

/// The command's reading flags, as a dictionary.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Reading {
    format: Option<String>,
    size: Option<Whole>,
    #[pyo3(item("box"))]
    sides: BoxArg,
    symbols: Option<String>,
    column: Option<String>,
    label_column: Option<String>,
    label_file: Option<PathBuf>,
    pairs: Option<bool>,
    encoding: Option<String>,
    sheet: Option<String>,
    strict: Option<bool>,
}

impl Reading {
    pub(crate) fn options(self, labels: bool) -> PyResult<Options> {
        let hints = Hints::new(self.sides, self.encoding.as_deref())?;
        let shape = |Whole(size)| hints.shape_of(options::natural("size", size)?);
        Ok(Options {
            format: options::choice("format", self.format.as_deref())?,
            size: self.size.map(shape).transpose()?.map(Shape::size),
            shape: hints.shape,
            symbols: options::choice("symbols", self.symbols.as_deref())?,
            column: self.column,
            label_column: self.label_column,
            // To the command a lone dash is standard input.
            label_file: (self.label_file).map(|path| {
                if path.as_os_str() == "-" {
                    "./-".into()
                } else {
                    path
                }
            }),
            pairs: self.pairs.unwrap_or(false),
            encoding: hints.encoding,
            sheet: self.sheet,
            strict: self.strict.unwrap_or(false),
            labels,
            ..Options::default()
        })
    }
}

/// The boards of a file, and their labels, of which there are none unless `labels` is set.
#[pyfunction]
pub(crate) fn read(
    py: Python<'_>,
    path: PathBuf,
    reading: Reading,
    labels: bool,
) -> PyResult<(Grids<'_>, Grids<'_>)> {
    let options = reading.options(labels)?;
    let (mut boards, mut solutions, mut shape, mut said) =
        (Vec::new(), Vec::new(), None, Said::default());
    interruptible(py, |stop| {
        let workers =
            Workers::new(Some(NonZeroUsize::MIN), Duration::MAX).with_interrupt(stop.clone());
        let mut inputs = Inputs::new([Input::File(path)], options, Effort::Scan, &workers);
        let mut append = |batch: &Batch| {
            said.check(batch)?;
            let found = batch.chunk.boards();
            if let Some(first) = found
                .get(0)
                .map(|_| *shape.get_or_insert(found.shape()))
                .filter(|&first| first != found.shape())
            {
                let cause = format!(
                    "a {} board after {first} ones, and an array holds one size",
                    found.shape()
                );
                return Err(record_error(batch, batch.chunk.record(0), cause));
            }
            boards.extend_from_slice(found.digits());
            if labels {
                append_labels(batch, &mut solutions)
            } else {
                Ok(())
            }
        };
        let mut failure = None;
        // A stop with no failure is an interrupt, which has its own exception.
        let _ = workers.run(
            &mut inputs,
            |_, (), _| Ok(()),
            |batch, ()| append(batch).map_err(|error| stop_with(error, &mut failure)),
        );
        failure.map_or(Ok(()), Err)
    })??;
    said.warn(py)?;
    let size = shape.unwrap_or(Shape::CLASSIC).size();
    let grids = |digits: Vec<u8>| {
        let count = digits.len() / (size * size);
        PyArray1::from_vec(py, digits).reshape([count, size, size])
    };
    Ok((grids(boards)?, grids(solutions)?))
}

/// Files, or the size of some boards with their digits and those of their labels.
#[derive(FromPyObject)]
pub(crate) enum DataSet<'py> {
    Boards(usize, PyReadonlyArray1<'py, u8>, PyReadonlyArray1<'py, u8>),
    Paths(Vec<PathBuf>),
}

impl DataSet<'_> {
    fn inputs(self, options: &Options) -> PyResult<Vec<Input>> {
        match self {
            Self::Paths(paths) => Ok(paths.into_iter().map(Input::File).collect()),
            Self::Boards(size, digits, labels) => {
                let hints = Hints {
                    shape: options.shape,
                    encoding: None,
                };
                let mut boards = Boards::new(hints.shape_of(size)?);
                boards
                    .extend_from_digits(digits.as_slice()?)
                    .map_err(value_error)?;
                let labels = labels.as_slice()?.to_vec();
                Ok(vec![Input::Memory(Arc::new(InMemory { boards, labels }))])
            }
        }
    }
}

/// The report of an audit, as JSON.
#[pyfunction]
pub(crate) fn audit(
    py: Python<'_>,
    files: DataSet<'_>,
    against: DataSet<'_>,
    related: bool,
    reading: Reading,
    threads: Option<Whole>,
    timeout: Option<f64>,
) -> PyResult<String> {
    let options = reading.options(true)?;
    let (files, against) = (files.inputs(&options)?, against.inputs(&options)?);
    let workers = Workers::new(options::threads(threads)?, options::timeout(timeout)?);
    let (mut failure, mut said) = (None, Said::default());
    let report = interruptible(py, |stop| {
        let audit = Audit {
            rate: false,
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

pub(crate) fn stop_with(error: PyErr, failure: &mut Option<PyErr>) -> Stopped {
    *failure = Some(error);
    Stopped
}

/// The notes so far. They wait for the caller's thread, so that each warning points at the call.
#[derive(Default)]
pub(crate) struct Said(Vec<String>);

impl Said {
    /// Keeps a batch's notes, and raises its first error.
    pub(crate) fn check(&mut self, batch: &Batch) -> PyResult<()> {
        let path = path_of(batch);
        for record in batch
            .chunk
            .records()
            .take_while(|_| batch.chunk.has_errors())
        {
            let in_record =
                |error| problems::in_file(path, error, format_args!("record {}: ", record.number));
            record
                .board
                .map_err(|error| value_error(in_record(error)))?;
        }
        self.0.extend(
            batch
                .notes
                .iter()
                .map(|note| problems::in_file(path, note, "")),
        );
        batch
            .errors
            .first()
            .map_or(Ok(()), |error| Err(problems::file_error(path, error)))
    }

    pub(crate) fn warn(&self, py: Python<'_>) -> PyResult<()> {
        self.0.iter().try_for_each(|note| problems::warn(py, note))
    }
}

fn path_of(batch: &Batch) -> &Path {
    match &*batch.input {
        Input::File(path) => path,
        _ => Path::new("<array>"),
    }
}

fn record_error(batch: &Batch, record: Record, cause: String) -> PyErr {
    let problem = Problem::new(ProblemKind::Misfit, cause).with_place(record.place());
    value_error(problems::in_file(
        path_of(batch),
        &problem,
        format_args!("record {}: ", record.number),
    ))
}

fn append_labels(batch: &Batch, labels: &mut Vec<u8>) -> PyResult<()> {
    let (chunk, shape) = (&batch.chunk, batch.chunk.boards().shape());
    for index in 0..chunk.len() {
        match chunk.label(index) {
            Label::Digits(digits) => labels.extend_from_slice(digits),
            Label::Absent => labels.resize(labels.len() + shape.cell_count(), 0),
            Label::Damaged(_) => {
                return Err(record_error(
                    batch,
                    chunk.record(index),
                    format!("its label is not a {shape} board"),
                ));
            }
        }
    }
    Ok(())
}
