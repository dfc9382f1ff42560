//! A small grid for the page. Its looks are in the style sheet, since a page may hold thousands.

use super::escaped;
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
        let (side, whole) = (shape.size() * CELL, shape.size() * CELL + 7);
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
            ("thick", lines(shape.box_rows(), shape.box_columns())),
            ("frame", squares(self.framed)),
        ];
        let paths = paths.iter().filter(|path| !path.1.is_empty());
        let paths = String::from_iter(
            paths.map(|(class, path)| format!(r#"<path class="{class}" d="{path}"/>"#)),
        );
        let number = |index: usize| {
            let (number, middle) = (index + 1, index * CELL + CELL / 2);
            format!(
                r#"<text x="{middle}" y="-2">{number}</text><text x="-3.5" y="{}">{number}</text>"#,
                middle + 1
            )
        };
        let numbers = String::from_iter((0..shape.size()).map(number));
        let (clues, entries) = (self.digits(true, spell), self.digits(false, spell));
        format!(
            r#"<svg viewBox="-6 -6 {whole} {whole}" role="img" aria-label="{name}">{paths}<g class="numbers">{numbers}</g><g class="clues">{clues}</g><g class="entries">{entries}</g>{}</svg>"#,
            self.marks(spell)
        )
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
