//! Boards in files.

use crate::options::{self, BoxArg, Hints};
use crate::value_error;
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use std::io;
use std::path::{Path, PathBuf};
use validoku::Shape;
use validoku_io::{Chunk, Label, ReadError, ReadOptions, Reader};

/// How many records are read between looks at the signals.
const CHUNK_LEN: usize = 1 << 14;

type Grids<'py> = Bound<'py, PyArray3<u8>>;

/// The command's reading flags, as a dictionary.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Reading {
    format: Option<String>,
    size: Option<i64>,
    #[pyo3(item("box"))]
    sides: BoxArg,
    symbols: Option<String>,
    column: Option<String>,
    encoding: Option<String>,
}

impl Reading {
    fn options(self, labels: bool) -> PyResult<ReadOptions> {
        let hints = Hints::new(self.sides, self.encoding.as_deref())?;
        let shape = |size| hints.shape_of(options::natural("size", size)?);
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
    let failed = |error| read_error(py, &path, error);
    let mut reader = py
        .detach(|| Reader::open(&path, &options))
        .map_err(failed)?;
    let (mut chunk, mut boards, mut solutions) = (Chunk::default(), Vec::new(), Vec::new());
    while py
        .detach(|| reader.read_chunk(&mut chunk, CHUNK_LEN))
        .map_err(failed)?
    {
        py.check_signals()?;
        if chunk.has_errors() {
            first_error(&path, &chunk)?;
        }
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

fn first_error(path: &Path, chunk: &Chunk) -> PyResult<()> {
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

fn read_error(py: Python<'_>, path: &Path, error: ReadError) -> PyErr {
    match error {
        ReadError::Io(error) => os_error(py, path, &error).unwrap_or_else(|failure| failure),
        _ => located(path, error.line(), None, &error.to_string()),
    }
}

/// Built as `open` builds it, so that it has the same subclass, `errno` and `filename`.
fn os_error(py: Python<'_>, path: &Path, error: &io::Error) -> PyResult<PyErr> {
    let Some(code) = error.raw_os_error().filter(|_| cfg!(unix)) else {
        return Ok(io::Error::new(error.kind(), format!("{}: {error}", path.display())).into());
    };
    let cause = py.import("os")?.call_method1("strerror", (code,))?.unbind();
    Ok(PyOSError::new_err((
        code,
        cause,
        path.as_os_str().to_owned(),
    )))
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

/// Rewords the flags that a reader's message suggests as keyword arguments.
pub(crate) fn with_keywords(message: &str) -> String {
    message.to_owned()
}
