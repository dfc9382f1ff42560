//! Telling a bracket that opens a list from one in prose, in code or around a single row.

use super::lexer::{Token, tokens};
use crate::cells::symbol::Symbol;
use crate::context::Context;
use crate::free_form::words::is_board_word;
use crate::limits::LEVELS;
use crate::problem::Problem;
use crate::unwrap::buffer::{LineSpan, TextBuffer, decode};
use crate::value::symbol_of;

/// How far past a bracket the evidence may be, in bytes.
const WINDOW: usize = 400;

/// The offset of the first bracket on a line that opens a list.
pub fn first_start(
    input: &mut TextBuffer,
    span: LineSpan,
    context: Context<'_>,
) -> Result<Option<usize>, Problem> {
    let mut from = span.start;
    while let Some(found) = memchr::memchr3(b'[', b'{', b'(', &input.buffered()[from..span.end]) {
        if starts_at(input, from + found)? {
            return Ok(Some(from + found));
        }
        context.check_interrupt()?;
        from += found + 1;
    }
    Ok(None)
}

/// Whether the bracket at this offset opens a list. It reads on only as far as it must.
pub fn starts_at(input: &mut TextBuffer, offset: usize) -> Result<bool, Problem> {
    loop {
        let text = &input.buffered()[offset..];
        let complete = input.has_ended() || text.len() >= WINDOW;
        let lines = || {
            text.iter()
                .rposition(|byte| matches!(byte, b'\n' | b'\r'))
                .map_or(0, |end| end + 1)
        };
        match opens_list(
            &text[..if complete {
                text.len().min(WINDOW)
            } else {
                lines()
            }],
        ) {
            None if !complete => input.fill()?,
            answer => return Ok(answer == Some(true)),
        };
    }
}

/// `None` if the text ends too soon to tell.
fn opens_list(text: &[u8]) -> Option<bool> {
    let (mut depth, mut cells, mut lines) = (0, 0, 0);
    let mut tokens = tokens(text).peekable();
    while let Some((token, word)) = tokens.next() {
        match token {
            // `[]` is part of a type, as in `{[]int{`.
            Token::Open(_)
                if depth > 0
                    && tokens
                        .next_if(|next| matches!(next.0, Token::Close(_)))
                        .is_some() => {}
            Token::Open(_) => depth += 1,
            // A cell may be wrapped, as in `Some(5)`.
            Token::Close(b')') if depth > 2 => depth -= 1,
            Token::Close(_) | Token::Fence => return Some(false),
            Token::Quoted(_) => return Some(true),
            Token::Semicolon if cells >= 3 => return Some(true),
            Token::Newline if cells >= 3 => return Some(true),
            Token::Newline => lines += 1,
            Token::Word => {
                let word = decode(word);
                let next = &tokens.peek()?.0;
                match next {
                    Token::Assign(_) => {
                        return Some(text[0] == b'{' && *next == Token::Assign(b':'));
                    }
                    _ if symbol_of(word.trim_matches('*')).is_some() => cells += 1,
                    Token::Open(_) | Token::Quoted(_) => {}
                    _ => {
                        let row = word.len() >= 4
                            && !word.contains(|c| {
                                matches!(Symbol::of_char(c), Symbol::Stray(_) | Symbol::Letter(_))
                            });
                        let listed =
                            text[0] == b'[' && *next == Token::Comma && is_board_word(&word, None);
                        return Some(
                            listed
                                || (row && depth + lines > 1)
                                || (text.starts_with(b"[[") && *next == Token::Comma),
                        );
                    }
                }
            }
            _ => {}
        }
        if depth > LEVELS || (depth > 1 && cells >= 3) {
            return Some(true);
        }
    }
    None
}

/// Whether a line opens more brackets than it closes.
pub fn is_unclosed(line: &[u8]) -> bool {
    let depth = tokens(line).fold(0_usize, |depth, (token, _)| match token {
        Token::Open(_) => depth + 1,
        Token::Close(_) => depth.saturating_sub(1),
        _ => depth,
    });
    depth > 0
}
