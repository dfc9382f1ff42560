//! A generated board as an answer.

use crate::wording;
use serde::Serialize;
use std::ops::RangeInclusive;
use validoku::generate::{Generated, Request};
use validoku::logic::Rating;
use validoku::{Board, Budget, OutOfBudget, Verdict};

/// The verdicts that boards can be made to have.
pub const VERDICTS: [Verdict; 4] = [
    Verdict::Unique,
    Verdict::Multiple,
    Verdict::Unsolvable,
    Verdict::Invalid,
];

/// What the open ends of a range of ratings stand for.
pub const ANY_RATING: RangeInclusive<Rating> = Rating::from_tenths(0)..=Rating::from_tenths(200);

/// The answer of `generate`. A board that is not unique has no solution and no rating. A variant has no rating.
#[derive(Clone, Debug, Serialize)]
pub struct GeneratedAnswer {
    puzzle: String,
    solution: Option<String>,
    #[serde(serialize_with = "as_number")]
    rating: Option<Rating>,
    /// Whether the rating stands for "at least".
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    more: bool,
}

impl GeneratedAnswer {
    /// The line that goes above the rows of [`to_row`](Self::to_row).
    pub const HEADER: &str = "puzzle,solution,rating";

    /// Rates the puzzle, which may take longer than making it did.
    pub fn new(made: &Generated, budget: &Budget) -> Result<Self, OutOfBudget> {
        let rate = |_| made.to_puzzle().rate_within(budget);
        let difficulty = made.solution.as_ref().map(rate).transpose()?;
        Ok(Self {
            rating: difficulty.as_ref().and_then(|found| found.rating),
            more: difficulty.is_some_and(|found| found.more),
            ..Self::unrated(made)
        })
    }

    /// Leaves the rating out.
    pub fn unrated(made: &Generated) -> Self {
        Self {
            puzzle: made.puzzle.to_string(),
            solution: made.solution.as_ref().map(Board::to_string),
            rating: None,
            more: false,
        }
    }

    /// A row of a CSV, with the rating as `rate -o plain` prints it.
    pub fn to_row(&self) -> String {
        let (puzzle, solution) = (&self.puzzle, self.solution.as_deref().unwrap_or_default());
        let rating = self
            .rating
            .map(|rating| rating.to_string())
            .unwrap_or_default();
        let more = if self.more { "+" } else { "" };
        format!("{puzzle},{solution},{rating}{more}")
    }
}

fn as_number<S: serde::Serializer>(
    rating: &Option<Rating>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    rating.map(f64::from).serialize(serializer)
}

/// Why a run ended whose sieve is exhausted.
pub const ONLY_REPEATS: &str = "only repeats come now, so there seem to be no more";

/// What a run that ended early did not meet, such as `made 3 of 5 9x9 puzzles with 17 to 18 clues`.
pub fn shortfall(request: &Request, made: u64, wanted: u64) -> String {
    fn span<T: PartialEq + std::fmt::Display>(low: T, high: T) -> String {
        if low == high {
            low.to_string()
        } else {
            format!("{low} to {high}")
        }
    }
    let cells = request.shape.cell_count();
    let is_symmetric = request.symmetry != Default::default();
    let demands = [
        (request.clues.as_ref())
            .map(|clues| span(*clues.start(), cells.min(*clues.end())) + " clues"),
        request.grade.map(|grade| format!("the grade {grade}")),
        (request.rating.as_ref()).map(|rating| match rating.end() {
            end if end == ANY_RATING.end() => format!("a rating of {} or more", rating.start()),
            _ => format!("a rating of {}", span(rating.start(), rating.end())),
        }),
        is_symmetric.then(|| format!("the symmetry {}", request.symmetry)),
    ];
    let demands = Vec::from_iter(demands.into_iter().flatten());
    let noun = match request.verdict {
        Verdict::Unique => format!("{} puzzle", request.shape),
        verdict => format!("{verdict} {} board", request.shape),
    };
    let with = if demands.is_empty() { "" } else { " with " };
    let (made, wanted) = (wording::grouped(made), wording::counted(wanted, &noun));
    format!("made {made} of {wanted}{with}{}", demands.join(" and "))
}
