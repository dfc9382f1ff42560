//! A bracket that is open, and what has been read inside it.

use super::node::{Node, Value};
use crate::read::cell::Place;
use crate::read::draft::size_of;

pub struct Frame {
    pub bracket: u8,
    pub place: Place,
    /// The bytes parsed before it opened.
    pub offset: u64,
    /// The name of the value that comes next.
    pub key: Option<Box<str>>,
    /// Whether it has outgrown a record, so that its values are handed over as they end.
    pub is_container: bool,
    /// Whether it is the argument list of a call, such as `array(...)`.
    pub is_call: bool,
    items: Vec<Node>,
    fields: Vec<(Box<str>, Node)>,
    /// The number of items before each semicolon.
    semicolons: Vec<usize>,
}

impl Frame {
    pub fn new(bracket: u8, place: Place, offset: u64, is_call: bool) -> Self {
        Self {
            bracket,
            place,
            offset,
            is_call,
            key: None,
            is_container: false,
            items: Vec::new(),
            fields: Vec::new(),
            semicolons: Vec::new(),
        }
    }

    pub fn add(&mut self, node: Node) {
        match self.key.take() {
            Some(key) => self.fields.push((key, node)),
            None => self.items.push(node),
        }
    }

    pub fn add_semicolon(&mut self) {
        if !self.is_container {
            self.semicolons.push(self.items.len());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty() && self.fields.is_empty()
    }

    /// Takes out what has been read so far.
    pub fn take(&mut self) -> Node {
        self.semicolons.clear();
        let value = if self.items.is_empty() && !self.fields.is_empty() {
            Value::Object(std::mem::take(&mut self.fields).into())
        } else {
            // Beside positional values, named ones are options such as `dtype=int8`.
            self.fields.clear();
            Value::List(std::mem::take(&mut self.items).into())
        };
        Node {
            place: self.place,
            value,
        }
    }

    pub fn close(mut self) -> Node {
        if self.bracket == b'(' && self.items.len() == 1 {
            return self.items.remove(0);
        }
        if self.is_call
            && self.items.first().is_some_and(|first| !first.is_scalar())
            && self.items[1..].iter().all(Node::is_scalar)
        {
            // The other arguments give a type or a shape, as in `matrix(c(...), 9, 9)`.
            return self.items.swap_remove(0);
        }
        if let Some(lengths) = self.row_lengths() {
            let mut items = std::mem::take(&mut self.items).into_iter();
            let rows = lengths
                .into_iter()
                .filter(|&length| length > 0)
                .map(|length| {
                    let row: Box<[Node]> = items.by_ref().take(length).collect();
                    Node {
                        place: row[0].place,
                        value: Value::List(row),
                    }
                });
            self.items = rows.collect();
        }
        self.take()
    }

    /// The rows of a flat list: those that semicolons end, or its lines if it has a line for each row of a board.
    fn row_lengths(&self) -> Option<Vec<usize>> {
        let ends = self.semicolons.iter().copied().chain([self.items.len()]);
        let lengths: Vec<usize> = ends
            .scan(0, |start, end| Some(end - std::mem::replace(start, end)))
            .collect();
        if lengths.iter().filter(|&&length| length > 1).count() > 1 {
            return Some(lengths);
        }
        let size = size_of(self.items.len()).filter(|_| {
            self.items
                .iter()
                .all(|item| matches!(item.value, Value::Cell(_)))
        })?;
        let lines: Vec<usize> = self
            .items
            .chunk_by(|a, b| a.place.line() == b.place.line())
            .map(<[Node]>::len)
            .collect();
        let wrapped = lines[..lines.len() - 1]
            .iter()
            .all(|&length| length == lines[0])
            && lines[0] != size;
        (lines.len() == size && !wrapped).then_some(lines)
    }
}
