//! Writing a puzzle as f-puzzles JSON.

use super::entry::Object;
use super::grid::usual_region;
use super::keys::{DIRECTIONS, NEGATIVES};
use super::twins;
use serde_json::{Value, json};
use validoku::variant::{Line, Rule, Rules, Side};
use validoku::{Cell, Puzzle, Shape};

/// The whole puzzle, with any stated solution.
pub fn puzzle(puzzle: &Puzzle, solution: Option<Value>) -> String {
    let rules = &puzzle
        .rules()
        .cloned()
        .unwrap_or_else(|| Rules::classic(puzzle.shape()));
    let shape = rules.shape();
    let mut list = Vec::from_iter(rules.list().iter().flat_map(|rule| rule.unnamed(shape)));
    // An empty list of marks would leave a cell free, so one that allows no digit is made both odd and even.
    let closed = shape
        .cells()
        .filter(|&cell| puzzle.marks(cell).is_some_and(|marks| marks.is_empty()));
    list.extend(closed.flat_map(|cell| [Rule::Odd(cell), Rule::Even(cell)]));
    let mut object = keys_of(&list, shape);
    twins::add(&mut object);
    // At a prime size, rows stand in for regions that are left unsaid, which only a line of region sums can tell.
    let has_regions = shape.has_boxes()
        || rules.regions().is_some()
        || object.contains_key(Line::RegionSum.key());
    let cell = |(cell, &digit): (Cell, &u8)| {
        let mut fields = if digit == 0 {
            json!({})
        } else {
            json!({ "value": digit, "given": true })
        };
        if let Some(marks) = puzzle.marks(cell) {
            fields["givenPencilMarks"] = marks.iter().collect();
        }
        if has_regions && rules.region_of(cell) != Some(usual_region(cell, shape.size())) {
            fields["region"] = rules.region_of(cell).into();
        }
        fields
    };
    let cells = Vec::from_iter(shape.cells().zip(puzzle.board().digits()).map(cell));
    object.insert("size".into(), shape.size().into());
    object.insert("grid".into(), cells.chunks(shape.size()).collect());
    object.extend(solution.map(|solution| ("solution".into(), solution)));
    Value::from(object).to_string()
}

/// Each rule under its key.
pub fn keys_of<'a>(rules: impl IntoIterator<Item = &'a Rule>, shape: Shape) -> Object {
    let mut object = Object::new();
    for rule in rules {
        let Some(entry) = entry_of(rule, shape) else {
            object.insert(rule.key().into(), true.into());
            continue;
        };
        if let Value::Array(list) = object.entry(rule.key()).or_insert(json!([])) {
            list.push(entry);
        }
    }
    object
}

/// `None` for a rule that is a flag.
fn entry_of(rule: &Rule, shape: Shape) -> Option<Value> {
    let name_of = |row: usize, column: usize| format!("R{row}C{column}");
    let name = |cell: &Cell| name_of(cell.row + 1, cell.column + 1);
    let names = |cells: &[Cell]| Vec::from_iter(cells.iter().map(name));
    let beside = |side: &Side| match side {
        Side::Top(column) => name_of(0, column + 1),
        Side::Bottom(column) => name_of(shape.size() + 1, column + 1),
        Side::Left(row) => name_of(row + 1, 0),
        Side::Right(row) => name_of(row + 1, shape.size() + 1),
    };
    let valued = |mut entry: Value, value: Option<u32>| {
        if let Some(value) = value {
            entry["value"] = value.to_string().into();
        }
        entry
    };
    let cells = json!({ "cells": names(&rule.cells(shape)) });
    Some(match rule {
        Rule::KillerCage { sum, .. } => valued(cells, *sum),
        Rule::ExtraRegion(_)
        | Rule::RowIndexer(_)
        | Rule::ColumnIndexer(_)
        | Rule::BoxIndexer(_) => cells,
        Rule::LittleKiller {
            start,
            direction,
            sum,
        } => {
            let (down, across) = direction.step();
            let clue = name_of(
                start.row.saturating_add_signed(1 - down),
                start.column.saturating_add_signed(1 - across),
            );
            let direction = DIRECTIONS.iter().find(|named| named.1 == *direction)?.0;
            valued(
                json!({ "cell": clue, "cells": cells["cells"], "direction": direction }),
                Some(*sum),
            )
        }
        Rule::Arrow { bulb, line } => json!({ "cells": names(bulb), "lines": [names(line)] }),
        Rule::Line { kind, cells } => {
            let gap = if let Line::Whispers(gap) = kind {
                *gap
            } else {
                None
            };
            valued(json!({ "lines": [names(cells)] }), gap)
        }
        Rule::Difference { value, .. } => valued(cells, (*value != 1).then_some(*value)),
        Rule::Ratio { value, .. } => valued(cells, (*value != 2).then_some(*value)),
        Rule::X(pair) => json!({ "cells": names(pair), "value": "X" }),
        Rule::V(pair) => json!({ "cells": names(pair), "value": "V" }),
        Rule::Odd(cell) | Rule::Even(cell) | Rule::Minimum(cell) | Rule::Maximum(cell) => {
            json!({ "cell": name(cell) })
        }
        Rule::Quadruple { cells, digits } => json!({ "cells": names(cells), "values": digits }),
        Rule::Clone { cells, copies } => {
            json!({ "cells": names(cells), "cloneCells": names(copies) })
        }
        Rule::Sandwich { side, sum: value }
        | Rule::XSum { side, sum: value }
        | Rule::Skyscraper { side, count: value } => {
            valued(json!({ "cell": beside(side) }), Some(*value))
        }
        _ => NEGATIVES
            .iter()
            .find(|negative| negative.1 == *rule)?
            .0
            .into(),
    })
}
