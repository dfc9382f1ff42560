//! The rules in words. They are not read, but some rules have no drawing, so a setter may forget to switch one on.

use super::entry::{Object, field};
use crate::problem::Problem;
use validoku::variant::{Rule, Rules};

/// Each such rule, and what the words for it have in them once they are in lower case and only letters.
const UNDRAWN: [(Rule, &[&str]); 4] = [
    (
        Rule::AntiKnight,
        &["antiknight", "knightsmove", "knightmove"],
    ),
    (Rule::AntiKing, &["antiking", "kingsmove"]),
    (Rule::DisjointGroups, &["disjointgroup", "disjointset"]),
    (
        Rule::NonConsecutive,
        &["nonconsecutivesudoku", "nonconsecutiverule"],
    ),
];

/// The note for a rule that the words name and the keys lack.
pub fn doubt(object: &Object, rules: &Rules) -> Option<Problem> {
    let mut letters = field(object, "ruleset")?.as_str()?.to_ascii_lowercase();
    letters.retain(|c| c.is_ascii_lowercase());
    let (rule, _) = UNDRAWN.into_iter().find(|(rule, names)| {
        names.iter().any(|name| letters.contains(name)) && !rules.list().contains(rule)
    })?;
    Some(Problem::left_out(format!(
        "the ruleset speaks of the {}, but {} is not set, so it is not checked",
        rule.kind_name(),
        rule.key()
    )))
}
