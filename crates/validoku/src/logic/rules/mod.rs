//! What the variant rules of a puzzle rule out, one rule at a time.

mod grounds;
mod reach;
mod remainders;

use super::step::Pattern;
use super::{Position, Step, Technique};
use crate::budget::Deadline;
use crate::rules::bit_of;
use crate::variant::{Rule, Rules};
use crate::{Board, Cell, Digits, OutOfBudget, Shape, Unit};
use grounds::Grounds;
use reach::Reach;
use remainders::Remainders;
use std::collections::BTreeSet;

/// The scale has no value for these. They are about as hard to see as pointing.
const TENTHS: u8 = 26;
/// A finding that takes more clauses is too long to follow.
const MOST_CLAUSES: usize = 2;

/// One use of a rule, with all that it takes to tell it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RuleUse {
    pub(super) rule: Rule,
    pub(super) shape: Shape,
    pub(super) source: Source,
    /// What the finding rests on, in reading order.
    pub(super) grounds: Vec<Ground>,
    pub(super) finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// The rule's place in the puzzle's list.
    Stated(usize),
    /// It is a cage of the cells that the cages within the units leave of them, or if `is_outside`, of those that the
    /// cages which cover the units have outside them.
    Remainder { units: Vec<Unit>, is_outside: bool },
}

/// A cell's digit, or some digits that its candidates are among.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ground {
    pub(super) cell: Cell,
    pub(super) digits: Digits,
    pub(super) is_filled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    /// Each of these cells is left only these digits.
    Left(Vec<(Cell, Digits)>),
    /// The rule cannot be kept without the digit in one of the places.
    Needs { digit: u8, places: Vec<Cell> },
    /// The unit has only these places for the digit, and each keeps it out of some cells, by a unit or by the rule.
    Reaches {
        unit: Unit,
        digit: u8,
        places: Vec<Cell>,
    },
}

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

impl RuleUse {
    /// The cells that it speaks of, and the rule's own unless they are spread over the grid.
    fn cells(&self) -> Vec<Cell> {
        let is_spread = matches!(
            self.rule,
            Rule::Named(_)
                | Rule::PositiveDiagonal
                | Rule::NegativeDiagonal
                | Rule::ExtraRegion(_)
                | Rule::RowIndexer(_)
                | Rule::ColumnIndexer(_)
                | Rule::BoxIndexer(_)
        );
        let mut cells = if is_spread {
            Vec::new()
        } else {
            self.rule.cells(self.shape)
        };
        cells.extend(self.grounds.iter().map(|ground| ground.cell));
        match &self.finding {
            Finding::Needs { places, .. } | Finding::Reaches { places, .. } => cells.extend(places),
            Finding::Left(left) if cells.is_empty() => cells.extend(left.iter().map(|left| left.0)),
            Finding::Left(_) => {}
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Whether it is plain from the filled cells of a stated rule.
    fn is_from_digits(&self) -> bool {
        let are_filled = self.grounds.iter().all(|ground| ground.is_filled);
        matches!(
            (&self.source, &self.finding),
            (Source::Stated(_), Finding::Left(_))
        ) && are_filled
    }
}

/// Where a rule leaves many cells each with other digits, keeps only the cells that lose a candidate which `is_needed`.
pub(super) fn shorten(step: &mut Step, is_needed: impl Fn(&(Cell, u8)) -> bool) {
    if let Pattern::Rule(used) = &mut step.pattern
        && let Finding::Left(left) = &mut used.finding
        && BTreeSet::from_iter(left.iter().map(|left| left.1.0)).len() > MOST_CLAUSES
    {
        let needed = step.remove.iter().filter(|removed| is_needed(removed));
        let needed = Vec::from_iter(needed.map(|removed| removed.0));
        left.retain(|left| needed.contains(&left.0));
        step.remove.retain(|removed| needed.contains(&removed.0));
    }
}

/// Makes one step of all that a rule finds from filled cells alone, as a player would take it in.
pub(super) fn joined(steps: Vec<Step>) -> Vec<Step> {
    let mut kept: Vec<Step> = Vec::new();
    for step in steps {
        if !kept.iter_mut().any(|earlier| absorbs(earlier, &step)) {
            kept.push(step);
        }
    }
    kept
}

fn absorbs(earlier: &mut Step, step: &Step) -> bool {
    let (Pattern::Rule(own), Pattern::Rule(other)) = (&mut earlier.pattern, &step.pattern) else {
        return false;
    };
    if own.source != other.source || !own.is_from_digits() || !other.is_from_digits() {
        return false;
    }
    if let (Finding::Left(own), Finding::Left(others)) = (&mut own.finding, &other.finding) {
        for &(cell, digits) in others {
            match own.iter_mut().find(|left| left.0 == cell) {
                Some(left) => left.1.0 &= digits.0,
                None => own.push((cell, digits)),
            }
        }
        own.sort_unstable_by_key(|left| left.0);
    }
    own.grounds.extend(&other.grounds);
    own.grounds.sort_unstable_by_key(|ground| ground.cell);
    own.grounds.dedup();
    earlier.cells = own.cells();
    earlier.remove.extend(&step.remove);
    earlier.remove.sort_unstable();
    true
}
