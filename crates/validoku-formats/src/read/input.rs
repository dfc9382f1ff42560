//! Text in one reused buffer, with look-ahead and a count of lines.

use super::ReadError;
use super::cell::Place;
use super::draft::RECORD_LIMIT;
use std::io::{ErrorKind, Read};

/// Small enough to stay in the second-level cache between the system's copy and our pass over it.
const READ_SIZE: usize = 128 << 10;

pub struct Input {
    /// `None` once it has ended.
    source: Option<Box<dyn Read + Send>>,
    /// A read that failed, so that one that fails while looking ahead fails again in its turn.
    failure: Option<(ErrorKind, String)>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// Whether a read can wait for a writer.
    can_stall: bool,
    line: u64,
    /// The characters consumed of the current line.
    column: u64,
    after_carriage_return: bool,
}

/// A line, as offsets from the first byte that has not been consumed.
#[derive(Clone, Copy, Debug)]
pub struct LineSpan {
    pub start: usize,
    /// The end of its text.
    pub end: usize,
    /// The end of its line ending.
    pub next: usize,
}

impl LineSpan {
    /// Whether the span is only the start of a line that is beyond the limit.
    pub fn is_too_long(self) -> bool {
        self.end - self.start > RECORD_LIMIT
    }
}

impl Input {
    pub fn new(source: Box<dyn Read + Send>, can_stall: bool) -> Self {
        Self {
            source: Some(source),
            buffer: vec![0; READ_SIZE],
            can_stall,
            ..Self::of_bytes(b"", 1)
        }
    }

    /// Text in memory that starts on this line.
    pub fn of_bytes(bytes: &[u8], line: u64) -> Self {
        Self {
            source: None,
            failure: None,
            buffer: bytes.to_vec(),
            start: 0,
            end: bytes.len(),
            can_stall: false,
            line,
            column: 0,
            after_carriage_return: false,
        }
    }

    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub fn has_ended(&self) -> bool {
        self.source.is_none()
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn place(&self) -> Place {
        Place::new(self.line, self.column + 1)
    }

    /// Whether the next line is not all in the buffer.
    pub fn needs_more(&self) -> bool {
        let text = self.buffered();
        !self.has_ended()
            && text.len() <= RECORD_LIMIT
            && memchr::memchr2(b'\n', b'\r', text).is_none()
    }

    pub fn may_stall(&self) -> bool {
        self.can_stall && self.needs_more()
    }

    /// Reads once, and tells whether that gave anything.
    pub fn fill(&mut self) -> Result<bool, ReadError> {
        let Some(source) = &mut self.source else {
            return Ok(false);
        };
        if let Some((kind, message)) = &self.failure {
            return Err(std::io::Error::new(*kind, message.clone()).into());
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.end == self.buffer.len() {
            self.buffer.resize(self.end + READ_SIZE, 0);
        }
        let stop = self.buffer.len().min(self.end + READ_SIZE);
        let count = loop {
            match source.read(&mut self.buffer[self.end..stop]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    self.failure = Some((error.kind(), error.to_string()));
                    return Err(error.into());
                }
                Ok(count) => break count,
            }
        };
        self.end += count;
        if count == 0 {
            self.source = None;
        }
        Ok(count > 0)
    }

    /// The line that starts at this offset, or `None` at the end of the input. Nothing is consumed.
    pub fn line_at(&mut self, start: usize) -> Result<Option<LineSpan>, ReadError> {
        let limit = start + RECORD_LIMIT + 1;
        let mut end = start;
        loop {
            let window = &self.buffered()[..limit.min(self.buffered().len())];
            let found = memchr::memchr2(b'\n', b'\r', &window[end..]);
            end = found.map_or(window.len(), |offset| end + offset);
            if found.is_some() {
                break;
            }
            if end == limit || !self.fill()? {
                return Ok((end > start).then_some(LineSpan {
                    start,
                    end,
                    next: end,
                }));
            }
        }
        if self.buffered()[end..] == *b"\r" {
            self.fill()?;
        }
        let next = end
            + if self.buffered()[end..].starts_with(b"\r\n") {
                2
            } else {
                1
            };
        Ok(Some(LineSpan { start, end, next }))
    }

    pub fn text(&self, span: LineSpan) -> &[u8] {
        &self.buffered()[span.start..span.end]
    }

    /// Consumes whole lines, which the caller has counted.
    pub fn consume_lines(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.line += lines as u64;
    }

    /// Consumes the next line, however long it is.
    pub fn skip_line(&mut self) -> Result<(), ReadError> {
        while let Some(span) = self.line_at(0)? {
            self.start += span.next;
            if !span.is_too_long() {
                break;
            }
        }
        (self.line, self.column) = (self.line + 1, 0);
        Ok(())
    }

    /// Consumes any bytes, and counts the lines and characters in them.
    pub fn consume(&mut self, bytes: usize) {
        for &byte in &self.buffer[self.start..self.start + bytes] {
            match byte {
                b'\n' if self.after_carriage_return => {}
                b'\n' | b'\r' => (self.line, self.column) = (self.line + 1, 0),
                _ => self.column += u64::from(!matches!(byte, 0x80..=0xBF)),
            }
            self.after_carriage_return = byte == b'\r';
        }
        self.start += bytes;
    }
}
