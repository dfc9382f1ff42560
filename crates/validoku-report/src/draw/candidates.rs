//! The candidates of a picture, and what is pointed out among them.

use super::Picture;
use validoku::{Cell, Puzzle};

/// A digit in a cell.
pub(crate) type Candidate = (Cell, u8);

/// Why a candidate stands out. Each has a sign of its own, so none depends on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Emphasis {
    /// It is the digit to write in.
    Placed,
    /// It is struck out.
    Removed,
    /// It is one of several, of which at least one is true.
    Alternative,
    /// It belongs to the pattern.
    Pattern,
    /// A chain takes it to be true.
    Supposed,
    /// A chain takes it to be false.
    Denied,
}

impl Emphasis {
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Placed => "the digit to write in",
            Self::Removed => "a candidate to cross out",
            Self::Alternative => "at least one of these is right",
            Self::Pattern => "a candidate of the pattern",
            Self::Supposed => "true along the chain",
            Self::Denied => "false along the chain",
        }
    }
}

/// A link of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrow {
    pub(crate) from: Candidate,
    pub(crate) to: Candidate,
    /// Whether it makes its target true, and not false.
    pub(crate) is_strong: bool,
}

impl Arrow {
    pub(super) fn meaning(is_strong: bool) -> &'static str {
        match is_strong {
            true => "strong link: if that one is false, this one is true",
            false => "weak link: if that one is true, this one is false",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Candidates {
    /// In reading order.
    pub(super) shown: Vec<Candidate>,
    pub(super) emphases: Vec<(Candidate, Emphasis)>,
    pub(super) labels: Vec<(Candidate, char)>,
    pub(super) arrows: Vec<Arrow>,
    /// Which candidates are shown, if not all are.
    pub(super) remark: Option<&'static str>,
}

impl Candidates {
    pub(super) fn of(&self, cell: Cell) -> impl Iterator<Item = u8> + Clone {
        let first = self.shown.partition_point(|&(other, _)| other < cell);
        let own = self.shown[first..]
            .iter()
            .take_while(move |at| at.0 == cell);
        own.map(|&(_, digit)| digit)
    }

    pub(super) fn emphases_of(&self, candidate: Candidate) -> impl Iterator<Item = Emphasis> {
        let own = self.emphases.iter().filter(move |at| at.0 == candidate);
        own.map(|&(_, emphasis)| emphasis)
    }

    pub(super) fn label_of(&self, candidate: Candidate) -> Option<char> {
        let found = self.labels.iter().find(|at| at.0 == candidate);
        found.map(|&(_, label)| label)
    }
}

impl Picture {
    /// Writes these candidates into their cells, unless a cell is filled.
    #[must_use]
    pub fn with_candidates(mut self, candidates: impl IntoIterator<Item = (Cell, u8)>) -> Self {
        let shape = self.shown.shape();
        let fits = |&(cell, digit): &Candidate| {
            let is_blank =
                cell.row.max(cell.column) < shape.size() && self.shown.get(cell).is_none();
            is_blank && (1..=shape.size()).contains(&digit.into())
        };
        let shown = &mut self.candidates.shown;
        shown.extend(candidates.into_iter().filter(fits));
        shown.sort_unstable();
        shown.dedup();
        self
    }

    /// Writes in the pencil marks of a puzzle, and draws its rules. Its plain blanks stay empty.
    #[must_use]
    pub fn with_marks(self, puzzle: &Puzzle) -> Self {
        let of_cell = |cell| {
            let digits = puzzle.marks(cell).unwrap_or_default().iter();
            digits.map(move |digit| (cell, digit))
        };
        self.with_candidates(puzzle.shape().cells().flat_map(of_cell))
            .with_rules(puzzle.rules())
    }

    /// Points out candidates, and writes in any that were not shown.
    pub(crate) fn emphasising(
        mut self,
        emphasis: Emphasis,
        candidates: impl IntoIterator<Item = Candidate>,
    ) -> Self {
        let candidates = Vec::from_iter(candidates);
        let emphases = candidates.iter().map(|&candidate| (candidate, emphasis));
        self.candidates.emphases.extend(emphases);
        self.candidates.emphases.sort_unstable();
        self.candidates.emphases.dedup();
        self.with_candidates(candidates)
    }

    /// Gives candidates the letters by which a text knows them.
    pub(crate) fn labelling(mut self, labels: impl IntoIterator<Item = (Candidate, char)>) -> Self {
        self.candidates.labels.extend(labels);
        self
    }

    /// Joins candidates by arrows, for which only SVG has room.
    pub(crate) fn linking(mut self, arrows: impl IntoIterator<Item = Arrow>) -> Self {
        for arrow in arrows {
            if !self.candidates.arrows.contains(&arrow) {
                self.candidates.arrows.push(arrow);
            }
        }
        self
    }

    /// Says below the legend which candidates are shown.
    pub(crate) fn remarking(mut self, remark: Option<&'static str>) -> Self {
        self.candidates.remark = remark;
        self
    }

    pub(crate) fn has_candidates(&self) -> bool {
        !self.candidates.shown.is_empty()
    }
}
