//! Splitting the plain lines of a table without copying them.

use crate::fast_path::{Fields, all, is_full, line_ending};

/// Where the board and the label are among the fields of a line.
#[derive(Clone, Copy)]
pub struct FastPlan {
    pub delimiter: u8,
    pub width: usize,
    pub cells: usize,
    pub board: usize,
    pub label: Option<usize>,
    pub wants_labels: bool,
}

impl FastPlan {
    /// Splits the line that `text` starts with, if it has the plan's fields and any quotes only wrap whole ones.
    #[inline]
    pub fn split(self, text: &[u8]) -> Option<Fields<'_>> {
        let (mut board, mut label, mut has_odd_label, mut at) = (&text[..0], None, false, 0);
        for index in 0..self.width {
            if index > 0 {
                text.get(at).filter(|&&byte| byte == self.delimiter)?;
                at += 1;
            }
            let quoted = usize::from(*text.get(at)? == b'"');
            let rest = &text[at + quoted..];
            // The symbols of a board are checked later, so its end need not be searched for.
            let field = if index == self.board {
                board = rest.get(..self.cells)?;
                board
            } else if Some(index) == self.label {
                let full = rest.get(..self.cells).filter(|field| is_full(field));
                has_odd_label = full.is_none();
                *label.insert(full.or_else(|| self.other(rest, quoted == 1))?)
            } else {
                self.other(rest, quoted == 1)?
            };
            rest.get(field.len())
                .filter(|&&byte| quoted == 0 || byte == b'"')?;
            at += field.len() + 2 * quoted;
        }
        let line = &text[..at + line_ending(&text[at..])?];
        // A full board with another kind of label may have changed places with it.
        let may_be_swapped = has_odd_label && (self.cells > 81 || all(board, |byte| byte > b'0'));
        let label = label.filter(|label| self.wants_labels && !label.is_empty());
        (line[0] != b'#' && !may_be_swapped).then_some(Fields { line, board, label })
    }

    #[inline]
    fn other(self, rest: &[u8], quoted: bool) -> Option<&[u8]> {
        let end = if quoted { b'"' } else { self.delimiter };
        Some(&rest[..memchr::memchr3(end, b'\n', b'\r', rest)?])
    }
}
