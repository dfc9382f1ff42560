//! Nishio and forcing chains: rows 24 to 27 of the scale.
//!
//! An assumption that clashes is false. And where one of some assumptions must be true, so is all that they agree on.

use super::claims::{Claim, Spread, UNREACHED, claim, unpack};
use super::graph::{Graph, Group, Id};
use super::spread::{Depth, Spreader};
use super::{conclude, surcharge};
use crate::OutOfBudget;
use crate::budget::Deadline;
use crate::logic::masks::has_more_than;
use crate::logic::step::{Argument, Cause};
use crate::logic::{Step, Technique};

/// The best step of this depth that starts from one of `digits`.
pub(in crate::logic) fn best(
    graph: &Graph,
    depth: Depth,
    digits: u32,
    deadline: &Deadline,
) -> Result<Option<Step>, OutOfBudget> {
    let mut search = Search {
        graph,
        depth,
        spreader: Spreader::new(graph, depth),
        spreads: Vec::new(),
        sums: Vec::new(),
        best: None,
    };
    search.spreads.resize_with(graph.len() + 1, Spread::default);
    let least = usize::from(depth == Depth::Static) + 1;
    for (cell, &candidates) in graph.position.all_candidates().iter().enumerate() {
        if has_more_than(candidates, least) {
            deadline.check()?;
            search.try_cell(cell, digits);
        }
    }
    Ok(search.step())
}

/// Where a step starts. The kinds are in the order that decides between two of one size.
#[derive(Clone, Copy)]
enum Start {
    EitherWay(Id),
    EveryDigit(Group),
    EveryPlace(Group),
    Clash(Claim),
}

impl Start {
    fn rank(self) -> u8 {
        match self {
            Self::EitherWay(_) => 0,
            Self::EveryDigit(_) => 1,
            Self::EveryPlace(_) => 2,
            Self::Clash(_) => 3,
        }
    }

    /// The first claim of each branch.
    fn assumptions<'a>(self, graph: &'a Graph) -> impl Iterator<Item = Claim> + Clone + use<'a> {
        let (own, members) = match self {
            Self::EitherWay(id) => ([Some(claim(id, true)), Some(claim(id, false))], &[][..]),
            Self::Clash(assumption) => ([Some(assumption), None], &[][..]),
            Self::EveryDigit(group) | Self::EveryPlace(group) => ([None; 2], graph.members(group)),
        };
        let members = members.iter().map(|&id| claim(id, true));
        own.into_iter().flatten().chain(members)
    }
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    depth: Depth,
    spreader: Spreader<'a>,
    /// For each candidate, what follows from its being on, once that is needed. The last is for assumptions that are
    /// needed only for a moment.
    spreads: Vec<Spread>,
    sums: Vec<i16>,
    /// With its size.
    best: Option<(Start, usize)>,
}

impl Search<'_> {
    fn try_cell(&mut self, cell: usize, digits: u32) {
        let (graph, depth) = (self.graph, self.depth);
        for id in graph.in_cell(cell, digits) {
            let groups = graph.groups_of[usize::from(id)];
            if depth != Depth::Static {
                self.try_clash(claim(id, true));
                // Without a partner or a pattern, nothing follows from a candidate being off.
                let has_partner = graph.paired[usize::from(id)] != 0;
                if has_partner || depth == Depth::WithPatterns {
                    self.try_clash(claim(id, false));
                    if depth != Depth::Nishio && graph.members(groups[0]).len() > 2 {
                        self.try_agreement(Start::EitherWay(id));
                    }
                }
            }
            for &group in &groups[1..] {
                if depth != Depth::Nishio && graph.members(group)[0] == id {
                    self.try_agreement(Start::EveryPlace(group));
                }
            }
        }
        if depth != Depth::Nishio {
            self.try_agreement(Start::EveryDigit(cell as Group));
        }
    }

    /// The largest size with which a step from here would be the best so far.
    fn most(&self, start: Start) -> i16 {
        self.best.map_or(UNREACHED - 1, |(best, size)| {
            size.min(UNREACHED as usize - 1) as i16 - i16::from(start.rank() >= best.rank())
        })
    }

    fn offer(&mut self, start: Start, size: usize) {
        if self
            .best
            .is_none_or(|(best, least)| (size, start.rank()) < (least, best.rank()))
        {
            self.best = Some((start, size));
        }
    }

    /// The index of an assumption's spread.
    fn slot(&self, assumption: Claim) -> usize {
        match unpack(assumption) {
            (id, true) if self.depth != Depth::Nishio => id.into(),
            _ => self.graph.len(),
        }
    }

    fn spread(&mut self, assumption: Claim) {
        let (slot, most) = (self.slot(assumption), self.most(Start::EitherWay(0)));
        self.spreader.run(assumption, most, &mut self.spreads[slot]);
    }

    fn try_clash(&mut self, assumption: Claim) {
        let (slot, start) = (self.slot(assumption), Start::Clash(assumption));
        if slot == self.graph.len() || self.spreads[slot].sizes.is_empty() {
            self.spread(assumption);
        }
        let most = self.most(start);
        if let Some(size) = self.spreader.clash_size(&self.spreads[slot], most) {
            self.offer(start, size);
        }
    }

    fn try_agreement(&mut self, start: Start) {
        let assumptions = start.assumptions(self.graph);
        for (turn, assumption) in assumptions.clone().enumerate() {
            let slot = self.slot(assumption);
            if self.spreads[slot].sizes.is_empty() {
                self.spread(assumption);
            }
            let sizes = &self.spreads[slot].sizes;
            if turn == 0 {
                self.sums.clone_from(sizes);
                continue;
            }
            let mut least = UNREACHED;
            for (sum, &size) in self.sums.iter_mut().zip(sizes) {
                *sum = sum.saturating_add(size);
                least = least.min(*sum);
            }
            if least > self.most(start) {
                return;
            }
        }
        let mut most = self.most(start);
        for claim in 0..self.sums.len() {
            if self.sums[claim] <= most {
                let size = self.size_of(assumptions.clone(), claim);
                self.offer(start, size);
                most = self.most(start);
            }
        }
    }

    /// The exact size of a claim that all these assumptions reach.
    fn size_of(&mut self, assumptions: impl Iterator<Item = Claim>, claim: Claim) -> usize {
        let size_in = |assumption| {
            let slot = self.slot(assumption);
            self.spreader.size_of(&self.spreads[slot], claim)
        };
        assumptions.map(size_in).sum()
    }

    /// Spells out the best step.
    fn step(mut self) -> Option<Step> {
        let (graph, (start, size)) = (self.graph, self.best?);
        let assumptions = Vec::from_iter(start.assumptions(graph));
        // The first goes last, so that the spreader still has its order.
        assumptions
            .iter()
            .rev()
            .for_each(|&assumption| self.spread(assumption));
        let (conclusion, end) = match start {
            Start::Clash(assumption) => (assumption ^ 1, None),
            _ => {
                let mut claims = Vec::from_iter(self.spreader.claims());
                let is_reached = |assumption, claim: Claim| {
                    self.spreads[self.slot(assumption)].sizes[claim] != UNREACHED
                };
                claims.retain(|&claim| assumptions.iter().all(|&from| is_reached(from, claim)));
                let is_best =
                    |&claim: &Claim| self.size_of(assumptions.iter().copied(), claim) == size;
                let claim = claims.into_iter().find(is_best)?;
                (claim, Some(claim))
            }
        };
        let mut nested = Vec::new();
        let branch = |&assumption: &Claim| {
            self.spreads[self.slot(assumption)].branch(graph, end, &mut nested)
        };
        let branches = assumptions.iter().map(branch).collect();
        let argument = match start {
            Start::Clash(_) => Argument::Contradiction,
            Start::EitherWay(_) => Argument::EitherWay,
            Start::EveryDigit(group) | Start::EveryPlace(group) => match graph.cause(group) {
                Cause::Unit(unit) => Argument::EveryPlace(unit),
                _ => Argument::EveryDigit,
            },
        };
        let (technique, base) = match (self.depth, start) {
            (Depth::Nishio, _) => (Technique::Nishio, 75),
            (Depth::Static, Start::EveryDigit(_)) => (Technique::CellForcingChains, 80),
            (Depth::Static, _) => (Technique::RegionForcingChains, 80),
            (Depth::Dynamic, _) => (Technique::DynamicForcingChains, 85),
            (Depth::WithPatterns, _) => (Technique::DynamicForcingChainsPlus, 90),
        };
        let (value, (id, holds)) = ((technique, base + surcharge(size)), unpack(conclusion));
        let step = conclude(
            graph.position,
            value,
            &[graph.locate(id)],
            holds,
            (argument, branches),
        )?;
        Some(Step { nested, ..step })
    }
}
