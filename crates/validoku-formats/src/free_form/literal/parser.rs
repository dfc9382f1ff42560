//! A lenient, streaming parser of nested lists and objects, as JSON and most programming languages write them.

use super::frame::Frame;
use super::lexer::{self, Token};
use super::start::starts_at;
use crate::limits::{LEVELS, RECORD_BYTES};
use crate::place::Position;
use crate::problem::Problem;
use crate::unwrap::buffer::{TextBuffer, decode};
use crate::value::{Node, Parsed, Value, symbol_of};

/// A scalar whose role the next token decides: a value, a key, or the name of a function or a type.
struct Pending {
    text: String,
    at: Position,
    quoted: bool,
}

#[derive(Default)]
pub struct Parser {
    frames: Vec<Frame>,
    pending: Option<Pending>,
    /// Whether the latest token was `[]`, which before a value is part of a type.
    after_empty: Option<Position>,
    offset: u64,
    /// The first values of the container that has just been opened.
    first_piece: Option<Node>,
}

impl Parser {
    /// The next value or piece, or `None` at the end of a line outside any bracket, and at the end of the input.
    pub fn next(&mut self, input: &mut TextBuffer) -> Result<Option<Parsed>, Problem> {
        loop {
            if let Some(parsed) = self.spill(input)? {
                return Ok(Some(parsed));
            }
            let Some((token, length)) = self.token(input)? else {
                self.commit();
                return Ok((!self.frames.is_empty()).then(|| self.give_up()));
            };
            if self.is_prose(&token) {
                return Ok(Some(self.give_up()));
            }
            let ends = self.frames.is_empty() && token == Token::Newline;
            let parsed = if self.frames.is_empty() {
                self.outside(token, length, input)?
            } else {
                self.inside(token, length, input)?
            };
            input.consume(length);
            self.offset += length as u64;
            if ends || parsed.is_some() {
                return Ok(parsed);
            }
        }
    }

    /// Empties the brackets that are open.
    pub fn give_up(&mut self) -> Parsed {
        (self.pending, self.after_empty) = (None, None);
        Parsed::Unclosed(
            self.frames
                .drain(..)
                .map(|mut frame| frame.take())
                .collect(),
        )
    }

    fn token(&self, input: &mut TextBuffer) -> Result<Option<(Token, usize)>, Problem> {
        loop {
            // Outside brackets a quote is an apostrophe, and `/*` is no comment.
            if self.frames.is_empty()
                && matches!(input.buffered().first(), Some(b'"' | b'\'' | b'`' | b'/'))
            {
                return Ok(Some((Token::Space, 1)));
            }
            match lexer::token(input.buffered(), input.has_ended()) {
                Some((_, length)) if length > RECORD_BYTES => break,
                None if input.buffered().len() > RECORD_BYTES => break,
                None if !input.has_ended() => input.fill()?,
                found => return Ok(found),
            };
        }
        Err(Problem::too_long().at(input.line_position()))
    }

    /// Whether the list has run into a sentence, which shows that it was left open.
    fn is_prose(&self, next: &Token) -> bool {
        let Some(frame) = self.frames.last() else {
            return false;
        };
        let is_word = |word: &Pending| {
            !word.quoted
                && word.text.chars().all(char::is_alphabetic)
                && symbol_of(&word.text).is_none()
        };
        // In JSON, words without quotes show that a quote was lost, and what follows them is still the record.
        let is_broken_json =
            *next == Token::Word && self.frames.iter().any(|frame| frame.has_quoted_key);
        let word =
            frame.key.is_none() && !is_broken_json && self.pending.as_ref().is_some_and(is_word);
        *next == Token::Fence
            || (word
                && (matches!(next, Token::Word | Token::Newline)
                    || (*next == Token::Assign(b':') && frame.bracket == b'[')))
    }

    fn outside(
        &mut self,
        token: Token,
        length: usize,
        input: &mut TextBuffer,
    ) -> Result<Option<Parsed>, Problem> {
        Ok(match token {
            Token::Open(bracket) if starts_at(input, 0)? => {
                self.frames.push(Frame::new(
                    bracket,
                    input.position(),
                    self.offset,
                    bracket == b'(',
                ));
                None
            }
            Token::Word if length >= 16 => {
                let value = Value::Text(decode(&input.buffered()[..length]).into());
                Some(Parsed::Whole(Node {
                    at: input.position(),
                    value,
                }))
            }
            _ => None,
        })
    }

    fn inside(
        &mut self,
        token: Token,
        length: usize,
        input: &TextBuffer,
    ) -> Result<Option<Parsed>, Problem> {
        let (text, at) = (&input.buffered()[..length], input.position());
        let is_name = |word: &Pending| {
            !word.quoted
                && symbol_of(&word.text)
                    .is_none_or(|_| word.text == "c" || word.text == "b" || word.text == "u")
                && !word.text.starts_with(|c: char| c.is_ascii_digit())
        };
        let named = matches!(token, Token::Open(_) | Token::Quoted(_))
            && self.pending.take_if(|word| is_name(word)).is_some();
        match token {
            Token::Space => return Ok(None),
            Token::Assign(_) => {
                if let (Some(word), Some(frame)) = (self.pending.take(), self.frames.last_mut()) {
                    frame.has_quoted_key |= word.quoted;
                    // `"a": "b": 1` has lost a value, where `let a: T = 1` has a type.
                    if frame.key.replace(word.text.into()).is_some() && word.quoted {
                        frame.add_flaw(word.at, "the object breaks here: a name has no value");
                    }
                }
            }
            Token::Open(_) | Token::Word => self.after_empty = None,
            _ => {}
        }
        self.commit();
        match token {
            Token::Open(_) if self.frames.len() == LEVELS => return Err(Problem::too_deep().at(at)),
            Token::Open(bracket) => self.frames.push(Frame::new(
                bracket,
                at,
                self.offset,
                named && bracket == b'(',
            )),
            Token::Close(bracket) => return Ok(self.close(bracket, at)),
            Token::Semicolon => self
                .frames
                .last_mut()
                .into_iter()
                .for_each(Frame::add_semicolon),
            Token::Word => {
                self.pending = Some(Pending {
                    text: without_bold(&decode(text)).into(),
                    at,
                    quoted: false,
                })
            }
            Token::Quoted(inner) => {
                if let (b'"', true, Some(frame)) =
                    (text[0], inner.end == length, self.frames.last_mut())
                {
                    frame.add_flaw(at, "the quotes on this line do not pair up");
                }
                let text = lexer::unescaped(&text[inner.clone()]);
                self.pending = Some(Pending {
                    text,
                    at: at.plus(inner.start),
                    quoted: true,
                });
            }
            _ => {}
        }
        Ok(None)
    }

    /// Makes a value of what was waiting for the next token.
    fn commit(&mut self) {
        let scalar = self.pending.take().map(|word| Node {
            at: word.at,
            value: if word.quoted {
                Value::of_text(&word.text)
            } else {
                Value::of_word(&word.text)
            },
        });
        let empty = self.after_empty.take().map(|at| Node {
            at,
            value: Value::List(Box::default()),
        });
        if let (Some(node), Some(frame)) = (scalar.or(empty), self.frames.last_mut()) {
            frame.add(node);
        }
    }

    fn close(&mut self, bracket: u8, at: Position) -> Option<Parsed> {
        let mut frame = self.frames.pop()?;
        if !matches!(
            [frame.bracket, bracket],
            [b'(', b')'] | [b'[', b']'] | [b'{', b'}']
        ) {
            frame.add_flaw(at, "this bracket closes one of another kind");
        }
        match self.frames.last_mut() {
            parent if frame.is_container => {
                parent.into_iter().for_each(|parent| parent.key = None);
                return Some(Parsed::Piece(frame.take()));
            }
            None => return Some(Parsed::Whole(frame.close())),
            Some(_) if frame.is_empty() => self.after_empty = Some(frame.at),
            Some(parent) => parent.add(frame.close()),
        }
        None
    }

    /// Hands over what containers hold, and makes one of the outermost bracket that has outgrown a record.
    fn spill(&mut self, input: &TextBuffer) -> Result<Option<Parsed>, Problem> {
        if let Some(piece) = self.first_piece.take() {
            return Ok(Some(Parsed::Piece(piece)));
        }
        let containers = self
            .frames
            .iter()
            .take_while(|frame| frame.is_container)
            .count();
        let (outer, inner) = self.frames.split_at_mut(containers);
        if let Some(frame) = outer.last_mut().filter(|frame| !frame.is_empty()) {
            return Ok(Some(Parsed::Piece(frame.take())));
        }
        let Some(frame) = inner
            .first_mut()
            .filter(|frame| self.offset - frame.offset > RECORD_BYTES as u64)
        else {
            return Ok(None);
        };
        frame.is_container = true;
        let first = frame.take();
        if !first.items().is_empty() && first.items().iter().all(|item| item.symbol().is_some()) {
            return Err(Problem::too_long().at(input.line_position()));
        }
        self.first_piece = Some(first);
        Ok(Some(Parsed::Opening(
            frame.at,
            outer.last().and_then(|parent| parent.key.clone()),
        )))
    }
}

/// A reply may have Markdown inside its lists.
fn without_bold(word: &str) -> &str {
    word.strip_prefix("**")
        .and_then(|inner| inner.strip_suffix("**"))
        .filter(|inner| (1..=2).contains(&inner.len()))
        .unwrap_or(word)
}

/// The sound value that is all of `text`, which starts on this line.
pub fn whole_value(text: &[u8], line: u64) -> Option<Node> {
    let (mut parser, mut input) = (Parser::default(), TextBuffer::of_bytes(text, line));
    match (parser.next(&mut input), parser.next(&mut input)) {
        (Ok(Some(Parsed::Whole(node))), Ok(None))
            if input.buffered().is_empty() && !node.is_broken() =>
        {
            Some(node)
        }
        _ => None,
    }
}
