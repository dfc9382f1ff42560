//! The templates that an input has shown, each with its terms, and reading many records by one of them.

use super::doubt::is_beyond_doubt;
use super::{Miss, Template};
use crate::account::Form;
use crate::limits::RECORD_BYTES;
use std::borrow::Cow;

/// How many records go to the chunk at once.
pub const BATCH: usize = 128;

/// When a template applies, and what its records leave in the account.
pub struct Terms {
    /// The state of the layout's reader before a record, which must be that after it too.
    pub state: usize,
    pub form: Form,
    /// How many records the general readers judge together. All of them must fit, or none is taken.
    pub run: usize,
    /// What is kept of a record's text, where that is asked for.
    pub source: fn(&[u8]) -> Cow<'_, [u8]>,
    /// The lines of a record that are passed over, from 0.
    pub passed_over: Vec<u64>,
}

impl Terms {
    /// Those of a record that is a line, and is read by itself.
    pub fn of_line(form: Form) -> Self {
        Self {
            state: 0,
            form,
            run: 1,

            source: |line| line.into(),
            passed_over: Vec::new(),
        }
    }
}

pub struct Known {
    pub template: Template,
    pub terms: Terms,
    /// The line of a record on which its board starts, from 0.
    pub first_line: u64,
}

/// The templates of one input, the latest that was of use first.
#[derive(Default)]
pub struct Templates {
    pub known: Vec<Known>,
    pub misses: usize,
    /// The records of a run that are known to fit, but for which the chunk had no room.
    pub owed: usize,
    pub batch: Batch,
}

/// The records that have been read, and are not yet in the chunk.
#[derive(Default)]
pub struct Batch {
    symbols: Vec<u8>,
    pub boards: Vec<u8>,
    pub labels: Vec<u8>,
    /// Where each ends in the text.
    pub ends: Vec<usize>,
}

impl Batch {
    /// Reads up to `wanted` records of so many cells. After an error, those before it stay.
    pub fn read(
        &mut self,
        known: &Known,
        text: &[u8],
        cells: usize,
        wanted: usize,
    ) -> Result<(), Miss> {
        self.symbols.resize(2 * cells + 1, 0);
        self.boards.resize(BATCH * cells, 0);
        self.labels.resize(BATCH * cells, 0);
        self.ends.clear();
        let (
            Known {
                template, terms, ..
            },
            mut end,
        ) = (known, 0);
        for count in 1..wanted + 1 {
            let rest = &text[end..text.len().min(end + RECORD_BYTES)];
            end += template.read(rest, &mut self.symbols)?;
            let span = (count - 1) * cells..count * cells;
            let (board, label) = (
                &mut self.boards[span.clone()],
                &mut self.labels[span.clone()],
            );
            let is_sure = |boards: &[u8], labels: &[u8]| {
                count < terms.run
                    || (is_beyond_doubt(&boards[span.end - terms.run * cells..span.end])
                        && (!template.has_label || is_beyond_doubt(&labels[span.clone()])))
            };
            let fits = template.decode(&self.symbols, board, label)
                && (!template.is_guessed || is_sure(&self.boards, &self.labels));
            if !fits {
                return Err(Miss::Differs);
            }
            self.ends.push(end);
        }
        Ok(())
    }
}
