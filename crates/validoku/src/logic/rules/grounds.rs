//! The least that must be known for one rule to give a finding.

use super::Ground;
use crate::Digits;
use crate::logic::Position;
use crate::logic::masks::members;
use crate::variant::Rules;

/// Whether what the rule leaves, or `None` if it cannot be kept, still gives the finding.
type Test<'a> = &'a dyn Fn(Option<Vec<u32>>) -> bool;

pub(super) struct Grounds<'a> {
    rules: &'a Rules,
    index: usize,
    position: &'a Position<'a>,
    /// For each cell, with every digit in those that have proved not to matter.
    masks: Vec<u32>,
}

impl<'a> Grounds<'a> {
    pub(super) fn new(
        rules: &'a Rules,
        index: usize,
        position: &'a Position,
        masks: &[u32],
    ) -> Self {
        Self {
            rules,
            index,
            position,
            masks: masks.to_vec(),
        }
    }

    /// What the rule leaves on these grounds.
    pub(super) fn left(&self) -> Option<Vec<u32>> {
        self.rules.narrowed_by(self.index, &self.masks)
    }

    pub(super) fn count(&self) -> usize {
        self.cells().count()
    }

    pub(super) fn list(&self) -> Vec<Ground> {
        let ground = |cell| Ground {
            cell: self.rules.shape().cell_at(cell),
            digits: Digits(self.masks[cell]),
            is_filled: !self.position.is_blank(cell),
        };
        self.cells().map(ground).collect()
    }

    /// Forgets what the blanks lack of all other digits, if the finding holds without that.
    pub(super) fn prefer_one_digit(&mut self, digit: usize, holds: Test) {
        let mut trial = self.masks.clone();
        for cell in self.cells().filter(|&cell| self.position.is_blank(cell)) {
            trial[cell] |= self.position.layout.all & !(1 << digit);
        }
        if holds(self.rules.narrowed_by(self.index, &trial)) {
            self.masks = trial;
        }
    }

    /// Forgets each cell that it can. Blanks go first, since a digit is easier to see than candidates.
    pub(super) fn forget_cells(&mut self, holds: Test) {
        let mut cells = Vec::from_iter(self.cells());
        cells.sort_by_key(|&cell| !self.position.is_blank(cell));
        self.forget(&cells, holds);
    }

    /// Gives a blank back each digit whose loss does not matter.
    pub(super) fn forget_digits(&mut self, holds: Test) {
        for cell in Vec::from_iter(self.cells().filter(|&cell| self.position.is_blank(cell))) {
            for digit in members(self.position.layout.all & !self.masks[cell]) {
                self.masks[cell] |= 1 << digit;
                if !holds(self.left()) {
                    self.masks[cell] &= !(1 << digit);
                }
            }
        }
    }

    /// Gives a cell a digit that was only supposed to be gone, and says whether it still was.
    pub(super) fn bring_back(&mut self, cell: usize, digit: usize) -> bool {
        let was_gone = self.masks[cell] >> digit & 1 == 0;
        self.masks[cell] |= 1 << digit;
        was_gone
    }

    fn cells(&self) -> impl Iterator<Item = usize> {
        (0..self.masks.len()).filter(|&cell| self.masks[cell] != self.position.layout.all)
    }

    /// It goes by halves, since few cells matter.
    fn forget(&mut self, cells: &[usize], holds: Test) {
        let mut trial = self.masks.clone();
        cells
            .iter()
            .for_each(|&cell| trial[cell] = self.position.layout.all);
        if holds(self.rules.narrowed_by(self.index, &trial)) {
            self.masks = trial;
        } else if cells.len() > 1 {
            let (first, second) = cells.split_at(cells.len() / 2);
            self.forget(first, holds);
            self.forget(second, holds);
        }
    }
}
