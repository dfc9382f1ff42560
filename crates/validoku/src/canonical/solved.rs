//! A short cut for full, valid grids, whose clue counts decide nothing.
//!
//! Any row of such a grid is renamed to 1, 2, 3, ..., so the second row decides first. Each of its cells then holds the
//! place of the column where the first row has that digit. To make it least, the columns are placed only as they are
//! needed, each as far left as it can go. The few column orders that come out level are compared in full.

use super::orders::pack;
use super::{Disguise, MAX_LINES, Names};
use std::array::from_fn;

const UNSET: u8 = u8::MAX;

/// The disguise that gives the canonical form of a full, valid grid.
pub(super) fn least_disguise<const TALL: usize, const WIDE: usize>(digits: &[u8]) -> Disguise {
    let size = TALL * WIDE;
    let mut search = SecondRow::<TALL, WIDE> {
        start: Start::default(),
        above: [0; MAX_LINES],
        least: [UNSET; MAX_LINES + 1],
        level: Vec::new(),
    };
    for &(row_step, column_step) in &[(size, 1), (1, size)][..if TALL == WIDE { 2 } else { 1 }] {
        let digit = |row, column| usize::from(digits[row * row_step + column * column_step]);
        for first_row in 0..size {
            let mut column_of = [0; MAX_LINES + 1];
            (0..size).for_each(|column| column_of[digit(first_row, column)] = column as u8);
            search.start = Start {
                row_step,
                column_step,
                first_row,
            };
            let band = first_row / TALL * TALL;
            for second_row in (band..band + TALL).filter(|&row| row != first_row) {
                (0..size)
                    .for_each(|column| search.above[column] = column_of[digit(second_row, column)]);
                search.extend(Columns::NONE, 0);
            }
        }
    }
    let disguises = search
        .level
        .iter()
        .map(|(start, columns)| start.finish::<TALL, WIDE>(digits, columns));
    disguises
        .min_by_key(|&(rows, _)| rows)
        .unwrap_or_default()
        .1
}

/// A choice of the first row, in the grid or its transpose.
#[derive(Clone, Copy, Default)]
struct Start {
    row_step: usize,
    column_step: usize,
    first_row: usize,
}

impl Start {
    /// The first row names every digit, so the other rows only need sorting. Gives them packed, and their disguise.
    fn finish<const TALL: usize, const WIDE: usize>(
        self,
        digits: &[u8],
        order: &[u8; MAX_LINES],
    ) -> ([u64; MAX_LINES], Disguise) {
        let mut columns = [0; MAX_LINES];
        (0..TALL * WIDE).for_each(|place| columns[place] = order[place] * self.column_step as u8);
        let mut names = Names::default();
        let mut renamed = |row: usize| {
            let offset = row * self.row_step;
            let cells = columns[..TALL * WIDE]
                .iter()
                .map(|&column| digits[offset + usize::from(column)]);
            (pack(4, cells.map(|digit| names.of(digit))), offset as u8)
        };
        renamed(self.first_row);
        let mut bands: [[_; TALL]; WIDE] =
            from_fn(|band| from_fn(|row| renamed(band * TALL + row)));
        bands.iter_mut().for_each(|band| band.sort_unstable());
        bands.sort_unstable();
        let sorted: [_; MAX_LINES] =
            from_fn(|row| bands.as_flattened().get(row).copied().unwrap_or_default());
        let rows = sorted.map(|(_, offset)| offset);
        (
            sorted.map(|(cells, _)| cells),
            Disguise {
                rows,
                columns,
                names,
            },
        )
    }
}

struct SecondRow<const TALL: usize, const WIDE: usize> {
    start: Start,
    /// For each column, the column where the first row has the second row's digit.
    above: [u8; MAX_LINES],
    /// The least second row so far, up to its first cell that is [`UNSET`].
    least: [u8; MAX_LINES + 1],
    /// The starts and column orders that give it.
    level: Vec<(Start, [u8; MAX_LINES])>,
}

impl<const TALL: usize, const WIDE: usize> SecondRow<TALL, WIDE> {
    /// Tries each column that can stand at `place`.
    fn extend(&mut self, columns: Columns, place: usize) {
        if place == TALL * WIDE {
            return self.level.push((self.start, columns.column_at));
        }
        for column in 0..TALL * WIDE {
            if columns.leftmost_place::<WIDE>(column) != place {
                continue;
            }
            let mut columns = columns;
            columns.place::<WIDE>(column);
            let cell = columns.place::<WIDE>(self.above[column].into());
            if cell < self.least[place] {
                self.least[place] = cell;
                self.least[place + 1] = UNSET;
                self.level.clear();
            }
            if cell == self.least[place] {
                self.extend(columns, place + 1);
            }
        }
    }
}

/// An order of the columns, partly chosen. Stacks fill from the left, and so do the columns of each.
#[derive(Clone, Copy)]
struct Columns {
    column_at: [u8; MAX_LINES],
    place_of: [u8; MAX_LINES],
    /// For each stack that has a place, where its next column goes.
    next_in_stack: [u8; 4],
    /// Where the first column of the next stack goes.
    next_stack: u8,
}

impl Columns {
    const NONE: Self = Self {
        column_at: [UNSET; MAX_LINES],
        place_of: [UNSET; MAX_LINES],
        next_in_stack: [UNSET; 4],
        next_stack: 0,
    };

    /// The place that a column has, or else the first that it could get.
    #[inline(always)]
    fn leftmost_place<const WIDE: usize>(&self, column: usize) -> usize {
        let free = self.next_in_stack[column / WIDE].min(self.next_stack);
        self.place_of[column].min(free).into()
    }

    /// Gives a column its leftmost place, if it has none yet, and returns its place.
    #[inline(always)]
    fn place<const WIDE: usize>(&mut self, column: usize) -> u8 {
        let place = self.leftmost_place::<WIDE>(column) as u8;
        self.next_stack += if place == self.next_stack {
            WIDE as u8
        } else {
            0
        };
        if self.place_of[column] == UNSET {
            self.next_in_stack[column / WIDE] = place + 1;
        }
        self.place_of[column] = place;
        self.column_at[usize::from(place)] = column as u8;
        place
    }
}
