//! The notes of a game that have lost the right digit.

use super::oracle::Oracle;
use super::{Game, nearest, with};
use crate::{Board, Digits};

/// The cells with bad notes, given the wrong entries, and the puzzle's only solution or two of several.
///
/// Among several solutions no digit is the right one. Notes are then kept in reading order, for as long as some
/// solution agrees with them all and with the right entries.
pub(super) fn bad(
    game: &Game,
    wrong: &[usize],
    solutions: &[Board],
    oracle: &mut Oracle,
) -> Vec<usize> {
    let shape = game.board().shape();
    let cells = shape.cells().enumerate();
    let noted = cells.filter_map(|(index, cell)| Some((index, game.notes(cell)?)));
    if let [only] = solutions {
        let lost = noted.filter(|&(index, notes)| !notes.contains(only.digits()[index]));
        return lost.map(|(index, _)| index).collect();
    }
    let board = with(
        &nearest::entries_on(game.givens().board(), game.board()),
        wrong,
        0,
    );
    let (mut kept, mut bad) = (oracle.restrictions.clone(), Vec::new());
    for (index, notes) in noted {
        let before = kept.marks(index);
        kept.set_marks(shape, index, Some(Digits(notes.0 & kept.allowed(index))));
        if oracle.count_under(&board, &kept, 1) == Some(0) {
            kept.set_marks(shape, index, before);
            bad.push(index);
        }
    }
    bad
}
