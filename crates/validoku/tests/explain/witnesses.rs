//! The lists of an explanation are exactly what they claim to be.

use crate::replay::check_reason;
use crate::{
    board_of, cleared, edited, grid_of, is_solvable, is_unique, mistyped, only, slyly_mistyped,
};
use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use validoku::explain::Part;
use validoku::{Budget, Cell, Explanation, Verdict};
use validoku_reference::{Grid, Rng, random, solve};

fn clues_of(grid: &Grid) -> Vec<Cell> {
    board_of(grid).clues().map(|(cell, _)| cell).collect()
}

/// Whether clearing `count` of the clues, in any way, leaves a solvable board.
pub fn can_mend(grid: &Grid, clues: &[Cell], count: usize) -> bool {
    if count == 0 {
        return is_solvable(grid);
    }
    (0..clues.len()).any(|first| {
        can_mend(
            &cleared(grid, &clues[first..=first]),
            &clues[first + 1..],
            count - 1,
        )
    })
}

/// What holds even of a list whose search was cut short.
fn check_soundness(grid: &Grid, found: &Explanation) {
    assert_eq!(found.verdict.as_str(), solve::verdict(grid), "{grid}");
    assert_eq!(found.conflicts, board_of(grid).conflicts());
    assert!(
        found
            .fixes
            .iter()
            .all(|&fix| is_unique(&edited(grid, [fix]))),
        "{grid}"
    );
    assert!(
        found
            .solutions
            .iter()
            .all(|board| solve::is_solution(grid, &grid_of(board)))
    );
    for clue in &found.moves {
        let edits = [(clue.from, None), (clue.to, Some(clue.digit))];
        assert!(is_unique(&edited(grid, edits)), "{grid}");
    }
    assert_eq!(found.solved, solve::is_solution(grid, grid), "{grid}");
    match found.verdict {
        Verdict::Unique => assert_eq!(found.solutions.len(), 1),
        Verdict::Multiple => {
            assert!(matches!(&found.solutions[..], [a, b] if a != b));
            assert!(
                found
                    .add
                    .iter()
                    .all(|(cell, _)| grid.at(cell.row, cell.column) == 0)
            );
            let added = found.add.iter().map(|&(cell, digit)| (cell, Some(digit)));
            assert!(is_unique(&edited(grid, added)), "{grid}");
        }
        _ => assert!(is_solvable(&cleared(grid, &found.remove)), "{grid}"),
    }
    if found.verdict == Verdict::Unsolvable {
        check_reason(grid, found);
    }
}

fn every_move(grid: &Grid) -> Vec<(Cell, Cell, u8)> {
    let (board, mut moves) = (board_of(grid), Vec::new());
    for (from, digit) in board.clues() {
        for to in board.shape().cells() {
            if from.row.abs_diff(to.row) + from.column.abs_diff(to.column) == 1
                && board.get(to).is_none()
                && is_unique(&edited(grid, [(from, None), (to, Some(digit))]))
            {
                moves.push((from, to, digit));
            }
        }
    }
    moves
}

/// That nothing is spare and nothing is missing, by trying every alternative.
fn check_completeness(grid: &Grid, found: &Explanation) {
    assert_eq!(found.incomplete, [], "{grid}");
    let mut clues = clues_of(grid);
    if found.verdict == Verdict::Unique {
        clues.retain(|&clue| is_unique(&cleared(grid, &[clue])));
        return assert_eq!(found.redundant, clues, "{grid}");
    }
    let digits = std::iter::once(None).chain((1..=grid.size() as u8).map(Some));
    let cells = board_of(grid).shape().cells();
    let edits = cells.flat_map(|cell| digits.clone().map(move |digit| (cell, digit)));
    let fixes: Vec<_> = edits
        .filter(|&edit| is_unique(&edited(grid, [edit])))
        .collect();
    assert_eq!(found.fixes, fixes, "{grid}");
    let moves = found
        .moves
        .iter()
        .map(|clue| (clue.from, clue.to, clue.digit));
    assert_eq!(moves.collect::<Vec<_>>(), every_move(grid), "{grid}");

    let completed = edited(
        grid,
        found.add.iter().map(|&(cell, digit)| (cell, Some(digit))),
    );
    assert!(
        found
            .add
            .iter()
            .all(|&(cell, _)| !is_unique(&cleared(&completed, &[cell])))
    );
    if found.verdict != Verdict::Multiple {
        assert!(!can_mend(grid, &clues, found.remove.len() - 1), "{grid}");
    }
    // The reference would take too long to refute a sparse 9x9 core, or to fill in a larger one.
    let solvable = |grid: &Grid| match grid.size() {
        ..=6 => is_solvable(grid),
        _ => board_of(grid)
            .solve()
            .is_some_and(|full| solve::is_solution(grid, &grid_of(&full))),
    };
    let core = only(grid, &found.core);
    assert_eq!(
        solvable(&core),
        found.verdict != Verdict::Unsolvable,
        "{grid}"
    );
    assert!(
        found
            .core
            .iter()
            .all(|&cell| solvable(&cleared(&core, &[cell]))),
        "{grid}"
    );
}

fn check_all(grids: impl Iterator<Item = Grid>) {
    let mut verdicts = HashSet::new();
    for grid in grids {
        let found = board_of(&grid).explain();
        check_soundness(&grid, &found);
        check_completeness(&grid, &found);
        verdicts.insert(found.verdict);
    }
    assert_eq!(verdicts.len(), 4, "{verdicts:?}");
}

fn with_typos(
    tall: usize,
    wide: usize,
    boards: usize,
    percent: std::ops::Range<usize>,
    typos: usize,
) {
    let rng = &mut Rng::with_seed(2);
    check_all((0..boards).map(|turn| {
        let solution = random::solution(rng, tall, wide);
        match turn % 3 {
            0 => slyly_mistyped(rng, &solution, percent.clone()),
            1 => mistyped(rng, &solution, percent.clone(), 0),
            _ => mistyped(rng, &solution, percent.clone(), typos),
        }
    }));
}

#[test]
fn any_4x4_board() {
    let rng = &mut Rng::with_seed(3);
    check_all((0..1500).map(|turn| {
        let solution = random::solution(rng, 2, 2);
        match turn % 10 {
            0 => random::noise(rng, 2, 2, turn / 10 % 17),
            _ => random::any_board(rng, &solution),
        }
    }));
}

#[test]
fn mistyped_6x6_boards() {
    with_typos(2, 3, 150, 10..70, 5);
    with_typos(3, 2, 60, 10..70, 5);
}

#[test]
fn mistyped_9x9_boards() {
    with_typos(3, 3, 36, 33..60, 3);
}

#[test]
fn mistyped_12x12_boards() {
    with_typos(3, 4, 18, 55..70, 2);
}

#[test]
fn random_digits_leave_only_remove_incomplete() {
    let rng = &mut Rng::with_seed(4);
    for clues in [20, 35, 50, 81] {
        let grid = random::noise(rng, 3, 3, clues);
        let found = board_of(&grid).explain();
        assert!(board_of(&cleared(&grid, &found.remove)).is_solvable());
        assert!(found.incomplete.iter().all(|&part| part == Part::Remove));
        assert_eq!(found, board_of(&grid).explain());
    }
}

#[test]
fn a_search_cut_short_says_so_and_is_still_sound() {
    let stopped = Budget::unlimited().with_interrupt(Arc::new(AtomicBool::new(true)));
    let rng = &mut Rng::with_seed(5);
    let solution = random::solution(rng, 3, 4);
    let mut parts = HashSet::new();
    for turn in 0..30 {
        let grid = match turn % 2 {
            0 => slyly_mistyped(rng, &solution, 55..70),
            _ => mistyped(rng, &solution, 45..70, 0),
        };
        if let Ok(found) = board_of(&grid).explain_within(&stopped) {
            check_soundness(&grid, &found);
            parts.extend(found.incomplete);
        }
    }
    let all = [
        Part::Core,
        Part::Remove,
        Part::Add,
        Part::Fixes,
        Part::Redundant,
        Part::Moves,
    ];
    assert_eq!(parts, HashSet::from(all));
}
