//! The reader's errors as exceptions, and its notes as warnings.

use crate::value_error;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use std::fmt::Display;
use std::io;
use std::path::Path;
use validoku_formats::{Problem, Setting};

/// An option as a keyword argument.
pub(crate) fn keyword(setting: Setting) -> String {
    match setting.value() {
        Some(value) => format!("{}=\"{value}\"", setting.name()),
        None if setting == Setting::Pairs => "pairs=True".to_owned(),
        None => format!("{}=", setting.name().replace('-', "_")),
    }
}

/// `FILE:LINE:COLUMN: what`, where `what` may first say which record.
pub(crate) fn in_file(path: &Path, problem: &Problem, prefix: impl Display) -> String {
    let place = problem.place().to_string();
    let colon = if place.is_empty() { "" } else { ":" };
    format!(
        "{}{colon}{place}: {prefix}{}",
        path.display(),
        problem.wording(keyword)
    )
}

/// The exception for a file that cannot be read to its end.
pub(crate) fn file_error(path: &Path, problem: &Problem) -> PyErr {
    match problem.io_error() {
        Some(error) => os_error(path, error),
        None => value_error(in_file(path, problem, "")),
    }
}

/// Built as `open` builds it, so that it has the same subclass, `errno` and `filename`.
pub(crate) fn os_error(path: &Path, error: &io::Error) -> PyErr {
    let cause = error.to_string();
    match (error.raw_os_error(), cause.split_once(" (os error")) {
        (Some(code), Some((cause, _))) if cfg!(unix) => {
            PyOSError::new_err((code, cause.to_owned(), path.as_os_str().to_owned()))
        }
        _ => io::Error::new(error.kind(), format!("{}: {cause}", path.display())).into(),
    }
}

/// What is wrong with a string. The remedies are left out, since they are for files and their options.
pub(crate) fn in_text(text: &str, problem: &Problem) -> String {
    match problem
        .place()
        .line()
        .filter(|_| text.trim_end().contains('\n'))
    {
        Some(line) => format!("line {line}: {}", problem.cause()),
        None => problem.cause().to_owned(),
    }
}

/// Raises a `ReadWarning`, which the caller's filters may make an error.
pub(crate) fn warn(py: Python<'_>, message: &str) -> PyResult<()> {
    py.import("validoku._notes")?
        .call_method1("warn", (message,))
        .map(drop)
}
