//! The edits of the rules that mend a puzzle with no solution.
//!
//! A rule is deleted here as a setter would delete it, so a negative constraint then applies where a dot was.

use super::oracle::Oracle;
use crate::variant::{Rule, Rules};
use crate::{Board, Shape};

/// Where deleting a rule leaves fewer solutions than this, they tell what each other number would leave.
const FEW: usize = 64;

/// An edit of one rule that gives a unique puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RuleFix {
    /// The rule's place in [`Rules::list`].
    pub index: usize,
    /// Its new sum or count, which for an X or a V is 10 or 5; or `None` to delete it.
    pub value: Option<u32>,
}

impl RuleFix {
    /// The rules after the edit, or `None` if it is no edit of these.
    pub fn applied_to(self, rules: &Rules) -> Option<Rules> {
        let others = renumbered(rules.list().get(self.index)?, rules.shape());
        let changed = others.into_iter().find(|other| Some(other.0) == self.value);
        if changed.is_some() != self.value.is_some() {
            return None;
        }
        let mut list = rules.list().to_vec();
        list.splice(self.index..=self.index, changed.map(|changed| changed.1));
        rules.with_only(list).ok()
    }
}

/// The fixes, given the rules of a core; and the likeliest rule that the board is solvable without, if there is one.
pub(super) fn fixes(
    board: &Board,
    rules: &Rules,
    suspects: Vec<usize>,
    oracle: &mut Oracle,
) -> (Vec<RuleFix>, Option<usize>) {
    let suspects = with_telling_dots(rules, suspects);
    oracle.expect_hard(suspects.len());
    let edited = |index: usize, rule: Option<Rule>| {
        let mut list = rules.list().to_vec();
        list.splice(index..=index, rule);
        rules.with_only(list).expect("it is as sound as before")
    };
    let (mut fixes, mut culprits, mut unsettled) = (Vec::new(), Vec::new(), Vec::new());
    for index in suspects {
        if oracle.gives_up() {
            break;
        }
        let Some(freed) = oracle.solutions_by(edited(index, None), board, FEW) else {
            continue;
        };
        culprits.extend((!freed.is_empty()).then_some(index));
        fixes.extend((freed.len() == 1).then_some(RuleFix { index, value: None }));
        let rule = &rules.list()[index];
        // An X or a V may lift a negative constraint, and so allow what deleting it does not.
        let may_allow_more = matches!(rule, Rule::X(_) | Rule::V(_));
        if freed.is_empty() && !may_allow_more {
            continue;
        }
        for (value, changed) in renumbered(rule, board.shape()) {
            let alone = rules
                .with_only([changed.clone()])
                .expect("it is as sound as before");
            let fix = RuleFix {
                index,
                value: Some(value),
            };
            match freed
                .iter()
                .filter(|grid| !alone.are_violated_by(grid))
                .count()
            {
                2.. => {}
                _ if freed.len() == FEW || may_allow_more => unsettled.push((fix, changed)),
                count => fixes.extend((count == 1).then_some(fix)),
            }
        }
    }
    // These take a search each, so they wait until every suspect has had its turn.
    oracle.expect_hard(unsettled.len());
    for (fix, changed) in unsettled {
        if oracle.gives_up() {
            break;
        }
        let found = oracle.solutions_by(edited(fix.index, Some(changed)), board, 2);
        fixes.extend(found.is_some_and(|found| found.len() == 1).then_some(fix));
    }
    fixes.sort_by_key(|fix| (fix.index, fix.value));
    let is_fixable = |&&rule: &&usize| fixes.iter().any(|fix| fix.index == rule);
    let culprit = culprits.iter().find(is_fixable).or(culprits.first());
    let culprit = culprit.copied();
    (fixes, culprit)
}

/// Adds the dots that say what a suspect negative constraint forbids, since deleting one may change that.
fn with_telling_dots(rules: &Rules, mut suspects: Vec<usize>) -> Vec<usize> {
    let list = rules.list();
    let has = |negative: Rule| suspects.iter().any(|&index| list[index] == negative);
    let (ratios, differences) = (has(Rule::NegativeRatio), has(Rule::NegativeDifference));
    suspects.extend((0..list.len()).filter(|&index| match list[index] {
        Rule::Ratio { value, .. } => ratios && value != 2,
        Rule::Difference { .. } => differences,
        _ => false,
    }));
    suspects.sort_unstable();
    suspects.dedup();
    suspects
}

/// The rule with each other sum or count that its cells could come to.
fn renumbered(rule: &Rule, shape: Shape) -> Vec<(u32, Rule)> {
    let (size, cells) = (shape.size() as u32, rule.cells(shape).len() as u32);
    let most = match *rule {
        Rule::X(cells) => return vec![(5, Rule::V(cells))],
        Rule::V(cells) => return vec![(10, Rule::X(cells))],
        Rule::Skyscraper { .. } => size,
        Rule::LittleKiller { .. } => cells * size,
        _ => (1..=size).rev().take(cells as usize).sum(),
    };
    let with = |value| {
        let mut changed = rule.clone();
        match &mut changed {
            Rule::KillerCage { sum: Some(old), .. }
            | Rule::LittleKiller { sum: old, .. }
            | Rule::Sandwich { sum: old, .. }
            | Rule::XSum { sum: old, .. }
            | Rule::Skyscraper { count: old, .. } => *old = value,
            _ => return None,
        }
        Some((value, changed))
    };
    let all = (0..=most).map_while(with);
    all.filter(|(_, changed)| changed != rule).collect()
}

/// Rules to delete for the board to be solvable. It starts with none of them, and puts back each that it can.
pub(super) fn to_delete(board: &Board, rules: &Rules, oracle: &mut Oracle) -> Vec<usize> {
    let mut is_solvable_without = |deleted: &[usize]| {
        if oracle.gives_up() {
            return false;
        }
        let list = rules.list().iter().enumerate();
        let kept = list.filter(|(index, _)| deleted.binary_search(index).is_err());
        let rest = rules.with_only(kept.map(|(_, rule)| rule.clone()));
        let found = oracle.solutions_by(rest.expect("it is as sound as before"), board, 1);
        found.is_some_and(|found| !found.is_empty())
    };
    let mut deleted = Vec::from_iter(0..rules.list().len());
    if !is_solvable_without(&deleted) {
        return Vec::new();
    }
    // A dot that comes back may let a negative constraint follow it, so one pass is not enough.
    loop {
        let before = deleted.len();
        for place in (0..before).rev() {
            let rule = deleted.remove(place);
            if !is_solvable_without(&deleted) {
                deleted.insert(place, rule);
            }
        }
        if deleted.len() == before {
            return deleted;
        }
    }
}
