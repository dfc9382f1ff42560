//! Finds the least digits among the disguises whose clue counts are least.
//!
//! For each order of the columns it places rows from the top, and drops a disguise at its first row that is greater than
//! the best so far.

use super::layout::{self, Layout};
use super::orders::{Order, pack};
use super::{Disguise, MAX_LINES, Names};

/// Greater than any row.
const UNKNOWN: u64 = u64::MAX;

pub(super) struct Search<const TALL: usize, const WIDE: usize> {
    /// Padded so that no index needs a check.
    digits: [u8; 256],
    trial: Disguise,
    best: Disguise,
    /// The packed rows of the best disguise, as far as the first that is [`UNKNOWN`].
    best_rows: [u64; MAX_LINES + 1],
}

impl<const TALL: usize, const WIDE: usize> Search<TALL, WIDE> {
    const SIZE: usize = TALL * WIDE;

    /// The disguise that gives the canonical form.
    pub(super) fn run(digits: &[u8]) -> Disguise {
        let digits = &digits[..Self::SIZE * Self::SIZE];
        let mut search = Self {
            digits: [0; 256],
            trial: Disguise::default(),
            best: Disguise::default(),
            best_rows: [UNKNOWN; MAX_LINES + 1],
        };
        search.digits[..digits.len()].copy_from_slice(digits);
        let mut least_counts = ([UNKNOWN; WIDE], [UNKNOWN; TALL]);
        layout::for_each_least(digits, |layout| {
            if layout.counts < least_counts {
                least_counts = layout.counts;
                search.best_rows[0] = UNKNOWN;
            }
            if layout.counts == least_counts {
                search.order_stack(layout, 0);
            }
        });
        search.best
    }

    fn order_stack(&mut self, layout: &Layout<TALL, WIDE>, place: usize) {
        let Some(stack) = layout.stacks.get(place) else {
            return self.order_band(layout, 0, Names::default());
        };
        for order in stack.orders.iter() {
            for (column, &line) in self.trial.columns[place * WIDE..][..WIDE]
                .iter_mut()
                .zip(order)
            {
                *column = stack.offset(line);
            }
            self.order_stack(layout, place + 1);
        }
    }

    fn order_band(&mut self, layout: &Layout<TALL, WIDE>, place: usize, names: Names) {
        let Some(band) = layout.bands.get(place) else {
            self.best = Disguise {
                names,
                ..self.trial
            };
            return;
        };
        for order in band.orders.iter() {
            let (mut names, offsets): (_, Order) = (names, order.map(|line| band.offset(line)));
            if (0..TALL).all(|i| self.place_row(place * TALL + i, offsets[i], &mut names)) {
                self.order_band(layout, place + 1, names);
            }
        }
    }

    /// Puts a row in a place, and says whether the trial is still as small as the best.
    #[inline(always)]
    fn place_row(&mut self, place: usize, offset: u8, names: &mut Names) -> bool {
        let cell = |&column: &u8| self.digits[usize::from(offset + column)];
        let cells = self.trial.columns[..Self::SIZE].iter().map(cell);
        let row = pack(4, cells.map(|digit| names.of(digit)));
        if row < self.best_rows[place] {
            self.best_rows[place] = row;
            self.best_rows[place + 1] = UNKNOWN;
        }
        self.trial.rows[place] = offset;
        row == self.best_rows[place]
    }
}
