//! The board and its candidates, as each step finds them.

use crate::draw::{Candidate, Picture};
use validoku::explain::Game;
use validoku::logic::Step;
use validoku::{Board, Cell, Digits, Puzzle, Unit};

pub(super) struct Position {
    givens: Board,
    pub(super) board: Board,
    /// In reading order.
    pub(super) candidates: Vec<Candidate>,
    /// The marks or notes that came with the board. Unlike candidates, they give nothing away.
    pub(super) written: Vec<Candidate>,
}

impl Position {
    pub(super) fn new(puzzle: &Puzzle, game: Option<&Game>) -> Self {
        let board = game.map_or(puzzle.board(), Game::board);
        let (mut candidates, mut written) = (Vec::new(), Vec::new());
        for cell in board
            .shape()
            .cells()
            .filter(|&cell| board.get(cell).is_none())
        {
            let notes = game.and_then(|game| game.notes(cell));
            let own = notes.or(puzzle.marks(cell));
            written.extend(own.unwrap_or_default().iter().map(|digit| (cell, digit)));
            let fits = |&digit: &u8| {
                notes.is_none_or(|notes| notes.contains(digit)) && board.can_place(cell, digit)
            };
            let allowed = puzzle.marks(cell).unwrap_or(Digits::all(board.shape()));
            candidates.extend(allowed.iter().filter(fits).map(|digit| (cell, digit)));
        }
        Self {
            givens: puzzle.board().clone(),
            board: board.clone(),
            candidates,
            written,
        }
    }

    pub(super) fn apply(&mut self, step: &Step) {
        let mut candidates = std::mem::take(&mut self.candidates);
        candidates.retain(|candidate| !step.remove.contains(candidate));
        if let Some((cell, digit)) = step.place {
            (self.board.set(cell, Some(digit))).expect("a step is on its board");
            candidates
                .retain(|&(other, own)| other != cell && !(own == digit && self.sees(cell, other)));
        }
        self.candidates = candidates;
    }

    /// The givens and the entries.
    pub(super) fn picture(&self) -> Picture {
        Picture::new(&self.givens).filled(&self.board)
    }

    pub(super) fn digits_of(&self, cell: Cell) -> impl Iterator<Item = u8> + Clone {
        let own = self
            .candidates
            .iter()
            .filter(move |candidate| candidate.0 == cell);
        own.map(|&(_, digit)| digit)
    }

    /// A cell's box, or its row on a board that has no boxes.
    pub(super) fn box_of(&self, cell: Cell) -> Unit {
        let index = self.board.shape().box_of(cell);
        index.map_or(Unit::Row(cell.row), Unit::Box)
    }

    /// Whether two different cells share a unit.
    pub(super) fn sees(&self, a: Cell, b: Cell) -> bool {
        a != b && (a.row == b.row || a.column == b.column || self.box_of(a) == self.box_of(b))
    }
}
