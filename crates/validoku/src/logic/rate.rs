//! The rating of a puzzle: the value of its hardest step, where each step is the first in the scale's table.

use super::layout::Layout;
use super::solver::Solver;
use super::{Grade, Position, Rating, Technique, singles};

use crate::budget::{Deadline, unbounded};
use crate::puzzle::Restrictions;
use crate::{Board, Budget, OutOfBudget, Puzzle, Verdict};

/// How hard a board is: see [`Board::rate`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The board's verdict.
    pub verdict: Verdict,
    /// The value of the hardest step, or 0.0 for a full grid. `None` unless the board is unique, and under variant
    /// rules, for which the scale has no values.
    pub rating: Option<Rating>,
    /// Whether the techniques ran out. The rating is then 9.5, and stands for "at least".
    pub more: bool,
    /// The number of steps of each technique that was used, in the order of the scale.
    pub techniques: Vec<(Technique, usize)>,
}

impl Difficulty {
    /// The grade of the rating.
    pub fn grade(&self) -> Option<Grade> {
        self.rating.map(Rating::grade)
    }

    /// For a board whose verdict is known.
    pub(crate) fn find(
        board: &Board,
        restrictions: &Restrictions,
        verdict: Verdict,
        deadline: &Deadline,
    ) -> Result<Self, OutOfBudget> {
        let (mut rating, mut more, mut techniques) = (None, false, Vec::new());
        if verdict == Verdict::Unique && restrictions.rules().is_none() && board.shape().has_boxes()
        {
            let count = |technique| match techniques.iter_mut().find(|(used, _)| *used == technique)
            {
                Some((_, count)) => *count += 1,
                None => techniques.push((technique, 1)),
            };
            let found = hardest_step(
                position_of(board, restrictions),
                Rating::NO_CEILING,
                deadline,
                count,
            )?;
            (rating, more) = (found.or(Some(Rating::OF_SEARCH)), found.is_none());
        }
        techniques.sort_unstable();
        Ok(Self {
            verdict,
            rating,
            more,
            techniques,
        })
    }
}

impl Board {
    /// How hard the board is for a person, on the scale of Sudoku Explainer 1.2.1.
    ///
    /// ```
    /// use validoku::logic::Grade;
    ///
    /// let board: validoku::Board = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let difficulty = board.rate();
    /// assert_eq!(difficulty.rating.unwrap().to_string(), "1.2");
    /// assert_eq!(difficulty.grade(), Some(Grade::Easy));
    /// # Ok::<(), validoku::BoardError>(())
    /// ```
    pub fn rate(&self) -> Difficulty {
        unbounded(|budget| self.rate_within(budget))
    }

    /// [`rate`](Self::rate) with a budget.
    pub fn rate_within(&self, budget: &Budget) -> Result<Difficulty, OutOfBudget> {
        let deadline = budget.start();
        Difficulty::find(
            self,
            Restrictions::NONE,
            self.verdict_within(budget)?,
            &deadline,
        )
    }
}

impl Puzzle {
    /// As [`Board::rate`], starting from the pencil marks.
    pub fn rate(&self) -> Difficulty {
        unbounded(|budget| self.rate_within(budget))
    }

    /// [`rate`](Self::rate) with a budget.
    pub fn rate_within(&self, budget: &Budget) -> Result<Difficulty, OutOfBudget> {
        let deadline = budget.start();
        Difficulty::find(
            self.board(),
            self.restrictions(),
            self.verdict_within(budget)?,
            &deadline,
        )
    }
}

fn position_of(board: &Board, restrictions: &Restrictions) -> Position<'static> {
    Position::new(Layout::of(board.shape()), board.digits(), |cell| {
        restrictions.allowed(cell)
    })
}

/// The rating of a unique board, or `None` as soon as it passes `most` or the techniques run out.
pub(crate) fn rating_up_to(
    board: &Board,
    most: Rating,
    deadline: &Deadline,
) -> Result<Option<Rating>, OutOfBudget> {
    hardest_step(
        position_of(board, Restrictions::NONE),
        most,
        deadline,
        |_| (),
    )
}

fn hardest_step(
    position: Position,
    most: Rating,
    deadline: &Deadline,
    mut count: impl FnMut(Technique),
) -> Result<Option<Rating>, OutOfBudget> {
    let mut solver = Solver::new(position);
    let mut hardest = Rating::default();
    while hardest <= most {
        let (technique, rating) = if let Some(single) = singles::hidden(&solver.position) {
            solver.position.place(single.cell, single.digit);
            (single.technique, Rating::from_tenths(single.tenths))
        } else if solver.position.is_full() {
            return Ok(Some(hardest));
        } else if let Some(step) = solver.step_after_hidden_singles(most, deadline)? {
            solver.position.apply(&step);
            (step.technique, step.rating)
        } else {
            break;
        };
        count(technique);
        hardest = hardest.max(rating);
    }
    Ok(None)
}
