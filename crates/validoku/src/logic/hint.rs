//! The easiest way to the next digit.

use super::rules::{self, RuleSteps};
use super::solver::Solver;
use super::step::{Escape, Pattern};
use super::{Layout, Position, Rating, Step, Technique, singles};
use crate::budget::{Deadline, unbounded};
use crate::digits::bit_of;
use crate::puzzle::Restrictions;
use crate::search::Search;
use crate::{Board, Budget, Cell, OutOfBudget, Puzzle, Verdict};

/// What to do next: see [`Board::hint`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The board's verdict. Only a unique board has steps.
    pub verdict: Verdict,
    /// The steps in order. The last places a digit, and needs each of the others.
    pub steps: Vec<Step>,
    /// Whether the board is already full and right.
    pub solved: bool,
    /// A game: the givens that were overwritten or erased.
    pub changed: Vec<Cell>,
    /// A game: the entries to take back first.
    pub mistakes: Vec<Cell>,
    /// A game: the cells whose notes have lost the right digit.
    pub bad_notes: Vec<Cell>,
}

/// How far a hint goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    NextDigit,
    End,
}

impl Hint {
    /// A hint with no steps.
    pub(super) fn of_verdict(verdict: Verdict) -> Self {
        Self {
            verdict,
            steps: Vec::new(),
            solved: false,
            changed: Vec::new(),
            mistakes: Vec::new(),
            bad_notes: Vec::new(),
        }
    }

    /// The hint for a board with this one solution.
    fn find(
        board: &Board,
        restrictions: &Restrictions,
        solution: &Board,
        extent: Extent,
        deadline: &Deadline,
    ) -> Result<Self, OutOfBudget> {
        let rules = restrictions.rules();
        let (own_layout, rule_steps) = rules
            .map(|rules| (Layout::under(rules), RuleSteps::new(rules, solution)))
            .unzip();
        let layout = own_layout
            .as_ref()
            .unwrap_or_else(|| Layout::of(board.shape()));
        let mut solver = Solver::new(Position::new(layout, board.digits(), |cell| {
            restrictions.allowed(cell)
        }));
        solver.is_classic = rules.is_none();
        let mut hint = Self::of_verdict(Verdict::Unique);
        hint.solved = solver.position.is_full();
        while !solver.position.is_full() && (hint.steps.is_empty() || extent == Extent::End) {
            let mut ahead = solver.clone();
            let steps = steps_to_a_digit(&mut ahead, rule_steps.as_ref(), deadline)?;
            // Rules may leave a cell few digits where its units leave it all of them.
            let stuck = if rules.is_some() { &ahead } else { &solver };
            for step in steps.unwrap_or_else(|| vec![search(&stuck.position, solution)]) {
                solver.position.apply(&step);
                hint.steps.push(step);
            }
        }
        Ok(hint)
    }
}

impl Board {
    /// The easiest way to the next digit.
    ///
    /// ```
    /// use validoku::logic::Technique;
    /// use validoku::{Board, Cell};
    ///
    /// let hint = "..3. 4... ..1. ...2".parse::<Board>()?.hint();
    /// assert_eq!(hint.steps[0].technique, Technique::HiddenSingle);
    /// assert_eq!(hint.steps[0].place, Some((Cell::new(1, 1), 3)));
    /// # Ok::<(), validoku::BoardError>(())
    /// ```
    pub fn hint(&self) -> Hint {
        unbounded(|budget| self.hint_within(budget))
    }

    /// [`hint`](Self::hint) with a budget.
    pub fn hint_within(&self, budget: &Budget) -> Result<Hint, OutOfBudget> {
        hint(self, Restrictions::NONE, Extent::NextDigit, budget)
    }

    /// The steps of one [`hint`](Self::hint) after another, until the board is full.
    pub fn all_hints(&self) -> Hint {
        unbounded(|budget| self.all_hints_within(budget))
    }

    /// [`all_hints`](Self::all_hints) with a budget.
    pub fn all_hints_within(&self, budget: &Budget) -> Result<Hint, OutOfBudget> {
        hint(self, Restrictions::NONE, Extent::End, budget)
    }
}

impl Puzzle {
    /// As [`Board::hint`], starting from the pencil marks, and with what the variant rules rule out.
    pub fn hint(&self) -> Hint {
        unbounded(|budget| self.hint_within(budget))
    }

    /// [`hint`](Self::hint) with a budget.
    pub fn hint_within(&self, budget: &Budget) -> Result<Hint, OutOfBudget> {
        hint(self.board(), self.restrictions(), Extent::NextDigit, budget)
    }

    /// As [`Board::all_hints`], starting from the pencil marks.
    pub fn all_hints(&self) -> Hint {
        unbounded(|budget| self.all_hints_within(budget))
    }

    /// [`all_hints`](Self::all_hints) with a budget.
    pub fn all_hints_within(&self, budget: &Budget) -> Result<Hint, OutOfBudget> {
        hint(self.board(), self.restrictions(), Extent::End, budget)
    }
}

pub(super) fn hint(
    board: &Board,
    restrictions: &Restrictions,
    extent: Extent,
    budget: &Budget,
) -> Result<Hint, OutOfBudget> {
    let deadline = budget.start();
    let solutions = Search::under(board, restrictions).solutions_until(deadline.clone());
    match &solutions.take(2).collect::<Result<Vec<_>, _>>()?[..] {
        [solution] => Hint::find(board, restrictions, solution, extent, &deadline),
        solutions => {
            let is_valid = || restrictions.is_valid(board);
            Ok(Hint::of_verdict(Verdict::from_count(
                solutions.len() as u64,
                is_valid,
            )))
        }
    }
}

/// The steps that the next digit needs, or `None` if the techniques run out before one.
fn steps_to_a_digit(
    solver: &mut Solver,
    rule_steps: Option<&RuleSteps>,
    deadline: &Deadline,
) -> Result<Option<Vec<Step>>, OutOfBudget> {
    let mut steps = Vec::new();
    loop {
        let position = &solver.position;
        let single = next_single(position, steps.last());
        deadline.check()?;
        let easier = match (single, rule_steps) {
            (None, Some(rule_steps)) => rule_steps.find(position, deadline)?,
            (single, _) => single,
        };
        let step = match easier {
            None => solver.step_after_hidden_singles(Rating::NO_CEILING, deadline)?,
            easier => easier,
        };
        let Some(step) = step else {
            return Ok(None);
        };
        solver.position.apply(&step);
        let is_last = step.place.is_some();
        steps.push(step);
        if is_last {
            return Ok(Some(rules::joined(without_spare_steps(
                steps,
                &solver.position,
            ))));
        }
    }
}

/// The single that a person would take. Unlike the scale, that puts a naked one before every pattern.
fn next_single(position: &Position, before: Option<&Step>) -> Option<Step> {
    // The reason of such a step has already said what its one cell holds.
    let named = before.and_then(|step| match &step.pattern {
        Pattern::Loop { escape, extras, .. } | Pattern::Grave { escape, extras }
            if *escape == Escape::OneCell =>
        {
            singles::naked_in(position, position.layout.index_of(extras[0].0))
        }
        _ => None,
    });
    named
        .or_else(|| Some(singles::hidden(position)?.to_step(position)))
        .or_else(|| singles::naked(position))
}

/// Keeps the last step, and each that removes a candidate which a kept one needs to be gone.
fn without_spare_steps(steps: Vec<Step>, position: &Position) -> Vec<Step> {
    let layout = position.layout;
    let mut must_be_gone = vec![0; layout.cell_count()];
    let mut kept = Vec::new();
    for mut step in steps.into_iter().rev() {
        let is_needed =
            |&(cell, digit): &(Cell, u8)| must_be_gone[layout.index_of(cell)] & bit_of(digit) != 0;
        if kept.is_empty() || step.remove.iter().any(is_needed) {
            rules::shorten(&mut step, is_needed);
            step.premises(layout, &mut |cell, digits| must_be_gone[cell] |= digits);
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

/// The solution's digit in a blank with the fewest candidates.
fn search(position: &Position, solution: &Board) -> Step {
    let blanks = (0..position.layout.cell_count()).filter(|&cell| position.is_blank(cell));
    let cell = blanks.min_by_key(|&cell| position.candidates(cell).count_ones());
    let cell = cell.expect("a position that needs a step has a blank");
    let digit = usize::from(solution.digits()[cell]) - 1;
    let value = (Technique::Search, Rating::OF_SEARCH.tenths());
    position.placement(value, (cell, digit), (vec![cell], Pattern::Search))
}
