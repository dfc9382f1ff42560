//! Spreading one assumption up to its first clash, as rows 24 to 27 do.

use super::claims::{ASSUMED, Claim, FIRST_PATTERN, Spread, UNREACHED, claim, unpack};
use super::graph::{Graph, Id, Rivals};
use super::patterns::Working;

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
