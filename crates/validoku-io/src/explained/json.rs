//! The keys of `explain -o json`.

use serde_json::{Value, json};
use validoku::{Cell, Conflict, Explanation, Verdict};

/// The keys that apply to this explanation, in order, from `verdict` on.
pub fn json_fields(found: &Explanation) -> Vec<(&'static str, Value)> {
    let incomplete = found.incomplete.iter().map(|part| part.as_str());
    let mut fields = vec![
        ("verdict", found.verdict.as_str().into()),
        ("reason", found.reason().into()),
        ("incomplete", incomplete.collect()),
    ];
    let conflicts = ("conflicts", conflicts_json(&found.conflicts));
    let remove = ("remove", names(&found.remove));
    let solutions = ("solutions", names(&found.solutions));
    let fixes = ("fixes", found.fixes.iter().copied().map(edit).collect());
    fields.extend(match (found.givens, found.verdict) {
        (Some(givens), _) => vec![
            ("givens", givens.as_str().into()),
            ("changed", names(&found.changed)),
            ("mistakes", names(&found.mistakes)),
            conflicts,
        ],
        (None, Verdict::Invalid) => vec![conflicts, remove, fixes],
        (None, Verdict::Unsolvable) => vec![("core", names(&found.core)), remove, fixes],
        (None, Verdict::Multiple) => {
            let add = found
                .add
                .iter()
                .map(|&(cell, digit)| edit((cell, Some(digit))));
            vec![solutions, ("add", add.collect()), fixes]
        }
        (None, Verdict::Unique) => vec![solutions, ("redundant", names(&found.redundant))],
    });
    fields
}

/// The value of `conflicts`.
pub fn conflicts_json(conflicts: &[Conflict]) -> Value {
    let object = |conflict: &Conflict| {
        let (unit, index) = (conflict.unit.kind(), conflict.unit.index() + 1);
        json!({"unit": unit, "index": index, "digit": conflict.digit, "cells": names(&conflict.cells)})
    };
    conflicts.iter().map(object).collect()
}

fn names(items: &[impl ToString]) -> Value {
    items.iter().map(ToString::to_string).collect()
}

fn edit((cell, digit): (Cell, Option<u8>)) -> Value {
    json!({"cell": cell.to_string(), "digit": digit})
}
