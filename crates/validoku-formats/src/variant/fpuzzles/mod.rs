//! f-puzzles JSON.

mod drawings;
mod entry;
mod grid;
mod keys;
mod ruleset;
mod twins;
pub mod write;

pub use entry::{Object, field, flag, is_on, is_set, place};
pub use grid::KEYS as CELL_KEYS;
pub use keys::is_rule;

use super::combine::combined;
use super::refusals::{self, unknown_rule};
use super::stated::{Variant, shape_of_size};
use crate::problem::{Problem, excerpt};
use entry::number;
use serde_json::Value;
use validoku::Shape;
use validoku::variant::{Rule, Rules};

/// The keys that say nothing of the rules, or that are read apart from them.
const NOT_RULES: [&str; 25] = [
    "size",
    "grid",
    "solution",
    "title",
    "author",
    "ruleset",
    "successMessage",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "fogofwar",
    "foglight",
    "triggereffect",
    "line",
    "circle",
    "rectangle",
    "text",
    "cage",
    // What a collection adds to its records.
    "id",
    "name",
    "source",
    "url",
    "date",
    "difficulty",
    "tags",
];

/// The puzzle that an object describes.
pub fn read(object: &Object) -> Result<Variant, Problem> {
    if object.contains_key("formatVersion") && object.contains_key("puzzle") {
        return Err(refusals::sudoku_maker());
    }
    let Some(rows) = field(object, "grid").and_then(Value::as_array) else {
        return Err(if object.contains_key("cells") {
            refusals::drawing()
        } else {
            Problem::not_a_board("the f-puzzles JSON has no grid, so it holds no puzzle")
        });
    };
    let shape = shape_in(object).unwrap_or_else(|| shape_of_size(rows.len()))?;
    let cells = grid::cells(rows, shape)?;
    let mut doubt = None;
    let classic = Rules::classic(shape);
    let rules = list_in(object, shape, &NOT_RULES, &mut doubt).and_then(|list| {
        let regions = grid::regions(&cells, shape, list.iter().any(needs_regions))?;
        combined(&classic, regions.as_ref(), list)
    });
    let mut variant = Variant::new(rules.clone().unwrap_or(classic));
    variant.flaw = rules.err();
    grid::fill(&cells, &mut variant)?;
    let solution = field(object, "solution")
        .cloned()
        .or_else(|| drawings::solution(object));
    variant.solution = solution.and_then(|solution| grid::solution(&solution, shape));
    variant.doubt = doubt
        .or_else(|| drawings::doubt(object, &cells, &variant.rules))
        .or_else(|| ruleset::doubt(object, &variant.rules))
        .or(variant.doubt);
    Ok(variant)
}

fn shape_in(object: &Object) -> Option<Result<Shape, Problem>> {
    let size = number(field(object, "size")?)
        .ok_or_else(|| Problem::not_a_board("the size is not a number"));
    Some(size.and_then(|size| shape_of_size(size as usize)))
}

/// The rules under every key but those in `read_apart`.
pub fn list_in(
    object: &Object,
    shape: Shape,
    read_apart: &[&str],
    doubt: &mut Option<Problem>,
) -> Result<Vec<Rule>, Problem> {
    for (key, value) in object.iter().filter(|field| is_set(field.1)) {
        if keys::is_rule(key) || read_apart.contains(&&**key) {
            continue;
        }
        // Every known rule is a flag or a list.
        if value.is_number() || value.as_str().is_some_and(|text| text != "true") {
            *doubt = Some(Problem::left_out(format!(
                "the unknown key {} is left out",
                excerpt(key)
            )));
        } else {
            return Err(unknown_rule(key));
        }
    }
    keys::rules(object, shape, doubt)
}

fn needs_regions(rule: &Rule) -> bool {
    matches!(
        rule.key(),
        "disjointgroups" | "boxindexer" | "regionsumline"
    )
}
