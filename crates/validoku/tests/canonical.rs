//! The canonical form against its definition in `docs/canonical.md`.

mod common;

use common::board_of;
use std::collections::HashSet;
use validoku::{Board, Shape};
use validoku_reference::canonical::{brute_force, symmetric_boards};
use validoku_reference::{Grid, Rng, random, shared};

const BOXES: [(usize, usize); 6] = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)];

fn form(grid: &Grid) -> Board {
    board_of(grid).canonical().unwrap()
}

/// Boards of every density and verdict, then full grids and full boards of noise.
fn random_boards(rng: &mut Rng, (tall, wide): (usize, usize), count: usize) -> Vec<Grid> {
    let solution = random::solution(rng, tall, wide);
    let mut grids: Vec<Grid> = (0..count)
        .map(|_| random::any_board(rng, &solution))
        .collect();
    for _ in 0..count.div_ceil(20) {
        grids.push(random::solution(rng, tall, wide));
        grids.push(random::noise(rng, tall, wide, solution.cells.len()));
    }
    grids
}

#[test]
fn it_is_the_least_of_all_disguises() {
    let rng = &mut Rng::with_seed(1);
    for (boxes, count) in BOXES.into_iter().zip([3000, 100, 100, 3, 3, 2]) {
        let mut grids = random_boards(rng, boxes, count);
        if boxes.0 * boxes.1 <= 6 {
            grids.extend(symmetric_boards(boxes.0, boxes.1));
        }
        for grid in grids {
            assert_eq!(form(&grid), board_of(&brute_force(&grid)), "{grid}");
        }
    }
}

#[test]
fn disguises_share_it() {
    let rng = &mut Rng::with_seed(2);
    for boxes in BOXES {
        for grid in [
            random_boards(rng, boxes, 500),
            symmetric_boards(boxes.0, boxes.1),
        ]
        .concat()
        {
            let expected = form(&grid);
            assert_eq!(form(&random::disguise(rng, &grid)), expected, "{grid}");
            assert_eq!(expected.canonical().as_ref(), Some(&expected), "{grid}");
        }
    }
}

/// Users store these, so no change to this table is ever right.
#[test]
fn stored_forms_stay_the_same() {
    let stored = [
        ((2, 2), "..3.4.....1....2", ".......1.2..3.4."),
        (
            (2, 3),
            "1....4..2.3..5...1..6...3...2...41..",
            ".....1..2.3...42...5...6.6.5..2....4",
        ),
        (
            (3, 2),
            "1....4..2.3..5...1..6...3...2...41..",
            ".....1....23.4.5.....4.5.23...6.2...",
        ),
        (
            (2, 4),
            "1...5..8..2...3..7...4.....6..1.8...2....3....5...1..6..4......7",
            "...1..2...3....4...56....7...8....6..5..8......7.2.....3...71.4.",
        ),
        (
            (4, 2),
            "1...5..8..2...3..7...4.....6..1.8...2....3....5...1..6..4......7",
            ".....12.....3..4...5...6.78.......4...3....16..7.5...2..8....7..",
        ),
        (
            (3, 3),
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
            ".......1....1234.5..4....67.3...18...6...75..18.49.6.2..9......2.1....4.65.748...",
        ),
        (
            (3, 3),
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179",
            "123456789457189263698273514271895346539764128864312957345928671786531492912647835",
        ),
        (
            (3, 3),
            "77......................................2.......................................7",
            "..........................1.......................2......................11......",
        ),
    ];
    for ((tall, wide), line, expected) in stored {
        let grid = Grid {
            box_rows: tall,
            box_columns: wide,
            ..Grid::from_line(line)
        };
        assert_eq!(form(&grid).to_string(), expected);
    }
}

#[test]
fn the_full_4x4_grids_have_two_forms() {
    let grids = Board::empty(Shape::of_size(4).unwrap()).solutions();
    let forms: HashSet<_> = grids
        .map(|grid| grid.canonical().unwrap().to_string())
        .collect();
    assert_eq!(
        forms,
        ["1234341221434321", "1234341223414123"]
            .map(String::from)
            .into()
    );
}

#[test]
fn solved_grids_take_a_short_cut_to_the_same_form() {
    let rng = &mut Rng::with_seed(5);
    for ((tall, wide), count) in BOXES.into_iter().zip([10, 100, 100, 2, 2, 0]) {
        for grid in (0..count).map(|_| random::solution(rng, tall, wide)) {
            assert_eq!(form(&grid), board_of(&brute_force(&grid)), "{grid}");
        }
    }
    // The grid with the most symmetries, in its well-known minlex form.
    let least = "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
    let disguised = random::disguise(rng, &Grid::from_line(least));
    assert_eq!(form(&disguised).to_string(), least);
}

/// Grids that keep most of a regular pattern have many pairs of rows, and many column orders, that come out level.
#[test]
fn nearly_regular_grids_take_it_too() {
    let rng = &mut Rng::with_seed(6);
    for ((tall, wide), by_brute_force) in BOXES.into_iter().zip([5, 20, 20, 2, 2, 2]) {
        let mut start = symmetric_boards(tall, wide).swap_remove(8);
        start.cells[..tall * tall * wide].fill(0);
        for (index, solution) in board_of(&start).solutions().take(200).enumerate() {
            let grid = Grid {
                cells: solution.digits().to_vec(),
                ..start
            };
            let expected = match index < by_brute_force {
                true => board_of(&brute_force(&grid)),
                false => form(&grid),
            };
            assert_eq!(form(&random::disguise(rng, &grid)), expected, "{grid}");
        }
    }
}

#[test]
fn a_solution_is_carried_with_its_puzzle() {
    let rng = &mut Rng::with_seed(3);
    for (tall, wide) in BOXES {
        let solution = random::solution(rng, tall, wide);
        for clues in 0..=solution.cells.len() {
            let puzzle = random::thinned(rng, &solution, clues);
            let (canonical, carried) = board_of(&puzzle)
                .canonical_with(&board_of(&solution))
                .unwrap();
            assert_eq!(canonical, form(&puzzle));
            assert!(
                canonical
                    .clues()
                    .all(|(cell, digit)| carried.get(cell) == Some(digit))
            );
            assert_eq!(carried.canonical(), Some(form(&solution)));
        }
    }
}

#[test]
fn larger_boards_and_unlike_pairs_have_none() {
    let empty = |tall, wide| Board::empty(Shape::new(tall, wide).unwrap());
    assert_eq!(empty(2, 5).canonical(), None);
    assert_eq!(empty(4, 4).canonical_with(&empty(4, 4)), None);
    assert_eq!(empty(2, 3).canonical_with(&empty(3, 2)), None);
}

#[test]
fn no_two_17_clue_puzzles_share_a_form() {
    let Some(lines) = shared::lines("corpora/17-clue.txt") else {
        return;
    };
    let rng = &mut Rng::with_seed(4);
    let mut forms = HashSet::new();
    for grid in lines.iter().map(|line| Grid::from_line(line)) {
        assert_eq!(form(&random::disguise(rng, &grid)), form(&grid), "{grid}");
        forms.insert(form(&grid));
    }
    assert_eq!(forms.len(), 49_158);
}
