//! What to highlight on the grid for each kind of reason.

use super::Explained;
use crate::draw::{Highlight, Picture, SmallPrint, is_in};
use validoku::explain::{DeadEnd, Proof};
use validoku::variant::Rules;
use validoku::{Board, Cell, Digits, Puzzle, Unit, Verdict};

/// The units of a longer chain would shade most of the grid.
const MAX_SHADED_STEPS: usize = 2;
const TWO_WAYS: &str = "where two solutions differ";

impl Explained<'_> {
    /// Writes a game's notes, or else the puzzle's marks, into the cells that are still open.
    pub(super) fn with_marks(&self, picture: Picture) -> Picture {
        let of_cell = |cell| {
            let notes = self.game.and_then(|game| game.notes(cell));
            let digits = notes
                .or_else(|| self.puzzle?.marks(cell))
                .unwrap_or_default();
            digits.iter().map(move |digit| (cell, digit))
        };
        picture.with_candidates(self.board.shape().cells().flat_map(of_cell))
    }

    /// A board under the puzzle's rules.
    fn bare(&self, board: &Board) -> Picture {
        Picture::new(board).with_rules(self.explanation.rules())
    }

    pub(super) fn picture(&self) -> Picture {
        let found = self.explanation;
        let plain = self.bare(self.board);
        let fault = match found.violations[..] {
            [] => "a repeated digit",
            _ => "a digit that breaks a rule",
        };
        match (found.verdict, &found.proof, &found.solutions[..]) {
            _ if found.givens.is_some() => {
                self.revealed_game().unwrap_or_else(|| self.game_picture())
            }
            _ if found.solved => plain,
            (Verdict::Invalid, ..) => plain
                .with_conflicts(&found.conflicts)
                .with_violations(&found.violations)
                .meaning(Some(Highlight::Fault), fault)
                .meaning(None, "a unit that repeats it"),
            (_, Some(proof), _) => self.proof_picture(proof),
            (_, _, [first, second]) => {
                let others = second
                    .clues()
                    .filter(|&(cell, digit)| first.get(cell) != Some(digit));
                self.one_of_two(first, second)
                    .with_small_print(others.map(|(cell, digit)| (cell, SmallPrint::Or(digit))))
                    .meaning(Some(Highlight::Fault), TWO_WAYS)
            }
            (_, _, [solution]) => plain
                .filled(self.reveal.map_or(self.board, |_| solution))
                .highlighting(Highlight::Cause, found.redundant.iter().copied())
                .meaning(Some(Highlight::Cause), "a clue that could go"),
            _ => plain
                .marking(
                    found.core_rules.iter().copied(),
                    "rules that leave no solution",
                )
                .highlighting(Highlight::Move, self.cells_to_try_first())
                .meaning(Some(Highlight::Move), "the rule to try first")
                .highlighting(Highlight::Cause, found.core.iter().copied())
                .meaning(
                    Some(Highlight::Cause),
                    if found.core_rules.is_empty() {
                        "clues that cannot stand together"
                    } else {
                        "clues at fault"
                    },
                )
                .highlighting(Highlight::Fault, found.core_marks.iter().copied())
                .meaning(
                    Some(Highlight::Fault),
                    "pencil marks that leave no solution",
                ),
        }
    }

    /// Among the many rules of a core, the blanks of the one that is likeliest to be wrong.
    fn cells_to_try_first(&self) -> Vec<Cell> {
        let found = self.explanation;
        let rule = self.likeliest_rule().filter(|_| found.core_rules.len() > 1);
        let of = |(rule, rules): (usize, &Rules)| rules.list()[rule].cells(rules.shape());
        let mut cells = rule.zip(found.rules()).map(of).unwrap_or_default();
        cells.retain(|&cell| self.board.get(cell).is_none());
        cells
    }

    /// A terminal's cell has no room for two digits, so two solutions take two grids, as do a game and its solution.
    pub(super) fn terminal_pictures(&self) -> Vec<Picture> {
        match &self.explanation.solutions[..] {
            [first, second] => vec![
                self.one_of_two(first, second).with_rules_known(),
                self.one_of_two(second, first)
                    .meaning(Some(Highlight::Fault), TWO_WAYS),
            ],
            _ if self.explanation.givens.is_some() => [self.game_picture()]
                .into_iter()
                .chain(self.revealed_game().map(Picture::with_rules_known))
                .collect(),
            _ => vec![self.picture()],
        }
    }

    /// Unless solutions are revealed, it fills only the cells where the two differ.
    fn one_of_two(&self, solution: &Board, other: &Board) -> Picture {
        let differs = |&cell: &Cell| solution.get(cell) != other.get(cell);
        let cells = solution.shape().cells();
        let shown = match self.reveal {
            Some(_) => solution.clone(),
            None => copied(solution, cells.clone().filter(differs), self.board),
        };
        self.bare(self.board)
            .filled(&shown)
            .highlighting(Highlight::Fault, cells.filter(differs))
    }

    fn proof_picture(&self, proof: &Proof) -> Picture {
        let mut played = self.board.clone();
        for step in &proof.steps {
            played
                .set(step.cell, Some(step.digit))
                .expect("a step is on its board");
        }
        let classic = Rules::classic(played.shape());
        let rules = self.explanation.rules().unwrap_or(&classic);
        let (stuck, mut units, meaning) = dead_end_highlights(&proof.dead_end, &played, rules);
        if proof.steps.len() <= MAX_SHADED_STEPS {
            units.extend(proof.steps.iter().filter_map(|step| step.unit));
        }
        let cause = if proof.marks.is_empty() {
            "a clue that the reason rests on"
        } else {
            "a clue or pencil marks that the reason rests on"
        };
        let moves = proof.steps.iter().map(|step| step.cell);
        self.bare(self.board)
            .marking(
                proof.rules.iter().copied(),
                "a rule that the reason rests on",
            )
            .filled(&played)
            .highlighting(Highlight::Fault, stuck)
            .highlighting(Highlight::Move, moves.clone())
            .highlighting(
                Highlight::Cause,
                proof.clues.iter().chain(&proof.marks).copied(),
            )
            .with_small_print(moves.zip((1..).map(SmallPrint::Turn)))
            .shading(units)
            .meaning(Some(Highlight::Fault), meaning)
            .meaning(Some(Highlight::Move), "a forced move")
            .meaning(Some(Highlight::Cause), cause)
            .meaning(None, "where to look")
    }

    /// Shows only what the player wrote.
    fn game_picture(&self) -> Picture {
        let found = self.explanation;
        let fault = match (&found.mistakes[..], &found.bad_notes[..]) {
            (_, []) => "an entry to take back",
            ([], _) => "notes that have lost the right digit",
            _ => "an entry to take back, or notes that have lost the right digit",
        };
        let repeated = found.conflicts.iter().flat_map(|conflict| &conflict.cells);
        let breaking = found
            .violations
            .iter()
            .flat_map(|violation| &violation.cells);
        let cause = match found.violations[..] {
            [] => "a digit that is repeated",
            _ => "a digit that breaks a rule",
        };
        self.bare(self.givens.unwrap_or(self.board))
            .marking_broken(&found.violations)
            .filled(self.board)
            .highlighting(Highlight::Move, found.changed.iter().copied())
            .highlighting(
                Highlight::Fault,
                found.mistakes.iter().chain(&found.bad_notes).copied(),
            )
            .highlighting(Highlight::Cause, repeated.chain(breaking).copied())
            .shading(found.conflicts.iter().map(|conflict| conflict.unit))
            .meaning(Some(Highlight::Move), "a given that was changed")
            .meaning(Some(Highlight::Fault), fault)
            .meaning(Some(Highlight::Cause), cause)
            .meaning(None, "a unit that repeats a digit")
    }

    /// The solution that keeps every right entry, if it was asked for and the game has not come to it.
    fn revealed_game(&self) -> Option<Picture> {
        let (found, givens) = (self.explanation, self.givens?);
        let budget = self.reveal.filter(|_| !found.solved)?;
        let faults = found.mistakes.iter().chain(&found.changed).copied();
        let mended = copied(givens, faults.clone(), self.board);
        let mut puzzle = self
            .puzzle
            .cloned()
            .unwrap_or_else(|| Puzzle::from(givens.clone()));
        for (cell, digit) in mended.clues() {
            puzzle.set_marks(cell, Digits::of([digit])).ok()?;
        }
        let solution = puzzle.solve_within(budget).ok()??;
        let picture = self
            .bare(givens)
            .filled(&solution)
            .highlighting(Highlight::Fault, faults)
            .meaning(Some(Highlight::Fault), "a mistake, put right");
        Some(picture)
    }
}

/// `board`, with these cells as `source` has them.
fn copied(source: &Board, cells: impl Iterator<Item = Cell>, board: &Board) -> Board {
    let mut board = board.clone();
    for cell in cells {
        board
            .set(cell, source.get(cell))
            .expect("both boards have one shape");
    }
    board
}

/// The cells to highlight, the units to shade, and what the highlight means.
fn dead_end_highlights(
    dead_end: &DeadEnd,
    board: &Board,
    rules: &Rules,
) -> (Vec<Cell>, Vec<Unit>, &'static str) {
    let shape = board.shape();
    match dead_end {
        &DeadEnd::NoDigit { cell, .. } => {
            let lines = [Unit::Row(cell.row), Unit::Column(cell.column)];
            let units = lines
                .into_iter()
                .chain(rules.region_of(cell).map(Unit::Box));
            (vec![cell], units.collect(), "the cell with no digit left")
        }
        &DeadEnd::NoPlace { unit, .. } => {
            let blanks = shape
                .cells()
                .filter(|&cell| is_in(rules, cell, unit) && board.get(cell).is_none());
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
        &DeadEnd::BrokenRule { index, .. } => {
            let cells = rules.list()[index].cells(shape).into_iter();
            let blanks = cells.filter(|&cell| board.get(cell).is_none());
            (
                blanks.collect(),
                Vec::new(),
                "a blank of the rule that cannot be kept",
            )
        }
        _ => Default::default(),
    }
}
