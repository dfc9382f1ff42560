//! A board that may be a game in progress.

use super::{as_text, extract, text};
use crate::options::Hints;
use crate::{labelled, value_error};
use pyo3::prelude::*;
use std::borrow::Cow;

use validoku::explain::Game;

use validoku::{Puzzle, Shape};
use validoku_formats::internal::{AnswerSource, say_the_same};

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
        let game = match long_form(board, &own) {
            // A game may be a model's reply, whose board is the one that `score` marks.
            Some(text) => {
                let found = text::in_full(board.py(), &text, &own, AnswerSource::OneReply)?;
                found.game_on(under_rules_of(&found.puzzle, givens, hints)?)
            }
            None => {
                let played = extract(board, &own)?;
                Game::on_puzzle(under_rules_of(&played, givens, hints)?, played)
            }
        };
        let game = game.map_err(|error| value_error(format!("{error}, like the givens")));
        game.map(Self::Game)
    }
}

/// A game has only the rules of its givens, so these take any that the board alone states.
fn under_rules_of(played: &Puzzle, givens: Puzzle, hints: &Hints) -> PyResult<Puzzle> {
    if played.rules().is_none() || played.shape() != givens.shape() {
        return Ok(givens);
    }
    let (bare, played) = (hints.rules_on(givens.shape())?, hints.bind(played.clone())?);
    match (played.rules(), givens.rules()) {
        (Some(stated), Some(given)) if *given != bare && !say_the_same(stated, given) => {
            Err(value_error("the board has other rules than the givens"))
        }
        (Some(stated), given) if given.is_none_or(|given| *given == bare) => {
            givens.with_rules(stated.clone()).map_err(value_error)
        }
        _ => Ok(givens),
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
