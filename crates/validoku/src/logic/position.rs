//! A board as a person works on it: the digits of each cell and the places of each digit, kept in step.

use super::layout::{Boxes, Layout};
use super::masks::members;
use super::step::Pattern;
use super::{Rating, Step, Technique};
use crate::digits::bit_of;
use crate::shape::MAX_SIZE;

/// Some units and some digits: those that have changed, or that are still to be searched.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    pub(super) units: u128,
    pub(super) digits: u32,
}

impl Scope {
    pub(super) fn add(&mut self, other: Self) {
        self.units |= other.units;
        self.digits |= other.digits;
    }

    pub(super) fn units(self) -> impl Iterator<Item = usize> {
        let mut units = self.units;
        std::iter::from_fn(move || {
            let unit = (units != 0).then_some(units.trailing_zeros() as usize);
            units &= units.wrapping_sub(1);
            unit
        })
    }
}

/// A board that repeats no digit, with its candidates. A digit counts from 0 here, and a filled cell has none.
#[derive(Clone)]
pub(crate) struct Position<'a> {
    pub(crate) layout: &'a Layout,
    candidates: Vec<u32>,
    /// By unit and digit.
    places: Vec<u32>,
    /// For each unit, the places of its blanks.
    blanks: [u32; 3 * MAX_SIZE],
    /// For each unit, the digits that it holds.
    placed: [u32; 3 * MAX_SIZE],
    /// For each unit, the digits that have exactly one place.
    lone_digits: [u32; 3 * MAX_SIZE],
    /// Where candidates have gone since this was last taken.
    pub(super) changes: Scope,
}

impl<'a> Position<'a> {
    /// `clues` are as in [`Board::digits`](crate::Board::digits). `marks` gives the digits that a blank is limited to.
    pub(crate) fn new(layout: &'a Layout, clues: &[u8], marks: impl Fn(usize) -> u32) -> Self {
        let size = layout.size;
        let (mut blanks, mut placed) = ([0; 3 * MAX_SIZE], [0; 3 * MAX_SIZE]);
        for (seats, &clue) in layout.seats.iter().zip(clues) {
            for seat in seats {
                placed[usize::from(seat.unit)] |= bit_of(clue);
                blanks[usize::from(seat.unit)] |= u32::from(clue == 0) << seat.place;
            }
        }
        let mut position = Self {
            layout,
            candidates: vec![0; clues.len()],
            places: vec![0; 3 * size * size],
            blanks,
            placed,
            lone_digits: [0; _],
            changes: Scope {
                units: (1 << layout.unit_count()) - 1,
                digits: layout.all,
            },
        };
        for cell in (0..clues.len()).filter(|&cell| clues[cell] == 0) {
            position.candidates[cell] = marks(cell) & position.unseen_from(cell);
            for digit in members(position.candidates[cell]) {
                for seat in layout.seats[cell] {
                    position.places[usize::from(seat.unit) * size + digit] |= 1 << seat.place;
                }
            }
        }
        for unit in 0..layout.unit_count() {
            let (mut once, mut twice) = (0, 0);
            for digits in layout.cells_of(unit).map(|cell| position.candidates[cell]) {
                twice |= once & digits;
                once |= digits;
            }
            position.lone_digits[unit] = once & !twice;
        }
        position
    }

    /// The digits that none of the cell's units holds.
    fn unseen_from(&self, cell: usize) -> u32 {
        let [block, row, column] = self.layout.units_of(cell).map(|unit| self.placed[unit]);
        self.layout.all & !(block | row | column)
    }

    #[inline(always)]
    pub(crate) fn candidates(&self, cell: usize) -> u32 {
        self.candidates[cell]
    }

    /// The candidates of every cell.
    pub(crate) fn all_candidates(&self) -> &[u32] {
        &self.candidates
    }

    /// The candidates at each place of a unit.
    #[inline(always)]
    pub(super) fn candidates_in(&self, unit: usize) -> [u32; MAX_SIZE] {
        let mut candidates = [0; MAX_SIZE];
        for (digits, cell) in candidates.iter_mut().zip(self.layout.cells_of(unit)) {
            *digits = self.candidates[cell];
        }
        candidates
    }

    /// The places of each digit in a unit.
    #[inline(always)]
    pub(crate) fn places_in(&self, unit: usize) -> &[u32] {
        &self.places[unit * self.layout.size..][..self.layout.size]
    }

    #[inline(always)]
    pub(crate) fn places(&self, unit: usize, digit: usize) -> u32 {
        self.places[unit * self.layout.size + digit]
    }

    /// For each unit, the places of its blanks.
    #[inline(always)]
    pub(crate) fn blanks(&self) -> &[u32] {
        &self.blanks[..self.layout.unit_count()]
    }

    /// For each unit, the digits that have exactly one place.
    #[inline(always)]
    pub(crate) fn lone_digits(&self) -> &[u32] {
        &self.lone_digits[..self.layout.unit_count()]
    }

    /// The digits that a unit holds.
    pub(crate) fn placed(&self, unit: usize) -> u32 {
        self.placed[unit]
    }

    pub(crate) fn is_blank(&self, cell: usize) -> bool {
        let seat = self.layout.seats[cell][0];
        self.blanks[usize::from(seat.unit)] >> seat.place & 1 == 1
    }

    pub(super) fn is_full(&self) -> bool {
        self.blanks().iter().all(|&blanks| blanks == 0)
    }

    /// Takes away a candidate that is there, or brings back one that is not.
    #[inline(always)]
    fn toggle(&mut self, cell: usize, digit: usize) {
        self.candidates[cell] ^= 1 << digit;
        for seat in self.layout.seats[cell] {
            let unit = usize::from(seat.unit);
            let places = &mut self.places[unit * self.layout.size + digit];
            *places ^= 1 << seat.place;
            let lone = &mut self.lone_digits[unit];
            *lone = *lone & !(1 << digit) | u32::from(places.is_power_of_two()) << digit;
        }
        self.changes.units |= self.layout.unit_sets[cell];
        self.changes.digits |= 1 << digit;
    }

    /// Takes these digits from a cell, as far as it has them.
    #[inline(always)]
    pub(super) fn remove(&mut self, cell: usize, digits: u32) {
        for digit in members(self.candidates[cell] & digits) {
            self.toggle(cell, digit);
        }
    }

    /// Writes in a blank a digit that none of its units holds.
    pub(crate) fn place(&mut self, cell: usize, digit: usize) {
        let layout = self.layout;
        self.remove(cell, layout.all);
        for seat in layout.seats[cell] {
            let unit = usize::from(seat.unit);
            self.blanks[unit] &= !(1 << seat.place);
            self.placed[unit] |= 1 << digit;
            for peer in layout.cells_at(unit, self.places(unit, digit)) {
                self.toggle(peer, digit);
            }
        }
    }

    /// Undoes [`place`](Self::place), in a position that has lost candidates in no other way.
    pub(crate) fn lift(&mut self, cell: usize, digit: usize, marks: impl Fn(usize) -> u32) {
        let layout = self.layout;
        for seat in layout.seats[cell] {
            self.blanks[usize::from(seat.unit)] |= 1 << seat.place;
            self.placed[usize::from(seat.unit)] &= !(1 << digit);
        }
        for cell in layout.peers(cell).chain([cell]) {
            if self.is_blank(cell) {
                let regained = marks(cell) & self.unseen_from(cell) & !self.candidates[cell];
                members(regained).for_each(|digit| self.toggle(cell, digit));
            }
        }
    }

    pub(super) fn apply(&mut self, step: &Step) {
        for &(cell, digit) in &step.remove {
            self.remove(self.layout.index_of(cell), bit_of(digit));
        }
        if let Some((cell, digit)) = step.place {
            self.place(self.layout.index_of(cell), usize::from(digit) - 1);
        }
    }

    /// The cells that have `digit` and see all of these.
    pub(super) fn seeing_all(&self, cells: &[usize], digit: usize) -> impl Iterator<Item = usize> {
        let peers = cells
            .iter()
            .take(1)
            .flat_map(|&first| self.layout.peers(first));
        peers.filter(move |&peer| {
            self.candidates[peer] >> digit & 1 == 1
                && cells.iter().all(|&cell| self.layout.sees(peer, cell))
        })
    }

    /// The step that takes these digits from these cells, unless they have none of them.
    ///
    /// `describe` gives the cells of the pattern and the rest of it.
    pub(super) fn removal(
        &self,
        (technique, tenths): (Technique, u8),
        targets: impl IntoIterator<Item = (usize, u32)>,
        describe: impl FnOnce() -> (Vec<usize>, Pattern),
    ) -> Option<Step> {
        let mut remove = Vec::new();
        for (cell, digits) in targets {
            for digit in members(self.candidates[cell] & digits) {
                remove.push((self.layout.shape.cell_at(cell), digit as u8 + 1));
            }
        }
        remove.sort_unstable();
        remove.dedup();
        (!remove.is_empty()).then(|| Step {
            remove,
            ..self.bare_step((technique, tenths), describe())
        })
    }

    /// The step that places a digit.
    pub(super) fn placement(
        &self,
        value: (Technique, u8),
        (cell, digit): (usize, usize),
        description: (Vec<usize>, Pattern),
    ) -> Step {
        Step {
            place: Some((self.layout.shape.cell_at(cell), digit as u8 + 1)),
            ..self.bare_step(value, description)
        }
    }

    fn bare_step(
        &self,
        (technique, tenths): (Technique, u8),
        (cells, pattern): (Vec<usize>, Pattern),
    ) -> Step {
        Step {
            technique,
            rating: Rating::from_tenths(tenths),
            place: None,
            remove: Vec::new(),
            cells: self.layout.named(cells),
            pattern,
            nested: Vec::new(),
            in_regions: self.layout.boxes == Boxes::Regions,
        }
    }
}
