//! Output and messages on their way to the console.

use crate::messages;
use crate::progress::Stride;
use serde::Serialize;
use std::fmt::{self, Display};
use std::io::Write;
use validoku_formats::Problem;
use validoku_formats::internal::Record;
use validoku_io::stream::{Batch, Input};
use validoku_report::Tally;

/// What a batch has to say. Its buffers are reused.
#[derive(Default)]
pub struct OutputBuffer {
    /// For standard output.
    pub out: Vec<u8>,
    pub messages: Vec<Message>,
    pub tally: Tally,
    pub stride: Stride,
}

/// Lines for standard error.
pub struct Message {
    /// Their place in the output.
    pub offset: usize,
    pub lines: String,
    /// Whether they make the exit status 2, unlike notes.
    pub is_error: bool,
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
            Input::Text(_) | Input::Memory(_) => self.json("--board"),
        }
        self.out.extend_from_slice(b",\"record\":");
        self.json(&record.number);
        self.out.extend_from_slice(b",\"line\":");
        self.json(&record.line);
        if record.is_in_part() {
            let place = record.place();
            for (key, name) in [("member", place.member()), ("sheet", place.sheet())] {
                if let Some(name) = name {
                    write!(self, ",\"{key}\":");
                    self.json(name);
                }
            }
        }
    }

    pub fn json(&mut self, value: &(impl Serialize + ?Sized)) {
        serde_json::to_writer(&mut self.out, value).expect("every key is a string or a number");
    }

    /// Adds a message, which makes the exit status 2.
    pub fn complain(&mut self, place: impl Display, what: impl Display) {
        self.add_message(format!("{place}: {what}"), true);
    }

    /// Adds a message that leaves the exit status alone.
    pub fn note(&mut self, place: impl Display, what: impl Display) {
        self.add_message(format!("{place}: note: {what}"), false);
    }

    pub fn complain_of_record(&mut self, input: &Input, record: Record, error: &Problem) {
        self.add_message(messages::error(input, Some(record), error), true);
    }

    /// Counts a batch as done, and adds what is to be said after its records.
    pub fn close_batch(&mut self, batch: &Batch) {
        self.stride.records += batch.chunk.len() as u64;
        self.stride.bytes += batch.bytes;
        for error in &batch.errors {
            self.add_message(messages::error(&batch.input, None, error), true);
        }
        for note in &batch.notes {
            self.add_message(messages::note(&batch.input, note), false);
        }
    }

    fn add_message(&mut self, line: String, is_error: bool) {
        let (offset, lines) = (self.out.len(), line + "\n");
        match self.messages.last_mut() {
            Some(last) if (last.offset, last.is_error) == (offset, is_error) => {
                last.lines += &lines
            }
            _ => self.messages.push(Message {
                offset,
                lines,
                is_error,
            }),
        }
    }
}
