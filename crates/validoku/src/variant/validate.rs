//! Whether a rule makes sense on its grid.

use super::{Line, NamedRule, Rule, RuleError, Rules};
use crate::Cell;

/// No sum on a grid needs more decimal places than this.
const MAX_PILL: usize = 4;

/// Gives the number of cells that the rule is about.
pub(super) fn validate(rule: &Rule, rules: &Rules) -> Result<usize, RuleError> {
    let (key, shape) = (rule.key(), rules.shape());
    let cells = rule.cells(shape);
    if let Some(&cell) = cells.iter().find(|&&cell| shape.index_of(cell).is_none()) {
        return Err(RuleError::OffGrid { key, cell, shape });
    }
    if let Some(reason) = flaw(rule, &cells, rules) {
        let cell = cells.first().copied();
        return Err(RuleError::Malformed { key, cell, reason });
    }
    let count = match rule {
        Rule::RowIndexer(_) | Rule::ColumnIndexer(_) | Rule::BoxIndexer(_) => 4 * cells.len() + 1,
        _ if cells.is_empty() => shape.cell_count(),
        _ => cells.len(),
    };
    let distinct = match rule {
        Rule::Arrow { bulb, .. } => bulb,
        Rule::Named(_) | Rule::Line { .. } | Rule::Clone { .. } => return Ok(count),
        _ => &cells,
    };
    let mut seen = vec![false; shape.cell_count()];
    let mut repeats = |cell: Cell| {
        let index = shape.index_of(cell);
        index.is_some_and(|index| std::mem::replace(&mut seen[index], true))
    };
    match distinct.iter().find(|&&cell| repeats(cell)) {
        Some(&cell) => Err(RuleError::RepeatedCell { key, cell }),
        None => Ok(count),
    }
}

/// What is wrong with a rule whose `cells` are on the grid.
fn flaw(rule: &Rule, cells: &[Cell], rules: &Rules) -> Option<&'static str> {
    let shape = rules.shape();
    let is_digit = |digit: &u8| (1..=shape.size()).contains(&usize::from(*digit));
    let in_no_region = |cell: Cell| rules.region_of(cell).is_none();
    Some(match rule {
        Rule::Named(NamedRule::Windoku) if !shape.has_boxes() => {
            "a window is the size of a box, and a prime size has none"
        }
        Rule::Named(NamedRule::Disjoint)
        | Rule::DisjointGroups
        | Rule::Line {
            kind: Line::RegionSum,
            ..
        } if shape.cells().all(in_no_region) => "the grid has no boxes or regions",
        Rule::BoxIndexer(_) if cells.iter().copied().any(in_no_region) => {
            "it has a cell that is in no box or region"
        }
        Rule::KillerCage { .. }
        | Rule::ExtraRegion(_)
        | Rule::Quadruple { .. }
        | Rule::Line { .. }
            if cells.is_empty() =>
        {
            "it has no cells"
        }
        Rule::Line { .. } | Rule::Arrow { .. } | Rule::Clone { .. }
            if cells.len() > 2 * shape.cell_count() =>
        {
            "it is longer than twice the whole grid"
        }
        Rule::Line {
            kind: Line::Lockout | Line::DoubleArrow,
            ..
        } if cells.len() < 2 => "it needs two ends",
        Rule::Arrow { bulb, .. } if !(1..=MAX_PILL).contains(&bulb.len()) => {
            "a bulb has from 1 to 4 cells"
        }
        Rule::Arrow { bulb, line } if !line.first().is_some_and(|cell| bulb.contains(cell)) => {
            "its line does not start in its bulb"
        }
        Rule::Arrow { line, .. } if line.len() < 2 => "its line does not leave its bulb",
        Rule::Clone { cells, copies } if cells.len() != copies.len() => {
            "its two lists of cells differ in length"
        }
        Rule::Quadruple { digits, .. } if !digits.iter().all(is_digit) => {
            "it lists a number that is not a digit of the grid"
        }
        _ => return None,
    })
}
