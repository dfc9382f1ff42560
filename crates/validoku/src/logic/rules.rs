//! What the variant rules of a puzzle rule out, one rule at a time.

use super::remainders::Remainders;
use super::step::Pattern;
use super::{Position, Step, Technique};
use crate::Board;
use crate::rules::bit_of;
use crate::variant::Rules;
use std::ops::Range;

/// The scale has no value for these. They are about as hard to see as pointing.
const TENTHS: u8 = 26;

pub(super) struct RuleSteps<'a> {
    rules: &'a Rules,
    remainders: Remainders,
    /// It tells what the filled cells hold.
    solution: &'a Board,
}

impl<'a> RuleSteps<'a> {
    pub(super) fn new(rules: &'a Rules, solution: &'a Board) -> Self {
        Self {
            rules,
            remainders: Remainders::of(rules),
            solution,
        }
    }

    /// The step of a stated rule, or else of a sum that the cages leave over.
    pub(super) fn find(&self, position: &Position) -> Option<Step> {
        let digits = |(cell, &digit)| match position.is_blank(cell) {
            true => position.candidates(cell),
            false => bit_of(digit),
        };
        let cells = Vec::from_iter(self.solution.digits().iter().enumerate().map(digits));
        let stated = self
            .rules
            .list()
            .iter()
            .enumerate()
            .find_map(|(index, rule)| {
                let (grounds, left) = Narrowing::of(self.rules, index, &cells)?;
                position.removal((Technique::Rule, TENTHS), losses(&left), || {
                    let rule = rule.clone();
                    (grounds, Pattern::Rule { rule, index })
                })
            });
        stated.or_else(|| {
            let Remainders { cages, origins } = &self.remainders;
            origins.iter().enumerate().find_map(|(index, origin)| {
                let left = cages.narrowed_by(index, &cells)?;
                position.removal((Technique::InniesAndOuties, TENTHS), losses(&left), || {
                    let cells = cages.list()[index].cells(cages.shape()).into_iter();
                    (
                        cells.map(|cell| position.layout.index_of(cell)).collect(),
                        origin.clone(),
                    )
                })
            })
        })
    }
}

fn losses(left: &[u32]) -> impl Iterator<Item = (usize, u32)> {
    left.iter().map(|digits| !digits).enumerate()
}

/// One candidate that a rule takes away, and the search for the few cells that this rests on.
struct Narrowing<'a> {
    rules: &'a Rules,
    index: usize,
    target: (usize, u32),
    all: u32,
    /// The candidates, with every digit in the cells that have proved not to matter.
    cells: Vec<u32>,
}

impl<'a> Narrowing<'a> {
    /// Some cells, none of them spare, from which the rule takes a candidate away, and all that it leaves given those.
    fn of(rules: &'a Rules, index: usize, cells: &[u32]) -> Option<(Vec<usize>, Vec<u32>)> {
        let left = rules.narrowed_by(index, cells)?;
        let cell = (0..cells.len()).find(|&cell| cells[cell] != left[cell])?;
        let lost = cells[cell] & !left[cell];
        let mut narrowing = Self {
            rules,
            index,
            target: (cell, lost & lost.wrapping_neg()),
            all: (1 << rules.shape().size()) - 1,
            cells: cells.to_vec(),
        };
        narrowing.forget(0..cells.len());
        let Self { cells, all, .. } = narrowing;
        let grounds = (0..cells.len()).filter(|&cell| cells[cell] != all);
        Some((grounds.collect(), rules.narrowed_by(index, &cells)?))
    }

    /// Opens up as many of these cells as the target allows, by halves, since few of them matter.
    fn forget(&mut self, range: Range<usize>) {
        let mut trial = self.cells.clone();
        trial[range.clone()].fill(self.all);
        let (cell, digit) = self.target;
        let left = self.rules.narrowed_by(self.index, &trial);
        if left.is_some_and(|left| left[cell] & digit == 0) {
            self.cells = trial;
        } else if range.len() > 1 {
            let middle = range.start.midpoint(range.end);
            self.forget(range.start..middle);
            self.forget(middle..range.end);
        }
    }
}
