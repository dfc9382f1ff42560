//! The arguments and the options of a call. Each is checked as it is taken.

use crate::budget_of;
use crate::fault::Fault;
use serde_json::{Map, Value};
use std::fmt::Display;
use std::str::FromStr;
use validoku::{Budget, Shape};
use validoku_formats::internal::Options;

/// Any function takes them all, so that one object can serve several calls.
const OPTIONS: &str = "size box rules regions format symbols encoding column labelColumn pairs sheet strict onNote \
    timeout limit givens display reveal all level to title marked count seed grade rate rating clues symmetry verdict";
const DEFAULT_SECONDS: f64 = 60.0;
/// JSON has no such number, so it comes as a string.
const INFINITY: &str = "Infinity";

/// The keys of an object. One that is `null` counts as absent.
#[derive(Clone, Default)]
pub struct Arguments(pub Map<String, Value>);

/// The start of a value, for a message.
pub fn shown(value: &Value) -> String {
    let text = value.to_string();
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}

impl Arguments {
    pub fn parse(json: &str) -> Result<Self, Fault> {
        match serde_json::from_str(json) {
            Ok(Value::Object(keys)) => Ok(Self(keys)),
            Ok(other) => Err(Fault::new(
                "option",
                format!("the options must be an object, not {}", shown(&other)),
            )),
            Err(error) => Err(Fault::not_a_board(format!(
                "an argument cannot be read: {error}"
            ))),
        }
    }

    /// As [`parse`](Self::parse), but a misspelt option is an error.
    pub fn options(json: &str) -> Result<Self, Fault> {
        let options = Self::parse(json)?;
        match options.key_outside(OPTIONS) {
            Some(name) => Err(Fault::of_option(name, "there is no such option")),
            None => Ok(options),
        }
    }

    /// The first key that is not among these words.
    pub fn key_outside(&self, words: &str) -> Option<&str> {
        let mut keys = self.0.keys().map(String::as_str);
        keys.find(|&key| words.split(' ').all(|word| word != key))
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name).filter(|value| !value.is_null())
    }

    /// What `convert` makes of a value. Where that is nothing, the error says what was `expected`.
    pub fn take<'a, T>(
        &'a self,
        name: &str,
        expected: &str,
        convert: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        let converted = |value| convert(value).ok_or_else(|| self.unexpected(name, expected));
        self.get(name).map(converted).transpose()
    }

    pub fn unexpected(&self, name: &str, expected: &str) -> Fault {
        let found = self.get(name).map_or("nothing".into(), shown);
        Fault::of_option(name, format!("expected {expected}, not {found}"))
    }

    pub fn flag(&self, name: &str) -> Result<bool, Fault> {
        Ok(self.take(name, "true or false", Value::as_bool)? == Some(true))
    }

    pub fn text(&self, name: &str) -> Result<Option<&str>, Fault> {
        self.take(name, "a string", Value::as_str)
    }

    /// A `bigint` may come as a string of digits.
    pub fn whole(&self, name: &str) -> Result<Option<u64>, Fault> {
        self.take(name, "a whole number from 0", |value| {
            match value.as_str() {
                Some(digits) => digits.parse().ok(),
                None => value.as_u64(),
            }
        })
    }

    pub fn index(&self, name: &str) -> Result<Option<usize>, Fault> {
        Ok(self
            .whole(name)?
            .map(|number| number.try_into().unwrap_or(usize::MAX)))
    }

    pub fn parsed<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, Fault> {
        let parsed = self.text(name)?.map(str::parse).transpose();
        parsed.map_err(|error| Fault::of_option(name, error))
    }

    pub fn one_of<T: Copy>(
        &self,
        name: &str,
        all: &[T],
        word: fn(T) -> &'static str,
    ) -> Result<Option<T>, Fault> {
        let words = Vec::from_iter(all.iter().copied().map(word)).join(", ");
        let choice = |value: &Value| all.iter().copied().find(|&choice| value == word(choice));
        self.take(name, &format!("one of {words}"), choice)
    }

    fn is_infinite(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| value == INFINITY)
    }

    pub fn budget(&self) -> Result<Budget, Fault> {
        if self.is_infinite("timeout") {
            return Ok(Budget::unlimited());
        }
        let seconds = |value: &Value| value.as_f64().filter(|&seconds| seconds >= 0.0);
        let seconds = self.take("timeout", "a number of seconds from 0", seconds)?;
        Ok(budget_of(seconds.unwrap_or(DEFAULT_SECONDS)))
    }

    pub fn limit(&self) -> Result<u64, Fault> {
        match self.is_infinite("limit") {
            true => Ok(u64::MAX),
            false => Ok(self.whole("limit")?.unwrap_or(1_000_000)),
        }
    }

    pub fn boxes(&self) -> Result<Option<Shape>, Fault> {
        let side = |value: &Value| usize::try_from(value.as_u64()?).ok();
        let sides = self.take("box", "[rows, columns]", |value| {
            match &value.as_array()?[..] {
                [rows, columns] => side(rows).zip(side(columns)),
                _ => None,
            }
        })?;
        let shape = sides.map(|(rows, columns)| Shape::new(rows, columns));
        shape
            .transpose()
            .map_err(|error| Fault::of_option("box", error))
    }

    fn column(&self, name: &str) -> Result<Option<String>, Fault> {
        self.take(name, "a name, or a position from 1", |value| match value {
            Value::String(name) => Some(name.clone()),
            _ => value.as_u64().map(|position| position.to_string()),
        })
    }

    /// What the options say of reading, but for the rules.
    pub fn reading(&self) -> Result<Options, Fault> {
        Ok(Options {
            format: self.parsed("format")?,
            size: self.index("size")?,
            shape: self.boxes()?,
            symbols: self.parsed("symbols")?,
            column: self.column("column")?,
            label_column: self.column("labelColumn")?,
            pairs: self.flag("pairs")?,
            encoding: self.parsed("encoding")?,
            sheet: self.text("sheet")?.map(str::to_owned),
            strict: self.flag("strict")?,
            marks: true,
            ..Options::default()
        })
    }
}
