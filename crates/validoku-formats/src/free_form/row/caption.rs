//! What stands around the cells of a row: its label, a caption or a comment.

use crate::cells::symbol::Symbol;
use crate::free_form::figures::{is_code_number, is_date, is_decimal, is_time};
use crate::free_form::words::{CharCounts, Word, is_bar, is_box_drawing};
use std::borrow::Cow;
use std::ops::Range;

/// The part of a line that can be cells: without a comment, a caption, or what is outside its brackets.
/// It also tells whether there was a caption, which is more than a row's label.
pub fn body(line: &str, words: &[Word<'_>]) -> (Range<usize>, bool) {
    let comments = [" # ", "\t# ", "//", " % ", "<-", "←"];
    // Inside a frame, such a sign is a stray.
    let has_sign = line.contains(['#', '/', '%', '<', '←']);
    let starts = comments
        .iter()
        .filter(|_| has_sign)
        .filter_map(|comment| line.find(comment));
    let end = starts
        .filter(|&at| !line[at..].contains(is_bar))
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
        .take_while(|word| CharCounts::of(word.text).is_plain(100))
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
    let is_captioned = !is_row_label(&line[..body.start]);
    (body, is_captioned)
}

/// The line without the text that stands to the right of its frame, such as a game's help.
pub fn without_side_text(line: &str) -> &str {
    let is_edge = |c: char| is_bar(c) || is_box_drawing(c);
    let is_framed = line.trim_start().starts_with(|c| is_edge(c) || c == '+');
    // A rule ends where its drawing does, whatever signs the text has.
    let drawing = line
        .find("  ")
        .filter(|_| line.starts_with("+-") || line.starts_with("+="));
    let last_edge = || {
        line.char_indices()
            .rfind(|&(at, c)| is_edge(c) && (c != '!' || line[..at].ends_with(' ')))
    };
    let Some(end) = drawing.or_else(|| last_edge().map(|(at, c)| at + c.len_utf8())) else {
        return line;
    };
    let side = &line[end..];
    let is_text = |word: &&str| {
        word.chars().nth(1).is_some()
            && Symbol::of_word(word).is_none()
            && !CharCounts::of(word).is_plain(100)
            && word.contains(char::is_alphanumeric)
    };
    match side.split_whitespace().find(is_text) {
        Some(_)
            if is_framed && side.starts_with([' ', '\t']) && line.matches(is_edge).count() != 1 =>
        {
            &line[..end]
        }
        Some(word) => side
            .find(word)
            .and_then(|at| side[..at].rfind("   "))
            .map_or(line, |gap| &line[..end + gap]),
        None if drawing.is_some() && !side.contains(['+', '|']) => &line[..end],
        None => line,
    }
}

/// The words of a line that are part of no date, time or decimal. A line of source code has none.
pub fn without_figures<'a, 'b>(line: &str, words: &'b [Word<'a>]) -> Cow<'b, [Word<'a>]> {
    if words.iter().any(|word| is_code_number(word.text, line)) {
        return Cow::Borrowed(&[]);
    }
    let groups = words.len() >= 4 && words.iter().all(|word| word.len() == words[0].len());
    if line.contains(is_bar) || (groups && !line.contains(':')) {
        return words.into();
    }
    let (mut kept, mut start) = (Cow::from(words), 0);
    for run in line.split_inclusive([' ', '\t']) {
        let text = run.trim().trim_matches(['(', ')', '[', ']', ',']);
        let is_figure = || is_date(text) || is_time(text) || is_decimal(text);
        if text.len() > 4 && is_figure() && Symbol::of_word(text).is_none() {
            let span = start..start + run.len();
            kept.to_mut().retain(|word| !span.contains(&word.start));
        }
        start += run.len();
    }
    kept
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
        // As in `Column 1` and `First column`.
        let words = line.split(|c: char| !c.is_alphabetic() && c != '-');
        words
            .filter(|word| word.contains(char::is_alphabetic))
            .take(2)
            .any(|word| word.starts_with(unit))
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
