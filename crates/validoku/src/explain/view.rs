//! What a proof sees in a position: the moves that are forced, and the dead ends.

use super::{DeadEnd, Step};
use crate::digits::set_bits;
use crate::general::pigeonhole::crowds;
use crate::logic::{Layout, Position};
use crate::puzzle::Restrictions;
use crate::rules::bit_of;
use crate::{Board, Digits, Unit};

/// A cell's index, and a digit for it.
pub(super) type Move = (usize, u8);

/// A valid board whose digits can be written and rubbed out, with the candidates that those and the marks leave.
#[derive(Clone)]
pub(super) struct View<'a> {
    position: Position<'static>,
    digits: Vec<u8>,
    restrictions: &'a Restrictions,
}

impl<'a> View<'a> {
    pub(super) fn new(board: &Board, restrictions: &'a Restrictions) -> Self {
        let (layout, digits) = (Layout::of(board.shape()), board.digits());
        Self {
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
        Digits(self.position.candidates(cell))
    }

    fn layout(&self) -> &'static Layout {
        self.position.layout
    }

    /// The cells of the unit that can take any of the digits.
    fn places(&self, unit: Unit, digits: u32) -> impl Iterator<Item = usize> + use<> {
        let unit = self.layout().number_of(unit);
        let places = set_bits(digits.into()).map(|digit| self.position.places(unit, digit));
        (self.layout()).cells_at(unit, places.fold(0, |all, places| all | places))
    }

    /// Boxes come first, being the easiest to take in at a glance.
    fn units(&self) -> impl Iterator<Item = Unit> + use<> {
        let shape = self.layout().shape;
        [Unit::Box, Unit::Row, Unit::Column]
            .into_iter()
            .skip(usize::from(!shape.has_boxes()))
            .flat_map(move |unit| (0..shape.size()).map(unit))
    }

    /// The digits that a unit lacks, and for each a mask of its places there.
    fn wants(&self, unit: Unit) -> (Vec<u8>, Vec<u32>) {
        let unit = self.layout().number_of(unit);
        let missing = Digits(self.layout().all & !self.position.placed(unit));
        let places_of = |digit: u8| (digit, self.position.places(unit, usize::from(digit) - 1));
        missing.iter().map(places_of).unzip()
    }

    /// The reason why a legal move is forced, if it is.
    pub(super) fn justify(&self, (index, digit): Move) -> Option<Step> {
        let cell = self.layout().shape.cell_at(index);
        let [row, column, block] = self.layout().shape.units_of(cell);
        [None, Some(block), Some(row), Some(column)]
            .into_iter()
            .map(|unit| Step { cell, digit, unit })
            .find(|step| self.forces(step))
    }

    /// Whether a legal step is forced for the reason that it gives.
    pub(super) fn forces(&self, step: &Step) -> bool {
        match step.unit {
            None => self.candidates(self.layout().index_of(step.cell)).len() == 1,
            Some(unit) => self.places(unit, bit_of(step.digit)).nth(1).is_none(),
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
        }
    }

    /// Every forced move, perhaps more than once.
    pub(super) fn forced_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for cell in (0..self.digits.len()).filter(|&cell| self.candidates(cell).len() == 1) {
            moves.extend(self.candidates(cell).iter().map(|digit| (cell, digit)));
        }
        for unit in self.units() {
            let lone = self.position.lone_digits()[self.layout().number_of(unit)];
            for digit in Digits(lone).iter() {
                moves.extend(self.places(unit, bit_of(digit)).map(|cell| (cell, digit)));
            }
        }
        moves
    }

    /// The dead ends in plain view, simplest first.
    pub(super) fn dead_ends(&self) -> Vec<DeadEnd> {
        let shape = self.layout().shape;
        let mut found: Vec<DeadEnd> = (0..self.digits.len())
            .filter(|&cell| self.digits[cell] == 0 && self.candidates(cell).is_empty())
            .map(|cell| shape.cell_at(cell))
            .map(|cell| DeadEnd::NoDigit { cell })
            .collect();
        for unit in self.units() {
            let (missing, places) = self.wants(unit);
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
