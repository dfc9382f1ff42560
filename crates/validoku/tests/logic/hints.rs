//! Hints are sound, follow the scale, and hold nothing that their digit does not need.

use std::sync::LazyLock;

use validoku::logic::{Hint, Step, Technique};
use validoku::{Cell, Puzzle, Verdict};
use validoku_reference::rating::{self, Position};

use crate::{plain_step, position_of, puzzles};

/// Puzzles of many kinds, each with all its hints.
static ASSORTED: LazyLock<Vec<(Puzzle, Hint)>> = LazyLock::new(|| {
    let boards = (puzzles::minimal((2, 3), 30))
        .chain(puzzles::minimal((4, 2), 20))
        .chain(puzzles::minimal((3, 3), 200))
        .chain(puzzles::of_clues((3, 4), 92, 3))
        .chain(puzzles::of_clues((4, 4), 140, 2));
    (boards.map(Puzzle::from))
        .chain(puzzles::sukakus((2, 2), 20, 30))
        .chain(puzzles::sukakus((3, 2), 20, 50))
        .chain(puzzles::sukakus((3, 3), 1, 5))
        .map(|puzzle| (puzzle.clone(), puzzle.all_hints()))
        .collect()
});

fn is_single(step: &Step) -> bool {
    use Technique::{FullHouse, HiddenSingle, NakedSingle};
    matches!(step.technique, FullHouse | HiddenSingle | NakedSingle)
}

/// Replays all the hints, and shows `inspect` each of them with the position that it starts from.
pub fn replay(puzzle: &Puzzle, all: &Hint, mut inspect: impl FnMut(&Position, &[Step])) {
    let solution = puzzle.solve().unwrap();
    let is_true = |(cell, digit): (usize, usize)| usize::from(solution.digits()[cell]) == digit;
    assert_eq!((all.verdict, all.solved), (Verdict::Unique, false));
    let mut position = position_of(puzzle);
    for hint in all.steps.split_inclusive(|step| step.place.is_some()) {
        inspect(&position, hint);
        for step in hint {
            let plain = plain_step(puzzle, step);
            let is_sound = plain.place.is_some() == plain.remove.is_empty()
                && (plain.place).is_none_or(|placed| position.has(placed) && is_true(placed))
                && (plain.remove.iter()).all(|&gone| position.has(gone) && !is_true(gone))
                && plain.remove.is_sorted_by(|a, b| a < b);
            assert!(is_sound, "{puzzle}: {step:?}");
            for (index, cell) in step.cells.iter().enumerate() {
                assert!(!step.cells[..index].contains(cell), "{puzzle}: {step:?}");
            }
            position.apply(&plain);
        }
    }
    assert_eq!(position.grid.cells, solution.digits(), "{puzzle}");
}

#[test]
fn all_hints_are_sound_and_take_a_single_where_there_is_one() {
    for (puzzle, all) in ASSORTED.iter() {
        replay(puzzle, all, |position, hint| {
            let has_single = (position.candidates().iter()).any(|&c| position.is_single(c));
            assert_eq!(is_single(&hint[0]), has_single, "{puzzle}: {hint:?}");
        });
    }
}

#[test]
fn a_hint_is_all_hints_up_to_the_first_digit() {
    for (puzzle, all) in ASSORTED.iter() {
        let hint = puzzle.hint();
        let first_digit = all.steps.iter().position(|step| step.place.is_some());
        assert_eq!(hint.steps, all.steps[..=first_digit.unwrap()], "{puzzle}");
        if puzzle.is_plain() {
            assert_eq!(puzzle.board().hint(), hint, "{puzzle}");
            assert_eq!(puzzle.board().all_hints(), *all, "{puzzle}");
        }
    }
}

#[test]
fn each_step_of_a_hint_bears_on_a_later_one() {
    for (puzzle, all) in ASSORTED.iter() {
        let shape = puzzle.shape();
        let is_near = |a: Cell, b: Cell| {
            a.row == b.row || a.column == b.column || shape.box_of(a) == shape.box_of(b)
        };
        // A grave rests on every blank.
        let rests_on = |later: &Step, cell: Cell| {
            later.technique == Technique::Bug || later.cells.iter().any(|&c| is_near(c, cell))
        };
        replay(puzzle, all, |position, hint| {
            let (last, removals) = hint.split_last().unwrap();
            for (index, step) in removals.iter().enumerate() {
                let is_used = |cell| hint[index + 1..].iter().any(|later| rests_on(later, cell));
                let has_use = step.remove.iter().any(|&(cell, _)| is_used(cell));
                assert!(has_use, "{puzzle}: step {index} of {hint:?}");
            }
            if is_single(last) {
                // The single appears with the last removal, and no sooner.
                let digit = plain_step(puzzle, last).place.unwrap();
                let mut position = position.clone();
                for step in removals {
                    assert!(!position.is_single(digit), "{puzzle}: {hint:?}");
                    position.apply(&plain_step(puzzle, step));
                }
                assert!(position.is_single(digit), "{puzzle}: {hint:?}");
            }
        });
    }
}

#[test]
fn a_digit_that_a_reason_names_is_the_next_one() {
    let mut seen = 0;
    for (puzzle, all) in ASSORTED.iter() {
        for pair in all.steps.windows(2) {
            let reason = pair[0].reason();
            let named = reason.split("which means that ").nth(1);
            let named = named.and_then(|rest| rest.split_once(". So cross out"));
            if let Some((named, _)) = named.filter(|(named, _)| named.split(' ').count() == 3) {
                let (cell, digit) = pair[1].place.unwrap();
                assert_eq!(named, format!("{cell} is {digit:X}"), "{puzzle}");
                seen += 1;
            }
        }
    }
    assert!(seen > 0);
}

/// The reference's steps up to the next digit, or until it has none.
fn way_to_a_digit(position: &Position) -> Vec<rating::Step> {
    let (mut position, mut way) = (position.clone(), Vec::<rating::Step>::new());
    while way.last().is_none_or(|step| step.place.is_none())
        && let Some(step) = rating::next_step(&position)
    {
        position.apply(&step);
        way.push(step);
    }
    way
}

#[test]
fn a_hint_is_drawn_from_the_steps_of_the_reference() {
    let boards = puzzles::minimal((3, 3), 10).map(Puzzle::from);
    for puzzle in boards.chain(puzzles::sukakus((2, 3), 8, 12)) {
        replay(&puzzle, &puzzle.all_hints(), |position, hint| {
            let way = way_to_a_digit(position);
            let mut rest = way.iter();
            // A single goes before the direct patterns, which the scale takes sooner than a naked one.
            for step in hint
                .iter()
                .filter(|step| step.technique != Technique::NakedSingle)
            {
                let step = plain_step(&puzzle, step);
                let is_found = step.technique == "search" || rest.any(|known| *known == step);
                assert!(is_found, "{puzzle}: {step:?} is not in {way:?}");
            }
        });
    }
}
