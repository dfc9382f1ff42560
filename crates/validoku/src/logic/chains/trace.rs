//! The paths of the chains from one candidate, breadth first and in the order of the scale.

use super::graph::{Graph, Group, Id};
use super::reach::Links;
use crate::logic::step::{Cause, Node};
use std::mem::replace;

/// A claim on some path.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub(super) id: Id,
    pub(super) holds: bool,
    /// For a claim that holds, the group in which it is its parent's partner.
    group: Group,
    /// The index of the claim before it. The first has its own.
    parent: u32,
}

pub(super) struct Tracer<'a> {
    graph: &'a Graph<'a>,
    links: Links,
    claims: Vec<Claim>,
    /// For each candidate, whether it has been off, and on.
    reached: Vec<[bool; 2]>,
}

impl<'a> Tracer<'a> {
    pub(super) fn new(graph: &'a Graph, links: Links) -> Self {
        Self {
            graph,
            links,
            claims: Vec::with_capacity(2 * graph.len()),
            reached: vec![[false; 2]; graph.len()],
        }
    }

    /// Visits each path of at most `most_links` from a claim on `start` to the claim that `start` is `goal`, shortest
    /// first, until a visit gives something. A path comes last claim first.
    pub(super) fn find<T>(
        &mut self,
        (start, holds): (Id, bool),
        goal: bool,
        most_links: usize,
        mut visit: impl FnMut(&[Claim]) -> Option<T>,
    ) -> Option<T> {
        let (graph, links) = (self.graph, self.links);
        self.reached.fill([false; 2]);
        self.reached[usize::from(start)][usize::from(holds)] = true;
        let mut closers = [start; 4];
        closers
            .iter_mut()
            .zip(links.partners(graph, start))
            .for_each(|(closer, (partner, _))| *closer = partner);
        self.claims.clear();
        let claim = |id, holds, group, parent: usize| Claim {
            id,
            holds,
            group,
            parent: parent as u32,
        };
        self.claims.push(claim(start, holds, 0, 0));
        let mut layer = 0..1;
        for length in 1..=most_links {
            for index in layer.clone() {
                let Claim { id, holds, .. } = self.claims[index];
                if holds {
                    for &rival in graph.rivals().of(id, links != Links::X) {
                        let next = claim(rival, false, 0, index);
                        if rival == start && !goal {
                            return visit(&self.path(next));
                        }
                        // Each path to a partner of the start is kept, since each closes another cycle.
                        let is_new = !replace(&mut self.reached[usize::from(rival)][0], true);
                        let is_off = |claim: Claim| claim.id == rival && !claim.holds;
                        if is_new & (links.pairings(graph, rival) != 0)
                            || goal
                                && closers.contains(&rival)
                                && !self.ancestors(index).any(is_off)
                        {
                            self.claims.push(next);
                        }
                    }
                    continue;
                }
                let mut has_closed = false;
                for (partner, group) in links.partners(graph, id) {
                    let next = claim(partner, true, group, index);
                    if partner == start && goal && length > 2 && !has_closed {
                        has_closed = true;
                        if let Some(found) = visit(&self.path(next)) {
                            return Some(found);
                        }
                    }
                    if !replace(&mut self.reached[usize::from(partner)][1], true) {
                        self.claims.push(next);
                    }
                }
            }
            layer = layer.end..self.claims.len();
            if layer.is_empty() {
                break;
            }
        }
        None
    }

    /// The claim with this index, and those before it.
    fn ancestors(&self, index: usize) -> impl Iterator<Item = Claim> {
        let before = |&index: &usize| (index != 0).then(|| self.claims[index].parent as usize);
        std::iter::successors(Some(index), before).map(|index| self.claims[index])
    }

    fn path(&self, last: Claim) -> Vec<Claim> {
        Vec::from_iter(
            [last]
                .into_iter()
                .chain(self.ancestors(last.parent as usize)),
        )
    }
}

/// A path as the one branch of a step.
pub(super) fn branch(graph: &Graph, path: &[Claim]) -> Vec<Node> {
    let mut before = None;
    let nodes = path.iter().rev().enumerate().map(|(index, claim)| {
        let group = match before.replace(claim.id) {
            Some(_) if claim.holds => Some(claim.group),
            before => before.and_then(|before| graph.shared_group(claim.id, before)),
        };
        let cause = group.map_or(Cause::Assumed, |group| graph.cause(group));
        graph.node(
            claim.id,
            claim.holds,
            cause,
            Vec::from_iter(index.checked_sub(1)),
        )
    });
    nodes.collect()
}
