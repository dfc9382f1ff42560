//! Candidates in characters. Each cell lists its own, and signs stand on a line below them.
//!
//! ```text
//! 1 │ 159  4  1237 │   A lone candidate has a question mark, which tells it from a filled cell.
//!   │ ^ ^      x   │
//! 2 │ 6    2? 19   │
//! ```

use super::{CellLine, styled};
use crate::draw::{Arrow, Emphasis, Picture};
use crate::wording::SpellDigit;
use std::collections::BTreeSet;
use validoku::Cell;

impl Emphasis {
    /// What stands under a candidate that has no label.
    pub(crate) fn sign(self) -> char {
        match self {
            Self::Placed => '*',
            Self::Removed => 'x',
            Self::Alternative => '!',
            Self::Pattern => '^',
            Self::Supposed => '+',
            Self::Denied => '-',
        }
    }

    fn ansi_style(self) -> &'static str {
        match self {
            Self::Placed => "1;32",
            Self::Removed => "1;31",
            Self::Alternative | Self::Denied => "1;35",
            Self::Pattern | Self::Supposed => "1;36",
        }
    }
}

impl Arrow {
    /// What stands for it before a sentence.
    pub(crate) fn sign(is_strong: bool) -> &'static str {
        if is_strong { "==>" } else { "-->" }
    }
}

impl Picture {
    /// A cell's candidates, `per_line` at a time. Every line of them is followed by the line of its signs.
    pub(super) fn candidate_lines(
        &self,
        cell: Cell,
        spell: SpellDigit,
        per_line: usize,
        colour: bool,
    ) -> Vec<CellLine> {
        let digits = Vec::from_iter(self.candidates.of(cell));
        let separator = if self.symbol_width(spell) > 1 {
            ","
        } else {
            ""
        };
        let mut lines = Vec::new();
        for run in digits.chunks(per_line) {
            let (mut symbols, mut signs) = (CellLine::default(), CellLine::default());
            for (turn, &digit) in run.iter().enumerate() {
                let emphasis = self.candidates.emphases_of((cell, digit)).next();
                let style = emphasis.map(Emphasis::ansi_style).filter(|_| colour);
                let label = self.candidates.label_of((cell, digit));
                let gap = if turn > 0 { separator } else { "" };
                let symbol = spell(digit);
                if let Some(sign) = label.or(emphasis.map(Emphasis::sign)) {
                    let indent = symbols.width + gap.len() - signs.width;
                    signs.push(&" ".repeat(indent), None);
                    signs.push(&sign.to_string(), style);
                }
                symbols.push(gap, None);
                symbols.push(&symbol, style);
            }
            if digits.len() == 1 {
                symbols.push("?", None);
            }
            lines.extend([symbols, signs]);
        }
        lines
    }

    /// The signs that show, each with its meaning.
    pub(super) fn candidate_legend(&self, colour: bool) -> Vec<(String, &'static str)> {
        let candidates = &self.candidates;
        let showing = |&candidate| {
            let emphasis = candidates.emphases_of(candidate).next()?;
            let label = candidates.label_of(candidate);
            (label.is_none_or(|label| label == emphasis.sign())).then_some(emphasis)
        };
        let entry = |emphasis: Emphasis| {
            let style = colour.then_some(emphasis.ansi_style());
            let sign = styled(&emphasis.sign().to_string(), style);
            (format!(" {sign} "), emphasis.meaning())
        };
        let shown = BTreeSet::from_iter(candidates.shown.iter().filter_map(showing));
        let mut legend = Vec::from_iter(shown.into_iter().map(entry));
        if !candidates.labels.is_empty() {
            legend.push(("a b".into(), "the candidates of the chain, as named below"));
            legend.extend(
                [true, false]
                    .map(|is_strong| (Arrow::sign(is_strong).into(), Arrow::meaning(is_strong))),
            );
        }
        if (candidates.shown.iter()).any(|&(cell, _)| candidates.of(cell).count() == 1) {
            legend.push((" ? ".into(), "a candidate, not a filled cell"));
        }
        legend.extend(candidates.remark.map(|remark| ("   ".into(), remark)));
        legend
    }
}
