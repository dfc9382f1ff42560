//! The board and its candidates, as each step finds them.

use crate::draw::{Candidate, Picture, is_in};
use validoku::explain::Game;
use validoku::logic::Step;
use validoku::variant::Rules;
use validoku::{Board, Cell, Digits, Puzzle, Unit};

pub(super) struct Position {
    givens: Board,
    pub(super) rules: Rules,
    pub(super) board: Board,
    /// In reading order.
    pub(super) candidates: Vec<Candidate>,
    /// The marks or notes that came with the board. Unlike candidates, they give nothing away.
    pub(super) written: Vec<Candidate>,
}

impl Position {
    pub(super) fn new(puzzle: &Puzzle, game: Option<&Game>) -> Self {
        let board = game.map_or(puzzle.board(), Game::board);
        let rules = puzzle
            .rules()
            .cloned()
            .unwrap_or_else(|| Rules::classic(board.shape()));
        let (mut candidates, mut written) = (Vec::new(), Vec::new());
        for cell in board
            .shape()
            .cells()
            .filter(|&cell| board.get(cell).is_none())
        {
            let notes = game.and_then(|game| game.notes(cell));
            let own = notes.or(puzzle.marks(cell));
            written.extend(own.unwrap_or_default().iter().map(|digit| (cell, digit)));
            let seen = board
                .clues()
                .filter(|&(other, _)| sees(&rules, cell, other));
            let seen = Vec::from_iter(seen.map(|(_, digit)| digit));
            let fits = |&digit: &u8| {
                notes.is_none_or(|notes| notes.contains(digit)) && !seen.contains(&digit)
            };
            let allowed = puzzle.marks(cell).unwrap_or(Digits::all(board.shape()));
            candidates.extend(allowed.iter().filter(fits).map(|digit| (cell, digit)));
        }
        Self {
            givens: puzzle.board().clone(),
            rules,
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
        Picture::new(&self.givens)
            .filled(&self.board)
            .with_rules(Some(&self.rules))
    }

    pub(super) fn digits_of(&self, cell: Cell) -> impl Iterator<Item = u8> + Clone {
        let own = self
            .candidates
            .iter()
            .filter(move |candidate| candidate.0 == cell);
        own.map(|&(_, digit)| digit)
    }

    /// A cell's box or region, or its row if it is in none.
    pub(super) fn box_of(&self, cell: Cell) -> Unit {
        let index = self.rules.region_of(cell);
        index.map_or(Unit::Row(cell.row), Unit::Box)
    }

    /// Whether two different cells share a unit.
    pub(super) fn sees(&self, a: Cell, b: Cell) -> bool {
        sees(&self.rules, a, b)
    }

    pub(super) fn cells_of(&self, unit: Unit) -> impl Iterator<Item = Cell> {
        (self.board.shape().cells()).filter(move |&cell| is_in(&self.rules, cell, unit))
    }

    /// The board as it stands, under the puzzle's rules.
    pub(super) fn to_puzzle(&self) -> Puzzle {
        let puzzle = Puzzle::from(self.board.clone()).with_rules(self.rules.clone());
        puzzle.expect("the rules are those of this board")
    }
}

fn sees(rules: &Rules, a: Cell, b: Cell) -> bool {
    let share_region = rules.region_of(a).is_some() && rules.region_of(a) == rules.region_of(b);
    a != b && (a.row == b.row || a.column == b.column || share_region)
}
