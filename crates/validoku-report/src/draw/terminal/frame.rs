//! The lines between the cells.
//!
//! Boxes need only a line between them. Regions, cages and dots need room between every two cells:
//!
//! ```text
//!   ┏3━━━━━━┳7━━━━━━┓   A heavy line is the edge of a box or region, and is dashed within a cage.
//! 1 ┃ .   . ╏ . │ . ┃   A light line is the edge of a cage, whose sum stands above its first cell.
//!   ┃─b─────┃───┘   ┃
//! ```

use crate::draw::Picture;
use validoku::Cell;
use validoku::variant::{Rule, Rules};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Border {
    None,
    Cage,
    /// The edge of a box, where it runs through a cage.
    BoxInCage,
    Box,
}

pub(super) struct Frame<'a> {
    rules: &'a Rules,
    size: usize,
    /// Whether there is room between every two cells.
    is_spaced: bool,
    /// For each cell in reading order, the place of its cage in the list.
    cages: Vec<Option<usize>>,
    /// Between two neighbours in reading order, the place of a rule in the list and its sign.
    signs: Vec<([Cell; 2], usize, &'static str)>,
}

impl<'a> Frame<'a> {
    pub(super) fn of(picture: &'a Picture) -> Self {
        let (rules, size) = (&picture.rules, picture.rules.shape().size());
        let mut cages = vec![None; size * size];
        let mut signs: Vec<([Cell; 2], _, _)> = Vec::new();
        let index = |cell: &Cell| cell.row * size + cell.column;
        for (place, rule) in rules.list().iter().enumerate() {
            if let Rule::KillerCage { cells, sum } = rule
                && sum.is_none_or(|sum| sum < 1000)
                && crate::draw::rules::is_in_one_piece(cells)
                && cells.iter().all(|cell| cages[index(cell)].is_none())
            {
                cells
                    .iter()
                    .for_each(|cell| cages[index(cell)] = Some(place));
            }
            if let Some(([a, b], sign)) = sign_of(rule)
                && a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1
                && let pair = [a.min(b), a.max(b)]
                && signs.iter().all(|&(other, ..)| other != pair)
            {
                signs.push((pair, place, sign));
            }
        }
        Self {
            rules,
            size,
            is_spaced: rules.regions().is_some()
                || !signs.is_empty()
                || cages.iter().any(Option::is_some),
            cages,
            signs,
        }
    }

    /// Whether the frame shows the rule at this place of the list.
    pub(super) fn shows(&self, place: usize) -> bool {
        self.cages.contains(&Some(place)) || self.signs.iter().any(|sign| sign.1 == place)
    }

    /// The characters that the walls of a row take.
    pub(super) fn width(&self) -> usize {
        let walls = (0..=self.size).map(|column| self.wall(0, column));
        walls.map(|wall| wall.chars().count()).sum()
    }

    /// What stands left of a cell, or right of the last.
    pub(super) fn wall(&self, row: usize, column: usize) -> &'static str {
        match (self.is_spaced, self.left_of(row, column)) {
            (false, Border::None) => "",
            (false, _) | (_, Border::Cage) => "│",
            (_, Border::None) => " ",
            (_, Border::BoxInCage) => "╏",
            (_, Border::Box) => "┃",
        }
    }

    pub(super) fn sign_left_of(&self, cell: Cell) -> Option<&'static str> {
        self.sign([Cell::new(cell.row, cell.column.checked_sub(1)?), cell])
    }

    /// The line above a row, or below the last, if there is one. `widths` leave out each cell's two brackets.
    pub(super) fn line_above(&self, row: usize, widths: &[usize]) -> Option<String> {
        if !self.is_spaced && self.above(row, 0) == Border::None {
            return None;
        }
        let mut line = String::new();
        for (column, width) in widths.iter().enumerate() {
            let stroke = match (self.is_spaced, self.above(row, column)) {
                (false, _) | (_, Border::Cage) => '─',
                (_, Border::None) => ' ',
                (_, Border::BoxInCage) => '╍',
                (_, Border::Box) => '━',
            };
            let cell = Cell::new(row, column);
            let mut piece = self.sum_at(cell).unwrap_or_default();
            let sign = (row.checked_sub(1)).and_then(|up| self.sign([Cell::new(up, column), cell]));
            if let Some(sign) = sign {
                piece.extend(piece.is_empty().then_some(stroke));
                piece += sign;
            }
            let strokes = std::iter::repeat(stroke);
            line.extend(self.junction(row, column));
            line.extend(piece.chars().chain(strokes).take(width + 2));
        }
        line.extend(self.junction(row, self.size));
        Some(line)
    }

    /// What stands at the top left corner of a cell.
    fn junction(&self, row: usize, column: usize) -> Option<char> {
        let arms = [
            self.left_of(row.wrapping_sub(1), column),
            self.above(row, column),
            self.left_of(row, column),
            self.above(row, column.wrapping_sub(1)),
        ];
        // By the arms that there are: 1 for up, 2 for right, 4 for down and 8 for left.
        let (least, junctions) = match arms.iter().any(|&arm| arm > Border::Cage) {
            _ if self.wall(0, column).is_empty() => return None,
            true if self.is_spaced => (Border::BoxInCage, " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"),
            _ => (Border::Cage, " ╵╶└╷│┌├╴┘─┴┐┤┬┼"),
        };
        let bits = (arms.iter().enumerate()).map(|(bit, &arm)| usize::from(arm >= least) << bit);
        junctions.chars().nth(bits.sum())
    }

    fn left_of(&self, row: usize, column: usize) -> Border {
        self.between(
            Cell::new(row, column.wrapping_sub(1)),
            Cell::new(row, column),
        )
    }

    fn above(&self, row: usize, column: usize) -> Border {
        self.between(
            Cell::new(row.wrapping_sub(1), column),
            Cell::new(row, column),
        )
    }

    /// Either cell may be off the grid.
    fn between(&self, a: Cell, b: Cell) -> Border {
        let is_on_grid = |cell: Cell| cell.row.max(cell.column) < self.size;
        let is_box_edge = self.rules.region_of(a) != self.rules.region_of(b);
        match (is_on_grid(a), is_on_grid(b)) {
            (false, false) => Border::None,
            (true, true) => match (is_box_edge, self.cage_of(a) == self.cage_of(b)) {
                (false, true) => Border::None,
                (false, false) => Border::Cage,
                (true, true) if self.cage_of(a).is_some() => Border::BoxInCage,
                (true, _) => Border::Box,
            },
            _ => Border::Box,
        }
    }

    fn cage_of(&self, cell: Cell) -> Option<usize> {
        *self.cages.get(cell.row * self.size + cell.column)?
    }

    /// The sum of the cage that starts in this cell, or `*` if it has none.
    fn sum_at(&self, cell: Cell) -> Option<String> {
        match &self.rules.list()[self.cage_of(cell)?] {
            Rule::KillerCage { cells, sum } if cells.iter().min() == Some(&cell) => {
                Some(sum.map_or("*".into(), |sum| sum.to_string()))
            }
            _ => None,
        }
    }

    fn sign(&self, pair: [Cell; 2]) -> Option<&'static str> {
        let found = self.signs.iter().find(|sign| sign.0 == pair);
        found.map(|&(.., sign)| sign)
    }
}

/// The cells and the sign of a rule that one character can stand for. A filled and a hollow dot would trade places
/// on a dark ground, so they are letters.
pub(super) fn sign_of(rule: &Rule) -> Option<([Cell; 2], &'static str)> {
    match *rule {
        Rule::Difference { cells, value: 1 } => Some((cells, "w")),
        Rule::Ratio { cells, value: 2 } => Some((cells, "b")),
        Rule::X(cells) => Some((cells, "X")),
        Rule::V(cells) => Some((cells, "V")),
        _ => None,
    }
}
