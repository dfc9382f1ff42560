//! Row 16: unique rectangles and loops.

use super::position::{choices, count, members};
use super::{Candidate, Position, Step};

/// The step of lowest value, then of lowest type, then the first found.
pub(super) fn best(position: &Position) -> Option<Step> {
    let mut found = Vec::new();
    for start in (position.cells()).filter(|&cell| count(position.marks[cell]) == 2) {
        let mut loops = Vec::new();
        extend(position, &mut vec![start], None, 0, &mut loops);
        for cells in loops {
            let (name, value) = match cells.len() {
                4 => ("unique_rectangle", 45),
                6 => ("unique_loop", 46),
                8 => ("unique_loop", 47),
                _ => ("unique_loop", 50),
            };
            for (kind, surcharge, remove) in uses(position, &cells) {
                let step = Step::removing(name, value + surcharge, remove);
                found.extend(step.map(|step| (kind, step)));
            }
        }
    }
    let best = (found.into_iter()).min_by_key(|(kind, step)| (step.value, *kind));
    best.map(|(_, step)| step)
}

/// Finds the loops that begin with `path`. `extras` is never reset between a cell's branches, as the scale has it.
fn extend(
    position: &Position,
    path: &mut Vec<usize>,
    last_kind: Option<usize>,
    mut extras: u32,
    loops: &mut Vec<Vec<usize>>,
) {
    let pair = position.marks[path[0]];
    let roofs = path.iter().filter(|&&c| position.marks[c] != pair).count();
    for kind in (0..3).filter(|&kind| Some(kind) != last_kind) {
        for &next in &position.houses[position.houses_of[path[path.len() - 1]][kind]] {
            let marks = position.marks[next];
            if next == path[0] && path.len() >= 4 && is_deadly(position, path) {
                loops.push(path.clone());
            } else if marks & pair == pair && !path.contains(&next) {
                extras |= marks & !pair;
                if marks == pair || roofs < 2 || count(extras) == 1 {
                    path.push(next);
                    if can_alternate(position, path) {
                        extend(position, path, Some(kind), extras, loops);
                    }
                    path.pop();
                }
            }
        }
    }
}

/// Whether no two odd cells share a house, nor two even ones. Without this test the paths are too many to walk.
fn can_alternate(position: &Position, path: &[usize]) -> bool {
    (0..path.len()).all(|i| {
        (i % 2..i)
            .step_by(2)
            .all(|j| !position.sees(path[i], path[j]))
    })
}

/// Whether each house that the path touches has one odd cell of it and one even.
fn is_deadly(position: &Position, path: &[usize]) -> bool {
    let cells_in = |house: &usize, parity: usize| {
        let cells = path.iter().skip(parity).step_by(2);
        (cells.filter(|&&cell| position.houses_of[cell].contains(house))).count()
    };
    let mut touched = path.iter().flat_map(|&cell| position.houses_of[cell]);
    touched.all(|house| cells_in(&house, 0) == 1 && cells_in(&house, 1) == 1)
}

/// A type, what it adds to the loop's value, and what it removes.
type Use = (usize, usize, Vec<Candidate>);

fn uses(position: &Position, cells: &[usize]) -> Vec<Use> {
    let pair = position.marks[cells[0]];
    let roofs = Vec::from_iter(cells.iter().copied().filter(|&c| position.marks[c] != pair));
    let extras = roofs.iter().fold(0, |all, &c| all | position.marks[c]) & !pair;
    if roofs.len() == 1 {
        return vec![(1, 0, position.candidates_among(roofs, pair))];
    }
    let mut found = Vec::new();
    if count(extras) == 1 {
        let peers = position.common_peers(&roofs);
        found.push((2, 0, position.candidates_among(peers, extras)));
    }
    if let [first, second] = roofs[..] {
        let houses = position.common_houses(&roofs);
        for n in (count(extras)..=position.grid.size() / 2).filter(|_| count(extras) >= 2) {
            for &house in &houses {
                found.extend(naked_sets(position, house, [first, second], pair, n));
                found.extend(hidden_sets(position, house, [first, second], pair, n));
            }
        }
        for digit in members(pair) {
            if (houses.iter()).any(|&house| count(position.places(house, digit)) == 2) {
                let other = pair ^ 1 << digit;
                found.push((4, 0, position.candidates_among([first, second], other)));
            }
        }
    }
    found
}

fn naked_sets(
    position: &Position,
    house: usize,
    roofs: [usize; 2],
    pair: u32,
    n: usize,
) -> Vec<Use> {
    let [first, second] = roofs.map(|roof| position.marks[roof] & !pair);
    let at_roofs = position.places_where(house, |cell| roofs.contains(&cell));
    let mut marks = position.marks_in(house);
    members(at_roofs).for_each(|place| marks[place] = 0);
    let mut found = Vec::new();
    if position.blanks(house) >= 2 * n {
        for (others, theirs) in choices(&marks, n - 1) {
            let digits = theirs | first & second;
            if count(digits) == n && (first | second) & !digits == 0 {
                let rest = position.cells_at(house, !(others | at_roofs));
                found.push((3, n - 1, position.candidates_among(rest, digits)));
            }
        }
    }
    found
}

fn hidden_sets(
    position: &Position,
    house: usize,
    roofs: [usize; 2],
    pair: u32,
    n: usize,
) -> Vec<Use> {
    let at_roofs = position.places_where(house, |cell| roofs.contains(&cell));
    let mut places = position.places_in(house);
    // Each digit of the pair has its two places in the roofs, so it needs no other.
    let of_pair = members(pair).fold(0, |all, digit| all | places[digit]) & !at_roofs;
    members(position.marks[roofs[0]] | position.marks[roofs[1]]).for_each(|d| places[d] = 0);
    let mut found = Vec::new();
    if position.blanks(house) > 2 * n {
        for (digits, theirs) in choices(&places, n - 2) {
            let others = position.cells_at(house, theirs | of_pair);
            if others.len() == n - 1 {
                let remove = position.candidates_among(others, !(digits | pair));
                found.push((3, n - 2, remove));
            }
        }
    }
    found
}
