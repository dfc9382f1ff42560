//! Records as the readers find them: cells that are not yet digits.

use crate::cells::written::Cells;
use crate::context::Context;
use crate::place::Position;
use crate::problem::Problem;

#[derive(Clone, Debug)]
pub struct Draft {
    pub at: Position,
    pub cells: Cells,
    pub label: Option<DraftLabel>,
    /// Where the record is a list of replies, each of them. `cells` is then one of these.
    pub replies: Vec<Cells>,
    /// The record as it came in, if it is a line and that was asked for.
    pub source: Vec<u8>,
    /// A doubt about how it was read.
    pub note: Option<Problem>,
}

/// The solution that came with a puzzle, and its text in case it proves damaged.
#[derive(Clone, Debug)]
pub struct DraftLabel {
    pub cells: Cells,
    pub text: String,
}

impl DraftLabel {
    /// A label whose cells are spread over many words or fields.
    pub fn of_cells(cells: Cells) -> Self {
        let text = match &cells {
            Cells::Written(cells) => {
                Vec::from_iter(cells.iter().map(|cell| cell.symbol.to_string())).join(" ")
            }
            Cells::Digits(digits) => format!("{digits:?}"),
            Cells::Marked(_) => "pencil marks".to_owned(),
            Cells::Flaw(problem) => problem.cause().to_owned(),
        };
        Self { cells, text }
    }
}

impl Draft {
    pub fn new(at: Position, cells: Cells) -> Self {
        Self {
            at,
            cells,
            label: None,
            replies: Vec::new(),
            source: Vec::new(),
            note: None,
        }
    }

    /// A record that is in error.
    pub fn error(at: Position, problem: Problem) -> Self {
        Self::new(at, Cells::Flaw(problem.or_at(at)))
    }

    pub fn with_source(self, source: Vec<u8>) -> Self {
        Self { source, ..self }
    }

    pub fn with_note(self, note: Problem) -> Self {
        Self {
            note: Some(note),
            ..self
        }
    }

    /// Adds a solution, as the label or as the answer, or not at all, as the reading calls for.
    pub fn with_solution(
        mut self,
        context: Context<'_>,
        solution: impl FnOnce() -> DraftLabel,
    ) -> Self {
        if context.wants_answers() {
            self.cells = solution().cells;
        } else if context.options.labels {
            self.label = Some(solution());
        }
        self
    }
}
