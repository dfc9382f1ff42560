//! The reason for a verdict, as a sentence.

use super::{DeadEnd, Explanation, Part, Proof, differences};
use crate::phrases::{all_of, standard_symbol};
use crate::variant::{Rules, Violation};
use crate::{Cell, Verdict};

/// A longer list of cells is only counted.
const MAX_NAMED: usize = 30;
/// The same for rules, whose names are longer.
const MAX_NAMED_RULES: usize = 4;

type Symbol<'a> = &'a dyn Fn(u8) -> String;

impl Explanation {
    /// The reason for the verdict in one sentence, with digits in the standard symbols.
    ///
    /// It is for people, and its wording may change.
    pub fn reason(&self) -> String {
        self.reason_with(standard_symbol)
    }

    /// [`reason`](Self::reason), with each digit written as `symbol` says.
    pub fn reason_with(&self, symbol: impl Fn(u8) -> String) -> String {
        if let Some(givens) = self.givens {
            return self.game_reason(givens);
        }
        match (self.verdict, &self.proof) {
            (Verdict::Invalid, _) => self.invalid_reason(&symbol),
            (Verdict::Unsolvable, Some(proof)) => proof.sentences_with(symbol).join("; then "),
            (Verdict::Unsolvable, None) if self.core_in_words().is_empty() => {
                "no grid at all fits its regions".into()
            }
            (Verdict::Unsolvable, None) => format!(
                "no short chain of forced moves shows it, and it took search to find that {} cannot stand together",
                self.core_in_words()
            ),
            (Verdict::Multiple, _) => self.multiple_reason(),
            (Verdict::Unique, _) if self.solved && self.rules.is_some() => {
                "every cell is filled, and every rule is kept".into()
            }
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
        let rules = self.rules.as_ref().filter(|_| !self.core_rules.is_empty());
        let rules = rules.map(|rules| named_rules(rules, &self.core_rules));
        Vec::from_iter(rules.into_iter().chain(clues).chain(marks)).join(", and ")
    }

    fn invalid_reason(&self, symbol: Symbol) -> String {
        let first = match (&self.conflicts[..], &self.violations[..], &self.rules) {
            ([first, ..], ..) => {
                let (digit, cells) = (symbol(first.digit), all_of(&first.cells));
                format!("{} repeats {digit} at {cells}", first.unit)
            }
            (_, [first, ..], Some(rules)) => first.reason(rules),
            _ => return "a unit repeats a digit".into(),
        };
        let noun = if self.violations.is_empty() {
            "conflict"
        } else {
            "fault"
        };
        match self.conflicts.len() + self.violations.len() - 1 {
            0 => first,
            1 => format!("{first}, and there is 1 more {noun}"),
            more => format!("{first}, and there are {more} more {noun}s"),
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
            // A setter would take cages and lines for clues too.
            0 if self.rules.is_some() => ", and no given digit to spare".into(),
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

impl Violation {
    /// What is broken and where, as a clause. `rules` are those of its puzzle.
    ///
    /// It is for people, and its wording may change.
    pub fn reason(&self, rules: &Rules) -> String {
        let (shape, cells) = (rules.shape(), all_of(&self.cells));
        let Some(rule) = self.index.and_then(|index| rules.list().get(index)) else {
            return format!("a region repeats a digit at {cells}");
        };
        let (name, meaning) = (rule.plain_name(shape), rule.meaning(shape));
        rules.in_own_terms(&match self.cells.is_empty() || name.ends_with(&cells) {
            true => format!("{name} is broken ({meaning})"),
            false => format!("{name} is broken at {cells} ({meaning})"),
        })
    }
}

impl Proof {
    /// ", given the ...", for the rules that a step uses. The dead end comes after the last step.
    fn given(&self, step: usize) -> String {
        match (&self.all_rules, self.rules_by_step.get(step)) {
            (Some(rules), Some(used)) if !used.is_empty() => {
                format!(", given {}", named_rules(rules, used))
            }
            _ => String::new(),
        }
    }

    /// The argument in words: a sentence for each forced move, and a last one for the dead end. Each digit is written
    /// as `symbol` says.
    ///
    /// It is for people, and its wording may change.
    pub fn sentences_with(&self, symbol: impl Fn(u8) -> String) -> Vec<String> {
        let steps = self.steps.iter().enumerate().map(|(turn, step)| {
            let (cell, digit, given) = (step.cell, symbol(step.digit), self.given(turn));
            match step.unit {
                None => format!("{cell} must be {digit} (its only digit left{given})"),
                Some(unit) => {
                    format!("{cell} must be {digit} (the only place for it in {unit}{given})")
                }
            }
        });
        let given = self.given(self.steps.len());
        let dead_end = match &self.dead_end {
            &DeadEnd::BrokenRule { index } => {
                let rules = self.all_rules.as_ref();
                let rule = rules.and_then(|rules| Some((rules.list().get(index)?, rules.shape())));
                rule.map_or("a rule cannot be kept".into(), |(rule, shape)| {
                    let (name, meaning) = (rule.plain_name(shape), rule.meaning(shape));
                    format!("{name} cannot be kept ({meaning})")
                })
            }
            DeadEnd::NoDigit { cell } if !given.is_empty() => {
                format!("{cell} has no digit left{given}")
            }
            DeadEnd::NoDigit { cell } if self.marks.contains(cell) => format!(
                "{cell} has no digit left: its pencil marks allow none that its row, column and box lack"
            ),
            DeadEnd::NoDigit { cell } => {
                format!("{cell} has no digit left: its row, column and box hold them all")
            }
            DeadEnd::NoPlace { unit, digit } => {
                format!("{} has no place left in {unit}{given}", symbol(*digit))
            }
            DeadEnd::TooFewCells {
                unit,
                digits,
                cells,
            } => {
                let digits = all_of(digits.iter().map(&symbol));
                format!(
                    "{digits} have too few cells left in {unit}{given}: only {}",
                    all_of(cells)
                )
            }
        };
        let dead_end = match (&self.marks[..], &self.dead_end) {
            ([], _) => dead_end,
            ([only], DeadEnd::NoDigit { cell }) if only == cell && given.is_empty() => dead_end,
            (cells, _) => format!(
                "{dead_end} (this rests on {})",
                of_cells("pencil marks", cells)
            ),
        };
        let reworded = |sentence: String| match &self.all_rules {
            Some(rules) => rules.in_own_terms(&sentence),
            None => sentence,
        };
        steps.chain([dead_end]).map(reworded).collect()
    }
}

/// "the anti-king rule and the 3 cage at r1c1 and r1c2", or "12 of the rules".
fn named_rules(rules: &Rules, places: &[usize]) -> String {
    let named = places.iter().filter_map(|&place| rules.list().get(place));
    match places.len() {
        ..=MAX_NAMED_RULES => all_of(named.map(|rule| rule.plain_name(rules.shape()))),
        count => format!("{count} of the rules"),
    }
}

/// "the clues at r1c1 and r1c2", or "40 clues".
fn named(cells: &[Cell], noun: &str) -> String {
    let plural = noun
        .strip_suffix('y')
        .map_or(format!("{noun}s"), |stem| format!("{stem}ies"));
    match cells.len() {
        1 => format!("the {noun} at {}", all_of(cells)),
        ..=MAX_NAMED => format!("the {plural} at {}", all_of(cells)),
        count => format!("{count} {plural}"),
    }
}

/// "the notes at r1c1 and r1c2", or "the notes of 40 cells".
fn of_cells(plural: &str, cells: &[Cell]) -> String {
    match cells.len() {
        ..=MAX_NAMED => format!("the {plural} at {}", all_of(cells)),
        count => format!("the {plural} of {count} cells"),
    }
}
