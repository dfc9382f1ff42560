use std::fmt;

const SYMBOLS: &[u8] = b".123456789ABCDEFGHIJKLMNOP";

/// A board as plain numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    /// The height of a box.
    pub box_rows: usize,
    /// The width of a box.
    pub box_columns: usize,
    /// The cells in reading order, 0 for a blank.
    pub cells: Vec<u8>,
}

impl Grid {
    /// A grid of blanks.
    pub fn empty(box_rows: usize, box_columns: usize) -> Self {
        let cells = vec![0; (box_rows * box_columns).pow(2)];
        Self {
            box_rows,
            box_columns,
            cells,
        }
    }

    /// Reads one line in the standard symbols, with the usual boxes. Panics on anything else.
    pub fn from_line(line: &str) -> Self {
        let size = line.len().isqrt();
        assert_eq!(size * size, line.len(), "not a board: {line}");
        let box_rows = (2..=size.isqrt())
            .rfind(|&rows| size.is_multiple_of(rows))
            .expect("a size with boxes");
        let digit = |symbol| {
            SYMBOLS
                .iter()
                .position(|&known| known == symbol)
                .expect("a standard symbol") as u8
        };
        Self {
            box_rows,
            box_columns: size / box_rows,
            cells: line.bytes().map(digit).collect(),
        }
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.box_rows * self.box_columns
    }

    /// The digit in a cell, or 0.
    pub fn at(&self, row: usize, column: usize) -> u8 {
        self.cells[row * self.size() + column]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells
            .iter()
            .try_for_each(|&digit| write!(f, "{}", SYMBOLS[usize::from(digit)] as char))
    }
}
