//! The rules that a name is enough to state.

use super::RuleError;
use crate::{Cell, Shape};
use std::fmt;
use std::str::FromStr;

/// A rule over the whole grid, as the command's `--rules` names it. It parses from its name and prints as it.
///
/// ```
/// use validoku::variant::NamedRule;
///
/// assert_eq!("Anti Knight".parse(), Ok(NamedRule::AntiKnight));
/// assert_eq!(NamedRule::parse_list("windoku, diagonal")?, [NamedRule::Diagonal, NamedRule::Windoku]);
/// # Ok::<(), validoku::variant::RuleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum NamedRule {
    /// Neither long diagonal repeats a digit.
    Diagonal,
    /// No window repeats a digit. Windows are the size of a box, a cell apart, and clear of the grid's edge.
    Windoku,
    /// As [`Rule::DisjointGroups`](super::Rule::DisjointGroups).
    Disjoint,
    /// As [`Rule::AntiKnight`](super::Rule::AntiKnight).
    AntiKnight,
    /// As [`Rule::AntiKing`](super::Rule::AntiKing).
    AntiKing,
    /// As [`Rule::NonConsecutive`](super::Rule::NonConsecutive).
    NonConsecutive,
}

impl NamedRule {
    /// Every one.
    pub const ALL: &[Self] = &[
        Self::Diagonal,
        Self::Windoku,
        Self::Disjoint,
        Self::AntiKnight,
        Self::AntiKing,
        Self::NonConsecutive,
    ];

    /// The name, such as `anti-knight`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::Disjoint => "disjoint",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::NonConsecutive => "non-consecutive",
        }
    }

    /// The rules of a list with commas between its names, each once and in the order of [`ALL`](Self::ALL).
    pub fn parse_list(text: &str) -> Result<Vec<Self>, RuleError> {
        let mut rules: Vec<Self> = text.split(',').map(str::parse).collect::<Result<_, _>>()?;
        rules.sort_unstable();
        rules.dedup();
        Ok(rules)
    }

    /// The groups of cells that the rule marks on the grid: two diagonals, the windows, or none.
    pub fn groups(self, shape: Shape) -> Vec<Vec<Cell>> {
        match self {
            Self::Diagonal => vec![falling_diagonal(shape), rising_diagonal(shape)],
            Self::Windoku => windows(shape),
            _ => Vec::new(),
        }
    }
}

pub(super) fn falling_diagonal(shape: Shape) -> Vec<Cell> {
    (0..shape.size()).map(|i| Cell::new(i, i)).collect()
}

pub(super) fn rising_diagonal(shape: Shape) -> Vec<Cell> {
    let last = shape.size() - 1;
    (0..=last).map(|i| Cell::new(last - i, i)).collect()
}

fn windows(shape: Shape) -> Vec<Vec<Cell>> {
    let (tall, wide, size) = (shape.box_rows(), shape.box_columns(), shape.size());
    let starts = |length: usize| (1..size - length).step_by(length + 1);
    let corners = starts(tall).flat_map(|top| starts(wide).map(move |left| (top, left)));
    let window = |(top, left)| (0..size).map(move |i| Cell::new(top + i / wide, left + i % wide));
    corners.map(|corner| window(corner).collect()).collect()
}

/// Case, spaces, hyphens and underscores do not matter.
impl FromStr for NamedRule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let letters = |name: &str| name.trim().replace([' ', '-', '_'], "").to_lowercase();
        let mut rules = Self::ALL.iter().copied();
        rules
            .find(|rule| letters(rule.name()) == letters(text))
            .ok_or_else(|| RuleError::UnknownName {
                name: text.trim().to_owned(),
            })
    }
}

impl fmt::Display for NamedRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
