//! A lenient, streaming parser of nested lists and objects, as JSON and most programming languages write them.
//!
//! A value is built whole while it is no longer than a record may be. One that grows beyond that can only be a
//! container of records, so from then on its values are handed over one by one, and memory stays bounded.

use super::frame::Frame;
use super::lexer::{self, Token};
use super::node::{Node, Value};
use super::start::starts_at;
use crate::read::ReadError;
use crate::read::cell::Place;
use crate::read::draft::{RECORD_LIMIT, TOO_LONG};
use crate::read::input::Input;

pub const DEEPEST: usize = 16;

pub enum Event {
    /// A value outside any bracket.
    Value(Node),
    /// The first values of a container, as a list or an object, and the container's name.
    Opening(Node, Option<Box<str>>),
    /// More values of the latest container.
    More(Node),
    /// What was read of brackets that are never closed, outermost first.
    Unclosed(Vec<Node>),
    /// The end of a line outside any bracket, or of the input.
    End,
}

/// A scalar whose role the next token decides: a value, a key, or the name of a function or a type.
struct Pending {
    text: String,
    place: Place,
    quoted: bool,
}

#[derive(Default)]
pub struct Parser {
    frames: Vec<Frame>,
    pending: Option<Pending>,
    /// Whether the latest token was `[]`, which before a value is part of a type.
    after_empty: Option<Place>,
    offset: u64,
}

impl Parser {
    pub fn next(&mut self, input: &mut Input) -> Result<Event, ReadError> {
        loop {
            if let Some(event) = self.spill(input)? {
                return Ok(event);
            }
            let Some((token, length)) = self.token(input)? else {
                self.commit();
                return Ok(if self.frames.is_empty() {
                    Event::End
                } else {
                    Event::Unclosed(self.give_up())
                });
            };
            if self.is_prose(&token) {
                return Ok(Event::Unclosed(self.give_up()));
            }
            let event = if self.frames.is_empty() {
                self.outside(token, length, input)?
            } else {
                self.inside(token, length, input)?
            };
            input.consume(length);
            self.offset += length as u64;
            if let Some(event) = event {
                return Ok(event);
            }
        }
    }

    /// Empties the brackets that are open.
    pub fn give_up(&mut self) -> Vec<Node> {
        (self.pending, self.after_empty) = (None, None);
        self.frames
            .drain(..)
            .map(|mut frame| frame.take())
            .collect()
    }

    fn token(&self, input: &mut Input) -> Result<Option<(Token, usize)>, ReadError> {
        loop {
            // Outside brackets a quote is an apostrophe, and `/*` is no comment.
            if self.frames.is_empty()
                && matches!(input.buffered().first(), Some(b'"' | b'\'' | b'`' | b'/'))
            {
                return Ok(Some((Token::Space, 1)));
            }
            match lexer::token(input.buffered(), input.has_ended()) {
                Some((_, length)) if length > RECORD_LIMIT => break,
                None if input.buffered().len() > RECORD_LIMIT => break,
                None if !input.has_ended() => input.fill()?,
                found => return Ok(found),
            };
        }
        Err(ReadError::refused_at(input.line(), TOO_LONG))
    }

    /// Whether the list has run into a sentence, which shows that it was left open.
    fn is_prose(&self, next: &Token) -> bool {
        let Some(frame) = self.frames.last() else {
            return false;
        };
        let is_word = |word: &Pending| {
            !word.quoted
                && word.text.chars().all(char::is_alphabetic)
                && super::node::symbol_of(&word.text).is_none()
        };
        let word = frame.key.is_none() && self.pending.as_ref().is_some_and(is_word);
        *next == Token::Fence
            || (word
                && (matches!(next, Token::Word | Token::Newline)
                    || (*next == Token::Assign(b':') && frame.bracket == b'[')))
    }

    fn outside(
        &mut self,
        token: Token,
        length: usize,
        input: &mut Input,
    ) -> Result<Option<Event>, ReadError> {
        Ok(match token {
            Token::Newline => Some(Event::End),
            Token::Open(bracket) if starts_at(input, 0)? => {
                self.frames.push(Frame::new(
                    bracket,
                    input.place(),
                    self.offset,
                    bracket == b'(',
                ));
                None
            }
            Token::Word if length >= 16 => {
                let value =
                    Value::Text(String::from_utf8_lossy(&input.buffered()[..length]).into());
                Some(Event::Value(Node {
                    place: input.place(),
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
        input: &Input,
    ) -> Result<Option<Event>, ReadError> {
        let (text, place) = (&input.buffered()[..length], input.place());
        let is_name = |word: &Pending| {
            !word.quoted
                && super::node::symbol_of(&word.text)
                    .is_none_or(|_| word.text == "c" || word.text == "b" || word.text == "u")
                && !word.text.starts_with(|c: char| c.is_ascii_digit())
        };
        let named = matches!(token, Token::Open(_) | Token::Quoted(_))
            && self.pending.take_if(|word| is_name(word)).is_some();
        match token {
            Token::Space => return Ok(None),
            Token::Assign(_) => {
                if let (Some(word), Some(frame)) = (self.pending.take(), self.frames.last_mut()) {
                    frame.key = Some(word.text.into());
                }
            }
            Token::Open(_) | Token::Word => self.after_empty = None,
            _ => {}
        }
        self.commit();
        match token {
            Token::Open(_) if self.frames.len() == DEEPEST => {
                return Err(ReadError::refused_at(
                    input.line(),
                    format!("lists are nested more than {DEEPEST} levels deep"),
                ));
            }
            Token::Open(bracket) => self.frames.push(Frame::new(
                bracket,
                place,
                self.offset,
                named && bracket == b'(',
            )),
            Token::Close => return Ok(self.close()),
            Token::Semicolon => self
                .frames
                .last_mut()
                .into_iter()
                .for_each(Frame::add_semicolon),
            Token::Word => {
                self.pending = Some(Pending {
                    text: String::from_utf8_lossy(text).into(),
                    place,
                    quoted: false,
                })
            }
            Token::Quoted(inner) => {
                let text = lexer::unescaped(&text[inner.clone()]);
                self.pending = Some(Pending {
                    text,
                    place: place.plus(inner.start),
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
            place: word.place,
            value: Value::of_text(&word.text),
        });
        let empty = self.after_empty.take().map(|place| Node {
            place,
            value: Value::List(Box::default()),
        });
        if let (Some(node), Some(frame)) = (scalar.or(empty), self.frames.last_mut()) {
            frame.add(node);
        }
    }

    fn close(&mut self) -> Option<Event> {
        let mut frame = self.frames.pop()?;
        match self.frames.last_mut() {
            parent if frame.is_container => {
                parent.into_iter().for_each(|parent| parent.key = None);
                return Some(Event::More(frame.take()));
            }
            None => return Some(Event::Value(frame.close())),
            Some(_) if frame.is_empty() => self.after_empty = Some(frame.place),
            Some(parent) => parent.add(frame.close()),
        }
        None
    }

    /// Hands over what containers hold, and makes one of the outermost bracket that has outgrown a record.
    fn spill(&mut self, input: &Input) -> Result<Option<Event>, ReadError> {
        let containers = self
            .frames
            .iter()
            .take_while(|frame| frame.is_container)
            .count();
        let (outer, inner) = self.frames.split_at_mut(containers);
        if let Some(frame) = outer.last_mut().filter(|frame| !frame.is_empty()) {
            return Ok(Some(Event::More(frame.take())));
        }
        let Some(frame) = inner
            .first_mut()
            .filter(|frame| self.offset - frame.offset > RECORD_LIMIT as u64)
        else {
            return Ok(None);
        };
        frame.is_container = true;
        let first = frame.take();
        if !first.items().is_empty()
            && first
                .items()
                .iter()
                .all(|item| matches!(item.value, Value::Cell(_)))
        {
            return Err(ReadError::refused_at(input.line(), TOO_LONG));
        }
        Ok(Some(Event::Opening(
            first,
            outer.last().and_then(|parent| parent.key.clone()),
        )))
    }
}
