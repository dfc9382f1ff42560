//! Strict JSON as nodes, for records that have a line each.

use super::node::{Node, Value};
use crate::read::cell::{Place, Symbol};
use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

/// The value that is the whole of this line, or `None` if it is not JSON or is nested deeper than `depth`.
pub fn parse(line: &[u8], place: Place, depth: usize) -> Option<Node> {
    let mut reader = serde_json::Deserializer::from_slice(line);
    let node = At { place, depth }.deserialize(&mut reader).ok()?;
    reader.end().ok().map(|()| node)
}

#[derive(Clone, Copy)]
struct At {
    place: Place,
    depth: usize,
}

impl At {
    fn inner<E: serde::de::Error>(self) -> Result<Self, E> {
        let depth = self
            .depth
            .checked_sub(1)
            .ok_or_else(|| E::custom("too deep"))?;
        Ok(Self { depth, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for At {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Node, D::Error> {
        reader.deserialize_any(self).map(|value| Node {
            place: self.place,
            value,
        })
    }
}

impl<'de> Visitor<'de> for At {
    type Value = Value;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Cell(Symbol::EMPTY))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(Value::Text(value.to_string().into()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(if value < 100 {
            Value::of_number(value as f64)
        } else {
            Value::Text(value.to_string().into())
        })
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(Value::of_number(value as f64))
    }

    /// A board written as a bare number would be rounded here, so such a line is left to the lenient parser.
    fn visit_f64<E: serde::de::Error>(self, value: f64) -> Result<Value, E> {
        if value.abs() < 1e15 {
            Ok(Value::of_number(value))
        } else {
            Err(E::custom("too large"))
        }
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::of_text(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let (inner, mut items) = (self.inner()?, Vec::new());
        while let Some(item) = list.next_element_seed(inner)? {
            items.push(item);
        }
        Ok(Value::List(items.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let (inner, mut fields) = (self.inner()?, Vec::new());
        while let Some(name) = map.next_key::<Box<str>>()? {
            fields.push((name, map.next_value_seed(inner)?));
        }
        Ok(Value::Object(fields.into()))
    }
}
