//! What one rule alone rules out, for hints.

use super::compile::Compiler;
use super::narrow::{Kind, Propagator};
use crate::variant::Rules;
use crate::variant::constraint::Constraint;
use std::sync::OnceLock;

/// The propagators of one rule. They know that the cells of a row, a column or a region differ, and no other rule.
pub(super) struct SingleRule {
    start: Vec<u32>,
    propagators: Vec<Propagator>,
}

impl SingleRule {
    fn new(rules: &Rules, index: usize) -> Self {
        let constraints = &rules.lowered().constraints[index];
        let mut compiler = Compiler::new(rules.lowered());
        constraints
            .iter()
            .for_each(|constraint| compiler.note_peers(constraint));
        for constraint in constraints {
            match constraint {
                Constraint::Pairs(pairs, relation) => {
                    compiler.relate(pairs.iter().copied(), relation)
                }
                _ => compiler.add(constraint),
            }
        }
        for group in std::mem::take(&mut compiler.groups) {
            compiler.push(&group, Kind::Distinct);
        }
        Self {
            propagators: compiler.take_propagators(),
            start: compiler.start,
        }
    }
}

impl Rules {
    /// What the rule at `index` of the list leaves of `candidates`, a mask for each cell, or `None` if it cannot be
    /// kept with them. A filled cell is a mask of one digit.
    pub(crate) fn narrowed_by(&self, index: usize, candidates: &[u32]) -> Option<Vec<u32>> {
        let unmade = || self.list().iter().map(|_| OnceLock::new()).collect();
        let rule = self.models().single_rules.get_or_init(unmade)[index]
            .get_or_init(|| SingleRule::new(self, index));
        let mut cells: Vec<u32> = candidates
            .iter()
            .zip(&rule.start)
            .map(|(a, b)| a & b)
            .collect();
        let (mut before, mut scratch) = (Vec::new(), Vec::new());
        while cells != before {
            before.clone_from(&cells);
            let mut propagators = rule.propagators.iter();
            if cells.contains(&0) || !propagators.all(|each| each.apply(&mut cells, &mut scratch)) {
                return None;
            }
        }
        Some(cells)
    }
}
