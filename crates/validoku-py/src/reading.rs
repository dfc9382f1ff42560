//! What `read`, `audit` and `split` share: their keywords, and the errors and notes of their batches.

use crate::options::{self, BoxArg, Hints, Whole};
use crate::{problems, value_error};
use pyo3::prelude::*;
use std::path::{Path, PathBuf};
use validoku::Shape;
use validoku_formats::internal::{Options, Record};
use validoku_formats::{Problem, ProblemKind};
use validoku_io::stream::{Batch, Input, Stopped};

/// The command's reading flags, as a dictionary.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Reading<'py> {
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
    rules: Option<Bound<'py, PyAny>>,
    regions: Option<Bound<'py, PyAny>>,
}

impl Reading<'_> {
    pub(crate) fn options(self, labels: bool) -> PyResult<Options> {
        let hints = Hints::new(
            self.sides,
            self.encoding.as_deref(),
            self.rules.as_ref(),
            self.regions.as_ref(),
        )?;
        if hints.has_flags {
            return Err(value_error(
                "encoding=\"marks\" is for arrays in memory, and not for files",
            ));
        }
        let shape = |Whole(size)| hints.shape_of(options::natural("size", size)?);
        Ok(Options {
            format: options::choice("format", self.format.as_deref())?,
            size: self.size.map(shape).transpose()?.map(Shape::size),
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
            ..hints.options()
        })
    }
}

pub(crate) fn stop_with(error: PyErr, failure: &mut Option<PyErr>) -> Stopped {
    *failure = Some(error);
    Stopped
}

/// The notes so far. They wait for the caller's thread, so that each warning points at the call.
#[derive(Default)]
pub(crate) struct Said(pub(crate) Vec<String>);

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

pub(crate) fn record_error(batch: &Batch, record: Record, cause: String) -> PyErr {
    let problem = Problem::new(ProblemKind::Misfit, cause).with_place(record.place());
    value_error(problems::in_file(
        path_of(batch),
        &problem,
        format_args!("record {}: ", record.number),
    ))
}
