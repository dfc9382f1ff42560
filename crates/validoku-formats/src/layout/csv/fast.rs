//! Splitting the plain lines of a table without copying them.

use crate::fast_path::{Fields, all, is_full, line_ending};
use crate::template::gap::equal;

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
        let short = rest
            .first_chunk()
            .and_then(|&bytes| first_of([end, b'\n', b'\r'], bytes));
        Some(&rest[..short.or_else(|| memchr::memchr3(end, b'\n', b'\r', rest))?])
    }
}

/// Where any of three bytes first stands among eight. Identifiers and ratings end sooner than `memchr` is set up.
#[inline]
fn first_of(wanted: [u8; 3], bytes: [u8; 8]) -> Option<usize> {
    let marks = |byte: u8| equal(u64::from_le_bytes(bytes), byte);
    let found = marks(wanted[0]) | marks(wanted[1]) | marks(wanted[2]);
    (found != 0).then(|| found.trailing_zeros() as usize / 8)
}

#[cfg(test)]
mod tests {
    use super::first_of;

    #[test]
    fn the_search_of_eight_bytes_agrees_with_a_loop() {
        let wanted = [b',', b'\n', b'\r'];
        let alphabet = [b',', b'-', b'\n', 0x0B, 0xAC];
        for number in 0..5_usize.pow(8) {
            let bytes =
                std::array::from_fn(|place| alphabet[number / 5_usize.pow(place as u32) % 5]);
            assert_eq!(
                first_of(wanted, bytes),
                bytes.iter().position(|byte| wanted.contains(byte))
            );
        }
    }
}
