//! A picture as data, for a front that draws on a grid of its own.

use super::{Arrow, Candidate, Emphasis, Highlight, Picture, SmallPrint};
use serde::Serialize;
use std::collections::BTreeSet;
use validoku::Cell;

/// All that a [`Picture`] points out.
#[derive(Debug, Serialize)]
pub struct PictureData {
    cells: Vec<u8>,
    highlights: Vec<HighlightData>,
    shaded: Vec<String>,
    candidates: Vec<CandidateData>,
    arrows: Vec<ArrowData>,
    legend: Vec<LegendLine>,
    remark: Option<&'static str>,
    /// The variant rules that are pointed out, as places in their list from 1.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rules: Vec<usize>,
}

#[derive(Debug, Serialize)]
struct HighlightData {
    cell: String,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    or: Option<u8>,
}

#[derive(Debug, Serialize)]
struct DigitInCell {
    cell: String,
    digit: u8,
}

impl From<Candidate> for DigitInCell {
    fn from((cell, digit): Candidate) -> Self {
        let cell = cell.to_string();
        Self { cell, digit }
    }
}

#[derive(Debug, Serialize)]
struct CandidateData {
    #[serde(flatten)]
    candidate: DigitInCell,
    emphases: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<char>,
}

#[derive(Debug, Serialize)]
struct ArrowData {
    from: DigitInCell,
    to: DigitInCell,
    strong: bool,
}

#[derive(Debug, Serialize)]
struct LegendLine {
    sign: &'static str,
    meaning: &'static str,
}

impl Highlight {
    fn word(self) -> &'static str {
        match self {
            Self::Fault => "fault",
            Self::Cause => "cause",
            Self::Move => "move",
        }
    }
}

impl Emphasis {
    fn word(self) -> &'static str {
        match self {
            Self::Placed => "placed",
            Self::Removed => "removed",
            Self::Alternative => "alternative",
            Self::Pattern => "pattern",
            Self::Supposed => "supposed",
            Self::Denied => "denied",
        }
    }
}

impl Picture {
    pub(crate) fn to_data(&self) -> PictureData {
        let (cells, candidates) = (self.shown.shape().cells(), &self.candidates);
        let candidate = |&candidate: &Candidate| CandidateData {
            candidate: candidate.into(),
            emphases: candidates
                .emphases_of(candidate)
                .map(Emphasis::word)
                .collect(),
            label: candidates.label_of(candidate),
        };
        let arrow = |arrow: &Arrow| ArrowData {
            from: arrow.from.into(),
            to: arrow.to.into(),
            strong: arrow.is_strong,
        };
        PictureData {
            cells: self.shown.digits().to_vec(),
            highlights: cells
                .clone()
                .filter_map(|cell| self.highlight_data(cell))
                .collect(),
            shaded: cells
                .filter(|&cell| self.is_shaded(cell))
                .map(|cell| cell.to_string())
                .collect(),
            candidates: candidates.shown.iter().map(candidate).collect(),
            arrows: candidates.arrows.iter().map(arrow).collect(),
            legend: self.legend_data(),
            remark: candidates.remark,
            rules: self.marked.places.iter().map(|place| place + 1).collect(),
        }
    }

    fn highlight_data(&self, cell: Cell) -> Option<HighlightData> {
        let kind = self.highlight_of(cell)?.word();
        let (turn, or) = match self.small_print.iter().find(|print| print.0 == cell) {
            Some(&(_, SmallPrint::Turn(turn))) => (Some(turn), None),
            Some(&(_, SmallPrint::Or(digit))) => (None, Some(digit)),
            None => (None, None),
        };
        let cell = cell.to_string();
        Some(HighlightData {
            cell,
            kind,
            turn,
            or,
        })
    }

    fn legend_data(&self) -> Vec<LegendLine> {
        let of_cells = (self.legend.iter())
            .map(|&(highlight, meaning)| (highlight.map_or("shaded", Highlight::word), meaning));
        let emphases = BTreeSet::from_iter(self.candidates.emphases.iter().map(|at| at.1));
        let of_candidates = emphases
            .into_iter()
            .map(|emphasis| (emphasis.word(), emphasis.meaning()));
        let of_arrows = [("strong", true), ("weak", false)]
            .into_iter()
            .filter(|&(_, is_strong)| {
                self.candidates
                    .arrows
                    .iter()
                    .any(|arrow| arrow.is_strong == is_strong)
            })
            .map(|(sign, is_strong)| (sign, Arrow::meaning(is_strong)));
        let lines = of_cells.chain(of_candidates).chain(of_arrows);
        lines
            .map(|(sign, meaning)| LegendLine { sign, meaning })
            .collect()
    }
}
