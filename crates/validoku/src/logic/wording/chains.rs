//! Chains, link by link.
//!
//! A plain chain gets a sentence for every link. A dynamic one can have a hundred, so it is told as a person plays it
//! out: a sentence for each digit written in, which names the candidates that were ruled out on the way.

use super::patterns::SEES;
use super::{Sentence, Teller};
use crate::logic::step::{Argument, Cause, Node};
use crate::logic::{Step, Technique};
use crate::phrases::{all_of, one_of};

/// The patterns that links rest on, in order.
struct Nested<'a> {
    waiting: std::slice::Iter<'a, Step>,
    /// Those that this branch has explained.
    known: Vec<&'a Step>,
}

impl<'a> Nested<'a> {
    /// The end of the sentence for the next link that rests on one.
    fn next_told(&mut self, teller: Teller<'a>) -> Option<String> {
        let step = self.waiting.next()?;
        let name = step.technique.plain_name();
        if (self.known.iter())
            .any(|known| (known.technique, &known.cells) == (step.technique, &step.cells))
        {
            return Some(format!(", again by the {name} in {}", all_of(&step.cells)));
        }
        self.known.push(step);
        let grounds = Teller { step, ..teller }.grounds().join(" ");
        Some(format!(
            ", by the {name} that this leaves. {}",
            grounds.trim_end_matches('.')
        ))
    }
}

impl<'a> Teller<'a> {
    pub(super) fn chains(self, argument: Argument, branches: &[Vec<Node>]) -> Vec<Sentence> {
        let starts = || branches.iter().filter_map(|branch| branch.first());
        let (Some(start), Some(end)) = (starts().next(), branches.iter().flatten().last()) else {
            return Vec::new();
        };
        let (cell, digit) = (start.cell, self.digit(start.digit));
        let opening = match argument {
            Argument::EitherWay => Some(format!("Either {cell} is {digit}, or it is not.")),
            Argument::EveryDigit => {
                let digits = one_of(starts().map(|start| self.digit(start.digit)));
                Some(format!("The cell {cell} can only be {digits}."))
            }
            Argument::EveryPlace(unit) => {
                let cells = one_of(starts().map(|start| start.cell));
                Some(format!("The {digit} of {unit} can only go in {cells}."))
            }
            _ => None,
        };
        let closing = match argument {
            Argument::Chain => {
                "That is the opposite of what was supposed, which must be wrong.".into()
            }
            Argument::Cycle => format!(
                "That closes a loop. If {cell} is not {digit}, the same links run backwards, and every statement turns into its opposite. Either way a digit is in one of two places of the loop, which rules it out in any cell that {SEES} both."
            ),
            Argument::Contradiction => format!(
                "But {} cannot both be {digit} and not be {digit}. What was supposed must be wrong.",
                end.cell,
                digit = self.digit(end.digit)
            ),
            _ if end.holds => "Every case ends the same way.".into(),
            _ => format!("In every case {}.", self.statement(end)),
        };
        let mut sentences = Vec::from_iter(opening.map(Sentence::plain));
        let mut nested = Nested {
            waiting: self.step.nested.iter(),
            known: Vec::new(),
        };
        for (turn, branch) in branches.iter().enumerate() {
            let told = self.told(branch);
            nested.known.clear();
            for (node, _) in branch.iter().zip(&told).filter(|(_, is_told)| **is_told) {
                let text = match node.cause {
                    Cause::Assumed if turn == 0 => format!("Suppose {}.", self.statement(node)),
                    Cause::Assumed => format!("Suppose instead that {}.", self.statement(node)),
                    _ => self.link(branch, &told, node, &mut nested),
                };
                sentences.push(Sentence {
                    text,
                    claim: Some(node.claim()),
                    is_supposed: node.cause == Cause::Assumed,
                });
            }
        }
        sentences.push(Sentence::plain(closing));
        sentences
    }

    /// Whether each node gets a sentence of its own.
    fn told(self, branch: &[Node]) -> Vec<bool> {
        let is_dynamic = matches!(
            self.step.technique,
            Technique::Nishio
                | Technique::DynamicForcingChains
                | Technique::DynamicForcingChainsPlus
        );
        let end = branch.last().map(|end| (end.cell, end.digit));
        let is_told = |node: &Node| {
            let is_plain_erasure =
                !node.holds && matches!(node.cause, Cause::Cell | Cause::Unit(_));
            !is_dynamic || !is_plain_erasure || end == Some((node.cell, node.digit))
        };
        branch.iter().map(is_told).collect()
    }

    fn statement(self, node: &Node) -> String {
        format!("{} {}", node.cell, self.predicate(node))
    }

    fn predicate(self, node: &Node) -> String {
        let not = if node.holds { "" } else { "not " };
        format!("is {not}{}", self.digit(node.digit))
    }

    fn link(self, branch: &[Node], told: &[bool], node: &Node, nested: &mut Nested<'a>) -> String {
        let (mut conditions, mut erased) = (Vec::new(), Vec::new());
        for &parent in &node.parents {
            if told[parent] {
                conditions.push(parent);
            } else {
                conditions.extend(&branch[parent].parents);
                erased.push(&branch[parent]);
            }
        }
        conditions.sort_unstable();
        conditions.dedup();
        erased.sort_by_key(|node| (node.cell, node.digit));
        let subject = match conditions[..] {
            [only] if branch[only].cell == node.cell => "it".into(),
            _ => node.cell.to_string(),
        };
        let conditions = all_of(
            conditions
                .iter()
                .map(|&index| self.statement(&branch[index])),
        );
        let why = match (node.cause, node.holds) {
            (Cause::Cell, true) if erased.is_empty() => ", its only candidate left".into(),
            (Cause::Cell, true) => {
                let digits = all_of(erased.iter().map(|node| self.digit(node.digit)));
                format!(": with {digits} ruled out, it has no other candidate")
            }
            (Cause::Unit(unit), true) if erased.is_empty() => {
                format!(": {unit} has no other place for it")
            }
            (Cause::Unit(unit), true) => {
                let cells = all_of(erased.iter().map(|node| node.cell));
                let digit = self.digit(node.digit);
                format!(": with {cells} ruled out, {unit} has no other place for {digit}")
            }
            (Cause::Unit(unit), false) => format!(": both are in {unit}"),
            (Cause::Pattern(_), _) => nested.next_told(self).unwrap_or_default(),
            _ => String::new(),
        };
        format!(
            "If {conditions}, then {subject} {}{why}.",
            self.predicate(node)
        )
    }
}
