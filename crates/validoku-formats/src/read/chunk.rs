//! A run of records, as a reader hands them over.

use super::RecordError;
use super::draft::RECORD_LIMIT;
use validoku::Shape;
use validoku::batch::Boards;

/// Consecutive records of one input. Reuse it: its memory is kept from one refill to the next.
///
/// Only what is irregular is stored record by record, so a run of clean lines costs nothing beyond its boards.
#[derive(Debug)]
pub struct Chunk {
    boards: Boards,
    first_number: u64,
    /// By record index.
    errors: Vec<(usize, RecordError)>,
    /// A record index and its line. Each record up to the next entry is one line further on.
    line_runs: Vec<(usize, u64)>,
    /// Side by side with the boards, as far as the last one that has a label.
    labels: Boards,
    /// The boards whose place in `labels` is only a filler, with the text of the label if it is damaged.
    label_gaps: Vec<(usize, Option<Box<str>>)>,
    source: Vec<u8>,
    /// Where each record ends in `source`, as far as the last one that has any.
    source_ends: Vec<usize>,
    /// The bytes of source text and of damaged labels.
    text_bytes: usize,
}

/// One record of a chunk.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    /// Its number in the input, from 1.
    pub number: u64,
    /// The line on which it starts, from 1. Binary inputs have none.
    pub line: Option<u64>,
    /// Its line as it came in, with its line ending if it had one, where that was asked for and the record is a line.
    pub source: Option<&'a [u8]>,
    /// The index of its board in [`Chunk::boards`], or why it has none.
    pub board: Result<usize, &'a RecordError>,
}

/// The solution that came with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label<'a> {
    /// There was none, or labels were not asked for.
    Absent,
    /// Cells of the board's shape, with 0 for a blank. They need not solve the board.
    Digits(&'a [u8]),
    /// Text that is not a board of that shape.
    Damaged(&'a str),
}

impl Default for Chunk {
    fn default() -> Self {
        Self {
            boards: Boards::new(Shape::CLASSIC),
            first_number: 1,
            errors: Vec::new(),
            line_runs: Vec::new(),
            labels: Boards::new(Shape::CLASSIC),
            label_gaps: Vec::new(),
            source: Vec::new(),
            source_ends: Vec::new(),
            text_bytes: 0,
        }
    }
}

impl Chunk {
    /// The number of records, those in error included.
    pub fn len(&self) -> usize {
        self.boards.len() + self.errors.len()
    }

    /// Whether there is no record.
    pub fn is_empty(&self) -> bool {
        self.boards.is_empty() && self.errors.is_empty()
    }

    /// The boards of the readable records, in order.
    pub fn boards(&self) -> &Boards {
        &self.boards
    }

    /// Whether any record is in error. If none is, record `i` has board `i`.
    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// Whether any board has a label, sound or damaged.
    pub fn has_labels(&self) -> bool {
        !self.labels.is_empty()
    }

    /// The label of the board with this index.
    pub fn label(&self, board: usize) -> Label<'_> {
        if let Ok(gap) = self.label_gaps.binary_search_by_key(&board, |gap| gap.0) {
            return self.label_gaps[gap]
                .1
                .as_deref()
                .map_or(Label::Absent, Label::Damaged);
        }
        let cells = self.labels.shape().cell_count();
        let digits = self.labels.digits().chunks_exact(cells).nth(board);
        digits.map_or(Label::Absent, Label::Digits)
    }

    /// The record with this index, which must be below [`len`](Self::len).
    pub fn record(&self, index: usize) -> Record<'_> {
        let run = self.line_runs.partition_point(|run| run.0 <= index);
        let start = index
            .checked_sub(1)
            .and_then(|before| self.source_ends.get(before));
        let source = (self.source_ends.get(index))
            .map(|&end| &self.source[start.copied().unwrap_or(0)..end]);
        Record {
            number: self.first_number + index as u64,
            line: (self.line_runs[..run].last())
                .map(|&(first, line)| line + (index - first) as u64),
            source: source.filter(|text| !text.is_empty()),
            board: match self.errors.binary_search_by_key(&index, |error| error.0) {
                Ok(error) => Err(&self.errors[error].1),
                Err(errors_before) => Ok(index - errors_before),
            },
        }
    }

    /// Every record, in order.
    pub fn records(&self) -> impl ExactSizeIterator<Item = Record<'_>> {
        (0..self.len()).map(|index| self.record(index))
    }

    pub(super) fn reset(&mut self, first_number: u64) {
        self.first_number = first_number;
        self.boards.truncate(0);
        self.labels.truncate(0);
        self.errors.clear();
        self.line_runs.clear();
        self.label_gaps.clear();
        self.source.clear();
        self.source_ends.clear();
        self.text_bytes = 0;
    }

    /// The bytes of text that it keeps beside its boards.
    pub fn text_bytes(&self) -> usize {
        self.text_bytes
    }

    /// How many more records it takes. Long records fill it early, so that memory stays bounded.
    pub(super) fn room(&self, max_records: usize) -> usize {
        if self.text_bytes >= RECORD_LIMIT {
            0
        } else {
            max_records.saturating_sub(self.len())
        }
    }

    /// The boards, to add to. An input has one shape, so it changes only while there are none.
    pub(super) fn boards_mut(&mut self, shape: Shape) -> &mut Boards {
        if self.boards.shape() != shape {
            self.boards = Boards::new(shape);
            self.labels = Boards::new(shape);
        }
        &mut self.boards
    }

    /// Notes the line of the record with this index, and so of any on the lines straight after it.
    pub(super) fn set_line(&mut self, index: usize, line: u64) {
        let follows = |&(first, start): &(usize, u64)| start + (index - first) as u64 == line;
        if !self.line_runs.last().is_some_and(follows) {
            self.line_runs.push((index, line));
        }
    }

    pub(super) fn set_source(&mut self, index: usize, text: &[u8]) {
        self.source_ends.resize(index, self.source.len());
        self.source.extend_from_slice(text);
        self.text_bytes += text.len();
        self.source_ends.push(self.source.len());
    }

    pub(super) fn push_error(&mut self, error: RecordError) {
        self.errors.push((self.len(), error));
    }

    /// The labels, filled up so that the next one added belongs to the board with this index.
    pub(super) fn labels_from(&mut self, board: usize) -> &mut Boards {
        while self.labels.len() < board {
            self.push_label_gap(None);
        }
        &mut self.labels
    }

    pub(super) fn set_damaged_label(&mut self, board: usize, text: &str) {
        self.labels_from(board);
        self.text_bytes += text.len();
        self.push_label_gap(Some(text.into()));
    }

    fn push_label_gap(&mut self, text: Option<Box<str>>) {
        self.label_gaps.push((self.labels.len(), text));
        let filler = validoku::Board::empty(self.labels.shape());
        self.labels
            .push(&filler)
            .expect("the filler has the shape of the labels");
    }
}
