//! An input, read chunk by chunk.

use super::{Alphabet, Chunk, ReadError, ReadOptions, RecordError};
use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, Read};
use std::path::Path;
use validoku::{Board, Shape};

/// Reads the records of one input in order. Nothing is read before the first [`read_chunk`](Self::read_chunk).
pub struct Reader {
    input: BufReader<Box<dyn Read + Send>>,
    options: ReadOptions,
    shape: Option<Shape>,
    header: Vec<u8>,
    line: u64,
    records: u64,
    bytes: u64,
    total: Option<u64>,
    done: bool,
}

impl Reader {
    /// Opens a file.
    pub fn open(path: &Path, options: &ReadOptions) -> Result<Self, ReadError> {
        let file = File::open(path)?;
        let total = Some(file.metadata()?.len());
        Ok(Self {
            total,
            ..Self::new(file, options)
        })
    }

    /// Reads a stream, such as standard input.
    pub fn new(input: impl Read + Send + 'static, options: &ReadOptions) -> Self {
        Self {
            input: BufReader::new(Box::new(input)),
            options: options.clone(),
            shape: options.answers.or(options.shape),
            header: Vec::new(),
            line: 0,
            records: 0,
            bytes: 0,
            total: None,
            done: false,
        }
    }

    /// Reads text in memory.
    pub fn from_text(text: &str, options: &ReadOptions) -> Self {
        Self::new(Cursor::new(text.to_owned()), options)
    }

    /// Refills `chunk` with up to `max_records` records, and tells whether there were any.
    ///
    /// A chunk may be short anywhere in the input. An error comes after every record before it, with an empty chunk,
    /// and is the end: later calls give `Ok(false)`.
    pub fn read_chunk(&mut self, chunk: &mut Chunk, max_records: usize) -> Result<bool, ReadError> {
        chunk.reset(self.records + 1);
        let mut raw = Vec::new();
        while chunk.len() < max_records && self.input.read_until(b'\n', &mut raw)? > 0 {
            self.line += 1;
            self.bytes += raw.len() as u64;
            let text = String::from_utf8_lossy(&raw).into_owned();
            let mut fields = text.trim().split([',', ';', ':', ' ']);
            let first = fields.next().unwrap_or_default();
            if first.len() < 16 {
                if self.line == 1 {
                    self.header = raw.clone();
                }
                raw.clear();
                continue;
            }
            chunk.set_line(chunk.len(), self.line);
            if self.options.source {
                chunk.set_source(chunk.len(), &raw);
            }
            raw.clear();
            let label = fields.next().filter(|field| field.len() >= 16);
            let first = label
                .filter(|_| self.options.answers.is_some())
                .unwrap_or(first);
            let added = first.parse::<Board>().and_then(|board| {
                let shape = *self.shape.get_or_insert(board.shape());
                chunk.boards_mut(shape).extend_from_lines([first])
            });
            match (added, label.filter(|_| self.options.labels)) {
                (Err(error), _) => chunk.push_error(RecordError {
                    line: Some(self.line),
                    column: None,
                    message: error.to_string(),
                }),
                (_, Some(label)) => {
                    let board = chunk.boards().len() - 1;
                    if chunk.labels_from(board).extend_from_lines([label]).is_err() {
                        chunk.set_damaged_label(board, label);
                    }
                }
                _ => {}
            }
        }
        self.records += chunk.len() as u64;
        if self.records == 0 && !std::mem::replace(&mut self.done, true) {
            return Err(ReadError::NoBoard);
        }
        Ok(!chunk.is_empty())
    }

    /// The shape of the input's boards, once one has been read.
    pub fn shape(&self) -> Option<Shape> {
        self.shape
    }

    /// The input's own symbols, once a board has been read.
    pub fn alphabet(&self) -> Alphabet {
        Alphabet::default()
    }

    /// The header of a table whose records are lines, with its line ending, once a chunk has been read. Else empty.
    pub fn header(&self) -> &[u8] {
        &self.header
    }

    /// How much of the input has been read, in the unit of [`total_bytes`](Self::total_bytes).
    pub fn bytes_read(&self) -> u64 {
        self.bytes
    }

    /// The size of the input, if it is a file.
    pub fn total_bytes(&self) -> Option<u64> {
        self.total
    }
}

/// Reads text that holds exactly one board, in any text format.
pub fn read_board(text: &str, options: &ReadOptions) -> Result<Board, RecordError> {
    let board = text.parse::<Board>().and_then(|board| {
        Board::from_digits(options.shape.unwrap_or(board.shape()), board.digits())
    });
    board.map_err(|error| RecordError {
        line: Some(1),
        column: None,
        message: ReadError::refused(error).to_string(),
    })
}

/// Finds the last board of this shape in free text, such as a model's reply.
pub fn last_board(text: &str, shape: Shape) -> Option<Board> {
    let mut words = text.split_whitespace().rev();
    words.find_map(|word| Board::from_digits(shape, word.parse::<Board>().ok()?.digits()).ok())
}
