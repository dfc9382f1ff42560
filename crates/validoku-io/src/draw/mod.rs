//! Pictures of a board, with the cells and units that a sentence speaks of marked.

mod svg;
mod terminal;

use validoku::{Board, Cell, Conflict, Unit};

/// How a digit is written: in the alphabet of the input, which may take several characters.
pub type Symbols<'a> = &'a dyn Fn(u8) -> String;

/// Why a cell stands out. Each has an outline of its own, so none depends on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// Where things go wrong: `[5]`.
    Fault,
    /// A clue that the reasoning rests on: `(5)`.
    Cause,
    /// A digit that is worked out or proposed: `{5}`.
    Move,
}

/// Small print in a cell, for which only SVG has room.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Note {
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
    marks: Vec<(Cell, Mark)>,
    units: Vec<Unit>,
    notes: Vec<(Cell, Note)>,
    /// What each mark means, with `None` for the shading.
    legend: Vec<(Option<Mark>, &'static str)>,
}

impl Picture {
    /// The board, with nothing marked.
    pub fn new(board: &Board) -> Self {
        Self {
            clues: board.clone(),
            shown: board.clone(),
            marks: Vec::new(),
            units: Vec::new(),
            notes: Vec::new(),
            legend: Vec::new(),
        }
    }

    /// Shows `filled` in place of the board. The board's own clues stay bold.
    #[must_use]
    pub fn filled(mut self, filled: &Board) -> Self {
        self.shown = filled.clone();
        self
    }

    /// Marks cells. A cell keeps the first mark that it is given.
    pub(crate) fn marking(mut self, mark: Mark, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.marks
            .extend(cells.into_iter().map(|cell| (cell, mark)));
        self
    }

    /// Shades units.
    pub(crate) fn shading(mut self, units: impl IntoIterator<Item = Unit>) -> Self {
        self.units.extend(units);
        self
    }

    /// Marks the repeated digits and shades their units.
    #[must_use]
    pub fn with_conflicts(self, conflicts: &[Conflict]) -> Self {
        let cells = conflicts.iter().flat_map(|conflict| &conflict.cells);
        self.marking(Mark::Fault, cells.copied())
            .shading(conflicts.iter().map(|conflict| conflict.unit))
    }

    pub(crate) fn noting(mut self, notes: impl IntoIterator<Item = (Cell, Note)>) -> Self {
        self.notes.extend(notes);
        self
    }

    /// Adds a line to the legend, if the mark, or for `None` the shading, shows anywhere.
    pub(crate) fn meaning(mut self, mark: Option<Mark>, meaning: &'static str) -> Self {
        let shows = match mark {
            Some(_) => self
                .marks
                .iter()
                .any(|&(cell, _)| self.mark_of(cell) == mark),
            None => !self.units.is_empty(),
        };
        self.legend.extend(shows.then_some((mark, meaning)));
        self
    }

    fn mark_of(&self, cell: Cell) -> Option<Mark> {
        let marked = self.marks.iter().find(|&&(marked, _)| marked == cell);
        marked.map(|&(_, mark)| mark)
    }

    fn is_shaded(&self, cell: Cell) -> bool {
        let shape = self.shown.shape();
        let mut cells = self.units.iter().flat_map(|&unit| shape.cells_of(unit));
        cells.any(|shaded| shaded == cell)
    }

    fn is_clue(&self, cell: Cell) -> bool {
        self.clues.get(cell).is_some() && self.clues.get(cell) == self.shown.get(cell)
    }
}
