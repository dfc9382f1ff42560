//! Chains and cycles that never branch: row 22 of the scale.
//!
//! A chain leads from a claim to its opposite, which is then true. A cycle leads from a claim back to itself, so that
//! either all its on claims are true or all its off claims are false.

use super::graph::{Graph, Id};
use super::reach::{Links, Reach};
use super::trace::{self, Claim, Tracer};
use super::{conclude, surcharge};
use crate::logic::step::Argument;
use crate::logic::{Step, Technique};
use crate::shape::MAX_SIZE;

/// The best chain or cycle.
pub(in crate::logic) fn best(graph: &Graph) -> Option<Step> {
    let mut best = None;
    for links in [Links::X, Links::Y, Links::Mixed] {
        Pass { graph, links }.search(&mut best);
    }
    let winner = best?;
    Pass {
        graph,
        links: winner.links,
    }
    .step(winner)
}

/// What a start is tried as, in the order of the scale.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Form {
    Cycle,
    FromOn,
    FromOff,
}

/// A chain or cycle. The fields are in the order that decides between two.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Choice {
    /// Summed in binary as the scale does it, since the rounding decides between an X-chain and an equal value.
    value: f64,
    size: usize,
    links: Links,
    start: Id,
    form: Form,
}

fn base_tenths(links: Links, form: Form) -> u8 {
    match (links, form) {
        (Links::Mixed, _) => 70,
        (_, Form::Cycle) => 65,
        _ => 66,
    }
}

struct Pass<'a> {
    graph: &'a Graph<'a>,
    links: Links,
}

impl Pass<'_> {
    fn choice(&self, form: Form, size: usize, start: Id) -> Choice {
        let added = (0..surcharge(size)).fold(0.0, |sum, _| sum + 0.1);
        Choice {
            value: f64::from(base_tenths(self.links, form)) / 10.0 + added,
            size,
            links: self.links,
            start,
            form,
        }
    }

    fn search(&self, best: &mut Option<Choice>) {
        let beats = |best: &Option<Choice>, choice| best.is_none_or(|best| choice < best);
        let cycle_could_win = |best: &_, size| beats(best, self.choice(Form::Cycle, size, 0));
        if !cycle_could_win(best, 4) {
            return;
        }
        let Some(mut reach) = Reach::new(self.graph, self.links) else {
            return;
        };
        // What a cycle removes, a chain refutes that has at most two more nodes. So the levels go that much further.
        let refuted = loop {
            let (size, refuted) = (reach.chain_size(), reach.refuted());
            let starts = [
                (Form::FromOn, refuted.first().copied()),
                (Form::FromOff, reach.first_forced()),
            ];
            for (form, start) in starts.into_iter().filter(|_| self.links != Links::Y) {
                let choice = start.map(|start| self.choice(form, size, start));
                *best = choice.filter(|&choice| beats(best, choice)).or(*best);
            }
            if !cycle_could_win(best, size) || !reach.grow() {
                break refuted;
            }
        };
        if refuted.is_empty() {
            return;
        }
        let most_from = |best: &_, start| {
            let could_win = |&size: &usize| beats(best, self.choice(Form::Cycle, size, start));
            let sizes = (4..=2 * reach.linked.len()).step_by(2);
            sizes.take_while(could_win).last().unwrap_or(0)
        };
        let mut tracer = Tracer::new(self.graph, self.links);
        for (start, least) in self.cycle_starts(&reach, &refuted, most_from(best, 0)) {
            if !beats(best, self.choice(Form::Cycle, least, start)) {
                continue;
            }
            let most = most_from(best, start);
            let size_if_useful =
                |path: &[Claim]| (!self.removed_by(path).is_empty()).then_some(path.len() - 1);
            if let Some(size) = tracer.find((start, true), true, most, size_if_useful) {
                *best = Some(self.choice(Form::Cycle, size, start));
            }
        }
    }

    /// The candidates that may be on a cycle that removes something, in order, each with the least size of that cycle.
    ///
    /// Such a cycle runs through two rivals of a refuted candidate, one off and one on.
    fn cycle_starts(&self, reach: &Reach, refuted: &[Id], most: usize) -> Vec<(Id, usize)> {
        let mut ends = Vec::new();
        for &id in refuted {
            let rivals = self.graph.rivals().of(id, false).iter().copied();
            let rivals = rivals.filter(|&rival| reach.is_linked(rival));
            for (off, on) in rivals
                .clone()
                .flat_map(|off| rivals.clone().map(move |on| (off, on)))
            {
                if let Some(back) = reach.links_to_off(on, off).filter(|_| on != off)
                    && let Some(there) = reach.links_to_on(off, on)
                    && there + back <= most
                {
                    ends.push((off, there + back));
                }
            }
        }
        ends.sort_unstable();
        ends.dedup_by_key(|&mut (off, _)| off);
        let shortest_through = |start| {
            let sizes = ends.iter().filter_map(|&(off, least)| {
                let back = reach.links_to_off(start, off).filter(|&back| back < most)?;
                Some(least.max(back + reach.links_to_on(off, start)?))
            });
            Some((start, sizes.min()?))
        };
        let starts = reach
            .linked
            .iter()
            .copied()
            .take_while(|_| !ends.is_empty());
        starts.filter_map(shortest_through).collect()
    }

    /// The candidates outside a cycle's cells that see their digit both on and off in it.
    fn removed_by(&self, cycle: &[Claim]) -> Vec<(usize, usize)> {
        let graph = self.graph;
        let unit_sets = &graph.position.layout.unit_sets;
        let mut off_units = [0; MAX_SIZE];
        for claim in cycle.iter().filter(|claim| !claim.holds) {
            let (cell, digit) = graph.locate(claim.id);
            off_units[digit] |= unit_sets[cell];
        }
        let on = cycle.iter().filter(|claim| claim.holds);
        let rivals = on.flat_map(|claim| graph.rivals().of(claim.id, false));
        let goes = |&(cell, digit): &(usize, usize)| {
            unit_sets[cell] & off_units[digit] != 0
                && cycle.iter().all(|claim| graph.locate(claim.id).0 != cell)
        };
        rivals.map(|&id| graph.locate(id)).filter(goes).collect()
    }

    fn step(
        &self,
        Choice {
            size, start, form, ..
        }: Choice,
    ) -> Option<Step> {
        let graph = self.graph;
        let technique = match (self.links, form) {
            (Links::X, Form::Cycle) => Technique::XCycle,
            (Links::X, _) => Technique::XChain,
            (Links::Y, _) => Technique::YCycle,
            (Links::Mixed, Form::Cycle) => Technique::MixedCycle,
            (Links::Mixed, _) => Technique::MixedChain,
        };
        let value = (technique, base_tenths(self.links, form) + surcharge(size));
        let (holds, goal) = (form != Form::FromOff, form != Form::FromOn);
        Tracer::new(graph, self.links).find((start, holds), goal, size, |path| {
            let (argument, conclusions) = match form {
                Form::Cycle => (Argument::Cycle, self.removed_by(path)),
                _ => (Argument::Chain, vec![graph.locate(start)]),
            };
            let branches = vec![trace::branch(graph, path)];
            conclude(
                graph.position,
                value,
                &conclusions,
                !holds,
                (argument, branches),
            )
        })
    }
}
