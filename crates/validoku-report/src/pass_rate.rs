//! pass@k: the chance that some of k replies to a puzzle is correct.

use std::collections::BTreeMap;
use validoku::Outcome;

/// How many puzzles had each number of replies and of correct ones.
#[derive(Clone, Debug, Default)]
pub struct PassRate(BTreeMap<(usize, usize), u64>);

impl PassRate {
    /// Counts the replies to one puzzle.
    pub fn add(&mut self, outcomes: &[Outcome]) {
        let correct = outcomes
            .iter()
            .filter(|&&outcome| outcome == Outcome::Correct);
        *self.0.entry((outcomes.len(), correct.count())).or_default() += 1;
    }

    /// The fewest and the most replies that a puzzle had.
    pub fn replies(&self) -> Option<(usize, usize)> {
        Some((self.0.keys().next()?.0, self.0.keys().next_back()?.0))
    }

    /// The values of k that papers report, as far as the replies go.
    pub fn usual_ks(&self) -> Vec<usize> {
        let (fewest, most) = self.replies().unwrap_or_default();
        let is_usual = |&k: &usize| k.is_power_of_two() || [5, 10, 100, fewest, most].contains(&k);
        (1..=most).filter(is_usual).collect()
    }

    /// The mean of 1 - C(n - c, k) / C(n, k) over puzzles with c correct replies of n, which has no bias. A puzzle with
    /// fewer than k replies passes if any is correct.
    pub fn at(&self, k: usize) -> f64 {
        let passes = |(&(replies, correct), &puzzles): (&(usize, usize), &u64)| {
            let wrong = replies - correct;
            let draw = |drawn: usize| wrong.saturating_sub(drawn) as f64 / (replies - drawn) as f64;
            (1.0 - (0..k.min(replies)).map(draw).product::<f64>()) * puzzles as f64
        };
        self.0.iter().map(passes).sum::<f64>() / self.0.values().sum::<u64>().max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::PassRate;
    use validoku::Outcome::{Correct, Incomplete};

    #[test]
    fn it_is_the_share_of_subsets_with_a_correct_reply() {
        for correct in 0..=7 {
            let mut rate = PassRate::default();
            rate.add(&Vec::from_iter(
                (0..7).map(|reply| if reply < correct { Correct } else { Incomplete }),
            ));
            for k in 1..=7 {
                let subsets = (0..128_u32).filter(|subset| subset.count_ones() == k);
                let passing = subsets
                    .clone()
                    .filter(|subset| subset.trailing_zeros() < correct);
                let share = passing.count() as f64 / subsets.count() as f64;
                assert!((rate.at(k as usize) - share).abs() < 1e-12);
            }
        }
    }
}
