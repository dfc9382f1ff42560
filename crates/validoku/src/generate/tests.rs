//! What needs the inside: the vector levels, the grids, and the limits that requests are refused by.

use super::grid::random_grid;
use super::limits::HARDEST_4X4;
use super::*;
use crate::logic::Grade;
use std::collections::HashSet;
use validoku_reference::{Grid, rules};

#[test]
fn every_level_and_every_cut_of_the_attempts_gives_the_same_boards() {
    let changes: [fn(&mut Request); 5] = [
        |_| {},
        |request| (request.symmetry, request.grade) = (Symmetry::Rotate, Some(Grade::Hard)),
        |request| request.symmetry = Symmetry::Diagonal,
        |request| request.clues = Some(17..=22),
        |request| request.verdict = Verdict::Unsolvable,
    ];
    for change in changes {
        let mut request = Request::new(1);
        change(&mut request);
        let (generator, budget) = (Generator::new(&request).unwrap(), Budget::unlimited());
        let alone =
            (0..40).flat_map(|number| generator.attempt(number..number + 1, &budget).unwrap());
        let alone = Vec::from_iter(alone);
        assert!(!alone.is_empty());
        for level in SimdLevel::available() {
            let generator = Generator {
                level,
                ..generator.clone()
            };
            assert_eq!(generator.attempt(0..40, &budget).unwrap(), alone, "{level}");
        }
    }
}

#[test]
fn grids_of_every_shape_are_full_valid_and_unrelated() {
    for (box_rows, box_columns) in
        (2..=12).flat_map(|tall| (2..=25 / tall).map(move |wide| (tall, wide)))
    {
        let shape = Shape::new(box_rows, box_columns).unwrap();
        let mut groups = HashSet::new();
        for number in 0..5 {
            let grid = random_grid(shape, &mut Random::new(2, number));
            let cells = grid.digits().to_vec();
            assert!(!cells.contains(&0));
            assert!(rules::valid_in_one_pass(&Grid {
                box_rows,
                box_columns,
                cells
            }));
            groups.insert(grid.group().key);
        }
        assert!(shape.size() < 9 || groups.len() == 5, "{shape}");
    }
}

#[test]
fn every_small_grid_comes_out() {
    let grids = |size, count| {
        (0..count).map(move |number| {
            random_grid(Shape::of_size(size).unwrap(), &mut Random::new(3, number))
        })
    };
    assert_eq!(HashSet::<Board>::from_iter(grids(4, 5000)).len(), 288);
    let forms = grids(6, 150_000).filter_map(|grid| grid.canonical());
    assert_eq!(HashSet::<Board>::from_iter(forms).len(), 49);
}

/// Every grid is one of two in disguise.
#[test]
fn the_limits_of_4x4_hold_for_every_puzzle() {
    let first_row: Board = "1234 .... .... ....".parse().unwrap();
    let forms = first_row.solutions().filter_map(|grid| grid.canonical());
    let (mut hardest, mut fewest) = (Default::default(), 16);
    for grid in HashSet::<Board>::from_iter(forms) {
        for shown in 0..=u16::MAX {
            let mut puzzle = grid.clone();
            for (cell, digit) in puzzle.digits_mut().iter_mut().enumerate() {
                *digit *= (shown >> cell & 1) as u8;
            }
            if let Some(rating) = puzzle.rate().rating {
                (hardest, fewest) = (rating.max(hardest), shown.count_ones().min(fewest));
            }
        }
    }
    assert_eq!((hardest, fewest), (HARDEST_4X4, 4));
}
