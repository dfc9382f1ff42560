//! Naked and hidden pairs, triples and quads: rows 4, 6, 8, 10, 11, 13, 17 and 19 of the scale.
//!
//! N cells of a unit with N digits between them use those digits up. N digits with N places use those places up.

use super::masks::{Picks, has_more_than, has_two_to, lowest, those_that};
use super::position::Scope;
use super::step::Pattern;
use super::{Position, Step, Technique};
use crate::Digits;

/// Visits each naked set of `N` cells that removes candidates, until a visit gives something.
pub(super) fn each_naked<const N: usize, T>(
    position: &Position,
    scope: Scope,
    mut visit: impl FnMut(Step) -> Option<T>,
) -> Option<T> {
    let layout = position.layout;
    let value = [
        (Technique::NakedPair, 30),
        (Technique::NakedTriple, 36),
        (Technique::NakedQuad, 50),
    ][N - 2];
    // With fewer blanks, the rest of them are a smaller hidden set.
    units_with_blanks(position, scope, 2 * N).find_map(|unit| {
        let candidates = position.candidates_in(unit);
        each_set::<N, T>(&candidates[..layout.size], |places, digits| {
            let rest = layout.cells_at(unit, position.blanks()[unit] & !places);
            visit(
                position.removal(value, rest.map(|cell| (cell, digits)), || {
                    let pattern = Pattern::NakedSet {
                        unit: layout.unit(unit),
                        digits: Digits(digits),
                    };
                    (layout.cells_at(unit, places).collect(), pattern)
                })?,
            )
        })
    })
}

/// Visits each hidden set of `N` digits that removes candidates, until a visit gives something.
pub(super) fn each_hidden<const N: usize, T>(
    position: &Position,
    scope: Scope,
    mut visit: impl FnMut(Step) -> Option<T>,
) -> Option<T> {
    let value = [
        (Technique::HiddenPair, 34),
        (Technique::HiddenTriple, 40),
        (Technique::HiddenQuad, 54),
    ][N - 2];
    units_with_blanks(position, scope, 2 * N + 1).find_map(|unit| {
        each_set::<N, T>(position.places_in(unit), |digits, places| {
            let cells = position.layout.cells_at(unit, places);
            visit(
                position.removal(value, cells.map(|cell| (cell, !digits)), || {
                    describe_hidden(position, unit, digits, places)
                })?,
            )
        })
    })
}

/// The first hidden set of `N` digits that leaves another digit one place in its unit.
pub(super) fn direct_hidden<const N: usize>(position: &Position, scope: Scope) -> Option<Step> {
    let value = [
        (Technique::DirectHiddenPair, 20),
        (Technique::DirectHiddenTriple, 25),
    ][N - 2];
    units_with_blanks(position, scope, N + 1).find_map(|unit| {
        let by_digit = position.places_in(unit);
        each_set::<N, _>(by_digit, |digits, places| {
            let is_left_alone =
                |own: u32| has_more_than(own, 1) & (own & !places).is_power_of_two();
            let left_alone = those_that(by_digit, is_left_alone);
            (left_alone != 0).then(|| {
                let digit = lowest(left_alone);
                let cell = position
                    .layout
                    .cell_at(unit, lowest(by_digit[digit] & !places));
                let description = describe_hidden(position, unit, digits, places);
                position.placement(value, (cell, digit), description)
            })
        })
    })
}

/// Visits each `N` of the sets, with two members or more each, that have `N` members between them.
#[inline]
pub(super) fn each_set<const N: usize, T>(
    sets: &[u32],
    visit: impl FnMut(u32, u32) -> Option<T>,
) -> Option<T> {
    let picks = Picks {
        sets,
        union_size: N,
    };
    picks.find(those_that(sets, |set| has_two_to(set, N)), N, 0, visit)
}

fn units_with_blanks(
    position: &Position,
    scope: Scope,
    least: usize,
) -> impl Iterator<Item = usize> {
    (scope.units()).filter(move |&unit| has_more_than(position.blanks()[unit], least - 1))
}

fn describe_hidden(
    position: &Position,
    unit: usize,
    digits: u32,
    places: u32,
) -> (Vec<usize>, Pattern) {
    let pattern = Pattern::HiddenSet {
        unit: position.layout.unit(unit),
        digits: Digits(digits),
    };
    (position.layout.cells_at(unit, places).collect(), pattern)
}
