//! The wording of verdicts and counts. It names no flag or keyword, since each front spells those its own way.

use crate::{RecordVerdict, Tally};
use anstyle::{AnsiColor, Style};
use std::fmt::Display;
use validoku::{Board, Conflict, OutOfBudget, Verdict};

/// How a digit is written: in the alphabet of the input, which may take several characters.
pub type SpellDigit<'a> = &'a dyn Fn(u8) -> String;

/// A digit from 1 in the standard symbols: `1` to `9`, then `A` to `P`.
pub fn standard_symbol(digit: u8) -> String {
    let symbol = char::from_digit(digit.into(), 36).unwrap_or('?');
    symbol.to_ascii_uppercase().into()
}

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

/// A number with its thousands set apart: `1,000`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A number with its noun: `1 board`, `1,000 boards`.
pub fn counted(count: u64, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(count))
}

/// `a, b and c`.
pub(crate) fn listed(items: &[impl ToString]) -> String {
    let items = Vec::from_iter(items.iter().map(ToString::to_string));
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// The text with a capital first letter.
pub(crate) fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().map(|first| first.to_ascii_uppercase());
    first.into_iter().chain(characters).collect()
}

/// `20 boards: 19 unique, 1 multiple`.
pub fn summary(tally: &Tally, colour: bool) -> String {
    let part = |verdict| {
        format!(
            "{} {}",
            grouped(tally.of(verdict)),
            painted(verdict, colour)
        )
    };
    let parts: Vec<String> = tally.seen().map(part).collect();
    format!("{}: {}", counted(tally.total(), "board"), parts.join(", "))
}

/// What a verdict means for this board.
pub fn reason(verdict: RecordVerdict, board: &Board, spell: SpellDigit) -> String {
    match verdict {
        RecordVerdict::Valid => "no row, column or box repeats a digit",
        RecordVerdict::Solvable => "it can be completed",
        RecordVerdict::Unique => "it has exactly one solution",
        RecordVerdict::Multiple => "it can be completed in more than one way",
        RecordVerdict::Unsolvable => "it repeats no digit, but cannot be completed",
        RecordVerdict::Invalid => return repeats(&board.conflicts(), spell),
        RecordVerdict::Unknown => "the search ran out of time",
        RecordVerdict::Error => "it could not be read",
    }
    .to_owned()
}

/// A verdict and its reason, for a board with no other to tell it from.
pub fn sentence(verdict: RecordVerdict, reason: impl Display, colour: bool) -> String {
    let word = painted(verdict, colour);
    match verdict {
        RecordVerdict::Multiple => format!("The board has {word} solutions: {reason}."),
        RecordVerdict::Unknown => format!("The verdict is {word}: {reason}."),
        _ => format!("The board is {word}: {reason}."),
    }
}

/// `2 solutions`, or `more than 2 solutions`.
pub fn solution_count(count: u64, more: bool) -> String {
    let bound = if more { "more than " } else { "" };
    format!("{bound}{}", counted(count, "solution"))
}

/// Whether the solution that is shown is the only one, by the board's verdict.
pub fn uniqueness(verdict: Result<Verdict, OutOfBudget>) -> &'static str {
    match verdict {
        Ok(Verdict::Unique) => "this is its only solution",
        Ok(_) => "it has multiple solutions, so this is not the only one",
        Err(_) => "the search for a second solution ran out of time",
    }
}

/// The first few conflicts, and the number of the rest.
fn repeats(conflicts: &[Conflict], spell: SpellDigit) -> String {
    let (first, rest) = conflicts.split_at(conflicts.len().min(3));
    let phrase = |conflict: &Conflict| {
        let cells: Vec<String> = conflict.cells.iter().map(ToString::to_string).collect();
        let digit = spell(conflict.digit);
        format!("{} repeats {digit} at {}", conflict.unit, listed(&cells))
    };
    let mut phrases: Vec<String> = first.iter().map(phrase).collect();
    if !rest.is_empty() {
        phrases.push(format!("and {}", counted(rest.len() as u64, "more repeat")));
    }
    phrases.join("; ")
}
