//! Small marks: dots, X and V, quadruples, parity, minima and maxima.

use super::super::elements::{GREY, INK, centred};
use super::super::geometry::{Point, centre, filled, path_through};
use super::lines::head;
use super::{Depth, Painter, at, stroke};
use validoku::Cell;
use validoku::variant::Rule;

/// Where a rule that sits between its cells is drawn.
pub(super) fn spot(rule: &Rule) -> Option<Point> {
    let cells = between_which(rule)?;
    let points = cells.iter().copied().map(centre);
    let (x, y) = points.fold((0.0, 0.0), |sum, point| (sum.0 + point.0, sum.1 + point.1));
    Some((x / cells.len() as f64, y / cells.len() as f64))
}

fn between_which(rule: &Rule) -> Option<&[Cell]> {
    match rule {
        Rule::Difference { cells, .. }
        | Rule::Ratio { cells, .. }
        | Rule::X(cells)
        | Rule::V(cells) => Some(cells),
        Rule::Quadruple { cells, .. } => Some(cells),
        _ => None,
    }
}

impl Painter<'_> {
    pub(super) fn mark(&mut self, rule: &Rule) {
        match *rule {
            Rule::Odd(cell) | Rule::Even(cell) => {
                self.add(Depth::Broad, &at(centre(cell), &parity(rule)))
            }
            Rule::Minimum(cell) | Rule::Maximum(cell) => self.extreme(rule, cell),
            _ => self.between_cells(rule),
        }
    }

    pub(super) fn mark_sample(&self, rule: &Rule) -> Option<String> {
        match rule {
            Rule::Odd(_) | Rule::Even(_) => {
                Some(format!(r#"<g opacity="0.5">{}</g>"#, parity(rule)))
            }
            Rule::Minimum(_) | Rule::Maximum(_) => {
                Some(stroke(&chevrons(rule, SIDES), self.theme.ink, 2.0))
            }
            Rule::Quadruple { .. } => Some(format!(
                r#"<g transform="scale(1.7)">{}</g>"#,
                self.glyph(rule)?
            )),
            _ => {
                (self.glyph(rule)).map(|glyph| format!(r#"<g transform="scale(2.4)">{glyph}</g>"#))
            }
        }
    }

    fn between_cells(&mut self, rule: &Rule) {
        let (Some(mut spot), Some(cells), Some(glyph)) =
            (spot(rule), between_which(rule), self.glyph(rule))
        else {
            return;
        };
        // Cells that do not meet at the mark are tied to it.
        let is_far = |point: &Point| (point.0 - spot.0).abs().max((point.1 - spot.1).abs()) > 20.0;
        if cells.iter().any(|&cell| is_far(&centre(cell))) {
            let ties = cells.iter().map(|&cell| path_through([spot, centre(cell)]));
            self.add(Depth::Line, &stroke(&String::from_iter(ties), GREY, 1.0));
        }
        // A second mark on one edge moves along it.
        let sharing = self
            .earlier()
            .iter()
            .filter(|other| self::spot(other) == Some(spot));
        let shift = [0.0, 11.0, -11.0][sharing.count() % 3];
        match cells.iter().all(|cell| cell.row == cells[0].row) {
            true => spot.1 += shift,
            false => spot.0 += shift,
        }
        self.add(Depth::Over, &at(spot, &glyph));
    }

    /// A white dot is white and a black one black in any theme, since that is what tells them apart.
    fn glyph(&self, rule: &Rule) -> Option<String> {
        let (ink, paper) = (self.theme.ink, self.theme.paper);
        let dot = |fill: &str, text: &str, value: Option<u32>| {
            let radius = if value.is_some() { 5.5 } else { 4.0 };
            let number = value.map(|value| centred(0.0, 0.0, 8.0, text, &value.to_string()));
            format!(r##"<circle r="{radius}" fill="{fill}" stroke="#555555" stroke-width="1.2"/>"##)
                + &number.unwrap_or_default()
        };
        let letter = |letter| {
            let letter = centred(0.0, 0.0, 11.0, ink, letter);
            format!(
                r#"<circle class="paper" r="5.5" fill="{paper}"/><g font-weight="bold">{letter}</g>"#
            )
        };
        Some(match rule {
            &Rule::Difference { value, .. } => dot("white", INK, (value != 1).then_some(value)),
            &Rule::Ratio { value, .. } => dot("black", "white", (value != 2).then_some(value)),
            Rule::X(_) => letter("X"),
            Rule::V(_) => letter("V"),
            Rule::Quadruple { digits, .. } => {
                let per_line = if digits.len() > 2 {
                    digits.len().div_ceil(2)
                } else {
                    2
                };
                let lines = digits
                    .chunks(per_line)
                    .map(|digits| Vec::from_iter(digits.iter().map(u8::to_string)).join(" "));
                let lines = Vec::from_iter(lines);
                let size = if lines.iter().any(|line| line.len() > 3) {
                    5.5
                } else {
                    7.5
                };
                let mut svg = format!(
                    r#"<circle class="paper" r="10" fill="{paper}" stroke="{ink}" stroke-width="0.9"/>"#
                );
                for (row, line) in lines.iter().enumerate() {
                    let y = (row as f64 - (lines.len() - 1) as f64 / 2.0) * 7.0 - 0.3;
                    svg += &centred(0.0, y, size, ink, line);
                }
                svg
            }
            _ => return None,
        })
    }

    /// A shaded cell, with a chevron towards each neighbour that it is compared with.
    fn extreme(&mut self, rule: &Rule, cell: Cell) {
        let is_compared = |&(x, y): &(isize, isize)| {
            let next = Cell::new(
                cell.row.wrapping_add_signed(y),
                cell.column.wrapping_add_signed(x),
            );
            let twin = match rule {
                Rule::Minimum(_) => Rule::Minimum(next),
                _ => Rule::Maximum(next),
            };
            next.row.max(next.column) < self.rules.shape().size()
                && !self.rules.list().contains(&twin)
        };
        let path = chevrons(rule, SIDES.into_iter().filter(is_compared));
        self.add(Depth::Tint, &filled(&[cell], GREY));
        self.add(
            Depth::Thin,
            &at(centre(cell), &stroke(&path, self.theme.ink, 1.0)),
        );
    }
}

const SIDES: [(isize, isize); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// Each points at the smaller digit, as `<` does.
fn chevrons(rule: &Rule, sides: impl IntoIterator<Item = (isize, isize)>) -> String {
    let chevron = |(x, y): (isize, isize)| {
        let [inner, outer] = [13.5, 18.0].map(|reach| (x as f64 * reach, y as f64 * reach));
        match rule {
            Rule::Minimum(_) => head(outer, inner, 4.2),
            _ => head(inner, outer, 4.2),
        }
    };
    sides.into_iter().map(chevron).collect()
}

fn parity(rule: &Rule) -> String {
    match rule {
        Rule::Odd(_) => format!(r#"<circle r="15" fill="{GREY}"/>"#),
        _ => format!(r#"<rect x="-14" y="-14" width="28" height="28" fill="{GREY}"/>"#),
    }
}
