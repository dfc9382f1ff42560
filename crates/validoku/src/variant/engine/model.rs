//! Everything that a search needs to know about the rules. It is made once, and shared.

use super::compile::Compiler;
use super::derive;
use super::meter::Meter;
use super::narrow::{Kind, Overlap, Propagator};
use super::peers::Peers;
use super::propagate::{Queue, Stop};
use super::single_rule::SingleRule;
use super::slots::{SLOTS, Slots};
use crate::budget::Deadline;
use crate::variant::Rules;
use crate::variant::constraint::{Constraint, Index, Relation};
use crate::variant::lower::Lowered;
use crate::{OutOfBudget, SimdLevel};
use std::sync::{Arc, OnceLock};

/// A propagator whose run takes this many steps waits for the cheaper ones.
const COSTLY: usize = 100;

/// Rows, columns and regions are three of these, and sets such as the windows the rest.
const HOUSES_PER_DIGIT: usize = 5;

/// How much is derived from the rules before a search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    /// What costs less than an easy puzzle.
    Quick,
    /// What pays only once a search has proved hard.
    Thorough,
}

/// The models of one [`Rules`], each made when it is first needed.
#[derive(Default)]
pub(in crate::variant) struct Models {
    by_effort: [OnceLock<Arc<Model>>; 2],
    pub(super) single_rules: OnceLock<Box<[OnceLock<SingleRule>]>>,
}

pub(super) struct Model {
    pub(super) size: usize,
    /// The candidates of the empty board, or `None` if propagation shows that it has no solution.
    pub(super) start: Option<Vec<u32>>,
    pub(super) peers: Peers,
    pub(super) peer_lists: Vec<Box<[Index]>>,
    /// The groups with a cell for each digit, or the first few of very many.
    pub(super) houses: Vec<Box<[Index]>>,
    /// The cheapest first.
    pub(super) propagators: Vec<Propagator>,
    pub(super) costs: Vec<usize>,
    /// How many propagators in a row share a slot of the queue.
    pub(super) per_slot: usize,
    /// From this slot on, propagators wait until all before it are done.
    pub(super) first_costly: usize,
    /// For each cell, the slots that watch it.
    pub(super) watchers: Vec<Slots>,
    /// Whether the rules only say that cells differ, so that renaming digits turns solutions into solutions.
    pub(super) is_symmetric: bool,
}

impl Model {
    pub(super) fn of(
        rules: &Rules,
        effort: Effort,
        deadline: &Deadline,
    ) -> Result<Arc<Self>, OutOfBudget> {
        let kept = &rules.models().by_effort[effort as usize];
        if let Some(model) = kept.get() {
            return Ok(model.clone());
        }
        let model = Self::new(rules.lowered(), effort, deadline)?;
        Ok(kept.get_or_init(|| Arc::new(model)).clone())
    }

    fn new(lowered: &Lowered, effort: Effort, deadline: &Deadline) -> Result<Self, OutOfBudget> {
        let size = lowered.shape.size();
        let constraints = || lowered.constraints.iter().flatten();
        let mut compiler = Compiler::new(lowered);
        compiler.groups = lowered.units();
        constraints().for_each(|constraint| compiler.note_peers(constraint));
        for constraint in constraints() {
            compiler.add(constraint);
            deadline.check()?;
        }
        derive::add_to(&mut compiler, lowered, effort, deadline)?;
        let mut propagators = compiler.take_propagators();
        let houses = Vec::from_iter(
            compiler
                .houses()
                .take(HOUSES_PER_DIGIT * size)
                .map(Box::from),
        );
        add_overlaps(&houses, &mut propagators);
        add_groups(&compiler, &mut propagators);
        propagators.sort_by_key(|propagator| match propagator.kind {
            Kind::Related(_) => 0,
            Kind::Distinct | Kind::House => 1,
            _ => propagator.cost(),
        });

        let per_slot = propagators.len().div_ceil(SLOTS);
        let mut watchers = vec![Slots::default(); size * size];
        for (index, propagator) in propagators.iter().enumerate() {
            for &cell in propagator.watched() {
                watchers[usize::from(cell)].insert(index / per_slot);
            }
        }
        let unequal = Relation::new(size, |a, b| a != b);
        let peers = compiler.peers;
        let mut model = Self {
            size,
            start: None,
            houses,
            peer_lists: (0..(size * size) as Index)
                .map(|cell| peers.of(cell).collect())
                .collect(),
            peers,
            costs: propagators.iter().map(Propagator::cost).collect(),
            first_costly: propagators
                .iter()
                .take_while(|p| p.cost() < COSTLY)
                .count()
                .div_ceil(per_slot),
            propagators,
            per_slot,
            watchers,
            is_symmetric: constraints().all(|constraint| match constraint {
                Constraint::Pairs(_, relation) => *relation == unequal,
                _ => matches!(constraint, Constraint::Distinct(_)),
            }),
        };
        model.start = model.propagated(&compiler.start, deadline)?;
        Ok(model)
    }

    /// What propagation leaves of these masks.
    fn propagated(
        &self,
        masks: &[u32],
        deadline: &Deadline,
    ) -> Result<Option<Vec<u32>>, OutOfBudget> {
        let mut cells = vec![(1 << self.size) - 1; masks.len()];
        let mut queue = Queue::new(self, SimdLevel::in_use());
        queue.wake_all(self);
        let result = queue
            .restrict_all(self, &mut cells, masks)
            .and_then(|()| queue.drain(self, &mut cells, &mut Meter::new(u64::MAX), deadline));
        Ok(Stop::is_passed(result)?.then_some(cells))
    }
}

fn add_overlaps(houses: &[Box<[Index]>], propagators: &mut [Propagator]) {
    for propagator in propagators {
        let cells = &propagator.cells;
        let overlap = |house: &[Index]| {
            let places = (0..cells.len()).filter(|&place| house.contains(&cells[place]));
            let shared: u32 = places.map(|place| 1 << place).sum();
            let rest = house.iter().copied().filter(|cell| !cells.contains(cell));
            (shared.count_ones() > 1).then(|| Overlap {
                shared,
                rest: rest.collect(),
            })
        };
        if matches!(propagator.kind, Kind::Cage(_)) {
            propagator.overlaps = houses.iter().filter_map(|house| overlap(house)).collect();
        }
    }
}

/// Adds propagators for the groups of cells that differ. Settled digits reach their peers without any.
fn add_groups(compiler: &Compiler, propagators: &mut Vec<Propagator>) {
    let is_cage = |propagator: &&Propagator| matches!(propagator.kind, Kind::Cage(_));
    let mut cages: Vec<Box<[Index]>> = propagators
        .iter()
        .filter(is_cage)
        .map(|cage| cage.cells.clone())
        .collect();
    cages.sort_unstable();
    let mut groups: Vec<&[Index]> = compiler.groups.iter().map(Vec::as_slice).collect();
    groups.sort_unstable();
    groups.dedup();
    for group in groups {
        if group.len() == compiler.size {
            propagators.push(Propagator::new(group, Kind::House));
        } else if group.len() > 2 && cages.binary_search_by(|cage| (**cage).cmp(group)).is_err() {
            propagators.push(Propagator::new(group, Kind::Distinct));
        }
    }
}
