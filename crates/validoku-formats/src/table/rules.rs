//! The columns that give a record its rules: `regions`, and `rules`, `type` or `variant`.
//!
//! Such names are used for other things too. So a value that is not understood is an error only where its column has
//! shown itself to be about rules, and one that names a variant is never passed over.

use crate::cells::written::is_rounded;
use crate::free_form::variants;
use crate::options::Setting;
use crate::problem::{Problem, excerpt};
use crate::value::Node;
use crate::variant::names::Named;
use crate::variant::{self, field, fpuzzles, map, refusals};
use serde_json::Value as Json;
use validoku::variant::{NamedRule, Regions, Rules};

/// What a column may hold, by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Regions,
    Rules,
    /// `type`, which is as often a difficulty.
    Type,
    /// `variant`, which is seldom anything else.
    Variant,
    /// The drawings of a row of Sudoku-Bench.
    Drawings,
    /// One rule, such as `cages`, beside a plain board.
    Stray,
}

impl Kind {
    pub fn of(name: &str) -> Option<Self> {
        let name = name.rsplit('.').next()?.trim();
        let spaced = name.replace([' ', '-'], "_");
        let is = |names: &[&str]| {
            names
                .iter()
                .any(|known| known.eq_ignore_ascii_case(&spaced))
        };
        if is(&["regions", "region_map"]) {
            Some(Self::Regions)
        } else if is(&["rules"]) {
            Some(Self::Rules)
        } else if is(&["type", "puzzle_type", "sudoku_type", "rule", "constraints"]) {
            Some(Self::Type)
        } else if is(&["variant", "variants", "variant_type"]) {
            Some(Self::Variant)
        } else if is(&["visual_elements"]) {
            Some(Self::Drawings)
        } else {
            let is_stray =
                is(&["cages", "thermos", "arrows"]) || fpuzzles::is_rule(name) || is_flag(name);
            is_stray.then_some(Self::Stray)
        }
    }
}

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
            (Kind::Stray, json) => Self::of_stray_rule(name, &json),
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
            (_, json) => Self::of_words(kind, &words(&json).join(", ")),
        }
    }

    /// Names such as `ratio` and `odd` are also those of plain numbers, which state no rule.
    fn of_stray_rule(name: &str, json: &Json) -> Self {
        let is_stated = match json {
            Json::Array(items) => items.iter().any(|item| item.is_array() || item.is_object()),
            Json::Object(_) => !fpuzzles::is_rule(name),
            Json::String(text) if name == "cages" => text.len() >= 16,
            Json::String(text) => text.eq_ignore_ascii_case("true") && is_flag(name),
            _ => false,
        };
        if !is_stated {
            return Self::Nothing;
        }
        let cause = format!(
            "the field {} is a rule in a form that is not read",
            excerpt(name)
        );
        let advice = "put it in a field named rules, with the keys of f-puzzles";
        Self::Flaw(
            Problem::unsupported(cause)
                .with_advice(advice)
                .with_setting(Setting::ClassicRules),
        )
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
        let named = Named::of(text);
        let is_prose = named.others.len() > MOST_OTHER_WORDS;
        let is_variant_word = |word: &String| word.starts_with("anti") || word.ends_with("doku");
        match (named.others.is_empty(), is_prose) {
            (true, _) if named.has_variant() || named.is_classic => Self::Names(named),
            (true, _) => Self::Nothing,
            // In a sentence, `x` is more often a blank or a times sign.
            (_, true)
                if !Named::of(&text.replace(" x ", " ").replace(" X ", " ")).has_variant() =>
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

/// Whether a field of this name would state a rule by being true.
fn is_flag(name: &str) -> bool {
    matches!(name, "diagonal+" | "diagonal-" | "disjointgroups")
        || name.parse::<NamedRule>().is_ok()
}

/// The scalars of a value, in order.
fn words(json: &Json) -> Vec<String> {
    match json {
        Json::String(text) => vec![text.clone()],
        Json::Array(items) => items.iter().flat_map(words).collect(),
        Json::Null => vec![".".to_owned()],
        other => vec![other.to_string()],
    }
}

/// A column whose name says that it may hold rules.
#[derive(Clone, Debug)]
pub struct RuleColumn {
    pub index: usize,
    pub name: String,
    pub kind: Kind,
    /// Whether any of the first records has rules in it.
    pub has_rules: bool,
    /// What those records have in it besides.
    pub harmless: Vec<String>,
}

impl RuleColumn {
    /// Whether a field is known to say nothing of rules, so that the fast path may take its record.
    pub fn lets_pass(&self, field: &[u8]) -> bool {
        let may_be_map = (self.kind == Kind::Regions || self.name == "cages") && field.len() >= 16;
        let is_number = || {
            field
                .iter()
                .all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-'))
        };

        !self.has_rules
            && ((!may_be_map && is_number())
                || self.harmless.iter().any(|known| known.as_bytes() == field))
    }
}
