//! A short cut for full, valid grids, whose clue counts decide nothing.
//!
//! Any row of such a grid is renamed to 1, 2, 3, ..., so the second row decides first. [`SecondRows`] knows the least
//! that each pair of rows can give, and the column orders that give it. That leaves about ten disguises of a 9x9 grid.
//! In each the first row names every digit, so the other rows only need sorting.

use super::orders::pack;
use super::second_rows::{Columns, Least, SecondRows};
use super::{Disguise, MAX_LINES, Names};
use std::array::from_fn;

/// The ordered pairs of rows that share a band, in a 9x9 grid and its transpose. No smaller grid has more.
const MAX_PAIRS: usize = 36;

/// The disguise that gives the canonical form of a full, valid grid.
pub(super) fn least_disguise<const TALL: usize, const WIDE: usize>(digits: &[u8]) -> Disguise {
    let size = TALL * WIDE;
    let table = SecondRows::of::<TALL, WIDE>();
    let views = [(size, 1), (1, size)].map(|steps| View::<TALL, WIDE>::new(digits, steps));
    let views = &views[..if TALL == WIDE { 2 } else { 1 }];

    let mut pairs = [(0, 0, Least::default()); MAX_PAIRS];
    let mut count = 0;
    for (index, view) in views.iter().enumerate() {
        for first in 0..size {
            for other in 1..TALL {
                let second = first / TALL * TALL + (first + other) % TALL;
                pairs[count] = (index, first, table.least(&view.pattern(first, second)));
                count += 1;
            }
        }
    }
    let pairs = &pairs[..count];
    let least_rank = pairs.iter().map(|(_, _, least)| least.rank).min();

    let mut best = Trial::<TALL, WIDE> {
        bands: [[u64::MAX; TALL]; WIDE],
        view: 0,
        first: 0,
        columns: Columns::default(),
    };
    for &(view, first, least) in pairs {
        if Some(least.rank) == least_rank {
            for columns in table.orders(least) {
                best.challenge(views, view, first, columns);
            }
        }
    }
    best.disguise(&views[best.view])
}

/// The grid or its transpose.
struct View<const TALL: usize, const WIDE: usize> {
    rows: [[u8; MAX_LINES]; MAX_LINES],
    /// For each row and digit, the column that has it. Padded so that no index needs a check.
    column_of: [[u8; 16]; MAX_LINES],
    /// What a row and a column add to the index of a cell.
    steps: (usize, usize),
}

impl<const TALL: usize, const WIDE: usize> View<TALL, WIDE> {
    #[inline(always)]
    fn new(digits: &[u8], steps: (usize, usize)) -> Self {
        let digits = &digits[..(TALL * WIDE).pow(2)];
        let (mut rows, mut column_of) = ([[0; MAX_LINES]; MAX_LINES], [[0; 16]; MAX_LINES]);
        for row in 0..TALL * WIDE {
            for column in 0..TALL * WIDE {
                let digit = digits[row * steps.0 + column * steps.1];
                rows[row][column] = digit;
                column_of[row][usize::from(digit & 15)] = column as u8;
            }
        }
        Self {
            rows,
            column_of,
            steps,
        }
    }

    #[inline(always)]
    fn pattern(&self, first: usize, second: usize) -> Columns {
        self.rows[second].map(|digit| self.column_of[first][usize::from(digit & 15)])
    }

    #[inline(always)]
    fn cells(&self, row: usize, columns: &Columns) -> impl Iterator<Item = u8> {
        let columns = columns[..TALL * WIDE].iter();
        columns.map(move |&column| self.rows[row][usize::from(column)])
    }

    /// The rows of a band, renamed and sorted. Each is packed with its old index in the lowest four bits.
    #[inline(always)]
    fn band(&self, band: usize, columns: &Columns, names: &[u8; 16]) -> [u64; TALL] {
        let mut rows = from_fn(|row| {
            let row = band * TALL + row;
            let cells = self.cells(row, columns);
            pack(4, cells.map(|digit| names[usize::from(digit & 15)])) << 4 | row as u64
        });
        rows.sort_unstable();
        rows
    }
}

/// A disguise, and the rows that it gives.
struct Trial<const TALL: usize, const WIDE: usize> {
    bands: [[u64; TALL]; WIDE],
    view: usize,
    first: usize,
    columns: Columns,
}

impl<const TALL: usize, const WIDE: usize> Trial<TALL, WIDE> {
    /// Becomes the disguise with this first row and these columns, if that gives a lesser grid.
    #[inline(always)]
    fn challenge(
        &mut self,
        views: &[View<TALL, WIDE>],
        view: usize,
        first: usize,
        columns: Columns,
    ) {
        let mut names = [0; 16];
        for (name, digit) in (1..).zip(views[view].cells(first, &columns)) {
            names[usize::from(digit & 15)] = name;
        }
        let band = |band| views[view].band(band, &columns, &names);
        let cells = |band: [u64; TALL]| band.map(|row| row >> 4);
        let top = band(first / TALL);
        if cells(top) > cells(self.bands[0]) {
            return;
        }
        let mut bands = [top; WIDE];
        for (place, rows) in bands.iter_mut().enumerate().skip(1) {
            *rows = band((first / TALL + place) % WIDE);
        }
        bands[1..].sort_unstable_by_key(|rows| rows[0]);
        let trial = Self {
            bands,
            view,
            first,
            columns,
        };
        // A symmetric grid has ties. A fixed rule settles them, so that a label's disguise does not depend on the table.
        let key = |trial: &Self| {
            let second = trial.bands[0][1] & 15;
            (
                trial.bands.map(cells),
                trial.view,
                trial.first,
                second,
                trial.columns,
            )
        };
        if key(&trial) < key(self) {
            *self = trial;
        }
    }

    fn disguise(&self, view: &View<TALL, WIDE>) -> Disguise {
        let (row_step, column_step) = (view.steps.0 as u8, view.steps.1 as u8);
        let mut rows = [0; MAX_LINES];
        for (offset, row) in rows.iter_mut().zip(self.bands.as_flattened()) {
            *offset = (row & 15) as u8 * row_step;
        }
        let mut names = Names::default();
        for digit in view.cells(self.first, &self.columns) {
            names.of(digit);
        }
        Disguise {
            rows,
            columns: self.columns.map(|column| column * column_step),
            names,
        }
    }
}
