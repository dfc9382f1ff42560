//! A board with its candidates, and the sets that the techniques speak of.

use std::ops::Range;
use std::rc::Rc;

use super::{Candidate, Step};
use crate::Grid;

pub(super) const BOXES: usize = 0;
pub(super) const COLUMNS: usize = 1;
pub(super) const ROWS: usize = 2;

/// The digits placed so far, and the candidates of the other cells.
#[derive(Clone, Debug)]
pub struct Position {
    /// The digits placed so far.
    pub grid: Grid,
    /// Each cell's candidates, with bit 1 for the digit 1. A filled cell has none.
    pub marks: Vec<u32>,
    /// The cells of each box, then of each column, then of each row.
    pub(super) houses: Rc<[Vec<usize>]>,
    /// Each cell's box, row and column.
    pub(super) houses_of: Rc<[[usize; 3]]>,
}

impl Position {
    /// The grid, with every candidate that its clues leave.
    pub fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let houses_of = (0..size * size).map(|cell| {
            let (row, column) = (cell / size, cell % size);
            let its_box = row / grid.box_rows * grid.box_rows + column / grid.box_columns;
            [its_box, ROWS * size + row, COLUMNS * size + column]
        });
        let houses_of: Rc<[_]> = houses_of.collect();
        let cells_of = |house| {
            Vec::from_iter((0..size * size).filter(|&cell| houses_of[cell].contains(&house)))
        };
        let mut position = Self {
            grid: grid.clone(),
            marks: vec![((1 << size) - 1) << 1; size * size],
            houses: (0..3 * size).map(cells_of).collect(),
            houses_of,
        };
        for cell in position.cells().filter(|&cell| grid.cells[cell] != 0) {
            position.place((cell, grid.cells[cell].into()));
        }
        position
    }

    /// Places and removes what the step says.
    pub fn apply(&mut self, step: &Step) {
        step.place.into_iter().for_each(|placed| self.place(placed));
        step.remove.iter().for_each(|&removed| self.erase(removed));
    }

    /// Whether every cell is filled.
    pub fn is_full(&self) -> bool {
        !self.grid.cells.contains(&0)
    }

    /// Whether the cell has this candidate.
    pub fn has(&self, (cell, digit): Candidate) -> bool {
        self.marks[cell] >> digit & 1 == 1
    }

    /// Removes a candidate.
    pub fn erase(&mut self, (cell, digit): Candidate) {
        self.marks[cell] &= !(1 << digit);
    }

    /// Whether a candidate is the only one of its cell, or its digit's only place in a house.
    pub fn is_single(&self, (cell, digit): Candidate) -> bool {
        let is_alone_in = |&house: &usize| count(self.places(house, digit)) == 1;
        self.has((cell, digit))
            && (count(self.marks[cell]) == 1 || self.houses_of[cell].iter().any(is_alone_in))
    }

    /// Every candidate, in reading order.
    pub fn candidates(&self) -> Vec<Candidate> {
        self.candidates_among(self.cells(), !0)
    }

    fn place(&mut self, (cell, digit): Candidate) {
        self.grid.cells[cell] = digit as u8;
        self.marks[cell] = 0;
        for peer in self.peers(cell) {
            self.erase((peer, digit));
        }
    }

    pub(super) fn cells(&self) -> Range<usize> {
        0..self.marks.len()
    }

    pub(super) fn digits(&self) -> Range<usize> {
        1..self.grid.size() + 1
    }

    pub(super) fn houses_of_kind(&self, kind: usize) -> Range<usize> {
        kind * self.grid.size()..(kind + 1) * self.grid.size()
    }

    pub(super) fn sees(&self, cell: usize, other: usize) -> bool {
        cell != other && (0..3).any(|i| self.houses_of[cell][i] == self.houses_of[other][i])
    }

    /// The other cells of its box, then of its row, then of its column, each once.
    pub(super) fn peers(&self, cell: usize) -> Vec<usize> {
        let mut peers = Vec::new();
        for &other in self.houses_of[cell].iter().flat_map(|&h| &self.houses[h]) {
            if other != cell && !peers.contains(&other) {
                peers.push(other);
            }
        }
        peers
    }

    pub(super) fn common_peers(&self, cells: &[usize]) -> Vec<usize> {
        let sees_all = |&other: &usize| cells.iter().all(|&cell| self.sees(cell, other));
        self.cells().filter(sees_all).collect()
    }

    /// The box, row and column, of those that hold all these cells.
    pub(super) fn common_houses(&self, cells: &[usize]) -> Vec<usize> {
        let holds_all = |house: &usize| cells.iter().all(|&c| self.houses_of[c].contains(house));
        Vec::from_iter(self.houses_of[cells[0]].into_iter().filter(holds_all))
    }

    pub(super) fn blanks(&self, house: usize) -> usize {
        let is_blank = |&&cell: &&usize| self.grid.cells[cell] == 0;
        self.houses[house].iter().filter(is_blank).count()
    }

    pub(super) fn places(&self, house: usize, digit: usize) -> u32 {
        self.places_where(house, |cell| self.has((cell, digit)))
    }

    pub(super) fn places_where(&self, house: usize, test: impl Fn(usize) -> bool) -> u32 {
        let cells = self.houses[house].iter().enumerate();
        cells.fold(0, |set, (place, &cell)| {
            set | u32::from(test(cell)) << place
        })
    }

    pub(super) fn cells_at(&self, house: usize, places: u32) -> Vec<usize> {
        let places = members(places).take_while(|&place| place < self.grid.size());
        places.map(|place| self.houses[house][place]).collect()
    }

    /// The candidates of each cell of the house.
    pub(super) fn marks_in(&self, house: usize) -> Vec<u32> {
        Vec::from_iter(self.houses[house].iter().map(|&cell| self.marks[cell]))
    }

    /// The places in the house of each digit, from a digit 0 that has none.
    pub(super) fn places_in(&self, house: usize) -> Vec<u32> {
        Vec::from_iter((0..=self.grid.size()).map(|digit| self.places(house, digit)))
    }

    pub(super) fn candidates_among(
        &self,
        cells: impl IntoIterator<Item = usize>,
        digits: u32,
    ) -> Vec<Candidate> {
        let of_cell = |cell: usize| members(self.marks[cell] & digits).map(move |d| (cell, d));
        cells.into_iter().flat_map(of_cell).collect()
    }
}

pub(super) fn count(set: u32) -> usize {
    set.count_ones() as usize
}

pub(super) fn lowest(set: u32) -> usize {
    set.trailing_zeros() as usize
}

pub(super) fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| lowest(set))?;
        set ^= 1 << member;
        Some(member)
    })
}

/// Each choice of `n` of the sets that have two members or more, in colex order: their indices, and their union.
pub(super) fn choices(sets: &[u32], n: usize) -> Vec<(u32, u32)> {
    if n == 0 {
        return vec![(0, 0)];
    }
    let mut found = Vec::new();
    for last in (0..sets.len()).filter(|&last| count(sets[last]) >= 2) {
        for (chosen, union) in choices(&sets[..last], n - 1) {
            found.push((chosen | 1 << last, union | sets[last]));
        }
    }
    found
}

/// The [`choices`] of `n` sets with `n` members between them.
pub(super) fn tight_choices(sets: &[u32], n: usize) -> Vec<(u32, u32)> {
    let mut found = choices(sets, n);
    found.retain(|&(_, union)| count(union) == n);
    found
}
