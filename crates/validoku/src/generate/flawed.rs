//! Attempts at boards that are invalid, unsolvable or have several solutions.
//!
//! Each plants one flaw in a random grid. The flaw fixes a few cells as clues or blanks, and chance picks the rest.

use super::engine::{Engine, candidates};
use super::goal::Goal;
use crate::budget::Deadline;
use crate::general::Geometry;
use crate::splitmix::Random;
use crate::{Board, OutOfBudget, Verdict};

/// The flaws tried on one grid. An invalid attempt that fails makes the run wait for its unit's next turn.
pub(super) const TRIES: usize = 64;

/// A full grid, perhaps with a wrong digit, and what must and must not show of it.
pub(super) struct Flaw {
    pub(super) grid: Board,
    pub(super) shown: Vec<usize>,
    pub(super) hidden: Vec<usize>,
}

pub(super) fn make(
    goal: &Goal,
    engine: &dyn Engine,
    number: u64,
    mut random: Random,
    deadline: &Deadline,
) -> Result<Option<Board>, OutOfBudget> {
    let (geometry, random) = (Geometry::of(goal.shape), &mut random);
    let grid = engine.grid(random, deadline)?;
    for _ in 0..TRIES {
        deadline.check()?;
        let flaw = match goal.verdict {
            Verdict::Invalid => repeat(geometry, &grid, unit_in_turn(goal, number), random),
            Verdict::Unsolvable => Some(wrong_clue(geometry, &grid, random)),
            _ => Some(swappable_blanks(geometry, &grid, random)),
        };
        let Some(board) = flaw.and_then(|flaw| flaw.show(goal, random)) else {
            continue;
        };
        let digits = board.digits();
        let has_choice =
            |cell: usize| digits[cell] != 0 || !candidates(geometry, digits, cell).is_empty();
        if goal.verdict != Verdict::Unsolvable
            || (0..digits.len()).all(has_choice) && engine.is_unsolvable(&board, deadline)?
        {
            return Ok(Some(board));
        }
    }
    Ok(None)
}

/// A row, a column and a box by turns, so that even a short run has each kind.
fn unit_in_turn(goal: &Goal, number: u64) -> usize {
    let (size, turn) = (goal.shape.size(), (number % goal.turns()) as usize);
    let first = Random::new(goal.seed, u64::MAX).below(size);
    turn % 3 * size + (first + turn / 3) % size
}

/// The peers of a cell that hold a digit.
fn holders(geometry: &Geometry, grid: &Board, cell: usize, digit: u8) -> Vec<usize> {
    Vec::from_iter(
        geometry
            .peers(cell)
            .filter(|&peer| grid.digits()[peer] == digit),
    )
}

/// Any digit but this one.
pub(super) fn other_digit(geometry: &Geometry, digit: u8, random: &mut Random) -> u8 {
    ((usize::from(digit) + random.below(geometry.size - 1)) % geometry.size) as u8 + 1
}

/// A cell takes the digit of another, with which it shares only `unit`.
fn repeat(geometry: &Geometry, grid: &Board, unit: usize, random: &mut Random) -> Option<Flaw> {
    let mut pick = || geometry.cells_of(unit).nth(random.below(geometry.size));
    let (cell, twin) = (pick()?, pick()?);
    let units = geometry
        .units_of(cell)
        .into_iter()
        .zip(geometry.units_of(twin));
    if units.filter(|(own, other)| own == other).count() != 1 {
        return None;
    }
    let mut flaw = Flaw::with_digit(geometry, grid, cell, grid.digits()[twin]);
    flaw.hidden.retain(|&holder| holder != twin);
    flaw.shown.push(twin);
    Some(flaw)
}

/// A wrong digit that repeats nothing. It is likely, but not certain, to leave no solution.
fn wrong_clue(geometry: &Geometry, grid: &Board, random: &mut Random) -> Flaw {
    let cell = random.below(grid.digits().len());
    let digit = other_digit(geometry, grid.digits()[cell], random);
    let mut flaw = Flaw::with_digit(geometry, grid, cell, digit);
    // The cells that lost their digit to it need another candidate, or the flaw would be plain to see.
    for robbed in flaw.hidden.clone() {
        let spare = other_digit(geometry, digit, random);
        flaw.hidden
            .extend(holders(geometry, &flaw.grid, robbed, spare));
    }
    flaw
}

/// Cells of two digits that can trade places, since every unit has both of its own among them, or neither.
fn swappable_blanks(geometry: &Geometry, grid: &Board, random: &mut Random) -> Flaw {
    let first = random.below(grid.digits().len());
    let one = grid.digits()[first];
    let both = one + other_digit(geometry, one, random);
    let (mut hidden, mut followed) = (vec![first], 0);
    while let Some(&cell) = hidden.get(followed) {
        let mut linked = holders(geometry, grid, cell, both - grid.digits()[cell]);
        linked.retain(|cell| !hidden.contains(cell));
        hidden.append(&mut linked);
        followed += 1;
    }
    Flaw {
        grid: grid.clone(),
        shown: Vec::new(),
        hidden,
    }
}

impl Flaw {
    /// Shows a digit in a cell, and hides the others that it would repeat.
    fn with_digit(geometry: &Geometry, grid: &Board, cell: usize, digit: u8) -> Self {
        let mut grid = grid.clone();
        grid.digits_mut()[cell] = digit;
        let hidden = holders(geometry, &grid, cell, digit);
        Self {
            grid,
            shown: vec![cell],
            hidden,
        }
    }

    /// A board with this flaw, the symmetry and an allowed number of clues, unless they clash.
    pub(super) fn show(&self, goal: &Goal, random: &mut Random) -> Option<Board> {
        let (mut needed, mut optional) = (Vec::new(), Vec::new());
        for &orbit in &goal.orbits {
            let meets = |cells: &[usize]| orbit.cells().any(|cell| cells.contains(&cell));
            match (meets(&self.shown), meets(&self.hidden)) {
                (true, true) => return None,
                (true, false) => needed.push(orbit),
                (false, false) => optional.push(orbit),
                (false, true) => {}
            }
        }
        random.shuffle(&mut optional);
        let (count, mut clues, mut board) = (goal.pick_count(random), 0, Board::empty(goal.shape));
        for (index, orbit) in needed.iter().chain(&optional).enumerate() {
            if index < needed.len() || clues + orbit.len() <= count {
                orbit
                    .cells()
                    .for_each(|cell| board.digits_mut()[cell] = self.grid.digits()[cell]);
                clues += orbit.len();
            }
        }
        goal.clues().contains(&clues).then_some(board)
    }
}
