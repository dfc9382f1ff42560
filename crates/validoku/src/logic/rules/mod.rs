//! What the variant rules of a puzzle rule out, one rule at a time.

mod brevity;
mod finding;
mod grounds;
mod reach;
mod remainders;

pub(super) use brevity::{joined, shorten};
pub(super) use finding::{Finding, Ground, RuleUse, Source};

use super::step::Pattern;
use super::{Position, Step, Technique};
use crate::budget::Deadline;
use crate::digits::bit_of;
use crate::variant::Rules;
use crate::{Board, Digits, OutOfBudget};
use grounds::Grounds;
use reach::Reach;
use remainders::Remainders;

/// The scale has no value for these. They are about as hard to see as pointing.
const TENTHS: u8 = 26;

type Found = Result<Option<Step>, OutOfBudget>;

pub(super) struct RuleSteps<'a> {
    rules: &'a Rules,
    remainders: Remainders,
    reaches: Vec<Reach>,
    /// It tells what the filled cells hold.
    solution: &'a Board,
}

impl<'a> RuleSteps<'a> {
    pub(super) fn new(rules: &'a Rules, solution: &'a Board) -> Self {
        Self {
            rules,
            remainders: Remainders::of(rules),
            reaches: Reach::all(rules),
            solution,
        }
    }

    /// The plainest step: from the filled cells before any from candidates, and from a stated rule before any from a
    /// sum that the cages leave over.
    pub(super) fn find(&self, position: &Position, deadline: &Deadline) -> Found {
        let masks = |blank: &dyn Fn(usize) -> u32| {
            let mask = |(cell, &digit)| match position.is_blank(cell) {
                true => blank(cell),
                false => bit_of(digit),
            };
            Vec::from_iter(self.solution.digits().iter().enumerate().map(mask))
        };
        let filled = masks(&|_| position.layout.all);
        let pencilled = masks(&|cell| position.candidates(cell));
        let of = |rules, origins| Look {
            rules,
            origins,
            position,
            deadline,
        };
        let stated = of(self.rules, None);
        let left_over = of(&self.remainders.cages, Some(&self.remainders.origins[..]));
        let searches: [&dyn Fn() -> Found; 7] = [
            &|| stated.narrowing(&filled),
            &|| stated.narrowing(&pencilled),
            &|| left_over.narrowing(&filled),
            &|| left_over.narrowing(&pencilled),
            &|| stated.need(&pencilled),
            &|| Ok(self.reaches.iter().find_map(|reach| reach.step(&stated))),
            &|| left_over.need(&pencilled),
        ];
        searches
            .iter()
            .find_map(|search| search().transpose())
            .transpose()
    }
}

/// A list of rules, and the position in which they are tried.
struct Look<'a> {
    rules: &'a Rules,
    /// Where each comes from, unless they are the stated ones.
    origins: Option<&'a [Source]>,
    position: &'a Position<'a>,
    deadline: &'a Deadline,
}

impl Look<'_> {
    /// The candidates that a rule takes away given `masks`, on the fewest grounds.
    fn narrowing(&self, masks: &[u32]) -> Found {
        let candidates = self.position.all_candidates();
        let losses = |left: &[u32]| {
            let lost = candidates.iter().zip(left).map(|(had, left)| had & !left);
            Vec::from_iter(lost.enumerate().filter(|&(_, lost)| lost != 0))
        };
        let are_gone = |targets: &[(usize, u32)], left: Option<Vec<u32>>| {
            left.is_some_and(|left| targets.iter().all(|&(cell, lost)| left[cell] & lost == 0))
        };
        let mut best: Option<(usize, Grounds)> = None;
        for index in 0..self.rules.list().len() {
            self.deadline.check()?;
            let left = self.rules.narrowed_by(index, masks);
            let Some(&(cell, lost)) = left
                .and_then(|left| losses(&left).first().copied())
                .as_ref()
            else {
                continue;
            };
            let target = [(cell, lost & lost.wrapping_neg())];
            let mut grounds = Grounds::new(self.rules, index, self.position, masks);
            grounds.forget_cells(&|left| are_gone(&target, left));
            if best
                .as_ref()
                .is_none_or(|best| grounds.count() < best.1.count())
            {
                best = Some((index, grounds));
            }
            if best.as_ref().is_some_and(|best| best.1.count() == 0) {
                break;
            }
        }
        Ok(best.and_then(|(index, mut grounds)| {
            let targets = losses(&grounds.left()?);
            grounds.forget_digits(&|left| are_gone(&targets, left));
            let (left, shape) = (grounds.left()?, self.rules.shape());
            let kept = targets
                .iter()
                .map(|&(cell, _)| (shape.cell_at(cell), Digits(left[cell])));
            let finding = Finding::Left(kept.collect());
            self.step(index, grounds.list(), finding, targets)
        }))
    }

    /// A digit that a rule needs among some of its cells, which keeps it out of each cell that sees them all.
    fn need(&self, masks: &[u32]) -> Found {
        let (position, layout) = (self.position, self.position.layout);
        for (index, rule) in self.rules.list().iter().enumerate() {
            let own = Vec::from_iter(
                rule.cells(layout.shape)
                    .into_iter()
                    .map(|cell| layout.index_of(cell)),
            );
            for digit in 0..layout.size {
                self.deadline.check()?;
                let has_digit = |&cell: &usize| position.candidates(cell) >> digit & 1 == 1;
                let without = |places: &[usize]| {
                    let mut masks = masks.to_vec();
                    places.iter().for_each(|&cell| masks[cell] &= !(1 << digit));
                    masks
                };
                let is_needed = |places: &[usize]| {
                    !places.is_empty() && self.rules.narrowed_by(index, &without(places)).is_none()
                };
                let all_places = Vec::from_iter(own.iter().copied().filter(has_digit));
                if !is_needed(&all_places) {
                    continue;
                }
                let seen_from = |cell| {
                    Vec::from_iter(
                        all_places
                            .iter()
                            .copied()
                            .filter(|&place| layout.sees(cell, place)),
                    )
                };
                let mut seen = (0..layout.cell_count()).filter(has_digit).map(seen_from);
                let Some(mut places) = seen.find(|places| is_needed(places)) else {
                    continue;
                };
                let mut grounds = Grounds::new(self.rules, index, position, &without(&places));
                grounds.prefer_one_digit(digit, &|left| left.is_none());
                grounds.forget_cells(&|left| left.is_none());
                grounds.forget_digits(&|left| left.is_none());
                places.retain(|&cell| grounds.bring_back(cell, digit));
                places.sort_unstable();
                let targets = position
                    .seeing_all(&places, digit)
                    .map(|cell| (cell, 1 << digit));
                let finding = Finding::Needs {
                    digit: digit as u8 + 1,
                    places: layout.named(places.iter().copied()),
                };
                return Ok(self.step(index, grounds.list(), finding, targets.collect()));
            }
        }
        Ok(None)
    }

    fn step(
        &self,
        index: usize,
        grounds: Vec<Ground>,
        finding: Finding,
        targets: Vec<(usize, u32)>,
    ) -> Option<Step> {
        let (technique, source) = match self.origins {
            Some(origins) => (Technique::InniesAndOuties, origins[index].clone()),
            None => (Technique::Rule, Source::Stated(index)),
        };
        let used = RuleUse {
            rule: self.rules.list()[index].clone(),
            shape: self.rules.shape(),
            source,
            grounds,
            finding,
        };
        let cells = used.cells();
        let describe = || (Vec::new(), Pattern::Rule(Box::new(used)));
        let step = self
            .position
            .removal((technique, TENTHS), targets, describe)?;
        Some(Step {
            cells,
            in_regions: self.rules.regions().is_some(),
            ..step
        })
    }
}
