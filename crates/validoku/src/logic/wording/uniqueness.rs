//! The grounds of the patterns that rest on a puzzle's having one solution.

use super::patterns::SEES;
use super::{Teller, in_letters};
use crate::logic::step::Escape;
use crate::phrases::{all_of, joined, one_of};
use crate::{Cell, Digits};

type Extras<'a> = &'a [(Cell, Digits)];

impl Teller<'_> {
    pub(super) fn unique_loop(
        self,
        digits: Digits,
        extras: Extras,
        escape: &Escape,
    ) -> Vec<String> {
        let (cells, pair) = (all_of(&self.step.cells), all_of(self.digits(digits)));
        let mut sentences = vec![
            format!("The cells {cells} all have the candidates {pair}."),
            "If they held only those, the two digits could trade places, and the puzzle would have a second solution.".into(),
        ];
        sentences.extend(self.way_out(extras, escape));
        sentences
    }

    pub(super) fn grave(self, extras: Extras, escape: &Escape) -> Vec<String> {
        let each = |&(cell, digits): &(Cell, Digits)| digits.iter().map(move |digit| (cell, digit));
        let candidates = self.candidates(&Vec::from_iter(extras.iter().flat_map(each)));
        let mut sentences = vec![
            format!("Apart from {candidates}, every blank has two candidates, and each missing digit has two places in every row, column and box."),
            "If a solution kept to those, every blank could switch to its other candidate, and that would be a second solution.".into(),
        ];
        sentences.extend(self.way_out(extras, escape));
        sentences
    }

    /// That one of the extras is right, and what follows.
    fn way_out(self, extras: Extras, escape: &Escape) -> Vec<String> {
        let case =
            |&(cell, digits): &(Cell, Digits)| format!("{cell} is {}", one_of(self.digits(digits)));
        let cells = || extras.iter().map(|&(cell, _)| cell);
        let cases = match escape {
            &Escape::OneDigit { digit } => format!("{} is {}", one_of(cells()), self.digit(digit)),
            _ => joined(extras.iter().map(case), ", or "),
        };
        let mut sentences = vec![format!(
            "The puzzle has only one, which means that {cases}."
        )];
        sentences.extend(match escape {
            Escape::OneCell => None,
            &Escape::OneDigit { digit } => Some(format!(
                "That rules out {} in any cell that {SEES} each of them.",
                self.digit(digit)
            )),
            Escape::NakedSet { unit, digits, others } => Some(format!(
                "Whichever cell that is, it and {} make {count} cells of {unit} that can only hold {}. They use up those {count} digits, so no other cell of {unit} can have one.",
                all_of(others),
                all_of(self.digits(*digits)),
                count = in_letters(digits.len()),
            )),
            Escape::HiddenSet { unit, digits, others } => Some(format!(
                "The {} of {unit} can only go in those two cells and in {others}. Only one of the two is free for them, which leaves no room in {others} for any other digit.",
                all_of(self.digits(*digits)),
                others = all_of(others),
            )),
            &Escape::Confined { unit, digit } => Some(format!(
                "The {} of {unit} can only go in the same two cells. One takes that and the other a digit just named, which leaves no room for anything else.",
                self.digit(digit)
            )),
        });
        sentences
    }
}
