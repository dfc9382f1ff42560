//! The answer of `hint`.

use super::parts::{AsText, EditObject};
use crate::RecordVerdict;
use crate::wording::standard_symbol;
use serde::Serialize;
use validoku::Cell;
use validoku::logic::{Hint, Step};

/// The answer of `hint`. Only a game's has `changed`, `mistakes` and `bad_notes`.
#[derive(Debug, Serialize)]
pub struct HintAnswer {
    verdict: RecordVerdict,
    steps: Vec<StepObject>,
    solved: bool,
    #[serde(flatten)]
    faults: Option<Faults>,
}

#[derive(Debug, Serialize)]
struct Faults {
    changed: Vec<AsText<Cell>>,
    mistakes: Vec<AsText<Cell>>,
    bad_notes: Vec<AsText<Cell>>,
}

#[derive(Debug, Serialize)]
struct StepObject {
    technique: &'static str,
    rating: f64,
    place: Vec<EditObject>,
    remove: Vec<EditObject>,
    cells: Vec<AsText<Cell>>,
    reason: String,
    /// The variant rule that it uses, as its place among the puzzle's from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    rule_index: Option<usize>,
}

impl StepObject {
    fn new(step: &Step) -> Self {
        Self {
            technique: step.technique.as_str(),
            rating: step.rating.into(),
            place: EditObject::list(step.place.as_slice()),
            remove: EditObject::list(&step.remove),
            cells: AsText::list(&step.cells),
            reason: step.reason(),
            rule_index: step.rule().map(|place| place + 1),
        }
    }
}

impl HintAnswer {
    /// The answer for a puzzle, or for a game.
    pub fn new(hint: &Hint, is_game: bool) -> Self {
        Self {
            verdict: hint.verdict.into(),
            steps: hint.steps.iter().map(StepObject::new).collect(),
            solved: hint.solved,
            faults: is_game.then(|| Faults {
                changed: AsText::list(&hint.changed),
                mistakes: AsText::list(&hint.mistakes),
                bad_notes: AsText::list(&hint.bad_notes),
            }),
        }
    }

    /// The answer when the time ran out.
    pub fn unknown() -> Self {
        Self {
            verdict: RecordVerdict::Unknown,
            steps: Vec::new(),
            solved: false,
            faults: None,
        }
    }

    /// The line of `plain`: each digit placed, as `r4c5=7`, or `solved`, or the verdict.
    pub fn plain(hint: &Hint) -> String {
        let placed = hint.steps.iter().filter_map(|step| step.place);
        let placed = Vec::from_iter(
            placed.map(|(cell, digit)| format!("{cell}={}", standard_symbol(digit))),
        );
        match placed.is_empty() {
            false => placed.join(" "),
            true if hint.solved => "solved".into(),
            true => hint.verdict.as_str().into(),
        }
    }
}
