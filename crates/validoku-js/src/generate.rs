//! `generate`.

use crate::arguments::Arguments;
use crate::fault::Fault;
use crate::rules::Stated;
use crate::{Answer, cells, json};
use serde::Serialize;
use serde_json::Value;
use std::ops::RangeInclusive;
use validoku::generate::{Generated, Generator, Request, RequestError, Symmetry};
use validoku::logic::Grade;
use validoku::{Board, Puzzle, Shape, Verdict};
use validoku_formats::internal::rules_field;
use validoku_report::generated::{ANY_RATING, GeneratedAnswer, ONLY_REPEATS, VERDICTS, shortfall};

#[derive(Serialize)]
struct Run {
    found: Vec<Made>,
    /// Why there are fewer than were asked for.
    shortfall: Option<Fault>,
}

#[derive(Serialize)]
struct Made {
    #[serde(flatten)]
    answer: GeneratedAnswer,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Value>,
    /// Only unusual boxes, which the puzzle's line does not tell.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    boxes: Option<[usize; 2]>,
}

pub fn puzzles(arguments: &Arguments, options: &Arguments) -> Answer {
    let (request, budget) = (request(arguments, options)?, &options.budget()?);
    let count = options.whole("count")?.unwrap_or(1);
    let generator = Generator::new_within(&request, budget).map_err(|error| match error {
        RequestError::OutOfBudget(_) => Fault::out_of_time(error),
        _ => Fault::new("option", error),
    })?;
    let is_unusual = Shape::of_any_size(request.shape.size()) != Ok(request.shape);
    let boxes = cells::box_of(request.shape).filter(|_| is_unusual);
    let rules = request.rules.as_ref().map(rules_field);
    let (mut boards, mut found) = (generator.boards_within(budget), Vec::new());
    let rates = options.take("rate", "true or false", Value::as_bool)? != Some(false);
    let answer_of = |made: Generated| match rates {
        true => GeneratedAnswer::new(&made, budget),
        false => Ok(GeneratedAnswer::unrated(&made)),
    };
    let shortfall = loop {
        if found.len() as u64 == count {
            break None;
        }
        let unmet = |why| format!("{}: {why}", shortfall(&request, found.len() as u64, count));
        match boards.next().map(|made| made.and_then(answer_of)) {
            Some(Ok(answer)) => found.push(Made {
                answer,
                rules: rules.clone(),
                boxes,
            }),
            Some(Err(_)) => break Some(Fault::out_of_time(unmet("the time ran out"))),
            None => {
                break Some(Fault::new("limit", unmet(ONLY_REPEATS)));
            }
        }
    };
    Ok(json(&Run { found, shortfall }))
}

fn request(arguments: &Arguments, options: &Arguments) -> Result<Request, Fault> {
    let seed = options.whole("seed")?.or(arguments.whole("freshSeed")?);
    let mut request = Request::new(seed.unwrap_or_default());
    let rules = Stated::of(options)?;
    let reading = rules.tell(options.reading()?);
    let shape = reading
        .shape
        .or(reading.regions.as_ref().map(|regions| regions.shape()));
    request.shape = cells::shape_of(
        reading.size.or(shape.map(Shape::size)).unwrap_or(9),
        &reading,
    )?;
    let empty = rules.bind(Puzzle::from(Board::empty(request.shape)))?;
    request.rules = empty.rules().cloned();
    request.grade = options.one_of("grade", &Grade::ALL, Grade::as_str)?;
    request.symmetry = options
        .one_of("symmetry", Symmetry::ALL, Symmetry::as_str)?
        .unwrap_or_default();
    request.verdict = options
        .one_of("verdict", &VERDICTS, Verdict::as_str)?
        .unwrap_or(Verdict::Unique);
    request.rating = options.take("rating", "a rating such as 7.2, or [low, high]", |value| {
        range(value, ANY_RATING, |end| {
            end.as_number()?.to_string().parse().ok()
        })
    })?;
    request.clues = options.take("clues", "a number of clues, or [low, high]", |value| {
        range(value, 0..=usize::MAX, |end| end.as_u64()?.try_into().ok())
    })?;
    Ok(request)
}

/// One value for both ends, or a pair. An end that is `null` or infinite is that of `widest`.
fn range<T>(
    value: &Value,
    widest: RangeInclusive<T>,
    end: fn(&Value) -> Option<T>,
) -> Option<RangeInclusive<T>> {
    let (least, most) = widest.into_inner();
    let or = |value: &Value, open, infinity: &str| {
        if value.is_null() || value == infinity {
            Some(open)
        } else {
            end(value)
        }
    };
    match value.as_array().map(Vec::as_slice) {
        None => Some(end(value)?..=end(value)?),
        Some([low, high]) => Some(or(low, least, "-Infinity")?..=or(high, most, "Infinity")?),
        Some(_) => None,
    }
}
