//! Pointing by a rule that makes cells differ, such as anti-knight: wherever a unit has a digit, some cell loses it.

use super::{Finding, Look};
use crate::logic::Step;
use crate::variant::{NamedRule, Rule, Rules};
use std::cell::OnceCell;

/// A digit with more places in a unit is not followed.
const MOST_PLACES: u32 = 4;

pub(super) struct Reach {
    index: usize,
    /// For each cell, those that the rule makes differ from it.
    apart: Vec<OnceCell<Vec<usize>>>,
}

impl Reach {
    /// One for each rule that bars repeats.
    pub(super) fn all(rules: &Rules) -> Vec<Self> {
        let bars_repeats = |rule: &Rule| match rule {
            Rule::Named(named) => *named != NamedRule::NonConsecutive,
            Rule::PositiveDiagonal
            | Rule::NegativeDiagonal
            | Rule::AntiKnight
            | Rule::AntiKing
            | Rule::DisjointGroups
            | Rule::ExtraRegion(_)
            | Rule::KillerCage { .. } => true,
            _ => false,
        };
        let list = rules.list().iter().enumerate();
        let reach = |(index, _)| Self {
            index,
            apart: vec![OnceCell::new(); rules.shape().cell_count()],
        };
        list.filter(|(_, rule)| bars_repeats(rule))
            .map(reach)
            .collect()
    }

    pub(super) fn step(&self, look: &Look) -> Option<Step> {
        let (position, layout) = (look.position, look.position.layout);
        let all = (0..layout.unit_count())
            .flat_map(|unit| (0..layout.size).map(move |digit| (unit, digit)));
        let mut few = all.filter(|&(unit, digit)| {
            (2..=MOST_PLACES).contains(&position.places(unit, digit).count_ones())
        });
        few.find_map(|(unit, digit)| {
            let places = layout.cells_at(unit, position.places(unit, digit));
            let is_reached = |&cell: &usize| {
                (places.clone()).all(|place| {
                    layout.sees(place, cell) || self.apart_from(place, look).contains(&cell)
                })
            };
            // What the units alone rule out is plain pointing.
            let by_rule = places.clone().flat_map(|place| {
                let apart = self.apart_from(place, look).iter().copied();
                apart.filter(move |&cell| !layout.sees(place, cell))
            });
            let open = by_rule.filter(|&cell| position.candidates(cell) >> digit & 1 == 1);
            let targets = Vec::from_iter(open.filter(is_reached).map(|cell| (cell, 1 << digit)));
            (!targets.is_empty()).then_some(())?;
            let finding = Finding::Reaches {
                unit: layout.unit(unit),
                digit: digit as u8 + 1,
                places: layout.named(places),
            };
            look.step(self.index, Vec::new(), finding, targets)
        })
    }

    fn apart_from(&self, cell: usize, look: &Look) -> &[usize] {
        self.apart[cell].get_or_init(|| {
            let layout = look.position.layout;
            let others = (0..layout.cell_count()).filter(|&other| other != cell);
            if let cage @ Rule::KillerCage { .. } = &look.rules.list()[self.index] {
                let cells = cage.cells(layout.shape);
                let is_in = |&cell: &usize| cells.contains(&layout.shape.cell_at(cell));
                return others
                    .filter(|other| is_in(&cell) && is_in(other))
                    .collect();
            }
            // The other rules treat all digits alike, so any one shows which cells they keep apart.
            let mut masks = vec![layout.all; layout.cell_count()];
            masks[cell] = 1;
            let left = look.rules.narrowed_by(self.index, &masks);
            others
                .filter(|&other| left.as_ref().is_some_and(|left| left[other] & 1 == 0))
                .collect()
        })
    }
}
