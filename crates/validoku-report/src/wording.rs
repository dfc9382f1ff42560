//! The wording of verdicts and counts. It names no flag or keyword, since each front spells those its own way.

use crate::{RecordVerdict, Tally};
use anstyle::{AnsiColor, Style};
use std::fmt::Display;
use validoku::variant::Violation;
use validoku::{Conflict, OutOfBudget, Puzzle, Verdict};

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
pub fn reason(verdict: RecordVerdict, puzzle: &Puzzle, spell: SpellDigit) -> String {
    let is_variant = puzzle.rules().is_some();
    match verdict {
        RecordVerdict::Valid if is_variant => "its filled cells break no rule",
        RecordVerdict::Unsolvable if is_variant => "it breaks no rule yet, but cannot be completed",
        RecordVerdict::Valid => "no row, column or box repeats a digit",
        RecordVerdict::Solvable => "it can be completed",
        RecordVerdict::Unique => "it has exactly one solution",
        RecordVerdict::Multiple => "it can be completed in more than one way",
        RecordVerdict::Unsolvable => "it repeats no digit, but cannot be completed",
        RecordVerdict::Invalid => return faults(puzzle, spell),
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

/// The first few conflicts and violations, and the number of the rest.
pub(crate) fn faults(puzzle: &Puzzle, spell: SpellDigit) -> String {
    let (conflicts, violations) = (puzzle.conflicts(), puzzle.violations());
    let repeat = |conflict: &Conflict| {
        let digit = spell(conflict.digit);
        format!(
            "{} repeats {digit} at {}",
            conflict.unit,
            listed(&conflict.cells)
        )
    };
    let breach = |violation: &Violation| {
        let cells = listed(&violation.cells);
        let rule = violation
            .index
            .zip(puzzle.rules())
            .map(|(index, rules)| rules.list()[index].kind_name());
        let digit = violation
            .cells
            .first()
            .and_then(|&cell| puzzle.board().get(cell));
        match (rule, digit) {
            (None, Some(digit)) => format!("a region repeats {} at {cells}", spell(digit)),
            (Some(rule), Some(_)) => format!("the {rule} is broken at {cells}"),
            (rule, None) => format!("the {} is broken", rule.unwrap_or(violation.rule)),
        }
    };
    let all = conflicts
        .iter()
        .map(repeat)
        .chain(violations.iter().map(breach));
    let mut phrases = Vec::from_iter(all.take(3));
    if let rest @ 1.. = conflicts.len() + violations.len() - phrases.len() {
        let noun = if violations.is_empty() {
            "more repeat"
        } else {
            "more fault"
        };
        phrases.push(format!("and {}", counted(rest as u64, noun)));
    }
    phrases.join("; ")
}
