//! The first question, for one board: does any unit repeat a digit?

use crate::classic::check_one;
use crate::digits::bit_of;
use crate::shape::MAX_SIZE;
use crate::{Board, Cell, Digits, Shape, SimdLevel, Unit};

/// A digit that stands more than once in a unit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Conflict {
    /// The row, column or box.
    pub unit: Unit,
    /// The digit that it repeats.
    pub digit: u8,
    /// The two or more cells that hold it, in reading order.
    pub cells: Vec<Cell>,
}

impl Board {
    /// Whether no row, column or box repeats a digit. A valid board need not be solvable.
    #[inline]
    pub fn is_valid(&self) -> bool {
        match self.classic() {
            Some(clues) => check_one::is_valid(SimdLevel::in_use(), clues),
            None => is_valid(self.shape(), self.digits()),
        }
    }

    /// Every repeat: those of the rows, then the columns, then the boxes, and within a unit by digit.
    ///
    /// ```
    /// use validoku::{Board, Cell, Unit};
    ///
    /// let conflicts = "1..1 .... .... ....".parse::<Board>()?.conflicts();
    /// assert_eq!((conflicts[0].unit, conflicts[0].digit), (Unit::Row(0), 1));
    /// assert_eq!(conflicts[0].cells, [Cell::new(0, 0), Cell::new(0, 3)]);
    /// # Ok::<(), validoku::BoardError>(())
    /// ```
    pub fn conflicts(&self) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        for unit in self.shape().units() {
            let cells = self.shape().cells_of(unit);
            let (mut seen, mut repeated) = (0, 0);
            for bit in cells.clone().filter_map(|cell| self.get(cell)).map(bit_of) {
                repeated |= seen & bit;
                seen |= bit;
            }
            conflicts.extend(Digits(repeated).iter().map(|digit| {
                let cells = cells
                    .clone()
                    .filter(|&cell| self.get(cell) == Some(digit))
                    .collect();
                Conflict { unit, digit, cells }
            }));
        }
        conflicts
    }

    /// Whether no other cell of this cell's row, column or box holds `digit`.
    ///
    /// What the cell itself holds does not matter. A cell or digit out of range gives `false`.
    ///
    /// ```
    /// use validoku::{Board, Cell};
    ///
    /// let board: Board = "1... .... .... ....".parse()?;
    /// assert!(!board.can_place(Cell::new(1, 1), 1));
    /// assert!(board.can_place(Cell::new(1, 2), 1));
    /// # Ok::<(), validoku::BoardError>(())
    /// ```
    pub fn can_place(&self, cell: Cell, digit: u8) -> bool {
        self.candidates(cell).contains(digit)
    }

    /// The digits that pass [`can_place`](Self::can_place) in this cell.
    pub fn candidates(&self, cell: Cell) -> Digits {
        let shape = self.shape();
        if shape.index_of(cell).is_none() {
            return Digits::default();
        }
        let peers = shape
            .units_of(cell)
            .into_iter()
            .flat_map(|unit| shape.cells_of(unit))
            .filter(|&peer| peer != cell);
        Digits(
            peers
                .filter_map(|peer| self.get(peer))
                .fold(Digits::all(shape).0, |left, digit| left & !bit_of(digit)),
        )
    }
}

pub(crate) fn is_valid(shape: Shape, digits: &[u8]) -> bool {
    match digits.try_into() {
        Ok(clues) => check_one::is_valid(SimdLevel::in_use(), clues),
        Err(_) => has_no_repeat(shape.box_rows(), shape.box_columns(), digits),
    }
}

fn has_no_repeat(tall: usize, wide: usize, digits: &[u8]) -> bool {
    let size = tall * wide;
    let mut columns = [0; MAX_SIZE];
    let mut repeats = 0;
    for band in digits[..size * size].chunks_exact(tall * size) {
        let mut boxes = [0; MAX_SIZE / 2];
        for line in band.chunks_exact(size) {
            let mut row = 0;
            for (column, &digit) in line.iter().enumerate() {
                let bit = bit_of(digit);
                for seen in [&mut row, &mut columns[column], &mut boxes[column / wide]] {
                    repeats |= *seen & bit;
                    *seen |= bit;
                }
            }
        }
    }
    repeats == 0
}
