//! One record of delimited text, which quotes may carry over several lines.

use crate::formula;
use crate::limits::RECORD_BYTES;
use crate::place::Position;
use crate::problem::Problem;
use crate::unwrap::buffer::{LineSpan, TextBuffer, decode};
use crate::value::{Node, Value};
use csv_core::{ReadRecordResult, ReaderBuilder};
use std::borrow::Cow;

pub struct Splitter {
    pub delimiter: u8,
    reader: csv_core::Reader,
    bytes: Vec<u8>,
    ends: Vec<usize>,
    fields: usize,
}

/// How much of the input a record takes up.
#[derive(Clone, Copy)]
pub struct Extent {
    pub first_line: LineSpan,
    /// The offset after its last line ending.
    pub next: usize,
    pub lines: usize,
    /// Why it has no fields. It then takes up one line.
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    TooLong,
    /// A quote is not closed within the limit of a record.
    OpenQuote,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter).build();
        Self {
            delimiter,
            reader,
            bytes: Vec::new(),
            ends: Vec::new(),
            fields: 0,
        }
    }

    /// Splits the record at this offset, without consuming it. An empty line is a record of no fields.
    pub fn split(
        &mut self,
        input: &mut TextBuffer,
        offset: usize,
    ) -> Result<Option<Extent>, Problem> {
        let Some(first_line) = input.line_at(offset)? else {
            return Ok(None);
        };
        self.reader.reset();
        self.fields = 0;
        let one_line = Extent {
            first_line,
            next: first_line.next,
            lines: 1,
            flaw: None,
        };
        if first_line.is_too_long() {
            return Ok(Some(Extent {
                flaw: Some(Flaw::TooLong),
                ..one_line
            }));
        }
        let (mut extent, mut line, mut written) = (one_line, first_line, 0);
        while first_line.end > offset
            && !(self.feed(input.text(line), &mut written) || self.feed(b"\n", &mut written))
        {
            match input
                .line_at(line.next)?
                .filter(|next| next.end - offset <= RECORD_BYTES)
            {
                Some(next) => line = next,
                None => {
                    self.fields = 0;
                    return Ok(Some(Extent {
                        flaw: Some(Flaw::OpenQuote),
                        ..one_line
                    }));
                }
            }
            extent = Extent {
                next: line.next,
                lines: extent.lines + 1,
                ..extent
            };
        }
        Ok(Some(extent))
    }

    /// Splits one line as if it were a whole record.
    pub fn split_line(&mut self, line: &[u8]) {
        self.reader.reset();
        self.fields = 0;
        let mut written = 0;
        let _ = [line, b"\n", b"\"\n"]
            .iter()
            .any(|text| self.feed(text, &mut written));
    }

    /// Tells whether the text ended the record.
    fn feed(&mut self, mut text: &[u8], written: &mut usize) -> bool {
        while !text.is_empty() {
            let (outcome, read, bytes, fields) = self.reader.read_record(
                text,
                &mut self.bytes[*written..],
                &mut self.ends[self.fields..],
            );
            text = &text[read..];
            *written += bytes;
            self.fields += fields;
            match outcome {
                ReadRecordResult::OutputFull => self.bytes.resize(self.bytes.len() * 2 + 512, 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(self.ends.len() * 2 + 16, 0),
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::Record | ReadRecordResult::End => return true,
            }
        }
        false
    }

    pub fn len(&self) -> usize {
        self.fields
    }

    /// A field of the latest record. One that the record lacks is empty.
    pub fn bytes(&self, index: usize) -> &[u8] {
        let start = index
            .checked_sub(1)
            .and_then(|before| self.ends.get(before))
            .copied()
            .unwrap_or(0);
        self.ends[..self.fields]
            .get(index)
            .map_or(&[], |&end| &self.bytes[start..end])
    }

    pub fn text(&self, index: usize) -> Cow<'_, str> {
        decode(formula::unguarded(self.bytes(index)))
    }

    pub fn texts(&self) -> impl Iterator<Item = Cow<'_, str>> {
        (0..self.fields).map(|index| self.text(index))
    }

    /// A field as a value, at this position.
    pub fn value(&self, index: usize, at: Position) -> Node {
        Node {
            at,
            value: Value::of_word(&self.text(index)),
        }
    }

    /// The number of fields, less any empty ones at the end.
    pub fn used(&self) -> usize {
        let is_filled = |&index: &usize| !self.bytes(index).trim_ascii().is_empty();
        (0..self.fields).rfind(is_filled).map_or(0, |last| last + 1)
    }

    /// The number of fields that have anything in them.
    pub fn filled(&self) -> usize {
        (0..self.fields)
            .filter(|&index| !self.bytes(index).trim_ascii().is_empty())
            .count()
    }
}
