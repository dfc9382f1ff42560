//! The candidates that a line of HoDoKu's library deletes: `:0000:x:BOARD:413 523::` takes 4 from r1c3 and 5 from r2c3.

use crate::cells::marked::Marked;
use crate::cells::written::Cells;
use crate::place::Position;
use crate::problem::excerpt;
use validoku::{Board, Cell, Digits, Shape};

/// The board without the candidates in the field `deleted`, which starts at `at`. Any but a sound 9x9 board
/// stays as it is.
pub fn without(cells: Cells, deleted: &str, at: Position) -> Cells {
    let board = Board::from_digits(Shape::CLASSIC, &cells.values());
    let is_sound =
        cells.written().len() == 81 && !cells.written().iter().any(|cell| cell.symbol.is_stray());
    let (Ok(board), true) = (board, is_sound) else {
        return cells;
    };
    let (mut lost, mut column) = (vec![Vec::new(); 81], 0);
    for word in deleted.split(' ') {
        match *word.as_bytes() {
            [] => {}
            [digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] => {
                lost[usize::from(row - b'1') * 9 + usize::from(column - b'1')].push(digit - b'0');
            }
            _ => {
                let cause = format!(
                    "the deleted candidate {} is not a digit, a row and a column",
                    excerpt(word)
                );
                return Cells::flaw(at.plus(column), cause);
            }
        }
        column += word.chars().count() + 1;
    }
    let mut marked = Marked::new(9);
    marked.are_added = true;
    marked.digits = board.digits().to_vec();
    marked.entered = (0..81)
        .filter(|&index| cells.written()[index].entered)
        .collect();
    for (index, lost) in lost.iter().enumerate() {
        let cell = Cell::new(index / 9, index % 9);
        if !lost.is_empty() && board.get(cell).is_none() {
            let left = board
                .candidates(cell)
                .iter()
                .filter(|digit| !lost.contains(digit));
            marked
                .marks
                .push((index, Digits::of(left).unwrap_or_default()));
        }
    }
    marked.into()
}
