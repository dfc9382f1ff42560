//! What to guess next: a cell with few candidates, among those that recent dead ends involved.

use super::is_settled;
use super::model::Model;
use super::narrow::Kind;
use super::path::Guess;
use super::search::knob;
use crate::variant::constraint::Index;

pub(super) struct Branching {
    /// For each cell, a count of dead ends in which older ones weigh less.
    blame: Vec<f32>,
    /// What the next dead end weighs.
    weight: f32,
    k: [f32; 4],
    inverse: [f32; 33],
}

impl Branching {
    pub(super) fn new(model: &Model) -> Self {
        let mut blame = vec![0.0; model.size * model.size];
        for propagator in &model.propagators {
            let share = match propagator.kind {
                Kind::House(_) => continue,
                _ => 1.0 / propagator.cells.len() as f32,
            };
            for &cell in &propagator.cells {
                blame[usize::from(cell)] += share * knob("INIT", 1.);
            }
        }
        let p = knob("POW", 1.);
        Self {
            blame,
            weight: 1.0,
            k: [knob("GROW", 1.001), knob("BG", 1.), knob("BP", 1.), 0.],
            inverse: std::array::from_fn(|n| if n < 2 { 0. } else { 1.0 / (n as f32).powf(p) }),
        }
    }

    /// Records that the guess on `cell` failed at once, at a propagator over `group`.
    pub(super) fn blame(&mut self, cell: Index, group: &[Index]) {
        self.blame[usize::from(cell)] += self.weight * self.k[1];
        for &cell in group {
            self.blame[usize::from(cell)] += self.weight * self.k[2] / group.len() as f32;
        }
        self.weight *= self.k[0];
        if self.weight > 1e20 {
            self.blame
                .iter_mut()
                .for_each(|blame| *blame = *blame / 1e20 + 1e-6);
            self.weight /= 1e20;
        }
    }

    /// The next guess, or `None` if every cell is settled.
    pub(super) fn choose(&mut self, cells: &[u32]) -> Option<Guess> {
        let (mut best, mut highest) = (0, 0.0);
        for (cell, (&mask, &blame)) in cells.iter().zip(&self.blame).enumerate() {
            let score = blame * self.inverse[mask.count_ones() as usize];
            if score > highest {
                (best, highest) = (cell, score);
            }
        }
        (!is_settled(cells[best])).then(|| Guess {
            cell: best as Index,
            digits: 1 << cells[best].trailing_zeros(),
            holds: true,
        })
    }
}
