//! The words of errors and notes, and of the places that they and the answers speak of.

use std::io::ErrorKind;
use validoku_formats::internal::{Record, variant_span};
use validoku_formats::{Place, Problem, TablePlan};
use validoku_io::stream::Input;

/// A problem's cause and remedies, with its option as a flag.
pub fn wording(problem: &Problem) -> String {
    problem.wording(|setting| match setting.value() {
        Some(value) => format!("--{} {value}", setting.name()),
        None => format!("--{}", setting.name()),
    })
}

/// `FILE:LINE:COLUMN: what is wrong`. `record` is the one in error, if it is one's.
pub fn error(input: &Input, record: Option<Record>, problem: &Problem) -> String {
    let place = problem.place();
    let place = match (place.line(), record) {
        (Some(_), _) if place.column().is_none() && place.sheet().is_none() => {
            format!("{}:1", within(input, place))
        }
        (None, Some(record)) => place_of(input, record),
        _ => within(input, place),
    };
    format!("{place}: {}{}", wording(problem), remedy(input, problem))
}

/// `FILE:LINE: note: what was chosen or left out`.
pub fn note(input: &Input, note: &Problem) -> String {
    format!(
        "{}: note: {}",
        within(input, &note.place().without_character()),
        wording(note)
    )
}

/// Where a record is: `FILE:LINE`, or `FILE: record N` in a binary file.
pub fn place_of(input: &Input, record: Record) -> String {
    let place = within(input, &record.place());
    match record.line {
        Some(_) => place,
        None => format!("{place}: record {}", record.number),
    }
}

/// The table that a plan is for.
pub fn table_of(input: &Input, plan: &TablePlan) -> String {
    within(input, plan.place())
}

fn within(input: &Input, place: &Place) -> String {
    match place.to_string() {
        place if place.is_empty() => input.to_string(),
        place => format!("{input}:{place}"),
    }
}

fn remedy(input: &Input, problem: &Problem) -> &'static str {
    let (Input::File(path), Some(error)) = (input, problem.io_error()) else {
        return "";
    };
    let name = path.to_string_lossy();
    let cells = name.matches(|symbol: char| symbol == '.' || symbol.is_ascii_digit());
    let missing = matches!(
        error.kind(),
        ErrorKind::NotFound | ErrorKind::InvalidFilename
    );
    if missing && variant_span(&name).is_some() {
        "; if this is a puzzle's link or ID, give it with --board"
    } else if missing && cells.count() >= 16 && !name.contains(std::path::is_separator) {
        "; if this is a board, give it with --board"
    } else {
        ""
    }
}
