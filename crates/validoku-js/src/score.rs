//! Marking what was answered to a puzzle.

use crate::arguments::Arguments;
use crate::fault::Fault;
use crate::{Answer, json};
use serde_json::Value;
use validoku::Puzzle;
use validoku_formats::internal::{Replies, read_answer, read_replies};
use validoku_report::answer::ScoreAnswer;

fn replies(puzzle: &Puzzle, arguments: &Arguments, options: &Arguments) -> Result<Replies, Fault> {
    let options = validoku_formats::internal::Options {
        encoding: options.parsed("encoding")?,
        ..Default::default()
    };
    Ok(match arguments.get("answer") {
        None => Replies::One(None),
        Some(Value::String(reply)) => Replies::One(read_answer(reply, puzzle.shape(), &options)),
        Some(value) => read_replies(&value.to_string(), puzzle.shape(), &options),
    })
}

pub fn outcome(puzzle: &Puzzle, arguments: &Arguments, options: &Arguments) -> Answer {
    let replies = replies(puzzle, arguments, options)?;
    Ok(json(
        &ScoreAnswer::best_outcome(puzzle, replies.answers()).as_str(),
    ))
}

pub fn in_detail(puzzle: &Puzzle, arguments: &Arguments, options: &Arguments) -> Answer {
    let replies = replies(puzzle, arguments, options)?;
    let is_list = matches!(replies, Replies::Several(_));
    Ok(json(&ScoreAnswer::new(
        puzzle,
        replies.answers(),
        is_list,
        &options.budget()?,
    )))
}
