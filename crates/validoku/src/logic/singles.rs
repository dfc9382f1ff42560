//! Singles: rows 1, 2 and 5 of the scale.

use super::masks::lowest;
use super::step::Pattern;
use super::{Position, Step, Technique};

/// A forced digit. Most steps are these, and a rating needs no more of them than this.
#[derive(Clone, Copy)]
pub(super) struct Single {
    pub(super) technique: Technique,
    pub(super) tenths: u8,
    pub(super) cell: usize,
    pub(super) digit: usize,
    /// Where the digit has no other place, or `None` if the cell has no other digit.
    unit: Option<usize>,
}

impl Single {
    pub(super) fn to_step(self, position: &Position) -> Step {
        let pattern = match self.unit.map(|unit| position.layout.unit(unit)) {
            Some(unit) => Pattern::OnlyPlace { unit },
            None => Pattern::OnlyDigit,
        };
        let value = (self.technique, self.tenths);
        position.placement(value, (self.cell, self.digit), (vec![self.cell], pattern))
    }
}

/// The last blank of a unit, or else a digit with one place in a unit.
#[inline]
pub(super) fn hidden(position: &Position) -> Option<Single> {
    let (layout, lone) = (position.layout, position.lone_digits());
    let first = lone.iter().position(|&digits| digits != 0)?;
    let is_last = |&unit: &usize| position.blanks()[unit].is_power_of_two() & (lone[unit] != 0);
    let (unit, technique, tenths) = match (first..lone.len()).find(is_last) {
        Some(unit) => (unit, Technique::FullHouse, 10),
        None if first < layout.size => (first, Technique::HiddenSingle, 12),
        None => (first, Technique::HiddenSingle, 15),
    };
    let digit = lowest(lone[unit]);
    Some(Single {
        technique,
        tenths,
        cell: layout.cell_at(unit, lowest(position.places(unit, digit))),
        digit,
        unit: Some(unit),
    })
}

/// The first cell with one candidate.
pub(super) fn naked(position: &Position) -> Option<Step> {
    let mut candidates = position.all_candidates().iter();
    naked_in(
        position,
        candidates.position(|digits| digits.is_power_of_two())?,
    )
}

/// This cell, if it has one candidate.
pub(super) fn naked_in(position: &Position, cell: usize) -> Option<Step> {
    let digits = position.candidates(cell);
    let single = Single {
        technique: Technique::NakedSingle,
        tenths: 23,
        cell,
        digit: lowest(digits),
        unit: None,
    };
    digits.is_power_of_two().then(|| single.to_step(position))
}
