//! Boards that are in memory already. They are read as the table that would hold them, so that whatever works on a file
//! gives the same for them.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};
use std::sync::Arc;
use validoku::batch::Boards;
use validoku::{Puzzle, Shape};
use validoku_formats::internal::{
    ChunkReader, Label, Options, Stream, Target, write_header, write_puzzle,
};
use validoku_formats::{Format, Symbols};

/// How many rows are written at a time.
const ROWS: usize = 1024;

/// Boards with any labels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InMemory {
    content: Content,
    /// Nothing, or the digits of a label for each board. All zeros are no label, and a digit too large for the shape
    /// makes a damaged one.
    labels: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    Boards(Boards),
    Puzzles(Vec<Puzzle>),
}

impl InMemory {
    /// Plain boards, with the digits of their labels end to end.
    pub fn of_boards(boards: Boards, labels: Vec<u8>) -> Self {
        let content = Content::Boards(boards);
        Self { content, labels }
    }

    /// The same for whole puzzles.
    pub fn of_puzzles(puzzles: Vec<Puzzle>, labels: Vec<u8>) -> Self {
        let content = Content::Puzzles(puzzles);
        Self { content, labels }
    }

    fn puzzle(&self, index: usize) -> Option<Cow<'_, Puzzle>> {
        match &self.content {
            Content::Boards(boards) => boards.get(index).map(|board| Cow::Owned(board.into())),
            Content::Puzzles(puzzles) => puzzles.get(index).map(Cow::Borrowed),
        }
    }

    /// Of the options, those that say how a file is laid out do not apply.
    pub(super) fn open(self: &Arc<Self>, options: &Options) -> ChunkReader {
        let options = Options {
            format: Some(Format::Csv),
            size: None,
            shape: self.puzzle(0).map(|first| first.shape()),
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
            cells_written: 0,
            text: Cursor::new(header),
        };
        ChunkReader::new(Stream::new(table), &options)
    }

    fn label(&self, start: usize, shape: Shape) -> Label<'_> {
        match self.labels.get(start..start + shape.cell_count()) {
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
    cells_written: usize,
    text: Cursor<Vec<u8>>,
}

impl Read for Table {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.text.position() == self.text.get_ref().len() as u64 {
            let (source, mut text) = (&self.source, Vec::new());
            for puzzle in (self.rows_written..)
                .take(ROWS)
                .map_while(|index| source.puzzle(index))
            {
                let label = source.label(self.cells_written, puzzle.shape());
                write_puzzle(&mut text, Target::Csv, true, &puzzle, label);
                self.rows_written += 1;
                self.cells_written += puzzle.shape().cell_count();
            }
            self.text = Cursor::new(text);
        }
        self.text.read(buffer)
    }
}
