//! Row 20: the bivalue universal grave.

use super::position::{choices, count, members};
use super::{Position, Step};

/// Tries the types in the order 1, 2, 4, 3.
pub(super) fn first(position: &Position) -> Option<Step> {
    let grave = without_extras(position)?;
    let extras_of = |cell: usize| position.marks[cell] & !grave.marks[cell];
    let cells = Vec::from_iter(position.cells().filter(|&cell| extras_of(cell) != 0));
    let extras = cells.iter().fold(0, |all, &cell| all | extras_of(cell));
    if cells.len() <= 1 {
        return Step::removing("bug", 56, grave.candidates_among(cells, !0));
    }
    let houses = position.common_houses(&cells);
    let mut found = Vec::new();
    if count(extras) == 1 {
        let peers = position.common_peers(&cells);
        found.push((57, position.candidates_among(peers, extras)));
    }
    let shared = grave.marks[cells[0]] & grave.marks[cells[1]];
    if cells.len() == 2 && !houses.is_empty() && count(shared) == 1 {
        found.push((57, grave.candidates_among(cells.clone(), !shared)));
    }
    for house in houses {
        let theirs = position.places_where(house, |cell| cells.contains(&cell));
        let mut marks = position.marks_in(house);
        members(theirs).for_each(|place| marks[place] = 0);
        for n in 2..=6 {
            for (others, digits) in choices(&marks, n - 1) {
                if count(digits) == n && extras & !digits == 0 {
                    let rest = position.cells_at(house, !(theirs | others));
                    found.push((57 + n - 1, position.candidates_among(rest, digits)));
                }
            }
        }
    }
    (found.into_iter()).find_map(|(value, remove)| Step::removing("bug", value, remove))
}

/// The position less its extra candidates, if that is a grave.
fn without_extras(position: &Position) -> Option<Position> {
    let is_paired = |set: u32| matches!(count(set), 0 | 2);
    let mut grave = position.clone();
    for house in 0..position.houses.len() {
        let crowded = position.places_where(house, |cell| count(position.marks[cell]) >= 3);
        for digit in position.digits() {
            let places = position.places(house, digit);
            if !is_paired(places)
                && let [cell] = position.cells_at(house, places & crowded)[..]
            {
                grave.erase((cell, digit));
            }
        }
    }
    let mut blanks = position.cells().filter(|&cell| grave.grid.cells[cell] == 0);
    let mut places = (0..grave.houses.len()).flat_map(|house| grave.places_in(house));
    (blanks.all(|cell| count(grave.marks[cell]) == 2) && places.all(is_paired)).then_some(grave)
}
