//! Marking a file of answers against a file of puzzles.

use crate::destination::Destination;
use crate::stream::{Batch, BatchProducer, Effort, Input, Inputs, Lap, Stopped, Workers};
use validoku::{Budget, Outcome, Shape};
use validoku_formats::Problem;
use validoku_formats::internal::{AnswerSource, Options, Record};
use validoku_report::answer::ScoreAnswer;

/// How many unreadable puzzles are passed over in search of the size that the answers must have.
const LOOKAHEAD: usize = 10_000;

/// Consecutive puzzles, and the answers with the same numbers.
#[derive(Debug, Default)]
struct Pairs {
    puzzles: Batch,
    /// A reader may give fewer records than were asked for, so it can take several batches. Spares are kept for reuse.
    answers: Vec<Batch>,
    answers_used: usize,
    /// Whether the answers were read at another size than these puzzles have, which their batch says.
    is_misfit: bool,
}

/// The outcomes of a batch, one for each pair whose puzzle was read.
#[derive(Debug, Default)]
struct Marks {
    outcomes: Vec<Outcome>,
    /// The same in detail, or none if that was not asked for.
    details: Vec<ScoreAnswer>,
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
    /// The same with partial credit, if that was asked for.
    pub detail: Option<&'a ScoreAnswer>,
}

/// Pairs that have just been scored.
#[derive(Clone, Copy, Debug)]
pub struct ScoredBatch<'a> {
    pairs: &'a Pairs,
    marks: &'a Marks,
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
/// Partial credit takes a search for each wrong answer, and is given only `in_detail`.
///
/// `observe` sees every batch in order, and may stop the run. If there is no puzzle at all, the run stops once `observe`
/// has seen why.
pub fn score(
    puzzles: Input,
    answers: Input,
    options: &Options,
    in_detail: bool,
    workers: &Workers,
    mut observe: impl FnMut(ScoredBatch) -> Result<(), Stopped> + Send,
) -> Result<Lengths, Stopped> {
    let is_one_file = matches!(&answers, Input::File(path) if Destination::File(path).find_among([&puzzles]).is_some());
    let mut answer_source = if is_one_file {
        AnswerSource::RepliesBesidePuzzles
    } else {
        AnswerSource::Replies
    };
    let for_puzzles = Options {
        column: None,
        answer_source,
        ..options.clone()
    };
    let mut puzzles = Inputs::new([puzzles], for_puzzles, Effort::Scan, workers);
    let first = puzzles.peek_for(LOOKAHEAD, |batch| !batch.chunk.boards().is_empty());
    let shape = first.map_or(Shape::CLASSIC, |batch| batch.chunk.boards().shape());
    if !is_one_file && puzzles.count_up_to(2) == 1 {
        answer_source = AnswerSource::OneReply;
    }
    let for_answers = Options {
        answers: Some(shape),
        answer_source,
        pairs: options.pairs && is_one_file,
        ..options.without_labels()
    };
    let mut zipped = Zipped {
        puzzles,
        answers: Inputs::new([answers], for_answers, Effort::Scan, workers),
    };
    let (mut lengths, budget) = (Lengths::default(), in_detail.then(|| workers.budget()));
    workers.run(
        &mut zipped,
        |pairs, marks: &mut Marks, _| {
            pairs.score(marks, budget.as_ref());
            Ok(())
        },
        |pairs, marks| {
            lengths.puzzles += pairs.puzzles.chunk.len() as u64;
            lengths.answers += pairs.answer_count() as u64;
            observe(ScoredBatch { pairs, marks })?;
            if pairs.is_misfit || (lengths.puzzles == 0 && lengths.answers > 0) {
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
            outcome: puzzle.board.map(|index| self.marks.outcomes[index]),
            detail: puzzle
                .board
                .ok()
                .and_then(|index| self.marks.details.get(index)),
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
        let answers = (self.answers().iter().filter(|_| !self.is_misfit))
            .flat_map(|batch| batch.chunk.records().map(move |answer| (answer, batch)));
        let pairs = self.puzzles.chunk.records().zip(answers);
        pairs.map(|(puzzle, (answer, batch))| (puzzle, answer, batch))
    }

    /// With a budget, it scores in detail too.
    fn score(&self, marks: &mut Marks, budget: Option<&Budget>) {
        marks.outcomes.clear();
        marks.details.clear();
        for (puzzle, answer, batch) in self.records() {
            let Ok(puzzle) = puzzle.board.map(|index| self.puzzles.chunk.puzzle(index)) else {
                continue;
            };
            let only = [(answer.board.ok()).and_then(|index| batch.chunk.boards().get(index))];
            let list = batch.chunk.replies(answer);
            let answers = list.unwrap_or(&only);
            marks
                .outcomes
                .push(ScoreAnswer::best_outcome(&puzzle, answers));
            marks.details.extend(
                budget.map(|budget| ScoreAnswer::new(&puzzle, answers, list.is_some(), budget)),
            );
        }
    }

    /// Reads one more batch of up to `most` answers, if there is one.
    fn read_answers(&mut self, answers: &mut Inputs, most: usize) -> bool {
        if self.answers_used == self.answers.len() {
            self.answers.push(Batch::default());
        }
        let found = answers.read(&mut self.answers[self.answers_used], most);
        self.answers_used += usize::from(found);
        if let Some(batch) = self.answers[..self.answers_used]
            .last_mut()
            .filter(|_| found)
            && let Some(problem) = batch.unlike(&self.puzzles.chunk)
        {
            batch.errors.push(problem);
            self.is_misfit = true;
        }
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
        (pairs.answers_used, pairs.is_misfit) = (0, false);
        if !self.puzzles.refill(&mut pairs.puzzles, lap) {
            // Any answers left over are read only to be counted.
            pairs.puzzles = Batch::default();
            return pairs.read_answers(&mut self.answers, usize::MAX);
        }
        if !pairs.puzzles.chunk.boards().is_empty() {
            self.answers.expect_answers(&pairs.puzzles.chunk);
        }
        loop {
            let missing = pairs.puzzles.chunk.len() - pairs.answer_count();
            if missing == 0 || pairs.is_misfit || !pairs.read_answers(&mut self.answers, missing) {
                return true;
            }
        }
    }
}
