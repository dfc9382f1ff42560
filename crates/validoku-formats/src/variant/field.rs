//! The `rules` field that `json` and `csv` write: a list of names where that is enough, and else an object.
//!
//! The object has the keys of f-puzzles, `true` under each name, and any jigsaw's map under `regions`.

use super::fpuzzles::{self, Object};
use crate::problem::Problem;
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
    let mut object = fpuzzles::write::keys_of(rules.list(), rules.shape());
    let without_boxes =
        (!rules.shape().has_boxes()).then(|| ".".repeat(rules.shape().cell_count()));
    let map = rules.regions().map(Regions::to_string).or(without_boxes);
    object.extend(map.map(|map| ("regions".into(), map.into())));
    object.into()
}

/// Whether an object with this key is about rules.
pub fn is_key(key: &str) -> bool {
    key == "regions"
        || NamedRule::ALL.iter().any(|rule| rule.name() == key)
        || fpuzzles::is_rule(key)
}

/// The map of an object, if it has one.
pub fn regions(object: &Object) -> Result<Option<Regions>, Problem> {
    let map = |map: &Value| {
        map.as_str()
            .unwrap_or_default()
            .parse()
            .map_err(Problem::not_a_board)
    };
    fpuzzles::field(object, "regions").map(map).transpose()
}

/// Its other rules, on a grid of this shape.
pub fn list(
    object: &Object,
    shape: Shape,
    doubt: &mut Option<Problem>,
) -> Result<Vec<Rule>, Problem> {
    let named = NamedRule::ALL
        .iter()
        .filter(|rule| fpuzzles::field(object, rule.name()).is_some());
    let apart = Vec::from_iter(
        NamedRule::ALL
            .iter()
            .map(|rule| rule.name())
            .chain(["regions"]),
    );
    let keyed = fpuzzles::list_in(object, shape, &apart, doubt)?;
    Ok(named.map(|&rule| rule.into()).chain(keyed).collect())
}
