//! A value of JSON, of a program's literal, or of a Parquet column.

use crate::cells::symbol::{Symbol, WrittenCell};
use crate::place::Position;
use crate::problem::Problem;

#[derive(Clone, Debug)]
pub struct Node {
    pub at: Position,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub enum Value {
    /// A number or a bare word that can be one cell. A null is a blank.
    Cell(Symbol),
    /// A string that can be one cell.
    Character(Symbol),
    Text(Box<str>),
    List(Box<[Node]>),
    Object(Fields),
    /// A list or an object whose syntax is broken, and what was read of it.
    Broken(Box<(Problem, Node)>),
}

pub type Field = (Box<str>, Node);

/// The fields of an object, and its text if that was kept. The box keeps every cell's node small.
#[derive(Clone, Debug)]
pub struct Fields(Box<(Vec<Field>, Vec<u8>)>);

impl Fields {
    pub fn with_text(fields: Vec<Field>, text: &[u8]) -> Self {
        Self(Box::new((fields, text.to_vec())))
    }

    pub fn text(&self) -> &[u8] {
        &self.0.1
    }
}

impl From<Vec<Field>> for Fields {
    fn from(fields: Vec<Field>) -> Self {
        Self::with_text(fields, &[])
    }
}

impl FromIterator<Field> for Fields {
    fn from_iter<I: IntoIterator<Item = Field>>(fields: I) -> Self {
        Vec::from_iter(fields).into()
    }
}

impl std::ops::Deref for Fields {
    type Target = [Field];

    fn deref(&self) -> &[Field] {
        &self.0.0
    }
}

/// What a parser hands over. A value is whole while it is no longer than a record may be. One that grows beyond that
/// can only be a container of records, so it comes in pieces, and memory stays bounded.
pub enum Parsed {
    /// A value outside any bracket.
    Whole(Node),
    /// The start of a container, with its name in the object around it.
    Opening(Position, Option<Box<str>>),
    /// Some values of the latest container, as a list or an object.
    Piece(Node),
    /// What was read of brackets that are never closed, outermost first.
    Unclosed(Vec<Node>),
}

/// The cell that a scalar can be. A number may have the suffix of its type, as in `0u8`.
pub fn symbol_of(text: &str) -> Option<Symbol> {
    let typed = || {
        let mut suffixes = ["u8", "i8", "u32", "i32", "usize", "L"].iter();
        suffixes.find_map(|suffix| text.strip_suffix(suffix)?.parse::<u8>().ok())
    };
    Symbol::of_word(text.trim()).or_else(|| typed().map(|number| Symbol::Number(number.into())))
}

impl Value {
    pub const NULL: Self = Self::Cell(Symbol::EMPTY);

    /// The value of a string.
    pub fn of_text(text: &str) -> Self {
        symbol_of(text).map_or_else(|| Self::Text(text.into()), Self::Character)
    }

    /// The value of a word without quotes.
    pub fn of_word(word: &str) -> Self {
        symbol_of(word).map_or_else(|| Self::Text(word.into()), Self::Cell)
    }

    /// NaN is a null.
    pub fn of_number(number: f64) -> Self {
        if number.is_nan() {
            Self::NULL
        } else if number.fract() == 0.0 && (-1.0..100.0).contains(&number) {
            Self::Cell(Symbol::Number(number as f32))
        } else if number.abs() < 1e15 {
            Self::Text(number.to_string().into())
        } else {
            // Its last digits are lost, and must not pass for blanks.
            Self::Text(format!("{number:.4E}").replace('E', "E+").into())
        }
    }
}

impl From<Value> for Node {
    fn from(value: Value) -> Self {
        Self {
            at: Position::default(),
            value,
        }
    }
}

impl Node {
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ => &[],
        }
    }

    pub fn fields(&self) -> &[Field] {
        match &self.value {
            Value::Object(fields) => fields,
            _ => &[],
        }
    }

    /// The first field that has one of these names, in any case.
    pub fn field(&self, names: &[&str]) -> Option<&Node> {
        let named = |name: &&str| {
            self.fields()
                .iter()
                .find(|field| field.0.eq_ignore_ascii_case(name))
        };
        names.iter().find_map(named).map(|field| &field.1)
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn symbol(&self) -> Option<Symbol> {
        match self.value {
            Value::Cell(symbol) | Value::Character(symbol) => Some(symbol),
            _ => None,
        }
    }

    /// The items of a list, or the values of an object.
    pub fn entries(&self) -> impl Iterator<Item = &Node> + Clone {
        self.items()
            .iter()
            .chain(self.fields().iter().map(|field| &field.1))
    }

    pub fn is_object(&self) -> bool {
        matches!(self.value, Value::Object(_))
    }

    pub fn is_scalar(&self) -> bool {
        self.symbol().is_some() || self.text().is_some()
    }

    /// Whether the syntax is broken anywhere in it.
    pub fn is_broken(&self) -> bool {
        let mut inner = self
            .items()
            .iter()
            .chain(self.fields().iter().map(|field| &field.1));
        matches!(self.value, Value::Broken(_)) || inner.any(Node::is_broken)
    }

    pub fn is_null(&self) -> bool {
        matches!(self.symbol(), Some(Symbol::Blank(_)))
    }

    /// How many digits and blanks it has in lists that are long enough to be rows.
    pub fn cell_count(&self) -> usize {
        match &self.value {
            Value::List(items) => {
                let is_letter = |symbol: &Symbol| matches!(symbol, Symbol::Letter(_));
                let cells = items
                    .iter()
                    .filter_map(Node::symbol)
                    .filter(|symbol| !is_letter(symbol))
                    .count();
                items.iter().map(Node::cell_count).sum::<usize>()
                    + if cells >= 4 { cells } else { 0 }
            }
            Value::Object(fields) => fields.iter().map(|field| field.1.cell_count()).sum(),
            Value::Broken(broken) => broken.1.cell_count(),
            _ => 0,
        }
    }

    /// The node as a cell, whatever it is.
    pub fn as_cell(&self) -> WrittenCell {
        let symbol = match &self.value {
            Value::Cell(symbol) | Value::Character(symbol) => *symbol,
            Value::Text(text) => Symbol::of_cell(text.trim()),
            Value::List(_) | Value::Broken(_) => Symbol::of_char('['),
            Value::Object(_) => Symbol::of_char('{'),
        };
        WrittenCell {
            in_string: matches!(self.value, Value::Character(Symbol::Number(_))),
            ..WrittenCell::new(symbol, self.at)
        }
    }

    /// The node as text, which is how a damaged label is kept.
    pub fn spelled(&self) -> String {
        match &self.value {
            Value::Cell(symbol) | Value::Character(symbol) => symbol.to_string(),
            Value::Text(text) => text.to_string(),
            Value::List(items) => format!(
                "[{}]",
                Vec::from_iter(items.iter().map(Node::spelled)).join(",")
            ),
            Value::Object(fields) => {
                let field = |(name, node): &Field| format!("{name}:{}", node.spelled());
                format!("{{{}}}", Vec::from_iter(fields.iter().map(field)).join(","))
            }
            Value::Broken(broken) => broken.1.spelled(),
        }
    }
}
