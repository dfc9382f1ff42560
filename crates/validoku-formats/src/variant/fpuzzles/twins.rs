//! Drawings for the rules that userscripts add. Without them, f-puzzles and SudokuPad would show nothing there.

use super::entry::Object;
use serde_json::{Value, json};

/// Each key, the name by which setters know it, the kind of its drawing, and its colour.
const TWINS: [(&str, &str, &str, &str); 15] = [
    ("slowthermometer", "Slow Thermometer", "line", "#B0A8D0"),
    ("lockout", "Lockout", "line", "#AABEEF"),
    ("renban", "Renban", "line", "#F067F0"),
    ("nabner", "Nabner", "line", "#C9C883"),
    ("whispers", "Whispers", "line", "#67F067"),
    ("regionsumline", "Region Sum Line", "line", "#2ECBFF"),
    ("entropicline", "Entropic Line", "line", "#FFCCAA"),
    ("modularline", "Modular Line", "line", "#33BBAA"),
    ("zipperline", "Zipper Line", "line", "#BA9CE0"),
    ("doublearrow", "Double Arrow", "line", "#C54B8B"),
    ("xsum", "X Sum", "text", "#000000"),
    ("skyscraper", "Skyscraper", "text", "#1C5FB8"),
    ("rowindexer", "Row Indexer", "cage", "#3A8FB7"),
    ("columnindexer", "Column Indexer", "cage", "#C7514F"),
    ("boxindexer", "Box Indexer", "cage", "#4A9B4F"),
];

/// Whether the rules under this key have such a drawing.
pub fn is_drawn(key: &str) -> bool {
    TWINS.iter().any(|twin| twin.0 == key)
}

/// Adds a drawing for each such rule, and a `ruleset` that says which is which.
pub fn add(object: &mut Object) {
    let mut legend = Vec::new();
    for (key, name, kind, colour) in TWINS {
        let Some(Value::Array(entries)) = object.get(key).cloned() else {
            continue;
        };
        let twin = |entry: &Value| {
            let mut twin = match kind {
                "line" => json!({ "lines": entry["lines"], "outlineC": colour, "width": 0.25 }),
                "text" => {
                    json!({ "cells": [entry["cell"]], "value": entry["value"], "fontC": colour, "size": 0.7 })
                }
                _ => json!({ "cells": entry["cells"], "outlineC": colour, "fontC": colour }),
            };
            twin["fromConstraint"] = name.into();
            twin
        };
        if let Value::Array(drawings) = object.entry(kind).or_insert(json!([])) {
            drawings.extend(entries.iter().map(twin));
        }
        legend.push(format!("{name}: each {kind} in {colour}."));
    }
    if !legend.is_empty() {
        object.insert("ruleset".into(), legend.join("\n").into());
    }
}
