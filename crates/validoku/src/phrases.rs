//! The turns of phrase that explanations, hints and the names of rules share.

use crate::convert::symbol;
use crate::shape::MAX_SIZE;

/// A digit in the standard symbols.
pub(crate) fn standard_symbol(digit: u8) -> String {
    char::from(symbol(digit.min(MAX_SIZE as u8))).into()
}

/// "a, b and c".
pub(crate) fn all_of(items: impl IntoIterator<Item: ToString>) -> String {
    joined(items, " and ")
}

/// "a, b or c".
pub(crate) fn one_of(items: impl IntoIterator<Item: ToString>) -> String {
    joined(items, " or ")
}

pub(crate) fn joined(items: impl IntoIterator<Item: ToString>, before_last: &str) -> String {
    let mut words = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    let last = words.pop().unwrap_or_default();
    match words.is_empty() {
        true => last,
        false => words.join(", ") + before_last + &last,
    }
}
