//! `validoku score`.

use crate::cli::usage_error;
use crate::console::Status;
use crate::flags::{CommonFlags, Output, input_at};
use crate::messages;
use crate::output_buffer::OutputBuffer;
use crate::session::Session;
use crate::table::{Table, percent, percent_of_one};
use clap::ValueHint;
use std::path::PathBuf;
use validoku::Outcome;
use validoku_formats::TablePlan;
use validoku_io::score::{self, Lengths, ScoredBatch, ScoredPair};
use validoku_io::stream::Input;
use validoku_report::PassRate;
use validoku_report::answer::{ScoreAnswer, ScoreError};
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
/// breaks_rules or incomplete: the first that applies. --column speaks of the answers alone. In a reply the last
/// `<answer>` or `\boxed{}` is marked, and never `<think>`; of a list of replies, the best.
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
    /// The blanks of the puzzles, and how many of them were filled rightly.
    blanks: u64,
    right: u64,
    /// The answers whose nearest solution was not found for certain.
    inexact: u64,
    pass_rate: PassRate,
    has_lists: bool,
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
    let lengths = score::score(
        puzzles,
        answers,
        &options,
        output != Output::Plain,
        &session.workers,
        |scored| {
            scores.add_batch(&mut buffer, scored, output);
            session
                .plans
                .add_as(scored.puzzles(), |plan| source("puzzles", plan));
            scored
                .answers()
                .iter()
                .for_each(|batch| session.plans.add_as(batch, |plan| source("answers", plan)));
            session.console.deliver(&mut buffer)
        },
    );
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
fn write_json(buffer: &mut OutputBuffer, puzzles: &Input, pair: ScoredPair) {
    match pair.outcome {
        Ok(_) => buffer.json_answer(&pair.answers.input, pair.answer, &pair.detail),
        Err(error) => buffer.json_answer(
            puzzles,
            pair.puzzle,
            &ScoreError::new(&messages::wording(error)),
        ),
    }
}

fn source(what: &str, plan: &TablePlan) -> String {
    match plan.board() {
        [first, .., last] => format!("{what} from columns {first:?} to {last:?}"),
        only => format!("{what} from column {:?}", only.concat()),
    }
}

impl Scores {
    fn new([puzzles, answers]: [Input; 2]) -> Self {
        Self {
            puzzles,
            answers,
            correct: 0,
            faults: Default::default(),
            blanks: 0,
            right: 0,
            inexact: 0,
            pass_rate: PassRate::default(),
            has_lists: false,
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
            match output {
                Output::Text => {}
                Output::Plain => buffer.line(pair.outcome.map_or("error", Outcome::as_str)),
                Output::Json => write_json(buffer, puzzles, pair),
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
        if let Some(detail) = pair.detail {
            self.add_credit(detail);
        }
        if let (None, Err(error), Outcome::Unreadable) =
            (&self.first_unreadable, pair.answer.board, outcome)
        {
            let place = messages::place_of(&pair.answers.input, pair.answer);
            self.first_unreadable = Some(format!("{place}: {}", messages::wording(error)));
        }
    }

    fn add_credit(
        &mut self,
        ScoreAnswer {
            score, outcomes, ..
        }: &ScoreAnswer,
    ) {
        self.blanks += score.blanks as u64;
        self.right += score.right as u64;
        self.inexact += u64::from(!score.exact);
        self.has_lists |= outcomes.is_some();
        self.pass_rate
            .add(outcomes.as_deref().unwrap_or(&[score.outcome]));
    }

    fn write_credit(&self, buffer: &mut OutputBuffer) {
        if self.blanks > 0 {
            let (share, right) = (percent(self.right, self.blanks), grouped(self.right));
            write!(
                buffer,
                "Right cells {share}: {right} of {}",
                counted(self.blanks, "blank")
            );
            if self.inexact > 0 {
                write!(
                    buffer,
                    ", or more, as the search was cut short for {}",
                    counted(self.inexact, "answer")
                );
            }
            buffer.line("");
        }
        let Some((fewest, most)) = self.pass_rate.replies().filter(|_| self.has_lists) else {
            return;
        };
        buffer.line(
            "Each puzzle counts by its best reply. The chance that some of k replies is correct:",
        );
        for k in self.pass_rate.usual_ks() {
            let bound = if k > fewest { " or more" } else { "" };
            writeln!(
                buffer,
                "  pass@{k} {}{bound}",
                percent_of_one(self.pass_rate.at(k))
            );
        }
        if fewest < most {
            writeln!(buffer, "The puzzles have from {fewest} to {most} replies.");
        }
    }

    fn write_text(&self, buffer: &mut OutputBuffer) {
        let marked = self.correct + self.wrong();
        let (accuracy, correct) = (percent(self.correct, marked), grouped(self.correct));
        let answers = counted(marked, "answer");
        writeln!(
            buffer,
            "Accuracy {accuracy}: {correct} of {answers} correct"
        );
        self.write_credit(buffer);
        buffer.line("");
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
