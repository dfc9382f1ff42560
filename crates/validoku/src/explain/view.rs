//! What a proof sees in a position: the moves that are forced, and the dead ends.

use super::sight::Sight;
use super::{DeadEnd, Step};
use crate::digits::{bit_of, set_bits};
use crate::logic::{Layout, Position};
use crate::pigeonhole::crowds;
use crate::puzzle::Restrictions;
use crate::{Board, Digits, Unit};
use std::borrow::Cow;

/// A cell's index, and a digit for it.
pub(super) type Move = (usize, u8);

/// A valid board whose digits can be written and rubbed out, with the candidates that those, the marks and each rule
/// by itself leave.
#[derive(Clone)]
pub(super) struct View<'a> {
    sight: &'a Sight<'a>,
    position: Position<'a>,
    digits: Vec<u8>,
    restrictions: &'a Restrictions,
    /// The variant rules that it heeds, as places in their list.
    pub(super) rules: Vec<usize>,
}

impl<'a> View<'a> {
    pub(super) fn new(sight: &'a Sight, board: &Board, restrictions: &'a Restrictions) -> Self {
        let (layout, digits) = (sight.layout(), board.digits());
        Self {
            sight,
            rules: sight.rules().collect(),
            position: Position::new(layout, digits, |cell| restrictions.allowed(cell)),
            digits: digits.to_vec(),
            restrictions,
        }
    }

    /// Writes in a blank a digit that breaks no rule, or clears a cell for 0.
    pub(super) fn set(&mut self, cell: usize, digit: u8) {
        let bit = |digit: u8| usize::from(digit) - 1;
        match std::mem::replace(&mut self.digits[cell], digit) {
            0 => self.position.place(cell, bit(digit)),
            old => (self.position).lift(cell, bit(old), |cell| self.restrictions.allowed(cell)),
        }
    }

    /// A filled cell has none.
    pub(super) fn candidates(&self, cell: usize) -> Digits {
        Digits(self.position.candidates(cell) & self.narrowed([cell])(cell))
    }

    /// The digit of each filled cell and the candidates of each blank, before any variant rule.
    fn masks(&self) -> Vec<u32> {
        let masks = self.digits.iter().zip(self.position.all_candidates());
        masks.map(|(&digit, &open)| bit_of(digit) | open).collect()
    }

    /// For each of these cells, a mask of what the rules leave. A rule that cannot be kept takes nothing away.
    fn narrowed<C: IntoIterator<Item = usize>>(&self, cells: C) -> impl Fn(usize) -> u32 + use<C> {
        let mut left = Vec::new();
        if !self.rules.is_empty() && !self.sight.is_worn_out() {
            let (masks, cells) = (self.masks(), Vec::from_iter(cells));
            let near = (self.rules.iter()).filter(|&&rule| self.sight.bears_on(rule, &cells));
            left.extend(near.filter_map(|&rule| self.sight.narrowed_by(rule, &masks)));
        }
        move |cell| left.iter().fold(u32::MAX, |all, left| all & left[cell])
    }

    fn is_broken(&self, rule: usize) -> bool {
        !self.sight.is_worn_out()
            && self.rules.contains(&rule)
            && self.sight.narrowed_by(rule, &self.masks()).is_none()
    }

    fn layout(&self) -> &'a Layout {
        self.position.layout
    }

    /// The cells of the unit that can take any of the digits.
    fn places(&self, unit: Unit, digits: u32) -> impl Iterator<Item = usize> + use<'a> {
        let (layout, unit) = (self.layout(), self.layout().number_of(unit));
        let places = set_bits(digits.into()).map(|digit| self.position.places(unit, digit));
        let mut places = places.fold(0, |all, places| all | places);
        if !self.rules.is_empty() {
            let left = self.narrowed(layout.cells_at(unit, places));
            for (place, cell) in layout.cells_of(unit).enumerate() {
                if self.position.candidates(cell) & left(cell) & digits == 0 {
                    places &= !(1 << place);
                }
            }
        }
        layout.cells_at(unit, places)
    }

    /// Boxes come first, being the easiest to take in at a glance.
    fn units(&self) -> impl Iterator<Item = Unit> + use<> {
        let size = self.layout().size;
        [Unit::Box, Unit::Row, Unit::Column]
            .into_iter()
            .skip(usize::from(self.layout().unit(0) != Unit::Box(0)))
            .flat_map(move |unit| (0..size).map(unit))
    }

    /// The position without the candidates that the rules take away.
    fn ruled(&self) -> Cow<'_, Position<'a>> {
        if self.rules.is_empty() {
            return Cow::Borrowed(&self.position);
        }
        let left = self.narrowed(0..self.digits.len());
        let allowed = |cell| self.position.candidates(cell) & left(cell);
        Cow::Owned(Position::new(self.layout(), &self.digits, allowed))
    }

    /// The reason why a move is forced, if it is.
    pub(super) fn justify(&self, (index, digit): Move) -> Option<Step> {
        let layout = self.layout();
        let cell = layout.shape.cell_at(index);
        let [block, row, column] = layout.units_of(index).map(|unit| layout.unit(unit));
        [None, Some(block), Some(row), Some(column)]
            .into_iter()
            .map(|unit| Step { cell, digit, unit })
            .find(|step| self.forces(step))
    }

    /// Whether a step is forced for the reason that it gives.
    pub(super) fn forces(&self, step: &Step) -> bool {
        let cell = self.layout().index_of(step.cell);
        match step.unit {
            None => self.candidates(cell).0 == bit_of(step.digit),
            Some(unit) => self.places(unit, bit_of(step.digit)).eq([cell]),
        }
    }

    /// Whether a dead end of some fuller position is one here too.
    pub(super) fn is_stuck_at(&self, dead_end: &DeadEnd) -> bool {
        match *dead_end {
            DeadEnd::NoDigit { cell } => self.candidates(self.layout().index_of(cell)).is_empty(),
            DeadEnd::NoPlace { unit, digit } => self.places(unit, bit_of(digit)).next().is_none(),
            DeadEnd::TooFewCells { unit, digits, .. } => {
                self.places(unit, digits.0).count() < digits.len()
            }
            DeadEnd::BrokenRule { index } => self.is_broken(index),
        }
    }

    /// Drops each rule that `holds` is true without, and gives the rest.
    pub(super) fn keep_needed_rules(&mut self, holds: impl Fn(&mut Self) -> bool) -> Vec<usize> {
        for place in (0..self.rules.len()).rev() {
            let rule = self.rules.remove(place);
            if !holds(self) {
                self.rules.insert(place, rule);
            }
        }
        self.rules.clone()
    }

    /// Every forced move, perhaps more than once.
    pub(super) fn forced_moves(&self) -> Vec<Move> {
        let (position, layout, mut moves) = (self.ruled(), self.layout(), Vec::new());
        for (cell, &digits) in position.all_candidates().iter().enumerate() {
            moves.extend(Digits(digits).only().map(|digit| (cell, digit)));
        }
        for unit in self.units().map(|unit| layout.number_of(unit)) {
            for digit in Digits(position.lone_digits()[unit]).iter() {
                let places = position.places(unit, usize::from(digit) - 1);
                moves.extend(layout.cells_at(unit, places).map(|cell| (cell, digit)));
            }
        }
        moves
    }

    /// The dead ends in plain view, simplest first. Beside a rule that cannot be kept, no other is worth telling.
    pub(super) fn dead_ends(&self) -> Vec<DeadEnd> {
        let broken = self.rules.iter().filter(|&&rule| self.is_broken(rule));
        let mut found = Vec::from_iter(broken.map(|&index| DeadEnd::BrokenRule { index }));
        if !found.is_empty() {
            return found;
        }
        let (position, shape) = (self.ruled(), self.layout().shape);
        let emptied = (0..self.digits.len())
            .filter(|&cell| self.digits[cell] == 0 && position.candidates(cell) == 0)
            .map(|cell| shape.cell_at(cell));
        found.extend(emptied.map(|cell| DeadEnd::NoDigit { cell }));
        for unit in self.units() {
            let (missing, places) = wants(&position, unit);
            for crowd in crowds(&places) {
                let pigeons = set_bits(crowd.pigeons.into()).map(|pigeon| missing[pigeon]);
                let digits = Digits(pigeons.map(bit_of).sum());
                let cells = self.places(unit, digits.0).map(|cell| shape.cell_at(cell));
                found.push(match digits.iter().next() {
                    Some(digit) if digits.len() == 1 => DeadEnd::NoPlace { unit, digit },
                    _ => DeadEnd::TooFewCells {
                        unit,
                        digits,
                        cells: cells.collect(),
                    },
                });
            }
        }
        found.sort_by_key(DeadEnd::digit_count);
        found
    }
}

/// The digits that a unit lacks, and for each a mask of its places there.
fn wants(position: &Position, unit: Unit) -> (Vec<u8>, Vec<u32>) {
    let unit = position.layout.number_of(unit);
    let missing = Digits(position.layout.all & !position.placed(unit));
    let places_of = |digit: u8| (digit, position.places(unit, usize::from(digit) - 1));
    missing.iter().map(places_of).unzip()
}
