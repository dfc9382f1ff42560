//! Candidates in SVG. Each digit has its own slot in a cell, as on a telephone's keypad.

use super::elements::{BLUE, GREEN, INK, PENCIL, PURPLE, RED, SHADE, middle, placed, text};
use crate::draw::{Candidate, Emphasis, Picture};
use crate::wording::SpellDigit;
use std::collections::BTreeSet;

/// The side of the part of a cell that the slots share.
const SLOTS: f64 = 36.0;
/// The same within a cage, where they also stand a little lower, to be clear of its sum.
const CAGED_SLOTS: f64 = 27.0;
const CAGED_DROP: f64 = 2.0;
/// The side of a slot in its own coordinates.
const SLOT: f64 = 12.0;
/// Where in a slot the label stands.
const BADGE: (f64, f64) = (5.0, -4.75);

impl Emphasis {
    /// Its shape round the origin. That of a removal goes over the digit, and the others behind it.
    fn shape(self) -> String {
        let ring = |fill: &str, stroke: &str, dashes: &str| {
            format!(
                r#"<circle r="5.3" fill="{fill}" stroke="{stroke}" stroke-width="0.8"{dashes}/>"#
            )
        };
        match self {
            Self::Placed => ring(GREEN, GREEN, ""),
            Self::Removed => format!(
                r#"<path d="M-4.6 4.6L4.6-4.6" stroke="{RED}" stroke-width="0.75" stroke-linecap="round"/>"#
            ),
            Self::Alternative => format!(
                r##"<rect x="-5" y="-5" width="10" height="10" fill="#f0e2f7" stroke="{PURPLE}" stroke-width="0.8"/>"##
            ),
            Self::Pattern | Self::Supposed => ring("#d5e5fa", BLUE, ""),
            Self::Denied => ring("white", PURPLE, r#" stroke-dasharray="1.7 1.1""#),
        }
    }
}

impl Picture {
    /// The number of slots across a cell.
    fn slots_across(&self) -> usize {
        (self.shown.shape().size() - 1).isqrt().max(2) + 1
    }

    /// The side of a slot in the grid's coordinates.
    pub(super) fn slot_side(&self) -> f64 {
        let slots = if self.has_cages() { CAGED_SLOTS } else { SLOTS };
        slots / self.slots_across() as f64
    }

    /// The middle of a candidate in the grid's coordinates.
    pub(super) fn place_of(&self, (cell, digit): Candidate) -> (f64, f64) {
        let (across, index) = (self.slots_across(), usize::from(digit) - 1);
        let down = self.shown.shape().size().div_ceil(across);
        let drop = if self.has_cages() { CAGED_DROP } else { 0.0 };
        let offset =
            |slot: usize, slots: usize| (slot as f64 + 0.5 - slots as f64 / 2.0) * self.slot_side();
        (
            middle(cell.column) + offset(index % across, across),
            middle(cell.row) + drop + offset(index / across, down),
        )
    }

    /// The middle of a candidate's label in the grid's coordinates.
    pub(super) fn place_of_label(&self, candidate: Candidate) -> (f64, f64) {
        let ((x, y), scale) = (self.place_of(candidate), self.slot_side() / SLOT);
        (x + BADGE.0 * scale, y + BADGE.1 * scale)
    }

    /// It is drawn last, and each digit has a clear ground, so that no arrow hides one.
    pub(super) fn candidates_svg(&self, spell: SpellDigit) -> String {
        let at_slot = |candidate, content: &str| {
            let (x, y) = self.place_of(candidate);
            let round = |value: f64| (value * 100.0).round() / 100.0;
            placed(round(x), round(y), round(self.slot_side() / SLOT), content)
        };
        let digits = (self.candidates.shown.iter())
            .map(|&candidate| at_slot(candidate, &self.candidate_svg(candidate, spell)));
        let labels = (self.candidates.labels.iter()).map(|&(candidate, label)| {
            let looks = r#"text-anchor="middle" font-weight="bold" fill="white""#;
            let (x, y) = BADGE;
            let badge = format!(r#"<circle cx="{x}" cy="{y}" r="2.9" fill="{INK}"/>"#);
            at_slot(
                candidate,
                &(badge + &text(x, y + 1.5, 5.0, looks, &label.to_string())),
            )
        });
        digits.chain(labels).collect()
    }

    fn candidate_svg(&self, candidate: Candidate, spell: SpellDigit) -> String {
        let emphases = Vec::from_iter(self.candidates.emphases_of(candidate));
        let behind = emphases
            .iter()
            .find(|&&emphasis| emphasis != Emphasis::Removed);
        let ground = match behind {
            Some(emphasis) => emphasis.shape(),
            None if self.candidates.arrows.is_empty() => String::new(),
            None => {
                let fill = if self.is_shaded(candidate.0) {
                    SHADE
                } else {
                    "white"
                };
                format!(r#"<ellipse rx="3.2" ry="4.2" fill="{fill}"/>"#)
            }
        };
        let (colour, weight) = match emphases.first() {
            Some(Emphasis::Placed) => ("white", "bold"),
            Some(Emphasis::Removed) => (INK, "normal"),
            Some(_) => (INK, "bold"),
            None => (PENCIL, "normal"),
        };
        let symbol = spell(candidate.1);
        let (size, baseline) = if symbol.chars().count() > 1 {
            (7.5, 2.7)
        } else {
            (9.0, 3.2)
        };
        let looks = format!(r#"text-anchor="middle" fill="{colour}" font-weight="{weight}""#);
        let strike = emphases
            .contains(&Emphasis::Removed)
            .then(|| Emphasis::Removed.shape());
        ground + &text(0.0, baseline, size, &looks, &symbol) + &strike.unwrap_or_default()
    }

    /// For the legend: each emphasis that shows, as large as a cell, with its meaning.
    pub(super) fn candidate_samples(&self) -> impl Iterator<Item = (String, &'static str)> {
        let shown = BTreeSet::from_iter(self.candidates.emphases.iter().map(|at| at.1));
        let sample =
            |emphasis: Emphasis| (placed(0.0, 0.0, 3.2, &emphasis.shape()), emphasis.meaning());
        shown.into_iter().map(sample)
    }
}
