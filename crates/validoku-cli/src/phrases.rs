//! The wording of text output.

use anstyle::{AnsiColor, Style};
use indicatif::HumanCount;
use validoku::{Board, Conflict};
use validoku_formats::Alphabet;
use validoku_io::{RecordVerdict, Tally};

/// A verdict, in the colour of its kind.
pub fn painted(verdict: RecordVerdict, colour: bool) -> String {
    let hue = match verdict {
        RecordVerdict::Valid | RecordVerdict::Solvable | RecordVerdict::Unique => AnsiColor::Green,
        RecordVerdict::Multiple | RecordVerdict::Unknown => AnsiColor::Yellow,
        RecordVerdict::Unsolvable | RecordVerdict::Invalid | RecordVerdict::Error => AnsiColor::Red,
    };
    let style = if colour {
        hue.on_default().bold()
    } else {
        Style::new()
    };
    format!("{style}{verdict}{style:#}")
}

/// A number with its noun: `1 board`, `1,000 boards`.
pub fn counted(count: u64, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", HumanCount(count))
}

/// `a, b and c`.
fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// `20 boards: 19 unique, 1 multiple`.
pub fn summary(tally: &Tally, colour: bool) -> String {
    let part = |verdict| {
        format!(
            "{} {}",
            HumanCount(tally.of(verdict)),
            painted(verdict, colour)
        )
    };
    let parts: Vec<String> = tally.seen().map(part).collect();
    format!("{}: {}", counted(tally.total(), "board"), parts.join(", "))
}

/// What a verdict means for this board.
pub fn reason(verdict: RecordVerdict, board: &Board, alphabet: Alphabet) -> String {
    match verdict {
        RecordVerdict::Valid => "no row, column or box repeats a digit",
        RecordVerdict::Solvable => "it can be completed",
        RecordVerdict::Unique => "it has exactly one solution",
        RecordVerdict::Multiple => "it can be completed in more than one way",
        RecordVerdict::Unsolvable => "it repeats no digit, but cannot be completed",
        RecordVerdict::Invalid => return repeats(&board.conflicts(), alphabet),
        RecordVerdict::Unknown => "the search ran out of time; raise --timeout",
        RecordVerdict::Error => "it could not be read",
    }
    .to_owned()
}

/// The first few conflicts, and the number of the rest.
fn repeats(conflicts: &[Conflict], alphabet: Alphabet) -> String {
    let (first, rest) = conflicts.split_at(conflicts.len().min(3));
    let phrase = |conflict: &Conflict| {
        let cells: Vec<String> = conflict.cells.iter().map(ToString::to_string).collect();
        let digit = alphabet.spell(conflict.digit);
        format!("{} repeats {digit} at {}", conflict.unit, listed(&cells))
    };
    let mut phrases: Vec<String> = first.iter().map(phrase).collect();
    if !rest.is_empty() {
        phrases.push(format!("and {}", counted(rest.len() as u64, "more repeat")));
    }
    phrases.join("; ")
}
