//! What f-puzzles only draws. With a few words of English, a drawing is often a rule of the puzzle.

use super::entry::{Object, field, place};
use super::twins;
use crate::problem::Problem;
use crate::variant::text::words;
use serde_json::Value;
use std::collections::BTreeSet;
use validoku::variant::{Rule, Rules};

const KEYS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// How userscripts flag the drawing that they add for each of their own rules.
const TWIN_FLAGS: [&str; 4] = [
    "fromConstraint",
    "isNewConstraint",
    "fromRangskSolver",
    "isLLConstraint",
];

fn entries<'a>(object: &'a Object, key: &str) -> impl Iterator<Item = &'a Object> + use<'a> {
    let list = object.get(key).and_then(Value::as_array);
    list.into_iter().flatten().filter_map(Value::as_object)
}

fn text(drawing: &Object) -> &str {
    drawing
        .get("value")
        .and_then(Value::as_str)
        .unwrap_or_default()
}

/// SudokuPad keeps facts about a puzzle in cages, as `name: text`.
pub fn solution(object: &Object) -> Option<Value> {
    entries(object, "cage").find_map(|cage| text(cage).strip_prefix("solution:").map(Value::from))
}

/// The note for the drawings that belong to no rule.
pub fn doubt(object: &Object, cells: &[&Object], rules: &Rules) -> Option<Problem> {
    let is_rule = |line: &Value| {
        let places = line.as_array().into_iter().flatten().map(place);
        rules.list().iter().any(|rule| match rule {
            Rule::Line { kind, cells } if twins::is_drawn(kind.key()) => places.clone().eq(cells
                .iter()
                .map(|cell| Some((cell.row + 1, cell.column + 1)))),
            _ => false,
        })
    };
    // A flag outlives its rule where a tool that lacks the userscript has dropped the key.
    let twinned = rules
        .list()
        .iter()
        .filter(|rule| twins::is_drawn(rule.key()));
    let ruled = twinned.flat_map(|rule| rule.cells(rules.shape()));
    let ruled = BTreeSet::from_iter(ruled.map(|cell| (cell.row + 1, cell.column + 1)));
    let is_twin = |drawing: &Object| {
        let names = ["lines", "cells"]
            .into_iter()
            .filter_map(|key| drawing.get(key));
        let mut places = names.flat_map(words).filter_map(|name| place(&name.into()));
        let inside = |at: usize| at.clamp(1, rules.shape().size());
        TWIN_FLAGS.iter().any(|flag| field(drawing, flag).is_some())
            && places.all(|(row, column)| ruled.contains(&(inside(row), inside(column))))
    };
    let is_explained = |key: &str, drawing: &Object| {
        let lines = drawing.get("lines").and_then(Value::as_array);
        is_twin(drawing)
            || lines.is_some_and(|lines| lines.iter().all(is_rule))
            || (key == "cage"
                && (text(drawing).contains(": ")
                    || text(drawing).starts_with("solution:")
                    || matches!(text(drawing), "FOW" | "FOGLIGHT")))
    };
    let has_own = |key: &&str| entries(object, key).any(|drawing| !is_explained(key, drawing));
    let mut kinds = Vec::from_iter(KEYS.into_iter().filter(has_own));
    let any_cell_has = |key| cells.iter().any(|cell| field(cell, key).is_some());
    kinds.extend((any_cell_has("c") || any_cell_has("cArray")).then_some("colour"));
    kinds.extend(any_cell_has("parity").then_some("parity"));
    (!kinds.is_empty()).then(|| {
        Problem::left_out(format!(
            "the puzzle has drawings ({}) that may stand for rules, and these are not checked",
            kinds.join(", ")
        ))
    })
}
