//! Generated boards against the plain reference solver.

mod common;

use common::grid_of;
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;
use validoku::generate::{Generated, Generator, Request, RequestError, Symmetry};
use validoku::logic::{Grade, Rating};
use validoku::{Board, Budget, Shape, Verdict};
use validoku_reference::{rules, solve};

fn request(size: usize, change: impl FnOnce(&mut Request)) -> Request {
    let mut request = Request::new(size as u64);
    request.shape = Shape::of_size(size).unwrap();
    change(&mut request);
    request
}

fn tenths(least: u8, most: u8) -> Option<RangeInclusive<Rating>> {
    Some(Rating::from_tenths(least)..=Rating::from_tenths(most))
}

fn image(symmetry: Symmetry, size: usize, cell: usize) -> usize {
    let (r, c) = (cell / size, cell % size);
    match symmetry {
        Symmetry::Rotate => size * size - 1 - cell,
        Symmetry::Quarter => (size - 1 - c) * size + r,
        Symmetry::Mirror => r * size + size - 1 - c,
        Symmetry::Diagonal => c * size + r,
        _ => cell,
    }
}

/// The first boards of a run, each checked against all that was asked.
fn checked(request: &Request, count: usize) -> Vec<Generated> {
    let run = Vec::from_iter(Generator::new(request).unwrap().boards().take(count));
    let form = |made: &Generated| made.puzzle.canonical().unwrap_or(made.puzzle.clone());
    assert_eq!(
        HashSet::<Board>::from_iter(run.iter().map(form)).len(),
        count,
        "{request:?}"
    );
    for Generated {
        puzzle, solution, ..
    } in &run
    {
        let (plain, size) = (grid_of(puzzle), request.shape.size());
        let verdict = if size <= 9 {
            solve::verdict(&plain)
        } else {
            puzzle.verdict().as_str()
        };
        assert_eq!(verdict, request.verdict.as_str(), "{puzzle}");
        assert_eq!(solution.is_some(), request.verdict == Verdict::Unique);
        assert!(
            solution
                .iter()
                .all(|full| solve::is_solution(&plain, &grid_of(full)))
        );
        let is_blank = |cell: usize| plain.cells[cell] == 0;
        for &symmetry in Symmetry::ALL {
            let is_kept = (0..size * size)
                .all(|cell| is_blank(cell) == is_blank(image(symmetry, size, cell)));
            assert_eq!(symmetry.is_kept_by(puzzle), is_kept, "{puzzle}");
            assert!(is_kept || symmetry != request.symmetry, "{puzzle}");
        }
        assert!(
            request
                .clues
                .iter()
                .all(|clues| clues.contains(&puzzle.clues().count())),
            "{puzzle}"
        );
        let rating = || puzzle.rate().rating.unwrap();
        assert!(
            request.grade.is_none_or(|grade| rating().grade() == grade),
            "{puzzle}"
        );
        assert!(
            request
                .rating
                .iter()
                .all(|ratings| ratings.contains(&rating())),
            "{puzzle}"
        );
    }
    run
}

#[test]
fn no_clue_or_symmetric_set_can_go() {
    for (tall, wide, count) in [
        (2, 2, 2),
        (2, 3, 10),
        (3, 2, 3),
        (4, 2, 1),
        (3, 3, 4),
        (2, 5, 1),
    ] {
        for &symmetry in Symmetry::ALL {
            let shape = Shape::new(tall, wide).unwrap();
            let request = request(shape.size(), |request| {
                (request.shape, request.symmetry) = (shape, symmetry)
            });
            for made in checked(&request, count) {
                for (clue, _) in made.puzzle.clues() {
                    let (mut fewer, mut cell) =
                        (grid_of(&made.puzzle), clue.row * shape.size() + clue.column);
                    while std::mem::take(&mut fewer.cells[cell]) != 0 {
                        cell = image(symmetry, shape.size(), cell);
                    }
                    assert_eq!(solve::verdict(&fewer), "multiple", "{} {clue}", made.puzzle);
                }
            }
        }
    }
}

#[test]
fn ranges_of_clues_are_met() {
    for clues in [20..=21, 26..=26, 60..=70, 81..=81] {
        checked(&request(9, |request| request.clues = Some(clues)), 5);
    }
    for &symmetry in Symmetry::ALL {
        for clues in [24..=24, 41..=41] {
            checked(
                &request(9, |request| {
                    (request.clues, request.symmetry) = (Some(clues), symmetry)
                }),
                3,
            );
        }
    }
    checked(&request(6, |request| request.clues = Some(0..=8)), 2);
    checked(&request(25, |request| request.clues = Some(380..=400)), 1);
}

#[test]
fn grades_and_ratings_are_met() {
    for grade in Grade::ALL {
        for (size, clues) in [(9, None), (9, Some(40..=45)), (6, None), (12, None)] {
            checked(
                &request(size, |request| {
                    (request.grade, request.clues) = (Some(grade), clues)
                }),
                2,
            );
        }
    }
    for rating in [
        tenths(0, 0),
        tenths(10, 10),
        tenths(23, 23),
        tenths(42, 42),
        tenths(80, 90),
        tenths(71, 200),
    ] {
        checked(&request(9, |request| request.rating = rating), 2);
    }
    checked(&request(16, |request| request.grade = Some(Grade::Easy)), 1);
}

#[test]
fn an_invalid_board_has_one_repeat_and_the_units_take_turns() {
    let cases = [
        (4, None),
        (6, None),
        (9, None),
        (9, Some(79..=81)),
        (25, None),
    ];
    let symmetric = Symmetry::ALL.iter().map(|&symmetry| (9, None, symmetry));
    for (size, clues, symmetry) in cases
        .map(|(size, clues)| (size, clues, Symmetry::None))
        .into_iter()
        .chain(symmetric)
    {
        let mut request = request(size, |request| request.verdict = Verdict::Invalid);
        (request.clues, request.symmetry) = (clues, symmetry);
        let unit_of = |made: Generated| match made.puzzle.conflicts().as_slice() {
            [only] if only.cells.len() == 2 => only.unit,
            conflicts => panic!("{} has {conflicts:?}", made.puzzle),
        };
        let units = Vec::from_iter(checked(&request, 200).into_iter().map(unit_of));
        for window in units.windows(3 * size) {
            assert_eq!(
                HashSet::<_>::from_iter(window).len(),
                3 * size,
                "{request:?}"
            );
        }
    }
}

#[test]
fn an_unsolvable_board_leaves_every_blank_a_candidate() {
    for (size, clues) in [
        (4, None),
        (6, None),
        (9, None),
        (9, Some(70..=72)),
        (16, None),
    ] {
        let request = request(size, |request| {
            (request.verdict, request.clues) = (Verdict::Unsolvable, clues)
        });
        for made in checked(&request, 20) {
            let plain = grid_of(&made.puzzle);
            for cell in (0..size * size).filter(|&cell| plain.cells[cell] == 0) {
                let fits = |digit| rules::can_place(&plain, cell / size, cell % size, digit);
                assert!((1..=size as u8).any(fits), "{plain}");
            }
        }
    }
}

#[test]
fn boards_with_several_solutions_may_be_almost_full() {
    for (size, clues) in [(4, None), (9, None), (9, Some(77..=77)), (16, None)] {
        checked(
            &request(size, |request| {
                (request.verdict, request.clues) = (Verdict::Multiple, clues)
            }),
            10,
        );
    }
}

/// There are 36 essentially different minimal 4x4 puzzles.
#[test]
fn a_run_ends_when_only_repeats_come() {
    assert_eq!(
        Generator::new(&request(4, |_| {}))
            .unwrap()
            .boards()
            .count(),
        36
    );
}

#[test]
fn a_budget_ends_a_run() {
    let interrupted = Budget::unlimited().with_interrupt(Arc::new(true.into()));
    for (request, budget) in [
        (request(25, |_| {}), interrupted),
        (
            request(9, |request| request.rating = tenths(119, 119)),
            Budget::timeout(Duration::from_millis(20)),
        ),
    ] {
        let run = Vec::from_iter(Generator::new(&request).unwrap().boards_within(&budget));
        assert!(matches!(run[..], [Err(_)]));
    }
}

/// A seed must give the same boards on every CPU. A release that changes how they are made may change these.
#[test]
fn a_seed_fixes_the_boards() {
    let first = |size| checked(&request(size, |_| {}), 1)[0].puzzle.to_string();
    assert_eq!(
        first(9),
        ".21.5.6.........35.8...4.......8627.....2.156..4......9...4..27...5........9...8."
    );
    assert_eq!(first(6), "1...4.....6...13..2.6...34...2......");
}

#[test]
fn different_requests_with_one_seed_share_no_solution() {
    let changes: [fn(&mut Request); 6] = [
        |_| {},
        |request| request.grade = Some(Grade::Easy),
        |request| request.grade = Some(Grade::Medium),
        |request| request.clues = Some(30..=30),
        |request| request.clues = Some(36..=36),
        |request| request.symmetry = Symmetry::Rotate,
    ];
    let run = |change| {
        Generator::new(&request(9, change))
            .unwrap()
            .boards()
            .take(4)
    };
    let solutions = changes.into_iter().flat_map(run).map(|made| made.solution);
    assert_eq!(HashSet::<_>::from_iter(solutions).len(), 24);
}

#[test]
fn the_impossible_is_refused() {
    let refusal =
        |size, change: &dyn Fn(&mut Request)| Generator::new(&request(size, change)).unwrap_err();
    for (size, fewest) in [(4, 4), (6, 8), (8, 14), (9, 17), (16, 15)] {
        let error = refusal(size, &|request| request.clues = Some(0..=fewest - 1));
        assert!(matches!(error, RequestError::Clues { least, .. } if least == fewest));
    }
    assert!(matches!(
        refusal(9, &|request| request.clues = Some(82..=90)),
        RequestError::Clues { most: 81, .. }
    ));
    assert!(matches!(
        refusal(9, &|request| (request.clues, request.symmetry) =
            (Some(26..=27), Symmetry::Quarter)),
        RequestError::SymmetricClues { nearest: 25, .. }
    ));
    for rating in [
        tenths(1, 9),
        tenths(13, 14),
        tenths(55, 55),
        tenths(63, 64),
        tenths(120, 200),
    ] {
        assert!(matches!(
            refusal(9, &|request| request.rating = rating.clone()),
            RequestError::OffScale { .. }
        ));
    }
    assert!(matches!(
        refusal(9, &|request| request.rating = tenths(30, 20)),
        RequestError::Backwards { .. }
    ));
    let hard = |request: &mut Request| request.grade = Some(Grade::Hard);
    let hard_and = |change: &dyn Fn(&mut Request)| {
        refusal(9, &|request| {
            hard(request);
            change(request);
        })
    };
    assert!(matches!(refusal(4, &hard), RequestError::Rating { .. }));
    assert!(matches!(
        hard_and(&|request| request.clues = Some(78..=81)),
        RequestError::Rating { .. }
    ));
    assert!(matches!(
        hard_and(&|request| request.verdict = Verdict::Multiple),
        RequestError::Unrated { .. }
    ));
    assert_eq!(
        hard_and(&|request| request.rating = tenths(30, 40)),
        RequestError::GradeAndRating
    );
    let prime = Shape::of_any_size(7).unwrap();
    assert!(matches!(
        refusal(9, &|request| request.shape = prime),
        RequestError::NoBoxes { .. }
    ));
}
