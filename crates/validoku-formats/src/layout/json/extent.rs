//! Finding where a value ends, without parsing it.

use crate::limits::RECORD_BYTES;
use crate::unwrap::buffer::TextBuffer;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// The offset after its last byte.
    Ends(usize),
    TooLong,
    /// The text stops first.
    Cut,
}

/// The offset of the first byte from `offset` on that is no space and none of `skipped`. `more` reads on.
pub fn next_token(
    input: &mut TextBuffer,
    mut offset: usize,
    skipped: &[u8],
    more: impl Fn(&mut TextBuffer) -> bool,
) -> Option<usize> {
    loop {
        let is_token = |byte: &u8| !byte.is_ascii_whitespace() && !skipped.contains(byte);
        match input.buffered()[offset..].iter().position(is_token) {
            Some(found) => return Some(offset + found),
            None => offset = input.buffered().len(),
        }
        if offset > 2 * RECORD_BYTES || !more(input) {
            return None;
        }
    }
}

/// The extent of the value that starts at this offset.
pub fn of_value(
    input: &mut TextBuffer,
    start: usize,
    more: impl Fn(&mut TextBuffer) -> bool,
) -> Extent {
    let (mut depth, mut in_string, mut escaped, mut offset) = (0_usize, false, false, start);
    loop {
        let text = input.buffered();
        for &byte in &text[offset..text.len().min(start + RECORD_BYTES + 1)] {
            match byte {
                _ if std::mem::take(&mut escaped) => {}
                b'\\' if in_string => escaped = true,
                // No string has a line break, so a lost quote spoils only its line.
                b'"' | b'\n' if in_string => in_string = false,
                _ if in_string => {}
                b'"' => in_string = true,
                b'[' | b'{' => depth += 1,
                b']' | b'}' if depth > 0 => depth -= 1,
                b']' | b'}' | b',' | b':' | b' ' | b'\t' | b'\r' | b'\n' if depth == 0 => {
                    return Extent::Ends(offset.max(start + 1));
                }
                _ => {}
            }
            offset += 1;
            if depth == 0 && !in_string && matches!(byte, b'"' | b']' | b'}') {
                return Extent::Ends(offset);
            }
        }
        if offset > start + RECORD_BYTES {
            return Extent::TooLong;
        }
        if !more(input) {
            return Extent::Cut;
        }
    }
}
