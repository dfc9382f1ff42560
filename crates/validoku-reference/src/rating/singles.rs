//! Rows 1 to 6: the patterns that place a digit.

use super::patterns::lockings;
use super::position::{BOXES, count, lowest, tight_choices};
use super::{Position, Step};

pub(super) fn full_house(position: &Position) -> Option<Step> {
    let house = (0..position.houses.len()).find(|&house| position.blanks(house) == 1)?;
    let candidates = position.candidates_among(position.houses[house].clone(), !0);
    Some(Step::placing("full_house", 10, candidates[0]))
}

pub(super) fn hidden(position: &Position) -> Option<Step> {
    for house in 0..position.houses.len() {
        for digit in position.digits() {
            if let [cell] = position.cells_at(house, position.places(house, digit))[..] {
                let is_box = position.houses_of_kind(BOXES).contains(&house);
                let value = if is_box { 12 } else { 15 };
                return Some(Step::placing("hidden_single", value, (cell, digit)));
            }
        }
    }
    None
}

pub(super) fn naked(position: &Position) -> Option<Step> {
    let cell = position.marks.iter().position(|&set| count(set) == 1)?;
    let digit = lowest(position.marks[cell]);
    Some(Step::placing("naked_single", 23, (cell, digit)))
}

pub(super) fn after_locking(position: &Position) -> Option<Step> {
    for (base, cover, digit) in lockings(position) {
        let kind = base / position.grid.size();
        let (name, value) = match kind {
            BOXES => ("direct_pointing", 17),
            _ => ("direct_claiming", 19),
        };
        for third in position.houses_of_kind(kind).filter(|&third| third != base) {
            let lost = position.places_where(third, |c| position.houses[cover].contains(&c));
            if let Some(cell) = last_place(position, third, digit, lost) {
                return Some(Step::placing(name, value, (cell, digit)));
            }
        }
    }
    None
}

pub(super) fn after_hidden_set(position: &Position, n: usize) -> Option<Step> {
    let (name, value) = [("direct_hidden_pair", 20), ("direct_hidden_triple", 25)][n - 2];
    for house in (0..position.houses.len()).filter(|&house| position.blanks(house) > n) {
        for (digits, places) in tight_choices(&position.places_in(house), n) {
            for digit in position.digits().filter(|digit| digits >> digit & 1 == 0) {
                if let Some(cell) = last_place(position, house, digit, places) {
                    return Some(Step::placing(name, value, (cell, digit)));
                }
            }
        }
    }
    None
}

/// The one place left to a digit that has several in the house, once it has lost these.
fn last_place(position: &Position, house: usize, digit: usize, lost: u32) -> Option<usize> {
    let places = position.places(house, digit);
    let left = places & !lost;
    (count(places) >= 2 && count(left) == 1).then(|| position.houses[house][lowest(left)])
}
