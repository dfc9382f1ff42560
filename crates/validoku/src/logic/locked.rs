//! Pointing and claiming: rows 3 and 7 of the scale.
//!
//! ```text
//!   | x x . | * * * | * * * |   If the box on the left has a digit only at x, the row has it there,
//!   | . . . |       |       |   and so not at any *.
//! ```

use super::layout::Crossing;
use super::masks::{lowest, members};
use super::position::Scope;
use super::step::Pattern;
use super::{Position, Step, Technique};
use crate::shape::MAX_SIZE;

/// Visits each step that removes candidates, until a visit gives something.
pub(super) fn each<T>(
    position: &Position,
    scope: Scope,
    mut visit: impl FnMut(Step) -> Option<T>,
) -> Option<T> {
    let layout = position.layout;
    each_lock(position, scope, |crossing, digit| {
        let value = match crossing.base < layout.size {
            true => (Technique::Pointing, 26),
            false => (Technique::Claiming, 28),
        };
        let rest = layout.cells_at(crossing.cover, layout.all & !crossing.in_cover);
        let targets = rest.map(|cell| (cell, 1 << digit));
        visit(position.removal(value, targets, || describe(position, crossing, digit, None))?)
    })
}

/// The first lock that leaves its digit one place in another unit of the base's kind.
pub(super) fn direct(position: &Position, scope: Scope) -> Option<Step> {
    let layout = position.layout;
    each_lock(position, scope, |crossing, digit| {
        let is_alike = |other: &&Crossing| {
            other.cover == crossing.cover
                && other.base != crossing.base
                && other.base / layout.size == crossing.base / layout.size
        };
        layout.crossings.iter().filter(is_alike).find_map(|third| {
            let places = position.places(third.base, digit);
            let outside = places & !third.in_base;
            (outside != places && outside.is_power_of_two()).then(|| {
                let value = match crossing.base < layout.size {
                    true => (Technique::DirectPointing, 17),
                    false => (Technique::DirectClaiming, 19),
                };
                let cell = layout.cell_at(third.base, lowest(outside));
                let description = describe(position, crossing, digit, Some(third.base));
                position.placement(value, (cell, digit), description)
            })
        })
    })
}

/// Visits each digit that is locked in a crossing, and that the cover also has elsewhere.
fn each_lock<T>(
    position: &Position,
    scope: Scope,
    mut visit: impl FnMut(&Crossing, usize) -> Option<T>,
) -> Option<T> {
    let layout = position.layout;
    let (mut once, mut twice) = ([0; 4 * MAX_SIZE], [0; 4 * MAX_SIZE]);
    let in_segments = Vec::from_iter(layout.segments.iter().map(|segment| {
        let cells = segment.cells.iter();
        let digits = cells.fold(0, |digits, &cell| digits | position.candidates(cell.into()));
        for run in segment.runs {
            twice[run] |= once[run] & digits;
            once[run] |= digits;
        }
        digits
    }));
    layout.crossings.iter().find_map(|crossing| {
        let [in_line, in_box] = layout.segments[crossing.segment].runs.map(|run| twice[run]);
        let fruitful = match crossing.base < layout.size {
            true => in_line & !in_box,
            false => in_box & !in_line,
        };
        let digits =
            in_segments[crossing.segment] & fruitful & !position.lone_digits()[crossing.base];
        members(digits & scope.digits).find_map(|digit| visit(crossing, digit))
    })
}

fn describe(
    position: &Position,
    crossing: &Crossing,
    digit: usize,
    then: Option<usize>,
) -> (Vec<usize>, Pattern) {
    let layout = position.layout;
    let cells = layout.cells_at(crossing.base, position.places(crossing.base, digit));
    let pattern = Pattern::Locked {
        digit: digit as u8 + 1,
        base: layout.unit(crossing.base),
        cover: layout.unit(crossing.cover),
        then: then.map(|unit| layout.unit(unit)),
    };
    (cells.collect(), pattern)
}
