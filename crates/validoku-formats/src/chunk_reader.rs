//! An input, read chunk by chunk and part by part.

use crate::cells::alphabet::Alphabet;
use crate::chunk::Chunk;
use crate::context::Context;
use crate::notes::Notes;
use crate::options::{Options, Setting};
use crate::part_reader::PartReader;
use crate::parts::opening::{self, Opened, Parts};
use crate::place::Part;
use crate::problem::{Problem, ProblemKind};
use crate::unwrap::buffer::TextBuffer;
use crate::unwrap::stream::{Progress, Stream};
use validoku::Shape;

/// Reads the records of one input in order. Nothing is read before the first [`read_chunk`](Self::read_chunk).
pub struct ChunkReader {
    options: Options,
    /// The input, until it has been opened.
    unread: Option<Unread>,
    /// Only a reader of bytes has it, so that a program that reads only text is linked without the binary formats.
    open_bytes: Option<OpenBytes>,
    /// The archives and workbooks that are open, outermost first.
    containers: Vec<Box<dyn Parts>>,
    current: Option<PartReader>,
    /// Why the latest part that was passed over has no board.
    without_boards: Option<Problem>,
    /// Whether any part has had a record or an error.
    has_reported: bool,
    notes: Notes,
    records: u64,
    dialect: Option<(Shape, Alphabet)>,
    progress: Progress,
    fast_path: bool,
    /// The shape of the answers in the next part.
    next_answers: Option<Shape>,
}

type OpenBytes = fn(Stream, &Part, Context<'_>, &Progress) -> Result<Opened, Problem>;

enum Unread {
    Bytes(Stream),
    Text(TextBuffer),
}

impl ChunkReader {
    /// Reads bytes.
    pub fn new(stream: Stream, options: &Options) -> Self {
        let progress = Progress::default();
        Self {
            progress: progress.clone(),
            open_bytes: Some(opening::open),
            ..Self::of(Unread::Bytes(stream.counted(&progress)), options)
        }
    }

    /// Reads text in memory.
    pub fn from_text(text: &str, options: &Options) -> Self {
        let text = text.trim_start_matches('\u{FEFF}');
        Self::of(
            Unread::Text(TextBuffer::of_bytes(text.as_bytes(), 1)),
            options,
        )
    }

    fn of(unread: Unread, options: &Options) -> Self {
        Self {
            options: options.clone(),
            unread: Some(unread),
            open_bytes: None,
            containers: Vec::new(),
            current: None,
            without_boards: None,
            has_reported: false,
            notes: Notes::default(),
            records: 0,
            dialect: None,
            progress: Progress::default(),
            fast_path: true,
            next_answers: options.answers,
        }
    }

    /// Sends every record through the general readers, so that tests can hold the fast path to them.
    pub fn without_fast_path(self) -> Self {
        Self {
            fast_path: false,
            ..self
        }
    }

    /// Reads the members and sheets that are yet to be opened as answers of this shape.
    pub fn expect_answers(&mut self, shape: Shape) {
        self.next_answers = Some(shape);
    }

    /// As [`expect_answers`](Self::expect_answers), from the next record on, for puzzles that differ in size.
    pub fn switch_answers(&mut self, shape: Shape) {
        (self.options.answers, self.next_answers) = (Some(shape), Some(shape));
    }

    /// Refills `chunk` with up to `max_records` records and any notes that are due, and tells whether there were any.
    ///
    /// A chunk may be short anywhere in the input, and its boards have one shape. An error comes after every record
    /// before it, with an empty chunk. It ends a file, a member or a sheet, and later calls go on with the next.
    pub fn read_chunk(&mut self, chunk: &mut Chunk, max_records: usize) -> Result<bool, Problem> {
        loop {
            chunk.reset(self.records + 1);
            let Some(current) = &mut self.current else {
                if self.open_next()? {
                    continue;
                }
                chunk.add_notes(self.notes.take(true));
                return match self.without_boards.take().filter(|_| !self.has_reported) {
                    Some(problem) if chunk.notes().is_empty() => Err(problem),
                    problem => {
                        self.without_boards = problem;
                        Ok(!chunk.notes().is_empty())
                    }
                };
            };
            match current.read(
                chunk,
                max_records.max(1),
                &self.options,
                self.fast_path,
                &mut self.notes,
            ) {
                Ok(true) => {
                    self.records += chunk.len() as u64;
                    self.has_reported |= !chunk.is_empty();
                    self.dialect = if chunk.has_own_shapes()
                        && current.shape() != Some(chunk.boards().shape())
                    {
                        Some((chunk.boards().shape(), Alphabet::default()))
                    } else {
                        current
                            .shape()
                            .map(|shape| (shape, current.alphabet()))
                            .or(self.dialect)
                    };
                    chunk.add_notes(self.notes.take(false));
                    return Ok(true);
                }
                Ok(false) => self.current = None,
                Err(problem) => {
                    let has_records = self.current.take().is_some_and(|part| part.has_records());
                    self.pass_over(problem, has_records)?;
                }
            }
        }
    }

    /// Opens the next part or container, or gives `false` after the last.
    fn open_next(&mut self) -> Result<bool, Problem> {
        self.options.answers = self.next_answers;
        let context = Context::new(&self.options);
        let (part, mut opened) = match (self.unread.take(), self.containers.last_mut()) {
            (Some(Unread::Bytes(stream)), _) => (
                Part::default(),
                check_sizes(&self.options).map(|()| Opened::Bytes(stream)),
            ),
            (Some(Unread::Text(text)), _) => (
                Part::default(),
                check_sizes(&self.options).and_then(|()| opening::open_text(text, context)),
            ),
            (None, Some(parts)) => match parts.next(context) {
                Some(next) => next,
                None => return Ok(self.containers.pop().is_some()),
            },
            (None, None) => return Ok(false),
        };
        loop {
            match opened {
                Ok(Opened::Bytes(stream)) => {
                    // A member's own progress is not that of its archive.
                    let progress = if self.containers.is_empty() {
                        self.progress.clone()
                    } else {
                        Progress::default()
                    };
                    let open = self.open_bytes.expect("text holds no stream of bytes");
                    opened = open(stream, &part, context, &progress);
                    continue;
                }
                Ok(Opened::Records(layout, mut account)) => {
                    if let (Some(name), None, true) =
                        (&self.options.sheet, &part.sheet, self.containers.is_empty())
                    {
                        account.notes.push(Problem::misfit(format!(
                            "there is no sheet named {name:?}: this is no workbook"
                        )));
                    }
                    self.current = Some(PartReader::new(part, layout, account, &self.options));
                }
                Ok(Opened::Parts(parts)) => {
                    self.containers.push(parts);
                    self.without_boards.get_or_insert_with(Problem::no_board);
                }
                Err(problem) => self.pass_over(problem.within(&part), false)?,
            }
            return Ok(true);
        }
    }

    /// A member or a sheet that has no board is passed over. Any other problem is an error.
    fn pass_over(&mut self, problem: Problem, has_records: bool) -> Result<(), Problem> {
        match problem.kind() {
            ProblemKind::NoBoard if !self.containers.is_empty() => {}
            ProblemKind::NotText if !self.containers.is_empty() && !has_records => {
                self.notes.add(problem, &self.options)
            }
            kind => {
                if kind == ProblemKind::Interrupted {
                    self.containers.clear();
                }
                self.has_reported = true;
                return Err(problem);
            }
        }
        Ok(())
    }

    /// The shape of the latest boards.
    pub fn shape(&self) -> Option<Shape> {
        self.dialect.map(|(shape, _)| shape)
    }

    /// Their own symbols.
    pub fn alphabet(&self) -> Alphabet {
        self.dialect
            .map(|(_, alphabet)| alphabet)
            .unwrap_or_default()
    }

    /// The header of the table that the latest records are lines of, with its line ending. Else empty.
    pub fn header(&self) -> &[u8] {
        self.current.as_ref().map_or(&[], PartReader::header)
    }

    /// About how many bytes of the input have been read.
    pub fn bytes_read(&self) -> u64 {
        self.progress.get()
    }
}

fn check_sizes(options: &Options) -> Result<(), Problem> {
    let mapped = options
        .regions
        .as_ref()
        .map(|regions| regions.shape().size());
    match (options.size, options.shape) {
        (Some(size), Some(shape)) if size != shape.size() => {
            let (rows, columns) = (shape.box_rows(), shape.box_columns());
            Err(Problem::misfit(format!(
                "boxes of {rows}x{columns} do not make a board of size {size}"
            ))
            .with_setting(Setting::Size))
        }
        (size, shape) if mapped.is_some() => match size
            .or(shape.map(Shape::size))
            .filter(|&size| Some(size) != mapped)
        {
            Some(size) => Err(
                Problem::misfit(format!("the map of regions is not {size}x{size}"))
                    .with_setting(Setting::Size),
            ),
            None => Ok(()),
        },
        (Some(size), _) => Shape::of_size(size).map(drop).map_err(Problem::misfit),
        _ => Ok(()),
    }
}
