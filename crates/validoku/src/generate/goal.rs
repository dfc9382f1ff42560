//! A request that may be possible, in the terms that attempts use.

use super::limits;
use super::symmetry::Orbit;
use super::variant::{self, Demand, Variant};
use super::{Request, RequestError, Symmetry};
use crate::budget::Deadline;
use crate::logic::Rating;
use crate::splitmix::{Random, hash};
use crate::{Shape, Verdict};
use std::ops::RangeInclusive;

/// From here up, a 9x9 puzzle is too rare to wait for, and attempts climb to it.
const RARE: Rating = Rating::from_tenths(92);

#[derive(Clone, Debug)]
pub(super) struct Goal {
    pub(super) seed: u64,
    pub(super) shape: Shape,
    pub(super) verdict: Verdict,
    pub(super) orbits: Vec<Orbit>,
    /// The numbers of clues that are allowed and that the symmetry gives, in order. There is at least one.
    counts: Vec<usize>,
    /// Whether the request named those numbers. If not, a unique puzzle has as few as it can.
    pub(super) has_clue_range: bool,
    /// Both ends are values of the scale.
    pub(super) ratings: Option<RangeInclusive<Rating>>,
    /// The rules, unless they are classic.
    pub(super) variant: Option<Variant>,
    /// What invalid boards break by turns, under variant rules.
    pub(super) demands: Vec<Demand>,
}

impl Goal {
    pub(super) fn new(request: &Request, deadline: &Deadline) -> Result<Self, RequestError> {
        let shape = (request.rules.as_ref()).map_or(request.shape, |rules| rules.shape());
        if !shape.has_boxes() && request.variant_rules().is_none() {
            return Err(RequestError::NoBoxes { shape });
        }
        let orbits = request.symmetry.orbits(shape);
        let counts = limits::counts(request, shape, &orbits)?;
        let mut goal = Self {
            seed: request.seed,
            shape,
            verdict: request.verdict,
            has_clue_range: request.clues.is_some(),
            ratings: limits::ratings(request, shape, &counts)?,
            orbits,
            counts,
            variant: None,
            demands: Vec::new(),
        };
        goal.seed = goal.own_seed(request.symmetry);
        if let Some(rules) = request.variant_rules() {
            let variant = Variant::new(rules, deadline)?;
            if goal.verdict == Verdict::Multiple && variant.has_one_solution() {
                return Err(RequestError::OneSolution);
            }
            if goal.verdict == Verdict::Invalid {
                goal.demands = variant::breakable(&goal, &variant, deadline)?;
                goal.demands.first().ok_or(RequestError::NoLoneFault)?;
            }
            goal.variant = Some(variant);
        }
        Ok(goal)
    }

    /// The seed, stirred with all that is asked beyond the default. Otherwise an easy and a hard run with one seed would
    /// start from the same grids, and so share solutions.
    fn own_seed(&self, symmetry: Symmetry) -> u64 {
        let (mut demands, clues) = (Vec::new(), self.clues());
        if let Some(ratings) = &self.ratings {
            demands.push([
                1,
                ratings.start().tenths().into(),
                ratings.end().tenths().into(),
            ]);
        }
        if self.has_clue_range {
            demands.push([2, *clues.start() as u64, *clues.end() as u64]);
        }
        if (symmetry, self.verdict) != (Symmetry::None, Verdict::Unique) {
            demands.push([3, symmetry as u64, self.verdict as u64]);
        }
        let stir = |seed, [kind, first, second]: [u64; 3]| hash([seed, kind, first, second]);
        demands.into_iter().fold(self.seed, stir)
    }

    pub(super) fn clues(&self) -> RangeInclusive<usize> {
        self.counts[0]..=self.counts[self.counts.len() - 1]
    }

    /// A number of clues for one attempt to aim at.
    pub(super) fn pick_count(&self, random: &mut Random) -> usize {
        self.counts[random.below(self.counts.len())]
    }

    /// The least rating, if attempts climb to it.
    pub(super) fn rare_rating(&self) -> Option<Rating> {
        let least = *self.ratings.as_ref()?.start();
        (least >= RARE).then_some(least)
    }

    /// Whether most attempts will need a long local search.
    pub(super) fn is_far(&self) -> bool {
        let is_sparse = 10 * self.clues().end() < 3 * self.shape.cell_count();
        is_sparse || self.rare_rating().is_some()
    }

    /// How many kinds of board take turns: for invalid ones, a kind for each unit or demand.
    pub(super) fn turns(&self) -> u64 {
        match self.verdict {
            Verdict::Invalid if self.variant.is_some() => self.demands.len() as u64,
            Verdict::Invalid => 3 * self.shape.size() as u64,
            _ => 1,
        }
    }
}
