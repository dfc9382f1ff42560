//! The bivalue universal grave: row 20 of the scale.
//!
//! If every blank had two candidates, and every digit two places in each unit that lacks it, then giving each blank
//! its other candidate would turn one solution into a second. So one of the *extra* candidates is true.

use super::masks::{Picks, has_more_than, has_two_to, lowest, those_that};
use super::step::{Escape, Pattern};
use super::{Position, Step, Technique};
use crate::Digits;

/// The most digits in the naked set of type 3.
const LARGEST_SET: usize = 6;

/// The first step of type 1, 2, 4 or 3.
pub(super) fn find(position: &Position) -> Option<Step> {
    let grave = Grave::of(position)?;
    if let [cell] = grave.cells[..] {
        return grave.step(56, [(cell, !grave.digits)], Escape::OneCell);
    }
    if grave.digits.is_power_of_two() {
        return grave.one_digit().or_else(|| grave.confined());
    }
    grave.confined().or_else(|| grave.naked_set())
}

/// The digits that have over two places in one of the cell's units, where no other of those has over two candidates.
fn extras_of(position: &Position, cell: usize) -> u32 {
    let layout = position.layout;
    let in_unit = |unit| {
        let others = layout.cells_of(unit).filter(|&other| other != cell);
        let crowded = others
            .map(|other| position.candidates(other))
            .filter(|&digits| has_more_than(digits, 2));
        let in_excess = those_that(position.places_in(unit), |places| has_more_than(places, 2));
        crowded.fold(in_excess, |extras, digits| extras & !digits)
    };
    let [block, row, column] = layout.units_of(cell).map(in_unit);
    position.candidates(cell) & (block | row | column)
}

struct Grave<'a> {
    position: &'a Position<'a>,
    /// For each cell of the board.
    extras: Vec<u32>,
    /// The cells that have extras, and all the digits of those.
    cells: Vec<usize>,
    digits: u32,
}

impl<'a> Grave<'a> {
    fn of(position: &'a Position) -> Option<Self> {
        let layout = position.layout;
        let mut extras = vec![0; layout.cell_count()];
        for (cell, &digits) in position.all_candidates().iter().enumerate() {
            if has_more_than(digits, 2) {
                extras[cell] = extras_of(position, cell);
            }
            if digits != 0 && !has_two_to(digits & !extras[cell], 2) {
                return None;
            }
        }
        let cells = Vec::from_iter((0..extras.len()).filter(|&cell| extras[cell] != 0));
        let mut bare = position.clone();
        cells
            .iter()
            .for_each(|&cell| bare.remove(cell, extras[cell]));
        let is_paired = |unit: usize| {
            let paired = those_that(bare.places_in(unit), |places| has_two_to(places, 2));
            paired | bare.placed(unit) == layout.all
        };
        (0..layout.unit_count()).all(is_paired).then(|| Self {
            position,
            digits: extras.iter().fold(0, |all, digits| all | digits),
            extras,
            cells,
        })
    }

    fn one_digit(&self) -> Option<Step> {
        let targets = self.position.seeing_all(&self.cells, lowest(self.digits));
        let digit = lowest(self.digits) as u8 + 1;
        self.step(
            57,
            targets.map(|cell| (cell, self.digits)),
            Escape::OneDigit { digit },
        )
    }

    fn confined(&self) -> Option<Step> {
        let (position, layout) = (self.position, self.position.layout);
        let [first, second] = self.cells[..] else {
            return None;
        };
        let (unit, _) = layout.shared_units(&self.cells).last()?;
        let shared = position.candidates(first) & position.candidates(second) & !self.digits;
        let escape = Escape::Confined {
            unit: layout.unit(unit),
            digit: lowest(shared) as u8 + 1,
        };
        let targets = [first, second].map(|cell| (cell, !(shared | self.extras[cell])));
        shared
            .is_power_of_two()
            .then(|| self.step(57, targets, escape))?
    }

    fn naked_set(&self) -> Option<Step> {
        let (position, layout) = (self.position, self.position.layout);
        layout.shared_units(&self.cells).find_map(|(unit, own)| {
            let sets = &position.candidates_in(unit)[..layout.size];
            let eligible = position.blanks()[unit] & !own;
            (2..=LARGEST_SET).find_map(|count| {
                let picks = Picks {
                    sets,
                    union_size: count,
                };
                picks.find(eligible, count - 1, 0, |others, digits| {
                    let rest = layout.cells_at(unit, eligible & !others);
                    let escape = Escape::NakedSet {
                        unit: layout.unit(unit),
                        digits: Digits(digits),
                        others: layout.named(layout.cells_at(unit, others)),
                    };
                    let targets = rest.map(|cell| (cell, digits));
                    (self.digits & !digits == 0)
                        .then(|| self.step(56 + count as u8, targets, escape))?
                })
            })
        })
    }

    fn step(
        &self,
        tenths: u8,
        targets: impl IntoIterator<Item = (usize, u32)>,
        escape: Escape,
    ) -> Option<Step> {
        self.position
            .removal((Technique::Bug, tenths), targets, || {
                let shape = self.position.layout.shape;
                let with_extras = |&cell: &usize| (shape.cell_at(cell), Digits(self.extras[cell]));
                let extras = self.cells.iter().map(with_extras).collect();
                (self.cells.clone(), Pattern::Grave { extras, escape })
            })
    }
}
