//! What can go wrong with a record, and with a whole input.

use std::io;

/// Why one record is not a board. It prints without its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RecordError {
    /// The line at fault, from 1. Binary inputs have none.
    pub line: Option<u64>,
    /// The character at fault in that line, from 1, where there is one to point at.
    pub column: Option<u64>,
    /// What is wrong, with the remedy where there is one.
    pub message: String,
}

/// Why an input could not be read to its end, or cannot be trusted. It prints without its place.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The system could not open or read it.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It has no record at all.
    #[error("no board found")]
    NoBoard,
    /// Its count line disagrees with the rest.
    #[error("{announced} boards announced, {found} found")]
    CountMismatch {
        /// The line of the count.
        line: u64,
        /// The count.
        announced: u64,
        /// The records that follow it.
        found: u64,
    },
    /// It is cut off, corrupt, ambiguous, beyond a limit, or in a format that is not read.
    #[error("{message}")]
    Refused {
        /// The line at fault, where there is one.
        line: Option<u64>,
        /// The cause, and the remedy.
        message: String,
    },
}

impl ReadError {
    /// The line at fault, from 1.
    pub fn line(&self) -> Option<u64> {
        match *self {
            Self::CountMismatch { line, .. } => Some(line),
            Self::Refused { line, .. } => line,
            Self::Io(_) | Self::NoBoard => None,
        }
    }

    pub(crate) fn refused_at(line: u64, message: impl ToString) -> Self {
        Self::Refused {
            line: Some(line),
            message: message.to_string(),
        }
    }

    pub(crate) fn refused(message: impl ToString) -> Self {
        Self::Refused {
            line: None,
            message: message.to_string(),
        }
    }
}
