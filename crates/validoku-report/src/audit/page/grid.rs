//! A small grid for the page. Its looks are in the style sheet, since a page may hold thousands.

use crate::draw::RuleLayer;
use crate::markup::escaped;
use crate::wording::SpellDigit;
use validoku::{Board, Cell, Puzzle};

/// The side of a cell. Row and column numbers take up one more above and to the left.
const CELL: usize = 10;

pub struct Grid<'a> {
    pub puzzle: &'a Puzzle,
    pub shown: &'a Board,
    pub shaded: &'a [Cell],
    pub framed: &'a [Cell],
}

impl Grid<'_> {
    pub fn to_svg(&self, spell: SpellDigit, name: &str) -> String {
        let shape = self.shown.shape();
        let side = shape.size() * CELL;
        let (rules, margin) = self.rules();
        let (start, whole) = (-6.0 - margin, (side + 7) as f64 + 2.0 * margin);
        let has_boxes = shape.has_boxes()
            && self
                .puzzle
                .rules()
                .is_none_or(|rules| rules.regions().is_none());
        let (tall, wide) = if has_boxes {
            (shape.box_rows(), shape.box_columns())
        } else {
            (shape.size(), shape.size())
        };
        let squares = |cells: &[Cell]| {
            let square = |cell: &Cell| {
                format!(
                    "M{} {}h{CELL}v{CELL}h-{CELL}z",
                    cell.column * CELL,
                    cell.row * CELL
                )
            };
            String::from_iter(cells.iter().map(square))
        };
        let lines = |rows: usize, columns: usize| {
            let across = (0..=side)
                .step_by(rows * CELL)
                .map(|y| format!("M0 {y}h{side}"));
            let down = (0..=side)
                .step_by(columns * CELL)
                .map(|x| format!("M{x} 0v{side}"));
            String::from_iter(across.chain(down))
        };
        let paths = [
            ("shade", squares(self.shaded)),
            ("thin", lines(1, 1)),
            ("thick", lines(tall, wide)),
            ("frame", squares(self.framed)),
        ];
        let paths = paths.iter().filter(|path| !path.1.is_empty());
        let paths = String::from_iter(
            paths.map(|(class, path)| format!(r#"<path class="{class}" d="{path}"/>"#)),
        );
        let number = |index: usize| {
            let (number, middle) = (index + 1, index * CELL + CELL / 2);
            format!(
                r#"<text x="{middle}" y="{}">{number}</text><text x="{}" y="{}">{number}</text>"#,
                -2.0 - margin,
                -3.5 - margin,
                middle + 1
            )
        };
        let numbers = String::from_iter((0..shape.size()).map(number));
        let (clues, entries) = (self.digits(true, spell), self.digits(false, spell));
        format!(
            r#"<svg viewBox="{start} {start} {whole} {whole}" role="img" aria-label="{name}">{paths}{rules}<g class="numbers">{numbers}</g><g class="clues">{clues}</g><g class="entries">{entries}</g>{}</svg>"#,
            self.marks(spell)
        )
    }

    /// The drawing of any variant rules, and the room that its clues need on each side of the grid.
    fn rules(&self) -> (String, f64) {
        let Some(rules) = self.puzzle.rules() else {
            return (String::new(), 0.0);
        };
        let layer = RuleLayer::new(rules, &[]);
        let margin = layer.margin * CELL as f64 / layer.cell;
        let (start, side) = (
            0.0 - margin,
            (rules.shape().size() * CELL) as f64 + 2.0 * margin,
        );
        let opening = format!(r#"<svg x="{start}" y="{start}" width="{side}" height="{side}""#);
        (layer.svg.replacen("<svg", &opening, 1), margin)
    }

    /// The pencil marks of the blanks, each in its own place as on a telephone's keypad.
    fn marks(&self, spell: SpellDigit) -> String {
        let shape = self.shown.shape();
        let across = (shape.size() - 1).isqrt() + 1;
        let slot = (CELL - 1) as f64 / across as f64;
        let mut texts = String::new();
        for cell in shape.cells().filter(|&cell| self.shown.get(cell).is_none()) {
            for digit in self.puzzle.marks(cell).unwrap_or_default().iter() {
                let index = usize::from(digit) - 1;
                let x = (cell.column * CELL) as f64 + 0.5 + ((index % across) as f64 + 0.5) * slot;
                let y = (cell.row * CELL) as f64 + 0.5 + ((index / across) as f64 + 0.85) * slot;
                texts += &format!(
                    r#"<text x="{x:.1}" y="{y:.1}">{}</text>"#,
                    escaped(&spell(digit))
                );
            }
        }
        match texts.is_empty() {
            true => texts,
            false => format!(r#"<g class="entries" font-size="{slot:.1}">{texts}</g>"#),
        }
    }

    fn digits(&self, are_clues: bool, spell: SpellDigit) -> String {
        let digits = self
            .shown
            .clues()
            .filter(|&(cell, digit)| (self.puzzle.board().get(cell) == Some(digit)) == are_clues);
        let text = |(cell, digit): (Cell, u8)| {
            let (x, y) = (cell.column * CELL + CELL / 2, cell.row * CELL + 7);
            format!(
                r#"<text x="{x}" y="{y}.4">{}</text>"#,
                escaped(&spell(digit))
            )
        };
        digits.map(text).collect()
    }
}
