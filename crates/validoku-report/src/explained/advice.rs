//! The lines of text after the grid: the rest of what was found, and how to mend the board.

use super::Explained;
use validoku::explain::Part;
use validoku::{Cell, Conflict, Verdict};

const FIXES_SHOWN: usize = 5;

impl Explained<'_> {
    pub(super) fn advice(&self) -> Vec<String> {
        let found = self.explanation;
        let mut lines = Vec::new();
        // The reason for a board on its own has named the first conflict.
        if found.conflicts.len() > usize::from(found.givens.is_none()) {
            lines.push("Conflicts:".into());
            lines.extend(
                found
                    .conflicts
                    .iter()
                    .map(|conflict| self.conflict(conflict)),
            );
        }
        let added = found
            .add
            .iter()
            .map(|&(cell, digit)| self.digit_at(cell, digit));
        let lists = [
            (
                Part::Core,
                "Clues that cannot stand together",
                names(&found.core),
            ),
            (
                Part::Remove,
                "To make it solvable, clear",
                names(&found.remove),
            ),
            (Part::Add, "To make it unique, add", added.collect()),
            (
                Part::Redundant,
                "Clues that could each go",
                names(&found.redundant),
            ),
        ];
        for (part, lead, items) in lists.into_iter().filter(|(.., items)| !items.is_empty()) {
            lines.push(format!(
                "{lead}: {}{}.",
                items.join(", "),
                self.caveat(part)
            ));
        }
        if found.givens.is_none() && found.verdict != Verdict::Unique {
            lines.push(self.fixes());
        }
        lines
    }

    fn conflict(&self, conflict: &Conflict) -> String {
        let (digit, cells) = ((self.spell)(conflict.digit), names(&conflict.cells));
        format!("  {digit} in {}: {}", conflict.unit, cells.join(", "))
    }

    fn digit_at(&self, cell: Cell, digit: u8) -> String {
        format!("{} at {cell}", (self.spell)(digit))
    }

    fn fixes(&self) -> String {
        let (fixes, caveat) = (&self.explanation.fixes, self.caveat(Part::Fixes));
        let edit = |&(cell, digit): &(Cell, Option<u8>)| match digit {
            None => format!("clear {cell}"),
            Some(digit) if self.board.get(cell).is_none() => {
                format!("add {}", self.digit_at(cell, digit))
            }
            Some(digit) => format!("change {cell} to {}", (self.spell)(digit)),
        };
        let mut shown: Vec<String> = fixes.iter().take(FIXES_SHOWN).map(edit).collect();
        if fixes.len() > FIXES_SHOWN {
            shown.push(format!("and {} more", fixes.len() - FIXES_SHOWN));
        }
        match (shown.is_empty(), caveat.is_empty()) {
            (true, true) => "No single edit gives a unique puzzle.".into(),
            (true, false) => {
                format!("No single edit was found that gives a unique puzzle{caveat}.")
            }
            _ => format!(
                "Single edits that give a unique puzzle: {}{caveat}.",
                shown.join("; ")
            ),
        }
    }

    fn caveat(&self, part: Part) -> &'static str {
        match part {
            _ if !self.explanation.incomplete.contains(&part) => "",
            Part::Fixes | Part::Redundant => " (the search was cut short, so some may be missing)",
            _ => " (the search was cut short, so fewer may do)",
        }
    }
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(ToString::to_string).collect()
}
