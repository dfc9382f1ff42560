//! Which function answers each question, and the questions that take a few lines.

use crate::arguments::Arguments;
use crate::fault::{Fault, Notes};
use crate::position::Position;
use crate::{Answer, convert, drawing, generate, json, reasons, score};
use serde_json::{Map, Value};
use validoku::{Board, Cell, Puzzle, Split};
use validoku_formats::internal::group_of;
use validoku_report::answer::{CheckAnswer, RateAnswer};
use validoku_report::{RecordVerdict, Tally, wording};

pub fn answer(
    question: &str,
    arguments: &Arguments,
    options: &Arguments,
    notes: &mut Notes,
) -> Answer {
    match question {
        "generate" => return generate::puzzles(arguments, options),
        "summary" => return summary(arguments),
        _ => {}
    }
    let (budget, position) = (
        &options.budget()?,
        Position::read(arguments.get("board"), options, notes)?,
    );
    let puzzle = &position.puzzle;
    Ok(match question {
        "isValid" => json(&puzzle.is_valid()),
        "check" => json(&CheckAnswer::new(RecordVerdict::Invalid, || puzzle)),
        "canPlace" => json(&can_place(position.puzzle, arguments)?),
        "candidates" => json(&candidates(puzzle)),
        "isSolvable" => json(&position.into_searched()?.is_solvable_within(budget)?),
        "verdict" => json(&RecordVerdict::from(
            position.into_searched()?.verdict_within(budget),
        )),
        "solve" => json(
            &position
                .into_searched()?
                .solve_within(budget)?
                .map(|board| board.to_string()),
        ),
        "countSolutions" => json(
            &position
                .into_searched()?
                .count_solutions_within(options.limit()?, budget)?,
        ),
        "rate" => json(&RateAnswer::new(
            &position.into_searched()?.rate_within(budget),
        )),
        "explain" => reasons::explanation(&position, options)?,
        "hint" => reasons::hint(&position, options)?,
        "convert" => convert::text(&position, arguments, options, notes)?,
        "layout" => drawing::layout(puzzle, options)?,
        "draw" => drawing::svg(&position, options)?,
        "score" => score::outcome(puzzle, arguments, options)?,
        "scoreInDetail" => score::in_detail(puzzle, arguments, options)?,
        "canonical" => {
            let form = plain(puzzle, "canonical form")?.canonical();
            let form = form.ok_or_else(|| {
                Fault::new("unsupported", "boards above 9x9 have no canonical form")
            })?;
            json(&form.to_string())
        }
        "disguise" => {
            let (seed, index) = (required(arguments, "seed")?, required(arguments, "index")?);
            json(&plain(puzzle, "disguise")?.disguise(seed, index).to_string())
        }
        // As a number, JavaScript would round it.
        "groupKey" => json(&group_of(puzzle, budget)?.key.to_string()),
        "split" => {
            let split = split(arguments, options)?;
            json(&split.part_of(group_of(puzzle, budget)?.key))
        }
        _ => {
            return Err(Fault::new(
                "internal",
                format!("there is no question {question:?}"),
            ));
        }
    })
}

fn required(arguments: &Arguments, name: &str) -> Result<u64, Fault> {
    arguments
        .whole(name)?
        .ok_or_else(|| arguments.unexpected(name, "a whole number from 0"))
}

/// The clues of a puzzle that has nothing else, as only such a one has `what`.
fn plain<'a>(puzzle: &'a Puzzle, what: &str) -> Result<&'a Board, Fault> {
    match puzzle.is_plain() {
        true => Ok(puzzle.board()),
        false => Err(Fault::new(
            "unsupported",
            format!("a board with pencil marks or variant rules has no {what}"),
        )),
    }
}

fn can_place(mut puzzle: Puzzle, arguments: &Arguments) -> Result<bool, Fault> {
    let size = puzzle.shape().size() as u64;
    let number = |name, first: u64| {
        let number = arguments.whole(name).ok().flatten();
        let last = first + size - 1;
        (number.filter(|number| (first..=last).contains(number)))
            .ok_or_else(|| arguments.unexpected(name, &format!("a number from {first} to {last}")))
    };
    let (cell, digit) = (
        Cell::new(number("row", 0)? as usize, number("column", 0)? as usize),
        number("digit", 1)?,
    );
    if puzzle.board().get(cell).is_some() {
        puzzle.set_marks(cell, None)?;
    }
    Ok(puzzle.candidates(cell).contains(digit as u8))
}

fn candidates(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let of_cell = |cell| match puzzle.board().get(cell) {
        Some(_) => Vec::new(),
        None => puzzle.candidates(cell).iter().collect(),
    };
    puzzle.shape().cells().map(of_cell).collect()
}

fn split(arguments: &Arguments, options: &Arguments) -> Result<Split, Fault> {
    let seed = options.whole("seed")?.unwrap_or(0);
    let shares = arguments.get("shares").and_then(Value::as_array);
    let shares =
        shares.and_then(|shares| shares.iter().map(Value::as_f64).collect::<Option<Vec<_>>>());
    (shares.and_then(|shares| Split::new(&shares, seed)))
        .ok_or_else(|| arguments.unexpected("shares", "a list of numbers above 0"))
}

fn summary(arguments: &Arguments) -> Answer {
    // The first two are the verdicts of other questions.
    let (all, mut tally) = (&RecordVerdict::ALL[2..], Tally::default());
    let counted = arguments.get("counts").and_then(Value::as_object);
    for (word, count) in counted.into_iter().flatten() {
        let verdict = all.iter().find(|verdict| word == verdict.as_str());
        let verdict = verdict
            .ok_or_else(|| Fault::of_option("verdicts", format!("{word:?} is no verdict")))?;
        (0..count.as_u64().unwrap_or(0)).for_each(|_| tally.add(*verdict));
    }
    let counts = Map::from_iter(
        all.iter()
            .map(|&verdict| (verdict.to_string(), tally.of(verdict).into())),
    );
    let text = wording::summary(&tally, false);
    Ok(json(
        &serde_json::json!({ "counts": counts, "text": text.trim_end_matches(": ") }),
    ))
}
