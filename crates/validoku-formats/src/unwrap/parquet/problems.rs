//! The ways in which a Parquet file is refused.

use crate::limits::RECORD_BYTES;
use crate::problem::Problem;
use crate::unwrap::guarded::brief;
use parquet::errors::ParquetError;

pub fn damaged(cause: &str) -> Problem {
    Problem::damaged(format!("the Parquet file is cut off or damaged: {cause}"))
        .with_advice("copy or download it again")
}

pub fn undecodable() -> Problem {
    damaged("a page cannot be decoded")
}

pub fn unsupported(what: &str) -> Problem {
    Problem::unsupported(format!("the Parquet file uses {what}, which is not read"))
        .with_advice("write it again with the default settings")
}

pub fn row_too_large() -> Problem {
    let most = RECORD_BYTES >> 20;
    Problem::limit(format!(
        "a row of the Parquet file is larger than the limit of {most} MiB for a record"
    ))
}

/// Our own problems pass through the library, and come out whole.
pub fn into_library(problem: Problem) -> ParquetError {
    ParquetError::External(Box::new(problem))
}

pub fn from_library(error: ParquetError) -> Problem {
    let cause = match error {
        ParquetError::External(error) => match error.downcast() {
            Ok(problem) => return *problem,
            Err(error) => brief(error),
        },
        ParquetError::General(cause) | ParquetError::EOF(cause) => brief(cause),
        error => brief(error),
    };
    damaged(&format!("a page cannot be decoded ({cause})"))
}
