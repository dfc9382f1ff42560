//! One value, parsed by `serde_json`, with the position of everything in it.

use crate::account::Form;
use crate::free_form::literal::parser::whole_value;
use crate::limits::LEVELS;
use crate::place::Position;
use crate::problem::Problem;
use crate::value::{Fields, Node, Value};
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use std::cell::Cell;
use std::io::{self, Read};

/// The value that is all of `text`, which starts at `start`.
///
/// Writers put `NaN` and Python's quotes among strict records, so a sound literal passes too, as another form.
/// With `keeps_text`, each object of strict JSON keeps its own.
pub fn parse(text: &[u8], start: Position, keeps_text: bool) -> Result<(Node, Form), Problem> {
    let literal = |problem| {
        let node = whole_value(text, start.line().unwrap_or(0));
        node.map(|node| (node, Form::Literal)).ok_or(problem)
    };
    parse_strictly(text, start, keeps_text)
        .map(|node| (node, Form::Json))
        .or_else(literal)
}

pub fn parse_strictly(text: &[u8], start: Position, keeps_text: bool) -> Result<Node, Problem> {
    let cursor = Cursor {
        text,
        offset: Cell::new(0),
        position: Cell::new(start),
    };
    let seed = Seed {
        cursor: &cursor,
        levels: LEVELS,
        keeps_text,
    };
    let needs_offsets = keeps_text && memchr::memrchr(b'{', text) != Some(0);
    // An object on one line is one record, whose values need no columns of their own. That is three times as fast.
    if text.starts_with(b"{") && memchr::memchr2(b'\n', b'\r', text).is_none() && !needs_offsets {
        cursor.position.set(start.whole_line());
        let mut parser = serde_json::Deserializer::from_slice(text);
        if let Ok(node) = seed
            .deserialize(&mut parser)
            .and_then(|node| parser.end().map(|()| node))
        {
            return Ok(node);
        }
        cursor.position.set(start);
    }
    let mut parser = serde_json::Deserializer::from_reader(&cursor);
    seed.deserialize(&mut parser)
        .and_then(|node| parser.end().map(|()| node))
        .map_err(|error| {
            let cause = error.to_string();
            let cause = cause.split(" at line ").next().unwrap_or_default();
            match cursor.position.get() {
                _ if error.is_eof() => Problem::unclosed().at(start),
                at if cause == TOO_DEEP => Problem::too_deep().at(at),
                at => Problem::damaged(format!("the JSON breaks here: {cause}")).at(at),
            }
        })
}

const TOO_DEEP: &str = "too deep";

/// Hands the parser a byte at a time, and so knows where it is.
struct Cursor<'a> {
    text: &'a [u8],
    offset: Cell<usize>,
    /// That of the latest byte.
    position: Cell<Position>,
}

impl Read for &Cursor<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (offset, position) = (self.offset.get(), self.position.get());
        let (Some(&byte), Some(slot)) = (self.text.get(offset), buffer.first_mut()) else {
            return Ok(0);
        };
        *slot = byte;
        self.offset.set(offset + 1);
        self.position.set(match (self.text[..offset].last(), byte) {
            (None, _) | (_, 0x80..=0xBF) | (Some(b'\r'), b'\n') => position,
            (Some(b'\n' | b'\r'), _) => position.down(1).with_column(1),
            _ => position.plus(1),
        });
        Ok(1)
    }
}

#[derive(Clone, Copy)]
struct Seed<'a> {
    cursor: &'a Cursor<'a>,
    levels: usize,
    keeps_text: bool,
}

impl Seed<'_> {
    fn inner<E: Error>(self) -> Result<Self, E> {
        Ok(Self {
            levels: self
                .levels
                .checked_sub(1)
                .ok_or_else(|| E::custom(TOO_DEEP))?,
            ..self
        })
    }

    /// A scalar that started so many characters before the latest byte.
    fn scalar<E>(self, value: Value, back: usize) -> Result<Node, E> {
        let end = self.cursor.position.get();
        Ok(Node {
            at: end.with_column(end.column().unwrap_or(0).saturating_sub(back as u64)),
            value,
        })
    }
}

impl<'de> DeserializeSeed<'de> for Seed<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Node, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Seed<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        self.scalar(Value::NULL, 3)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        self.scalar(
            Value::Text(value.to_string().into()),
            3 + usize::from(!value),
        )
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node, E> {
        let digits = value.checked_ilog10().unwrap_or(0) as usize + 1;
        self.scalar(
            if value < 100 {
                Value::of_number(value as f64)
            } else {
                Value::Text(value.to_string().into())
            },
            digits,
        )
    }

    fn visit_i64<E>(self, value: i64) -> Result<Node, E> {
        self.scalar(Value::of_number(value as f64), 2)
    }

    /// A board written as a bare number would be rounded, so its digits are taken from the text.
    fn visit_f64<E: Error>(self, value: f64) -> Result<Node, E> {
        let read = &self.cursor.text[..self.cursor.offset.get()];
        let is_numeral = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-');
        match read
            .rsplit(|byte| !is_numeral(byte))
            .find(|number| !number.is_empty())
        {
            number if value.abs() < 1e15 => {
                self.scalar(Value::of_number(value), number.map_or(0, <[u8]>::len))
            }
            Some(number) => self.scalar(
                Value::Text(String::from_utf8_lossy(number).into()),
                number.len(),
            ),
            None => Err(E::custom("the text of this number is needed")),
        }
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        self.scalar(Value::of_text(text), text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let (at, inner, mut items) = (self.cursor.position.get(), self.inner()?, Vec::new());
        while let Some(item) = list.next_element_seed(inner)? {
            items.push(item);
        }
        Ok(Node {
            at,
            value: Value::List(items.into()),
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let (at, inner, mut fields) = (self.cursor.position.get(), self.inner()?, Vec::new());
        let start = self.cursor.offset.get().checked_sub(1);
        while let Some(name) = map.next_key::<Box<str>>()? {
            fields.push((name, map.next_value_seed(inner)?));
        }
        let text = match start {
            _ if !self.keeps_text => &[],
            Some(brace) => &self.cursor.text[brace..self.cursor.offset.get()],
            // The cursor is not in use, so this is the only object.
            None => self.cursor.text,
        };
        Ok(Node {
            at,
            value: Value::Object(Fields::with_text(fields, text)),
        })
    }
}
