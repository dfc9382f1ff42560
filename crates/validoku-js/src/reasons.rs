//! `explain` and `hint`, with their words and pictures on request.

use crate::arguments::Arguments;
use crate::position::Position;
use crate::{Answer, json};
use serde::Serialize;
use validoku_formats::internal::rules_object;
use validoku_report::answer::{ExplainAnswer, HintAnswer};
use validoku_report::explained::Explained;
use validoku_report::hinted::{Hinted, Level};

#[derive(Serialize)]
struct Displayed<A, D> {
    #[serde(flatten)]
    answer: A,
    #[serde(skip_serializing_if = "Option::is_none")]
    display: Option<D>,
}

pub fn explanation(position: &Position, options: &Arguments) -> Answer {
    let (budget, displays, reveals) = (
        &options.budget()?,
        options.flag("display")?,
        options.flag("reveal")?,
    );
    let (puzzle, game) = (&position.puzzle, position.game.as_ref());
    let found = match game.map_or_else(
        || puzzle.explain_within(budget),
        |game| game.explain_within(budget),
    ) {
        Ok(found) => found,
        Err(error) => return Ok(json(&ExplainAnswer::unknown(error.to_string()))),
    };
    let mut explained = game.map_or(Explained::of_puzzle(puzzle, &found), |game| {
        Explained::of_game(game, &found)
    });
    explained.reveal = reveals.then_some(budget);
    Ok(json(&Displayed {
        answer: ExplainAnswer::new(&found),
        display: displays.then(|| explained.to_data(rules_object)),
    }))
}

pub fn hint(position: &Position, options: &Arguments) -> Answer {
    let (budget, displays) = (&options.budget()?, options.flag("display")?);
    let level = options.one_of("level", &Level::ALL, Level::as_str)?;
    let (puzzle, game) = (&position.puzzle, position.game.as_ref());
    let found = match (game, options.flag("all")?) {
        (Some(game), true) => game.all_hints_within(budget),
        (Some(game), false) => game.hint_within(budget),
        (None, true) => puzzle.all_hints_within(budget),
        (None, false) => puzzle.hint_within(budget),
    };
    let Ok(found) = found else {
        return Ok(json(&HintAnswer::unknown()));
    };
    let mut hinted = game.map_or(Hinted::of_puzzle(puzzle, &found), |game| {
        Hinted::of_game(game, &found)
    });
    hinted.level = level.unwrap_or(Level::Full);
    Ok(json(&Displayed {
        answer: HintAnswer::new(&found, game.is_some()),
        display: displays.then(|| hinted.to_data()),
    }))
}
