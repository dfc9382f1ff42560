//! The lines of text after the grid: the rest of what was found, and how to mend the board.

use super::Explained;
use validoku::explain::Part;
use validoku::variant::Rules;
use validoku::{Cell, Conflict, Verdict};

const EDITS_SHOWN: usize = 5;
const LIST_WIDTH: usize = 100;

impl Explained<'_> {
    pub(super) fn advice(&self) -> Vec<String> {
        let found = self.explanation;
        let mut lines = Vec::new();
        let steps = self.steps();
        if !steps.is_empty() {
            lines.push("Step by step:".into());
            let has_tens = steps.len() >= 10;
            lines.extend((1..).zip(steps).map(|(number, step)| {
                let indent = 2 + usize::from(has_tens && number < 10);
                " ".repeat(indent) + &step
            }));
        }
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
        lines.extend(self.violations());
        lines.extend(self.rule_list(
            Part::Core,
            "Rules that leave no solution",
            &found.core_rules,
        ));
        let [clues, marks] = match (&found.core[..], &found.core_marks[..]) {
            _ if !found.core_rules.is_empty() => [
                "The clues that they need for that",
                "The pencil marks that they need for that",
            ],
            (_, []) => ["Clues that cannot stand together", ""],
            ([], _) => ["", "Pencil marks that cannot stand together"],
            _ => [
                "Clues that cannot stand with the pencil marks",
                "The pencil marks at fault with them",
            ],
        };
        lines.extend(self.list(Part::Core, clues, names(&found.core)));
        lines.extend(self.list(Part::Core, marks, names(&found.core_marks)));
        if found.givens.is_none() && found.verdict != Verdict::Unique {
            lines.extend(self.single_edits());
        }
        // Where one edit will do, these would only repeat one of them.
        if found.fixes.is_empty() && found.rule_fixes.is_empty() {
            lines.extend(self.list(
                Part::Remove,
                "To make it solvable, clear",
                names(&found.remove),
            ));
            let lead = match found.remove[..] {
                [] => "To make it solvable, delete",
                _ => "Or else delete",
            };
            lines.extend(self.rule_list(Part::RemoveRules, lead, &found.remove_rules));
        }
        if found.fixes.is_empty() || found.add.len() > 1 {
            let added = found.add.iter();
            let added = added.map(|&(cell, digit)| format!("{} at {cell}", (self.spell)(digit)));
            lines.extend(self.list(Part::Add, "To make it unique, add", added.collect()));
        }
        if !found.solved {
            lines.extend(self.list(
                Part::Redundant,
                "Clues that could each go",
                names(&found.redundant),
            ));
        }
        lines
    }

    fn list(&self, part: Part, lead: &str, items: Vec<String>) -> Option<String> {
        let line = format!("{lead}: {}{}.", items.join(", "), self.caveat(&[part]));
        let wrapping = textwrap::Options::new(LIST_WIDTH).subsequent_indent("  ");
        (!items.is_empty()).then(|| textwrap::fill(&line, wrapping))
    }

    /// A rule on each line, since their names are long.
    fn rule_list(&self, part: Part, lead: &str, places: &[usize]) -> Vec<String> {
        let names = places
            .iter()
            .map(|&place| format!("  {}", self.rule_name(place)));
        let lead = (!places.is_empty()).then(|| format!("{lead}{}:", self.caveat(&[part])));
        lead.into_iter().chain(names).collect()
    }

    pub(super) fn rule_name(&self, place: usize) -> String {
        let name =
            |rules: &Rules| rules.in_own_terms(&rules.list()[place].plain_name(rules.shape()));
        self.explanation.rules().map(name).unwrap_or_default()
    }

    /// They are left out where the reason has named the only one.
    fn violations(&self) -> Vec<String> {
        let found = self.explanation;
        let named = usize::from(found.givens.is_none() && found.conflicts.is_empty());
        let Some(rules) = found.rules().filter(|_| found.violations.len() > named) else {
            return Vec::new();
        };
        let reasons = found
            .violations
            .iter()
            .map(|violation| format!("  {}", violation.reason(rules)));
        ["Broken rules:".into()]
            .into_iter()
            .chain(reasons)
            .collect()
    }

    fn conflict(&self, conflict: &Conflict) -> String {
        let (digit, cells) = ((self.spell)(conflict.digit), names(&conflict.cells));
        format!("  {digit} in {}: {}", conflict.unit, cells.join(", "))
    }

    fn single_edits(&self) -> Vec<String> {
        let (edits, caveat) = (
            self.corrections(),
            self.caveat(&[Part::Fixes, Part::Moves, Part::RuleFixes]),
        );
        let lead = match edits.len() {
            0 if caveat.is_empty() => "No single edit gives a unique puzzle.".into(),
            0 => format!("No single edit was found that gives a unique puzzle{caveat}."),
            1 => format!("One edit gives a unique puzzle{caveat}:"),
            _ => format!("Single edits that give a unique puzzle, the likeliest first{caveat}:"),
        };
        let mut lines = vec![lead];
        lines.extend(
            edits
                .iter()
                .take(EDITS_SHOWN)
                .map(|edit| format!("  {edit}")),
        );
        if edits.len() > EDITS_SHOWN {
            lines.push(format!("  and {} more", edits.len() - EDITS_SHOWN));
        }
        lines
    }

    fn caveat(&self, parts: &[Part]) -> &'static str {
        let incomplete = &self.explanation.incomplete;
        match parts.iter().find(|part| incomplete.contains(part)) {
            None => "",
            Some(Part::Fixes | Part::Moves | Part::RuleFixes | Part::Redundant) => {
                " (the search was cut short, so some may be missing)"
            }
            Some(_) => " (the search was cut short, so fewer may do)",
        }
    }
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(ToString::to_string).collect()
}
