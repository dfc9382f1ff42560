//! Boards that are in memory already. They are read as the table that would hold them, so that whatever works on a file
//! gives the same for them.

use std::io::{self, Cursor, Read};
use std::sync::Arc;
use validoku::Shape;
use validoku::batch::Boards;
use validoku_formats::internal::{
    ChunkReader, Label, Options, Stream, Target, write_board, write_header,
};
use validoku_formats::{Format, Symbols};

/// How many rows are written at a time.
const ROWS: usize = 1024;

/// Boards of one shape, with any labels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InMemory {
    /// The boards.
    pub boards: Boards,
    /// Nothing, or the digits of a label for each board. All zeros are no label, and a digit too large for the shape
    /// makes a damaged one.
    pub labels: Vec<u8>,
}

impl InMemory {
    /// Of the options, those that say how a file is laid out do not apply.
    pub(super) fn open(self: &Arc<Self>, options: &Options) -> ChunkReader {
        let options = Options {
            format: Some(Format::Csv),
            size: None,
            shape: Some(self.boards.shape()),
            symbols: Some(Symbols::Standard),
            column: Some("puzzle".into()),
            label_column: None,
            encoding: None,
            sheet: None,
            ..options.clone()
        };
        let mut header = Vec::new();
        write_header(&mut header, Target::Csv, true);
        let table = Table {
            source: self.clone(),
            rows_written: 0,
            text: Cursor::new(header),
        };
        ChunkReader::new(Stream::new(table), &options)
    }

    fn label(&self, index: usize, shape: Shape) -> Label<'_> {
        match self.labels.chunks(shape.cell_count()).nth(index) {
            Some(digits)
                if digits
                    .iter()
                    .any(|&digit| usize::from(digit) > shape.size()) =>
            {
                Label::Damaged("unreadable")
            }
            Some(digits) if digits.iter().any(|&digit| digit != 0) => Label::Digits(digits),
            _ => Label::Absent,
        }
    }
}

struct Table {
    source: Arc<InMemory>,
    rows_written: usize,
    text: Cursor<Vec<u8>>,
}

impl Read for Table {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.text.position() == self.text.get_ref().len() as u64 {
            let (shape, mut text) = (self.source.boards.shape(), Vec::new());
            let boards = self.source.boards.digits().chunks(shape.cell_count());
            for digits in boards.skip(self.rows_written).take(ROWS) {
                write_board(
                    &mut text,
                    Target::Csv,
                    true,
                    shape,
                    digits,
                    self.source.label(self.rows_written, shape),
                );
                self.rows_written += 1;
            }
            self.text = Cursor::new(text);
        }
        self.text.read(buffer)
    }
}
