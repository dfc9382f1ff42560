//! `validoku._native`: turns Python objects into boards, and answers into Python objects.
//!
//! The doc comments of the exported items are their Python docstrings.

mod audit;
mod batch;
mod board;
mod explain;
mod generate;
mod hint;
mod options;
mod problems;
mod puzzle;
mod rate;
mod read;
mod reading;
mod rules;
mod score;
mod single;
mod split;
mod tuples;
mod wait;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::ffi::OsString;

/// The native half of the package. Import from `validoku` instead.
#[pymodule]
mod _native {
    #[pymodule_export]
    use super::run_command;
    #[pymodule_export]
    use crate::audit::audit;
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::explain::explain;
    #[pymodule_export]
    use crate::generate::generate;
    #[pymodule_export]
    use crate::hint::hint;
    #[pymodule_export]
    use crate::puzzle::{PuzzleObject, convert};
    #[pymodule_export]
    use crate::rate::rate;
    #[pymodule_export]
    use crate::read::{read, read_puzzles};
    #[pymodule_export]
    use crate::rules::RulesObject;
    #[pymodule_export]
    use crate::score::{score, score_in_detail};
    #[pymodule_export]
    use crate::single::{
        can_place, canonical, conflicts, count_solutions, is_solvable, is_valid, solve, verdict,
        violations,
    };
    #[pymodule_export]
    use crate::split::split;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// Runs the command on the process's standard streams, and gives its exit status.
#[pyfunction]
fn run_command(py: Python<'_>, args: Vec<OsString>) -> u8 {
    py.detach(|| validoku_cli::run(args))
}

/// The same kind of error, saying first which board it is about.
fn labelled(py: Python<'_>, label: &str, error: &PyErr) -> PyErr {
    PyErr::from_type(error.get_type(py), format!("{label}: {}", error.value(py)))
}

fn value_error(message: impl ToString) -> PyErr {
    PyValueError::new_err(message.to_string())
}
