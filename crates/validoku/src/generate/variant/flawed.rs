//! Attempts at boards that are invalid, unsolvable or have several solutions under variant rules.
//!
//! What a wrong digit breaks depends on the rules, so each flaw is planted by trial and then checked.

use super::faults::{Demand, Fault, faults};
use super::{Found, Variant, masks};
use crate::budget::Deadline;
use crate::general::Geometry;
use crate::generate::engine::Engine;
use crate::generate::flawed::{Flaw, TRIES, other_digit};
use crate::generate::goal::Goal;
use crate::generate::under;
use crate::splitmix::Random;
use crate::{Board, OutOfBudget, Verdict};

/// The grids on which a demand must resist every try, to be taken for one that cannot be broken alone.
const TRIAL_GRIDS: usize = 4;

pub(in crate::generate) fn make_flawed(
    goal: &Goal,
    variant: &Variant,
    number: u64,
    mut random: Random,
    deadline: &Deadline,
) -> Result<Option<Board>, OutOfBudget> {
    let grid = &variant.grid(&mut random, deadline)?;
    let planter = Planter {
        goal,
        variant,
        grid,
        deadline,
    };
    match goal.verdict {
        Verdict::Invalid => {
            let demand = goal.demands[(number % goal.turns()) as usize];
            planter.invalid(demand, &mut random)
        }
        Verdict::Unsolvable => planter.unsolvable(&mut random),
        _ => planter.multiple(&mut random),
    }
}

/// The demands that invalid boards break by turns. A run would wait for ever on one that cannot be broken alone, such
/// as a region that is also a row, so those are left out.
pub(in crate::generate) fn breakable(
    goal: &Goal,
    variant: &Variant,
    deadline: &Deadline,
) -> Result<Vec<Demand>, OutOfBudget> {
    let random = &mut Random::new(goal.seed, u64::MAX);
    let all = Demand::all(&variant.rules, random.below(goal.shape.size()));
    let mut is_broken = vec![false; all.len()];
    for _ in 0..TRIAL_GRIDS {
        if !is_broken.contains(&false) {
            break;
        }
        let planter = Planter {
            goal,
            variant,
            grid: &variant.grid(random, deadline)?,
            deadline,
        };
        for (&demand, is_broken) in all.iter().zip(&mut is_broken) {
            *is_broken = *is_broken || planter.invalid(demand, random)?.is_some();
        }
    }
    let broken = all
        .iter()
        .zip(is_broken)
        .filter(|(_, is_broken)| *is_broken);
    Ok(broken.map(|(&demand, _)| demand).collect())
}

/// Plants flaws in one grid.
struct Planter<'a> {
    goal: &'a Goal,
    variant: &'a Variant,
    grid: &'a Board,
    deadline: &'a Deadline,
}

impl Planter<'_> {
    /// A board whose only fault is against `demand`.
    fn invalid(&self, demand: Demand, random: &mut Random) -> Result<Option<Board>, OutOfBudget> {
        let (rules, cells) = (&self.variant.rules, demand.cells(&self.variant.rules));
        for _ in 0..if cells.is_empty() { 0 } else { TRIES } {
            self.deadline.check()?;
            let cell = cells[random.below(cells.len())];
            let (grid, mut others) = self.with_other_digit(self.grid, cell, random);
            random.shuffle(&mut others);
            let Some(place) = others.iter().position(|fault| fault.demand == demand) else {
                continue;
            };
            let mut shown = others.swap_remove(place).cells;
            shown.push(cell);
            let flaw = Flaw {
                hidden: covers(&others, &shown, random),
                shown,
                grid,
            };
            if let Some(board) = flaw.show(self.goal, random)
                && matches!(&faults(rules, &board, cell)[..], [only] if only.demand == demand)
            {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }

    /// A board with a wrong digit that breaks nothing, and leaves every blank a candidate.
    fn unsolvable(&self, random: &mut Random) -> Result<Option<Board>, OutOfBudget> {
        for _ in 0..TRIES {
            self.deadline.check()?;
            let cell = random.below(self.grid.digits().len());
            let (grid, broken) = self.with_other_digit(self.grid, cell, random);
            let mut hidden = covers(&broken, &[cell], random);
            // The cells that lost their digit to it need another candidate.
            for robbed in hidden.clone() {
                let (_, mut in_the_way) = self.with_other_digit(&grid, robbed, random);
                in_the_way.retain(|fault| fault.cells.contains(&robbed));
                hidden.extend(covers(&in_the_way, &[cell, robbed], random));
            }
            let shown = vec![cell];
            let flaw = Flaw {
                grid,
                shown,
                hidden,
            };
            if let Some(board) = flaw.show(self.goal, random)
                && self.looks_sound(&board)
                && self.variant.is_unsolvable(&board, self.deadline)?
            {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }

    /// Whether a board breaks no rule, and each blank has a digit that would break none.
    fn looks_sound(&self, board: &Board) -> bool {
        let puzzle = under(Some(&self.variant.rules), board);
        let has_choice = |(cell, &digit)| digit != 0 || !puzzle.candidates(cell).is_empty();
        puzzle.is_valid() && board.shape().cells().zip(board.digits()).all(has_choice)
    }

    /// Shows clues in a random order, each if a second solution is still found. Under strong rules few can be shown.
    fn multiple(&self, random: &mut Random) -> Result<Option<Board>, OutOfBudget> {
        let (goal, variant, grid) = (self.goal, self.variant, self.grid);
        let mut known = [&variant.first].into_iter().chain(&variant.second);
        let Some(mut other) = known.find(|&known| known != grid).cloned() else {
            return Ok(None);
        };
        let mut orbits = goal.orbits.clone();
        random.shuffle(&mut orbits);
        let (count, mut clues, mut board) = (goal.pick_count(random), 0, Board::empty(goal.shape));
        for orbit in orbits {
            if clues + orbit.len() > count {
                continue;
            }
            let mut fuller = board.clone();
            (orbit.cells()).for_each(|cell| fuller.digits_mut()[cell] = grid.digits()[cell]);
            if (orbit.cells()).any(|cell| other.digits()[cell] != grid.digits()[cell]) {
                let left = &mut { variant.step_work };
                match variant.search(masks(&fuller), Some(grid), left, self.deadline)? {
                    Found::Solution(solution) => other = solution,
                    _ => continue,
                }
            }
            (board, clues) = (fuller, clues + orbit.len());
        }
        Ok((!goal.has_clue_range || goal.clues().contains(&clues)).then_some(board))
    }

    /// A grid with another digit in one cell, and its faults.
    fn with_other_digit(
        &self,
        grid: &Board,
        cell: usize,
        random: &mut Random,
    ) -> (Board, Vec<Fault>) {
        let mut grid = grid.clone();
        grid.digits_mut()[cell] =
            other_digit(Geometry::of(grid.shape()), grid.digits()[cell], random);
        let faults = faults(&self.variant.rules, &grid, cell);
        (grid, faults)
    }
}

/// A cell of each fault, where it has one that need not be shown. Hiding it mostly hides the fault.
fn covers(faults: &[Fault], shown: &[usize], random: &mut Random) -> Vec<usize> {
    let cover = |fault: &Fault| {
        let free = Vec::from_iter(fault.cells.iter().filter(|cell| !shown.contains(cell)));
        free.get(random.below(free.len())).map(|&&cell| cell)
    };
    faults.iter().filter_map(cover).collect()
}
