//! Where the solution that came with a puzzle goes wrong.

use crate::RecordVerdict;
use crate::wording::{SpellDigit, counted, faults};
use validoku::{Board, Budget, Cell, Puzzle};

/// A stated solution that does not solve its puzzle.
#[derive(Clone, Debug)]
pub struct WrongSolution {
    /// The grid, or the text that is none.
    pub(super) stated: Result<Board, String>,
    /// In reading order. Of a text, it has at most the first, since a lost digit shifts all the rest.
    pub(super) cells: Vec<Cell>,
    /// The puzzle's only solution.
    right: Option<Board>,
    puzzle: Board,
    /// The variant rules that the grid breaks, in words, if it does.
    breaches: Option<String>,
    keeps_rules: bool,
}

impl WrongSolution {
    /// Compares what was stated with the only solution, or else with the nearest.
    pub fn new(
        puzzle: &Puzzle,
        verdict: RecordVerdict,
        stated: Result<Board, String>,
        spell: SpellDigit,
        budget: &Budget,
    ) -> Self {
        let solve = || puzzle.solve_within(budget).ok()?;
        let right = (verdict == RecordVerdict::Unique).then(solve).flatten();
        let all = puzzle.shape().cells();
        let cells = match (&stated, &right) {
            (Ok(stated), Some(right)) => all
                .filter(|&cell| stated.get(cell) != right.get(cell))
                .collect(),
            (Ok(stated), None) => puzzle.score_in_detail_within(stated, budget).cells,
            (Err(text), Some(right)) => Vec::from_iter(first_difference(text, right, spell)),
            (Err(_), None) => Vec::new(),
        };
        let under_rules = stated.as_ref().ok().zip(puzzle.rules());
        let under_rules = under_rules
            .and_then(|(grid, rules)| Puzzle::from(grid.clone()).with_rules(rules.clone()).ok());
        Self {
            keeps_rules: under_rules.as_ref().map_or_else(
                || stated.as_ref().is_ok_and(Board::is_valid),
                Puzzle::is_valid,
            ),
            breaches: under_rules
                .filter(|grid| !grid.violations().is_empty())
                .map(|grid| faults(&grid, spell)),
            stated,
            cells,
            right,
            puzzle: puzzle.board().clone(),
        }
    }

    /// The first wrong cell in reading order, if one can be named.
    pub fn first_cell(&self) -> Option<Cell> {
        self.cells.first().copied()
    }

    /// A sound grid that ignores most clues is no slip of the pen.
    fn hint(&self) -> &'static str {
        let is_anothers = |stated: &Board| {
            let changed = self
                .puzzle
                .clues()
                .filter(|&(cell, clue)| stated.get(cell) != Some(clue));
            self.keeps_rules
                && !stated.digits().contains(&0)
                && changed.count() * 2 > self.puzzle.clues().count()
        };
        match self.stated.as_ref().is_ok_and(is_anothers) {
            true => " It keeps the rules, so it may be the solution of another puzzle.",
            false => "",
        }
    }

    pub(super) fn reason(&self, spell: SpellDigit) -> String {
        let breaches = self
            .breaches
            .as_ref()
            .map(|breaches| format!(" In it, {breaches}."));
        self.wrong_cells(spell) + &breaches.unwrap_or_default()
    }

    fn wrong_cells(&self, spell: SpellDigit) -> String {
        let shape = self.puzzle.shape();
        let first = self.first_cell().map(|cell| {
            let mut place = format!("{cell} (row {}, column {})", cell.row + 1, cell.column + 1);
            if let Ok(stated) = &self.stated {
                place += &stated.get(cell).map_or(": it is blank".into(), |digit| {
                    format!(": it has {}", spell(digit))
                });
            }
            match (
                self.right.as_ref().and_then(|right| right.get(cell)),
                self.puzzle.get(cell),
            ) {
                (Some(digit), _) => format!("{place}, where {} belongs", spell(digit)),
                (None, Some(clue))
                    if self
                        .stated
                        .as_ref()
                        .is_ok_and(|stated| stated.get(cell) != Some(clue)) =>
                {
                    format!("{place}, where the puzzle has {}", spell(clue))
                }
                _ => place,
            }
        });
        match (&self.stated, first, self.cells.len()) {
            (Err(text), first, _) => format!(
                "It cannot be read as a {shape} grid: it has {} for {} cells.{}",
                counted(text.trim().chars().count() as u64, "character"),
                shape.cell_count(),
                first.map_or(String::new(), |first| format!(
                    " It first goes wrong at {first}."
                ))
            ),
            (_, Some(first), 1) => format!("One cell is wrong, {first}."),
            (_, Some(first), count) => {
                format!(
                    "{count} cells are wrong. The first is {first}.{}",
                    self.hint()
                )
            }
            (_, None, _) => "It does not solve this puzzle.".into(),
        }
    }
}

/// Where a run of digits leaves the right solution. Text with more than one stray in it is no such run.
fn first_difference(text: &str, right: &Board, spell: SpellDigit) -> Option<Cell> {
    let symbols = Vec::from_iter((1..=right.shape().size() as u8).map(spell));
    let written = Vec::from_iter(
        text.chars()
            .filter(|&c| !c.is_whitespace() && !",[]".contains(c))
            .map(String::from),
    );
    let strays = written
        .iter()
        .filter(|symbol| !symbols.contains(symbol))
        .count();
    if strays > 1 || written.len() < symbols.len() || symbols.iter().any(|symbol| symbol.len() > 1)
    {
        return None;
    }
    let mut written = written.into_iter();
    right
        .shape()
        .cells()
        .find(|&cell| written.next() != right.get(cell).map(spell))
}
