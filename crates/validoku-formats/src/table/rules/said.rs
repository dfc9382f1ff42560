//! What one value of such a column says.

use super::column::Kind;
use super::stray;
use crate::cells::written::is_rounded;
use crate::free_form::variants;
use crate::problem::{Problem, excerpt};
use crate::value::Node;
use crate::variant::names::Named;
use crate::variant::text::words;
use crate::variant::{self, field, fpuzzles, map, refusals};
use serde_json::Value as Json;
use validoku::variant::{Regions, Rules};

/// What one value says.
#[derive(Debug)]
pub enum Said {
    Nothing,
    Names(Named),
    Map(Regions),
    /// An object of rules, which needs the grid's size to be read.
    Object(fpuzzles::Object),
    /// The rules of a link or its like.
    Rules(Rules),
    /// Something about rules that cannot be checked.
    Flaw(Problem),
    /// Rules in words, which are an error unless they only describe those that the puzzle brings.
    Prose(Problem),
    /// As `Other`, but likely enough to be a variant's name for a note.
    Doubt(Problem),
    /// Something that is not known to be about rules, and the error for it if it is.
    Other(Problem),
}

/// A text with more words than this that are no names is prose.
const MOST_OTHER_WORDS: usize = 3;

/// The starts of words that the classic rules have no use for.
const VARIANT_PROSE: [&str; 7] = [
    "adjacent",
    "circle",
    "gray",
    "grey",
    "neighbo",
    "orthogonal",
    "shaded",
];

impl Said {
    pub fn of(kind: Kind, name: &str, value: &Node) -> Self {
        if value.is_null() {
            return Self::Nothing;
        }
        let json = match value.text().map(str::trim) {
            Some(text) if text.starts_with(['{', '[']) => match serde_json::from_str(text) {
                Ok(json) => json,
                Err(error) if kind == Kind::Rules && text.starts_with("{\"") => {
                    return Self::Flaw(Problem::damaged(format!(
                        "the JSON of the rules breaks: {error}"
                    )));
                }
                Err(_) => text.into(),
            },
            _ => variants::json_of(value),
        };
        match (kind, json) {
            (_, json) if !fpuzzles::is_set(&json) => Self::Nothing,
            (Kind::Drawings, _) => Self::Flaw(refusals::drawing()),
            (Kind::Stray, json) if stray::is_stated(name, &json) => {
                Self::Flaw(stray::refusal(name))
            }
            (Kind::Stray, _) => Self::Nothing,
            (Kind::Aside, json) => Self::of_aside(name, &words(&json).join(", ")),
            (Kind::Regions, json) => Self::of_map(&json),
            (_, Json::Object(object)) if object.contains_key("grid") => {
                Self::of_variant(fpuzzles::read(&object))
            }
            (_, Json::Object(object))
                if kind == Kind::Rules || object.keys().any(|key| field::is_key(key)) =>
            {
                Self::Object(object)
            }
            (_, Json::Object(object)) => Self::Other(refusals::unknown_rule(
                object.keys().next().map_or("", |key| key),
            )),
            (_, Json::Array(items)) if items.iter().any(|item| item.get("cells").is_some()) => {
                Self::Flaw(stray::refusal(name))
            }
            (_, json) => Self::of_words(kind, &words(&json).join(", ")),
        }
    }

    fn of_aside(name: &str, text: &str) -> Self {
        let named = Named::of(text);
        if !named.has_variant() || !named.others.is_empty() {
            return Self::Nothing;
        }
        let cause = format!("{} under {} is a variant", excerpt(text), excerpt(name));
        Self::Doubt(Problem::unsupported(cause))
    }

    fn of_variant(variant: Result<variant::Variant, Problem>) -> Self {
        let rules = variant.and_then(|variant| variant.flaw.map_or(Ok(variant.rules), Err));
        rules.map_or_else(Self::Flaw, Self::Rules)
    }

    fn of_map(json: &Json) -> Self {
        let text = words(json).join(" ");
        match map::read(&text) {
            Ok(regions) => Self::Map(regions),
            Err(_) if is_rounded(&text) => Self::Flaw(
                Problem::not_a_board("a spreadsheet turned the map of regions into a number")
                    .with_advice("save the column as text"),
            ),
            Err(error) if map::is_meant(&text) => Self::Flaw(Problem::not_a_board(error)),
            Err(error) => Self::Other(Problem::not_a_board(error)),
        }
    }

    fn of_words(kind: Kind, text: &str) -> Self {
        if let Some(found) = variant::find(text) {
            return Self::of_variant(found.variant);
        }
        // As words, either of these keys would pass for both diagonals.
        let parts = text.split(',').map(str::trim);
        if parts
            .clone()
            .any(|part| matches!(part, "diagonal+" | "diagonal-"))
        {
            return Self::Object(parts.map(|part| (part.to_owned(), true.into())).collect());
        }
        let named = Named::of(text);
        let is_prose = named.others.len() > MOST_OTHER_WORDS;
        let is_variant_word = |word: &String| word.starts_with("anti") || word.ends_with("doku");
        let is_variant_prose =
            |word: &String| VARIANT_PROSE.iter().any(|start| word.starts_with(start));
        match (named.others.is_empty(), is_prose) {
            (true, _) if named.has_variant() || named.is_classic => Self::Names(named),
            (true, _) => Self::Nothing,
            // In a sentence, `x` is more often a blank or a times sign.
            (_, true)
                if !Named::of(&text.replace(" x ", " ").replace(" X ", " ")).has_variant()
                    && !named.others.iter().any(is_variant_prose) =>
            {
                Self::Nothing
            }
            (_, true) => Self::Prose(
                Problem::unsupported(format!(
                    "the rules are in words, which are not read: {}",
                    excerpt(text)
                ))
                .with_advice("give the puzzle as an f-puzzles link"),
            ),
            _ if kind == Kind::Rules
                || named.has_variant()
                || named.others.iter().any(is_variant_word) =>
            {
                Self::Flaw(refusals::unknown_name(text))
            }
            _ if kind == Kind::Variant || text.to_lowercase().contains("sudoku") => {
                Self::Doubt(refusals::unknown_name(text))
            }
            _ => Self::Other(refusals::unknown_name(text)),
        }
    }

    /// Whether a column that has it is about rules.
    pub fn shows_rules(&self) -> bool {
        match self {
            Self::Names(named) => named.has_variant(),
            Self::Nothing | Self::Doubt(_) | Self::Other(_) => false,
            _ => true,
        }
    }
}
