//! Well-known boards.

use validoku::{Board, Cell, Explanation, Shape, Verdict};

fn explain(line: &str) -> Explanation {
    line.parse::<Board>().unwrap().explain()
}

/// The board is from Peter Norvig's essay "Solving Every Sudoku Puzzle".
#[test]
fn three_digits_in_two_cells() {
    let found = explain(
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    );
    assert_eq!(
        found.reason(),
        "1, 5 and 6 have too few cells left in box 8: only r8c5 and r9c5"
    );
    assert_eq!((found.core.len(), found.remove.len()), (9, 1));
}

#[test]
fn valid_but_unsolvable() {
    let found = explain(
        ".876543212........3........4........5........6........7........8........9........",
    );
    assert_eq!(found.verdict, Verdict::Unsolvable);
    assert!(found.reason().starts_with("r1c1 has no digit left"));
}

#[test]
fn a_clue_lost_in_retyping() {
    let found = explain(
        "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58",
    );
    assert!(found.fixes.contains(&(Cell::new(5, 2), Some(5))));
    let [first, second] = &found.solutions[..] else {
        panic!("{found:?}");
    };
    let differences = first.clues().zip(second.clues()).filter(|(a, b)| a != b);
    assert_eq!(differences.count(), 4);
}

#[test]
fn the_empty_board() {
    let mut board = Board::empty(Shape::CLASSIC);
    let found = board.explain();
    assert!(found.incomplete.is_empty() && found.fixes.is_empty());
    for (cell, digit) in found.add {
        board.set(cell, Some(digit)).unwrap();
    }
    assert_eq!(
        board.explain().reason(),
        "it has exactly one solution, and is minimal: every clue is needed"
    );
}
