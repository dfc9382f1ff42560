//! Marking an answer to a puzzle.

use crate::explain::nearest;
use crate::{Board, Budget, Cell, Puzzle, rules};
use std::fmt;

/// How an answer fares against its puzzle: the first of these that applies. It prints as its word: `changed_clue`,
/// `correct`, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It is not a board of the puzzle's size.
    Unreadable,
    /// It overwrites or clears a clue, or has a digit that a cell's pencil marks rule out.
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

/// An answer's outcome with partial credit: see [`Board::score_in_detail`].
///
/// The *nearest* solution is one that agrees with the answer in the most blanks of the puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Score {
    /// What [`Board::score`] gives.
    pub outcome: Outcome,
    /// The number of blanks in the puzzle.
    pub blanks: usize,
    /// How many of those the answer fills as the nearest solution does. It is 0 for an unreadable answer, and for a
    /// puzzle with no solution.
    pub right: usize,
    /// The cells at fault, in reading order: those to write in for the answer to become the nearest solution.
    ///
    /// | outcome | cells |
    /// | --- | --- |
    /// | `Unreadable`, `Correct` | none |
    /// | `ChangedClue` | the changed clues, and any wrong entries and blanks |
    /// | `BreaksRules` | the wrong entries and any blanks, but no clue or right entry that a wrong one repeats |
    /// | `Incomplete` | the blanks, and any entries that are wrong though they repeat nothing yet |
    ///
    /// Where the puzzle has no solution, they are the changed clues, the blanks and every cell of a repeat. Where
    /// several solutions are nearest, a later release may choose another.
    pub cells: Vec<Cell>,
    /// Whether the search for the nearest solution was finished. If not, `right` may be too low and is never too high:
    /// it and `cells` go by the nearest solution found, or are as for a puzzle with none.
    pub exact: bool,
}

impl Score {
    /// The score of a reply to `puzzle` in which no board was found.
    pub fn unreadable(puzzle: &Board) -> Self {
        Self {
            outcome: Outcome::Unreadable,
            blanks: puzzle.digits().iter().filter(|&&clue| clue == 0).count(),
            right: 0,
            cells: Vec::new(),
            exact: true,
        }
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
        self.outcome(answer, |entries| rules::is_valid(self.shape(), entries))
    }

    #[inline]
    fn outcome(&self, answer: &Board, is_valid: impl FnOnce(&[u8]) -> bool) -> Outcome {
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
        } else if !is_valid(entries) {
            Outcome::BreaksRules
        } else if entries.contains(&0) {
            Outcome::Incomplete
        } else {
            Outcome::Correct
        }
    }

    /// Marks an answer cell by cell, against the solution nearest to it. A correct answer takes no search.
    ///
    /// The search is bounded by work done, so it never stalls and the score is the same on every machine. It is always
    /// [`exact`](Score::exact) for a puzzle up to 9x9 with fewer than 100,000 solutions. It may give up on an answer
    /// with many mistakes where the puzzle has more solutions, or is larger and either ambiguous or very hard.
    ///
    /// ```
    /// use validoku::{Board, Cell, Outcome};
    ///
    /// let puzzle: Board = "1... .... .... ....".parse()?;
    /// let score = puzzle.score_in_detail(&"1234 3412 2143 4322".parse()?);
    /// assert_eq!((score.outcome, score.right, score.blanks), (Outcome::BreaksRules, 14, 15));
    /// assert_eq!(score.cells, [Cell::new(3, 3)]);
    /// # Ok::<(), validoku::BoardError>(())
    /// ```
    pub fn score_in_detail(&self, answer: &Board) -> Score {
        self.score_in_detail_within(answer, &Budget::unlimited())
    }

    /// [`score_in_detail`](Self::score_in_detail) with a budget. The outcome needs no search, so it never fails: a
    /// score whose time ran out is not [`exact`](Score::exact).
    pub fn score_in_detail_within(&self, answer: &Board, budget: &Budget) -> Score {
        Puzzle::from(self.clone()).score_in_detail_within(answer, budget)
    }
}

impl Puzzle {
    /// As [`Board::score`]. A digit outside its cell's pencil marks counts as a changed clue.
    pub fn score(&self, answer: &Board) -> Outcome {
        let is_valid = |entries: &[u8]| {
            self.restrictions()
                .is_valid(&Board::from_checked(self.shape(), entries))
        };
        match self.board().outcome(answer, is_valid) {
            Outcome::Unreadable => Outcome::Unreadable,
            _ if self.restrictions().outside_marks(answer).next().is_some() => Outcome::ChangedClue,
            outcome => outcome,
        }
    }

    /// As [`Board::score_in_detail`], against the solutions that keep to the pencil marks and the rules.
    pub fn score_in_detail(&self, answer: &Board) -> Score {
        self.score_in_detail_within(answer, &Budget::unlimited())
    }

    /// [`score_in_detail`](Self::score_in_detail) with a budget, as for [`Board::score_in_detail_within`].
    pub fn score_in_detail_within(&self, answer: &Board, budget: &Budget) -> Score {
        let (board, restrictions) = (self.board(), self.restrictions());
        let (shape, clues, entries) = (self.shape(), board.digits(), answer.digits());
        let mut score = Score {
            outcome: self.score(answer),
            ..Score::unreadable(board)
        };
        match score.outcome {
            Outcome::Unreadable => return score,
            Outcome::Correct => {
                score.right = score.blanks;
                return score;
            }
            _ => {}
        }
        let is_blank_or_changed =
            |&at: &usize| entries[at] == 0 || (clues[at] != 0 && clues[at] != entries[at]);
        let faults = (0..clues.len()).filter(is_blank_or_changed);
        let (wrong, exact) = nearest::wrong_in_answer(board, restrictions, answer, &budget.start());
        score.exact = exact;
        if let Some(wrong) = wrong {
            let faults: Vec<usize> = faults.chain(wrong).collect();
            score.right = score.blanks - faults.iter().filter(|&&at| clues[at] == 0).count();
            score.cells = faults.iter().map(|&at| shape.cell_at(at)).collect();
        } else {
            let repeats = restrictions.cells_at_fault(&Board::from_checked(shape, entries));
            let faults = faults.chain(restrictions.outside_marks(answer));
            score.cells = faults.map(|at| shape.cell_at(at)).chain(repeats).collect();
        }
        score.cells.sort_unstable();
        score.cells.dedup();
        score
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
