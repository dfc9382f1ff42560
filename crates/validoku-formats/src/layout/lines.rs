//! The fast path for a board a line, with short words before it, and its solution or short words after it.

use crate::fast_path::{FastPath, Fields, is_full, line_ending};
use crate::free_form::one_line::{LinePlan, shortest_rival};
use crate::free_form::words::longest_other_word;
use crate::unwrap::buffer::TextBuffer;

/// Takes the lines that are laid out as the latest one was.
pub fn take(plan: LinePlan, input: &mut TextBuffer, fast: &mut FastPath<'_>) {
    if plan.solution_first {
        return;
    }
    if plan.lead == 0 && !plan.some_labelled {
        fast.take_bare_lines(input);
    }
    if fast.options.answers.is_none() {
        let (size, wants_labels) = (fast.shape.size(), fast.options.labels);
        fast.take_lines(input, |text| split(text, size, plan, wants_labels));
    }
}

fn is_plain_separator(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b':' | b' ' | b'\t' | b'|')
}

#[inline]
fn split(text: &[u8], size: usize, plan: LinePlan, wants_labels: bool) -> Option<Fields<'_>> {
    let cells = size * size;
    let mut start = 0;
    for _ in 0..plan.lead {
        let word = text[start..].iter().take(longest_other_word(Some(size)));
        start += word.take_while(|byte| byte.is_ascii_alphanumeric()).count();
        // A line that starts with a colon is HoDoKu's, and its last fields have a meaning.
        text.get(start)
            .filter(|&&byte| is_plain_separator(byte) && (start > 0 || byte != b':'))?;
        start += 1;
    }
    let word_at = |start: usize| {
        let after = *text.get(start + cells)?;
        (is_plain_separator(after) || after == b'\n' || after == b'\r')
            .then(|| &text[start..start + cells])
    };
    let board = word_at(start)?;
    let mut end = start + cells;
    let label = is_plain_separator(text[end])
        .then(|| word_at(end + 1))
        .flatten()
        .filter(|label| is_full(label));
    end += label.map_or(0, |_| cells + 1);
    if is_plain_separator(text[end]) {
        let rest = &text[end..];
        let rest = &rest[..memchr::memchr2(b'\n', b'\r', rest)?];
        if !has_no_board(rest, size, wants_labels) {
            return None;
        }
        end += rest.len();
    }
    // Among puzzles with solutions, a full board alone may be a solution that has lost its puzzle.
    if label.is_none()
        && plan.some_labelled
        && !board
            .iter()
            .any(|byte| matches!(byte, b'.' | b'0') && size <= 9)
    {
        return None;
    }
    Some(Fields {
        line: &text[..end + line_ending(&text[end..])?],
        board,
        label: label.filter(|_| wants_labels),
    })
}

/// Whether the rest of a line is too short for a board, or a damaged label, in one word or in many.
fn has_no_board(rest: &[u8], size: usize, wants_labels: bool) -> bool {
    let longest = if wants_labels {
        longest_other_word(Some(size))
    } else {
        shortest_rival(size * size) - 1
    };
    let is_short = |word: &[u8]| word.len() <= longest && !word.contains(&b'+');
    let is_plain = |byte: &u8| !matches!(byte, b'<' | b'\\' | b'*' | b'&' | b'_');
    let digits = || {
        rest.iter()
            .filter(|byte| byte.is_ascii_digit() || **byte == b'.')
    };
    (rest.len() <= size * size || (rest.len() < 2 * size * size && digits().count() < size * size))
        && rest.iter().all(is_plain)
        && rest.split(|&byte| is_plain_separator(byte)).all(is_short)
}
