//! A valid board as a person sees it: digits, and the candidates that those and the pencil marks leave.

use super::{DeadEnd, Step};
use crate::digits::set_bits;
use crate::general::Geometry;
use crate::general::pigeonhole::crowds;
use crate::puzzle::Restrictions;
use crate::rules::bit_of;
use crate::shape::MAX_SIZE;
use crate::{Board, Digits, Unit};

/// A cell's index, and a digit for it.
pub(super) type Move = (usize, u8);

#[derive(Clone)]
pub(super) struct Position {
    geometry: &'static Geometry,
    digits: Vec<u8>,
    /// For each cell, the digits that its pencil marks allow.
    pub(super) allowed: Vec<u32>,
    used: [u32; 3 * MAX_SIZE],
}

impl Position {
    pub(super) fn new(board: &Board, restrictions: &Restrictions) -> Self {
        let mut position = Self {
            geometry: Geometry::of(board.shape()),
            digits: vec![0; board.digits().len()],
            allowed: (0..board.digits().len())
                .map(|cell| restrictions.allowed(cell))
                .collect(),
            used: [0; _],
        };
        for (cell, &digit) in board.digits().iter().enumerate() {
            position.set(cell, digit);
        }
        position
    }

    /// Writes a digit that breaks no rule, or a blank for 0.
    pub(super) fn set(&mut self, cell: usize, digit: u8) {
        let change = bit_of(self.digits[cell]) ^ bit_of(digit);
        self.digits[cell] = digit;
        for unit in self.geometry.units_of(cell) {
            self.used[unit] ^= change;
        }
    }

    /// A filled cell has none.
    pub(super) fn candidates(&self, cell: usize) -> Digits {
        let [row, column, block] = self.geometry.units_of(cell).map(|unit| self.used[unit]);
        let left = self.geometry.all & self.allowed[cell] & !(row | column | block);
        Digits(if self.digits[cell] == 0 { left } else { 0 })
    }

    fn number_of(&self, unit: Unit) -> usize {
        match unit {
            Unit::Row(row) => row,
            Unit::Column(column) => self.geometry.size + column,
            Unit::Box(index) => 2 * self.geometry.size + index,
        }
    }

    fn cells_of(&self, unit: Unit) -> impl Iterator<Item = usize> + Clone {
        self.geometry.cells_of(self.number_of(unit))
    }

    /// The cells of the unit that can take any of the digits.
    fn places(&self, unit: Unit, digits: u32) -> impl Iterator<Item = usize> {
        self.cells_of(unit)
            .filter(move |&cell| self.candidates(cell).0 & digits != 0)
    }

    /// Boxes come first, being the easiest to take in at a glance.
    fn units(&self) -> impl Iterator<Item = Unit> + use<> {
        let size = self.geometry.size;
        [Unit::Box, Unit::Row, Unit::Column]
            .into_iter()
            .skip(usize::from(!self.geometry.shape.has_boxes()))
            .flat_map(move |unit| (0..size).map(unit))
    }

    /// The digits that a unit lacks, and for each a mask of its places there.
    fn wants(&self, unit: Unit) -> (Vec<u8>, Vec<u32>) {
        let mut places = [0; MAX_SIZE];
        for (place, cell) in self.cells_of(unit).enumerate() {
            set_bits(self.candidates(cell).0.into()).for_each(|bit| places[bit] |= 1 << place);
        }
        let missing = Digits(self.geometry.all & !self.used[self.number_of(unit)]);
        let places_of = |digit: u8| (digit, places[usize::from(digit) - 1]);
        missing.iter().map(places_of).unzip()
    }

    /// The reason why a legal move is forced, if it is.
    pub(super) fn justify(&self, (index, digit): Move) -> Option<Step> {
        let cell = self.geometry.shape.cell_at(index);
        let [row, column, block] = self.geometry.shape.units_of(cell);
        [None, Some(block), Some(row), Some(column)]
            .into_iter()
            .map(|unit| Step { cell, digit, unit })
            .find(|step| self.forces(step))
    }

    /// Whether a legal step is forced for the reason that it gives.
    pub(super) fn forces(&self, step: &Step) -> bool {
        match step.unit {
            None => self.candidates(self.index_of(step.cell)).len() == 1,
            Some(unit) => self.places(unit, bit_of(step.digit)).nth(1).is_none(),
        }
    }

    pub(super) fn index_of(&self, cell: crate::Cell) -> usize {
        cell.row * self.geometry.size + cell.column
    }

    /// Whether a dead end of some fuller position is one here too.
    pub(super) fn is_stuck_at(&self, dead_end: &DeadEnd) -> bool {
        match *dead_end {
            DeadEnd::NoDigit { cell } => self.candidates(self.index_of(cell)).is_empty(),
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
            let (mut once, mut twice) = (0, 0);
            for Digits(mask) in self.cells_of(unit).map(|cell| self.candidates(cell)) {
                twice |= once & mask;
                once |= mask;
            }
            for digit in Digits(once & !twice).iter() {
                moves.extend(self.places(unit, bit_of(digit)).map(|cell| (cell, digit)));
            }
        }
        moves
    }

    /// The dead ends in plain view, simplest first.
    pub(super) fn dead_ends(&self) -> Vec<DeadEnd> {
        let shape = self.geometry.shape;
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
