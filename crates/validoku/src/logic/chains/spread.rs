//! All that follows from one assumption, up to its first clash: the branches of rows 24 to 27.

use super::graph::{Graph, Group, Id, Rivals};
use crate::logic::position::Scope;
use crate::logic::step::{Cause, Node};
use crate::logic::{Position, Step, fish, locked, sets};

/// How an assumption is spread.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) enum Depth {
    /// As `Dynamic`, within the assumption's digit.
    Nishio,
    /// Over the links that the position has.
    Static,
    /// Also over those that appear as candidates are switched off.
    Dynamic,
    /// Also by locked candidates, pairs and X-wings.
    WithPatterns,
}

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
const ASSUMED: u16 = u16::MAX;
const FIRST_PATTERN: u16 = 0x8000;

/// What follows from an assumption. Its memory is used again for the next.
#[derive(Default)]
pub(super) struct Spread {
    /// For each claim, no more than the number of claims behind it, itself included, and nearly always just that.
    pub(super) sizes: Vec<i16>,
    /// For each candidate that is on or off.
    reasons: Vec<u16>,
    /// The patterns used, each with the candidates that had to be off.
    patterns: Vec<(Step, Vec<Id>)>,
    /// The claim that contradicts an earlier one, and its reason.
    clash: Option<(Claim, u16)>,
}

pub(super) struct Spreader<'a> {
    graph: &'a Graph<'a>,
    rivals: &'a Rivals,
    depth: Depth,
    /// For each group, the count of its members that have not been erased, above the sum of their numbers.
    tallies: Vec<u32>,
    first_tallies: Vec<u32>,
    /// For each candidate that has had its turn, the candidates behind it, folded into 128 bits.
    behind: Vec<u128>,
    /// The claims of the last spread, in order: those that are off and those that are on, with room to spare.
    queues: [Vec<Id>; 2],
    ends: [usize; 2],
    /// The last count that met each candidate.
    counted: Vec<u32>,
    counts: u32,
    stack: Vec<Id>,
}

const ONE_MEMBER: u32 = 1 << 24;

impl<'a> Spreader<'a> {
    pub(super) fn new(graph: &'a Graph, depth: Depth) -> Self {
        let mut tallies = vec![0; graph.lengths.len()];
        for (id, groups) in graph.ids().zip(&graph.groups_of) {
            for &group in groups {
                tallies[usize::from(group)] += ONE_MEMBER + u32::from(id);
            }
        }
        Self {
            graph,
            rivals: graph.rivals(),
            depth,
            first_tallies: tallies.clone(),
            tallies,
            behind: vec![0; graph.len()],
            queues: [(); 2].map(|()| vec![0; graph.len() + 1]),
            ends: [0; 2],
            counted: vec![0; graph.len()],
            counts: 0,
            stack: Vec::new(),
        }
    }

    /// Spreads an assumption. Claims with more than `most` claims behind them may be left out.
    pub(super) fn run(&mut self, assumption: Claim, most: i16, spread: &mut Spread) {
        spread.sizes.clear();
        spread.sizes.resize(2 * self.graph.len(), UNREACHED);
        spread.reasons.resize(self.graph.len(), 0);
        spread.patterns.clear();
        let (id, holds) = unpack(assumption);
        self.ends = [0; 2];
        self.behind[usize::from(id)] = folded(id);
        self.add(spread, id, holds, 1, ASSUMED);
        spread.clash = match self.depth {
            Depth::Static => self.drain::<false, 0>(spread, most),
            Depth::Nishio => self.drain::<true, 1>(spread, most),
            _ => self.drain::<true, 0>(spread, most),
        };
    }

    #[inline(always)]
    fn add(&mut self, spread: &mut Spread, id: Id, holds: bool, size: i16, reason: u16) {
        spread.sizes[claim(id, holds)] = size;
        spread.reasons[usize::from(id)] = reason;
        self.queues[usize::from(holds)][self.ends[usize::from(holds)]] = id;
        self.ends[usize::from(holds)] += 1;
    }

    /// Gives each claim its turn, and returns the clash. `FIRST_GROUP` is 1 to leave out the links within cells.
    fn drain<const DYNAMIC: bool, const FIRST_GROUP: usize>(
        &mut self,
        spread: &mut Spread,
        most: i16,
    ) -> Option<(Claim, u16)> {
        if DYNAMIC {
            self.tallies.copy_from_slice(&self.first_tallies);
        }
        let (mut next_off, mut next_on) = (0, 0);
        let mut working = None;
        loop {
            while next_on < self.ends[1] {
                let id = self.queues[1][next_on];
                next_on += 1;
                if let Some(rival) = self.switch_off_rivals(spread, id, FIRST_GROUP == 0) {
                    return Some((claim(rival, false), id));
                }
            }
            if next_off == self.ends[0] && !self.use_patterns(spread, &mut working) {
                return None;
            }
            let id = self.queues[0][next_off];
            next_off += 1;
            let size = spread.sizes[claim(id, false)];
            let reason = spread.reasons[usize::from(id)];
            if !DYNAMIC && size >= most {
                return None;
            } else if DYNAMIC && reason < FIRST_PATTERN {
                self.behind[usize::from(id)] = self.behind[usize::from(reason)] | folded(id);
            }
            for &group in &self.graph.groups_of[usize::from(id)][FIRST_GROUP..] {
                let rest = self.tallies[usize::from(group)] - ONE_MEMBER - u32::from(id);
                if DYNAMIC {
                    self.tallies[usize::from(group)] = rest;
                }
                let Some(last) = (rest / ONE_MEMBER == 1).then_some(rest as Id) else {
                    continue;
                };
                if spread.sizes[claim(last, true)] != UNREACHED {
                    continue;
                } else if spread.sizes[claim(last, false)] != UNREACHED {
                    return Some((claim(last, true), group));
                }
                let size = match DYNAMIC {
                    true => self.join(last, self.graph.members(group)),
                    false => size + 1,
                };
                self.add(spread, last, true, size, group);
            }
        }
    }

    /// Returns a rival that is on.
    #[inline(always)]
    fn switch_off_rivals(&mut self, spread: &mut Spread, id: Id, in_cell_too: bool) -> Option<Id> {
        let size = spread.sizes[claim(id, true)] + 1;
        let (sizes, queue) = (spread.sizes.as_chunks_mut::<2>().0, &mut self.queues[0][..]);
        let mut end = self.ends[0];
        let mut clash = None;
        for &rival in self.rivals.of(id, in_cell_too) {
            let ([off, on], reason) = (
                &mut sizes[usize::from(rival)],
                &mut spread.reasons[usize::from(rival)],
            );
            if *on != UNREACHED {
                clash = Some(rival);
                break;
            }
            // No predictor knows which rivals are new.
            let is_new = *off == UNREACHED;
            *off = std::hint::select_unpredictable(is_new, size, *off);
            *reason = std::hint::select_unpredictable(is_new, id, *reason);
            queue[end] = rival;
            end += usize::from(is_new);
        }
        self.ends[0] = end;
        clash
    }

    /// Notes that a candidate follows from the others of `parents`, and returns its size.
    #[inline(always)]
    fn join(&mut self, id: Id, parents: &[Id]) -> i16 {
        self.behind[usize::from(id)] = folded(id);
        let behind =
            (parents.iter()).fold(0, |all, &parent| all | self.behind[usize::from(parent)]);
        self.behind[usize::from(id)] = behind;
        behind.count_ones() as i16
    }

    /// Switches off all that the first fruitful kind of pattern rules out, and tells whether there was one.
    #[cold]
    fn use_patterns(&mut self, spread: &mut Spread, working: &mut Option<Working<'a>>) -> bool {
        if self.depth != Depth::WithPatterns {
            return false;
        }
        let graph = self.graph;
        let layout = graph.position.layout;
        let working = working.get_or_insert_with(|| Working::new(graph.position));
        let before = self.ends[0];
        for step in working.patterns(graph, &self.queues[0][..before]) {
            let mut parents = Vec::new();
            step.premises(layout, &mut |cell, digits| {
                parents.extend(graph.in_cell(cell, digits & !working.position.candidates(cell)));
            });
            let reason = FIRST_PATTERN + spread.patterns.len() as u16;
            let end = self.ends[0];
            for &(cell, digit) in &step.remove {
                for id in graph.in_cell(layout.index_of(cell), 1 << (digit - 1)) {
                    if spread.sizes[claim(id, false)] == UNREACHED {
                        let size = self.join(id, &parents);
                        self.add(spread, id, false, size, reason);
                    }
                }
            }
            if self.ends[0] > end {
                spread.patterns.push((step, parents));
            }
        }
        self.ends[0] > before
    }

    /// The claims of the last spread: those that are on, then those that are off, each in order.
    pub(super) fn claims(&self) -> impl Iterator<Item = Claim> {
        [true, false].into_iter().flat_map(|holds| {
            let kind = usize::from(holds);
            self.queues[kind][..self.ends[kind]]
                .iter()
                .map(move |&id| claim(id, holds))
        })
    }

    /// The exact number of claims behind a claim that was reached, itself included.
    pub(super) fn size_of(&mut self, spread: &Spread, claim: Claim) -> usize {
        match self.depth {
            Depth::Static => spread.sizes[claim] as usize,
            _ => self.count(spread, claim, spread.reasons[claim / 2]),
        }
    }

    /// The sizes of both sides of the clash together, unless there is none or they are sure to pass `most`.
    pub(super) fn clash_size(&mut self, spread: &Spread, most: i16) -> Option<usize> {
        let (claim, reason) = spread.clash?;
        let parents = spread.parents(self.graph, claim, reason);
        let least = parents
            .map(|parent| spread.sizes[spread.claim_on(parent)])
            .max()?
            + 1;
        (least + spread.sizes[claim ^ 1] <= most)
            .then(|| self.count(spread, claim, reason) + self.size_of(spread, claim ^ 1))
    }

    fn count(&mut self, spread: &Spread, claim: Claim, reason: u16) -> usize {
        self.counts += 1;
        self.stack.extend(spread.parents(self.graph, claim, reason));
        let mut count = 1;
        while let Some(id) = self.stack.pop() {
            if std::mem::replace(&mut self.counted[usize::from(id)], self.counts) != self.counts {
                count += 1;
                let reason = spread.reasons[usize::from(id)];
                self.stack
                    .extend(spread.parents(self.graph, spread.claim_on(id), reason));
            }
        }
        count
    }
}

fn folded(id: Id) -> u128 {
    1 << (id % 128)
}

impl Spread {
    /// The claim that was made of a candidate.
    fn claim_on(&self, id: Id) -> Claim {
        claim(id, self.sizes[claim(id, true)] != UNREACHED)
    }

    fn parents<'a>(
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

/// The position less the candidates that a spread has erased.
struct Working<'a> {
    position: Position<'a>,
    erased: usize,
    /// For each kind of pattern, where one may have appeared. The position itself has none.
    unsearched: [Scope; 4],
}

impl<'a> Working<'a> {
    fn new(position: &Position<'a>) -> Self {
        let mut position = position.clone();
        position.changes = Scope::default();
        Self {
            position,
            erased: 0,
            unsearched: Default::default(),
        }
    }

    /// Every step of the first kind that has any, now that these candidates are off.
    fn patterns(&mut self, graph: &Graph, off: &[Id]) -> Vec<Step> {
        for &id in &off[std::mem::replace(&mut self.erased, off.len())..] {
            let (cell, digit) = graph.locate(id);
            self.position.remove(cell, 1 << digit);
        }
        let changes = std::mem::take(&mut self.position.changes);
        let (position, mut steps) = (&self.position, Vec::new());
        for (kind, scope) in self.unsearched.iter_mut().enumerate() {
            scope.add(changes);
            if steps.is_empty() {
                let scope = std::mem::take(scope);
                let keep = |step| {
                    steps.push(step);
                    None::<()>
                };
                match kind {
                    0 => locked::each(position, scope, keep),
                    1 => sets::each_hidden::<2, _>(position, scope, keep),
                    2 => sets::each_naked::<2, _>(position, scope, keep),
                    _ => fish::each::<2, _>(position, scope, keep),
                };
            }
        }
        steps
    }
}
