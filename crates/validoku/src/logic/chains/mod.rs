//! Chains: rows 22 and 24 to 27 of the scale.
//!
//! A chain is made of claims that a candidate is *on* (its cell holds it) or *off*. One that is on switches off its
//! *rivals*: the cell's other digits, and its digit in the cell's units. One that is off switches on its *partners*:
//! a rival that is then the last of its cell, or the last place of the digit in a unit.
//!
//! Each row takes the best of all its chains, so it first measures them cheaply, and spells out only the winner.

mod claims;
mod forcing;
mod graph;
mod patterns;
mod reach;
mod single_line;
mod spread;
mod trace;

pub(super) use forcing::best as best_forcing;
pub(super) use graph::Graph;
pub(super) use single_line::best as best_single_line;
pub(super) use spread::Depth;

use super::step::{Argument, Node, Pattern};
use super::{Position, Step, Technique};

/// The tenths that a chain of this many nodes adds to its row's value: one for each of 4, 6, 8, 12, 16, 24, ... that is
/// below the count of its inner nodes.
fn surcharge(size: usize) -> u8 {
    let Some(highest @ 4..) = size.checked_sub(3) else {
        return 0;
    };
    let power = highest.ilog2();
    (2 * power - 3) as u8 + (highest >> (power - 1) & 1) as u8
}

/// The step that draws a conclusion from its branches.
fn conclude(
    position: &Position,
    value: (Technique, u8),
    conclusions: &[(usize, usize)],
    holds: bool,
    (argument, branches): (Argument, Vec<Vec<Node>>),
) -> Option<Step> {
    let mut cells = Vec::new();
    for node in branches.iter().flatten() {
        let cell = position.layout.index_of(node.cell);
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    let description = (cells, Pattern::Chains { argument, branches });
    if holds {
        return Some(position.placement(value, *conclusions.first()?, description));
    }
    let targets = conclusions.iter().map(|&(cell, digit)| (cell, 1 << digit));
    position.removal(value, targets, || description)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_surcharge_rises_where_the_scale_says() {
        let last_sizes = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130];
        for (tenths, size) in (0..).zip(last_sizes) {
            assert_eq!(super::surcharge(size), tenths);
            assert_eq!(super::surcharge(size + 1), tenths + 1);
        }
    }
}
