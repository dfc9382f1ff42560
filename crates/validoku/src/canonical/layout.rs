//! Finds the disguises whose clue counts are least.
//!
//! Boxes are `TALL` by `WIDE`, so a board has `WIDE` bands of `TALL` rows and `TALL` stacks of `WIDE` columns.

use super::MAX_LINES;
use super::orders::{Order, Orders, pack};
use std::array::from_fn;

/// A band or stack, and the orders of its lines that are worth trying.
#[derive(Clone, Copy, Default)]
pub(super) struct Group {
    first_line: u8,
    step: u8,
    pub(super) orders: Orders,
}

impl Group {
    /// What the group's line adds to the index of a cell.
    #[inline(always)]
    pub(super) fn offset(self, line: u8) -> u8 {
        (self.first_line + line) * self.step
    }
}

/// One order of the bands and stacks, of the board or its transpose.
pub(super) struct Layout<const TALL: usize, const WIDE: usize> {
    pub(super) bands: [Group; WIDE],
    pub(super) stacks: [Group; TALL],
    /// The clue counts of the rows and of the columns, box by box.
    pub(super) counts: ([u64; WIDE], [u64; TALL]),
}

/// Visits each layout whose box counts are least.
#[inline(always)]
pub(super) fn for_each_least<const TALL: usize, const WIDE: usize>(
    digits: &[u8],
    mut visit: impl FnMut(&Layout<TALL, WIDE>),
) {
    let size = (TALL * WIDE) as u8;
    let rows = Lines::new::<WIDE, TALL>(digits, size, 1);
    let columns = Lines::new::<TALL, WIDE>(digits, 1, size);
    let views = [(&rows, &columns), (&columns, &rows)];
    let views = &views[..if TALL == WIDE { 2 } else { 1 }];
    let mut least = [(u64::MAX, Orders::default()); 2];
    for (slot, (rows, _)) in least.iter_mut().zip(views) {
        *slot = Orders::least::<TALL>(|stacks| rows.sort_groups::<WIDE, TALL>(stacks).0);
    }
    for ((rows, columns), (boxes, stack_orders)) in views.iter().zip(least) {
        if boxes > least[0].0.min(least[1].0) {
            continue;
        }
        for stack_order in stack_orders.iter() {
            for band_order in rows.sort_groups::<WIDE, TALL>(stack_order).1.iter() {
                let (row_counts, bands) = rows.sort_lines::<WIDE, TALL>(band_order, stack_order);
                let (column_counts, stacks) =
                    columns.sort_lines::<TALL, WIDE>(stack_order, band_order);
                visit(&Layout {
                    bands,
                    stacks,
                    counts: (row_counts, column_counts),
                });
            }
        }
    }
}

/// The rows of a board or its columns, in `GROUPS` groups of `LINES`. Each line crosses `LINES` boxes.
struct Lines<'a> {
    digits: &'a [u8],
    /// From a cell's index to that of the cell in the next line.
    step: u8,
    /// From a cell's index to that of the next cell in its line.
    along: u8,
    /// The clues of each line in each box that it crosses.
    line_counts: [[u8; 4]; MAX_LINES],
    /// The clues in each box of each group.
    box_counts: [[u8; 4]; 4],
}

impl<'a> Lines<'a> {
    #[inline(always)]
    fn new<const GROUPS: usize, const LINES: usize>(digits: &'a [u8], step: u8, along: u8) -> Self {
        let digits = &digits[..(GROUPS * LINES).pow(2)];
        let (mut line_counts, mut box_counts) = ([[0; 4]; MAX_LINES], [[0; 4]; 4]);
        for (line, counts) in line_counts[..GROUPS * LINES].iter_mut().enumerate() {
            for (part, count) in counts[..LINES].iter_mut().enumerate() {
                let cell =
                    |i| digits[line * usize::from(step) + (part * GROUPS + i) * usize::from(along)];
                *count = (0..GROUPS).map(|i| u8::from(cell(i) != 0)).sum();
                box_counts[line / LINES][part] += *count;
            }
        }
        Self {
            digits,
            step,
            along,
            line_counts,
            box_counts,
        }
    }

    /// Sorts the groups by their box counts, with the crossing groups in the order `across`.
    #[inline(always)]
    fn sort_groups<const GROUPS: usize, const LINES: usize>(
        &self,
        across: &Order,
    ) -> (u64, Orders) {
        Orders::ascending::<GROUPS>(from_fn(|group| {
            key::<LINES>(self.box_counts[group], across)
        }))
    }

    /// Puts the groups in `order`, and sorts the lines of each by their counts.
    #[inline(always)]
    fn sort_lines<const GROUPS: usize, const LINES: usize>(
        &self,
        order: &Order,
        across: &Order,
    ) -> ([u64; GROUPS], [Group; GROUPS]) {
        let (mut counts, mut groups) = ([0; GROUPS], [Group::default(); GROUPS]);
        for place in 0..GROUPS {
            let first = usize::from(order[place]) * LINES;
            let keys = from_fn(|line| key::<LINES>(self.line_counts[first + line], across));
            let (sorted, orders) = Orders::ascending::<LINES>(keys);
            counts[place] = sorted;
            groups[place] = Group {
                first_line: first as u8,
                step: self.step,
                orders: orders
                    .without_twins::<LINES>(|line| self.cells(first + line, GROUPS * LINES)),
            };
        }
        (counts, groups)
    }

    #[inline(always)]
    fn cells(&self, line: usize, size: usize) -> u64 {
        let first = line * usize::from(self.step);
        pack(
            4,
            (0..size).map(|i| self.digits[first + i * usize::from(self.along)]),
        )
    }
}

/// The first `N` counts, packed in the given order.
#[inline(always)]
fn key<const N: usize>(counts: [u8; 4], order: &Order) -> u16 {
    pack(
        4,
        order[..N].iter().map(|&part| counts[usize::from(part & 3)]),
    ) as u16
}
