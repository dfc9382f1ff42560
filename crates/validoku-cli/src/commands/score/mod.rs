//! `validoku score`.

mod totals;

use crate::cli::usage_error;
use crate::console::Status;
use crate::flags::{CommonFlags, Output};
use crate::messages;
use crate::output_buffer::OutputBuffer;
use crate::session::Session;
use clap::ValueHint;
use std::path::PathBuf;
use totals::Totals;
use validoku::Outcome;
use validoku_formats::TablePlan;
use validoku_io::score::{self, Lengths, ScoredBatch, ScoredPair};
use validoku_io::stream::Input;
use validoku_report::answer::ScoreError;
use validoku_report::wording::counted;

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

pub fn run(args: Args) -> Result<Status, clap::Error> {
    let options = args.common.read.options()?;
    let answers = args.answers.as_deref().map(Input::at);
    let answers = answers.or(args.board.map(Input::Text)).unwrap_or_default();
    let inputs = [Input::at(&args.puzzles), answers];
    if inputs == [Input::Stdin, Input::Stdin] {
        return Err(usage_error(
            "only one of PUZZLES and ANSWERS can be standard input",
        ));
    }
    let mut session = Session::new(&inputs, args.common.output, &args.common.run)?;
    let (output, mut buffer) = (session.style.output, OutputBuffer::default());
    let mut totals = Totals::default();

    let [puzzles, answers] = inputs.clone();
    let lengths = score::score(
        puzzles,
        answers,
        &options,
        output != Output::Plain,
        &session.workers,
        |scored| {
            scored.scored_pairs().for_each(|pair| totals.add(pair));
            write_batch(&mut buffer, scored, output);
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
                inputs[1], inputs[0]
            ));
        }
        Ok(_) if output == Output::Text => {
            write!(buffer, "{}", session.plans.to_text());
            totals.write_text(&mut buffer);
        }
        Ok(_) => {}
    }
    session.console.print(&buffer.out);
    Ok(session.finish(totals.wrong() > 0))
}

fn write_batch(buffer: &mut OutputBuffer, scored: ScoredBatch, output: Output) {
    let puzzles = &scored.puzzles().input;
    for pair in scored.scored_pairs() {
        if let Err(error) = pair.outcome {
            buffer.complain_of_record(puzzles, pair.puzzle, error);
        }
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
