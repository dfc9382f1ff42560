//! A bracket that is open, and what has been read inside it.

use crate::cells::sizes::size_of;
use crate::free_form::words::has_board_word;
use crate::place::Position;
use crate::problem::Problem;
use crate::value::{Node, Value};
use std::mem::take;

pub struct Frame {
    pub bracket: u8,
    pub at: Position,
    /// The bytes parsed before it opened.
    pub offset: u64,
    /// The name of the value that comes next.
    pub key: Option<Box<str>>,
    /// Whether it has outgrown a record, so that its values are handed over as they end.
    pub is_container: bool,
    /// Whether it is the argument list of a call, such as `array(...)`.
    pub is_call: bool,
    pub has_quoted_key: bool,
    /// The first thing wrong with its syntax.
    pub flaw: Option<Problem>,
    items: Vec<Node>,
    fields: Vec<(Box<str>, Node)>,
    /// The number of items before each semicolon.
    semicolons: Vec<usize>,
}

impl Frame {
    pub fn new(bracket: u8, at: Position, offset: u64, is_call: bool) -> Self {
        Self {
            bracket,
            at,
            offset,
            is_call,
            key: None,
            is_container: false,
            has_quoted_key: false,
            flaw: None,
            items: Vec::new(),
            fields: Vec::new(),
            semicolons: Vec::new(),
        }
    }

    pub fn add_flaw(&mut self, at: Position, cause: &str) {
        self.flaw
            .get_or_insert_with(|| Problem::damaged(cause).at(at));
    }

    pub fn add(&mut self, node: Node) {
        let is_object = self.bracket == b'{' || (self.has_quoted_key && self.bracket == b'[');
        if is_object && self.key.is_none() && !self.fields.is_empty() {
            self.add_flaw(node.at, "the object breaks here: this value has no name");
        } else if is_object
            && self.key.is_some()
            && self
                .items
                .iter()
                .any(|item| item.is_scalar() || self.has_quoted_key)
        {
            self.add_flaw(
                self.items[0].at,
                "the object breaks here: this value has no name",
            );
        }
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

    /// Takes out what has been read so far. Beside values without names, named ones are options such as `dtype=int8`.
    pub fn take(&mut self) -> Node {
        self.semicolons.clear();
        let (mut items, fields) = (take(&mut self.items), take(&mut self.fields));
        let flaw = self.flaw.take();
        let value = if items.is_empty() && !fields.is_empty() {
            Value::Object(fields.into())
        } else {
            let is_kept = |node: &Node| {
                flaw.is_some()
                    || node.cell_count() >= 16
                    || node.text().is_some_and(|text| has_board_word(text, None))
            };
            items.extend(fields.into_iter().map(|field| field.1).filter(is_kept));
            Value::List(items.into())
        };
        let node = Node { at: self.at, value };
        match flaw {
            Some(flaw) => Node {
                at: self.at,
                value: Value::Broken(Box::new((flaw, node))),
            },
            None => node,
        }
    }

    pub fn close(mut self) -> Node {
        if self.flaw.is_some() {
            return self.take();
        }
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
            let mut items = take(&mut self.items).into_iter();
            let rows = lengths
                .into_iter()
                .filter(|&length| length > 0)
                .map(|length| {
                    let row: Box<[Node]> = items.by_ref().take(length).collect();
                    Node {
                        at: row[0].at,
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
        let size = size_of(self.items.len())
            .filter(|_| self.items.iter().all(|item| item.symbol().is_some()))?;
        let lines: Vec<usize> = self
            .items
            .chunk_by(|a, b| a.at.line() == b.at.line())
            .map(<[Node]>::len)
            .collect();
        let wrapped = lines[..lines.len() - 1]
            .iter()
            .all(|&length| length == lines[0])
            && lines[0] != size;
        (lines.len() == size && !wrapped).then_some(lines)
    }
}
