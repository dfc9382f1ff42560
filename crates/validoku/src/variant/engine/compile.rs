//! From constraints to propagators.

use super::narrow::{Cage, Case, Cases, Ends, Kind, Propagator, Total};
use super::peers::Peers;
use crate::digits::set_bits;
use crate::variant::constraint::{self, Constraint, Index, Relation, Sum, digits_where};
use crate::variant::lower::Lowered;
use std::collections::BTreeMap;

/// Gathers constraints in two passes: first which cells differ, since that makes the others' propagators stronger.
pub(super) struct Compiler {
    pub(super) size: usize,
    pub(super) peers: Peers,
    /// What the constraints on single cells leave. An empty mask means that there is no solution.
    pub(super) start: Vec<u32>,
    /// Cells that differ, in reading order.
    pub(super) groups: Vec<Vec<Index>>,
    /// By the pair, in reading order.
    relations: BTreeMap<[Index; 2], Relation>,
    propagators: Vec<Propagator>,
    unequal: Relation,
}

impl Compiler {
    /// It knows that the cells of a unit differ, but has no propagator for that.
    pub(super) fn new(lowered: &Lowered) -> Self {
        let (size, cell_count) = (lowered.shape.size(), lowered.shape.cell_count());
        let mut peers = Peers::new(cell_count);
        lowered.units().iter().for_each(|unit| peers.join(unit));
        Self {
            size,
            peers,
            start: vec![(1 << size) - 1; cell_count],
            groups: Vec::new(),
            relations: BTreeMap::new(),
            propagators: Vec::new(),
            unequal: Relation::new(size, |a, b| a != b),
        }
    }

    /// The first pass.
    pub(super) fn note_peers(&mut self, constraint: &Constraint) {
        match constraint {
            Constraint::Distinct(cells) => self.add_group(cells),
            Constraint::Ordered(cells, relation) if relation.equals(self.size) == 0 => {
                self.add_group(cells);
            }
            Constraint::Pairs(pairs, relation) if relation.equals(self.size) == 0 => {
                for &[a, b] in pairs {
                    self.peers.join(&[a, b]);
                    self.fail_if(a == b);
                }
            }
            _ => {}
        }
    }

    pub(super) fn add_group(&mut self, cells: &[Index]) {
        let mut group = cells.to_vec();
        group.sort_unstable();
        group.dedup();
        if group.len() < cells.len() || group.len() > self.size {
            return self.fail_if(true);
        }
        self.peers.join(&group);
        self.groups.push(group);
    }

    fn fail_if(&mut self, is_hopeless: bool) {
        if is_hopeless {
            self.start[0] = 0;
        }
    }

    /// The second pass. What only says that cells differ is left to [`peers`](Self::peers).
    pub(super) fn add(&mut self, constraint: &Constraint) {
        match constraint {
            Constraint::OneOf(cell, digits) => self.start[usize::from(*cell)] &= digits,
            Constraint::Distinct(_) => {}
            Constraint::Pairs(_, relation) if *relation == self.unequal => {}
            Constraint::Pairs(pairs, relation) => self.relate(pairs.iter().copied(), relation),
            Constraint::Ordered(cells, relation) => {
                let reach = if relation.is_transitive() {
                    1
                } else {
                    self.size
                };
                let pairs = (1..=reach).flat_map(|gap| cells.iter().zip(cells.iter().skip(gap)));
                self.relate(pairs.map(|(&a, &b)| [a, b]), relation);
            }
            Constraint::Sum(sum) => self.add_sum(sum),
            Constraint::OneSetOf(_, sets) if sets.is_empty() => self.fail_if(true),
            Constraint::OneSetOf(cells, sets) => self.push(cells, Kind::Cage(Cage::new(sets))),
            Constraint::Contains(cells, digits) => {
                let count = |digit| {
                    digits
                        .iter()
                        .filter(|&&listed| usize::from(listed) == digit)
                        .count()
                };
                let counts = (0..self.size).map(|bit| (1 << bit, count(bit + 1)));
                self.push(
                    cells,
                    Kind::Contains(counts.filter(|count| count.1 > 0).collect()),
                );
            }
            Constraint::Ends(cells, inner_digits) => {
                let needed = self
                    .peers
                    .groups(cells[2..].to_vec())
                    .first()
                    .map_or(0, Vec::len);
                self.push(
                    cells,
                    Kind::Ends(Ends::new(self.size, *inner_digits, needed)),
                );
            }
            Constraint::Seen(cells, count) => self.push(cells, Kind::Skyscraper(*count as usize)),
            Constraint::Cases(cells, cases) => {
                let list = cases
                    .iter()
                    .filter_map(|case| self.case(cells, case))
                    .collect();
                let are_distinct = self.peers.all_differ(cells);
                self.push(cells, Kind::Cases(Cases { list, are_distinct }));
            }
        }
    }

    /// The groups that have a cell for each digit.
    pub(super) fn houses(&self) -> impl Iterator<Item = &[Index]> {
        let groups = self.groups.iter().map(Vec::as_slice);
        groups.filter(|group| group.len() == self.size)
    }

    pub(super) fn push(&mut self, cells: &[Index], kind: Kind) {
        self.propagators.push(Propagator::new(cells, kind));
    }

    pub(super) fn relate(&mut self, pairs: impl Iterator<Item = [Index; 2]>, relation: &Relation) {
        let reversed = relation.reversed(self.size);
        for [a, b] in pairs {
            if a == b {
                self.start[usize::from(a)] &= relation.equals(self.size);
                continue;
            }
            let mut relation = if a < b { *relation } else { reversed };
            if self.peers.differ(a, b) {
                relation = relation.and(&self.unequal);
            }
            let known = self
                .relations
                .entry([a.min(b), a.max(b)])
                .or_insert(relation);
            *known = known.and(&relation);
        }
    }

    pub(super) fn add_sum(&mut self, sum: &Sum) {
        let times = |weight: i32, digit: u32| i64::from(weight) * i64::from(digit);
        match sum.terms[..] {
            [] => self.fail_if(sum.total != 0),
            [(cell, weight)] => {
                let digits = digits_where(self.size, |digit| times(weight, digit) == sum.total);
                self.start[usize::from(cell)] &= digits;
            }
            [(a, first), (b, second)] if first != second || !self.peers.differ(a, b) => {
                let holds = |x, y| times(first, x) + times(second, y) == sum.total;
                self.relate([[a, b]].into_iter(), &Relation::new(self.size, holds));
            }
            _ => self.propagators.push(self.sum(sum)),
        }
    }

    fn sum(&self, sum: &Sum) -> Propagator {
        let cells: Vec<Index> = sum.cells().collect();
        if (1..=self.size).contains(&cells.len())
            && sum.terms.iter().all(|&(_, weight)| weight == 1)
            && self.peers.all_differ(&cells)
            && let Some(cage) = Cage::with_sum(self.size, cells.len(), sum.total)
        {
            return Propagator::new(&cells, Kind::Cage(cage));
        }
        let (total, cells) = Total::new(sum, self.size, &self.peers);
        Propagator::new(&cells, Kind::Total(total))
    }

    /// The case with its cells numbered by their places in `cells`, unless it can never hold.
    fn case(&self, cells: &[Index], case: &constraint::Case) -> Option<Case> {
        let place = |cell: Index| cells.iter().take_while(|&&other| other != cell).count();
        let mut sum = self.sum(&case.sum);
        sum.cells
            .iter_mut()
            .for_each(|cell| *cell = place(*cell) as Index);
        let mut masks = vec![(1 << self.size) - 1; cells.len()];
        sum.apply(&mut masks, &mut Vec::new()).then(|| Case {
            when: case
                .when
                .iter()
                .map(|&(cell, digits)| (place(cell), digits))
                .collect(),
            others: case.others,
            sum,
        })
    }

    /// The propagators of all that has been added since the last call.
    pub(super) fn take_propagators(&mut self) -> Vec<Propagator> {
        let mut arcs: BTreeMap<Index, Vec<(Relation, Vec<Index>)>> = BTreeMap::new();
        let mut last = (self.unequal, self.unequal);
        for ([a, b], relation) in std::mem::take(&mut self.relations) {
            if relation != last.0 {
                last = (relation, relation.reversed(self.size));
            }
            if relation == last.1
                && self.peers.differ(a, b)
                && let Some(sets) = self.few_sets(&relation)
            {
                self.push(&[a, b], Kind::Cage(Cage::new(&sets)));
                continue;
            }
            for (from, to, relation) in [(a, b, relation), (b, a, last.1)] {
                let known = arcs.entry(from).or_default();
                match known.iter_mut().find(|known| known.0 == relation) {
                    Some((_, cells)) => cells.push(to),
                    None => known.push((relation, vec![from, to])),
                }
            }
        }
        for (relation, cells) in arcs.into_values().flatten() {
            self.push(&cells, Kind::Related(Box::new(relation)));
        }
        std::mem::take(&mut self.propagators)
    }

    /// The pairs of digits of a symmetric relation, if they are so few that a cage would often find one certain.
    fn few_sets(&self, relation: &Relation) -> Option<Vec<u32>> {
        let with_lower = |bit: usize| {
            let lower = relation.seconds(1 << bit) & ((1 << bit) - 1);
            set_bits(lower.into()).map(move |other| 1 << bit | 1 << other)
        };
        let sets: Vec<u32> = (0..self.size)
            .flat_map(with_lower)
            .take(2 * self.size)
            .collect();
        (sets.len() < 2 * self.size).then_some(sets)
    }
}
