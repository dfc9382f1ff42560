//! Clues that look along a row or column. Each function takes its cells, the nearest first.

use crate::variant::constraint::{Case, Constraint, Index, Sum};

/// A case for each two places of the least and greatest digits.
pub(super) fn sandwich(cells: Vec<Index>, sum: u32) -> Constraint {
    let crusts = 1 | 1 << (cells.len() - 1);
    let places = (0..cells.len()).flat_map(|last| (0..last).map(move |first| (first, last)));
    let case = |(first, last): (usize, usize)| Case {
        when: vec![(cells[first], crusts), (cells[last], crusts)],
        others: !crusts,
        sum: Sum::of(&cells[first + 1..last], sum),
    };
    let cases = places.map(case).collect();
    Constraint::Cases(cells, cases)
}

/// A case for each first digit.
pub(super) fn x_sum(cells: Vec<Index>, sum: u32) -> Constraint {
    let case = |bit: usize| Case {
        when: vec![(cells[0], 1 << bit)],
        others: !(1 << bit),
        sum: Sum::of(&cells[..=bit], sum),
    };
    let cases = (0..cells.len()).map(case).collect();
    Constraint::Cases(cells, cases)
}
