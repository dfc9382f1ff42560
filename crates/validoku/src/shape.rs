//! The geometry of a board: its size, cells and units.

use crate::BoardError;
use std::fmt;

pub(crate) const MAX_SIZE: usize = 25;

/// The height and width of a board's boxes, which also fix its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Shape {
    box_rows: u8,
    box_columns: u8,
}

impl Shape {
    /// The 9x9 board.
    pub const CLASSIC: Self = Self {
        box_rows: 3,
        box_columns: 3,
    };

    /// The shape with these boxes. Each side is at least 2, and a box has at most 25 cells.
    pub fn new(box_rows: usize, box_columns: usize) -> Result<Self, BoardError> {
        if box_rows < 2 || box_columns < 2 || box_rows.saturating_mul(box_columns) > MAX_SIZE {
            return Err(BoardError::BoxShape {
                box_rows,
                box_columns,
            });
        }
        Ok(Self {
            box_rows: box_rows as u8,
            box_columns: box_columns as u8,
        })
    }

    /// The usual shape of a board with `size` rows: boxes as square as can be, and at least as wide as tall.
    ///
    /// ```
    /// use validoku::Shape;
    ///
    /// assert_eq!(Shape::of_size(6), Shape::new(2, 3));
    /// assert!(Shape::of_size(7).is_err());
    /// ```
    pub fn of_size(size: usize) -> Result<Self, BoardError> {
        (2..=size.min(MAX_SIZE).isqrt())
            .rfind(|&rows| size.is_multiple_of(rows))
            .and_then(|rows| Self::new(rows, size / rows).ok())
            .ok_or(BoardError::Size { size })
    }

    /// As [`of_size`](Self::of_size), but a prime size from 5 to 23 gives a shape with no boxes, for a jigsaw.
    ///
    /// A board of that shape is a Latin square, bound only by its rows and columns.
    ///
    /// ```
    /// use validoku::Shape;
    ///
    /// assert_eq!(Shape::of_any_size(6), Shape::of_size(6));
    /// assert!(!Shape::of_any_size(7)?.has_boxes());
    /// # Ok::<(), validoku::BoardError>(())
    /// ```
    pub fn of_any_size(size: usize) -> Result<Self, BoardError> {
        match Self::of_size(size) {
            Err(_) if (4..=MAX_SIZE).contains(&size) => Ok(Self {
                box_rows: 1,
                box_columns: size as u8,
            }),
            usual => usual,
        }
    }

    #[inline]
    pub(crate) const fn to_bytes(self) -> [u8; 2] {
        [self.box_rows, self.box_columns]
    }

    /// The reverse of [`to_bytes`](Self::to_bytes).
    #[inline]
    pub(crate) const fn from_bytes([box_rows, box_columns]: [u8; 2]) -> Self {
        Self {
            box_rows,
            box_columns,
        }
    }

    /// Whether the size is not prime. Where it is, a box's height and width are given as those of a row.
    #[inline]
    pub const fn has_boxes(self) -> bool {
        self.box_rows > 1
    }

    /// The number of rows, which is also that of columns, boxes and digits.
    #[inline]
    pub const fn size(self) -> usize {
        self.box_rows() * self.box_columns()
    }

    /// The height of a box.
    #[inline]
    pub const fn box_rows(self) -> usize {
        self.box_rows as usize
    }

    /// The width of a box.
    #[inline]
    pub const fn box_columns(self) -> usize {
        self.box_columns as usize
    }

    /// The number of cells.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.size() * self.size()
    }

    /// The box of a cell, counted left to right and then top to bottom, or `None` off the board or if there are none.
    ///
    /// ```
    /// use validoku::{Cell, Shape};
    ///
    /// assert_eq!(Shape::CLASSIC.box_of(Cell::new(4, 7)), Some(4 / 3 * 3 + 7 / 3));
    /// ```
    pub fn box_of(self, cell: Cell) -> Option<usize> {
        (self.has_boxes() && self.index_of(cell).is_some()).then(|| self.box_index(cell))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.cell_count()).map(move |index| self.cell_at(index))
    }

    /// The cells of a unit in reading order. A unit that is off the board has none.
    pub fn cells_of(self, unit: Unit) -> impl Iterator<Item = Cell> + Clone {
        let (tall, wide) = (self.box_rows(), self.box_columns());
        let exists = self.has_boxes() || !matches!(unit, Unit::Box(_));
        let count = if exists && unit.index() < self.size() {
            self.size()
        } else {
            0
        };
        (0..count).map(move |i| match unit {
            Unit::Row(row) => Cell::new(row, i),
            Unit::Column(column) => Cell::new(i, column),
            Unit::Box(index) => Cell::new(
                index / tall * tall + i / wide,
                index % tall * wide + i % wide,
            ),
        })
    }

    /// Every row, then every column, then every box.
    pub(crate) fn units(self) -> impl Iterator<Item = Unit> + Clone {
        [Unit::Row, Unit::Column, Unit::Box]
            .into_iter()
            .take(if self.has_boxes() { 3 } else { 2 })
            .flat_map(move |unit| (0..self.size()).map(unit))
    }

    /// The row, column and box of a cell that is on the board. With no boxes, the row stands in for the box.
    pub(crate) fn units_of(self, cell: Cell) -> [Unit; 3] {
        [
            Unit::Row(cell.row),
            Unit::Column(cell.column),
            if self.has_boxes() {
                Unit::Box(self.box_index(cell))
            } else {
                Unit::Row(cell.row)
            },
        ]
    }

    fn box_index(self, cell: Cell) -> usize {
        cell.row / self.box_rows() * self.box_rows() + cell.column / self.box_columns()
    }

    pub(crate) fn index_of(self, cell: Cell) -> Option<usize> {
        (cell.row < self.size() && cell.column < self.size())
            .then(|| cell.row * self.size() + cell.column)
    }

    pub(crate) fn cell_at(self, index: usize) -> Cell {
        Cell::new(index / self.size(), index % self.size())
    }
}

/// Prints the size, as `9x9`, and the boxes where they are not the usual ones.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.size())?;
        if Self::of_any_size(self.size()) != Ok(*self) {
            write!(f, " with {}x{} boxes", self.box_rows, self.box_columns)?;
        }
        Ok(())
    }
}

/// A place on a board. It counts from 0, prints from 1 (`r1c1`), and sorts in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "r{}c{}",
            self.row.saturating_add(1),
            self.column.saturating_add(1)
        )
    }
}

/// A row, column or box. It counts from 0 and prints from 1 (`box 1`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Unit {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A box, left to right and then top to bottom.
    Box(usize),
}

impl Unit {
    /// Which row, column or box this is.
    pub const fn index(self) -> usize {
        let (Self::Row(index) | Self::Column(index) | Self::Box(index)) = self;
        index
    }

    /// `"row"`, `"column"` or `"box"`.
    pub const fn kind(self) -> &'static str {
        match self {
            Self::Row(_) => "row",
            Self::Column(_) => "column",
            Self::Box(_) => "box",
        }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.index().saturating_add(1))
    }
}
