//! The claims that follow from one assumption, each with its reason, and the branch that leads to any of them.

use super::graph::{Graph, Group, Id};
use crate::logic::Step;
use crate::logic::step::{Cause, Node};

/// A candidate and whether it is on, as twice its number and 1 if so.
pub(super) type Claim = usize;

pub(super) fn claim(id: Id, holds: bool) -> Claim {
    2 * usize::from(id) + usize::from(holds)
}

pub(super) fn unpack(claim: Claim) -> (Id, bool) {
    ((claim / 2) as Id, claim % 2 == 1)
}

/// The size of a claim that was not reached. Sizes are signed since more CPUs have the vector instructions for that.
pub(super) const UNREACHED: i16 = i16::MAX;

/// The reason for an on claim is a group. For an off claim it is the candidate that is on, or one of these.
pub(super) const ASSUMED: u16 = u16::MAX;
pub(super) const FIRST_PATTERN: u16 = 0x8000;

/// What follows from an assumption. Its memory is used again for the next.
#[derive(Default)]
pub(super) struct Spread {
    /// For each claim, no more than the number of claims behind it, itself included, and nearly always just that.
    pub(super) sizes: Vec<i16>,
    /// For each candidate that is on or off.
    pub(super) reasons: Vec<u16>,
    /// The patterns used, each with the candidates that had to be off.
    pub(super) patterns: Vec<(Step, Vec<Id>)>,
    /// The claim that contradicts an earlier one, and its reason.
    pub(super) clash: Option<(Claim, u16)>,
}

impl Spread {
    /// The claim that was made of a candidate.
    pub(super) fn claim_on(&self, id: Id) -> Claim {
        claim(id, self.sizes[claim(id, true)] != UNREACHED)
    }

    pub(super) fn parents<'a>(
        &'a self,
        graph: &'a Graph,
        claim: Claim,
        reason: u16,
    ) -> impl Iterator<Item = Id> {
        let (id, holds) = unpack(claim);
        let (one, several) = match reason {
            ASSUMED => (None, &[][..]),
            group if holds => (None, graph.members(group)),
            FIRST_PATTERN.. => (
                None,
                &self.patterns[usize::from(reason - FIRST_PATTERN)].1[..],
            ),
            parent => (Some(parent), &[][..]),
        };
        (several.iter().copied().filter(move |&parent| parent != id)).chain(one)
    }

    /// The branch that ends in a claim, or for `None` in the clash. The patterns that it uses are added to `nested`.
    pub(super) fn branch(
        &self,
        graph: &Graph,
        end: Option<Claim>,
        nested: &mut Vec<Step>,
    ) -> Vec<Node> {
        let mut branch = Branch {
            spread: self,
            graph,
            claims: Vec::new(),
            nodes: Vec::new(),
            nested,
        };
        let clash = self.clash.filter(|_| end.is_none());
        if let Some(claim) = end.or(clash.map(|(claim, _)| claim ^ 1)) {
            branch.add(claim, self.reasons[claim / 2]);
        }
        if let Some((claim, reason)) = clash {
            branch.add(claim, reason);
        }
        branch.nodes
    }
}

/// A branch that is being spelled out, parents first.
struct Branch<'a> {
    spread: &'a Spread,
    graph: &'a Graph<'a>,
    claims: Vec<Claim>,
    nodes: Vec<Node>,
    nested: &'a mut Vec<Step>,
}

impl Branch<'_> {
    /// Returns the index of the claim's node.
    fn add(&mut self, claim: Claim, reason: u16) -> usize {
        if let Some(index) = self.claims.iter().position(|&known| known == claim) {
            return index;
        }
        let (spread, graph, (id, holds)) = (self.spread, self.graph, unpack(claim));
        let parents = (spread.parents(graph, claim, reason))
            .map(|parent| self.add(spread.claim_on(parent), spread.reasons[usize::from(parent)]));
        let parents = parents.collect();
        let group: Option<Group> = match reason {
            ASSUMED => None,
            group if holds => Some(group),
            FIRST_PATTERN.. => None,
            parent => graph.shared_group(id, parent),
        };
        let mut cause = group.map_or(Cause::Assumed, |group| graph.cause(group));
        if (FIRST_PATTERN..ASSUMED).contains(&reason) {
            let (step, _) = &spread.patterns[usize::from(reason - FIRST_PATTERN)];
            cause = Cause::Pattern(step.technique);
            self.nested.push(step.clone());
        }
        self.claims.push(claim);
        self.nodes.push(graph.node(id, holds, cause, parents));
        self.nodes.len() - 1
    }
}
