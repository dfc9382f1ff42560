//! The reason for a verdict, as a sentence.

use super::{DeadEnd, Explanation, Part, Proof, differences};
use crate::convert::symbol;
use crate::shape::MAX_SIZE;
use crate::{Cell, Verdict};

/// A longer list of cells is only counted.
const MAX_NAMED: usize = 30;

type Symbol<'a> = &'a dyn Fn(u8) -> String;

impl Explanation {
    /// The reason for the verdict in one sentence, with digits in the standard symbols.
    ///
    /// It is for people, and its wording may change.
    pub fn reason(&self) -> String {
        self.reason_with(|digit| char::from(symbol(digit.min(MAX_SIZE as u8))).into())
    }

    /// [`reason`](Self::reason), with each digit written as `symbol` says.
    pub fn reason_with(&self, symbol: impl Fn(u8) -> String) -> String {
        if let Some(givens) = self.givens {
            return self.game_reason(givens);
        }
        match (self.verdict, &self.proof) {
            (Verdict::Invalid, _) => self.invalid_reason(&symbol),
            (Verdict::Unsolvable, Some(proof)) => proof.sentences_with(symbol).join("; then "),
            (Verdict::Unsolvable, None) => format!(
                "no short chain of forced moves shows it, and it took search to find that {} cannot stand together",
                self.core_in_words()
            ),
            (Verdict::Multiple, _) => self.multiple_reason(),
            (Verdict::Unique, _) if self.solved => {
                "every cell is filled, and no row, column or box repeats a digit".into()
            }
            (Verdict::Unique, _) => self.unique_reason(),
        }
    }

    fn core_in_words(&self) -> String {
        let clues = (!self.core.is_empty()).then(|| named(&self.core, "clue"));
        let marks =
            (!self.core_marks.is_empty()).then(|| of_cells("pencil marks", &self.core_marks));
        Vec::from_iter(clues.into_iter().chain(marks)).join(", and ")
    }

    fn invalid_reason(&self, symbol: Symbol) -> String {
        let Some((first, others)) = self.conflicts.split_first() else {
            return "a unit repeats a digit".into();
        };
        let (digit, cells) = (symbol(first.digit), list(&first.cells));
        let repeat = format!("{} repeats {digit} at {cells}", first.unit);
        match others.len() {
            0 => repeat,
            1 => format!("{repeat}, and there is 1 more conflict"),
            more => format!("{repeat}, and there are {more} more conflicts"),
        }
    }

    fn multiple_reason(&self) -> String {
        let [first, second] = &self.solutions[..] else {
            return "it has several solutions".into();
        };
        let cells = super::cells(first, &differences(first, second).collect::<Vec<_>>());
        let cells = named(&cells, "cell");
        format!("two of its solutions differ only in {cells}")
    }

    fn unique_reason(&self) -> String {
        let is_partial = self.incomplete.contains(&Part::Redundant);
        let least = if is_partial { "at least " } else { "" };
        let clues = match self.redundant.len() {
            0 if is_partial => "; whether it is minimal was not settled".into(),
            0 => ", and is minimal: every clue is needed".into(),
            1 => format!(", but is not minimal: {least}1 clue could go"),
            count => format!(", but is not minimal: any one of {least}{count} clues could go"),
        };
        format!("it has exactly one solution{clues}")
    }

    /// Names cells and never a digit, so that nothing of the solution gets out.
    fn game_reason(&self, givens: Verdict) -> String {
        let mut faults = Vec::new();
        match givens {
            Verdict::Invalid => faults.push("the givens themselves break the rules".into()),
            Verdict::Unsolvable => faults.push("the givens themselves have no solution".into()),
            Verdict::Unique | Verdict::Multiple => {}
        }
        if !self.changed.is_empty() {
            let verb = if self.changed.len() == 1 {
                "was"
            } else {
                "were"
            };
            faults.push(format!("{} {verb} changed", named(&self.changed, "given")));
        }
        if !self.mistakes.is_empty() {
            let entries = named(&self.mistakes, "entry");
            faults.push(if self.incomplete.contains(&Part::Mistakes) {
                format!("taking back {entries} makes the puzzle solvable, though fewer may do")
            } else if givens == Verdict::Multiple {
                format!("the puzzle has several solutions, and the least that leads back to one is to take back {entries}")
            } else {
                format!("{entries} must be taken back")
            });
        }
        if !self.bad_notes.is_empty() {
            let notes = of_cells("notes", &self.bad_notes);
            faults.push(format!("{notes} have lost the right digit"));
        }
        match self.verdict {
            _ if !faults.is_empty() => faults.join("; "),
            _ if self.solved => "every cell is filled, and every entry is right".into(),
            Verdict::Multiple => {
                "no mistakes so far, but there is more than one way to finish".into()
            }
            _ => "no mistakes: every entry is right".into(),
        }
    }
}

impl Proof {
    /// The argument in words: a sentence for each forced move, and a last one for the dead end. Each digit is written
    /// as `symbol` says.
    ///
    /// It is for people, and its wording may change.
    pub fn sentences_with(&self, symbol: impl Fn(u8) -> String) -> Vec<String> {
        let steps = self.steps.iter().map(|step| {
            let (cell, digit) = (step.cell, symbol(step.digit));
            match step.unit {
                None => format!("{cell} must be {digit} (its only digit left)"),
                Some(unit) => format!("{cell} must be {digit} (the only place for it in {unit})"),
            }
        });
        let dead_end = match &self.dead_end {
            DeadEnd::NoDigit { cell } if self.marks.contains(cell) => format!(
                "{cell} has no digit left: its pencil marks allow none that its row, column and box lack"
            ),
            DeadEnd::NoDigit { cell } => {
                format!("{cell} has no digit left: its row, column and box hold them all")
            }
            DeadEnd::NoPlace { unit, digit } => {
                format!("{} has no place left in {unit}", symbol(*digit))
            }
            DeadEnd::TooFewCells {
                unit,
                digits,
                cells,
            } => {
                let digits = list(&digits.iter().map(&symbol).collect::<Vec<_>>());
                format!(
                    "{digits} have too few cells left in {unit}: only {}",
                    list(cells)
                )
            }
        };
        let dead_end = match (&self.marks[..], &self.dead_end) {
            ([], _) => dead_end,
            ([only], DeadEnd::NoDigit { cell }) if only == cell => dead_end,
            (cells, _) => format!(
                "{dead_end} (this rests on {})",
                of_cells("pencil marks", cells)
            ),
        };
        steps.chain([dead_end]).collect()
    }
}

/// "the clues at r1c1 and r1c2", or "40 clues".
fn named(cells: &[Cell], noun: &str) -> String {
    let plural = noun
        .strip_suffix('y')
        .map_or(format!("{noun}s"), |stem| format!("{stem}ies"));
    match cells.len() {
        1 => format!("the {noun} at {}", list(cells)),
        ..=MAX_NAMED => format!("the {plural} at {}", list(cells)),
        count => format!("{count} {plural}"),
    }
}

/// "the notes at r1c1 and r1c2", or "the notes of 40 cells".
fn of_cells(plural: &str, cells: &[Cell]) -> String {
    match cells.len() {
        ..=MAX_NAMED => format!("the {plural} at {}", list(cells)),
        count => format!("the {plural} of {count} cells"),
    }
}

/// "a, b and c".
fn list(items: &[impl ToString]) -> String {
    let words: Vec<String> = items.iter().map(ToString::to_string).collect();
    match words.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => words.concat(),
    }
}
