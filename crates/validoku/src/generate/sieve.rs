//! Keeping repeats out of a run.

use super::Generated;
use super::goal::Goal;
use crate::Board;
use crate::splitmix::hash;
use std::collections::HashSet;

/// After this many repeats in a row, a board that is still missing is taken not to exist.
const MOST_REPEATS: u32 = 100_000;
/// The same under variant rules, where an attempt takes far longer.
const MOST_VARIANT_REPEATS: u32 = 2_000;

/// Decides which boards of the attempts belong to the run. It keeps a 64-bit key of each.
#[derive(Clone, Debug)]
pub struct Sieve {
    seen: HashSet<u64>,
    /// Attempts make this many kinds of board by turns, and the run must keep to those turns.
    turns: u64,
    repeats: u32,
    most_repeats: u32,
}

impl Sieve {
    pub(super) fn new(goal: &Goal) -> Self {
        Self {
            seen: HashSet::new(),
            turns: goal.turns(),
            repeats: 0,
            most_repeats: match goal.variant {
                Some(_) => MOST_VARIANT_REPEATS,
                None => MOST_REPEATS,
            },
        }
    }

    /// Whether this is the run's next board. Show it the boards of all attempts from number 0, in order.
    pub fn admit(&mut self, made: &Generated) -> bool {
        if self.is_exhausted() {
            return false;
        }
        let is_its_turn = made.attempt % self.turns == self.seen.len() as u64 % self.turns;
        let is_new = is_its_turn && self.seen.insert(made.key);
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        is_new
    }

    /// Whether the last 100,000 boards (2,000 under variant rules) were all turned away. The run then ends: it has all
    /// that are likely to come.
    pub fn is_exhausted(&self) -> bool {
        self.repeats >= self.most_repeats
    }
}

/// Equal boards share it, and up to 9x9 so do equivalent classic ones. If others do by chance, a run only skips a board.
pub(super) fn key(goal: &Goal, board: &Board) -> u64 {
    let form = goal.variant.is_none().then(|| board.canonical()).flatten();
    let words = form.as_ref().unwrap_or(board).digits().chunks(8);
    hash(words.map(|word| {
        word.iter()
            .fold(0, |number, &digit| number << 8 | u64::from(digit))
    }))
}
