//! Boards in files.

use crate::options::{self, BoxArg, Hints, Whole, with_keywords};
use crate::value_error;
use crate::wait::interruptible;
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use std::io;
use std::path::{Path, PathBuf};
use validoku::Shape;
use validoku_formats::{Chunk, Label, ReadError, ReadOptions, Reader};
use validoku_io::stream::{Input, Stopped, Workers};

/// How many records are read between looks at the signals.
const CHUNK_LEN: usize = 1 << 14;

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
    encoding: Option<String>,
}

impl Reading {
    fn options(self, labels: bool) -> PyResult<ReadOptions> {
        let hints = Hints::new(self.sides, self.encoding.as_deref())?;
        let shape = |Whole(size)| hints.shape_of(options::natural("size", size)?);
        Ok(ReadOptions {
            format: options::choice("format", self.format.as_deref())?,
            size: self.size.map(shape).transpose()?.map(Shape::size),
            shape: hints.shape,
            symbols: options::choice("symbols", self.symbols.as_deref())?,
            column: self.column,
            encoding: hints.encoding,
            labels,
            ..ReadOptions::default()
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
    let failed = |error| read_error(&path, &error);
    let mut reader = py
        .detach(|| Reader::open(&path, &options))
        .map_err(failed)?;
    let (mut chunk, mut boards, mut solutions) = (Chunk::default(), Vec::new(), Vec::new());
    while py
        .detach(|| reader.read_chunk(&mut chunk, CHUNK_LEN))
        .map_err(failed)?
    {
        py.check_signals()?;
        first_error(&path, &chunk)?;
        boards.extend_from_slice(chunk.boards().digits());
        if labels {
            append_labels(&path, &chunk, &mut solutions)?;
        }
    }
    let size = reader.shape().unwrap_or(Shape::CLASSIC).size();
    let grids = |digits: Vec<u8>| {
        let count = digits.len() / (size * size);
        PyArray1::from_vec(py, digits).reshape([count, size, size])
    };
    Ok((grids(boards)?, grids(solutions)?))
}

/// The report of an audit, as JSON.
#[pyfunction]
pub(crate) fn audit(
    py: Python<'_>,
    path: PathBuf,
    against: Option<PathBuf>,
    reading: Reading,
    threads: Option<Whole>,
    timeout: Option<f64>,
) -> PyResult<String> {
    let options = reading.options(true)?;
    let workers = Workers::new(options::threads(threads)?, options::timeout(timeout)?);
    let mut failure = None;
    let report = interruptible(py, |stop| {
        let (file, against) = (Input::File(path), against.map(Input::File));
        let workers = workers.with_interrupt(stop.clone());
        validoku_io::audit::audit(file, against, &options, &workers, |audited| {
            let Input::File(path) = &*audited.batch.input else {
                return Ok(());
            };
            let checked = match &audited.batch.failure {
                Some(error) => Err(read_error(path, error)),
                None => first_error(path, &audited.batch.chunk),
            };
            failure = checked.err();
            failure.as_ref().map_or(Ok(()), |_| Err(Stopped))
        })
    })?;
    match failure {
        Some(error) => Err(error),
        None => serde_json::to_string(&report.map_err(value_error)?).map_err(value_error),
    }
}

fn first_error(path: &Path, chunk: &Chunk) -> PyResult<()> {
    if !chunk.has_errors() {
        return Ok(());
    }
    chunk.records().try_for_each(|record| {
        record.board.map(drop).map_err(|error| {
            let message = format!("record {}: {error}", record.number);
            located(path, error.line, error.column, &message)
        })
    })
}

fn append_labels(path: &Path, chunk: &Chunk, labels: &mut Vec<u8>) -> PyResult<()> {
    let shape = chunk.boards().shape();
    for index in 0..chunk.len() {
        match chunk.label(index) {
            Label::Digits(digits) => labels.extend_from_slice(digits),
            Label::Absent => labels.resize(labels.len() + shape.cell_count(), 0),
            Label::Damaged(_) => {
                let record = chunk.record(index);
                let message = format!("record {}: its label is not a {shape} board", record.number);
                return Err(located(path, record.line, None, &message));
            }
        }
    }
    Ok(())
}

fn read_error(path: &Path, error: &ReadError) -> PyErr {
    match error {
        ReadError::Io(error) if !is_damage(error) => os_error(path, error),
        _ => located(path, error.line(), None, &error.to_string()),
    }
}

/// Whether the fault is in the file's content, as with a cut-off archive.
fn is_damage(error: &io::Error) -> bool {
    use io::ErrorKind::{InvalidData, InvalidInput, Other, UnexpectedEof};
    error.raw_os_error().is_none()
        && matches!(
            error.kind(),
            InvalidData | InvalidInput | Other | UnexpectedEof
        )
}

/// Built as `open` builds it, so that it has the same subclass, `errno` and `filename`.
fn os_error(path: &Path, error: &io::Error) -> PyErr {
    let cause = error.to_string();
    match (error.raw_os_error(), cause.split_once(" (os error")) {
        (Some(code), Some((cause, _))) if cfg!(unix) => {
            PyOSError::new_err((code, cause.to_owned(), path.as_os_str().to_owned()))
        }
        _ => io::Error::new(error.kind(), format!("{}: {cause}", path.display())).into(),
    }
}

fn located(path: &Path, line: Option<u64>, column: Option<u64>, message: &str) -> PyErr {
    let place: String = line
        .into_iter()
        .chain(line.and(column))
        .map(|number| format!(":{number}"))
        .collect();
    value_error(format!(
        "{}{place}: {}",
        path.display(),
        with_keywords(message)
    ))
}
