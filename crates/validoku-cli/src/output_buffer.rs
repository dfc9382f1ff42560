//! Output and messages on their way to the console.

use crate::progress::Stride;
use serde::Serialize;
use std::fmt::{self, Display};
use std::io::{ErrorKind, Write};
use validoku_formats::{ReadError, Record, RecordError};
use validoku_io::stream::{Batch, Input};
use validoku_report::Tally;

/// What a batch has to say. Its buffers are reused.
#[derive(Default)]
pub struct OutputBuffer {
    /// For standard output.
    pub out: Vec<u8>,
    /// Lines for standard error, each run of them with its place in `out`.
    pub messages: Vec<(usize, String)>,
    pub tally: Tally,
    pub stride: Stride,
}

impl OutputBuffer {
    /// Appends formatted text, for `write!` and `writeln!`.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        self.out.write_fmt(text).expect("memory takes every write");
    }

    /// Appends a line.
    pub fn line(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
        self.out.push(b'\n');
    }

    /// Writes a line of JSON: the record's place, then the keys of its answer.
    pub fn json_answer(&mut self, input: &Input, record: Record, answer: &impl Serialize) {
        self.open_object(input, record);
        // Turning the answer's opening brace into a comma joins the two, for less than serde's `flatten` costs.
        let brace = self.out.len();
        self.json(answer);
        self.out[brace] = b',';
        self.out.push(b'\n');
    }

    /// Starts the JSON object of a record with its place.
    pub fn open_object(&mut self, input: &Input, record: Record) {
        self.out.extend_from_slice(b"{\"file\":");
        match input {
            Input::Stdin => self.out.extend_from_slice(b"\"-\""),
            Input::File(path) => self.json(&path.to_string_lossy()),
            Input::Text(_) => self.json("--board"),
        }
        self.out.extend_from_slice(b",\"record\":");
        self.json(&record.number);
        self.out.extend_from_slice(b",\"line\":");
        self.json(&record.line);
    }

    pub fn json(&mut self, value: &(impl Serialize + ?Sized)) {
        serde_json::to_writer(&mut self.out, value).expect("every key is a string or a number");
    }

    /// Adds a message, which makes the exit status 2.
    pub fn complain(&mut self, place: impl Display, what: impl Display) {
        let line = format!("{place}: {what}\n");
        match self.messages.last_mut() {
            Some((at, lines)) if *at == self.out.len() => lines.push_str(&line),
            _ => self.messages.push((self.out.len(), line)),
        }
    }

    pub fn complain_of_record(&mut self, input: &Input, record: Record, error: &RecordError) {
        let place = Place::of(
            input,
            Record {
                line: error.line.or(record.line),
                ..record
            },
        );
        match error.line {
            Some(_) => self.complain(format_args!("{place}:{}", error.column.unwrap_or(1)), error),
            None => self.complain(place, error),
        }
    }

    /// Notes that a batch is done, with the failure that ended its input if there was one.
    pub fn close_batch(&mut self, batch: &Batch) {
        self.stride.records += batch.chunk.len() as u64;
        self.stride.bytes += batch.bytes;
        let (input, Some(failure)) = (&*batch.input, &batch.failure) else {
            return;
        };
        match failure.line() {
            Some(line) => self.complain(format_args!("{input}:{line}:1"), failure),
            None => self.complain(input, format_args!("{failure}{}", remedy(input, failure))),
        }
    }
}

fn remedy(input: &Input, failure: &ReadError) -> &'static str {
    let (Input::File(path), ReadError::Io(error)) = (input, failure) else {
        return "";
    };
    let name = path.to_string_lossy();
    let cells = name.matches(|symbol: char| symbol == '.' || symbol.is_ascii_digit());
    let missing = matches!(
        error.kind(),
        ErrorKind::NotFound | ErrorKind::InvalidFilename
    );
    if missing && cells.count() >= 16 && !name.contains(std::path::is_separator) {
        "; if this is a board, give it with --board"
    } else {
        ""
    }
}

/// Where a record is: `FILE:LINE`, or `FILE: record N` in a binary file.
pub struct Place<'a> {
    input: &'a Input,
    number: u64,
    line: Option<u64>,
}

impl<'a> Place<'a> {
    pub fn of(input: &'a Input, record: Record) -> Self {
        Self {
            input,
            number: record.number,
            line: record.line,
        }
    }
}

impl Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}", self.input),
            None => write!(f, "{}: record {}", self.input, self.number),
        }
    }
}
