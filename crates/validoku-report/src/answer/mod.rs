//! A type for each answer about one record. Each serialises to the object that `-o json` prints, less the record's
//! place, and the order of its fields is part of that output.

mod explain;
mod hint;
mod parts;
mod rate;
mod rule;
mod score;

pub use explain::ExplainAnswer;
pub use hint::HintAnswer;
pub(crate) use parts::EditObject;
pub use rate::{RateAnswer, Rated};
pub use score::{ScoreAnswer, ScoreError};

use crate::RecordVerdict;
use parts::{ConflictObject, ViolationObject};
use serde::Serialize;
use std::borrow::Borrow;
use validoku::{Board, OutOfBudget, Puzzle};

/// The answer of `check`.
#[derive(Debug, Serialize)]
pub struct CheckAnswer {
    verdict: RecordVerdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    conflicts: Option<Vec<ConflictObject>>,
    /// Only under variant rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    violations: Option<Vec<ViolationObject>>,
}

impl CheckAnswer {
    /// `puzzle` is called only for an invalid board.
    pub fn new<P: Borrow<Puzzle>>(verdict: RecordVerdict, puzzle: impl FnOnce() -> P) -> Self {
        let invalid = (verdict == RecordVerdict::Invalid).then(puzzle);
        let invalid: Option<&Puzzle> = invalid.as_ref().map(Borrow::borrow);
        let variant = invalid.filter(|puzzle| puzzle.rules().is_some());
        Self {
            verdict,
            conflicts: invalid.map(|puzzle| ConflictObject::list(&puzzle.conflicts())),
            violations: variant.map(|puzzle| ViolationObject::list(&puzzle.violations())),
        }
    }
}

/// The answer of `count`.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct CountAnswer {
    /// As `check --unique` gives it.
    pub verdict: RecordVerdict,
    /// The number of solutions up to the limit, or `None` if the time ran out.
    pub count: Option<u64>,
    /// Whether there are more, or `None` if the time ran out.
    pub more: Option<bool>,
}

impl CountAnswer {
    /// `found` is the result of counting to one past `limit`.
    pub fn new(found: Result<u64, OutOfBudget>, limit: u64, valid: bool) -> Self {
        let verdict = match found {
            Ok(1) => RecordVerdict::Unique,
            Ok(2..) => RecordVerdict::Multiple,
            none => RecordVerdict::of_search(none.map(|_| false), valid),
        };
        Self {
            verdict,
            count: found.ok().map(|count| count.min(limit)),
            more: found.ok().map(|count| count > limit),
        }
    }
}

/// The answer of `solve`.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct SolveAnswer<'a> {
    /// As `check --solvable` gives it.
    pub verdict: RecordVerdict,
    /// The solutions that were found.
    #[serde(serialize_with = "parts::each_as_text")]
    pub solutions: &'a [Board],
}

impl<'a> SolveAnswer<'a> {
    /// `found` is the result of a search for one solution.
    pub fn new(found: &'a Result<Option<Board>, OutOfBudget>, valid: bool) -> Self {
        let is_solved = found.as_ref().map(Option::is_some).map_err(|&error| error);
        Self {
            verdict: RecordVerdict::of_search(is_solved, valid),
            solutions: found.as_ref().map_or(&[], Option::as_slice),
        }
    }
}

/// What takes an answer's place for a record that is not a board.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct ErrorAnswer<'a> {
    verdict: RecordVerdict,
    message: &'a str,
}

impl<'a> ErrorAnswer<'a> {
    /// `message` says what is wrong.
    pub fn new(message: &'a str) -> Self {
        Self {
            verdict: RecordVerdict::Error,
            message,
        }
    }
}
