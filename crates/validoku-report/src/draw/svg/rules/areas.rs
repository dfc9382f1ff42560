//! Rules on a set of cells: cages, extra regions, clones and indexers.

use super::super::elements::{GREY, centred, text};
use super::super::geometry::{HALF, centre, filled, outline};
use super::{Depth, Painter, at, stroke};
use crate::draw::rules::is_in_one_piece;
use validoku::Cell;
use validoku::variant::{NamedRule, Rule};

const CAGE_INSET: f64 = 3.4;

impl Painter<'_> {
    pub(super) fn area(&mut self, rule: &Rule) {
        let earlier = self.earlier().iter();
        let turn = earlier.filter(|other| other.key() == rule.key());
        match rule {
            Rule::KillerCage { cells, sum } => self.cage(cells, *sum),
            Rule::Named(windoku @ NamedRule::Windoku) => {
                for window in windoku.groups(self.rules.shape()) {
                    self.tinted(&window, GREY, "");
                }
            }
            Rule::ExtraRegion(cells) if is_in_one_piece(cells) => self.tinted(cells, GREY, ""),
            Rule::ExtraRegion(cells) => self.tinted(cells, GREY, &format!("e{}", turn.count() + 1)),
            Rule::Clone { cells, copies } => {
                let label = format!("={}", turn.count() + 1);
                self.tinted(cells, "#2a9d8f", &label);
                self.tinted(copies, "#2a9d8f", &label);
            }
            Rule::RowIndexer(cells) => self.tinted(cells, "#3584e4", "row"),
            Rule::ColumnIndexer(cells) => self.tinted(cells, "#e01b24", "col"),
            Rule::BoxIndexer(cells) => self.tinted(cells, "#2ec27e", "box"),
            _ => {}
        }
    }

    /// A cage that overlaps earlier ones is drawn further in.
    fn cage(&mut self, cells: &[Cell], sum: Option<u32>) {
        let overlaps = |other: &&Rule| matches!(other, Rule::KillerCage { cells: own, .. } if own.iter().any(|cell| cells.contains(cell)));
        let depth = self.earlier().iter().filter(overlaps).count().min(2);
        let path = outline(cells, CAGE_INSET + 2.2 * depth as f64);
        let (ink, paper) = (self.theme.ink, self.theme.paper);
        let dashes = format!(
            r#"<path d="{path}" fill="none" stroke="{ink}" stroke-width="0.8" stroke-dasharray="2.8 2.2" stroke-linecap="butt"/>"#
        );
        self.add(Depth::Thin, &dashes);

        let Some(sum) = sum.map(|sum| sum.to_string()) else {
            return;
        };
        let mut corners = cells.to_vec();
        corners.sort_unstable();
        let corner = |&cell: &Cell| (centre(cell).0 - HALF, centre(cell).1 - HALF);
        let corners = Vec::from_iter(corners.iter().map(corner));
        let free = corners.iter().find(|corner| !self.taken.contains(corner));
        let Some(&corner) = free.or(corners.first()) else {
            return;
        };
        self.taken.push(corner);
        let size = if self.is_crowded { 7.0 } else { 9.5 };
        let (width, height) = (size * 0.57 * sum.len() as f64 + 1.5, size * 0.85 + 0.8);
        let ground = format!(
            r#"<rect class="paper" x="1.3" y="1.3" width="{width:.1}" height="{height:.1}" fill="{paper}"/>"#
        );
        let number = text(2.0, height.round(), size, &format!(r#"fill="{ink}""#), &sum);
        self.add(Depth::Over, &at(corner, &(ground + &number)));
    }

    /// Shades cells within a thin edge, with the label in a corner of each.
    fn tinted(&mut self, cells: &[Cell], colour: &str, label: &str) {
        self.add(Depth::Tint, &filled(cells, colour));
        self.add(Depth::Line, &stroke(&outline(cells, 1.8), colour, 0.9));
        for &cell in cells.iter().filter(|_| !label.is_empty()) {
            let label = centred(11.5, 13.5, 8.0, self.theme.ink, label);
            self.add(Depth::Thin, &at(centre(cell), &label));
        }
    }
}
