//! The grid: its lines, its numbers, and the digit and highlight of each cell.

use super::elements::{BLUE, CELL, GREEN, INK, PENCIL, RED, SHADE, centred, middle, placed};
use super::geometry::filled;
use super::rules::{Drawing, borders};
use crate::draw::{Highlight, Picture, SmallPrint};
use crate::wording::SpellDigit;
use validoku::Cell;

impl Highlight {
    fn colour(self) -> &'static str {
        match self {
            Self::Fault => RED,
            Self::Cause => BLUE,
            Self::Move => GREEN,
        }
    }
}

/// A square, a ring or a dashed outline round the origin, or for `None` the shading.
pub(super) fn outline(highlight: Option<Highlight>) -> String {
    let Some(highlight) = highlight else {
        return format!(r#"<rect x="-20" y="-20" width="40" height="40" fill="{SHADE}"/>"#);
    };
    let shape = match highlight {
        Highlight::Fault => r#"rect x="-16" y="-16" width="32" height="32" stroke-width="3.5""#,
        Highlight::Cause => r#"circle r="15.5" stroke-width="2""#,
        Highlight::Move => {
            r#"rect x="-16" y="-16" width="32" height="32" rx="6" stroke-width="2" stroke-dasharray="4 3""#
        }
    };
    format!(r#"<{shape} fill="none" stroke="{}"/>"#, highlight.colour())
}

/// As [`outline`], but clear of the cell's candidates.
fn wide_outline(highlight: Highlight) -> String {
    let looks = match highlight {
        Highlight::Fault => r#"stroke-width="2.5""#,
        Highlight::Cause => r#"rx="8" stroke-width="1.2""#,
        Highlight::Move => r#"rx="4" stroke-width="1.5" stroke-dasharray="4 3""#,
    };
    let colour = highlight.colour();
    format!(
        r#"<rect x="-18.5" y="-18.5" width="37" height="37" {looks} fill="none" stroke="{colour}"/>"#
    )
}

impl Picture {
    /// The grid, with its top left corner at the origin, and the numbers of its rows and columns.
    pub(super) fn grid(&self, spell: SpellDigit, number_size: f64, rules: &Drawing) -> String {
        let shape = self.shown.shape();
        let mut svg = String::from("\n");
        let shaded = Vec::from_iter(shape.cells().filter(|&cell| self.is_shaded(cell)));
        svg.extend((!shaded.is_empty()).then(|| filled(&shaded, SHADE) + "\n"));
        svg += &rules.under;
        for cell in shape.cells() {
            let content = self.cell_svg(cell, spell);
            if !content.is_empty() {
                svg += &placed(middle(cell.column), middle(cell.row), 1.0, &content);
            }
        }
        for index in 0..shape.size() {
            let number = (index + 1).to_string();
            svg += &centred(
                middle(index),
                -number_size - rules.margin,
                number_size,
                PENCIL,
                &number,
            );
            svg += &(centred(
                -number_size - 1.0 - rules.margin,
                middle(index),
                number_size,
                PENCIL,
                &number,
            ) + "\n");
        }
        let side = shape.size() as f64 * CELL;
        let stroked = |path: String, stroke: &str| {
            format!("<path d=\"{path}\" fill=\"none\" stroke-linecap=\"square\" {stroke}/>\n")
        };
        let lines = |rows: usize, columns: usize, stroke: &str| {
            let at = |step| {
                (0..=shape.size())
                    .step_by(step)
                    .map(|line| line as f64 * CELL)
            };
            let across = at(rows).map(|y| format!("M0 {y}h{side}"));
            let down = at(columns).map(|x| format!("M{x} 0v{side}"));
            stroked(across.chain(down).collect(), stroke)
        };
        let thick = format!(r#"stroke="{INK}" stroke-width="2""#);
        let boxes = match self.rules.regions() {
            Some(_) => stroked(borders(&self.rules), &thick),
            None if shape.has_boxes() => lines(shape.box_rows(), shape.box_columns(), &thick),
            None => lines(shape.size(), shape.size(), &thick),
        };
        svg + &lines(1, 1, r#"stroke="gray" stroke-width="0.5""#)
            + &boxes
            + &rules.over
            + &self.arrows_svg()
            + &self.candidates_svg(spell)
    }

    fn cell_svg(&self, cell: Cell, spell: SpellDigit) -> String {
        let highlight = self.highlight_of(cell);
        let mut svg = String::new();
        svg.extend(
            highlight.map(|highlight| match self.candidates.of(cell).next() {
                Some(_) => wide_outline(highlight),
                // It keeps clear of a cage's dashes and an arrow's circle.
                None if !self.rules.list().is_empty() => {
                    placed(0.0, 0.0, 0.8, &outline(Some(highlight)))
                }
                None => outline(Some(highlight)),
            }),
        );
        let Some(mut symbol) = self.shown.get(cell).map(spell) else {
            return svg;
        };
        let print = self.small_print.iter().find(|&&(at, _)| at == cell);
        match print.map(|&(_, print)| print) {
            Some(SmallPrint::Or(digit)) => symbol = format!("{symbol}/{}", spell(digit)),
            Some(SmallPrint::Turn(turn)) => {
                let colour = Highlight::Move.colour();
                let x = if self.has_cages() { 12.5 } else { -12.5 };
                svg += &format!(r#"<circle cx="{x}" cy="-12.5" r="6.5" fill="{colour}"/>"#);
                svg += &centred(x, -12.5, 8.5, "white", &turn.to_string());
            }
            None => {}
        }
        let size = [22.0, 18.0, 15.0, 11.0, 9.5][symbol.chars().count().clamp(1, 5) - 1];
        if self.is_clue(cell) {
            let digit = centred(0.0, 0.0, size, INK, &symbol);
            svg + &format!(r#"<g font-weight="bold">{digit}</g>"#)
        } else {
            svg + &centred(
                0.0,
                0.0,
                size,
                highlight.map_or(PENCIL, Highlight::colour),
                &symbol,
            )
        }
    }
}
