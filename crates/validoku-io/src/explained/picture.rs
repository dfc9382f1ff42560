//! What to mark on the grid for each kind of reason.

use super::Explained;
use crate::draw::{Mark, Note, Picture};
use validoku::explain::{DeadEnd, Proof};
use validoku::{Board, Cell, Unit, Verdict};

/// The units of a longer chain would shade most of the grid.
const MAX_SHADED_STEPS: usize = 2;
const TWO_WAYS: &str = "where two solutions differ";

impl Explained<'_> {
    pub(super) fn picture(&self) -> Picture {
        let found = self.explanation;
        let plain = Picture::new(self.board);
        match (found.verdict, &found.proof, &found.solutions[..]) {
            _ if found.givens.is_some() => self.game_picture(),
            (Verdict::Invalid, ..) => plain
                .with_conflicts(&found.conflicts)
                .meaning(Some(Mark::Fault), "a repeated digit")
                .meaning(None, "a unit that repeats it"),
            (_, Some(proof), _) => self.proof_picture(proof),
            (_, _, [first, second]) => {
                let others = second
                    .clues()
                    .filter(|&(cell, digit)| first.get(cell) != Some(digit));
                self.one_of_two(first, second)
                    .noting(others.map(|(cell, digit)| (cell, Note::Or(digit))))
                    .meaning(Some(Mark::Fault), TWO_WAYS)
            }
            (_, _, [solution]) => plain
                .filled(solution)
                .marking(Mark::Cause, found.redundant.iter().copied())
                .meaning(Some(Mark::Cause), "a clue that could go"),
            _ => plain
                .marking(Mark::Cause, found.core.iter().copied())
                .meaning(Some(Mark::Cause), "clues that cannot stand together"),
        }
    }

    /// A terminal's cell has no room for two digits, so two solutions take two grids.
    pub(super) fn terminal_pictures(&self) -> Vec<Picture> {
        match &self.explanation.solutions[..] {
            [first, second] => vec![
                self.one_of_two(first, second),
                self.one_of_two(second, first)
                    .meaning(Some(Mark::Fault), TWO_WAYS),
            ],
            _ => vec![self.picture()],
        }
    }

    fn one_of_two(&self, shown: &Board, other: &Board) -> Picture {
        let differ = shown
            .shape()
            .cells()
            .filter(|&cell| shown.get(cell) != other.get(cell));
        Picture::new(self.board)
            .filled(shown)
            .marking(Mark::Fault, differ)
    }

    fn proof_picture(&self, proof: &Proof) -> Picture {
        let mut played = self.board.clone();
        for step in &proof.steps {
            played
                .set(step.cell, Some(step.digit))
                .expect("a step is on its board");
        }
        let (stuck, mut units, meaning) = dead_end_marks(&proof.dead_end, &played);
        if proof.steps.len() <= MAX_SHADED_STEPS {
            units.extend(proof.steps.iter().filter_map(|step| step.unit));
        }
        let moves = proof.steps.iter().map(|step| step.cell);
        Picture::new(self.board)
            .filled(&played)
            .marking(Mark::Fault, stuck)
            .marking(Mark::Move, moves.clone())
            .marking(Mark::Cause, proof.clues.iter().copied())
            .noting(moves.zip((1..).map(Note::Turn)))
            .shading(units)
            .meaning(Some(Mark::Fault), meaning)
            .meaning(Some(Mark::Move), "a forced move")
            .meaning(Some(Mark::Cause), "a clue that the reason rests on")
            .meaning(None, "where to look")
    }

    /// Shows only what the player wrote.
    fn game_picture(&self) -> Picture {
        let found = self.explanation;
        let repeated = found.conflicts.iter().flat_map(|conflict| &conflict.cells);
        Picture::new(self.givens.unwrap_or(self.board))
            .filled(self.board)
            .marking(Mark::Move, found.changed.iter().copied())
            .marking(Mark::Fault, found.mistakes.iter().copied())
            .marking(Mark::Cause, repeated.copied())
            .shading(found.conflicts.iter().map(|conflict| conflict.unit))
            .meaning(Some(Mark::Move), "a given that was changed")
            .meaning(Some(Mark::Fault), "an entry to take back")
            .meaning(Some(Mark::Cause), "a digit that is repeated")
            .meaning(None, "a unit that repeats a digit")
    }
}

/// The cells to mark, the units to shade, and what the mark means.
fn dead_end_marks(dead_end: &DeadEnd, board: &Board) -> (Vec<Cell>, Vec<Unit>, &'static str) {
    let shape = board.shape();
    match dead_end {
        &DeadEnd::NoDigit { cell, .. } => {
            let lines = [Unit::Row(cell.row), Unit::Column(cell.column)];
            let units = lines.into_iter().chain(shape.box_of(cell).map(Unit::Box));
            (vec![cell], units.collect(), "the cell with no digit left")
        }
        &DeadEnd::NoPlace { unit, .. } => {
            let blanks = shape
                .cells_of(unit)
                .filter(|&cell| board.get(cell).is_none());
            (
                blanks.collect(),
                vec![unit],
                "a blank that cannot take the digit",
            )
        }
        DeadEnd::TooFewCells { unit, cells, .. } => (
            cells.clone(),
            vec![*unit],
            "the only cells left for those digits",
        ),
        _ => Default::default(),
    }
}
