//! Unique rectangles and loops: row 16 of the scale.
//!
//! ```text
//!   | ab . . | ab  . . |   If these four cells had only a and b, the two could trade places in any solution. A puzzle
//!   | ab . . | abc . . |   has one solution, so an extra candidate, here c, is true. Cells with extras are *roofs*.
//! ```
//!
//! A longer loop works the same way, if each unit that it touches has one cell at an odd turn and one at an even turn.

use super::masks::{Picks, has_more_than, has_two_to, lowest, members, those_that};
use super::step::{Escape, Pattern};
use super::{Position, Step, Technique};
use crate::budget::Deadline;
use crate::shape::MAX_SIZE;
use crate::{Digits, OutOfBudget};

/// The cells tried between two looks at the clock.
const CLOCK_INTERVAL: u32 = 4096;

/// The loop step of the lowest value, and of those the lowest type.
pub(super) fn find(position: &Position, deadline: &Deadline) -> Result<Option<Step>, OutOfBudget> {
    let mut walk = Walk {
        position,
        deadline,
        pair: 0,
        path: Vec::new(),
        usable: [0; _],
        floor_places: [0; _],
        floors: 0,
        has_like_roofs: false,
        tries: 0,
        best: None,
    };
    for (start, &pair) in position.all_candidates().iter().enumerate() {
        walk.pair = pair;
        if has_two_to(pair, 2) && walk.has_partners(start) {
            walk.take_stock();
            if walk.floors > 1 || walk.has_like_roofs {
                walk.enter(start, Trail::default())?;
            }
        }
    }
    Ok(walk.best.map(|(_, step)| step))
}

/// What the path so far means for the next cell.
#[derive(Clone, Copy, Default)]
struct Trail {
    roofs: usize,
    extras: u32,
    /// The kind of unit that led here, as an index among a cell's three.
    last_kind: Option<usize>,
    /// The units of the cells that are an even number of turns before the next, and of the others.
    units: [u128; 2],
}

struct Walk<'a> {
    position: &'a Position<'a>,
    deadline: &'a Deadline,
    pair: u32,
    path: Vec<usize>,
    /// For each unit, the places that have the pair and share each of their units with another that has.
    usable: [u32; 3 * MAX_SIZE],
    /// Those of them that have just the pair, and their number.
    floor_places: [u32; 3 * MAX_SIZE],
    floors: usize,
    /// Whether three usable cells have one and the same extra digit, so that a loop may have more than two roofs.
    has_like_roofs: bool,
    tries: u32,
    /// With its value and its type.
    best: Option<((u8, u8), Step)>,
}

impl Walk<'_> {
    /// The places of a unit that have both digits.
    fn holders(&self, unit: usize) -> u32 {
        let (first, second) = (lowest(self.pair), self.pair.ilog2() as usize);
        self.position.places(unit, first) & self.position.places(unit, second)
    }

    fn has_partners(&self, cell: usize) -> bool {
        let units = self.position.layout.units_of(cell);
        units.iter().fold(true, |all, &unit| {
            all & has_more_than(self.holders(unit), 1)
        })
    }

    fn take_stock(&mut self) {
        let layout = self.position.layout;
        let (mut once, mut twice, mut thrice) = (0, 0, 0);
        (self.floors, self.usable, self.floor_places) = (0, [0; _], [0; _]);
        for unit in 0..layout.size {
            for cell in layout.cells_at(unit, self.holders(unit)) {
                let (extras, is_usable) = (
                    self.position.candidates(cell) & !self.pair,
                    self.has_partners(cell),
                );
                let is_floor = is_usable & (extras == 0);
                for seat in layout.seats[cell] {
                    self.usable[usize::from(seat.unit)] |= u32::from(is_usable) << seat.place;
                    self.floor_places[usize::from(seat.unit)] |= u32::from(is_floor) << seat.place;
                }
                self.floors += usize::from(is_floor);
                let extra = if is_usable & extras.is_power_of_two() {
                    extras
                } else {
                    0
                };
                (once, twice, thrice) =
                    (once | extra, twice | once & extra, thrice | twice & extra);
            }
        }
        self.has_like_roofs = thrice != 0;
    }

    /// Whether the path, with this cell, has enough cells left to become a loop, if it takes no third roof.
    fn could_close(&self, next: usize, trail: &Trail) -> bool {
        let length = self.path.len() + 1;
        let cells_left = self.floors - (length - trail.roofs) + 2usize.saturating_sub(trail.roofs);
        // Each further cell pairs off three units at most.
        let unpaired = trail.units[0] ^ trail.units[1] ^ self.position.layout.unit_sets[next];
        length + cells_left >= 4 && unpaired.count_ones() as usize <= 3 * cells_left
    }

    fn enter(&mut self, cell: usize, mut trail: Trail) -> Result<(), OutOfBudget> {
        let layout = self.position.layout;
        self.tries += 1;
        if self.tries.is_multiple_of(CLOCK_INTERVAL) {
            self.deadline.check()?;
        }
        self.path.push(cell);
        trail.units = [trail.units[1], trail.units[0] | layout.unit_sets[cell]];
        let kinds = layout.units_of(cell).into_iter().enumerate();
        let mut exits = kinds.filter(move |&(kind, _)| trail.last_kind != Some(kind));
        if trail.units[0] == trail.units[1] {
            if exits.any(|(_, unit)| layout.is_in(self.path[0], unit)) {
                self.close();
            }
        } else if self.could_win(1, 0, 1) {
            exits.try_for_each(|(kind, unit)| self.leave_by(kind, unit, &mut trail))?;
        }
        self.path.pop();
        Ok(())
    }

    fn leave_by(&mut self, kind: usize, unit: usize, trail: &mut Trail) -> Result<(), OutOfBudget> {
        let layout = self.position.layout;
        // The scale counts the extras of every cell that it looks at, even one that cannot join, against a third roof.
        let allows_more_roofs =
            |trail: &Trail, like_roofs: bool| like_roofs && !has_more_than(trail.extras, 1);
        let places = match allows_more_roofs(trail, self.has_like_roofs) {
            true => self.holders(unit),
            false if trail.units[0] >> unit & 1 == 1 => 0,
            false if trail.roofs < 2 => self.usable[unit],
            false => self.floor_places[unit],
        };
        for place in members(places) {
            let next = layout.cell_at(unit, place);
            let extras = self.position.candidates(next) & !self.pair;
            trail.extras |= extras;
            let onward = Trail {
                roofs: trail.roofs + usize::from(extras != 0),
                last_kind: Some(kind),
                ..*trail
            };
            let is_free = trail.units[0] & layout.unit_sets[next] == 0;
            if is_free & (self.usable[unit] >> place & 1 == 1) & (self.path.last() != Some(&next))
                && (allows_more_roofs(trail, self.has_like_roofs)
                    || (extras == 0 || onward.roofs <= 2) && self.could_close(next, &onward))
            {
                self.enter(next, onward)?;
            }
        }
        Ok(())
    }

    /// The value of the path with `more` cells, as a loop.
    fn base_value(&self, more: usize) -> u8 {
        match self.path.len() + more {
            ..=4 => 45,
            5..=6 => 46,
            7..=8 => 47,
            _ => 50,
        }
    }

    fn could_win(&self, more: usize, surcharge: usize, kind: u8) -> bool {
        let rank = (self.base_value(more) + surcharge as u8, kind);
        self.best.as_ref().is_none_or(|(best, _)| rank < *best)
    }

    /// Tries each type on the path, which is a loop.
    fn close(&mut self) {
        let (position, pair) = (self.position, self.pair);
        let is_roof = |&cell: &usize| position.candidates(cell) != pair;
        let roofs = Vec::from_iter(self.path.iter().copied().filter(is_roof));
        let extras = (roofs.iter()).fold(0, |all, &roof| all | position.candidates(roof) & !pair);
        if let [roof] = roofs[..] {
            return self.offer(1, 0, [(roof, pair)], Escape::OneCell);
        }
        if extras.is_power_of_two() {
            let targets = position.seeing_all(&roofs, lowest(extras));
            let digit = lowest(extras) as u8 + 1;
            self.offer(
                2,
                0,
                targets.map(|cell| (cell, extras)),
                Escape::OneDigit { digit },
            );
        }
        if roofs.len() != 2 {
            return;
        }
        if has_more_than(extras, 1) {
            for count in extras.count_ones() as usize..=position.layout.size / 2 {
                for (unit, places) in position.layout.shared_units(&roofs) {
                    self.try_naked_sets(unit, places, extras, count);
                    self.try_hidden_sets(unit, places, extras, count);
                }
            }
        }
        for digit in members(pair) {
            for (unit, places) in position.layout.shared_units(&roofs) {
                if position.places(unit, digit) == places {
                    let targets = roofs.iter().map(|&roof| (roof, pair & !(1 << digit)));
                    let (unit, digit) = (position.layout.unit(unit), digit as u8 + 1);
                    self.offer(4, 0, targets, Escape::Confined { unit, digit });
                }
            }
        }
    }

    /// The two roofs, at these places of the unit, as one cell of a naked set of `count`.
    fn try_naked_sets(&mut self, unit: usize, roofs: u32, extras: u32, count: usize) {
        let (layout, blanks) = (self.position.layout, self.position.blanks()[unit]);
        if !has_more_than(blanks, 2 * count - 1) || !self.could_win(0, count - 1, 3) {
            return;
        }
        let sets = &self.position.candidates_in(unit)[..layout.size];
        let in_both = members(roofs).fold(extras, |digits, roof| digits & sets[roof]);
        let eligible = those_that(sets, |digits| has_two_to(digits, count)) & !roofs;
        let picks = Picks {
            sets,
            union_size: count,
        };
        picks.find(
            eligible,
            count - 1,
            in_both,
            |others, digits| -> Option<()> {
                if extras & !digits == 0 {
                    let rest = layout.cells_at(unit, blanks & !roofs & !others);
                    let escape = Escape::NakedSet {
                        unit: layout.unit(unit),
                        digits: Digits(digits),
                        others: layout.named(layout.cells_at(unit, others)),
                    };
                    self.offer(3, count - 1, rest.map(|cell| (cell, digits)), escape);
                }
                None
            },
        );
    }

    /// The two roofs as one cell of a hidden set of `count`, which has both digits of the loop.
    fn try_hidden_sets(&mut self, unit: usize, roofs: u32, extras: u32, count: usize) {
        let (position, layout, pair) = (self.position, self.position.layout, self.pair);
        if !has_more_than(position.blanks()[unit], 2 * count) || !self.could_win(0, count - 2, 3) {
            return;
        }
        let sets = position.places_in(unit);
        let of_pair = members(pair).fold(0, |places, digit| places | sets[digit]);
        let eligible = those_that(sets, |places| places != 0) & !pair & !extras;
        let picks = Picks {
            sets,
            union_size: count + 1,
        };
        picks.find(
            eligible,
            count - 2,
            of_pair,
            |picked, places| -> Option<()> {
                let (digits, others) = (picked | pair, layout.cells_at(unit, places & !roofs));
                let escape = Escape::HiddenSet {
                    unit: layout.unit(unit),
                    digits: Digits(digits),
                    others: layout.named(others.clone()),
                };
                self.offer(3, count - 2, others.map(|cell| (cell, !digits)), escape);
                None
            },
        );
    }

    /// Keeps the step of this type, worth `surcharge` tenths more than its loop, if it is the best so far.
    fn offer(
        &mut self,
        kind: u8,
        surcharge: usize,
        targets: impl IntoIterator<Item = (usize, u32)>,
        escape: Escape,
    ) {
        if !self.could_win(0, surcharge, kind) {
            return;
        }
        let (position, tenths) = (self.position, self.base_value(0) + surcharge as u8);
        let technique = match self.path.len() {
            4 => Technique::UniqueRectangle,
            _ => Technique::UniqueLoop,
        };
        let step = position.removal((technique, tenths), targets, || {
            let extras = self.path.iter().map(|&cell| {
                let extras = Digits(position.candidates(cell) & !self.pair);
                (position.layout.shape.cell_at(cell), extras)
            });
            let pattern = Pattern::Loop {
                digits: Digits(self.pair),
                extras: extras.filter(|(_, extras)| !extras.is_empty()).collect(),
                escape,
            };
            (self.path.clone(), pattern)
        });
        if let Some(step) = step {
            self.best = Some(((tenths, kind), step));
        }
    }
}
