//! Digging classic 9x9 puzzles, many at once so that their questions fill the vector lanes.
//!
//! A unique puzzle stays so without a clue unless some solution has another digit there. Two quick tests settle that
//! for most clues, and the lanes get the rest. A symmetric set of clues goes one by one, and returns if one must stay.

use super::draft::Draft;
use super::symmetry::Orbit;
use crate::budget::Deadline;
use crate::classic::{self, Clues, Denial};
use crate::digits::set_bits;
use crate::{Budget, OutOfBudget, SimdLevel};

/// Takes out every clue that can go.
pub(super) fn dig(
    level: SimdLevel,
    drafts: &mut [Draft],
    deadline: &Deadline,
) -> Result<(), OutOfBudget> {
    let mut diggers = Vec::from_iter(drafts.iter_mut().map(Digger::new));
    let mut active = Vec::from_iter(diggers.iter_mut());
    loop {
        deadline.check()?;
        active.retain_mut(|digger| digger.dig_to_doubt());
        if active.is_empty() {
            return Ok(());
        }
        let questions = Vec::from_iter(active.iter().map(|digger| digger.question()));
        let counts = classic::count_each(level, &questions, 1, &Budget::unlimited());
        for (digger, count) in active.iter_mut().zip(counts) {
            if count != Ok(0) {
                digger.keep();
            }
        }
    }
}

/// A set of units: nine bits for the rows, then the columns, then the boxes.
type Units = u32;
/// A set of cells, in reading order.
type Cells = u128;

/// A draft, with its clues in the forms that the quick tests need. Digits count from 0 here.
struct Digger<'a> {
    draft: &'a mut Draft,
    clues: Clues,
    solution: Clues,
    blanks: Cells,
    /// For each digit, the units in which it is a clue.
    held: [Units; 9],
    /// For each digit and row, the units of the digit's cell in the solution.
    places: [[Units; 9]; 9],
    /// The clues being tried, and how many of them are blank by now.
    orbit: Orbit,
    cleared: usize,
}

impl<'a> Digger<'a> {
    fn new(draft: &'a mut Draft) -> Self {
        let [clues, solution] = [&draft.puzzle, &draft.solution]
            .map(|board| *board.classic().expect("the lanes are chosen only at 9x9"));
        let (mut blanks, mut held, mut places) = (0, [0; 9], [[0; 9]; 9]);
        for (cell, &units) in UNITS.iter().enumerate().rev() {
            let digit = usize::from(solution[cell] - 1);
            places[digit][cell / 9] = units;
            held[digit] |= if clues[cell] == 0 { 0 } else { units };
            blanks = blanks << 1 | Cells::from(clues[cell] == 0);
        }
        Self {
            draft,
            clues,
            solution,
            blanks,
            held,
            places,
            orbit: Orbit::default(),
            cleared: 0,
        }
    }

    /// Clears cells up to and including the next one that takes a search, and says whether there was one.
    fn dig_to_doubt(&mut self) -> bool {
        loop {
            if self.cleared == self.orbit.len() {
                if self.cleared > 0 {
                    self.draft.remove(self.orbit);
                }
                let Some(orbit) = self.draft.next_to_try() else {
                    return false;
                };
                (self.orbit, self.cleared) = (orbit, 0);
            }
            let cell = self.orbit.cell(self.cleared);
            self.flip(cell);
            self.cleared += 1;
            let rivals = self.rivals(cell);
            if rivals == 0 || self.is_hidden_single(cell) {
                continue;
            }
            if !set_bits(rivals.into()).any(|rival| self.can_swap(cell, rival)) {
                return true;
            }
            self.keep();
        }
    }

    /// Is there a solution with another digit in the last cell cleared?
    fn question(&self) -> Denial<'_> {
        let cell = self.orbit.cell(self.cleared - 1);
        Denial {
            clues: &self.clues,
            cell,
            digits: 1 << self.digit(cell),
        }
    }

    /// Puts back the clues being tried.
    fn keep(&mut self) {
        (0..self.cleared).for_each(|place| self.flip(self.orbit.cell(place)));
        self.draft.keep(self.orbit);
        (self.orbit, self.cleared) = (Orbit::default(), 0);
    }

    fn digit(&self, cell: usize) -> usize {
        usize::from(self.solution[cell] - 1)
    }

    /// Makes a clue a blank, or the reverse.
    fn flip(&mut self, cell: usize) {
        self.clues[cell] ^= self.solution[cell];
        self.held[self.digit(cell)] ^= UNITS[cell];
        self.blanks ^= 1 << cell;
    }

    /// The wrong digits that the clues leave a blank.
    fn rivals(&self, cell: usize) -> u32 {
        let is_free = |digit: usize| u32::from(self.held[digit] & UNITS[cell] == 0) << digit;
        (0..9).map(is_free).sum::<u32>() ^ 1 << self.digit(cell)
    }

    /// Whether a blank is the only place that the clues leave its digit in some unit.
    fn is_hidden_single(&self, cell: usize) -> bool {
        let cells_of =
            |units: Units| [0, 1, 2].map(|kind| CELLS[kind][(units >> (9 * kind)) as usize % 512]);
        let [rows, columns, boxes] = cells_of(self.held[self.digit(cell)]);
        let others = self.blanks & !(rows | columns | boxes) ^ 1 << cell;
        let [row, column, block] = cells_of(UNITS[cell]).map(|unit| unit & others == 0);
        row | column | block
    }

    /// Whether a blank's digit and `rival` can trade places among blanks, which gives a second solution. A trade in
    /// one cell forces one in each of its units, and so on, until it closes or meets a clue.
    fn can_swap(&self, cell: usize, rival: usize) -> bool {
        let digit = self.digit(cell);
        let with_clue = self.held[digit] | self.held[rival];
        let spread = |units: Units, digit: usize| {
            let places = self.places[digit].iter();
            places.fold(0, |all, &place| {
                all | if place & units == 0 { 0 } else { place }
            })
        };
        let mut units = UNITS[cell];
        loop {
            let wider = spread(spread(units, rival), digit);
            if wider & with_clue != 0 || wider == units {
                return wider & with_clue == 0;
            }
            units = wider;
        }
    }
}

/// The units of each cell.
static UNITS: [Units; 81] = {
    let (mut table, mut cell) = ([0; 81], 0);
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        table[cell] = 1 << row | 1 << (9 + column) | 1 << (18 + row / 3 * 3 + column / 3);
        cell += 1;
    }
    table
};

/// The cells of each set of rows, of columns, and of boxes.
static CELLS: [[Cells; 512]; 3] = {
    let (mut table, mut entry) = ([[0; 512]; 3], 0);
    while entry < 3 * 512 * 81 {
        let (kind, set, cell) = (entry / (512 * 81), entry / 81 % 512, entry % 81);
        if UNITS[cell] >> (9 * kind) & set as Units != 0 {
            table[kind][set] |= 1 << cell;
        }
        entry += 1;
    }
    table
};
