//! What every candidate leads to at once, as bit sets, two links further at each level.
//!
//! It tells the length of the shortest chain from each candidate, but not its path.

use super::graph::{Graph, Group, Id};
use crate::digits::set_bits;
use crate::logic::masks::members;
use std::hint::select_unpredictable;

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
    /// A bit for each of the candidate's four groups that gives it a partner.
    #[inline(always)]
    pub(super) fn pairings(self, graph: &Graph, id: Id) -> u32 {
        let allowed = match self {
            Self::X => 0b1110,
            Self::Y => 0b0001,
            Self::Mixed => 0b1111,
        };
        u32::from(graph.paired[usize::from(id)]) & allowed
    }

    /// The candidate's partners, each with the group that makes it one.
    #[inline(always)]
    pub(super) fn partners(self, graph: &Graph, id: Id) -> impl Iterator<Item = (Id, Group)> {
        let groups = members(self.pairings(graph, id))
            .map(move |kind| graph.groups_of[usize::from(id)][kind]);
        groups.map(move |group| (graph.partner(id, group), group))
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
    fn has(&self, row: Row, id: Id) -> bool {
        let (block, word, bit) = self.locate(row.into(), id);
        self.blocks[block][word] & bit != 0
    }

    #[inline(always)]
    fn toggle(&mut self, row: Row, id: Id) {
        let (block, word, bit) = self.locate(row.into(), id);
        self.blocks[block][word] ^= bit;
    }

    /// For each pair, adds the second's row of `other` to the first's row here.
    fn gather(&mut self, other: &Self, pairs: &[(Row, Row)]) {
        let others = other.blocks.chunks_exact(other.rows);
        for (own, other) in self.blocks.chunks_exact_mut(self.rows).zip(others) {
            for &(to, from) in pairs {
                let (own, other) = (&mut own[usize::from(to)], other[usize::from(from)]);
                *own = std::array::from_fn(|word| own[word] | other[word]);
            }
        }
    }
}

/// The index of a candidate among those that are linked.
type Row = u16;
const UNLINKED: Row = Row::MAX;

pub(super) struct Reach<'a> {
    graph: &'a Graph<'a>,
    links: Links,
    /// The candidates that have a partner. Only they can be inside a chain, and only they have a row in the tables.
    pub(super) linked: Vec<Id>,
    rows: Vec<Row>,
    /// Each of those with each of its partners, and each of its linked rivals with it.
    partners: Vec<(Row, Row)>,
    rivals: Vec<(Row, Row)>,
    /// At level k, what each candidate that is on switches off within 2k + 1 links.
    from_on: Vec<Table>,
    /// At the last level, what each candidate that is off switches off within 2k + 2 links.
    from_off: Table,
}

impl<'a> Reach<'a> {
    /// The first level, unless there is no link.
    pub(super) fn new(graph: &'a Graph, links: Links) -> Option<Self> {
        // Here too each entry is written before it is known to stay.
        let (mut linked, mut rows, mut count) = (vec![0; graph.len()], vec![0; graph.len()], 0);
        for id in graph.ids() {
            let is_linked = links.pairings(graph, id) != 0;
            rows[usize::from(id)] = select_unpredictable(is_linked, count as Row, UNLINKED);
            linked[count] = id;
            count += usize::from(is_linked);
        }
        linked.truncate(count);
        linked.first()?;
        let rivals_of = |id| graph.rivals().of(id, links != Links::X);
        let mut rivals = vec![(0, 0); linked.iter().map(|&id| rivals_of(id).len()).sum()];
        let mut partners = vec![(0, 0); 4 * count];
        let (mut rival_count, mut partner_count) = (0, 0);
        let mut direct = Table::new(count, graph.len());
        for (row, &id) in (0..).zip(&linked) {
            for (kind, group) in graph.groups_of[usize::from(id)].into_iter().enumerate() {
                let is_paired = links.pairings(graph, id) >> kind & 1 == 1;
                let partner = select_unpredictable(is_paired, graph.partner(id, group), id);
                partners[partner_count] = (row, rows[usize::from(partner)]);
                partner_count += usize::from(is_paired);
            }
            for &rival in rivals_of(id) {
                direct.toggle(row, rival);
                rivals[rival_count] = (rows[usize::from(rival)], row);
                rival_count += usize::from(rows[usize::from(rival)] != UNLINKED);
            }
        }
        rivals.truncate(rival_count);
        partners.truncate(partner_count);
        let mut from_off = Table::new(count, graph.len());
        from_off.gather(&direct, &partners);
        Some(Self {
            graph,
            links,
            linked,
            rows,
            partners,
            rivals,
            from_on: vec![direct],
            from_off,
        })
    }

    /// Adds a level, and tells whether it has anything new.
    pub(super) fn grow(&mut self) -> bool {
        let last = &self.from_on[self.from_on.len() - 1];
        let mut next = last.clone();
        next.gather(&self.from_off, &self.rivals);
        let has_grown = next != *last;
        self.from_off.gather(&next, &self.partners);
        self.from_on.push(next);
        has_grown
    }

    /// The number of nodes in the longest chains that the levels so far can show.
    pub(super) fn chain_size(&self) -> usize {
        2 * self.from_on.len() + 2
    }

    /// The candidates that, being on, switch themselves off, in order.
    pub(super) fn refuted(&self) -> Vec<Id> {
        let count = self.linked.len();
        let blocks = (self.from_off.blocks.chunks_exact(count))
            .zip(self.from_on[0].blocks.chunks_exact(count));
        let mut refuted = Vec::new();
        for (block, (reached, rivals)) in blocks.enumerate() {
            // A candidate switches off its rival, which leads back to it.
            let mut found: Block = [0; 4];
            for (reached, rivals) in reached.iter().zip(rivals) {
                found = std::array::from_fn(|word| found[word] | reached[word] & rivals[word]);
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
        let id = |row: Row| self.linked[usize::from(row)];
        let leads_back = |&&(row, partner): &&(Row, Row)| self.from_off.has(row, id(partner));
        self.partners
            .iter()
            .find(leads_back)
            .map(|&(row, _)| id(row))
    }

    pub(super) fn is_linked(&self, id: Id) -> bool {
        self.rows[usize::from(id)] != UNLINKED
    }

    /// The fewest links from one linked candidate being on to another being off.
    pub(super) fn links_to_off(&self, on: Id, off: Id) -> Option<usize> {
        let row = self.rows[usize::from(on)];
        let misses = self
            .from_on
            .iter()
            .filter(|table| !table.has(row, off))
            .count();
        (misses < self.from_on.len()).then_some(2 * misses + 1)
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
