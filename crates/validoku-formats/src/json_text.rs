//! A line of JSON for a record that was not a line, so that it can be passed on with all its columns.

use crate::cells::symbol::Symbol;
use crate::value::{Node, Value};
use std::fmt::Display;

/// Unlike `serde_json`'s value, it keeps the order of fields and every digit of a number.
pub enum Json {
    Null,
    /// A number, a flag or a string, as it is written.
    Scalar(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn bare(value: impl Display) -> Self {
        Self::Scalar(value.to_string())
    }

    pub fn string(text: &str) -> Self {
        Self::bare(serde_json::Value::from(text))
    }

    /// A node has forgotten which of its texts were numbers, so only cells come out as numbers.
    pub fn of_node(node: &Node) -> Self {
        match &node.value {
            Value::Cell(Symbol::EMPTY) => Self::Null,
            Value::Character(Symbol::EMPTY) => Self::string(""),
            Value::Cell(Symbol::Number(number)) => Self::bare(number),
            Value::List(items) => Self::List(items.iter().map(Self::of_node).collect()),
            Value::Object(fields) => {
                let fields = fields
                    .iter()
                    .map(|(name, node)| (name.to_string(), Self::of_node(node)));
                Self::Object(fields.collect())
            }
            Value::Broken(broken) => Self::of_node(&broken.1),
            _ => Self::string(&node.spelled()),
        }
    }

    /// Adds the fields of another part of the same value, as Parquet stores each field apart.
    #[cfg(feature = "parquet")]
    pub fn merge(&mut self, other: Self) {
        match (self, other) {
            (Self::List(items), Self::List(others)) => {
                items
                    .iter_mut()
                    .zip(others)
                    .for_each(|(item, other)| item.merge(other));
            }
            (Self::Object(fields), Self::Object(others)) => {
                for (name, other) in others {
                    let is_nested = matches!(other, Self::List(_) | Self::Object(_) | Self::Null);
                    match fields.last_mut().filter(|last| is_nested && last.0 == name) {
                        Some(last) => last.1.merge(other),
                        None => fields.push((name, other)),
                    }
                }
            }
            _ => {}
        }
    }

    pub fn to_line(&self) -> Vec<u8> {
        let mut line = String::new();
        self.write(&mut line);
        (line + "\n").into_bytes()
    }

    fn write(&self, out: &mut String) {
        match self {
            Self::Null => out.push_str("null"),
            Self::Scalar(text) => out.push_str(text),
            Self::List(items) => {
                out.push('[');
                for (index, item) in items.iter().enumerate() {
                    out.extend((index > 0).then_some(','));
                    item.write(out);
                }
                out.push(']');
            }
            Self::Object(fields) => {
                out.push('{');
                for (index, (name, value)) in fields.iter().enumerate() {
                    out.extend((index > 0).then_some(','));
                    Self::string(name).write(out);
                    out.push(':');
                    value.write(out);
                }
                out.push('}');
            }
        }
    }
}

/// An object on one line: its own text if that was kept, and else what was read of it.
pub fn line_of(object: &Node) -> Vec<u8> {
    match &object.value {
        Value::Object(fields) if !fields.text().is_empty() => on_one_line(fields.text()),
        _ => Json::of_node(object).to_line(),
    }
}

/// The text of strict JSON, in which no string has a line break, as a line.
pub fn on_one_line(text: &[u8]) -> Vec<u8> {
    let lines = text.split(|byte| matches!(byte, b'\n' | b'\r'));
    let mut line = Vec::from_iter(lines.map(<[u8]>::trim_ascii)).concat();
    line.push(b'\n');
    line
}
