use crate::common::{board_of, every_box_shape, grid_of};
use std::collections::{HashMap, HashSet};
use validoku::{Board, Shape};
use validoku_reference::canonical::brute_force;
use validoku_reference::{Grid, Rng, random, solve};

#[test]
fn a_label_stays_right_or_wrong_at_every_shape() {
    let rng = &mut Rng::with_seed(1);
    for (tall, wide) in every_box_shape() {
        let solution = random::solution(rng, tall, wide);
        let puzzle = random::thinned(rng, &solution, solution.cells.len() / 2);
        for index in 0..10 {
            let label = [solution.clone(), random::edited(rng, &solution)];
            let label = &label[index as usize % 2];
            let pair = board_of(&puzzle)
                .disguise_with(&board_of(label), 5, index)
                .unwrap();
            assert_eq!(pair.0, board_of(&puzzle).disguise(5, index));
            assert_ne!(pair.0, board_of(&puzzle));
            assert_eq!(pair.0.clues().count(), solution.cells.len() / 2);
            assert_eq!(
                solve::is_solution(&grid_of(&pair.0), &grid_of(&pair.1)),
                solve::is_solution(&puzzle, label)
            );
        }
    }
}

#[test]
fn it_is_the_same_board() {
    let rng = &mut Rng::with_seed(2);
    for (tall, wide) in [(2, 2), (2, 3), (3, 2)] {
        let solution = random::solution(rng, tall, wide);
        for seed in 0..20 {
            let original = random::any_board(rng, &solution);
            let disguised = grid_of(&board_of(&original).disguise(seed, 0));
            assert_eq!(brute_force(&disguised), brute_force(&original));
        }
    }
}

#[test]
fn every_disguise_is_about_as_likely() {
    let original = Grid::from_line("112.3..4.2......");
    let rng = &mut Rng::with_seed(3);
    let all: HashSet<Grid> = (0..60_000)
        .map(|_| random::disguise(rng, &original))
        .collect();
    assert_eq!(all.len(), 128 * 24);
    let mut counts = HashMap::new();
    for draw in 0..100 * all.len() as u64 {
        let disguised = board_of(&original).disguise(draw / 500, draw % 500);
        *counts.entry(grid_of(&disguised)).or_insert(0) += 1;
    }
    assert_eq!(counts.keys().cloned().collect::<HashSet<_>>(), all);
    assert!(counts.values().all(|count| (50..=150).contains(count)));
}

#[test]
fn a_seed_gives_the_same_on_every_cpu() {
    let puzzle: Board = "1....4..2.3..5...1..6...3...2...41..".parse().unwrap();
    assert_eq!(
        puzzle.disguise(1, 2).to_string(),
        "....6.4..1....2.5.3....4..5..2.4..3."
    );
}

#[test]
fn unlike_shapes_share_no_disguise() {
    let empty = |tall, wide| Board::empty(Shape::new(tall, wide).unwrap());
    assert_eq!(empty(2, 3).disguise_with(&empty(3, 2), 0, 0), None);
}
