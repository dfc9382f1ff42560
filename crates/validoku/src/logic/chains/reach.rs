//! What every candidate leads to at once, as bit sets, two links further at each level.
//!
//! It tells the length of the shortest chain from each candidate, but not its path.

use super::graph::{Graph, Group, Id};
use crate::digits::set_bits;

/// The kinds of link that a pass may use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Links {
    /// Those within one digit.
    X,
    /// Any rival, but only the partner in the same cell.
    Y,
    Mixed,
}

impl Links {
    /// Which of a candidate's four groups give it partners.
    fn partner_groups(self) -> std::ops::Range<usize> {
        match self {
            Self::X => 1..4,
            Self::Y => 0..1,
            Self::Mixed => 0..4,
        }
    }

    /// The candidate's partners, each with the group that makes it one.
    pub(super) fn partners(self, graph: &Graph, id: Id) -> impl Iterator<Item = (Id, Group)> {
        let groups = graph.groups_of[usize::from(id)][self.partner_groups()].iter();
        groups.filter_map(move |&group| Some((graph.partner(id, group)?, group)))
    }
}

/// A 9x9 puzzle that needs chains seldom has more candidates than this has bits.
type Block = [u64; 4];
const BLOCK_BITS: usize = 256;

/// A set of candidates for each of some rows. It is stored block by block, as blocks never mix.
#[derive(Clone, PartialEq, Eq)]
struct Table {
    rows: usize,
    blocks: Vec<Block>,
}

impl Table {
    fn new(rows: usize, candidates: usize) -> Self {
        let blocks = vec![[0; 4]; rows * candidates.div_ceil(BLOCK_BITS)];
        Self { rows, blocks }
    }

    #[inline(always)]
    fn locate(&self, row: usize, id: Id) -> (usize, usize, u64) {
        let id = usize::from(id);
        (
            id / BLOCK_BITS * self.rows + row,
            id / 64 % 4,
            1 << (id % 64),
        )
    }

    #[inline(always)]
    fn has(&self, row: Id, id: Id) -> bool {
        let (block, word, bit) = self.locate(row.into(), id);
        self.blocks[block][word] & bit != 0
    }

    #[inline(always)]
    fn toggle(&mut self, row: u16, id: Id) {
        let (block, word, bit) = self.locate(row.into(), id);
        self.blocks[block][word] ^= bit;
    }

    /// For each pair, adds the second's row of `other` to the first's row here.
    fn gather(&mut self, other: &Self, pairs: impl Iterator<Item = (u16, u16)> + Clone) {
        let others = other.blocks.chunks_exact(other.rows);
        for (own, other) in self.blocks.chunks_exact_mut(self.rows).zip(others) {
            for (to, from) in pairs.clone() {
                let (own, other) = (&mut own[usize::from(to)], other[usize::from(from)]);
                *own = std::array::from_fn(|word| own[word] | other[word]);
            }
        }
    }
}

pub(super) struct Reach<'a> {
    graph: &'a Graph<'a>,
    links: Links,
    /// The candidates that have a partner. Only they can be inside a chain.
    pub(super) linked: Vec<Id>,
    /// Each of those with each of its partners, and each of its linked rivals with it.
    partners: Vec<(Id, Id)>,
    rivals: Vec<(Id, Id)>,
    /// At level k, what each candidate that is on switches off within 2k + 1 links.
    from_on: Vec<Table>,
    /// At the last level, what each candidate that is off switches off within 2k + 2 links.
    from_off: Table,
}

impl<'a> Reach<'a> {
    pub(super) fn new(graph: &'a Graph, links: Links) -> Self {
        let count = graph.len();
        let (mut linked, mut partners) = (Vec::with_capacity(count), Vec::with_capacity(2 * count));
        let mut is_linked = vec![false; count];
        for id in graph.ids() {
            let before = partners.len();
            partners.extend(links.partners(graph, id).map(|(partner, _)| (id, partner)));
            if partners.len() > before {
                is_linked[usize::from(id)] = true;
                linked.push(id);
            }
        }
        let all_rivals = graph.rivals();
        let mut direct = Table::new(count, count);
        let mut rivals = Vec::new();
        let mut end = 0;
        for &id in &linked {
            let own = all_rivals.of(id, links != Links::X);
            rivals.resize(end + own.len(), (0, 0));
            for &rival in own {
                direct.toggle(id, rival);
                rivals[end] = (rival, id);
                end += usize::from(is_linked[usize::from(rival)]);
            }
        }
        rivals.truncate(end);
        let mut from_off = Table::new(count, count);
        from_off.gather(&direct, partners.iter().copied());
        Self {
            graph,
            links,
            linked,
            partners,
            rivals,
            from_on: vec![direct],
            from_off,
        }
    }

    /// Adds a level, and tells whether it has anything new.
    pub(super) fn grow(&mut self) -> bool {
        let last = &self.from_on[self.from_on.len() - 1];
        let mut next = last.clone();
        next.gather(&self.from_off, self.rivals.iter().copied());
        let has_grown = next != *last;
        self.from_off.gather(&next, self.partners.iter().copied());
        self.from_on.push(next);
        has_grown
    }

    /// The number of nodes in the longest chains that the levels so far can show.
    pub(super) fn chain_size(&self) -> usize {
        2 * self.from_on.len() + 2
    }

    /// The candidates that, being on, switch themselves off, in order.
    pub(super) fn refuted(&self) -> Vec<Id> {
        let count = self.graph.len();
        let blocks = (self.from_off.blocks.chunks_exact(count))
            .zip(self.from_on[0].blocks.chunks_exact(count));
        let mut refuted = Vec::new();
        for (block, (reached, rivals)) in blocks.enumerate() {
            // A candidate switches off its rival, which leads back to it.
            let mut found: Block = [0; 4];
            for id in self.linked.iter().map(|&id| usize::from(id)) {
                found =
                    std::array::from_fn(|word| found[word] | reached[id][word] & rivals[id][word]);
            }
            for (word, bits) in found.into_iter().enumerate() {
                refuted
                    .extend(set_bits(bits).map(|bit| (block * BLOCK_BITS + 64 * word + bit) as Id));
            }
        }
        refuted
    }

    /// The first candidate that, being off, switches itself on.
    pub(super) fn first_forced(&self) -> Option<Id> {
        let leads_back = |&&(id, partner): &&(Id, Id)| self.from_off.has(id, partner);
        self.partners.iter().find(leads_back).map(|&(id, _)| id)
    }

    /// The fewest links from one linked candidate being on to another being off.
    pub(super) fn links_to_off(&self, on: Id, off: Id) -> Option<usize> {
        self.from_on.last().filter(|last| last.has(on, off))?;
        let level = self.from_on.iter().position(|table| table.has(on, off))?;
        Some(2 * level + 1)
    }

    /// The fewest links from one linked candidate being off to another being on.
    pub(super) fn links_to_on(&self, off: Id, on: Id) -> Option<usize> {
        let partners = |id| {
            self.links
                .partners(self.graph, id)
                .map(|(partner, _)| partner)
        };
        let through = |first: Id| match first == on {
            true => Some(1),
            false => Some(
                partners(on)
                    .filter_map(|last| self.links_to_off(first, last))
                    .min()?
                    + 2,
            ),
        };
        partners(off).filter_map(through).min()
    }
}
