//! Splitting the clean lines of a table without copying them.

use crate::read::clean::{Fields, line_ending};

/// Where the board and the label are among the fields of a clean line.
#[derive(Clone, Copy)]
pub struct CleanLayout {
    pub delimiter: u8,
    pub cells: usize,
    pub board: usize,
    pub label: Option<usize>,
}

impl CleanLayout {
    /// Splits the line that `text` starts with, if any quotes in it only wrap whole fields.
    #[inline]
    pub fn split(self, text: &[u8]) -> Option<Fields<'_>> {
        let (mut board, mut label, mut at) = (None, None, 0);
        for index in 0..=self.board.max(self.label.unwrap_or(0)) {
            if index > 0 {
                text.get(at).filter(|&&byte| byte == self.delimiter)?;
                at += 1;
            }
            let quoted = usize::from(*text.get(at)? == b'"');
            let start = at + quoted;
            let wanted = index == self.board || Some(index) == self.label;
            // The symbols of a board are checked later, so its end need not be searched for.
            let end = start
                + if wanted {
                    self.cells
                } else {
                    self.length(&text[start..], quoted == 1)?
                };
            text.get(end).filter(|&&byte| quoted == 0 || byte == b'"')?;
            if wanted {
                *(if index == self.board {
                    &mut board
                } else {
                    &mut label
                }) = Some(&text[start..end]);
            }
            at = end + quoted;
        }
        if *text.get(at)? == self.delimiter {
            at += self.rest_of_line(&text[at..])?;
        }
        let line = &text[..at + line_ending(&text[at..])?];
        (line[0] != b'#').then_some(Fields {
            line,
            board: board?,
            label,
        })
    }

    #[inline]
    fn length(self, field: &[u8], quoted: bool) -> Option<usize> {
        memchr::memchr3(
            if quoted { b'"' } else { self.delimiter },
            b'\n',
            b'\r',
            field,
        )
    }

    /// The length of fields that are not wanted, from the delimiter before them to the end of the line.
    #[inline]
    fn rest_of_line(self, text: &[u8]) -> Option<usize> {
        let mut at = 0;
        loop {
            at += memchr::memchr3(b'"', b'\n', b'\r', &text[at..])?;
            if text[at] != b'"' {
                return Some(at);
            }
            let close = at + 1 + self.length(&text[at + 1..], true)?;
            if text[at - 1] != self.delimiter || text[close] != b'"' {
                return None;
            }
            at = close + 1;
        }
    }
}
