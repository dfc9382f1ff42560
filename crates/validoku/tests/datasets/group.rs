use crate::common::{board_of, every_box_shape};
use std::collections::HashSet;
use std::time::Duration;
use validoku::batch::{self, Boards};
use validoku::{Board, Budget, Shape, Verdict};
use validoku_reference::{Grid, Rng, group, random};

/// Boards of every verdict, dense enough for the reference solver.
fn dense_boards(rng: &mut Rng, tall: usize, wide: usize) -> [Grid; 4] {
    let solution = random::solution(rng, tall, wide);
    let cells = solution.cells.len();
    let puzzle = random::thinned(rng, &solution, cells - cells.min(160) / 4);
    let mut ambiguous = solution.clone();
    ambiguous.cells[..2 * tall * wide].fill(0);
    let noise = random::noise(rng, tall, wide, cells / 2);
    [random::edited(rng, &puzzle), puzzle, ambiguous, noise]
}

#[test]
fn the_key_follows_its_definition() {
    let rng = &mut Rng::with_seed(1);
    for (tall, wide) in [
        (2, 2),
        (2, 3),
        (3, 2),
        (3, 3),
        (2, 5),
        (4, 3),
        (4, 4),
        (5, 5),
    ] {
        for grid in dense_boards(rng, tall, wide) {
            assert_eq!(board_of(&grid).group().key, group::key(&grid), "{grid}");
        }
    }
}

#[test]
fn equivalent_and_related_boards_share_a_group() {
    let rng = &mut Rng::with_seed(2);
    for (tall, wide) in every_box_shape() {
        for grid in dense_boards(rng, tall, wide) {
            let (original, disguised) = (board_of(&grid), board_of(&random::disguise(rng, &grid)));
            assert_eq!(disguised.group(), original.group(), "{grid}");
            let subject = match original.verdict() {
                Verdict::Unique => disguised.solve().unwrap(),
                _ => disguised,
            };
            assert_eq!(subject.group(), original.group(), "{grid}");
            assert_eq!(subject.canonical(), original.group().form, "{grid}");
        }
    }
}

#[test]
fn unrelated_grids_have_different_keys() {
    let rng = &mut Rng::with_seed(3);
    for (tall, wide) in [(3, 3), (2, 5), (3, 4), (4, 4)] {
        let starts = std::iter::repeat_with(|| random::valid_noise(rng, tall, wide, 20));
        let grids = starts
            .filter_map(|start| board_of(&start).solve())
            .take(100);
        let keys: HashSet<u64> = grids.map(|grid| grid.group().key).collect();
        assert_eq!(keys.len(), 100);
    }
}

#[test]
fn a_batch_agrees_with_single_calls() {
    let rng = &mut Rng::with_seed(4);
    for (tall, wide) in [(2, 2), (2, 3), (3, 3), (2, 5)] {
        let mut boards = Boards::new(Shape::new(tall, wide).unwrap());
        for grid in (0..40).flat_map(|_| dense_boards(rng, tall, wide)) {
            boards.push(&board_of(&grid)).unwrap();
        }
        let alone: Vec<_> = boards.iter().map(|board| board.group()).collect();
        assert_eq!(batch::group(&boards), alone);
    }
}

#[test]
fn only_a_search_can_run_out_of_time() {
    let no_time = Budget::timeout(Duration::ZERO);
    let full = board_of(&random::solution(&mut Rng::with_seed(5), 5, 5));
    assert_eq!(full.group_within(&no_time), Ok(full.group()));
    assert!(Board::empty(full.shape()).group_within(&no_time).is_err());
}

/// Users store these, so no change to this table is ever right.
#[test]
fn stored_keys_stay_the_same() {
    let pattern = |tall: usize, wide: usize| {
        let size = tall * wide;
        let digit = |r: usize, c: usize| ((r % tall * wide + r / tall + c) % size + 1) as u8;
        Grid {
            cells: (0..size * size)
                .map(|i| digit(i / size, i % size))
                .collect(),
            ..Grid::empty(tall, wide)
        }
    };
    let classic =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let stored = [
        (Grid::from_line("..3.4.....1....2"), 0x3b7d0ad0368d6121),
        (Grid::from_line("1..............."), 0xc2ec8326dd9a2be4),
        (Grid::empty(4, 4), 0x3c0eb579ed7a6fae),
        (Grid::from_line(classic), 0xcbe9554a80f3d31f),
        (
            Grid::from_line(&classic.replace("53", "55")),
            0x07be0455be10a64a,
        ),
        (pattern(2, 3), 0x3526f32369ee7ff2),
        (pattern(3, 2), 0x82b626ac455f7314),
        (pattern(3, 4), 0x7954805bf5a32035),
        (pattern(5, 5), 0x19513a2528672b07),
    ];
    for (grid, key) in stored {
        assert_eq!(board_of(&grid).group().key, key, "{grid}");
    }
}
