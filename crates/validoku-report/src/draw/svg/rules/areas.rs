//! Rules on a set of cells: cages, extra regions, clones and indexers.

use super::super::elements::{GREY, centred, text};
use super::super::geometry::{HALF, centre, filled, outline};
use super::{Depth, Painter, at, stroke};
use crate::draw::rules::is_in_one_piece;
use std::collections::BTreeMap;
use validoku::Cell;
use validoku::variant::{NamedRule, Rule};

const CAGE_INSET: f64 = 3.4;

/// The colour that a rule's cells are shaded in, if they are.
fn tint_of(rule: &Rule) -> Option<&'static str> {
    Some(match rule {
        Rule::Named(NamedRule::Windoku) | Rule::ExtraRegion(_) => GREY,
        Rule::Clone { .. } => "#2a9d8f",
        Rule::RowIndexer(_) => "#3584e4",
        Rule::ColumnIndexer(_) => "#e01b24",
        Rule::BoxIndexer(_) => "#2ec27e",
        _ => return None,
    })
}

fn sorted(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells
}

/// A number from 1 for the sorted cells of each part. Three or more parts that are alike come as pairs, and share one.
pub(super) fn clone_numbers(rules: &[Rule]) -> BTreeMap<Vec<Cell>, usize> {
    let mut numbers = BTreeMap::new();
    for (place, rule) in rules.iter().enumerate() {
        if let Rule::Clone { cells, copies } = rule {
            let [a, b] = [cells, copies].map(|part| *numbers.entry(sorted(part)).or_insert(place));
            let joined = numbers.values_mut().filter(|number| **number == a.max(b));
            joined.for_each(|number| *number = a.min(b));
        }
    }
    let mut firsts = Vec::from_iter(numbers.values().copied());
    firsts.sort_unstable();
    firsts.dedup();
    for number in numbers.values_mut() {
        *number = firsts.partition_point(|first| first <= number);
    }
    numbers
}

impl Painter<'_> {
    pub(super) fn area(&mut self, rule: &Rule) {
        let colour = tint_of(rule).unwrap_or_default();
        match rule {
            Rule::KillerCage { cells, sum } => self.cage(cells, *sum),
            Rule::Named(windoku @ NamedRule::Windoku) => {
                for window in windoku.groups(self.rules.shape()) {
                    self.tinted(&window, colour, "");
                }
            }
            Rule::ExtraRegion(cells) if is_in_one_piece(cells) => self.tinted(cells, colour, ""),
            Rule::ExtraRegion(cells) => {
                let earlier = self
                    .earlier()
                    .iter()
                    .filter(|other| other.key() == rule.key());
                self.tinted(cells, colour, &format!("e{}", earlier.count() + 1));
            }
            Rule::Clone { cells, copies } => {
                let label = format!("={}", self.clones[&sorted(cells)]);
                self.tinted(cells, colour, &label);
                self.tinted(copies, colour, &label);
            }
            Rule::RowIndexer(cells) => self.tinted(cells, colour, "row"),
            Rule::ColumnIndexer(cells) => self.tinted(cells, colour, "col"),
            Rule::BoxIndexer(cells) => self.tinted(cells, colour, "box"),
            _ => {}
        }
    }

    pub(super) fn area_sample(&self, rule: &Rule) -> Option<String> {
        let looks = match (rule, self.theme.ink) {
            (Rule::KillerCage { .. }, ink) => {
                format!(r#"fill="none" stroke="{ink}" stroke-dasharray="4 3.5""#)
            }
            _ => format!(
                r#"fill="{0}" fill-opacity="0.2" stroke="{0}""#,
                tint_of(rule)?
            ),
        };
        Some(format!(
            r#"<rect x="-15" y="-15" width="30" height="30" stroke-width="1.6" {looks}/>"#
        ))
    }

    /// A cage that overlaps earlier ones is drawn further in.
    fn cage(&mut self, cells: &[Cell], sum: Option<u32>) {
        let overlaps = |other: &&Rule| matches!(other, Rule::KillerCage { cells: own, .. } if own.iter().any(|cell| cells.contains(cell)));
        let depth = self.earlier().iter().filter(overlaps).take(2).count();
        let path = outline(cells, CAGE_INSET + 2.2 * depth as f64);
        let (ink, paper) = (self.theme.ink, self.theme.paper);
        let dashes = format!(
            r#"<path d="{path}" fill="none" stroke="{ink}" stroke-width="0.8" stroke-dasharray="2.8 2.2" stroke-linecap="butt"/>"#
        );
        self.add(Depth::Thin, &dashes);

        let Some(sum) = sum.map(|sum| sum.to_string()) else {
            return;
        };
        let corner = |&cell: &Cell| (centre(cell).0 - HALF, centre(cell).1 - HALF);
        let corners = Vec::from_iter(sorted(cells).iter().map(corner));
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

    /// Shades cells within a thin edge, with the label in a corner of each, above any others.
    fn tinted(&mut self, cells: &[Cell], colour: &str, label: &str) {
        self.add(Depth::Tint, &filled(cells, colour));
        self.add(Depth::Line, &stroke(&outline(cells, 1.8), colour, 0.9));
        for &cell in cells.iter().filter(|_| !label.is_empty()) {
            let labels = self.labels.entry(cell).or_default();
            if labels.iter().any(|known| known == label) {
                continue;
            }
            let y = 13.5 - 8.0 * (labels.len() % 4) as f64;
            labels.push(label.into());
            let label = centred(11.5, y, 8.0, self.theme.ink, label);
            self.add(Depth::Thin, &at(centre(cell), &label));
        }
    }
}
