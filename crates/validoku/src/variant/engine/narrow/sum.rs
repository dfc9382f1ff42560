//! Any weighted sum, by its bounds, and exactly once few cells are open.
//!
//! Cells come in groups that share a weight and differ from each other. A group's least sum is found by parking: each
//! cell takes the first free digit from its own lowest up. The greatest is the same from the top.

use crate::digits::{is_settled, set_bits};
use crate::variant::constraint::{Index, Sum};
use crate::variant::engine::peers::Peers;

#[derive(Clone)]
pub(in crate::variant::engine) struct Total {
    groups: Box<[Group]>,
    /// As if digits counted from 0.
    total: i64,
    /// With this much to spare on both sides, any cell can hold any digit.
    ample: i64,
    has_unit_weights: bool,
}

#[derive(Clone, Copy)]
struct Group {
    start: usize,
    end: usize,
    weight: i64,
}

/// An open cell of a sum whose weights are 1 and -1.
#[derive(Clone, Copy, Default)]
struct Open {
    place: usize,
    group: usize,
    is_negative: bool,
}

impl Total {
    /// The propagator, and the order in which it takes the cells.
    pub(in crate::variant::engine) fn new(
        sum: &Sum,
        size: usize,
        peers: &Peers,
    ) -> (Self, Vec<Index>) {
        let mut terms = sum.terms.clone();
        terms.sort_by_key(|&(_, weight)| weight);
        let (mut groups, mut cells) = (Vec::new(), Vec::new());
        for alike in terms.chunk_by(|a, b| a.1 == b.1) {
            for group in peers.groups(alike.iter().map(|term| term.0).collect()) {
                let (start, weight) = (cells.len(), alike[0].1.into());
                cells.extend(group);
                let end = cells.len();
                groups.push(Group { start, end, weight });
            }
        }
        let weights = terms.iter().map(|&(_, weight)| i64::from(weight));
        let heaviest = weights.clone().map(i64::abs).max().unwrap_or(1);
        let total = Self {
            groups: groups.into(),
            total: sum.total - weights.sum::<i64>(),
            ample: heaviest * (size as i64 - 1),
            has_unit_weights: heaviest == 1,
        };
        (total, cells)
    }

    #[inline(always)]
    pub(super) fn narrow(&self, masks: &mut [u32]) -> Option<()> {
        let (mut least, mut most, mut open) = (0, 0, 0);
        for group in &self.groups {
            let cells = &masks[group.start..group.end];
            let parking = Parking::of(cells)?;
            let (low, high) = (group.weight * parking.least, group.weight * parking.most);
            least += low.min(high);
            most += low.max(high);
            open += parking.open;
        }
        let (rise, fall) = (self.total - least, most - self.total);
        if rise < 0 || fall < 0 {
            return None;
        }
        if self.has_unit_weights && (2..=3).contains(&open) {
            self.solve_few(masks);
        } else if open > 0 && rise.min(fall) < self.ample {
            for group in &self.groups {
                let (rise, fall) = match group.weight {
                    1 => (rise, fall),
                    -1 => (fall, rise),
                    weight if weight > 0 => (rise / weight, fall / weight),
                    weight => (fall / -weight, rise / -weight),
                };
                let cells = &mut masks[group.start..group.end];
                Parking::of(cells)?.limit(cells, rise.min(31) as u32, fall.min(31) as u32);
            }
        }
        Some(())
    }

    /// Leaves two or three open cells just the digits that make the total.
    #[inline(always)]
    fn solve_few(&self, masks: &mut [u32]) {
        let (mut open, mut count, mut rest) = ([Open::default(); 3], 0, self.total);
        for (index, group) in self.groups.iter().enumerate() {
            for (place, &mask) in (group.start..).zip(&masks[group.start..group.end]) {
                if is_settled(mask) {
                    rest -= group.weight * i64::from(mask.trailing_zeros());
                } else {
                    open[count] = Open {
                        place,
                        group: index,
                        is_negative: group.weight < 0,
                    };
                    count += 1;
                }
            }
        }
        let [a, b, c] = open;
        let (these, those) = (masks[a.place], masks[b.place]);
        if count == 2 {
            (masks[a.place], masks[b.place]) = solve_pair(a, these, b, those, rest);
            return;
        }
        let mut kept = (0, 0, 0);
        for bit in set_bits(masks[c.place].into()) {
            let beside = |cell: Open| !(u32::from(cell.group == c.group) << bit);
            let rest = rest
                - if c.is_negative {
                    -(bit as i64)
                } else {
                    bit as i64
                };
            let pair = solve_pair(a, these & beside(a), b, those & beside(b), rest);
            kept = (
                kept.0 | pair.0,
                kept.1 | pair.1,
                kept.2 | u32::from(pair.0 != 0) << bit,
            );
        }
        (masks[a.place], masks[b.place], masks[c.place]) = kept;
    }
}

/// The digits of `these` and `those` with which two cells make `total`.
#[inline(always)]
fn solve_pair(a: Open, these: u32, b: Open, those: u32, total: i64) -> (u32, u32) {
    let total = if a.is_negative { -total } else { total };
    if a.is_negative != b.is_negative {
        let these = these & shifted(those, total);
        return (these, shifted(these, -total));
    }
    let partners = |mask: u32| shifted(mask.reverse_bits(), total - 31);
    let is_twin_barred = a.group == b.group && total % 2 == 0;
    let these = these & partners(those) & !shifted(is_twin_barred.into(), total / 2);
    (these, partners(these))
}

/// Adds `by` to each digit.
#[inline(always)]
fn shifted(mask: u32, by: i64) -> u32 {
    (u64::from(mask) << 32 >> (32 - by.clamp(-31, 31))) as u32
        & if by.abs() > 31 { 0 } else { u32::MAX }
}

/// The least and greatest sums of cells that differ, with digits counted from 0.
struct Parking {
    least: i64,
    most: i64,
    open: usize,
    /// The digits of the open cells that are still free after parking upwards, and after parking downwards.
    free_above: u32,
    free_below: u32,
}

impl Parking {
    #[inline(always)]
    fn of(masks: &[u32]) -> Option<Self> {
        let digits = masks.iter().fold(0, |digits, mask| digits | mask);
        let (mut free_above, mut free_below) = (digits, digits);
        let (mut least, mut most, mut open, mut is_full) = (0, 0, 0, false);
        for &mask in masks {
            let above = free_above & (mask | mask.wrapping_neg());
            let below = free_below & u32::MAX >> (mask | 1).leading_zeros();
            is_full |= (above == 0) | (below == 0);
            let (low, high) = (above.trailing_zeros() % 32, (below | 1).ilog2());
            free_above ^= 1 << low;
            free_below ^= 1 << high;
            least += low;
            most += high;
            open += usize::from(!is_settled(mask));
        }
        (!is_full).then_some(Self {
            least: least.into(),
            most: most.into(),
            open,
            free_above,
            free_below,
        })
    }

    /// Without a cell, the others would leave free the last digit of the unbroken run in which it parked. So it can
    /// pass that digit by no more than the whole sum can `rise`, and likewise downwards.
    #[inline(always)]
    fn limit(&self, masks: &mut [u32], rise: u32, fall: u32) {
        let digits = masks.iter().fold(0, |digits, mask| digits | mask);
        for mask in masks {
            let gaps = self.free_above & (*mask | mask.wrapping_neg());
            let top = (digits & gaps.wrapping_sub(1) & !gaps | 1).ilog2();
            let gaps = self.free_below & u32::MAX >> (*mask | 1).leading_zeros();
            let bottom =
                (digits & (u64::MAX << (32 - gaps.leading_zeros())) as u32).trailing_zeros();
            let (up_to, from) = (
                (2u64 << (top + rise)) - 1,
                u64::MAX << bottom.saturating_sub(fall),
            );
            *mask &= (up_to & from) as u32;
        }
    }
}
