//! The tokens that the list syntaxes of programming languages have in common.

use crate::unwrap::buffer::decode;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Open(u8),
    Close(u8),
    Comma,
    Semicolon,
    /// `:`, `=` or `=>`.
    Assign(u8),
    Newline,
    /// Three backticks, which end a block of code.
    Fence,
    /// Spaces, comments, and punctuation that means nothing here.
    Space,
    /// Where the text between the quotes is.
    Quoted(Range<usize>),
    Word,
}

fn ends_word(byte: u8) -> bool {
    byte <= b' ' || b"[]{}(),;:=\"'`|\\".contains(&byte)
}

/// The token that `text` starts with, and its length. `None` asks for more text, or is the end if `complete`.
pub fn token(text: &[u8], complete: bool) -> Option<(Token, usize)> {
    // Three bytes tell every token from every other, and a line feed needs no more.
    if text.len() < 3 && !complete && !text.contains(&b'\n') {
        return None;
    }
    let or_end = |found: Option<usize>| found.or(complete.then_some(text.len()));
    let line = || or_end(memchr::memchr2(b'\n', b'\r', text));
    Some(match *text {
        [] => return None,
        [open @ (b'[' | b'{' | b'('), ..] => (Token::Open(open), 1),
        [close @ (b']' | b'}' | b')'), ..] => (Token::Close(close), 1),
        [b',', ..] => (Token::Comma, 1),
        [b';', ..] => (Token::Semicolon, 1),
        [b'=', b'>', ..] => (Token::Assign(b':'), 2),
        [sign @ (b':' | b'='), ..] => (Token::Assign(sign), 1),
        [b'\r', b'\n', ..] => (Token::Newline, 2),
        [b'\n' | b'\r', ..] => (Token::Newline, 1),
        [b'`', b'`', b'`', ..] => (Token::Fence, 3),
        [b'/', b'/', ..] | [b'#' | b'%', b' ' | b'A'..=b'Z' | b'a'..=b'z', ..] => {
            (Token::Space, line()?)
        }
        [b'/', b'*', ..] => (
            Token::Space,
            or_end(memchr::memmem::find(&text[2..], b"*/").map(|at| at + 4))?,
        ),
        [b'"' | b'\'' | b'`', ..] => quoted(text, complete)?,
        // A no-break space, as pasted from a web page.
        [0xC2, 0xA0, ..] => (Token::Space, 2),
        [byte, ..] if ends_word(byte) => (Token::Space, 1),
        _ => {
            let length = or_end(text.iter().position(|&byte| ends_word(byte)))?;
            (
                if matches!(&text[..length], b"+" | b"&" | b"new" | b"Just") {
                    Token::Space
                } else {
                    Token::Word
                },
                length,
            )
        }
    })
}

/// A string in single quotes of any kind ends with its line at the latest, so that a stray one spoils nothing else.
fn quoted(text: &[u8], complete: bool) -> Option<(Token, usize)> {
    let quotes = &text[..if text.starts_with(&[text[0]; 3]) {
        3
    } else {
        1
    }];
    let one_line = quotes.len() == 1 && text[0] != b'`';
    let mut at = quotes.len();
    loop {
        match text[at..] {
            _ if text[at..].starts_with(quotes) => {
                return Some((Token::Quoted(quotes.len()..at), at + quotes.len()));
            }
            [b'\n' | b'\r', ..] if one_line => break,
            [] if complete => break,
            [] => return None,
            [b'\\', b' '..=255, ..] => at += 2,
            _ => at += 1,
        }
    }
    Some((Token::Quoted(quotes.len()..at), at))
}

/// The tokens of text that is all there, with their text, and without spaces.
pub fn tokens(mut text: &[u8]) -> impl Iterator<Item = (Token, &[u8])> {
    let next = move || {
        let (token, length) = token(text, true)?;
        let (this, rest) = text.split_at(length);
        text = rest;
        Some((token, this))
    };
    std::iter::from_fn(next).filter(|(token, _)| *token != Token::Space)
}

/// The text of a string with its escapes undone, as far as they are those of JSON.
pub fn unescaped(inner: &[u8]) -> String {
    let text = decode(inner);
    if !text.contains('\\') {
        return text.into_owned();
    }
    serde_json::from_str(&format!("\"{text}\""))
        .unwrap_or_else(|_| text.replace("\\n", "\n").replace("\\t", "\t"))
}
