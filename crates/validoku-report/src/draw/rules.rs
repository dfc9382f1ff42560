//! The variant rules of a picture, and those that are pointed out among them.

use super::{Highlight, Picture};
use validoku::variant::{Rule, Rules, Violation};
use validoku::{Cell, Unit};

/// Some rules that a sentence speaks of.
#[derive(Clone, Debug, Default)]
pub(super) struct MarkedRules {
    /// Places in the list.
    pub(super) places: Vec<usize>,
    pub(super) meaning: &'static str,
}

impl Picture {
    /// Draws these rules too. `None` is classic Sudoku.
    #[must_use]
    pub fn with_rules(mut self, rules: Option<&Rules>) -> Self {
        if let Some(rules) = rules.filter(|rules| rules.shape() == self.shown.shape()) {
            self.rules = rules.clone();
        }
        self
    }

    /// Highlights the cells that break a rule, and marks the rule or shades the region. The rules must be there.
    #[must_use]
    pub fn with_violations(self, violations: &[Violation]) -> Self {
        let cells = violations.iter().flat_map(|violation| &violation.cells);
        self.highlighting(Highlight::Fault, cells.copied())
            .marking_broken(violations)
    }

    /// As [`with_violations`](Self::with_violations), but for the highlights.
    pub(crate) fn marking_broken(self, violations: &[Violation]) -> Self {
        let in_regions = violations
            .iter()
            .filter(|violation| violation.index.is_none());
        let regions = in_regions.filter_map(|found| self.rules.region_of(*found.cells.first()?));
        let regions = Vec::from_iter(regions.map(Unit::Box));
        let broken = violations.iter().filter_map(|violation| violation.index);
        self.shading(regions).marking(broken, "a broken rule")
    }

    /// Points out the rules at these places of the list, in place of any before.
    pub(crate) fn marking(
        mut self,
        places: impl IntoIterator<Item = usize>,
        meaning: &'static str,
    ) -> Self {
        let mut places = Vec::from_iter(places);
        places.sort_unstable();
        places.dedup();
        self.marked = MarkedRules { places, meaning };
        self
    }

    /// Leaves the rules that are not marked out of the legend, since an earlier picture has told them.
    #[must_use]
    pub fn with_rules_known(mut self) -> Self {
        self.are_rules_known = true;
        self
    }

    pub(super) fn marked_rules(&self) -> impl Iterator<Item = &Rule> {
        let places = self.marked.places.iter();
        places.filter_map(|&place| self.rules.list().get(place))
    }

    /// The kinds of rule for the legend.
    pub(super) fn kinds_to_tell(&self) -> Vec<Kind<'_>> {
        match self.are_rules_known {
            true => Vec::new(),
            false => Kind::all(&self.rules),
        }
    }

    pub(super) fn has_cages(&self) -> bool {
        let mut rules = self.rules.list().iter();
        rules.any(|rule| matches!(rule, Rule::KillerCage { .. }))
    }
}

/// The rules that ask the same of their cells.
pub(super) struct Kind<'a> {
    /// Their name and meaning.
    pub(super) words: String,
    /// Each with its place in the list.
    pub(super) rules: Vec<(usize, &'a Rule)>,
}

impl<'a> Kind<'a> {
    /// In the order of their first rules.
    pub(super) fn all(rules: &'a Rules) -> Vec<Self> {
        let mut kinds: Vec<Self> = Vec::new();
        for (place, rule) in rules.list().iter().enumerate() {
            let name = match rule {
                Rule::KillerCage { sum: None, .. } => "cage with no number",
                _ => rule.kind_name(),
            };
            let words = rules.in_own_terms(&format!("{name}: {}", rule.meaning(rules.shape())));
            match kinds.iter_mut().find(|kind| kind.words == words) {
                Some(kind) => kind.rules.push((place, rule)),
                None => kinds.push(Self {
                    words,
                    rules: vec![(place, rule)],
                }),
            }
        }
        kinds
    }
}

/// Whether a cell is in a unit, where a box stands for the region of its number.
pub(crate) fn is_in(rules: &Rules, cell: Cell, unit: Unit) -> bool {
    match unit {
        Unit::Row(row) => cell.row == row,
        Unit::Column(column) => cell.column == column,
        Unit::Box(region) => rules.region_of(cell) == Some(region),
    }
}

/// Whether the cells hang together by their edges.
pub(super) fn is_in_one_piece(cells: &[Cell]) -> bool {
    let mut reached = Vec::from_iter(cells.first().copied());
    let touch = |a: &Cell, b: &Cell| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1;
    while let Some(&next) = (cells.iter())
        .find(|cell| !reached.contains(cell) && reached.iter().any(|other| touch(cell, other)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}
