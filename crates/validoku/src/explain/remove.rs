//! The fewest clues to clear for a board to be solvable.
//!
//! Any answer takes a clue from every core. So the search picks clues that break up the cores known so far, and if
//! the board is still unsolvable without them, learns another core from what is left. A greedy pass gives an answer to
//! fall back on; then each smaller number is tried exhaustively, from the least up.

use super::hitting::{Demands, Fate, Outlook};
use super::oracle::Oracle;
use super::{Proof, cores, differences, indices, with};
use crate::{Board, Shape};

/// The work allowed on a small board, while a proof that the answer is the fewest looks within reach.
const ALLOWANCE: u64 = 10_000_000;
const LEAST_ALLOWANCE: u64 = 40_000;

/// The allowance when `limit` clues are being tried, and `best` are known to do. Once more than 6 must go, each clue
/// between the two multiplies the work of the proof, so each one after the third divides the allowance by 8.
fn shrinking_allowance(limit: usize, best: usize) -> u64 {
    let gap = if limit <= 6 {
        0
    } else {
        (best - limit).saturating_sub(3)
    };
    LEAST_ALLOWANCE.max(ALLOWANCE >> (3 * gap).min(63))
}

/// The clues to clear, of all those on the board. There are none if even that leaves no solution.
pub(super) fn from_board(board: &Board, oracle: &mut Oracle) -> Vec<usize> {
    let shape = board.shape();
    let grid = if oracle.restrictions.is_empty() {
        Some(any_grid(shape))
    } else {
        oracle.expect_hard(1);
        let found = oracle.solutions(&Board::empty(shape), 1);
        found.and_then(|mut grids| grids.pop())
    };
    let Some(grid) = grid else {
        return Vec::new();
    };
    let fallback = disagreements(board, &grid);
    Removal::new(board, &Board::empty(shape), oracle).fewest(fallback, shrinking_allowance)
}

/// The entries to clear, sparing the givens. Clearing those of `fallback` is known to do.
pub(super) fn from_game(
    board: &Board,
    givens: &Board,
    fallback: Vec<usize>,
    oracle: &mut Oracle,
) -> Vec<usize> {
    Removal::new(board, givens, oracle).fewest(fallback, |_, _| ALLOWANCE)
}

/// The clues that differ from a full grid.
pub(super) fn disagreements(board: &Board, grid: &Board) -> Vec<usize> {
    let cells = differences(board, grid);
    cells.filter(|&cell| board.digits()[cell] != 0).collect()
}

fn any_grid(shape: Shape) -> Board {
    let (tall, wide) = (shape.box_rows(), shape.box_columns());
    let shift = |row: usize| row % tall * wide + row / tall;
    let digits = shape
        .cells()
        .map(|cell| ((shift(cell.row) + cell.column) % shape.size() + 1) as u8);
    Board::from_checked(shape, &digits.collect::<Vec<u8>>())
}

/// Each method that returns an `Option` gives `None` when the work or the time runs out.
struct Removal<'a, 'd> {
    board: &'a Board,
    fixed: &'a Board,
    demands: Demands,
    oracle: &'a mut Oracle<'d>,
    allowance: u64,
}

impl<'a, 'd> Removal<'a, 'd> {
    fn new(board: &'a Board, fixed: &'a Board, oracle: &'a mut Oracle<'d>) -> Self {
        let mut demands = Demands::new(board.digits().len());
        for conflict in oracle.restrictions.conflicts(board) {
            let mut cells = indices(board, &conflict.cells);
            cells.retain(|&cell| fixed.digits()[cell] == 0);
            demands.push(cells, conflict.cells.len() - 1);
        }
        for violation in oracle.restrictions.violations(board) {
            let mut cells = indices(board, &violation.cells);
            cells.retain(|&cell| fixed.digits()[cell] == 0);
            demands.push(cells, 1);
        }
        for cell in oracle.restrictions.outside_marks(board) {
            demands.push(vec![cell], 1);
        }
        Self {
            board,
            fixed,
            demands,
            oracle,
            allowance: u64::MAX,
        }
    }

    fn fewest(mut self, fallback: Vec<usize>, allowance: fn(usize, usize) -> u64) -> Vec<usize> {
        self.oracle.expect_hard(3);
        let found = self.greedy().or_else(|| self.by_thinning());
        let found = found.filter(|found| found.len() <= fallback.len());
        let mut best = self.without_spares(found.unwrap_or(fallback));
        self.demands.fates.fill(Fate::Open);
        let start = self.oracle.spent;
        for limit in 0..best.len() {
            if self.oracle.is_quick(self.board.shape()) {
                self.allowance = start + allowance(limit, best.len());
            }
            match self.meets_within(limit) {
                Some(false) => continue,
                Some(true) => best = self.demands.removed(),
                None => {
                    self.oracle.gave_up = true;
                    return best;
                }
            }
            break;
        }
        // A question that went unanswered while a core was being shrunk takes nothing from the proof.
        self.oracle.gave_up = false;
        best
    }

    fn greedy(&mut self) -> Option<Vec<usize>> {
        while let Outlook::Unmet { next, .. } = self.outlook()? {
            self.demands.fates[next] = Fate::Removed;
        }
        Some(self.demands.removed())
    }

    /// Where the greedy pass got stuck on a hard board, clears ever more clues until what is left is easy.
    fn by_thinning(&self) -> Option<Vec<usize>> {
        let mut oracle = self.oracle.renewed();
        let mut rest = with(self.board, &self.demands.removed(), 0);
        loop {
            if let Some(grid) = oracle.solutions(&rest, 1).and_then(|mut found| found.pop()) {
                return Some(disagreements(self.board, &grid));
            }
            let thinned: Vec<usize> = differences(&rest, self.fixed).step_by(8).collect();
            if thinned.is_empty() || oracle.is_exhausted() {
                return None;
            }
            rest = with(&rest, &thinned, 0);
        }
    }

    fn without_spares(&mut self, mut removed: Vec<usize>) -> Vec<usize> {
        let mut rest = with(self.board, &removed, 0);
        removed.retain(|&cell| {
            let restored = with(&rest, &[cell], self.board.digits()[cell]);
            let spare = self.oracle.count(&restored, 1) == Some(1);
            if spare {
                rest = restored;
            }
            !spare
        });
        removed
    }

    /// Whether clearing `limit` more open clues can make the board solvable. If so, they are left removed.
    fn meets_within(&mut self, limit: usize) -> Option<bool> {
        let next = match self.outlook()? {
            Outlook::Met => return Some(true),
            Outlook::Unmet { at_least, next } if at_least <= limit => next,
            _ => return Some(false),
        };
        for (fate, limit) in [(Fate::Removed, limit - 1), (Fate::Kept, limit)] {
            self.demands.fates[next] = fate;
            if self.meets_within(limit)? {
                return Some(true);
            }
        }
        self.demands.fates[next] = Fate::Open;
        Some(false)
    }

    /// As [`Demands::outlook`], but `Met` only if the board is in fact solvable.
    fn outlook(&mut self) -> Option<Outlook> {
        self.oracle.spent += self.demands.work();
        if self.oracle.spent > self.allowance || self.oracle.is_exhausted() {
            return None;
        }
        let outlook = self.demands.outlook();
        if !matches!(outlook, Outlook::Met) {
            return Some(outlook);
        }
        let rest = with(self.board, &self.demands.removed(), 0);
        if self.oracle.count(&rest, 1)? == 0 {
            let core = self.core_of(&rest);
            self.demands.push(core, 1);
        }
        Some(self.demands.outlook())
    }

    /// A core among the clues that are not fixed, with few that are still open.
    fn core_of(&mut self, rest: &Board) -> Vec<usize> {
        let mut core: Vec<usize> = differences(rest, self.fixed).collect();
        // Shrinking a large board is dear, and a proof's clues are nearly as good.
        if !self.oracle.is_quick(rest.shape())
            && self.oracle.restrictions.rules().is_none()
            && let Some(proof) = Proof::find(rest, self.oracle)
        {
            core.retain(|&cell| proof.clues.contains(&rest.shape().cell_at(cell)));
            self.oracle.spent += 16 * rest.digits().len() as u64;
            return core;
        }
        core.sort_by_key(|&cell| self.demands.fates[cell] == Fate::Kept);
        cores::shrink(rest, self.fixed, core, self.oracle)
    }
}
