//! Rows 7 to 15 and 17 to 19: locked candidates, sets, fish and wings.

use super::position::{BOXES, COLUMNS, ROWS, count, members, tight_choices};
use super::{Candidate, Position, Step};

/// A step, and what it rests on: that none of `cells` has any of `digits`.
pub(super) struct Pattern {
    pub(super) step: Step,
    pub(super) cells: Vec<usize>,
    pub(super) digits: u32,
}

impl Pattern {
    fn new(
        (name, value): (&'static str, usize),
        remove: Vec<Candidate>,
        cells: Vec<usize>,
        digits: u32,
    ) -> Option<Self> {
        Step::removing(name, value, remove).map(|step| Self {
            step,
            cells,
            digits,
        })
    }
}

/// Each base house, cover house and digit such that the digit's several places in the base all lie in the cover.
pub(super) fn lockings(position: &Position) -> Vec<(usize, usize, usize)> {
    let mut found = Vec::new();
    for (bases, covers) in [
        (BOXES, COLUMNS),
        (BOXES, ROWS),
        (COLUMNS, BOXES),
        (ROWS, BOXES),
    ] {
        for base in position.houses_of_kind(bases) {
            let places = position.places_in(base);
            for cover in position.houses_of_kind(covers) {
                let shared =
                    position.places_where(base, |c| position.houses_of[c].contains(&cover));
                let is_locked = |&d: &usize| count(places[d]) >= 2 && places[d] & !shared == 0;
                found.extend((position.digits().filter(is_locked)).map(|d| (base, cover, d)));
            }
        }
    }
    found
}

pub(super) fn locked(position: &Position) -> Vec<Pattern> {
    let outside = |house: usize, other: usize| {
        let places = position.places_where(house, |c| !position.houses_of[c].contains(&other));
        position.cells_at(house, places)
    };
    let pattern = |(base, cover, digit): (usize, usize, usize)| {
        let row = match base / position.grid.size() {
            BOXES => ("pointing", 26),
            _ => ("claiming", 28),
        };
        let remove = position.candidates_among(outside(cover, base), 1 << digit);
        Pattern::new(row, remove, outside(base, cover), 1 << digit)
    };
    lockings(position).into_iter().filter_map(pattern).collect()
}

pub(super) fn naked_sets(position: &Position, n: usize) -> Vec<Pattern> {
    let row = [("naked_pair", 30), ("naked_triple", 36), ("naked_quad", 50)][n - 2];
    let mut found = Vec::new();
    for house in (0..position.houses.len()).filter(|&house| position.blanks(house) >= 2 * n) {
        for (places, digits) in tight_choices(&position.marks_in(house), n) {
            let remove = position.candidates_among(position.cells_at(house, !places), digits);
            let cells = position.cells_at(house, places);
            found.extend(Pattern::new(row, remove, cells, !digits));
        }
    }
    found
}

pub(super) fn hidden_sets(position: &Position, n: usize) -> Vec<Pattern> {
    let names = ["hidden_pair", "hidden_triple", "hidden_quad"];
    let row = (names[n - 2], [34, 40, 54][n - 2]);
    let mut found = Vec::new();
    for house in (0..position.houses.len()).filter(|&house| position.blanks(house) > 2 * n) {
        for (digits, places) in tight_choices(&position.places_in(house), n) {
            let remove = position.candidates_among(position.cells_at(house, places), !digits);
            let others = position.cells_at(house, !places);
            found.extend(Pattern::new(row, remove, others, digits));
        }
    }
    found
}

pub(super) fn fish(position: &Position, n: usize) -> Vec<Pattern> {
    let row = [("x_wing", 32), ("swordfish", 38), ("jellyfish", 52)][n - 2];
    let size = position.grid.size();
    let mut found = Vec::new();
    for digit in position.digits() {
        let placed = position.grid.cells.iter().filter(|&&d| d == digit as u8);
        if placed.count() + 2 * n > size {
            continue;
        }
        for kind in [COLUMNS, ROWS] {
            let lines = position.houses_of_kind(kind);
            let places = Vec::from_iter(lines.map(|line| position.places(line, digit)));
            let cells = |lines: u32, places: u32| -> Vec<usize> {
                let lines = members(lines).take_while(|&line| line < size);
                Vec::from_iter(lines.flat_map(|line| position.cells_at(kind * size + line, places)))
            };
            for (bases, covers) in tight_choices(&places, n) {
                let remove = position.candidates_among(cells(!bases, covers), 1 << digit);
                let pattern = Pattern::new(row, remove, cells(bases, !covers), 1 << digit);
                found.extend(pattern.map(|pattern| ((kind, bases, digit), pattern)));
            }
        }
    }
    found.sort_by_key(|&(order, _)| order);
    found.into_iter().map(|(_, pattern)| pattern).collect()
}

/// The first XY-wing, whose pivot has two candidates, or XYZ-wing, whose pivot has three.
pub(super) fn wing(position: &Position, n: usize) -> Option<Step> {
    let (name, value) = [("xy_wing", 42), ("xyz_wing", 44)][n - 2];
    let marks = &position.marks;
    for pivot in position.cells().filter(|&cell| count(marks[cell]) == n) {
        let mut wings = position.peers(pivot);
        wings.retain(|&cell| count(marks[cell]) == 2);
        for &first in &wings {
            for &second in &wings {
                let (z, xy) = (marks[first] & marks[second], marks[first] ^ marks[second]);
                if count(z) != 1 || marks[pivot] & !z != xy {
                    continue;
                }
                let mut holders = vec![first, second, pivot];
                holders.retain(|&cell| marks[cell] & z != 0);
                let remove = position.candidates_among(position.common_peers(&holders), z);
                if let Some(step) = Step::removing(name, value, remove) {
                    return Some(step);
                }
            }
        }
    }
    None
}
