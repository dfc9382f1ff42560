//! What to guess next: a cell with few candidates, or a digit with two places, where recent dead ends were.

use super::model::Model;
use super::narrow::Propagator;
use super::path::Guess;
use crate::digits::is_settled;
use crate::shape::MAX_SIZE;
use crate::variant::constraint::Index;

/// Each dead end weighs this much more than the last, so the last few hundred count the most.
const GROWTH: f32 = 1.002;
/// The cells of the propagator that failed share this many times the blame of the guessed cell.
const CULPRIT_SHARE: f32 = 3.0;
/// Weights are scaled back when they pass this.
const MAX_WEIGHT: f32 = 1e20;

/// By its number of candidates, what a cell's blame is multiplied by. A settled cell is never chosen.
const URGENCY: [f32; MAX_SIZE + 1] = {
    let (mut table, mut count) = ([0.0; MAX_SIZE + 1], 2);
    while count <= MAX_SIZE {
        table[count] = 1.0 / (count * count) as f32;
        count += 1;
    }
    table
};

pub(super) struct Branching {
    size: u32,
    /// For each cell, a count of dead ends in which older ones weigh less. It is never 0.
    blame: Vec<f32>,
    /// What the next dead end weighs.
    weight: f32,
    /// A cell that may hold one of these digits counts double.
    key_digits: u32,
}

impl Branching {
    pub(super) fn new(model: &Model) -> Self {
        let mut blame = vec![0.0; model.size * model.size];
        for propagator in &model.propagators {
            for &cell in &propagator.cells {
                blame[usize::from(cell)] += 1.0 / propagator.cells.len() as f32;
            }
        }
        let key_digits = model.propagators.iter().map(Propagator::key_digits);
        Self {
            size: model.size as u32,
            blame,
            weight: 1.0,
            key_digits: key_digits.fold(0, |all, digits| all | digits),
        }
    }

    /// Records that the guess on `cell` failed at once, at a propagator over `group`.
    pub(super) fn blame(&mut self, cell: Index, group: &[Index]) {
        self.blame[usize::from(cell)] += self.weight;
        for &cell in group {
            self.blame[usize::from(cell)] += self.weight * CULPRIT_SHARE / group.len() as f32;
        }
        self.weight *= GROWTH;
        if self.weight > MAX_WEIGHT {
            let scaled = |blame: f32| blame / MAX_WEIGHT + f32::EPSILON;
            self.blame
                .iter_mut()
                .for_each(|blame| *blame = scaled(*blame));
            self.weight /= MAX_WEIGHT;
        }
    }

    /// The next guess, or `None` if every cell is settled.
    #[inline(always)]
    pub(super) fn choose(&self, model: &Model, cells: &[u32]) -> Option<Guess> {
        let (mut best, mut highest) = (0, 0.0);
        for (cell, (&mask, &blame)) in cells.iter().zip(&self.blame).enumerate() {
            let factor = if mask & self.key_digits == 0 {
                1.0
            } else {
                2.0
            };
            let score = blame * URGENCY[mask.count_ones() as usize] * factor;
            if score > highest {
                (best, highest) = (cell, score);
            }
        }
        let mask = cells[best];
        if mask.count_ones() > 2
            && let Some(guess) = self.with_two_places(model, cells, highest)
        {
            return Some(guess);
        }
        // The digit furthest from the middle says the most about sums and orders.
        let (low, high) = (mask.trailing_zeros(), mask.ilog2());
        (!is_settled(mask)).then(|| Guess {
            cell: best as Index,
            digits: 1 << if low + high < self.size { low } else { high },
            holds: true,
        })
    }

    /// The best guess at a digit with two places in a house, if it scores above `highest` as a cell of two would.
    #[inline(always)]
    fn with_two_places(&self, model: &Model, cells: &[u32], highest: f32) -> Option<Guess> {
        let (mut best, mut most_blame) = (None, highest / URGENCY[2]);
        for house in &model.houses {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for &cell in house {
                let mask = cells[usize::from(cell)];
                thrice |= twice & mask;
                twice |= once & mask;
                once |= mask;
            }
            if twice == thrice {
                continue;
            }
            for &cell in house {
                let (blame, digits) = (
                    self.blame[usize::from(cell)],
                    cells[usize::from(cell)] & twice & !thrice,
                );
                if (blame > most_blame) & (digits != 0) {
                    let digits = digits & digits.wrapping_neg();
                    (best, most_blame) = (
                        Some(Guess {
                            cell,
                            digits,
                            holds: true,
                        }),
                        blame,
                    );
                }
            }
        }
        best
    }
}
