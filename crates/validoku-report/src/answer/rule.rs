//! How one variant rule is serialised.

use super::parts::AsText;
use serde::Serialize;
use validoku::Cell;
use validoku::variant::Rules;

#[derive(Debug, Serialize)]
pub(super) struct RuleObject {
    rule: &'static str,
    /// All of the rule's, in its own order.
    cells: Vec<AsText<Cell>>,
    /// Its place among the puzzle's rules, from 1.
    index: usize,
}

impl RuleObject {
    pub(super) fn new(rules: &Rules, place: usize) -> Self {
        let rule = &rules.list()[place];
        Self {
            rule: rule.key(),
            cells: AsText::list(&rule.cells(rules.shape())),
            index: place + 1,
        }
    }
}
