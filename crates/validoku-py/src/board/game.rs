//! A board that may be a game in progress.

use super::{as_text, extract, text};
use crate::options::Hints;
use crate::{labelled, value_error};
use pyo3::prelude::*;
use std::borrow::Cow;

use validoku::explain::Game;

use validoku::{BoardError, Puzzle, Shape};
use validoku_formats::internal::AnswerSource;

/// What `explain` and `hint` are asked about.
pub(crate) enum Subject {
    Puzzle(Puzzle),
    Game(Game),
}

impl Subject {
    /// A game if there are givens, or if the board is a saved game with entries.
    pub(crate) fn extract(
        board: &Bound<'_, PyAny>,
        givens: Option<Puzzle>,
        hints: &Hints,
    ) -> PyResult<Self> {
        let Some(givens) = givens else {
            let Some(text) = long_form(board, hints) else {
                return extract(board, hints).map(Self::Puzzle);
            };
            let found = text::in_full(board.py(), &text, hints, AnswerSource::MaybeReply)?;
            return Ok((found.game).map_or(Self::Puzzle(found.puzzle), Self::Game));
        };
        let (mut own, shape) = (hints.without_more_rules(), givens.shape());
        if Shape::of_size(shape.size()).ok() != Some(shape) {
            own.shape = Some(shape);
        }
        // The givens are under the call's rules already, so a board's own compare with theirs only once it is too.
        let bound = |played: Puzzle| match played.rules() {
            Some(_) => hints.bind(played),
            None => Ok(played),
        };
        let game = match long_form(board, &own) {
            // A game may be a model's reply, whose board is the one that `score` marks.
            Some(text) => {
                let mut found = text::in_full(board.py(), &text, &own, AnswerSource::OneReply)?;
                found.puzzle = bound(found.puzzle)?;
                found.game_on(givens)
            }
            None => Game::on_puzzle(givens, bound(extract(board, &own)?)?),
        };
        game.map(Self::Game).map_err(|error| match error {
            BoardError::ShapeMismatch { .. } => value_error(format!("{error}, like the givens")),
            _ => value_error(error),
        })
    }
}

/// The puzzle that games are played on. A saved game stands for its givens.
pub(crate) fn extract_givens(object: &Bound<'_, PyAny>, hints: &Hints) -> PyResult<Puzzle> {
    let givens = match long_form(object, hints) {
        Some(text) => text::in_full(object.py(), &text, hints, AnswerSource::default())
            .map(|found| (found.game).map_or(found.puzzle, |game| game.givens().clone())),
        None => extract(object, hints),
    };
    givens.map_err(|error| labelled(object.py(), "givens", &error))
}

/// The text of a board that is more than a line of digits, and so may be a saved game or have notes.
fn long_form<'a>(object: &'a Bound<'_, PyAny>, hints: &Hints) -> Option<Cow<'a, str>> {
    as_text(object).filter(|text| text::plain_line(text, hints).is_none())
}
