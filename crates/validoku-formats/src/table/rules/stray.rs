//! A rule in a field of its own, such as `cages` or `is_diagonal`. Each data set has its own form, so none is read.

use crate::options::Setting;
use crate::problem::{Problem, excerpt};
use crate::variant::names::Named;
use crate::variant::{fpuzzles, map};
use serde_json::Value as Json;

/// Whether a field of this name may be a rule.
pub fn is_name(name: &str) -> bool {
    fpuzzles::is_rule(name) || name.eq_ignore_ascii_case("region") || names_variant(name)
}

fn names_variant(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let name = (name.strip_prefix("is_").or(name.strip_prefix("has_"))).unwrap_or(&name);
    let named = Named::of(name);
    // These two more often head a model's input and a place in a file.
    let is_common = name.trim_end_matches(|c: char| !c.is_alphabetic()) == "x" || name == "offset";
    named.has_variant() && named.others.is_empty() && !is_common
}

/// Whether the value of such a field states its rule. Names such as `ratio` and `odd` are also those of plain numbers.
pub fn is_stated(name: &str, json: &Json) -> bool {
    let is_cell = |text: &str| {
        let mut words = text.split(|c: char| !c.is_ascii_alphanumeric());
        words.any(|word| fpuzzles::place(&word.into()).is_some())
    };
    match json {
        Json::Array(items) => (items.iter())
            .any(|item| item.is_array() || item.is_object() || item.as_str().is_some_and(is_cell)),
        Json::Object(_) => !fpuzzles::is_rule(name),
        Json::String(text) if is_cell(text) => true,
        Json::String(text) if !name.split('.').any(names_variant) => {
            name.eq_ignore_ascii_case("region") && map::read(text).is_ok()
        }
        Json::String(text) => {
            let is_map = || name.to_ascii_lowercase().contains("cage") || map::read(text).is_ok();
            (fpuzzles::flag(json) == Some(true) && !name.contains('.'))
                || (text.len() >= 16 && is_map())
                || (text.contains('=') && text.contains(|c: char| c.is_ascii_digit()))
        }
        _ => false,
    }
}

pub fn refusal(name: &str) -> Problem {
    let cause = format!(
        "the field {} is a rule in a form that is not read",
        excerpt(name)
    );
    let advice = "put it in a field named rules, as a name or with the keys of f-puzzles, or a map in one named regions";
    Problem::unsupported(cause)
        .with_advice(advice)
        .with_setting(Setting::ClassicRules)
}
