//! The answer of `score`.

use super::parts::AsText;
use crate::RecordVerdict;
use serde::ser::{Serialize, SerializeMap, Serializer};
use validoku::{Board, Budget, Outcome, Puzzle, Score};

/// How the replies to one puzzle fare.
#[derive(Clone, Debug)]
pub struct ScoreAnswer {
    /// The board of the best reply: the first with the best outcome and, of those, the most right cells.
    pub answer: Option<Board>,
    /// Its score.
    pub score: Score,
    /// Each reply's outcome, if they came as a list.
    pub outcomes: Option<Vec<Outcome>>,
}

impl ScoreAnswer {
    /// The outcome of each answer, where `None` is one that could not be read.
    fn outcomes_of<'a>(
        puzzle: &'a Puzzle,
        answers: &'a [Option<Board>],
    ) -> impl Iterator<Item = Outcome> + 'a {
        let outcome = |answer: &Option<Board>| {
            answer
                .as_ref()
                .map_or(Outcome::Unreadable, |answer| puzzle.score(answer))
        };
        answers.iter().map(outcome)
    }

    /// The best of the outcomes, which takes no search.
    pub fn best_outcome(puzzle: &Puzzle, answers: &[Option<Board>]) -> Outcome {
        let best = Self::outcomes_of(puzzle, answers).max_by_key(|&outcome| outcome as u8);
        best.unwrap_or(Outcome::Unreadable)
    }

    /// Marks the answers cell by cell. `is_list` says whether they came as a list, even one of a single reply.
    pub fn new(puzzle: &Puzzle, answers: &[Option<Board>], is_list: bool, budget: &Budget) -> Self {
        let outcome = Self::best_outcome(puzzle, answers);
        let best = (answers.iter().flatten())
            .filter(|answer| outcome != Outcome::Unreadable && puzzle.score(answer) == outcome)
            .map(|answer| {
                (
                    Some(answer.clone()),
                    puzzle.score_in_detail_within(answer, budget),
                )
            })
            .min_by_key(|(_, score)| score.blanks - score.right);
        let (answer, score) = best.unwrap_or_else(|| (None, Score::unreadable(puzzle.board())));
        Self {
            answer,
            score,
            outcomes: is_list.then(|| Self::outcomes_of(puzzle, answers).collect()),
        }
    }
}

impl Serialize for ScoreAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("outcome", self.score.outcome.as_str())?;
        if let Some(outcomes) = &self.outcomes {
            object.serialize_entry("outcomes", &AsText::list(outcomes))?;
        }
        object.serialize_entry("answer", &self.answer.as_ref().map(AsText))?;
        object.serialize_entry("blanks", &self.score.blanks)?;
        object.serialize_entry("right", &self.score.right)?;
        object.serialize_entry("cells", &AsText::list(&self.score.cells))?;
        if !self.score.exact {
            object.serialize_entry("exact", &false)?;
        }
        object.end()
    }
}

/// What takes the place of a score where the puzzle could not be read.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct ScoreError<'a> {
    outcome: RecordVerdict,
    message: &'a str,
}

impl<'a> ScoreError<'a> {
    /// `message` says what is wrong.
    pub fn new(message: &'a str) -> Self {
        Self {
            outcome: RecordVerdict::Error,
            message,
        }
    }
}
