//! The edits of one clue that leave a unique puzzle.

use super::oracle::Oracle;
use super::{filled, with};
use crate::digits::bit_of;
use crate::{Board, Cell};

type Fix = (Cell, Option<u8>);

/// A clue that may have been written one cell off: moving it gives a unique puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ClueMove {
    /// Where the clue stands.
    pub from: Cell,
    /// The blank above, below or beside it that it moves to.
    pub to: Cell,
    /// The clue.
    pub digit: u8,
}

/// The clues that a unique puzzle can each do without.
pub(super) fn redundant(board: &Board, oracle: &mut Oracle) -> Vec<Cell> {
    let mut clues = filled(board);
    clues.retain(|&cell| oracle.count(&with(board, &[cell], 0), 2) == Some(1));
    super::cells(board, &clues)
}

/// The fixes of a board with no solution, given cells in reading order that include them all.
pub(super) fn fixes_of_failure(board: &Board, suspects: &[usize], oracle: &mut Oracle) -> Vec<Fix> {
    oracle.expect_hard(suspects.len());
    let mut fixes = Vec::new();
    for &index in suspects {
        let cell = board.shape().cell_at(index);
        match oracle.solutions(&with(board, &[index], 0), 2).as_deref() {
            None | Some([]) => {}
            Some([only]) => fixes.extend([(cell, None), (cell, only.get(cell))]),
            Some(_) => fixes.extend(writes(board, index, &mut SharedDigits::new(board), oracle)),
        }
    }
    fixes
}

/// The fixes of a board with several solutions. Clearing a cell is never one.
pub(super) fn fixes_of_ambiguity(board: &Board, oracle: &mut Oracle) -> Vec<Fix> {
    let mut shared = SharedDigits::new(board);
    (0..board.digits().len())
        .flat_map(|index| writes(board, index, &mut shared, oracle))
        .collect()
}

/// The moves that make the board unique, given clues in reading order that include all that have one.
pub(super) fn moves(board: &Board, suspects: &[usize], oracle: &mut Oracle) -> Vec<ClueMove> {
    let (shape, mut moves) = (board.shape(), Vec::new());
    if lacks_two_digits(board, oracle) {
        return moves;
    }
    for &index in suspects {
        let (from, digit) = (shape.cell_at(index), board.digits()[index]);
        let lifted = with(board, &[index], 0);
        for (down, right) in [(-1, 0), (0, -1), (0, 1), (1, 0)] {
            let to = Cell::new(
                from.row.wrapping_add_signed(down),
                from.column.wrapping_add_signed(right),
            );
            if let Some(blank) = shape.index_of(to).filter(|_| board.get(to).is_none())
                && oracle.restrictions.candidates(&lifted, to).contains(digit)
                && oracle.count(&with(&lifted, &[blank], digit), 2) == Some(1)
            {
                moves.push(ClueMove { from, to, digit });
            }
        }
    }
    moves
}

/// The new digits for one cell that make the board unique.
fn writes(board: &Board, index: usize, shared: &mut SharedDigits, oracle: &mut Oracle) -> Vec<Fix> {
    let cell = board.shape().cell_at(index);
    let old = board.digits()[index];
    let mut fixes = Vec::new();
    for digit in oracle.restrictions.candidates(board, cell).iter() {
        if digit == old || shared.by_cell[index] & bit_of(digit) != 0 {
            continue;
        }
        let edited = with(board, &[index], digit);
        if lacks_two_digits(&edited, oracle) {
            continue;
        }
        match oracle.solutions(&edited, 2).as_deref() {
            Some([_]) => fixes.push((cell, Some(digit))),
            Some([first, second]) if old == 0 => shared.record(first, second),
            _ => {}
        }
    }
    fixes
}

/// Two digits that no clue uses can trade places in any solution, unless something else tells them apart.
fn lacks_two_digits(board: &Board, oracle: &Oracle) -> bool {
    let used = board
        .digits()
        .iter()
        .fold(0, |used, &digit| used | bit_of(digit));
    oracle.restrictions.is_empty() && used.count_ones() as usize + 2 <= board.shape().size()
}

/// The digits that two different solutions of the board are known to have in each cell. Adding one fixes nothing.
struct SharedDigits {
    by_cell: Vec<u32>,
}

impl SharedDigits {
    fn new(board: &Board) -> Self {
        Self {
            by_cell: vec![0; board.digits().len()],
        }
    }

    fn record(&mut self, first: &Board, second: &Board) {
        let pairs = first.digits().iter().zip(second.digits());
        for (digits, (&a, &b)) in self.by_cell.iter_mut().zip(pairs) {
            *digits |= bit_of(a) & bit_of(b);
        }
    }
}
