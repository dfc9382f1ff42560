//! A board that may be a game in progress.

use super::{as_text, extract, text};
use crate::options::Hints;
use crate::{labelled, value_error};
use pyo3::prelude::*;
use std::borrow::Cow;
use validoku::Puzzle;
use validoku::explain::Game;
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
        hints: Hints,
    ) -> PyResult<Self> {
        let game = match (long_form(board, hints), givens) {
            (Some(text), givens) => {
                // A game may be a model's reply, whose board is the one that `score` marks.
                let source = match givens {
                    Some(_) => AnswerSource::OneReply,
                    None => AnswerSource::MaybeReply,
                };
                let found = text::in_full(board.py(), &text, hints, source)?;
                match found.game_on(givens) {
                    Some(game) => game,
                    None => return Ok(Self::Puzzle(found.puzzle)),
                }
            }
            (None, Some(givens)) => Game::on_puzzle(givens, extract(board, hints)?),
            (None, None) => return extract(board, hints).map(Self::Puzzle),
        };
        let game = game.map_err(|error| value_error(format!("{error}, like the givens")));
        game.map(Self::Game)
    }
}

/// The puzzle that games are played on. A saved game stands for its givens.
pub(crate) fn extract_givens(object: &Bound<'_, PyAny>, hints: Hints) -> PyResult<Puzzle> {
    let givens = match long_form(object, hints) {
        Some(text) => text::in_full(object.py(), &text, hints, AnswerSource::default())
            .map(|found| (found.game).map_or(found.puzzle, |game| game.givens().clone())),
        None => extract(object, hints),
    };
    givens.map_err(|error| labelled(object.py(), "givens", &error))
}

/// The text of a board that is more than a line of digits, and so may be a saved game or have notes.
fn long_form<'a>(object: &'a Bound<'_, PyAny>, hints: Hints) -> Option<Cow<'a, str>> {
    as_text(object).filter(|text| text::plain_line(text, hints).is_none())
}
