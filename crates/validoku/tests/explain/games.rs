//! Games in progress.

use crate::witnesses::can_mend;
use crate::{board_of, cleared, is_solvable, mistyped};
use validoku::explain::Game;
use validoku::{Board, Cell, Explanation, Shape, Verdict};
use validoku_reference::{Rng, random, solve};

const GIVENS: &str = "..3. 4... ..1. ...2";

fn explain(givens: &str, board: &str) -> Explanation {
    let game = Game::new(givens.parse().unwrap(), board.parse().unwrap());
    game.unwrap().explain()
}

#[test]
fn mistakes_are_the_fewest_and_nothing_else_is_told() {
    let rng = &mut Rng::with_seed(6);
    for (tall, wide, games, percent) in [
        (2, 2, 400, 0..50),
        (2, 3, 150, 10..50),
        (3, 3, 40, 33..55),
        (3, 4, 6, 55..70),
    ] {
        for _ in 0..games {
            let solution = random::solution(rng, tall, wide);
            let givens = mistyped(rng, &solution, percent.clone(), 0);
            let mut played = mistyped(rng, &solution, 0..50, 4);
            for (cell, &given) in played.cells.iter_mut().zip(&givens.cells) {
                *cell = if given == 0 { *cell } else { given };
            }
            let found = Game::new(board_of(&givens), board_of(&played))
                .unwrap()
                .explain();
            assert_eq!(found.verdict.as_str(), solve::verdict(&played));
            assert_eq!(found.givens.unwrap().as_str(), solve::verdict(&givens));

            let clues: Vec<Cell> = board_of(&played).clues().map(|(cell, _)| cell).collect();
            let entries: Vec<Cell> = clues
                .into_iter()
                .filter(|cell| givens.at(cell.row, cell.column) == 0)
                .collect();
            assert!(found.mistakes.iter().all(|cell| entries.contains(cell)));
            assert!(is_solvable(&cleared(&played, &found.mistakes)));
            let fewer = found.mistakes.len().checked_sub(1);
            assert!(
                !fewer.is_some_and(|fewer| can_mend(&played, &entries, fewer)),
                "{givens} {played}"
            );

            assert!(found.incomplete.is_empty() && found.changed.is_empty());
            assert!(found.solutions.is_empty() && found.add.is_empty() && found.fixes.is_empty());
            assert!(found.moves.is_empty());
            assert_eq!(found.solved, solve::is_solution(&givens, &played));
            assert!(found.proof.is_none() && found.core.is_empty() && found.remove.is_empty());
            found.reason_with(|digit| panic!("the reason speaks of {digit}"));
        }
    }
}

#[test]
fn a_changed_given_is_reported_as_that() {
    let overwritten = explain(GIVENS, "..3. 1... ..1. ...2");
    assert_eq!(overwritten.changed, [Cell::new(1, 0)]);
    assert_eq!(overwritten.mistakes, overwritten.changed);
    assert!(
        overwritten
            .reason()
            .starts_with("the given at r2c1 was changed")
    );

    let erased = explain(GIVENS, "..3. .... ..1. ...2");
    assert_eq!(
        (erased.changed, erased.mistakes),
        (vec![Cell::new(1, 0)], vec![])
    );
}

#[test]
fn no_entry_is_blamed_for_bad_givens() {
    let found = explain("123. ...4 .... ....", "123. ...4 2... ....");
    assert_eq!(
        (found.givens, found.mistakes.len()),
        (Some(Verdict::Unsolvable), 0)
    );
    assert_eq!(found.reason(), "the givens themselves have no solution");
    let found = explain("11.. .... .... ....", "11.. .... 2... ....");
    assert_eq!(found.reason(), "the givens themselves break the rules");
}

#[test]
fn shapes_must_agree() {
    assert!(Game::new(GIVENS.parse().unwrap(), Board::empty(Shape::CLASSIC)).is_err());
}
