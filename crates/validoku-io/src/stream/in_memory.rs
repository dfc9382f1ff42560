//! Boards that are in memory already. They are read as the table that would hold them, so that whatever works on a file
//! gives the same for them.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};
use std::sync::Arc;
use validoku::batch::Boards;
use validoku::{Puzzle, Shape};
use validoku_formats::internal::{
    ChunkReader, Label, Options, Stream, TableColumns, Target, write_header, write_puzzle,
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

    /// The shape of every board, if they share one that has boxes.
    fn shape(&self) -> Option<Shape> {
        let first = self.puzzle(0)?.shape();
        let is_shared = match &self.content {
            Content::Boards(_) => true,
            Content::Puzzles(puzzles) => puzzles.iter().all(|puzzle| puzzle.shape() == first),
        };
        (is_shared && first.has_boxes()).then_some(first)
    }

    /// Of the options, those that say how a file is laid out do not apply, and the puzzles have all their rules already.
    pub(super) fn open(self: &Arc<Self>, options: &Options) -> ChunkReader {
        let shape = self.shape();
        let options = Options {
            format: Some(Format::Csv),
            size: None,
            shape,
            rules: None,
            rule_keys: Default::default(),
            regions: None,
            symbols: Some(Symbols::Standard),
            column: Some("puzzle".into()),
            label_column: None,
            encoding: None,
            sheet: None,
            ..options.clone()
        };
        let mut header = Vec::new();
        // A link states its own shape, and holds its label.
        let target = shape.map_or(Target::Fpuzzles, |_| Target::Csv);
        let columns = TableColumns {
            solution: shape.is_some(),
            rules: shape.is_some() && matches!(self.content, Content::Puzzles(_)),
        };
        write_header(&mut header, Target::Csv, columns);
        let table = Table {
            source: self.clone(),
            target,
            columns,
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
    target: Target,
    columns: TableColumns,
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
                write_puzzle(&mut text, self.target, self.columns, &puzzle, label);
                self.rows_written += 1;
                self.cells_written += puzzle.shape().cell_count();
            }
            self.text = Cursor::new(text);
        }
        self.text.read(buffer)
    }
}
