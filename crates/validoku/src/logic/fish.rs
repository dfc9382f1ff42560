//! X-wing, swordfish and jellyfish: rows 9, 12 and 18 of the scale.
//!
//! If a digit's places in N columns lie in N rows, each of those rows has it in one of those columns. So too the other
//! way round.

use super::masks::members;
use super::position::Scope;
use super::sets::each_set;
use super::step::Pattern;
use super::{Position, Step, Technique};
use crate::shape::MAX_SIZE;

/// Visits each fish of `N` lines that removes candidates, until a visit gives something.
pub(super) fn each<const N: usize, T>(
    position: &Position,
    scope: Scope,
    mut visit: impl FnMut(Step) -> Option<T>,
) -> Option<T> {
    let size = position.layout.size;
    let (columns, rows) = (size, 2 * size);
    [(columns, rows), (rows, columns)]
        .into_iter()
        .find_map(|(first_base, first_cover)| {
            let mut found = Vec::new();
            for digit in members(scope.digits) {
                let (mut places, mut open_lines) = ([0; MAX_SIZE], 0);
                for (line, places) in places[..size].iter_mut().enumerate() {
                    *places = position.places(first_base + line, digit);
                    open_lines += usize::from(position.placed(first_base + line) >> digit & 1 == 0);
                }
                // With fewer lines, the rest of them are a smaller fish.
                if open_lines >= 2 * N {
                    each_set::<N, ()>(&places[..size], |base, cover| {
                        let lines = [(first_base, base), (first_cover, cover)];
                        found.extend(step::<N>(position, digit, lines).map(|step| (base, step)));
                        None
                    });
                }
            }
            // The scale runs through the digits for each choice of lines.
            found.sort_by_key(|&(base, _)| base);
            found.into_iter().find_map(|(_, step)| visit(step))
        })
}

/// The base and the cover are each the number of the first unit of their kind, and a mask of lines.
fn step<const N: usize>(
    position: &Position,
    digit: usize,
    [base, cover]: [(usize, u32); 2],
) -> Option<Step> {
    let layout = position.layout;
    let value = [
        (Technique::XWing, 32),
        (Technique::Swordfish, 38),
        (Technique::Jellyfish, 52),
    ][N - 2];
    let units = |(first, lines): (usize, u32)| members(lines).map(move |line| first + line);
    let cells = |unit, places| layout.cells_at(unit, position.places(unit, digit) & places);
    let targets = units(cover).flat_map(|unit| cells(unit, !base.1));
    position.removal(value, targets.map(|cell| (cell, 1 << digit)), || {
        let pattern = Pattern::Fish {
            digit: digit as u8 + 1,
            base: units(base).map(|unit| layout.unit(unit)).collect(),
            cover: units(cover).map(|unit| layout.unit(unit)).collect(),
        };
        let mut corners = Vec::from_iter(units(base).flat_map(|unit| cells(unit, cover.1)));
        corners.sort_unstable();
        (corners, pattern)
    })
}
