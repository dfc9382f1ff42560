//! A value of a list, an object or a Parquet column, and the board that it may be.

use crate::read::cell::{Mark, Place, Symbol};
use crate::read::draft::{BEYOND_ROW, Cells, Context, intended_size, most_common, size_of};
use crate::read::{ArrayLayout, Encoding, decode_numbers, field, text};

pub const ELIDED: &str =
    "the array was printed with parts left out (`...`); print all of it, or save it";

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub place: Place,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A scalar that can be one cell. A null is [`Symbol::EMPTY`] or another blank.
    Cell(Symbol),
    Text(Box<str>),
    List(Box<[Node]>),
    Object(Box<[(Box<str>, Node)]>),
}

/// The cell that a scalar can be. A number may have the suffix of its type, as in `0u8`.
pub fn symbol_of(text: &str) -> Option<Symbol> {
    let typed = || {
        ["u8", "i8", "u32", "i32", "usize", "L"]
            .iter()
            .find_map(|suffix| text.strip_suffix(suffix)?.parse::<u8>().ok())
    };
    Symbol::of_word(text.trim()).or_else(|| typed().map(|number| Symbol::Number(number.into())))
}

impl Value {
    pub fn of_text(text: &str) -> Self {
        symbol_of(text).map_or_else(|| Self::Text(text.into()), Self::Cell)
    }

    pub fn of_number(number: f64) -> Self {
        if number.is_nan() {
            Self::Cell(Symbol::EMPTY)
        } else if number.fract() == 0.0 && (-1.0..100.0).contains(&number) {
            Self::Cell(Symbol::Number(number as f32))
        } else {
            Self::Text(number.to_string().into())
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

    pub fn is_scalar(&self) -> bool {
        matches!(self.value, Value::Cell(_) | Value::Text(_))
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Cell(Symbol::Blank(_)))
    }

    /// How many cells it has in lists that are long enough to be rows.
    pub fn cell_count(&self) -> usize {
        match &self.value {
            Value::List(items) => {
                let cells = items
                    .iter()
                    .filter(|item| matches!(item.value, Value::Cell(_)))
                    .count();
                items.iter().map(Node::cell_count).sum::<usize>()
                    + if cells >= 4 { cells } else { 0 }
            }
            Value::Object(fields) => fields.iter().map(|field| field.1.cell_count()).sum(),
            _ => 0,
        }
    }

    /// The node as a cell, whatever it is.
    pub fn mark(&self) -> Mark {
        let symbol = match &self.value {
            Value::Cell(symbol) => *symbol,
            Value::Text(text) => Symbol::of_cell(text.trim()),
            Value::List(_) => Symbol::Stray('['),
            Value::Object(_) => Symbol::Stray('{'),
        };
        Mark {
            symbol,
            place: self.place,
        }
    }

    /// The cells of a list that is mostly cells, or of a string that is one row.
    pub fn row(&self) -> Option<Vec<Mark>> {
        match &self.value {
            Value::Text(text) if text.len() < 256 && !text.contains('\n') => Some(
                text::cells_of_row(text)?
                    .into_iter()
                    .map(|mark| Mark {
                        place: self.place,
                        ..mark
                    })
                    .collect(),
            ),
            Value::List(items) => {
                let cells = items
                    .iter()
                    .filter(|item| matches!(item.value, Value::Cell(_)))
                    .count();
                (cells * 3 > items.len() * 2 || items.is_empty())
                    .then(|| items.iter().map(Node::mark).collect())
            }
            _ => None,
        }
    }

    /// The one board that the node is, sound or damaged. `None` for several boards, and for what looks like none.
    pub fn board(&self, nested: bool, context: Context<'_>) -> Option<Cells> {
        let items = match &self.value {
            Value::Text(text) => return field::board_in(text, self.place, context),
            Value::List(items) => items,
            _ => return None,
        };
        if let Some(marks) = self.row() {
            let sixteen =
                marks.len().abs_diff(16) <= 1 && context.size.is_none_or(|size| size == 4);
            return (marks.len() >= BEYOND_ROW || sixteen).then(|| Cells::of_marks(marks));
        }
        self.one_hot(nested, context)
            .or_else(|| grid(items, self.place, context))
    }

    /// As [`Node::board`], for a node that must be a board.
    pub fn required_board(&self, context: Context<'_>) -> Cells {
        match &self.value {
            Value::Text(text) => field::required_board_in(text, self.place, context),
            _ if self.is_null() => field::required_board_in("", self.place, context),
            _ => (self
                .board(true, context)
                .or_else(|| self.row().map(Cells::of_marks)))
            .unwrap_or_else(|| {
                field::required_board_in(
                    &self.spelled(),
                    self.place.whole_line(),
                    Context {
                        depth: u8::MAX,
                        ..context
                    },
                )
            }),
        }
    }

    /// Three equal axes are one-hot inside a fourth, or where the encoding says so.
    fn one_hot(&self, nested: bool, context: Context<'_>) -> Option<Cells> {
        let lengths = std::iter::successors(Some(self), |node| node.items().first())
            .map(|node| node.items().len());
        let axes: Vec<usize> = [1]
            .into_iter()
            .chain(lengths.take_while(|&length| length > 0))
            .collect();
        let asked = context.options.encoding == Some(Encoding::OneHot);
        let layout = ArrayLayout::of_batch(&axes, Some(Encoding::OneHot))
            .ok()
            .filter(|_| asked || (nested && axes.len() == 4))?;
        let mut numbers = Vec::new();
        self.flags(&axes[1..], &mut numbers)?;
        let mut digits = Vec::new();

        Some(
            match decode_numbers(&numbers, layout.size, Encoding::OneHot, &mut digits) {
                Ok(()) => Cells::Digits(digits),
                Err(error) => Cells::flaw(self.place, error),
            },
        )
    }

    /// Appends the leaves of a regular array of zeros and ones.
    fn flags(&self, axes: &[usize], numbers: &mut Vec<f64>) -> Option<()> {
        match (&self.value, axes) {
            (&Value::Cell(Symbol::Number(flag @ (0.0 | 1.0))), []) => numbers.push(flag.into()),
            (Value::List(items), [length, inner @ ..]) if items.len() == *length => items
                .iter()
                .try_for_each(|item| item.flags(inner, numbers))?,
            _ => return None,
        }
        Some(())
    }

    /// The node as text, which is how a damaged label is kept.
    pub fn spelled(&self) -> String {
        match &self.value {
            Value::Cell(symbol) => symbol.to_string(),
            Value::Text(text) => text.to_string(),
            Value::List(items) => format!(
                "[{}]",
                items
                    .iter()
                    .map(Node::spelled)
                    .collect::<Vec<_>>()
                    .join(",")
            ),
            Value::Object(fields) => format!(
                "{{{}}}",
                fields
                    .iter()
                    .map(|(name, node)| format!("{name}:{}", node.spelled()))
                    .collect::<Vec<_>>()
                    .join(",")
            ),
        }
    }
}

/// A list of rows.
fn grid(items: &[Node], start: Place, context: Context<'_>) -> Option<Cells> {
    let first_rows = items.iter().take(64).map(Node::row);
    let rows: Vec<Option<Vec<Mark>>> = first_rows.collect();
    let found = || rows.iter().flatten();
    let width = most_common(found().map(Vec::len))?;
    let flat_boards = width >= BEYOND_ROW
        || (width == 16 && context.sixteens_are_boards(found().map(|row| &row[..])));
    if flat_boards
        || width < 4
        || found().count() * 2 <= rows.len()
        || (items.len() < 3 && width < 6)
    {
        return None;
    }
    if items
        .iter()
        .any(|item| matches!(&item.value, Value::Text(text) if &**text == "..."))
    {
        return Some(Cells::flaw(start, ELIDED));
    }
    let row = |(item, row): (&Node, Option<Vec<Mark>>)| match &item.value {
        Value::Text(text) => row
            .unwrap_or_else(|| crate::read::cell::packed(text, item.place.whole_line()).collect()),
        _ => row.unwrap_or_else(|| item.items().iter().map(Node::mark).collect()),
    };
    let rows: Vec<Vec<Mark>> = items
        .iter()
        .zip(rows.into_iter().chain(std::iter::repeat(None)))
        .map(row)
        .collect();
    let size = intended_size(context.size, items.len(), width);
    let cells = Cells::of_rows(
        items
            .iter()
            .zip(&rows)
            .map(|(item, row)| (item.place, &row[..])),
        size,
        start,
    );
    Some(match validoku::Shape::of_size(size) {
        Err(error) if size_of(cells.marks().len()).is_none() && !cells.marks().is_empty() => {
            Cells::flaw(start, error)
        }
        _ => cells,
    })
}
