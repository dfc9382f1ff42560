//! Markdown's bold and italics, whose asterisks and underscores could also be blanks.

use crate::cells::sizes::{is_size, size_of};
use crate::free_form::words::is_separator;

pub fn strip(line: &str, is_reply: bool) -> String {
    let bulleted = line.trim_start().strip_prefix("* ");
    // An answer has no blanks, so there a lone asterisk is a bullet.
    let line = bulleted
        .filter(|rest| is_reply && rest.matches('*').count() % 2 == 0)
        .unwrap_or(line);
    let words = Vec::from_iter(line.split(is_separator).filter(|word| !word.is_empty()));
    // In a reply, more groups than a row has boxes are cells in italics.
    let are_groups =
        words.iter().all(|word| word.len() == words[0].len()) && !(is_reply && words.len() > 3);
    let mut plain = line.to_owned();
    for sign in ["***", "**", "__", "*", "_"] {
        // Equal groups such as `*1* *2* 345` are a row, and so is one word of a row's length.
        let is_row = match words[..] {
            [only] => is_size(only.len()) && only.len() != 20 || size_of(only.len()).is_some(),
            _ => {
                are_groups
                    && words.iter().any(|word| {
                        sign.len() == 1 || !(word.starts_with(sign) && word.ends_with(sign))
                    })
            }
        };
        if !is_row
            && (is_reply || sign.len() < 3)
            && let Some(stripped) = without_pairs(&plain, sign)
        {
            plain = stripped;
        }
    }
    plain
}

/// The line without the pairs of `sign` that stand around whole words, if it has any.
fn without_pairs(line: &str, sign: &str) -> Option<String> {
    let is_edge = |c: Option<char>| c.is_none_or(|c| is_separator(c) || c == '。');
    let mark = sign.chars().next()?;
    let (mut plain, mut rest) = (String::new(), line);
    while let Some((before, inside)) = rest.split_once(sign) {
        plain.push_str(before);
        let length = inside.find(mark).unwrap_or(inside.len());
        let (content, after) = (&inside[..length], inside[length..].strip_prefix(sign));
        let fits = content.trim() == content
            && (content.contains(char::is_alphanumeric) || (sign.len() == 2 && content == "."))
            && (sign.len() >= 2 || content.len() <= 2)
            && is_edge(plain.chars().next_back());
        match after.filter(|after| fits && is_edge(after.trim_start_matches('.').chars().next())) {
            Some(after) => {
                plain.push_str(content);
                rest = after;
            }
            None => {
                plain.push_str(sign);
                rest = inside;
            }
        }
    }
    plain.push_str(rest);
    // Where the sign also stands inside a word, it is a blank there and so everywhere.
    let is_blank_too = plain.split(is_separator).any(|word| {
        word.len() > 1
            && word.contains(mark)
            && word.contains(|c: char| c.is_ascii_digit())
            && sign.len() == 1
    });
    (plain.len() < line.len() && !is_blank_too).then_some(plain)
}
