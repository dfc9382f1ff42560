//! Some of a block's boards, and the questions about them. Asking here, no call can overlook marks or rules.

use crate::puzzle::is_classic;
use crate::value_error;
use crate::wait::Stop;
use pyo3::prelude::*;
use std::borrow::Cow;
use std::ops::Range;
use validoku::batch::{self, Boards, puzzles};
use validoku::{Board, Budget, Group, OutOfBudget, Puzzle, Shape, Verdict};
use validoku_formats::internal::group_of;

/// An error, and the index of the board that it is about.
pub(super) type Fault = (usize, PyErr);

type Answers<T> = Vec<Result<T, OutOfBudget>>;

pub(super) struct Piece<'a> {
    pub(super) indices: Range<usize>,
    /// That of the batch's first board.
    pub(super) shape: Shape,
    pub(super) content: Content<'a>,
    pub(super) budget: &'a Budget,
    pub(super) stop: &'a Stop,
}

pub(super) enum Content<'a> {
    /// Clues alone, in the batch's shape.
    Plain(&'a Boards),
    Puzzles(Vec<Puzzle>),
}

impl Piece<'_> {
    pub(super) fn puzzles(&self) -> impl Iterator<Item = Cow<'_, Puzzle>> {
        (0..self.indices.len()).filter_map(|offset| match &self.content {
            Content::Plain(boards) => boards.get(offset).map(|board| Cow::Owned(board.into())),
            Content::Puzzles(list) => list.get(offset).map(Cow::Borrowed),
        })
    }

    /// The boards, for a question that knows only clues. `refusal` says why it cannot take a puzzle that has more.
    pub(super) fn plain(&self, refusal: impl Fn(&Puzzle) -> PyErr) -> Result<&Boards, Fault> {
        self.check_shapes()?;
        match &self.content {
            Content::Plain(boards) => Ok(boards),
            Content::Puzzles(list) => {
                let is_odd = |puzzle: &Puzzle| !is_classic(puzzle) || puzzle.shape() != self.shape;
                let offset = list.iter().position(is_odd).unwrap_or(0);
                let (odd, expected) = (&list[offset], self.shape);
                let error = match is_classic(odd) {
                    true => value_error(format!(
                        "a {} board where {expected} was expected",
                        odd.shape()
                    )),
                    false => refusal(odd),
                };
                Err((self.indices.start + offset, error))
            }
        }
    }

    /// Fails unless every board would fit one array.
    pub(super) fn check_shapes(&self) -> Result<(), Fault> {
        let Content::Puzzles(list) = &self.content else {
            return Ok(());
        };
        let (mut each, expected) = (self.indices.clone().zip(list), self.shape);
        match each.find(|(_, puzzle)| puzzle.shape().size() != expected.size()) {
            Some((index, puzzle)) => {
                let found = puzzle.shape();
                let cause =
                    format!("a {found} board after {expected} ones, and an array holds one size");
                Err((index, value_error(cause)))
            }
            None => Ok(()),
        }
    }

    pub(super) fn are_valid(&self) -> Vec<bool> {
        match &self.content {
            Content::Plain(boards) => batch::is_valid(boards),
            Content::Puzzles(list) => list.iter().map(Puzzle::is_valid).collect(),
        }
    }

    pub(super) fn verdicts(&self) -> Answers<Verdict> {
        match &self.content {
            Content::Plain(boards) => batch::verdict_within(boards, self.budget),
            Content::Puzzles(list) => puzzles::verdict_within(list, self.budget),
        }
    }

    pub(super) fn solve(&self) -> Answers<Option<Board>> {
        match &self.content {
            Content::Plain(boards) => batch::solve_within(boards, self.budget),
            Content::Puzzles(list) => puzzles::solve_within(list, self.budget),
        }
    }

    pub(super) fn count_solutions(&self, limit: u64) -> Answers<u64> {
        match &self.content {
            Content::Plain(boards) => batch::count_solutions_within(boards, limit, self.budget),
            Content::Puzzles(list) => puzzles::count_solutions_within(list, limit, self.budget),
        }
    }

    pub(super) fn groups(&self) -> Answers<Group> {
        match &self.content {
            Content::Plain(boards) => batch::group_within(boards, self.budget),
            Content::Puzzles(list) => list
                .iter()
                .map(|puzzle| group_of(puzzle, self.budget))
                .collect(),
        }
    }

    pub(super) fn rate(&self) -> Answers<validoku::logic::Difficulty> {
        match &self.content {
            Content::Plain(boards) => batch::rate_within(boards, self.budget),
            Content::Puzzles(list) => list
                .iter()
                .map(|puzzle| puzzle.rate_within(self.budget))
                .collect(),
        }
    }
}
