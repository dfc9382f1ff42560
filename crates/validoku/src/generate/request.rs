//! What to make, and why that cannot be done.

use super::Symmetry;
use crate::logic::{Grade, Rating};
use crate::variant::Rules;
use crate::{OutOfBudget, Shape, Verdict};
use std::ops::RangeInclusive;

/// What a [`Generator`](super::Generator) is to make. Start from [`Request::new`], and set the fields that matter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// Fixes every random choice.
    pub seed: u64,
    /// The size and boxes, unless there are `rules`.
    pub shape: Shape,
    /// Variant rules, which bring their own shape. They may be a setter's cages and lines, which then get givens.
    pub rules: Option<Rules>,
    /// The grade, in place of a `rating`.
    pub grade: Option<Grade>,
    /// The ratings allowed. A puzzle on which the techniques run out (`9.5+`) counts only if they hold 9.5 to 11.9.
    pub rating: Option<RangeInclusive<Rating>>,
    /// The numbers of clues allowed.
    pub clues: Option<RangeInclusive<usize>>,
    /// The pattern that the clues' places keep.
    pub symmetry: Symmetry,
    /// The verdict. An invalid board has exactly one repeat, in one unit, and the units take turns; under variant
    /// rules, each kind of rule also has a turn to be broken once. An unsolvable one has no cell without a candidate.
    pub verdict: Verdict,
}

impl Request {
    /// Unique 9x9 puzzles from which no clue can go. With a symmetry no symmetric set can, while a grade or a range
    /// may keep more. So may a board above 9x9 or under variant rules, where the work on each clue is bounded.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            shape: Shape::CLASSIC,
            rules: None,
            grade: None,
            rating: None,
            clues: None,
            symmetry: Symmetry::None,
            verdict: Verdict::Unique,
        }
    }

    /// The rules, unless they are classic.
    pub(super) fn variant_rules(&self) -> Option<&Rules> {
        self.rules.as_ref().filter(|rules| !rules.is_classic())
    }
}

/// Why no board can meet a [`Request`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RequestError {
    /// The size is prime.
    #[error("a {shape} board has no boxes, so it is no Sudoku")]
    #[non_exhaustive]
    NoBoxes {
        /// The shape asked for.
        shape: Shape,
    },
    /// Both a grade and a range of ratings were given.
    #[error("give a grade or a range of ratings, not both")]
    GradeAndRating,
    /// A grade or rating was asked of boards that are not unique.
    #[error("only a unique puzzle has a grade or a rating, and these are to be {verdict}")]
    #[non_exhaustive]
    Unrated {
        /// The verdict asked for.
        verdict: Verdict,
    },
    /// A grade or rating was asked under variant rules.
    #[error("a puzzle under variant rules has no grade or rating")]
    UnratedVariant,
    /// Even the empty board has no solution.
    #[error("no grid keeps all these rules")]
    NoSolution,
    /// Several solutions were asked of rules that allow one.
    #[error("only one grid keeps all these rules, so no board has several solutions")]
    OneSolution,
    /// No invalid board with a single fault was found.
    #[error("no board with these rules, clues and symmetry was found that has exactly one fault")]
    NoLoneFault,
    /// The budget ran out in the search for the rules' first grids. The request may be possible.
    #[error("time ran out in the search for grids that keep these rules")]
    OutOfBudget(#[from] OutOfBudget),
    /// A range ends below its start.
    #[error("the range of {what} runs backwards: write the lower end first")]
    #[non_exhaustive]
    Backwards {
        /// `"clues"` or `"ratings"`.
        what: &'static str,
    },
    /// The range of clues misses every count that such a board can have.
    #[error(
        "that number of clues is impossible: {verdict} {shape} boards need from {least} to {most} clues"
    )]
    #[non_exhaustive]
    Clues {
        /// The verdict asked for.
        verdict: Verdict,
        /// The shape asked for.
        shape: Shape,
        /// No such board has fewer clues.
        least: usize,
        /// Nor more.
        most: usize,
    },
    /// The symmetry gives no count in the range of clues.
    #[error("the symmetry {symmetry} gives no such number of clues; the nearest is {nearest}")]
    #[non_exhaustive]
    SymmetricClues {
        /// The symmetry asked for.
        symmetry: Symmetry,
        /// The nearest count that it gives.
        nearest: usize,
    },
    /// The range holds no value of the scale.
    #[error("the scale has no rating in that range; the nearest is {nearest}")]
    #[non_exhaustive]
    OffScale {
        /// The nearest value.
        nearest: Rating,
    },
    /// The size or the clues rule out every rating asked for.
    #[error(
        "that grade or rating is impossible: such a {shape} puzzle rates from {least} to {most}"
    )]
    #[non_exhaustive]
    Rating {
        /// The shape asked for.
        shape: Shape,
        /// No such puzzle rates lower.
        least: Rating,
        /// Nor higher.
        most: Rating,
    },
}
