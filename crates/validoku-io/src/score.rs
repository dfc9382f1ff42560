//! Marking a file of answers against a file of puzzles.

use crate::stream::{Batch, BatchProducer, Effort, Input, Inputs, Lap, Stopped, Workers};
use validoku::{Outcome, Shape};
use validoku_formats::Problem;
use validoku_formats::internal::{Options, Record};

/// How many unreadable puzzles are passed over in search of the size that the answers must have.
const LOOKAHEAD: usize = 10_000;

/// Consecutive puzzles, and the answers with the same numbers.
#[derive(Debug, Default)]
struct Pairs {
    puzzles: Batch,
    /// A reader may give fewer records than were asked for, so it can take several batches. Spares are kept for reuse.
    answers: Vec<Batch>,
    answers_used: usize,
}

/// A puzzle, its answer, and the outcome.
#[derive(Clone, Copy, Debug)]
pub struct ScoredPair<'a> {
    /// The puzzle's record.
    pub puzzle: Record<'a>,
    /// The answer's record.
    pub answer: Record<'a>,
    /// The batch that has the answer.
    pub answers: &'a Batch,
    /// The outcome, or why the puzzle could not be read.
    pub outcome: Result<Outcome, &'a Problem>,
}

/// Pairs that have just been scored.
#[derive(Clone, Copy, Debug)]
pub struct ScoredBatch<'a> {
    pairs: &'a Pairs,
    /// One for each pair whose puzzle was read.
    outcomes: &'a [Outcome],
}

/// The number of records in each input. They differ only by mistake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lengths {
    /// Of the puzzles.
    pub puzzles: u64,
    /// Of the answers.
    pub answers: u64,
}

/// Marks answer k against puzzle k, as far as both inputs go. `options.column` speaks of the answers alone.
///
/// `observe` sees every batch in order, and may stop the run. If there is no puzzle at all, the run stops once `observe`
/// has seen why.
pub fn score(
    puzzles: Input,
    answers: Input,
    options: &Options,
    workers: &Workers,
    mut observe: impl FnMut(ScoredBatch) -> Result<(), Stopped> + Send,
) -> Result<Lengths, Stopped> {
    let for_puzzles = Options {
        column: None,
        ..options.clone()
    };
    let mut puzzles = Inputs::new([puzzles], for_puzzles, Effort::Scan, workers);
    let first = puzzles.peek_for(LOOKAHEAD, |batch| !batch.chunk.boards().is_empty());
    let for_answers = Options {
        answers: Some(first.map_or(Shape::CLASSIC, |batch| batch.chunk.boards().shape())),
        ..options.clone()
    };
    let mut zipped = Zipped {
        puzzles,
        answers: Inputs::new([answers], for_answers, Effort::Scan, workers),
    };
    let mut lengths = Lengths::default();
    workers.run(
        &mut zipped,
        |pairs, outcomes: &mut Vec<Outcome>, _| {
            outcomes.clear();
            pairs.score(outcomes);
            Ok(())
        },
        |pairs, outcomes| {
            lengths.puzzles += pairs.puzzles.chunk.len() as u64;
            lengths.answers += pairs.answer_count() as u64;
            observe(ScoredBatch { pairs, outcomes })?;
            if lengths.puzzles == 0 && lengths.answers > 0 {
                return Err(Stopped);
            }
            Ok(())
        },
    )?;
    Ok(lengths)
}

impl<'a> ScoredBatch<'a> {
    /// The batch of puzzles.
    pub fn puzzles(self) -> &'a Batch {
        &self.pairs.puzzles
    }

    /// The batches of answers.
    pub fn answers(self) -> &'a [Batch] {
        self.pairs.answers()
    }

    /// Each puzzle that has an answer, in order.
    pub fn scored_pairs(self) -> impl Iterator<Item = ScoredPair<'a>> {
        (self.pairs.records()).map(move |(puzzle, answer, answers)| ScoredPair {
            puzzle,
            answer,
            answers,
            outcome: puzzle.board.map(|index| self.outcomes[index]),
        })
    }
}

impl Pairs {
    fn answers(&self) -> &[Batch] {
        &self.answers[..self.answers_used]
    }

    fn answer_count(&self) -> usize {
        self.answers().iter().map(|batch| batch.chunk.len()).sum()
    }

    /// Each puzzle with its answer, and the batch of that answer.
    fn records(&self) -> impl Iterator<Item = (Record<'_>, Record<'_>, &Batch)> {
        let answers = (self.answers().iter())
            .flat_map(|batch| batch.chunk.records().map(move |answer| (answer, batch)));
        let pairs = self.puzzles.chunk.records().zip(answers);
        pairs.map(|(puzzle, (answer, batch))| (puzzle, answer, batch))
    }

    fn score(&self, outcomes: &mut Vec<Outcome>) {
        outcomes.extend(self.records().filter_map(|(puzzle, answer, batch)| {
            let puzzle = self.puzzles.chunk.boards().get(puzzle.board.ok()?)?;
            let answer = (answer.board.ok()).and_then(|index| batch.chunk.boards().get(index));
            Some(answer.map_or(Outcome::Unreadable, |answer| puzzle.score(&answer)))
        }));
    }

    /// Reads one more batch of up to `most` answers, if there is one.
    fn read_answers(&mut self, answers: &mut Inputs, most: usize) -> bool {
        if self.answers_used == self.answers.len() {
            self.answers.push(Batch::default());
        }
        let found = answers.read(&mut self.answers[self.answers_used], most);
        self.answers_used += usize::from(found);
        found
    }
}

struct Zipped {
    puzzles: Inputs,
    answers: Inputs,
}

impl BatchProducer for Zipped {
    type Batch = Pairs;

    fn is_quick(&self) -> bool {
        true
    }

    fn refill(&mut self, pairs: &mut Pairs, lap: Option<Lap>) -> bool {
        pairs.answers_used = 0;
        if !self.puzzles.refill(&mut pairs.puzzles, lap) {
            // Any answers left over are read only to be counted.
            pairs.puzzles = Batch::default();
            return pairs.read_answers(&mut self.answers, usize::MAX);
        }
        loop {
            let missing = pairs.puzzles.chunk.len() - pairs.answer_count();
            if missing == 0 || !pairs.read_answers(&mut self.answers, missing) {
                return true;
            }
        }
    }
}
