//! Hints for a game in progress.

use super::Hint;
use super::hint::{Extent, hint};
use crate::budget::unbounded;
use crate::explain::Game;
use crate::{Budget, Digits, OutOfBudget, Verdict};

impl Game {
    /// The easiest way to the next digit, from the player's entries and notes.
    ///
    /// A game with a changed given, a mistake or a bad note gets those, and no steps.
    ///
    /// ```
    /// use validoku::explain::Game;
    /// use validoku::Cell;
    ///
    /// let game = Game::new("..3. 4... ..1. ...2".parse()?, "2.3. 4... ..1. ...2".parse()?)?;
    /// assert_eq!(game.hint().mistakes, [Cell::new(0, 0)]);
    /// assert!(game.hint().steps.is_empty());
    /// # Ok::<(), validoku::BoardError>(())
    /// ```
    pub fn hint(&self) -> Hint {
        unbounded(|budget| self.hint_within(budget))
    }

    /// [`hint`](Self::hint) with a budget for finding mistakes, and another for the steps.
    pub fn hint_within(&self, budget: &Budget) -> Result<Hint, OutOfBudget> {
        self.hint_to(Extent::NextDigit, budget)
    }

    /// The steps of one [`hint`](Self::hint) after another, until the board is full.
    pub fn all_hints(&self) -> Hint {
        unbounded(|budget| self.all_hints_within(budget))
    }

    /// [`all_hints`](Self::all_hints) with a budget, as for [`hint_within`](Self::hint_within).
    pub fn all_hints_within(&self, budget: &Budget) -> Result<Hint, OutOfBudget> {
        self.hint_to(Extent::End, budget)
    }

    fn hint_to(&self, extent: Extent, budget: &Budget) -> Result<Hint, OutOfBudget> {
        let found = self.explain_within(budget)?;
        let faults = [&found.changed, &found.mistakes, &found.bad_notes];
        if found.verdict != Verdict::Unique || faults.iter().any(|cells| !cells.is_empty()) {
            return Ok(Hint {
                changed: found.changed,
                mistakes: found.mistakes,
                bad_notes: found.bad_notes,
                ..Hint::of_verdict(found.verdict)
            });
        }
        // Every note has the right digit, so as marks they leave the one solution as it is.
        let (shape, mut restrictions) =
            (self.board().shape(), self.givens().restrictions().clone());
        for (index, cell) in shape.cells().enumerate() {
            if let Some(notes) = self.notes(cell) {
                let marks = Digits(notes.0 & restrictions.allowed(index));
                restrictions.set_marks(shape, index, Some(marks));
            }
        }
        hint(self.board(), &restrictions, extent, budget)
    }
}
