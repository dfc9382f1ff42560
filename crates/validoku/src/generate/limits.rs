//! The numbers of clues and the ratings that a request allows, less those that are known to be impossible.

use super::symmetry::{Orbit, possible_counts};
use super::{Request, RequestError};
use crate::logic::{Grade, Rating};
use crate::{Shape, Verdict};
use std::ops::RangeInclusive;

/// The hardest puzzles known rate this.
pub(super) const HARDEST: Rating = Rating::from_tenths(119);
/// What the last blank of a unit rates.
const EASIEST: Rating = Rating::from_tenths(10);
/// No 4x4 puzzle rates higher, as a test of them all shows.
pub(super) const HARDEST_4X4: Rating = Rating::from_tenths(12);

/// No classic board with this verdict has fewer clues, or more.
fn clue_limits(shape: Shape, verdict: Verdict) -> RangeInclusive<usize> {
    let cells = shape.cell_count();
    match (verdict, shape.size()) {
        // These four were found by exhaustive searches. Elsewhere, two digits with no clue could trade places.
        (Verdict::Unique, 4) => 4..=cells,
        (Verdict::Unique, 6) => 8..=cells,
        (Verdict::Unique, 8) => 14..=cells,
        (Verdict::Unique, 9) => 17..=cells,
        (Verdict::Unique, size) => size - 1..=cells,
        // Two solutions differ in four cells or more.
        (Verdict::Multiple, _) => 0..=cells - 4,
        // Two clues that agree can be completed, and so can two blanks that each have a candidate.
        (Verdict::Unsolvable, _) => 3..=cells - 3,
        // A repeat in a box alone leaves a blank in another box of its band, and in one of its stack.
        (Verdict::Invalid, _) => 2..=cells - 2,
    }
}

/// The same under any rules that have a solution.
fn variant_clue_limits(shape: Shape, verdict: Verdict) -> RangeInclusive<usize> {
    let cells = shape.cell_count();
    match verdict {
        Verdict::Unique => 0..=cells,
        Verdict::Multiple => 0..=cells - 4,
        Verdict::Unsolvable => 1..=cells - 1,
        Verdict::Invalid => 1..=cells,
    }
}

/// Faulty boards look like printed puzzles. Large ones are fuller, since solvers stall on those that are half full.
fn usual_clues(shape: Shape, verdict: Verdict) -> RangeInclusive<usize> {
    let percent = |share: usize| shape.cell_count() * share / 100;
    match (verdict, shape.size()) {
        (Verdict::Unique, _) => 0..=shape.cell_count(),
        (_, ..=4) => 4..=12,
        (_, ..=12) => percent(35)..=percent(55),
        _ => percent(55)..=percent(70),
    }
}

/// The numbers of clues to aim at, in order.
pub(super) fn counts(
    request: &Request,
    shape: Shape,
    orbits: &[Orbit],
) -> Result<Vec<usize>, RequestError> {
    let (verdict, symmetry) = (request.verdict, request.symmetry);
    let asked = (request.clues.clone()).unwrap_or_else(|| usual_clues(shape, verdict));
    if asked.is_empty() {
        return Err(RequestError::Backwards { what: "clues" });
    }
    let (least, most) = match request.variant_rules() {
        Some(_) => variant_clue_limits(shape, verdict).into_inner(),
        None => clue_limits(shape, verdict).into_inner(),
    };
    if *asked.end() < least || *asked.start() > most {
        return Err(RequestError::Clues {
            verdict,
            shape,
            least,
            most,
        });
    }
    let mut possible = possible_counts(orbits);
    possible.retain(|count| (least..=most).contains(count));
    within(possible, &asked).map_err(|nearest| RequestError::SymmetricClues { symmetry, nearest })
}

/// Whether a step can have this value, or it is that of a full grid.
fn is_on_scale(tenths: usize) -> bool {
    matches!(
        tenths,
        0 | 10 | 12 | 15 | 17 | 19 | 20 | 23 | 25 | 26 | 28 | 30 | 32 | 34 | 36 | 38 | 40 | 42 | 44..=54 | 56..=62 | 65..
    )
}

/// The ratings to aim at, if the request names any. Both ends are values of the scale.
pub(super) fn ratings(
    request: &Request,
    shape: Shape,
    counts: &[usize],
) -> Result<Option<RangeInclusive<Rating>>, RequestError> {
    let rating = |tenths: usize| Rating::from_tenths(tenths as u8);
    let scale = (0..=HARDEST.tenths().into()).filter(|&tenths| is_on_scale(tenths));
    let of_grade = |grade: Grade| {
        scale
            .clone()
            .filter(move |&tenths| rating(tenths).grade() == grade)
    };
    let allowed = match (request.grade, &request.rating) {
        (None, None) => return Ok(None),
        (Some(_), Some(_)) => return Err(RequestError::GradeAndRating),
        _ if request.variant_rules().is_some() => return Err(RequestError::UnratedVariant),
        _ if request.verdict != Verdict::Unique => {
            return Err(RequestError::Unrated {
                verdict: request.verdict,
            });
        }
        (Some(grade), None) => of_grade(grade).collect(),
        (None, Some(asked)) if asked.is_empty() => {
            return Err(RequestError::Backwards { what: "ratings" });
        }
        (None, Some(asked)) => {
            let asked = asked.start().tenths().into()..=asked.end().tenths().into();
            within(scale.collect(), &asked).map_err(|nearest| RequestError::OffScale {
                nearest: rating(nearest),
            })?
        }
    };
    let (low, high) = (rating(allowed[0]), rating(allowed[allowed.len() - 1]));
    let cells = shape.cell_count();
    let least = if counts.contains(&cells) {
        Rating::default()
    } else {
        EASIEST
    };
    let most = match (cells - counts[0], shape.size()) {
        (0, _) => Rating::default(),
        // Of up to three blanks, one is always alone in its row or column.
        (1..=3, _) => EASIEST,
        (_, 4) => HARDEST_4X4,
        _ => HARDEST,
    };
    if high < least || low > most {
        return Err(RequestError::Rating { shape, least, most });
    }
    Ok(Some(low..=high))
}

/// The values in a range, or if there are none, the nearest.
fn within(mut values: Vec<usize>, range: &RangeInclusive<usize>) -> Result<Vec<usize>, usize> {
    let distance = |value: &usize| value.abs_diff(*value.clamp(range.start(), range.end()));
    let nearest = values
        .iter()
        .copied()
        .min_by_key(distance)
        .unwrap_or_default();
    values.retain(|value| range.contains(value));
    if values.is_empty() {
        Err(nearest)
    } else {
        Ok(values)
    }
}
