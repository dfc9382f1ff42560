//! Text in one reused buffer, with look-ahead and a count of lines.

use crate::limits::RECORD_BYTES;
use crate::place::Position;
use crate::problem::Problem;
use std::borrow::Cow;
use std::io::{ErrorKind, Read};

/// Small enough to stay in the second-level cache between the system's copy and our pass over it.
const READ_SIZE: usize = 128 << 10;

/// No plan looks at a line that starts further ahead.
const FURTHEST_AHEAD: usize = 2 * RECORD_BYTES;

/// Tells whether the writer of a pipe has paused, so that a read would have to wait. It may wait a moment to see.
pub type PauseCheck = Box<dyn FnMut() -> bool + Send>;

/// Text is UTF-8. What cannot be that is taken for Windows-1252, in which Windows and its spreadsheets save text.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // Where it differs from Latin-1. The library's decoder would add its tables of Asian scripts to a WebAssembly module.
    const FROM_128: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let character = |&byte: &u8| match byte {
        128..160 => FROM_128.chars().nth(usize::from(byte - 128)),
        _ => Some(byte.into()),
    };
    let legacy = |_| bytes.iter().filter_map(character).collect();
    str::from_utf8(bytes).map_or_else(legacy, Cow::Borrowed)
}

/// Whether a line has control characters that no text has.
pub fn is_binary(line: &[u8]) -> bool {
    line.iter()
        .any(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31))
}

fn starts_character(byte: u8) -> bool {
    !matches!(byte, 0x80..=0xBF)
}

pub struct TextBuffer {
    /// `None` once it has ended.
    source: Option<Box<dyn Read + Send>>,
    /// A read that failed, so that one that fails while looking ahead fails again in its turn.
    failure: Option<Problem>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// Only where a read can wait for a writer.
    pause_check: Option<PauseCheck>,
    /// Whether the text is the rows of a workbook's sheet, as CSV.
    is_sheet: bool,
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
        self.end - self.start > RECORD_BYTES
    }
}

impl TextBuffer {
    pub fn new(source: Box<dyn Read + Send>, pause_check: Option<PauseCheck>) -> Self {
        Self {
            source: Some(source),
            buffer: vec![0; READ_SIZE],
            pause_check,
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
            pause_check: None,
            is_sheet: false,
            line,
            column: 0,
            after_carriage_return: false,
        }
    }

    #[cfg(feature = "workbooks")]
    pub fn of_sheet(rows: Box<dyn Read + Send>) -> Self {
        Self {
            is_sheet: true,
            ..Self::new(rows, None)
        }
    }

    pub fn is_sheet(&self) -> bool {
        self.is_sheet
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

    /// The position of the next character.
    pub fn position(&self) -> Position {
        if self.is_sheet {
            return self.line_position();
        }
        Position::new(self.line, self.column + 1)
    }

    /// The current line, as a whole.
    pub fn line_position(&self) -> Position {
        let position = Position::new(self.line, 0);
        if self.is_sheet {
            position.in_sheet()
        } else {
            position
        }
    }

    /// Whether the next line is not all in the buffer.
    pub fn needs_more(&self) -> bool {
        let text = self.buffered();
        !self.has_ended()
            && text.len() <= RECORD_BYTES
            && memchr::memchr2(b'\n', b'\r', text).is_none()
    }

    pub fn can_stall(&self) -> bool {
        self.pause_check.is_some()
    }

    pub fn may_stall(&self) -> bool {
        self.can_stall() && self.needs_more()
    }

    /// Reads once, and tells whether that gave anything.
    pub fn fill(&mut self) -> Result<bool, Problem> {
        let Some(source) = &mut self.source else {
            return Ok(false);
        };
        if let Some(failure) = &self.failure {
            return Err(failure.clone());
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
                Err(error) => return Err(self.failure.insert(error.into()).clone()),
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
    pub fn line_at(&mut self, start: usize) -> Result<Option<LineSpan>, Problem> {
        let limit = start + RECORD_BYTES + 1;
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

    /// Reads once more for a plan, unless the writer has paused. A read that fails here fails again in its turn.
    pub fn fill_unless_paused(&mut self) -> bool {
        let paused = !self.has_ended() && self.pause_check.as_mut().is_some_and(|check| check());
        !paused && self.fill().unwrap_or(false)
    }

    /// As [`line_at`](Self::line_at), for a plan: a line that has not arrived, or that lies far ahead, is not there.
    pub fn arrived_line_at(&mut self, start: usize) -> Option<LineSpan> {
        let mut searched = Some(start).filter(|&start| start <= FURTHEST_AHEAD)?;
        loop {
            let text = &self.buffered()[searched..];
            // A carriage return may be half of a line ending.
            let found = memchr::memchr2(b'\n', b'\r', text).is_some_and(|at| &text[at..] != b"\r");
            if found || self.has_ended() || self.buffered().len() > start + RECORD_BYTES {
                return self.line_at(start).ok().flatten();
            }
            searched += text.len().saturating_sub(1);
            if !self.fill_unless_paused() && !self.has_ended() {
                return None;
            }
        }
    }

    /// The line at this offset for a plan, which waits for it only if it has nothing to go by yet.
    pub fn line_for_plan(&mut self, start: usize, must_wait: bool) -> Option<LineSpan> {
        if must_wait && start <= FURTHEST_AHEAD {
            return self.line_at(start).ok().flatten();
        }
        self.arrived_line_at(start)
    }

    pub fn text(&self, span: LineSpan) -> &[u8] {
        &self.buffered()[span.start..span.end]
    }

    /// Consumes whole lines, which the caller has counted.
    pub fn consume_lines(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.line += lines as u64;
    }

    /// Consumes bytes in which the caller has counted the line feeds, and which have no other line endings.
    pub fn consume_counted(&mut self, bytes: usize, lines: usize) {
        let mut last_line = &self.buffered()[..bytes];
        let mut column = self.column;
        if lines > 0 {
            let end = memchr::memrchr(b'\n', last_line);
            (last_line, column) = (&last_line[end.map_or(0, |end| end + 1)..], 0);
        }
        let characters = match last_line.is_ascii() {
            true => last_line.len(),
            false => last_line
                .iter()
                .filter(|&&byte| starts_character(byte))
                .count(),
        };
        (self.column, self.after_carriage_return) = (column + characters as u64, false);
        self.consume_lines(bytes, lines);
    }

    /// What has been consumed since the last read.
    pub fn consumed(&self) -> &[u8] {
        &self.buffer[..self.start]
    }

    /// The next line with its line feed, if it is all in the buffer.
    pub fn buffered_line(&self) -> Option<&[u8]> {
        memchr::memchr(b'\n', self.buffered()).map(|end| &self.buffered()[..=end])
    }

    /// Consumes the next line, however long it is.
    pub fn skip_line(&mut self) -> Result<(), Problem> {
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
                _ => self.column += u64::from(starts_character(byte)),
            }
            self.after_carriage_return = byte == b'\r';
        }
        self.start += bytes;
    }
}

#[cfg(test)]
#[test]
fn legacy_text_decodes_as_the_library_has_it() {
    let bytes = Vec::from_iter(0..=u8::MAX);
    let (expected, _) = encoding_rs::WINDOWS_1252.decode_without_bom_handling(&bytes);
    assert_eq!(decode(&bytes), expected);
}
