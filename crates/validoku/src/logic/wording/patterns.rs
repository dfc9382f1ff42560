//! The grounds of each pattern but a chain.

use super::{Teller, in_letters};
use crate::logic::Technique;
use crate::logic::step::Pattern;
use crate::phrases::{all_of, one_of};
use crate::{Cell, Unit};

/// What other books call seeing.
pub(super) const SEES: &str = "shares a row, column or box with";

impl Teller<'_> {
    /// The sentences before the conclusion.
    pub(super) fn grounds(self) -> Vec<String> {
        let cells = &self.step.cells;
        let placed = self.step.place.map(|(_, digit)| self.digit(digit));
        let (all, count) = (all_of(cells), in_letters(cells.len()));
        match (&self.step.pattern, placed.as_deref().unwrap_or_default()) {
            (Pattern::OnlyPlace { unit }, digit) if self.step.technique == Technique::FullHouse => {
                vec![format!(
                    "The last blank in {unit} is {all}, and the one digit missing there is {digit}."
                )]
            }
            (Pattern::OnlyPlace { unit }, digit) => vec![format!(
                "The {digit} of {unit} has only one place left, {all}."
            )],
            (Pattern::OnlyDigit, digit) => {
                vec![format!("Every digit but {digit} is ruled out in {all}.")]
            }
            (
                &Pattern::Locked {
                    digit,
                    base,
                    cover,
                    then,
                },
                _,
            ) => self.locked(digit, base, cover, then),
            (&Pattern::NakedSet { unit, digits }, _) => vec![
                format!(
                    "The cells {all} of {unit} can only hold {}.",
                    all_of(self.digits(digits))
                ),
                format!(
                    "These {count} cells use up those {count} digits, so no other cell of {unit} can have one."
                ),
            ],
            (&Pattern::HiddenSet { unit, digits }, digit) => {
                let mut sentences = vec![
                    format!(
                        "The {} of {unit} can only go in {all}.",
                        all_of(self.digits(digits))
                    ),
                    format!(
                        "These {count} digits fill those {count} cells, and leave no room there for any other."
                    ),
                ];
                sentences.extend(placed.is_some().then(|| one_place_left(digit, unit)));
                sentences
            }
            (Pattern::Fish { digit, base, cover }, _) => self.fish(*digit, base, cover),
            (&Pattern::Wing { digit, triggers }, _) => self.wing(digit, triggers),
            (
                Pattern::Loop {
                    digits,
                    extras,
                    escape,
                },
                _,
            ) => self.unique_loop(*digits, extras, escape),
            (Pattern::Grave { extras, escape }, _) => self.grave(extras, escape),
            (Pattern::Exclusion { base, excluders }, _) => self.exclusion(base, excluders),
            (Pattern::Search, digit) => vec![format!(
                "None of the techniques leads to a digit from here. Trial and error shows that only {digit} in {all} lets the puzzle be finished."
            )],
            (Pattern::Rule(used), _) => self.rule(used),
            (Pattern::Chains { .. }, _) => Vec::new(),
        }
    }

    fn locked(self, digit: u8, base: Unit, cover: Unit, then: Option<Unit>) -> Vec<String> {
        let (digit, places) = (self.digit(digit), one_of(&self.step.cells));
        let mut sentences = vec![
            format!("The {digit} of {base} can only go in {places}."),
            format!(
                "Whichever it is, it lies in {cover}, so no other cell of {cover} can be {digit}."
            ),
        ];
        sentences.extend(then.map(|unit| one_place_left(&digit, unit)));
        sentences
    }

    fn fish(self, digit: u8, base: &[Unit], cover: &[Unit]) -> Vec<String> {
        let kind = |lines: &[Unit]| lines.first().map_or("line", |line| line.kind());
        let numbers = |lines: &[Unit]| all_of(lines.iter().map(|line| line.index() + 1));
        let (digit, count) = (self.digit(digit), in_letters(base.len()));
        let (line, across) = (kind(base), kind(cover));
        vec![
            format!(
                "In {line}s {}, every place for {digit} lies in {across}s {}.",
                numbers(base),
                numbers(cover)
            ),
            format!(
                "Each of the {count} {line}s needs its {digit}, and no two can have it in the same {across}."
            ),
            format!(
                "Between them they give all those {across}s their {digit}, which rules it out in the rest of each."
            ),
        ]
    }

    fn wing(self, digit: u8, triggers: [u8; 2]) -> Vec<String> {
        let [pivot, first, second] = self.step.cells[..] else {
            return Vec::new();
        };
        let may_be_digit = self.step.technique == Technique::XyzWing;
        let mut options = Vec::from_iter(triggers.into_iter().chain(may_be_digit.then_some(digit)));
        options.sort_unstable();
        let (options, digit) = (
            one_of(options.into_iter().map(self.symbol)),
            self.digit(digit),
        );
        let case = |wing: Cell, trigger| {
            let trigger = self.digit(trigger);
            format!("If it is {trigger}, then {wing} cannot be {trigger}, and must be {digit}.")
        };
        let holders = one_of(&self.step.cells[usize::from(!may_be_digit)..]);
        vec![
            format!("The cell {pivot} can only be {options}."),
            case(first, triggers[0]),
            case(second, triggers[1]),
            format!(
                "In every case {holders} is {digit}, which rules it out in any cell that {SEES} each of them."
            ),
        ]
    }

    fn exclusion(self, base: &[Cell], excluders: &[Cell]) -> Vec<String> {
        let (base, excluders) = (all_of(base), one_of(excluders));
        vec![
            format!("Go through the ways to fill {base} together."),
            format!(
                "A way fails if it repeats a digit in a row, column or box, or if it takes every candidate of {excluders}."
            ),
            format!(
                "Every way fails that has {}.",
                one_of(
                    self.step
                        .remove
                        .iter()
                        .map(|&removed| self.candidates(&[removed]))
                )
            ),
        ]
    }
}

fn one_place_left(digit: &str, unit: Unit) -> String {
    format!("That leaves only one place for the {digit} of {unit}.")
}
