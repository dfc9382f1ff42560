//! `validoku score`.

use crate::cli::usage_error;
use crate::console::Status;
use crate::flags::{CommonFlags, Output, input_at};
use crate::messages;
use crate::output_buffer::OutputBuffer;
use crate::session::Session;
use crate::table::{Table, percent};
use clap::ValueHint;
use std::path::PathBuf;
use validoku::Outcome;
use validoku_io::score::{self, Lengths, ScoredBatch, ScoredPair};
use validoku_io::stream::Input;
use validoku_report::answer::ScoreAnswer;
use validoku_report::audit::Finding;
use validoku_report::wording::{counted, grouped};

const FAULTS: [Outcome; 4] = [
    Outcome::Unreadable,
    Outcome::ChangedClue,
    Outcome::BreaksRules,
    Outcome::Incomplete,
];

/// Mark answers against their puzzles
///
/// Answer k belongs to puzzle k, and any solution of the puzzle is correct. A wrong answer is unreadable, changed_clue,
/// breaks_rules or incomplete: the first that applies. --column speaks of the answers alone.
#[derive(clap::Args)]
pub struct Args {
    /// The puzzles, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    puzzles: PathBuf,

    /// The answers in the same order, or - for standard input
    #[arg(value_hint = ValueHint::FilePath, required_unless_present = "board")]
    answers: Option<PathBuf>,

    /// Read this text in place of ANSWERS
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        conflicts_with = "answers"
    )]
    board: Option<String>,

    #[command(flatten)]
    common: CommonFlags,
}

/// The outcomes so far.
struct Scores {
    puzzles: Input,
    answers: Input,
    correct: u64,
    faults: [Finding; FAULTS.len()],
    unreadable_puzzles: u64,
    first_unreadable: Option<String>,
}

pub fn run(args: Args) -> Result<Status, clap::Error> {
    let options = args.common.read.options()?;
    let answers = args.answers.as_deref().map(input_at);
    let answers = answers.or(args.board.map(Input::Text)).unwrap_or_default();
    let inputs = [input_at(&args.puzzles), answers];
    if inputs == [Input::Stdin, Input::Stdin] {
        return Err(usage_error(
            "only one of PUZZLES and ANSWERS can be standard input",
        ));
    }
    let mut session = Session::new(&inputs, args.common.output, &args.common.run)?;
    let (output, mut buffer) = (session.style.output, OutputBuffer::default());
    let mut scores = Scores::new(inputs.clone());

    let [puzzles, answers] = inputs;
    let lengths = score::score(puzzles, answers, &options, &session.workers, |scored| {
        scores.add_batch(&mut buffer, scored, output);
        session.plans.add(scored.puzzles());
        scored
            .answers()
            .iter()
            .for_each(|batch| session.plans.add(batch));
        session.console.deliver(&mut buffer)
    });
    match lengths {
        // Why there was no answer at all has been said.
        Err(_) | Ok(Lengths { answers: 0, .. }) => {}
        // Answers that are out of step with their puzzles have no accuracy.
        Ok(Lengths { puzzles, answers }) if puzzles != answers => {
            let (puzzles, answers) = (counted(puzzles, "puzzle"), counted(answers, "answer"));
            session.console.complain(&format!(
                "{}: {answers} for the {puzzles} of {}; each puzzle needs one, in the same order\n",
                scores.answers, scores.puzzles
            ));
        }
        Ok(_) if output == Output::Text => {
            write!(buffer, "{}", session.plans.to_text());
            scores.write_text(&mut buffer);
        }
        Ok(_) => {}
    }
    session.console.print(&buffer.out);
    Ok(session.finish(scores.wrong() > 0))
}

/// The place is the answer's, unless the puzzle is what could not be read.
fn write_json(buffer: &mut OutputBuffer, puzzles: &Input, pair: ScoredPair, answer: &ScoreAnswer) {
    match pair.outcome {
        Ok(_) => buffer.json_answer(&pair.answers.input, pair.answer, answer),
        Err(_) => buffer.json_answer(puzzles, pair.puzzle, answer),
    }
}

impl Scores {
    fn new([puzzles, answers]: [Input; 2]) -> Self {
        Self {
            puzzles,
            answers,
            correct: 0,
            faults: Default::default(),
            unreadable_puzzles: 0,
            first_unreadable: None,
        }
    }

    fn wrong(&self) -> u64 {
        self.faults.iter().map(|finding| finding.count).sum()
    }

    fn add_batch(&mut self, buffer: &mut OutputBuffer, scored: ScoredBatch, output: Output) {
        let puzzles = &scored.puzzles().input;
        for pair in scored.scored_pairs() {
            self.add(buffer, puzzles, pair);
            let outcome = pair.outcome.map_err(messages::wording);
            let answer = ScoreAnswer::new(outcome.as_ref().copied().map_err(String::as_str));
            match output {
                Output::Text => {}
                Output::Plain => buffer.line(answer.outcome),
                Output::Json => write_json(buffer, puzzles, pair, &answer),
            }
        }
        buffer.close_batch(scored.puzzles());
        scored
            .answers()
            .iter()
            .for_each(|batch| buffer.close_batch(batch));
        // A puzzle and its answer are one step of progress.
        buffer.stride.records = scored.puzzles().chunk.len() as u64;
    }

    fn add(&mut self, buffer: &mut OutputBuffer, puzzles: &Input, pair: ScoredPair) {
        let outcome = match pair.outcome {
            Ok(outcome) => outcome,
            Err(error) => {
                self.unreadable_puzzles += 1;
                return buffer.complain_of_record(puzzles, pair.puzzle, error);
            }
        };
        match FAULTS.iter().position(|&fault| fault == outcome) {
            Some(fault) => self.faults[fault].add(pair.answers.case_of(pair.answer)),
            None => self.correct += 1,
        }
        if let (None, Err(error)) = (&self.first_unreadable, pair.answer.board) {
            let place = messages::place_of(&pair.answers.input, pair.answer);
            self.first_unreadable = Some(format!("{place}: {}", messages::wording(error)));
        }
    }

    fn write_text(&self, buffer: &mut OutputBuffer) {
        let marked = self.correct + self.wrong();
        let (accuracy, correct) = (percent(self.correct, marked), grouped(self.correct));
        let answers = counted(marked, "answer");
        writeln!(
            buffer,
            "Accuracy {accuracy}: {correct} of {answers} correct\n"
        );
        let mut table = Table::out_of(marked);
        table.add_count(Outcome::Correct.as_str(), self.correct);
        for (fault, finding) in FAULTS.iter().zip(&self.faults) {
            table.add_finding(fault.as_str(), finding);
        }
        if let Some(first) = &self.first_unreadable {
            table.add_heading(format!("The first unreadable answer is {first}"));
        }
        if self.unreadable_puzzles > 0 {
            let puzzles = counted(self.unreadable_puzzles, "puzzle");
            table.add_heading(format!("Left out: {puzzles} that could not be read."));
        }
        table.write(buffer);
    }
}
