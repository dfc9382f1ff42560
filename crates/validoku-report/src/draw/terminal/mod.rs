//! A picture in characters.

mod candidates;
mod frame;
mod rules;

use super::{Highlight, Picture};
use crate::wording::SpellDigit;
use frame::Frame;
use validoku::Cell;

const SHADING: (char, char) = ('░', '░');
const PAGE_WIDTH: usize = 80;
/// A board that is still too wide with so few candidates on a line is left too wide.
const FEWEST_PER_LINE: usize = 4;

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

fn styled(text: &str, style: Option<&str>) -> String {
    match style {
        Some(style) => format!("\x1b[{style}m{text}\x1b[0m"),
        None => text.to_owned(),
    }
}

/// One line of a cell, whose width leaves out its styles.
#[derive(Clone, Default)]
struct CellLine {
    text: String,
    width: usize,
}

impl CellLine {
    fn push(&mut self, text: &str, style: Option<&str>) {
        self.text += &styled(text, style);
        self.width += text.chars().count();
    }
}

impl Picture {
    /// The framed grid between its column numbers and its legend, each line ending in a newline. `colour` adds ANSI styles.
    pub fn to_terminal(&self, spell: SpellDigit, colour: bool) -> String {
        let size = self.shown.shape().size();
        let margin = size.to_string().len();
        let frame = Frame::of(self);
        let (cells, widths) = self.fitted_cells(spell, colour, frame.width());

        let numbers = (0..size).map(|column| {
            let gap = " ".repeat(frame.wall(0, column).chars().count());
            let number = format!("{:>1$}", column + 1, self.symbol_width(spell) + 1);
            format!("{gap}{number:0$}", widths[column] + 2)
        });
        let mut text = format!("{:margin$} {}\n", "", String::from_iter(numbers).trim_end());
        let line_above = |row| {
            let line = frame.line_above(row, &widths);
            line.map(|line| format!("{:margin$} {line}\n", ""))
        };
        for (row, cells) in cells.chunks(size).enumerate() {
            text.extend(line_above(row));
            for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
                let content = |column: usize| cells[column].get(line).cloned().unwrap_or_default();
                if (0..size).all(|column| content(column).width == 0) {
                    continue;
                }
                let is_first = line == 0;
                let number = if is_first {
                    (row + 1).to_string()
                } else {
                    String::new()
                };
                text += &format!("{number:>margin$} ");
                for (column, &width) in widths.iter().enumerate() {
                    let cell = Cell::new(row, column);
                    let sign = frame.sign_left_of(cell).filter(|_| is_first);
                    text += sign.unwrap_or(frame.wall(row, column));
                    text += &self.framed(cell, content(column), is_first, width, colour);
                }
                text += &format!("{}\n", frame.wall(row, size));
            }
        }
        text.extend(line_above(size));
        let of_cells = self.legend.iter().map(|&(highlight, meaning)| {
            let (left, right) = highlight.map_or(SHADING, Highlight::brackets);
            (format!("{left} {right}"), meaning)
        });
        for (sign, meaning) in of_cells.chain(self.candidate_legend(colour)) {
            text += &format!("{:margin$} {sign} {meaning}\n", "");
        }
        for line in self.rule_legend(&frame) {
            text += &format!("{:margin$} {line}\n", "");
        }
        text
    }

    fn symbol_width(&self, spell: SpellDigit) -> usize {
        let digits = 1..=self.shown.shape().size() as u8;
        let lengths = digits.map(|digit| spell(digit).chars().count());
        lengths.max().unwrap_or(1)
    }

    /// The lines of each cell and the width of each column, with long lists of candidates wrapped to fit the page.
    fn fitted_cells(
        &self,
        spell: SpellDigit,
        colour: bool,
        walls: usize,
    ) -> (Vec<Vec<CellLine>>, Vec<usize>) {
        let shape = self.shown.shape();
        let (size, symbol_width) = (shape.size(), self.symbol_width(spell));
        let frame = size.to_string().len() + 1 + walls + 2 * size;
        let counts = shape.cells().map(|cell| self.candidates.of(cell).count());
        let mut per_line = counts.max().unwrap_or(0).max(1);
        loop {
            let lines_of = |cell| match self.shown.get(cell) {
                None if self.candidates.of(cell).next().is_some() => {
                    self.candidate_lines(cell, spell, per_line, colour)
                }
                digit => {
                    let symbol = digit.map_or_else(|| ".".into(), spell);
                    let (text, width) = (format!("{symbol:>symbol_width$}"), symbol_width);
                    vec![CellLine { text, width }]
                }
            };
            let cells = Vec::from_iter(shape.cells().map(lines_of));
            let widths = Vec::from_iter((0..size).map(|column| {
                let lines = cells[column..].iter().step_by(size).flatten();
                lines.map(|line| line.width).fold(symbol_width, usize::max)
            }));
            if frame + widths.iter().sum::<usize>() <= PAGE_WIDTH || per_line <= FEWEST_PER_LINE {
                return (cells, widths);
            }
            per_line -= 1;
        }
    }

    /// A line of a cell, between the signs of its highlight or shading. Only the first line has a highlight's.
    fn framed(
        &self,
        cell: Cell,
        line: CellLine,
        is_first: bool,
        width: usize,
        colour: bool,
    ) -> String {
        let highlight = self.highlight_of(cell).filter(|_| is_first);
        let shading = match self.is_in_marked_rule(cell) {
            true => Some(rules::SHADING),
            false => self.is_shaded(cell).then_some(SHADING),
        };
        let (left, right) = highlight
            .map(Highlight::brackets)
            .or(shading)
            .unwrap_or((' ', ' '));
        let bold = self.is_clue(cell).then_some("1");
        let style = highlight.map(Highlight::ansi_style).or(bold);
        let text = format!("{left}{}{right}", line.text);
        let filler = shading.map_or(' ', |shading| shading.1);
        styled(&text, style.filter(|_| colour)) + &filler.to_string().repeat(width - line.width)
    }
}

#[cfg(test)]
mod tests {
    use crate::draw::{Emphasis, Picture};
    use validoku::{Board, Cell, Shape};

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
    fn candidates_have_their_signs_below() {
        let board: Board = "1... .... ..2. ....".parse().unwrap();
        let (first, second) = (Cell::new(0, 1), Cell::new(0, 2));
        let picture = Picture::new(&board)
            .with_candidates([(first, 2), (first, 3), (first, 4), (Cell::new(0, 0), 2)])
            .emphasising(Emphasis::Removed, [(first, 4)])
            .emphasising(Emphasis::Pattern, [(second, 4)]);
        let expected = "    1  2     3   4
  ┌────────┬───────┐
1 │ 1  234 │ 4?  . │
  │      x │ ^     │
2 │ .  .   │ .   . │
  ├────────┼───────┤
3 │ .  .   │ 2   . │
4 │ .  .   │ .   . │
  └────────┴───────┘
   x  a candidate to cross out
   ^  a candidate of the pattern
   ?  a candidate, not a filled cell
";
        assert_eq!(
            picture.to_terminal(&|digit| digit.to_string(), false),
            expected
        );
    }

    #[test]
    fn every_candidate_is_drawn_and_the_classic_grid_fits_the_page() {
        for size in [4, 6, 9, 12, 16, 25] {
            let shape = Shape::of_size(size).unwrap();
            let all = |cell| (1..=size as u8).map(move |digit| (cell, digit));
            let picture =
                Picture::new(&Board::empty(shape)).with_candidates(shape.cells().flat_map(all));
            let text = picture.to_terminal(&|digit| char::from(b'a' + digit).into(), false);
            assert_eq!(text.matches(char::is_alphabetic).count(), size.pow(3));
            let widths = Vec::from_iter(text.lines().skip(1).map(|line| line.chars().count()));
            assert!(widths.iter().all(|&width| width == widths[0]), "{text}");
            assert!(size > 9 || widths[0] <= 80, "{text}");
        }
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
