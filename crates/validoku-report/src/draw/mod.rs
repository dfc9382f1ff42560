//! Pictures of a board, with the cells, units and candidates that a sentence speaks of highlighted.

mod candidates;
mod data;
mod rules;
mod svg;
mod terminal;

pub(crate) use candidates::{Arrow, Candidate, Emphasis};
pub(crate) use data::PictureData;
pub(crate) use rules::is_in;
pub use svg::RuleLayer;
pub(crate) use svg::{Panel, document};

use candidates::Candidates;
use rules::MarkedRules;
use validoku::variant::Rules;
use validoku::{Board, Cell, Conflict, Unit};

/// Why a cell stands out. Each has an outline of its own, so none depends on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Highlight {
    /// Where things go wrong: `[5]`.
    Fault,
    /// A clue that the reasoning rests on: `(5)`.
    Cause,
    /// A digit that is worked out or proposed: `{5}`.
    Move,
}

/// An addition to a cell, for which only SVG has room.
#[derive(Clone, Copy, Debug)]
pub(crate) enum SmallPrint {
    /// The cell's turn in a chain, from 1.
    Turn(usize),
    /// The digit that another solution has here.
    Or(u8),
}

/// A board and what to point out on it.
#[derive(Clone, Debug)]
pub struct Picture {
    clues: Board,
    /// The clues, and any digits written in beside them.
    shown: Board,
    highlights: Vec<(Cell, Highlight)>,
    units: Vec<Unit>,
    rules: Rules,
    marked: MarkedRules,
    are_rules_known: bool,
    candidates: Candidates,
    small_print: Vec<(Cell, SmallPrint)>,
    /// What each highlight means, with `None` for the shading.
    legend: Vec<(Option<Highlight>, &'static str)>,
}

impl Picture {
    /// The board, with nothing highlighted.
    pub fn new(board: &Board) -> Self {
        Self {
            clues: board.clone(),
            shown: board.clone(),
            highlights: Vec::new(),
            units: Vec::new(),
            rules: Rules::classic(board.shape()),
            marked: MarkedRules::default(),
            are_rules_known: false,
            candidates: Candidates::default(),
            small_print: Vec::new(),
            legend: Vec::new(),
        }
    }

    /// Shows `filled` in place of the board. The board's own clues stay bold.
    #[must_use]
    pub fn filled(mut self, filled: &Board) -> Self {
        self.shown = filled.clone();
        self
    }

    /// Highlights cells. A cell keeps the first highlight that it is given.
    pub(crate) fn highlighting(
        mut self,
        highlight: Highlight,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Self {
        self.highlights
            .extend(cells.into_iter().map(|cell| (cell, highlight)));
        self
    }

    /// Shades units.
    pub(crate) fn shading(mut self, units: impl IntoIterator<Item = Unit>) -> Self {
        self.units.extend(units);
        self
    }

    /// Highlights the repeated digits and shades their units.
    #[must_use]
    pub fn with_conflicts(self, conflicts: &[Conflict]) -> Self {
        let cells = conflicts.iter().flat_map(|conflict| &conflict.cells);
        self.highlighting(Highlight::Fault, cells.copied())
            .shading(conflicts.iter().map(|conflict| conflict.unit))
    }

    pub(crate) fn with_small_print(
        mut self,
        small_print: impl IntoIterator<Item = (Cell, SmallPrint)>,
    ) -> Self {
        self.small_print.extend(small_print);
        self
    }

    /// Adds a line to the legend, if the highlight, or for `None` the shading, shows anywhere.
    pub(crate) fn meaning(mut self, highlight: Option<Highlight>, meaning: &'static str) -> Self {
        let shows = match highlight {
            Some(_) => self
                .highlights
                .iter()
                .any(|&(cell, _)| self.highlight_of(cell) == highlight),
            None => !self.units.is_empty(),
        };
        self.legend.extend(shows.then_some((highlight, meaning)));
        self
    }

    fn highlight_of(&self, cell: Cell) -> Option<Highlight> {
        let highlighted = self
            .highlights
            .iter()
            .find(|&&(highlighted, _)| highlighted == cell);
        highlighted.map(|&(_, highlight)| highlight)
    }

    fn is_shaded(&self, cell: Cell) -> bool {
        self.units
            .iter()
            .any(|&unit| is_in(&self.rules, cell, unit))
    }

    fn is_clue(&self, cell: Cell) -> bool {
        self.clues.get(cell).is_some() && self.clues.get(cell) == self.shown.get(cell)
    }
}
