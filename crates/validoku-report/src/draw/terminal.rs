//! A picture in characters.

use super::{Highlight, Picture};
use crate::wording::SpellDigit;
use validoku::Cell;

const SHADING: (char, char) = ('░', '░');

impl Highlight {
    /// The characters on either side of a highlighted cell.
    fn brackets(self) -> (char, char) {
        match self {
            Self::Fault => ('[', ']'),
            Self::Cause => ('(', ')'),
            Self::Move => ('{', '}'),
        }
    }

    fn ansi_style(self) -> &'static str {
        match self {
            Self::Fault => "1;31",
            Self::Cause => "1;36",
            Self::Move => "1;32",
        }
    }
}

impl Picture {
    /// The framed grid between its column numbers and its legend, each line ending in a newline. `colour` adds ANSI styles.
    pub fn to_terminal(&self, spell: SpellDigit, colour: bool) -> String {
        let shape = self.shown.shape();
        let (size, wide) = (shape.size(), shape.box_columns());
        let lengths = (1..=size as u8).map(|digit| spell(digit).chars().count());
        let width = lengths.max().unwrap_or(1);
        let margin = size.to_string().len();

        let across = |edges: [&str; 3], cell: &dyn Fn(usize) -> String| {
            let stack = |first| (first..first + wide).map(cell).collect();
            let stacks: Vec<String> = (0..size).step_by(wide).map(stack).collect();
            format!("{}{}{}", edges[0], stacks.join(edges[1]), edges[2])
        };
        let rule = |edges| {
            format!(
                "{:margin$} {}\n",
                "",
                across(edges, &|_| "─".repeat(width + 2))
            )
        };

        let numbers = across([" "; 3], &|column| {
            format!("{:>1$} ", column + 1, width + 1)
        });
        let mut text = format!("{:margin$} {}\n", "", numbers.trim_end());
        text += &rule(["┌", "┬", "┐"]);
        for row in 0..size {
            if row > 0 && row % shape.box_rows() == 0 {
                text += &rule(["├", "┼", "┤"]);
            }
            let cell = |column| self.cell_text(Cell::new(row, column), spell, width, colour);
            text += &format!("{:margin$} {}\n", row + 1, across(["│"; 3], &cell));
        }
        text += &rule(["└", "┴", "┘"]);
        for (highlight, meaning) in &self.legend {
            let (left, right) = highlight.map_or(SHADING, Highlight::brackets);
            text += &format!("{:margin$} {left} {right} {meaning}\n", "");
        }
        text
    }

    fn cell_text(&self, cell: Cell, spell: SpellDigit, width: usize, colour: bool) -> String {
        let symbol = self.shown.get(cell).map_or_else(|| ".".into(), spell);
        let highlight = self.highlight_of(cell);
        let (left, right) = match highlight {
            Some(highlight) => highlight.brackets(),
            None if self.is_shaded(cell) => SHADING,
            None => (' ', ' '),
        };
        let text = format!("{left}{symbol:>width$}{right}");
        let bold = self.is_clue(cell).then_some("1");
        match highlight.map(Highlight::ansi_style).or(bold) {
            Some(style) if colour => format!("\x1b[{style}m{text}\x1b[0m"),
            _ => text,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::draw::Picture;
    use validoku::{Board, Shape};

    #[test]
    fn conflicts_show_without_colour() {
        let board: Board = "1..1 .... ..2. ....".parse().unwrap();
        let picture = Picture::new(&board).with_conflicts(&board.conflicts());
        let expected = "    1  2   3  4
  ┌──────┬──────┐
1 │[1]░.░│░.░[1]│
2 │ .  . │ .  . │
  ├──────┼──────┤
3 │ .  . │ 2  . │
4 │ .  . │ .  . │
  └──────┴──────┘
";
        assert_eq!(
            picture.to_terminal(&|digit| digit.to_string(), false),
            expected
        );
        assert!(
            picture
                .to_terminal(&|digit| digit.to_string(), true)
                .contains("\x1b[1;31m[1]\x1b[0m")
        );
    }

    #[test]
    fn every_shape_lines_up_in_decimal() {
        let shapes =
            (2..13).flat_map(|rows| (2..13).flat_map(move |columns| Shape::new(rows, columns)));
        for shape in shapes {
            let digits: Vec<u8> = (0..shape.cell_count())
                .map(|i| (i % (shape.size() + 1)) as u8)
                .collect();
            let board = Board::from_digits(shape, &digits).unwrap();
            let text = Picture::new(&board).to_terminal(&|digit| digit.to_string(), false);
            let widths: Vec<usize> = text
                .lines()
                .skip(1)
                .map(|line| line.chars().count())
                .collect();
            assert_eq!(widths.len(), shape.size() + shape.box_columns() + 1);
            assert!(widths.iter().all(|&width| width == widths[0]), "{text}");
        }
    }
}
