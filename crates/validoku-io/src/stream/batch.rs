//! What one thread works on at a time.

use super::input::Input;
use std::sync::Arc;
use validoku_formats::internal::{Alphabet, Chunk, Record};
use validoku_formats::{Problem, ProblemKind};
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
    /// The number of records in all the files before this one.
    pub(super) records_in_earlier_files: u64,
}

impl Batch {
    /// The name of the file, with any member and sheet that the records are in.
    pub(crate) fn part_name(&self) -> String {
        let place = self
            .chunk
            .records()
            .next()
            .map(|record| record.place())
            .unwrap_or_default();
        let inner = place.member().into_iter().chain(place.sheet());
        let name = inner.fold(self.input.to_string(), |name, inner| {
            format!("{name}:{inner}")
        });
        name.replace(char::is_control, "\u{fffd}")
    }

    /// The place of one of its records among those of all the inputs, from 0.
    pub fn index_in_run(&self, record: Record) -> u64 {
        self.records_in_earlier_files + record.number - 1
    }

    /// The error for answers or labels that were read at another size than these puzzles have.
    pub(crate) fn unlike(&self, puzzles: &Chunk) -> Option<Problem> {
        let (own, theirs) = (self.chunk.boards().shape(), puzzles.boards().shape());
        let first = self.chunk.records().next();
        let first = first.filter(|_| own != theirs && !puzzles.boards().is_empty())?;
        let cause = format!(
            "this record's puzzle is {theirs}, and those before it are {own}; \
            give each size a file or a sheet of its own, as the puzzles have"
        );
        Some(Problem::new(ProblemKind::Misfit, cause).with_place(first.place()))
    }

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
