//! Marking an answer to a puzzle.

use crate::{Board, rules};
use std::fmt;

/// How an answer fares against its puzzle: the first of these that applies. It prints as its word: `changed_clue`,
/// `correct`, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It is not a board of the puzzle's size.
    Unreadable,
    /// It overwrites or clears a clue.
    ChangedClue,
    /// A unit repeats a digit.
    BreaksRules,
    /// It has a blank.
    Incomplete,
    /// It is a solution of the puzzle.
    Correct,
}

impl Outcome {
    /// The outcome's word.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::ChangedClue => "changed_clue",
            Self::BreaksRules => "breaks_rules",
            Self::Incomplete => "incomplete",
            Self::Correct => "correct",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Board {
    /// Marks an answer to this puzzle. Any solution is correct, so no search is needed.
    ///
    /// The boxes that count are the puzzle's.
    ///
    /// ```
    /// use validoku::{Board, Outcome};
    ///
    /// let puzzle: Board = "1... .... .... ....".parse()?;
    /// assert_eq!(puzzle.score(&"1234 3412 2143 4321".parse()?), Outcome::Correct);
    /// assert_eq!(puzzle.score(&"2134 3412 1243 4321".parse()?), Outcome::ChangedClue);
    /// assert_eq!(puzzle.score(&"1234 3412 2143 432.".parse()?), Outcome::Incomplete);
    /// # Ok::<(), validoku::BoardError>(())
    /// ```
    pub fn score(&self, answer: &Board) -> Outcome {
        let (clues, entries) = (self.digits(), answer.digits());
        if clues.len() != entries.len() {
            return Outcome::Unreadable;
        }
        // A fold vectorises, where a search that stops early would not.
        let changed = clues
            .iter()
            .zip(entries)
            .fold(false, |changed, (&clue, &entry)| {
                changed | (clue != 0) & (clue != entry)
            });
        if changed {
            Outcome::ChangedClue
        } else if !rules::is_valid(self.shape(), entries) {
            Outcome::BreaksRules
        } else if entries.contains(&0) {
            Outcome::Incomplete
        } else {
            Outcome::Correct
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Board, Outcome, Shape};

    fn score(puzzle: &str, answer: &str) -> Outcome {
        let puzzle: Board = puzzle.parse().unwrap();
        puzzle.score(&answer.parse().unwrap())
    }

    #[test]
    fn the_first_outcome_that_applies_wins() {
        let puzzle = "1... .... .... ....";
        assert_eq!(score(puzzle, &".".repeat(81)), Outcome::Unreadable);
        assert_eq!(score(puzzle, "22.. .... .... ...."), Outcome::ChangedClue);
        assert_eq!(score(puzzle, ".234 3412 2143 4321"), Outcome::ChangedClue);
        assert_eq!(score(puzzle, "11.. .... .... ...."), Outcome::BreaksRules);
        assert_eq!(score(puzzle, puzzle), Outcome::Incomplete);
    }

    #[test]
    fn every_solution_is_correct() {
        let puzzle: Board = "1... .... .... ....".parse().unwrap();
        let correct = |answer: &Board| puzzle.score(answer) == Outcome::Correct;
        let grids = Board::empty(puzzle.shape()).solutions();
        assert_eq!(grids.filter(correct).count(), 288 / 4);
    }

    #[test]
    fn a_latin_square_needs_its_boxes() {
        let latin = "1234 2341 3412 4123";
        assert_eq!(score(&".".repeat(16), latin), Outcome::BreaksRules);
    }

    #[test]
    fn the_puzzle_says_what_the_boxes_are() {
        let wide: Board = "123456 456123 231564 564231 312645 645312".parse().unwrap();
        assert_eq!(Board::empty(wide.shape()).score(&wide), Outcome::Correct);
        let tall = Board::empty(Shape::new(3, 2).unwrap());
        assert_eq!(tall.score(&wide), Outcome::BreaksRules);
    }
}
