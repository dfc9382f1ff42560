//! What one thread works on at a time.

use super::input::Input;
use std::sync::Arc;
use validoku_formats::Problem;
use validoku_formats::internal::{Alphabet, Chunk, Record};
use validoku_report::audit::Case;

/// Consecutive records of one file, and what is to be said after them.
#[derive(Debug, Default)]
pub struct Batch {
    /// The file. Of a folder, it is the one inside.
    pub input: Arc<Input>,
    /// The records.
    pub chunk: Chunk,
    /// The file's own symbols.
    pub alphabet: Alphabet,
    /// The header of the table, if it starts here and the records' own text was asked for.
    pub header: Vec<u8>,
    /// The errors that are no record's: why a file, a member or a sheet ends early, or a note under `strict`.
    pub errors: Vec<Problem>,
    /// The notes.
    pub notes: Vec<Problem>,
    /// How far this batch took the reader into the input.
    pub bytes: u64,
    /// In a folder, the number of records in the files before this one.
    pub(super) records_before: Option<u64>,
}

impl Batch {
    /// One of its records as a case of some fault. Where a line would not say which file or sheet, it has none.
    pub fn case_of(&self, record: Record) -> Case {
        Case {
            record: self.records_before.unwrap_or(0) + record.number,
            line: record
                .line
                .filter(|_| self.records_before.is_none() && !record.is_in_part()),
            twin: None,
        }
    }
}
