//! Dates, times and decimals: the digits in titles and logs that are no cells.

use super::words::{Word, is_bar};
use crate::read::cell::Symbol;
use std::borrow::Cow;

/// The words of a line that are part of no date, time or decimal.
pub fn without_figures<'a, 'b>(line: &str, words: &'b [Word<'a>]) -> Cow<'b, [Word<'a>]> {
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

fn is_time(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'0'..=b'2', b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9', rest @ ..]
            if rest.len() < 12 && !rest.first().is_some_and(u8::is_ascii_digit)
    )
}

/// A row with one blank looks the same, but has no `0` beside its `.`, and a board is longer.
pub fn is_decimal(text: &str) -> bool {
    let number = text.trim_end_matches(['s', 'Z']);
    let digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    number.split_once('.').is_some_and(|(whole, fraction)| {
        whole.len() < 5
            && digits(whole)
            && digits(fraction)
            && match text.len() {
                9 | 25.. => false,
                11.. => text.contains(['0', '5', '6', '7', '8', '9']),
                _ => text.contains(['0', 's', 'Z']),
            }
    })
}

/// Whether text starts with a date, such as `2024-05-01`, `1.5.2024` or `20240501`.
pub fn is_date(text: &str) -> bool {
    let end = text
        .find(|c: char| !matches!(c, '0'..='9' | '-' | '.' | '/'))
        .unwrap_or(text.len());
    if end == 9 && !text[..end].contains(['0', '/']) {
        // `3.25.1986` is as likely a row.
        return false;
    }
    let year = |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let within = |part: &str, most: u8| {
        part.len() <= 2
            && part
                .parse()
                .is_ok_and(|number| (1..=most).contains(&number))
    };
    match text[..end].splitn(4, ['-', '.', '/']).collect::<Vec<_>>()[..] {
        [a, b, c] => {
            (year(a) && within(b, 12) && within(c, 31))
                || (year(c) && within(a, 31) && within(b, 31))
        }
        [all] => {
            all.len() == 8 && year(&all[..4]) && within(&all[4..6], 12) && within(&all[6..], 31)
        }
        _ => false,
    }
}
