//! Dividing a file between others.

use crate::options::{self, Whole};
use crate::reading::{Reading, Said, stop_with};
use crate::wait::interruptible;
use crate::{problems, value_error};
use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;
use std::io::ErrorKind;
use std::path::PathBuf;
use validoku::Split;
use validoku_io::output_file::{OutputError, OutputFile};
use validoku_io::split::{Choice, SplitError};
use validoku_io::stream::{Batch, Input, Workers};

/// The number of records written to each output.
#[pyfunction]
pub(crate) fn split(
    py: Python<'_>,
    path: PathBuf,
    parts: Vec<(PathBuf, f64)>,
    seed: u64,
    reading: Reading,
    threads: Option<Whole>,
    timeout: Option<f64>,
) -> PyResult<Vec<u64>> {
    let options = reading.options(true)?;
    let workers = Workers::new(options::threads(threads)?, options::timeout(timeout)?);
    let (paths, shares): (Vec<PathBuf>, Vec<f64>) = parts.into_iter().unzip();
    let split = Split::new(&shares, seed)
        .ok_or_else(|| value_error("shares must give each file a finite number above 0"))?;
    let file = Input::File(path);
    let inputs = Vec::from_iter(
        options
            .label_file
            .as_deref()
            .map(Input::at)
            .into_iter()
            .chain([file.clone()]),
    );
    let outputs =
        OutputFile::at_each(paths.iter().map(PathBuf::as_path), &inputs).map_err(exception)?;
    let (mut failure, mut said) = (None, Said::default());
    let written = interruptible(py, |stop| {
        let workers = workers.with_interrupt(stop.clone());
        validoku_io::split::split(
            file,
            &outputs,
            &split,
            &options,
            &workers,
            |batch, choices| {
                let checked = said.check(batch).and_then(|()| check_time(batch, choices));
                checked.map_err(|error| stop_with(error, &mut failure))
            },
        )
    })?;
    failure.map_or(Ok(()), Err)?;
    let written = written.map_err(|error| match error {
        SplitError::Output(error) => exception(error),
        error => value_error(error),
    })?;
    said.warn(py)?;
    for (file, note) in &written.notes {
        problems::warn(py, &format!("{file}: {note}"))?;
    }
    Ok(written.records)
}

/// The batch has no record in error, so it has a choice for each.
fn check_time(batch: &Batch, choices: &[Choice]) -> PyResult<()> {
    let mut records = batch.chunk.records().zip(choices);
    records.try_for_each(|(record, choice)| match choice {
        Ok(_) => Ok(()),
        Err(error) => Err(PyTimeoutError::new_err(format!(
            "{}: record {}: {error}",
            batch.input, record.number
        ))),
    })
}

fn exception(error: OutputError) -> PyErr {
    match error.cause.kind() {
        ErrorKind::InvalidInput => value_error(error),
        _ => problems::os_error(&error.path, &error.cause),
    }
}
