//! Files, standard input and text in place, read one after another as a single run of batches.

use super::pace::Pace;
use super::{BatchProducer, Effort, Lap, Workers};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::{fmt, io};
use validoku_formats::{Alphabet, Chunk, ReadError, ReadOptions, Reader};

/// Where boards come from. It prints as messages name it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Input {
    /// Standard input.
    #[default]
    Stdin,
    /// A file.
    File(PathBuf),
    /// The text itself.
    Text(String),
}

impl Input {
    /// Starts reading.
    fn open(&self, options: &ReadOptions) -> Result<Reader, ReadError> {
        match self {
            Self::Stdin => Ok(Reader::new(io::stdin(), options)),
            Self::File(path) => Reader::open(path, options),
            Self::Text(text) => Ok(Reader::from_text(text, options)),
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("<stdin>"),
            // A control character would break a message's line, or drive the terminal.
            Self::File(path) => {
                f.write_str(&path.to_string_lossy().replace(char::is_control, "\u{fffd}"))
            }
            Self::Text(_) => f.write_str("<board>"),
        }
    }
}

/// Consecutive records of one input, or the failure that ended it.
#[derive(Debug, Default)]
pub struct Batch {
    /// The input.
    pub input: Arc<Input>,
    /// The records.
    pub chunk: Chunk,
    /// The input's own symbols.
    pub alphabet: Alphabet,
    /// The header of the table, if this is its first batch and the records' own text was asked for.
    pub header: Vec<u8>,
    /// Why the input ends here. The chunk is then empty.
    pub failure: Option<ReadError>,
    /// How far this batch took the reader into the input.
    pub bytes: u64,
}

/// Inputs in turn, each opened when it is reached. One that fails does not keep the next from being read.
pub struct Inputs {
    waiting: VecDeque<Input>,
    options: ReadOptions,
    first_pace: Pace,
    current: Option<Current>,
    ahead: VecDeque<Batch>,
}

struct Current {
    input: Arc<Input>,
    reader: Reader,
    pace: Pace,
    header_due: bool,
    bytes_read: u64,
}

impl Inputs {
    /// Batches will be sized for these workers and this effort.
    pub fn new(
        inputs: impl IntoIterator<Item = Input>,
        options: ReadOptions,
        effort: Effort,
        workers: &Workers,
    ) -> Self {
        Self {
            waiting: inputs.into_iter().collect(),
            options,
            first_pace: Pace::new(effort, workers),
            current: None,
            ahead: VecDeque::new(),
        }
    }

    /// Reads ahead to the first `records` records, or to the end, and shows them. They are still handed out.
    pub fn peek(&mut self, records: usize) -> impl Iterator<Item = &Batch> {
        self.peek_for(records, |_| false);
        self.ahead.iter()
    }

    /// As [`peek`](Self::peek), but reads no further than the first batch that is `wanted`, and shows only that.
    pub fn peek_for(&mut self, records: usize, wanted: impl Fn(&Batch) -> bool) -> Option<&Batch> {
        let mut seen: usize = self.ahead.iter().map(|batch| batch.chunk.len()).sum();
        while seen < records && !self.ahead.back().is_some_and(&wanted) {
            let mut batch = Batch::default();
            if !self.read(&mut batch, records - seen) {
                break;
            }
            seen += batch.chunk.len();
            self.ahead.push_back(batch);
        }
        self.ahead.iter().find(|batch| wanted(batch))
    }

    /// The number of records, exact if it is under `most`. They are still handed out.
    pub fn count_up_to(&mut self, most: usize) -> usize {
        self.peek(most).map(|batch| batch.chunk.len()).sum()
    }

    /// Whether an input has yet to be opened.
    pub fn has_unopened(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Refills `batch` with no more than `most` records, or gives `false` at the end of the last input.
    pub(crate) fn read(&mut self, batch: &mut Batch, most: usize) -> bool {
        batch.failure = None;
        self.try_read(batch, most).unwrap_or_else(|failure| {
            self.current = None;
            *batch = Batch {
                input: batch.input.clone(),
                failure: Some(failure),
                ..Batch::default()
            };
            true
        })
    }

    fn try_read(&mut self, batch: &mut Batch, most: usize) -> Result<bool, ReadError> {
        loop {
            if let Some(current) = &mut self.current
                && current.read(batch, most)?
            {
                return Ok(true);
            }
            self.current = None;
            let Some(input) = self.waiting.pop_front() else {
                return Ok(false);
            };
            batch.input = Arc::new(input);
            self.current = Some(Current {
                reader: batch.input.open(&self.options)?,
                input: batch.input.clone(),
                pace: self.first_pace,
                header_due: self.options.source,
                bytes_read: 0,
            });
        }
    }
}

impl BatchProducer for Inputs {
    type Batch = Batch;

    fn refill(&mut self, batch: &mut Batch, lap: Option<Lap>) -> bool {
        if let (Some(current), Some(lap)) = (&mut self.current, lap)
            && Arc::ptr_eq(&current.input, &batch.input)
        {
            current.pace.learn_time(batch.chunk.len(), lap);
        }
        match self.ahead.pop_front() {
            Some(ahead) => {
                *batch = ahead;
                true
            }
            None => self.read(batch, usize::MAX),
        }
    }

    fn is_quick(&self) -> bool {
        self.first_pace.effort() == Effort::Scan
    }
}

impl Current {
    fn read(&mut self, batch: &mut Batch, most: usize) -> Result<bool, ReadError> {
        batch.input = self.input.clone();
        let records = self.pace.records().min(most);
        let found = self.reader.read_chunk(&mut batch.chunk, records)?;
        if let Some(shape) = self.reader.shape() {
            self.pace.learn_shape(shape);
        }
        self.pace
            .learn_text(batch.chunk.len(), batch.chunk.text_bytes());
        batch.alphabet = self.reader.alphabet();
        batch.header.clear();
        if std::mem::take(&mut self.header_due) {
            batch.header.extend_from_slice(self.reader.header());
        }
        let before = std::mem::replace(&mut self.bytes_read, self.reader.bytes_read());
        batch.bytes = self.bytes_read.saturating_sub(before);
        Ok(found)
    }
}
