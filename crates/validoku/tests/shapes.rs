//! Solving in every shape but 9x9.

mod common;

use common::{board_of, every_box_shape};
use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use validoku::{Board, Budget, Shape, Verdict};
use validoku_reference::{Grid, Rng, random, shared, solve};

#[test]
fn solutions_agree_with_the_reference() {
    const LIMIT: usize = 50;
    let rng = &mut Rng::with_seed(1);
    for (tall, wide, boards) in [(2, 2, 2000), (2, 3, 500), (3, 2, 500), (2, 4, 100)] {
        for _ in 0..boards {
            let solution = random::solution(rng, tall, wide);
            let grid = random::any_board(rng, &solution);
            let expected = solve::solutions(&grid, LIMIT);
            let board = board_of(&grid);
            assert_eq!(board.verdict().as_str(), solve::verdict(&grid), "{grid}");
            assert_eq!(
                board.count_solutions(LIMIT as u64),
                expected.len() as u64,
                "{grid}"
            );
            let found: HashSet<Board> = board.solutions().take(LIMIT).collect();
            assert_eq!(found.len(), expected.len(), "{grid}");
            assert!(expected.len() == LIMIT || found == expected.iter().map(board_of).collect());
        }
    }
}

#[test]
fn sparse_boards_of_every_shape_are_solved() {
    let rng = &mut Rng::with_seed(2);
    for (tall, wide) in every_box_shape() {
        let solution = random::solution(rng, tall, wide);
        for percent in [0, 5, 15] {
            let grid = random::thinned(rng, &solution, solution.cells.len() * percent / 100);
            let found: HashSet<Board> = board_of(&grid).solutions().take(3).collect();
            assert_eq!(found.len(), 3, "{grid}");
            for board in found {
                let cells = board.digits().to_vec();
                assert!(solve::is_solution(&grid, &Grid { cells, ..grid }));
            }
        }
    }
}

/// Digits from 1 to `count` stand in the first box, clear of row 1. Row 1 is full but for that box and one cell too
/// few for them.
fn pigeonhole(tall: usize, wide: usize, count: usize) -> Grid {
    let mut grid = Grid::empty(tall, wide);
    let size = grid.size();
    for digit in 0..count {
        grid.cells[(1 + digit / wide) * size + digit % wide] = digit as u8 + 1;
    }
    for (column, digit) in (wide + count - 1..size).zip(count + 1..) {
        grid.cells[column] = digit as u8;
    }
    grid
}

#[test]
fn a_pigeonhole_is_no_stall() {
    let rng = &mut Rng::with_seed(3);
    for (tall, wide) in every_box_shape() {
        for count in [(tall * wide - wide).div_ceil(2), tall * wide - wide] {
            let grid = random::disguise(rng, &pigeonhole(tall, wide, count));
            assert_eq!(board_of(&grid).verdict(), Verdict::Unsolvable, "{grid}");
        }
    }
}

#[test]
fn a_count_is_exact_on_either_side_of_its_limit() {
    let rng = &mut Rng::with_seed(4);
    let mut large = 0;
    for _ in 0..12 {
        let solution = random::solution(rng, 2, 3);
        let grid = random::thinned(rng, &solution, 5);
        let total = solve::backtrack(&grid, usize::MAX).len() as u64;
        for limit in [total / 3, total - 1, total, total + 1, u64::MAX] {
            assert_eq!(
                board_of(&grid).count_solutions(limit),
                total.min(limit),
                "{grid}"
            );
        }
        large += usize::from(total > 2000);
    }
    assert!(large > 3);
}

#[test]
fn a_sparse_board_reaches_a_limit_too_high_to_count_to() {
    let rng = &mut Rng::with_seed(5);
    for side in [4, 5] {
        let solution = random::solution(rng, side, side);
        let board = board_of(&random::thinned(rng, &solution, 10));
        assert_eq!(board.count_solutions(1 << 30), 1 << 30);
    }
}

#[test]
fn a_long_search_gives_up_when_told() {
    let stopped = Budget::unlimited().with_interrupt(Arc::new(AtomicBool::new(true)));
    let empty = Board::empty(Shape::of_size(16).unwrap());
    assert!(empty.count_solutions_within(u64::MAX, &stopped).is_err());
}

#[test]
fn known_verdicts() {
    for name in ["4x4", "6x6", "12x12", "16x16", "25x25"] {
        let read = |ending| shared::lines(&format!("corpora/{name}.{ending}"));
        let (Some(lines), Some(verdicts)) = (read("txt"), read("verdicts")) else {
            return;
        };
        // The benchmark checks the other 25x25 boards, which take seconds.
        let count = if name == "25x25" { 1 } else { lines.len() };
        for (line, verdict) in lines.iter().zip(verdicts).take(count) {
            assert_eq!(
                line.parse::<Board>().unwrap().verdict().as_str(),
                verdict,
                "{line}"
            );
        }
    }
}
