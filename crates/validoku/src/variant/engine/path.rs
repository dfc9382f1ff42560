//! The guesses that lead to a state, and the record of what earlier runs have searched.

use super::model::Model;
use super::propagate::{Queue, Stop};
use crate::variant::constraint::Index;

/// "This cell holds this digit", or once that side is exhausted, that it holds none of these.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) cell: Index,
    pub(super) digits: u32,
    pub(super) holds: bool,
}

/// The paths at which the search started over. Each says: where its guesses so far hold, its next refutation does too.
/// So no subtree is searched twice, and no solution is given twice.
#[derive(Default)]
pub(super) struct Searched {
    paths: Vec<Box<[Guess]>>,
}

impl Searched {
    pub(super) fn add(&mut self, path: &[Guess]) {
        if let Some(last) = path.iter().rposition(|guess| !guess.holds) {
            self.paths.push(path[..=last].into());
        }
    }

    pub(super) fn len(&self) -> usize {
        self.paths.len()
    }

    /// Rules out the candidates that would lead back into a searched subtree.
    pub(super) fn exclude(
        &self,
        model: &Model,
        queue: &mut Queue,
        cells: &mut [u32],
    ) -> Result<(), Stop> {
        for path in &self.paths {
            let mut undecided: Option<&Guess> = None;
            for guess in path {
                let mask = cells[usize::from(guess.cell)];
                let is_true = mask & !guess.digits == 0;
                match (guess.holds, undecided) {
                    (true, _) if is_true => {}
                    (true, None) if mask & guess.digits != 0 => undecided = Some(guess),
                    (true, _) => break,
                    (false, None) => queue.restrict(model, cells, guess.cell, !guess.digits)?,
                    (false, Some(earlier)) if is_true => {
                        queue.restrict(model, cells, earlier.cell, !earlier.digits)?;
                        break;
                    }
                    (false, Some(_)) => {}
                }
            }
        }
        Ok(())
    }
}
