//! What a column's name says of the rules that it may hold.

use super::stray;

/// What a column may hold, by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Regions,
    Rules,
    /// `type`, which is as often a difficulty.
    Type,
    /// `variant`, which is seldom anything else.
    Variant,
    /// `category` and its like, which are not read as rules but may name a variant.
    Aside,
    /// The drawings of a row of Sudoku-Bench.
    Drawings,
    /// One rule, such as `cages`, beside a plain board.
    Stray,
}

const NAMES: [(&str, Kind); 6] = [
    ("regions region_map", Kind::Regions),
    ("rules", Kind::Rules),
    ("type puzzle_type sudoku_type rule constraints", Kind::Type),
    ("variant variants variant_type ruleset", Kind::Variant),
    ("category kind mode", Kind::Aside),
    ("visual_elements", Kind::Drawings),
];

impl Kind {
    /// The field of an inner object is named `outer.inner`, and either part may tell.
    pub fn of(name: &str) -> Option<Self> {
        let mut kinds = name.rsplit('.').map(Self::of_part);
        kinds.next()?.or_else(|| match kinds.next()?? {
            Self::Rules | Self::Type | Self::Variant => Some(Self::Aside),
            Self::Stray => Some(Self::Stray),
            _ => None,
        })
    }

    fn of_part(name: &str) -> Option<Self> {
        let spaced = name.trim().replace([' ', '-'], "_");
        let is_known = |known: &str| known.eq_ignore_ascii_case(&spaced);
        let listed = NAMES.iter().find(|names| names.0.split(' ').any(is_known));
        (listed.map(|names| names.1)).or_else(|| stray::is_name(name).then_some(Self::Stray))
    }
}

/// A column whose name says that it may hold rules.
#[derive(Clone, Debug)]
pub struct RuleColumn {
    pub index: usize,
    pub name: String,
    pub kind: Kind,
    /// Whether any of the first records has rules in it.
    pub has_rules: bool,
    /// What those records have in it besides.
    pub harmless: Vec<String>,
}

impl RuleColumn {
    /// Whether a field is known to say nothing of rules, so that the fast path may take its record.
    pub fn lets_pass(&self, field: &[u8]) -> bool {
        let may_be_map = field.len() >= 16;
        let number_may_tell = match self.kind {
            Kind::Regions => may_be_map,
            Kind::Stray => may_be_map || field == b"1",
            _ => false,
        };
        let is_number = || {
            field
                .iter()
                .all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-'))
        };
        !self.has_rules
            && ((!number_may_tell && is_number())
                || self.harmless.iter().any(|known| known.as_bytes() == field))
    }
}
