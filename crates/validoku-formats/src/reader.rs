//! The promised way in: a file as an iterator of records.

use crate::account::TablePlan;
use crate::chunk::{Chunk, Label};
use crate::chunk_reader::ChunkReader;
use crate::notes::MARKS_LEFT_OUT;
use crate::options::{Encoding, Format, Options, Symbols};
use crate::place::Place;
use crate::problem::Problem;
use crate::single;
use crate::unwrap::stream::Stream;
use std::collections::VecDeque;
use std::io::{Read, Seek};
use validoku::explain::Game;
use validoku::variant::{NamedRule, Regions};
use validoku::{Board, Puzzle, Shape};

const CHUNK_RECORDS: usize = 256;

/// What settles a reading where the content leaves doubt. The default recognises everything from the content.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ReadOptions(Options);

impl ReadOptions {
    /// The layout. Input that reads but is in another gets a note.
    pub fn format(self, format: Format) -> Self {
        Self(Options {
            format: Some(format),
            ..self.0
        })
    }

    /// The size and the boxes of every board.
    pub fn shape(self, shape: Shape) -> Self {
        Self(Options {
            shape: Some(shape),
            ..self.0
        })
    }

    /// How text spells the digits.
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self(Options {
            symbols: Some(symbols),
            ..self.0
        })
    }

    /// How numbers stand for cells. It never applies to strings.
    pub fn encoding(self, encoding: Encoding) -> Self {
        Self(Options {
            encoding: Some(encoding),
            ..self.0
        })
    }

    /// The column or field of the boards: its name, or its position from 1.
    pub fn column(self, column: &str) -> Self {
        Self(Options {
            column: Some(column.to_owned()),
            ..self.0
        })
    }

    /// The column or field of the labels, named in the same way.
    pub fn label_column(self, column: &str) -> Self {
        Self(Options {
            label_column: Some(column.to_owned()),
            ..self.0
        })
    }

    /// Takes the records for puzzle and solution by turns, so that each pair is one record with a label.
    pub fn pairs(self, pairs: bool) -> Self {
        Self(Options { pairs, ..self.0 })
    }

    /// The one sheet of a workbook to read.
    pub fn sheet(self, sheet: &str) -> Self {
        Self(Options {
            sheet: Some(sheet.to_owned()),
            ..self.0
        })
    }

    /// Rules that every board is under, beside any of its own. Ask [`Record::puzzle`], which has them.
    pub fn rules(self, rules: impl IntoIterator<Item = NamedRule>) -> Self {
        let rules = Some(Vec::from_iter(rules)).filter(|rules| !rules.is_empty());
        Self(Options { rules, ..self.0 })
    }

    /// Drops each record's own rules, and any that [`rules`](Self::rules) gave.
    pub fn classic_rules(self) -> Self {
        Self(Options {
            rules: Some(Vec::new()),
            ..self.0
        })
    }

    /// The regions of every board, in place of its boxes. They fix the size, which may be prime.
    pub fn regions(self, regions: Regions) -> Self {
        Self(Options {
            regions: Some(regions),
            ..self.0
        })
    }

    /// Makes an error of every note, and of every line that is not a record, a header, a comment or empty.
    pub fn strict(self, strict: bool) -> Self {
        Self(Options { strict, ..self.0 })
    }
}

/// A board of a file, with what came with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// The board. A saved game is as it was played.
    pub board: Board,
    /// The board with any pencil marks and rules. Its answers are the ones that the command gives.
    pub puzzle: Puzzle,
    /// The solution that is stored with it, which need not be right; or its text, if it is no board of that shape.
    pub label: Option<Result<Board, String>>,
    /// For a saved game with entries, its puzzle.
    pub givens: Option<Board>,
    /// For the same, the whole game, with the player's notes.
    pub game: Option<Game>,
    /// Its number in the input, from 1. Records that are in error count too.
    pub number: u64,
    /// Where it starts.
    pub place: Place,
}

/// The records of an input, in order and in bounded memory.
///
/// An error takes the place of a record that cannot be read, or follows the last record of a file that breaks off.
/// The records after it are still read.
pub struct Reader {
    chunks: Option<ChunkReader>,
    chunk: Chunk,
    due: VecDeque<Result<Record, Problem>>,
    strict: bool,
    notes: Vec<Problem>,
    plans: Vec<TablePlan>,
}

impl Reader {
    /// Reads a file, or anything else that can be read in any order, from where it stands.
    pub fn new(file: impl Read + Seek + Send + 'static, options: &ReadOptions) -> Self {
        match Stream::seekable(file) {
            Ok(stream) => Self::of(stream, options),
            Err(error) => Self {
                chunks: None,
                due: [Err(error.into())].into(),
                ..Self::from_stream(std::io::empty(), options)
            },
        }
    }

    /// Reads a stream. A workbook, a zip archive or a Parquet file is first copied to memory, up to 64 MiB.
    pub fn from_stream(stream: impl Read + Send + 'static, options: &ReadOptions) -> Self {
        Self::of(Stream::new(stream), options)
    }

    fn of(stream: Stream, options: &ReadOptions) -> Self {
        let options = Options {
            labels: true,
            marks: true,
            ..options.0.clone()
        };
        Self {
            chunks: Some(ChunkReader::new(stream, &options)),
            chunk: Chunk::default(),
            due: VecDeque::new(),
            strict: options.strict,
            notes: Vec::new(),
            plans: Vec::new(),
        }
    }

    /// Where two readings fitted and one was chosen, or something with meaning was left out. They are known only once
    /// the last record has been read.
    pub fn notes(&self) -> &[Problem] {
        &self.notes
    }

    /// How each table so far was read.
    pub fn plans(&self) -> &[TablePlan] {
        &self.plans
    }

    fn unpack_chunk(&mut self) {
        let chunk = &self.chunk;
        for record in chunk.records() {
            self.due
                .push_back(record.board.map_err(Clone::clone).map(|index| {
                    let puzzle = chunk.puzzle(index).into_owned();
                    let board = puzzle.board().clone();
                    let label = match chunk.label(index) {
                        Label::Absent => None,
                        Label::Digits(digits) => {
                            Board::from_digits(board.shape(), digits).ok().map(Ok)
                        }
                        Label::Damaged(text) => Some(Err(text.to_owned())),
                    };
                    Record {
                        board,
                        puzzle,
                        game: chunk.game(index, None).and_then(Result::ok),
                        label,
                        givens: chunk.givens(index).cloned(),
                        number: record.number,
                        place: record.place(),
                    }
                }));
        }
        self.plans.extend_from_slice(chunk.plans());
        if self.strict {
            self.due.extend(chunk.notes().iter().cloned().map(Err));
        } else {
            self.notes.extend_from_slice(chunk.notes());
        }
    }
}

impl Iterator for Reader {
    type Item = Result<Record, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.due.is_empty() {
            match self
                .chunks
                .as_mut()?
                .read_chunk(&mut self.chunk, CHUNK_RECORDS)
            {
                Ok(true) => self.unpack_chunk(),
                Ok(false) => self.chunks = None,
                Err(problem) => return Some(Err(problem)),
            }
        }
        self.due.pop_front()
    }
}

/// Reads text that holds exactly one board, in any text format. To see its notes, use a [`Reader`] or be strict.
///
/// A board with pencil marks or variant rules is an error, and a HoDoKu line loses its deleted candidates. [`read_puzzle`] keeps all.
///
/// ```
/// let board = validoku_formats::read_board("[[0,0,3,0],[4,0,0,0],[0,0,1,0],[0,0,0,2]]", &Default::default())?;
/// assert_eq!(board.to_string(), "..3.4.....1....2");
/// # Ok::<(), validoku_formats::Problem>(())
/// ```
pub fn read_board(text: &str, options: &ReadOptions) -> Result<Board, Problem> {
    let found = single::read_one(text, &options.0)?;
    match found
        .notes
        .iter()
        .find(|note| note.cause() == MARKS_LEFT_OUT)
    {
        Some(note) => Err(
            Problem::misfit("this board has pencil marks, so read it as a puzzle")
                .with_place(note.place().clone()),
        ),
        None if found.puzzle.rules().is_some() => Err(Problem::misfit(
            "this board has variant rules, so read it as a puzzle",
        )),
        None => Ok(found.board),
    }
}

/// As [`read_board`], with any pencil marks and rules.
///
/// ```
/// let puzzle = validoku_formats::read_puzzle("23 12 3 4\n3 4 1 2\n12 12 4 3\n4 3 2 1", &Default::default())?;
/// assert_eq!(puzzle.solve().unwrap().to_string(), "2134341212434321");
/// # Ok::<(), validoku_formats::Problem>(())
/// ```
pub fn read_puzzle(text: &str, options: &ReadOptions) -> Result<Puzzle, Problem> {
    let options = Options {
        marks: true,
        ..options.0.clone()
    };
    single::read_one(text, &options).map(|found| found.puzzle)
}

/// The final answer in a model's reply, if it is a board of this shape.
///
/// ```
/// let reply = "<think>1111111111111111</think> So: 1234, 4321, 2413, 3142.";
/// let answer = validoku_formats::read_answer(reply, validoku::Shape::of_size(4)?);
/// assert_eq!(answer.unwrap().to_string(), "1234432124133142");
/// # Ok::<(), validoku::BoardError>(())
/// ```
pub fn read_answer(reply: &str, shape: Shape) -> Option<Board> {
    single::read_answer(reply, shape, &Options::default())
}
