//! Records that are written as an earlier one was: learning their templates, and taking them by those.
//!
//! A template is kept only if it reads its own record as the general readers do. That they would read its other
//! records in the same way is for each layout to see to, in what it marks and in its [`Terms`].

use super::FastPath;
use crate::cells::written::Cells;
use crate::draft::Draft;
use crate::options::Encoding;
use crate::place::Position;
use crate::template::Miss;
use crate::template::known::{BATCH, Known, Terms};
use crate::template::sketch::Sketch;
use crate::unwrap::buffer::TextBuffer;

/// A file may have a few shapes of record, as where some lack a field.
const MOST_TEMPLATES: usize = 8;

/// Each of the first misses is learned from, and then one in so many, so that a file with no pattern loses little.
const PATIENCE: usize = 23;

/// No longer record is learned from.
pub const LONGEST_SAMPLE: usize = 32 << 10;

/// Why no more records were taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    /// The chunk is full, or the next record is left to the general readers.
    Done,
    /// The next record may fit once more of it has been read.
    Short,
    /// It fits no template, and is worth a sketch.
    Unknown,
}

impl FastPath<'_> {
    /// Takes records for as long as some template for this state of the layout's reader fits.
    pub fn take_alike(&mut self, input: &mut TextBuffer, state: usize) -> Stop {
        let options = self.options;
        let is_plain = self.dialect.is_standard()
            && options
                .encoding
                .is_none_or(|encoding| encoding == Encoding::Plain)
            && (options.source || !options.all_columns)
            && !input.is_sheet();
        let (mut tried, mut is_short) = (0, false);
        loop {
            let (room, templates) = (self.room(), &mut *self.templates);
            if room == 0 || !is_plain {
                return Stop::Done;
            }
            let Some(known) = templates.known.get(tried) else {
                break;
            };
            tried += 1;
            if known.terms.state != state {
                continue;
            }
            let (run, batch) = (known.terms.run, &mut templates.batch);
            let wanted = match templates.owed {
                0 if run == 1 => room.min(BATCH),
                0 => run,
                owed => room.min(owed),
            };
            let outcome = batch.read(known, input.buffered(), self.shape.cell_count(), wanted);
            if batch.ends.is_empty() || (run > 1 && outcome.is_err()) {
                is_short |= outcome == Err(Miss::Short);
                continue;
            }
            templates.owed = templates.owed.max(batch.ends.len()) - room.min(batch.ends.len());
            batch.ends.truncate(room);
            templates.known.swap(0, tried - 1);
            self.add_batch(input);
            (tried, is_short) = (usize::from(outcome.is_err()), outcome == Err(Miss::Short));
        }
        if is_short || input.buffered().is_empty() {
            return Stop::Short;
        }
        self.templates.misses += 1;
        match self.templates.misses {
            misses if misses < PATIENCE || misses.is_multiple_of(PATIENCE) => Stop::Unknown,
            _ => Stop::Done,
        }
    }

    /// Moves the records that the first template has read to the chunk, and consumes them.
    fn add_batch(&mut self, input: &mut TextBuffer) {
        let (known, batch) = (&self.templates.known[0], &self.templates.batch);
        let (first, boards) = (self.chunk.len(), self.chunk.boards().len());
        let digits = ..batch.ends.len() * self.shape.cell_count();
        let mut added =
            (self.chunk.boards_mut(self.shape)).extend_from_digits(&batch.boards[digits]);
        if known.template.has_label && self.options.labels {
            added = (self.chunk.labels_from(boards)).extend_from_digits(&batch.labels[digits]);
        }
        added.expect("a template gives digits of its shape");
        let (mut start, mut at, lines) = (0, input.line_position(), known.template.lines);
        for (index, &end) in (first..).zip(&batch.ends) {
            self.chunk.set_position(index, at.down(known.first_line));
            for &line in &known.terms.passed_over {
                self.account.passed_over.push(at.down(line));
            }
            if self.options.source {
                let source = (known.terms.source)(&input.buffered()[start..end]);
                self.chunk.set_source(index, &source);
            }
            (start, at) = (end, at.down(lines as u64));
        }
        input.consume_counted(start, lines * batch.ends.len());
    }

    /// Keeps the template of a record, given what the general readers make of it where it starts at `start`.
    pub fn learn(
        &mut self,
        sketch: &Sketch<'_>,
        draft: &Draft,
        start: Position,
        terms: Terms,
    ) -> Option<()> {
        let digits_of = |cells: &Cells| {
            let mut digits = Vec::new();
            let is_plain = cells
                .written()
                .iter()
                .all(|cell| !cell.entered && cell.notes.is_empty());
            self.dialect.decode(cells, &mut digits).ok()?;
            (is_plain && !cells.written().is_empty()).then_some(digits)
        };
        // The first record of each form may be due a note.
        let is_usual = self.account.forms.iter().any(|seen| seen.0 == terms.form);
        if !is_usual || draft.note.is_some() || !draft.replies.is_empty() || terms.run > BATCH {
            return None;
        }
        let board = digits_of(&draft.cells)?;
        let known = Known {
            template: sketch.template(&board)?,
            first_line: draft.at.line()?.checked_sub(start.line()?)?,
            terms,
        };
        let (cells, run, batch) = (board.len(), known.terms.run, &mut self.templates.batch);
        // The spaces let whole words be loaded at the end.
        let text = [&sketch.text.repeat(run)[..], &[b' '; 8]].concat();
        batch.read(&known, &text, cells, run).ok()?;
        let label = match &draft.label {
            Some(label) => Some(digits_of(&label.cells)?),
            None => None,
        };
        let has_label = known.template.has_label && self.options.labels;
        let agrees = batch.ends[0] == sketch.text.len()
            && batch.boards[..cells] == board
            && has_label.then_some(&batch.labels[..cells]) == label.as_deref();
        agrees.then(|| {
            self.templates.known.truncate(MOST_TEMPLATES - 1);
            self.templates.known.insert(0, known);
        })
    }
}
