//! What stands around the cells of a row: its label, a caption or a comment.

use super::row::Kind;
use super::words::{Census, Word, is_bar};
use crate::read::cell::Symbol;

/// The part of a line that can be cells: without a comment, a caption, or what is outside its brackets.
pub fn body(line: &str, words: &[Word<'_>]) -> (std::ops::Range<usize>, Kind) {
    let comments = [" # ", "\t# ", "//", " % ", "<-", "←"];
    let end = comments
        .iter()
        .filter_map(|comment| line.find(comment))
        .min()
        .unwrap_or(line.len());
    let line = &line[..end];
    let bracketed = line.rfind(['[', '{', '(']).and_then(|open| {
        let close = open + line[open..].find([']', '}', ')'])?;
        let inside = words
            .iter()
            .filter(|word| (open..close).contains(&word.start))
            .count();
        let cells_before = words
            .iter()
            .filter(|word| word.start < open && Symbol::of_word(word.text).is_some())
            .count();
        ((inside >= 4 || (inside == 3 && close + 1 == line.len())) && cells_before < 3)
            .then_some(open + 1..close)
    });
    let numbered = match words {
        [first, second, ..]
            if first.end() < end && first.text.starts_with(|c: char| c.is_ascii_digit()) =>
        {
            let stop = first.text.ends_with('.')
                && first
                    .text
                    .trim_end_matches(|c: char| c.is_ascii_digit() || c == '.')
                    .is_empty()
                && first.text.matches('.').count() == 1;
            let alike = second.len() == first.len()
                || (second.text.len() > 1 && Symbol::of_word(second.text).is_some());
            let closed = line[first.end()..].starts_with([':', ')'])
                && line.matches([':', ')']).count() == 1;
            ((stop && !alike) || closed).then_some(first.end() + usize::from(closed))
        }
        _ => None,
    };
    let starts_with_cells = words
        .iter()
        .take_while(|word| Census::of(word.text).is_plain(100))
        .map(|word| word.len())
        .sum::<usize>()
        >= 6;
    let captioned = line
        .rfind([':', '='])
        .filter(|&at| {
            line[..at].contains(char::is_alphabetic)
                && !line[..at].contains(is_bar)
                && !starts_with_cells
        })
        .map(|at| at + 1);
    let body = bracketed
        .or_else(|| captioned.or(numbered).map(|start| start..end))
        .unwrap_or(0..end);
    let kind = if is_row_label(&line[..body.start]) {
        Kind::Cells
    } else {
        Kind::Captioned
    };
    (body, kind)
}

/// Whether a line lists the digits of a column or a box, as a model does when it checks its answer.
pub fn names_another_unit(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    [
        "col", "box", "block", "subgrid", "sub-grid", "square", "region", "quadrant", "top",
        "bottom",
    ]
    .iter()
    .any(|unit| {
        line.trim_start_matches(|c: char| !c.is_alphabetic())
            .starts_with(unit)
    })
}

/// Whether text is nothing but a row's name, such as `Row 3`, `r3`, `3`, `C` or `board[2]`.
pub fn is_row_label(text: &str) -> bool {
    let letters: String = text.chars().filter(|c| c.is_alphabetic()).take(5).collect();
    let indexed =
        text.contains(']') && text.contains(|c: char| c.is_ascii_digit()) && !text.contains("][");
    letters.len() <= 1
        || letters.eq_ignore_ascii_case("row")
        || letters.eq_ignore_ascii_case("line")
        || indexed
}
