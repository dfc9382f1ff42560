//! Attempts at unique puzzles: dig, search nearby if that falls short, and put clues back to fit the rating.

use super::draft::Draft;
use super::engine::Engine;
use super::goal::Goal;
use super::limits::HARDEST;
use crate::budget::Deadline;
use crate::logic::{Grade, Rating, rating_up_to};
use crate::splitmix::Random;
use crate::{Board, OutOfBudget};
use std::cmp::Ordering;
use std::ops::RangeInclusive;

/// The orbits that a step of the local search puts back before it digs again.
const SHAKE: usize = 3;
/// The steps without a gain after which a fresh grid is the better bet.
const PATIENCE: u32 = 100;
/// A climb to a rare rating starts only from a puzzle that is this hard already.
const FOOTHILLS: Rating = Rating::from_tenths(83);

/// A puzzle, or none, for each stream of random numbers.
pub(super) fn make(
    goal: &Goal,
    engine: &dyn Engine,
    randoms: impl Iterator<Item = Random>,
    deadline: &Deadline,
) -> Result<Vec<Option<Draft>>, OutOfBudget> {
    let mut randoms = Vec::from_iter(randoms);
    // Stopping early nearly always leaves an easy puzzle, so a harder one is dug to the end and filled up again.
    let least = goal.ratings.as_ref().map(|ratings| ratings.start().grade());
    let stops_early = goal.has_clue_range && least.is_none_or(|least| least == Grade::Easy);
    let drafts = randoms.iter_mut().map(|random| {
        let floor = if stops_early {
            goal.pick_count(random)
        } else {
            0
        };
        Draft::new(engine, &goal.orbits, floor, random, deadline)
    });
    let mut drafts = drafts.collect::<Result<Vec<_>, _>>()?;
    engine.dig(&mut drafts, deadline)?;
    search_nearby(goal, engine, &mut drafts, &mut randoms, deadline)?;
    let mut to_rate = Vec::from_iter(drafts.iter().map(|draft| draft.puzzle.clone()));
    if least.is_some_and(|least| least >= Grade::Hard) {
        // The steps below hard only place digits, so the first hard one comes at the same position either way.
        engine.fill_singles(&mut to_rate);
    }
    let finish = |((mut draft, mut random), to_rate): ((Draft, Random), Board)| {
        let mut fits = draft.clues <= *goal.clues().end();
        if fits && let Some(ratings) = &goal.ratings {
            let fitting = Fitting {
                goal,
                ratings,
                deadline,
            };
            fits = fitting.fit(&mut draft, fitting.side(&to_rate)?, &mut random)?;
        }
        Ok((fits && goal.clues().contains(&draft.clues)).then_some(draft))
    };
    drafts
        .into_iter()
        .zip(randoms)
        .zip(to_rate)
        .map(finish)
        .collect()
}

/// How far a puzzle is from the goal: its clues too many, and then the tenths that it lacks of a rare rating.
fn shortfall(goal: &Goal, draft: &Draft, deadline: &Deadline) -> Result<(usize, u8), OutOfBudget> {
    let excess = draft.clues.saturating_sub(*goal.clues().end());
    let lack = match goal.rare_rating() {
        Some(least) if excess == 0 => rating_up_to(&draft.puzzle, least, deadline)?
            .map_or(0, |rating| least.tenths() - rating.tenths()),
        _ => 0,
    };
    Ok((excess, lack))
}

/// Walks from each puzzle that falls short to others of its grid, never to a worse one.
fn search_nearby(
    goal: &Goal,
    engine: &dyn Engine,
    drafts: &mut [Draft],
    randoms: &mut [Random],
    deadline: &Deadline,
) -> Result<(), OutOfBudget> {
    struct Walk {
        index: usize,
        shortfall: (usize, u8),
        patience: u32,
    }
    let most_lack = goal
        .rare_rating()
        .map_or(0, |least| least.tenths() - FOOTHILLS.tenths());
    let mut walks = Vec::new();
    for (index, draft) in drafts.iter().enumerate() {
        let shortfall = shortfall(goal, draft, deadline)?;
        if shortfall != (0, 0) && shortfall.1 <= most_lack {
            walks.push(Walk {
                index,
                shortfall,
                patience: PATIENCE,
            });
        }
    }
    while !walks.is_empty() {
        let shake = |walk: &Walk| drafts[walk.index].shaken(SHAKE, &mut randoms[walk.index]);
        let mut steps = Vec::from_iter(walks.iter().map(shake));
        engine.dig(&mut steps, deadline)?;
        for (walk, step) in walks.iter_mut().zip(steps) {
            walk.patience -= 1;
            if step.puzzle == drafts[walk.index].puzzle {
                continue;
            }
            let shortfall = shortfall(goal, &step, deadline)?;
            if shortfall < walk.shortfall {
                walk.patience = PATIENCE;
            }
            if shortfall <= walk.shortfall {
                (drafts[walk.index], walk.shortfall) = (step, shortfall);
            }
        }
        walks.retain(|walk| walk.shortfall != (0, 0) && walk.patience > 0);
    }
    Ok(())
}

/// Putting clues back, with an eye on the rating.
struct Fitting<'a> {
    goal: &'a Goal,
    ratings: &'a RangeInclusive<Rating>,
    deadline: &'a Deadline,
}

impl Fitting<'_> {
    /// Whether a draft that starts on this side of the range was brought into it.
    fn fit(
        &self,
        draft: &mut Draft,
        mut side: Ordering,
        random: &mut Random,
    ) -> Result<bool, OutOfBudget> {
        let (goal, mut blanks) = (self.goal, draft.blanks().len());
        // Up to 9x9, a minimal puzzle of every other grade is common enough to wait for.
        let is_rare = goal.shape.size() > 9 || self.ratings.end().grade() == Grade::Easy;
        if side == Ordering::Greater && is_rare {
            (side, blanks) = self.ease(draft)?;
        }
        if side == Ordering::Equal && draft.clues < *goal.clues().start() {
            self.pad(draft, blanks, goal.pick_count(random), random)?;
        }
        Ok(side == Ordering::Equal)
    }

    /// Whether a puzzle rates below the range, in it, or above. It is rated no further than that takes.
    fn side(&self, puzzle: &Board) -> Result<Ordering, OutOfBudget> {
        self.deadline.check()?;
        let (least, most) = (*self.ratings.start(), *self.ratings.end());
        if !puzzle.digits().contains(&0) {
            return Ok(Rating::default().cmp(&least));
        }
        if most == HARDEST && least <= Rating::OF_SEARCH {
            let Some(below) = least.tenths().checked_sub(1) else {
                return Ok(Ordering::Equal);
            };
            let rating = rating_up_to(puzzle, Rating::from_tenths(below), self.deadline)?;
            return Ok(rating.map_or(Ordering::Equal, |_| Ordering::Less));
        }
        Ok(match rating_up_to(puzzle, most, self.deadline)? {
            Some(rating) => rating.min(least).cmp(&least),
            None => Ordering::Greater,
        })
    }

    /// Goes back through the digging, by bisection, to where the puzzle became too hard. Gives its side of the range
    /// just before that, and how many of the draft's orbits are still blank.
    fn ease(&self, draft: &mut Draft) -> Result<(Ordering, usize), OutOfBudget> {
        let blanks = draft.blanks().to_vec();
        let mut dug = blanks.len();
        let mut side_at = |depth: usize| {
            (depth..dug).for_each(|i| draft.fill(blanks[i]));
            (dug..depth).for_each(|i| draft.clear(blanks[i]));
            dug = depth;
            self.side(&draft.puzzle)
        };
        let (mut bearable, mut too_hard) = (0, blanks.len());
        while bearable + 1 < too_hard {
            let middle = bearable.midpoint(too_hard);
            match side_at(middle)? {
                Ordering::Greater => too_hard = middle,
                _ => bearable = middle,
            }
        }
        Ok((side_at(bearable)?, bearable))
    }

    /// Fills up to `count` clues with those of the draft's first `blanks` orbits that leave the rating in range.
    fn pad(
        &self,
        draft: &mut Draft,
        blanks: usize,
        count: usize,
        random: &mut Random,
    ) -> Result<(), OutOfBudget> {
        let mut blanks = draft.blanks()[..blanks].to_vec();
        random.shuffle(&mut blanks);
        for orbit in blanks {
            if draft.clues + orbit.len() <= count {
                draft.fill(orbit);
                if self.side(&draft.puzzle)? != Ordering::Equal {
                    draft.clear(orbit);
                }
            }
        }
        Ok(())
    }
}
