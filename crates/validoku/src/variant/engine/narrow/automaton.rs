//! An automaton, unrolled along its line. A digit stays if some path from end to end reads it.

use crate::shape::MAX_SIZE;
use crate::variant::constraint::{State, Transition};

/// A state's two numbers are each below this.
const BASE: usize = MAX_SIZE + 1;
const MAX_STATES: usize = BASE * BASE;

#[derive(Clone)]
pub(in crate::variant::engine) struct Automaton {
    /// For each cell. States are numbered through all the layers, and the first is 0.
    layers: Box<[Box<[Edge]>]>,
    states: usize,
    /// From this state on, they come after the last cell.
    first_final: usize,
}

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    digits: u32,
}

impl Automaton {
    pub(in crate::variant::engine) fn new(
        length: usize,
        size: usize,
        transition: &Transition,
    ) -> Self {
        let (mut layers, mut first, mut states) = (Vec::new(), 0, vec![(0, 0)]);
        for place in 0..length {
            let (mut edges, mut next): (Vec<Edge>, Vec<State>) = Default::default();
            let mut numbers = [None; MAX_STATES];
            let first_next = first + states.len();
            for (from, &state) in (first as u32..).zip(&states) {
                for bit in 0..size as u32 {
                    let Some(after) = transition(place, state, bit + 1) else {
                        continue;
                    };
                    let to = *numbers[after.0 as usize * BASE + after.1 as usize]
                        .get_or_insert_with(|| {
                            next.push(after);
                            (first_next + next.len() - 1) as u32
                        });
                    let digits = 1 << bit;
                    match edges.last_mut() {
                        Some(edge) if (edge.from, edge.to) == (from, to) => edge.digits |= digits,
                        _ => edges.push(Edge { from, to, digits }),
                    }
                }
            }
            layers.push(edges);
            (first, states) = (first_next, next);
        }
        let mut leads_on = vec![false; first];
        leads_on.resize(first + states.len(), true);
        for edges in layers.iter_mut().rev() {
            edges.retain(|edge| leads_on[edge.to as usize]);
            edges
                .iter()
                .for_each(|edge| leads_on[edge.from as usize] = true);
        }
        Self {
            layers: layers.into_iter().map(Vec::into).collect(),
            states: leads_on.len(),
            first_final: first,
        }
    }

    pub(super) fn edges(&self) -> usize {
        self.layers.iter().map(|edges| edges.len()).sum()
    }

    pub(super) fn narrow(&self, masks: &mut [u32]) -> Option<u32> {
        const REACHED: u8 = 1;
        const ON_PATH: u8 = 3;
        let mut marks = vec![0; self.states];
        marks[0] = REACHED;
        for (edges, &mask) in self.layers.iter().zip(&*masks) {
            for edge in edges {
                marks[edge.to as usize] |=
                    marks[edge.from as usize] & u8::from(edge.digits & mask != 0);
            }
        }
        marks[self.first_final..]
            .iter_mut()
            .for_each(|mark| *mark *= ON_PATH);
        for (edges, mask) in self.layers.iter().zip(masks).rev() {
            let mut kept = 0;
            for edge in edges {
                let (from, to) = (edge.from as usize, edge.to as usize);
                let is_used =
                    (marks[to] == ON_PATH) & (marks[from] != 0) & (edge.digits & *mask != 0);
                kept |= edge.digits * u32::from(is_used);
                marks[from] |= ON_PATH * u8::from(is_used);
            }
            *mask &= kept;
        }
        (marks[0] == ON_PATH).then_some(0)
    }
}
