//! An input, read chunk by chunk.

use super::clean::Clean;
use super::draft::{Context, Draft};
use super::input::Input;
use super::sink::Sink;
use super::source::{Content, Progress, Source};
use super::{Alphabet, Chunk, Format, ReadError, ReadOptions, npy, parquet, table, text, xml};
use std::collections::VecDeque;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use validoku::Shape;

/// The reader of one format.
pub(super) trait Records: Send {
    /// Reads a little further, adding any records that this completes. Gives `false` at the end of the input.
    fn step(&mut self, context: Context<'_>, out: &mut VecDeque<Draft>) -> Result<bool, ReadError>;

    /// Adds the records that are still held back, at the end of the input or before an error.
    fn flush(&mut self, _context: Context<'_>, _out: &mut VecDeque<Draft>) {}

    /// Takes the clean records that come next, if any do.
    fn take_clean(&mut self, _clean: &mut Clean<'_>) {}

    /// Whether the next step may have to wait for whoever writes the input.
    fn may_stall(&self) -> bool {
        false
    }

    fn header(&self) -> &[u8] {
        &[]
    }

    /// The line of a count of boards, and the count.
    fn announced(&self) -> Option<(u64, u64)> {
        None
    }
}

/// Reads the records of one input in order. Nothing is read before the first [`read_chunk`](Self::read_chunk).
pub struct Reader {
    /// The input, until it has been recognised.
    unread: Option<Unread>,
    format: Option<Box<dyn Records>>,
    sink: Sink,
    /// Set at the end of the input, with the error that is due after the last record.
    end: Option<Result<(), ReadError>>,
    finished: bool,
    records: u64,
    progress: Progress,
    total_bytes: Option<u64>,
    fast_path: bool,
}

enum Unread {
    Bytes(Source),
    Text(Input),
}

impl Reader {
    /// Opens a file.
    pub fn open(path: &Path, options: &ReadOptions) -> Result<Self, ReadError> {
        let stream = File::open(path)?;
        let metadata = stream.metadata()?;
        let file = metadata.is_file().then(|| stream.try_clone()).transpose()?;
        let source = Source {
            stream: Box::new(stream),
            can_stall: file.is_none(),
            file,
        };
        Ok(Self {
            total_bytes: metadata.is_file().then_some(metadata.len()),
            ..Self::of(Unread::Bytes(source), options)
        })
    }

    /// Reads a stream, such as standard input.
    pub fn new(input: impl Read + Send + 'static, options: &ReadOptions) -> Self {
        Self::of(
            Unread::Bytes(Source {
                stream: Box::new(input),
                file: None,
                can_stall: true,
            }),
            options,
        )
    }

    /// Reads text in memory.
    pub fn from_text(text: &str, options: &ReadOptions) -> Self {
        let text = text.trim_start_matches('\u{FEFF}');
        Self::of(Unread::Text(Input::of_bytes(text.as_bytes(), 1)), options)
    }

    fn of(unread: Unread, options: &ReadOptions) -> Self {
        Self {
            unread: Some(unread),
            format: None,
            sink: Sink::new(options),
            end: None,
            finished: false,
            records: 0,
            progress: Progress::default(),
            total_bytes: None,
            fast_path: true,
        }
    }

    /// Sends every record through the general readers, so that tests can hold the fast path to them.
    #[doc(hidden)]
    pub fn without_fast_path(self) -> Self {
        Self {
            fast_path: false,
            ..self
        }
    }

    /// Refills `chunk` with up to `max_records` records, and tells whether there were any.
    ///
    /// A chunk may be short anywhere in the input. An error comes after every record before it, with an empty chunk,
    /// and is the end: later calls give `Ok(false)`.
    pub fn read_chunk(&mut self, chunk: &mut Chunk, max_records: usize) -> Result<bool, ReadError> {
        chunk.reset(self.records + 1);
        if self.finished {
            return Ok(false);
        }
        if let Some(unread) = self.unread.take() {
            match self.recognise(unread) {
                Ok(format) => self.format = Some(format),
                Err(error) => self.end = Some(Err(error)),
            }
        }
        if let Err(error) = self.refill(chunk, max_records.max(1)) {
            self.end = Some(Err(error));
        }
        if let Some(shape) = self.shape() {
            chunk.boards_mut(shape);
        }
        self.records += chunk.len() as u64;
        self.finished = chunk.is_empty();
        if self.finished {
            self.end.take().unwrap_or(Ok(()))?;
            self.check_count()?;
            self.check_column()?;
        }
        Ok(!self.finished)
    }

    fn recognise(&mut self, unread: Unread) -> Result<Box<dyn Records>, ReadError> {
        let (context, _) = self.sink.parts();
        check_sizes(context.options)?;
        let content = match unread {
            Unread::Bytes(source) => source.recognise(context.format(), &self.progress)?,
            Unread::Text(input) => Content::Text(input),
        };
        let mut input = match content {
            Content::Npy(source) => {
                return Ok(Box::new(npy::Array::open(source, context, &self.progress)?));
            }
            Content::Parquet(source) => {
                return Ok(Box::new(parquet::Parquet::open(
                    source,
                    context,
                    &self.progress,
                )?));
            }
            Content::Text(input) => input,
        };
        if context
            .format()
            .map_or_else(|| xml::is_xml(&mut input), |format| format == Format::Xml)
        {
            return Ok(Box::new(xml::Xml::new(input)));
        }
        Ok(match table::Layout::recognise(&mut input, context)? {
            Some(layout) => Box::new(table::Table::new(input, layout)),
            None => Box::new(text::Text::open(input, context)),
        })
    }

    fn refill(&mut self, chunk: &mut Chunk, max_records: usize) -> Result<(), ReadError> {
        let Some(format) = &mut self.format else {
            return Ok(());
        };
        loop {
            self.sink.deliver(chunk, max_records, self.end.is_some())?;
            if self.end.is_some() {
                return Ok(());
            }
            if let Some((dialect, shape)) = self.sink.settled()
                && self.sink.is_empty()
                && self.fast_path
            {
                format.take_clean(&mut Clean {
                    chunk,
                    max_records,
                    shape,
                    standard: dialect.is_standard(),
                    options: self.sink.options(),
                });
            }
            if chunk.room(max_records) == 0 || (!chunk.is_empty() && format.may_stall()) {
                return Ok(());
            }
            let (context, out) = self.sink.parts();
            let outcome = format.step(context, out);
            if !matches!(outcome, Ok(true)) {
                format.flush(context, out);
                self.end = Some(outcome.map(drop));
            }
        }
    }

    fn check_count(&self) -> Result<(), ReadError> {
        let found = self.records;
        // A lone board may come after its size.
        let is_size = |count: u64| {
            found == 1
                && self
                    .shape()
                    .is_some_and(|shape| shape.size() as u64 == count)
        };
        match self.format.as_ref().and_then(|format| format.announced()) {
            _ if found == 0 => Err(ReadError::NoBoard),
            Some((line, announced)) if announced != found && !is_size(announced) => {
                Err(ReadError::CountMismatch {
                    line,
                    announced,
                    found,
                })
            }
            _ => Ok(()),
        }
    }

    /// An answer that lacks its field is only a wrong one, but where all do the name is wrong.
    fn check_column(&self) -> Result<(), ReadError> {
        match &self.sink.options().column {
            Some(name) if self.sink.lacking_column() == self.records => Err(ReadError::refused(
                format!("no record has a field named {name:?}; check --column"),
            )),
            _ => Ok(()),
        }
    }

    /// The shape of the input's boards, once a record has been read.
    pub fn shape(&self) -> Option<Shape> {
        self.sink.settled().map(|(_, shape)| shape)
    }

    /// The input's own symbols, once a record has been read.
    pub fn alphabet(&self) -> Alphabet {
        self.sink
            .settled()
            .map(|(dialect, _)| dialect.alphabet)
            .unwrap_or_default()
    }

    /// The header of a table whose records are lines, with its line ending, once a chunk has been read. Else empty.
    pub fn header(&self) -> &[u8] {
        self.format.as_ref().map_or(&[], |format| format.header())
    }

    /// How much of the input has been read, in the unit of [`total_bytes`](Self::total_bytes).
    pub fn bytes_read(&self) -> u64 {
        self.progress.get()
    }

    /// The size of the input, if it is a file.
    pub fn total_bytes(&self) -> Option<u64> {
        self.total_bytes
    }
}

fn check_sizes(options: &ReadOptions) -> Result<(), ReadError> {
    match (options.size, options.shape) {
        (Some(size), Some(shape)) if size != shape.size() => {
            let (rows, columns) = (shape.box_rows(), shape.box_columns());
            Err(ReadError::refused(format!(
                "boxes of {rows}x{columns} do not make a board of size {size}"
            )))
        }
        (Some(size), _) => Shape::of_size(size).map(drop).map_err(ReadError::refused),
        _ => Ok(()),
    }
}
