//! The values in f-puzzles JSON: numbers that may be strings, the names of cells, and the entries of a rule's list.

use crate::problem::{Problem, excerpt};
use serde_json::Value;
use std::borrow::Cow;
use std::cell::RefCell;
use validoku::variant::Side;
use validoku::{Cell, Shape};

pub type Object = serde_json::Map<String, Value>;

/// A missing key, null, false and an empty list or string are alike.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !matches!(text.trim(), "" | "false" | "False"),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        _ => true,
    }
}

pub fn field<'a>(object: &'a Object, key: &str) -> Option<&'a Value> {
    object.get(key).filter(|value| is_set(value))
}

/// What a value says as a switch, if it is one. Tables write a switch in many ways.
pub fn flag(value: &Value) -> Option<bool> {
    if !is_set(value) {
        return Some(false);
    }
    match &*spelled(value).trim().to_ascii_lowercase() {
        "true" | "yes" | "y" | "1" | "1.0" => Some(true),
        "false" | "no" | "n" | "0" | "0.0" => Some(false),
        _ => None,
    }
}

/// Whether the switch under this key is on.
pub fn is_on(object: &Object, key: &str) -> Result<bool, Problem> {
    let value = object.get(key).unwrap_or(&Value::Null);
    flag(value).ok_or_else(|| {
        Problem::not_a_board(format!("{key}: {} is neither true nor false", shown(value)))
    })
}

/// A whole number. A table that has gaps writes its numbers as `3.0`.
pub fn number(value: &Value) -> Option<u32> {
    let text = spelled(value);
    let text = text.trim();
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}

fn spelled(value: &Value) -> Cow<'_, str> {
    value
        .as_str()
        .map_or_else(|| value.to_string().into(), Cow::from)
}

/// A value for a message.
pub fn shown(value: &Value) -> String {
    excerpt(&spelled(value))
}

/// The row and column in a name such as `R3C7`. They count from 1, so 0 is outside the grid.
pub fn place(name: &Value) -> Option<(usize, usize)> {
    let (row, column) = name
        .as_str()?
        .strip_prefix(['R', 'r'])?
        .split_once(['C', 'c'])?;
    Some((
        row.parse::<u16>().ok()?.into(),
        column.parse::<u16>().ok()?.into(),
    ))
}

/// The fields of an entry that only say how it is drawn.
const LOOKS: [&str; 5] = ["baseC", "fontC", "outlineC", "width", "height"];

/// One entry of the list under a rule's key.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub key: &'a str,
    /// Its place in the list, from 1.
    pub number: usize,
    pub fields: &'a Object,
    pub shape: Shape,
    /// The fields that its reader has looked for.
    pub asked: &'a RefCell<Vec<&'static str>>,
}

impl<'a> Entry<'a> {
    pub fn flaw(self, what: impl std::fmt::Display) -> Problem {
        Problem::not_a_board(format!("{} {}: {what}", self.key, self.number))
            .with_advice("mend it in the editor, and export the puzzle again")
    }

    pub fn get(self, name: &'static str) -> Option<&'a Value> {
        self.asked.borrow_mut().push(name);
        field(self.fields, name)
    }

    /// Once it has been read, the note for a field that was not, since that may change what the rule means.
    pub fn unread(self) -> Option<Problem> {
        let mut asked = self.asked.take();
        let is_read = |name: &str| asked.contains(&name) || LOOKS.contains(&name);
        let (name, _) =
            (self.fields.iter()).find(|(name, value)| is_set(value) && !is_read(name))?;
        asked.sort_unstable();
        asked.dedup();
        let (key, number, name, asked) = (self.key, self.number, excerpt(name), asked.join(", "));
        Some(Problem::left_out(format!(
            "{key} {number}: {name} is not one of the fields that are read ({asked})"
        )))
    }

    pub fn list(self, name: &'static str) -> Result<&'a [Value], Problem> {
        self.get(name).map_or(Ok(&[]), |list| self.items(list))
    }

    fn items(self, list: &'a Value) -> Result<&'a [Value], Problem> {
        let items = list.as_array().map(Vec::as_slice);
        items.ok_or_else(|| self.flaw(format!("{} is not a list", shown(list))))
    }

    pub fn number_in(self, value: &Value) -> Result<u32, Problem> {
        number(value).ok_or_else(|| self.flaw(format!("{} is not a whole number", shown(value))))
    }

    pub fn value(self) -> Result<Option<u32>, Problem> {
        self.get("value")
            .map(|value| self.number_in(value))
            .transpose()
    }

    fn place_in(self, name: &Value) -> Result<(usize, usize), Problem> {
        place(name).ok_or_else(|| self.flaw(format!("{} is not the name of a cell", shown(name))))
    }

    /// Where the entry's `cell` is, which may be outside the grid.
    pub fn place(self) -> Result<(usize, usize), Problem> {
        self.place_in(
            self.get("cell")
                .ok_or_else(|| self.flaw("it has no cell"))?,
        )
    }

    pub fn on_grid(self, (row, column): (usize, usize)) -> Result<Cell, Problem> {
        let size = self.shape.size();
        if (1..=size).contains(&row) && (1..=size).contains(&column) {
            Ok(Cell::new(row - 1, column - 1))
        } else {
            Err(self.flaw(format!("R{row}C{column} is off the {size}x{size} grid")))
        }
    }

    fn cells_in(self, names: &[Value]) -> Result<Vec<Cell>, Problem> {
        names
            .iter()
            .map(|name| self.on_grid(self.place_in(name)?))
            .collect()
    }

    pub fn cell(self) -> Result<Cell, Problem> {
        self.on_grid(self.place()?)
    }

    pub fn cells(self, name: &'static str) -> Result<Vec<Cell>, Problem> {
        self.cells_in(self.list(name)?)
    }

    pub fn pair(self) -> Result<[Cell; 2], Problem> {
        (self.cells("cells")?.try_into()).map_err(|_| self.flaw("it does not have two cells"))
    }

    /// Its lines that have cells.
    pub fn lines(self) -> Result<Vec<Vec<Cell>>, Problem> {
        if !self.fields.contains_key("lines") {
            return Err(self.flaw("it has no lines"));
        }
        let lines = self.list("lines")?.iter().filter(|line| is_set(line));
        lines.map(|line| self.cells_in(self.items(line)?)).collect()
    }

    /// The end of a row or column at which its `cell` stands.
    pub fn side(self) -> Result<Side, Problem> {
        let (row, column) = self.place()?;
        let (inside, beyond) = (1..=self.shape.size(), self.shape.size() + 1);
        match (inside.contains(&row), inside.contains(&column)) {
            (false, true) if row == 0 => Ok(Side::Top(column - 1)),
            (false, true) if row == beyond => Ok(Side::Bottom(column - 1)),
            (true, false) if column == 0 => Ok(Side::Left(row - 1)),
            (true, false) if column == beyond => Ok(Side::Right(row - 1)),
            _ => Err(self.flaw(format!(
                "R{row}C{column} is not at the end of a row or column"
            ))),
        }
    }
}
