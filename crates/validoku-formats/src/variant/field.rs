//! The `rules` field that `json` and `csv` write: a list of names where that is enough, and else an object.
//!
//! The object has the keys of f-puzzles, `true` under each name, and any jigsaw's map under `regions`.

use super::fpuzzles::{self, Object};
use super::map;
use super::text::words;
use crate::problem::{Problem, excerpt};
use serde_json::Value;
use validoku::Shape;
use validoku::variant::{NamedRule, Regions, Rule, Rules};

/// A string or an object.
pub fn of_rules(rules: &Rules) -> Value {
    let is_named = |rule: &Rule| matches!(rule, Rule::Named(_));
    if rules.regions().is_none() && rules.shape().has_boxes() && rules.list().iter().all(is_named) {
        return Vec::from_iter(rules.list().iter().map(Rule::key))
            .join(",")
            .into();
    }
    object_of(rules).into()
}

/// The object, even where a string would do.
pub fn object_of(rules: &Rules) -> Object {
    let mut object = fpuzzles::write::keys_of(rules.list(), rules.shape());
    let without_boxes =
        (!rules.shape().has_boxes()).then(|| ".".repeat(rules.shape().cell_count()));
    let map = rules.regions().map(Regions::to_string).or(without_boxes);
    object.extend(map.map(|map| ("regions".into(), map.into())));
    object
}

/// Whether an object with this key is about rules.
pub fn is_key(key: &str) -> bool {
    key == "regions"
        || NamedRule::ALL.iter().any(|rule| rule.name() == key)
        || fpuzzles::is_rule(key)
}

/// The map of an object, if it has one.
pub fn regions(object: &Object) -> Result<Option<Regions>, Problem> {
    let map = |json| map::read(&words(json).join(" ")).map_err(Problem::not_a_board);
    fpuzzles::field(object, "regions").map(map).transpose()
}

/// Its other rules, on a grid of this shape.
pub fn list(
    object: &Object,
    shape: Shape,
    doubt: &mut Option<Problem>,
) -> Result<Vec<Rule>, Problem> {
    let mut named = Vec::new();
    for &rule in NamedRule::ALL {
        named.extend(fpuzzles::is_on(object, rule.name())?.then_some(Rule::Named(rule)));
    }
    let apart = Vec::from_iter(
        NamedRule::ALL
            .iter()
            .map(|rule| rule.name())
            .chain(["regions"]),
    );
    let keyed = fpuzzles::list_in(object, shape, &apart, doubt)?;
    Ok([named, keyed].concat())
}

/// As [`list`], for rules that were written in code. An editor leaves drawings and blank clues, but here they are slips.
pub fn strict_list(object: &Object, shape: Shape) -> Result<Vec<Rule>, Problem> {
    if let Some(key) = object.keys().find(|key| !is_key(key)) {
        let key = excerpt(key);
        return Err(Problem::not_a_board(format!(
            "{key} is not the key of a rule"
        )));
    }
    let mut doubt = None;
    let rules = list(object, shape, &mut doubt)?;
    doubt.map_or(Ok(()), Err)?;
    for (key, entries) in object {
        for (number, entry) in (1..).zip(entries.as_array().into_iter().flatten()) {
            let alone = Object::from_iter([(key.clone(), [entry.clone()].into())]);
            if list(&alone, shape, &mut None)?.is_empty() {
                return Err(Problem::not_a_board(format!(
                    "{key} {number}: it lacks its cells or its value"
                )));
            }
        }
    }
    Ok(rules)
}
