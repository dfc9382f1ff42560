//! `validoku explain`.

use crate::answer_writer::AnswerWriter;
use crate::console::Status;
use crate::flags::{CommonFlags, InputFlags, Output};
use crate::givens;
use crate::picture_file::PictureFile;
use crate::session::Session;
use clap::ValueHint;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use validoku::explain::Game;
use validoku::{Explanation, Puzzle, Verdict};
use validoku_formats::internal::Record;
use validoku_io::stream::Effort;
use validoku_report::RecordVerdict;
use validoku_report::answer::ExplainAnswer;
use validoku_report::explained::Explained;

/// Say why a board has its verdict, and how to mend it
///
/// A board passes if it has exactly one solution. Of many boards, text explains only those that fall short.
#[derive(clap::Args)]
pub struct Args {
    /// Take each board as a game in progress on the puzzle in this file, and show its mistakes but not the solution
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    givens: Option<PathBuf>,

    /// Show solutions in the text and the picture
    #[arg(long)]
    reveal: bool,

    /// Also draw the explanation of a single board in this file; - prints the picture alone
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    svg: Option<PathBuf>,

    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    common: CommonFlags,
}

pub fn run(args: Args) -> Result<Status, clap::Error> {
    let (mut options, inputs) = (args.common.read.options()?, args.input.inputs());
    let givens = givens::input(args.givens.as_deref(), &inputs)?;
    let named = args.common.read.files();
    let svg = PictureFile::new(
        args.svg.as_deref(),
        inputs.iter().chain(&givens).chain(&named),
    )?;
    let mut session = Session::new(&inputs, svg.output(args.common.output), &args.common.run)?;
    let Ok(givens) = givens::read(&mut session, givens, &inputs, &mut options) else {
        return Ok(session.finish(false));
    };
    let mut inputs = session.open(inputs, options, Effort::Long);
    svg.admit(&mut inputs)?;
    let job = Job {
        givens,
        reveal: args.reveal,
        svg,
        changed_given: AtomicBool::new(false),
    };
    session.answer(&mut inputs, |writer| {
        writer.each_board(|writer, record, index| {
            match givens::game(&writer.batch.chunk, index, job.givens.as_ref()) {
                Ok(game) => job.answer(writer, record, &writer.puzzle(index), game.as_ref()),
                Err(message) => writer.refuse(record, message),
            }
            Ok(())
        })
    });
    if !svg.replaces_output() {
        session.summarise();
    }
    let fell_short = session.fell_short() || job.changed_given.into_inner();
    Ok(session.finish(fell_short))
}

struct Job<'a> {
    givens: Option<Puzzle>,
    reveal: bool,
    svg: PictureFile<'a>,
    /// A game that changed its puzzle falls short, whatever its verdict.
    changed_given: AtomicBool,
}

impl Job<'_> {
    fn answer(
        &self,
        writer: &mut AnswerWriter,
        record: Record,
        puzzle: &Puzzle,
        game: Option<&Game>,
    ) {
        let found = match game {
            // A verdict alone needs none of the searches that follow the verdict.
            None if writer.style.output == Output::Plain && !self.svg.is_wanted() => {
                let verdict = RecordVerdict::from(puzzle.verdict_within(writer.budget));
                writer.buffer.tally.add(verdict);
                return writer.buffer.line(verdict.as_str());
            }
            None if self.shows_only_faults(writer) => match puzzle.verdict_within(writer.budget) {
                Ok(Verdict::Unique) => return writer.buffer.tally.add(RecordVerdict::Unique),
                verdict => verdict.and_then(|_| puzzle.explain_within(writer.budget)),
            },
            None => puzzle.explain_within(writer.budget),
            Some(game) => game.explain_within(writer.budget),
        };
        match found {
            Ok(explanation) => self.show(writer, record, puzzle, game, &explanation),
            Err(_) => self.show_unknown(writer, record, puzzle),
        }
    }

    fn shows_only_faults(&self, writer: &AnswerWriter) -> bool {
        writer.style.output == Output::Text && !writer.style.single && !self.svg.is_wanted()
    }

    fn show(
        &self,
        writer: &mut AnswerWriter,
        record: Record,
        puzzle: &Puzzle,
        game: Option<&Game>,
        explanation: &Explanation,
    ) {
        writer
            .buffer
            .tally
            .add(RecordVerdict::from(explanation.verdict));
        self.changed_given
            .fetch_or(!explanation.changed.is_empty(), Ordering::Relaxed);
        let alphabet = writer.batch.alphabet;
        let explained = Explained {
            spell: &|digit| alphabet.spell(digit),
            reveal: self.reveal.then_some(writer.budget),
            ..game.map_or_else(
                || Explained::of_puzzle(puzzle, explanation),
                |game| Explained::of_game(game, explanation),
            )
        };
        let passes = explanation.verdict == Verdict::Unique && explanation.changed.is_empty();
        let is_only_counted =
            passes && explanation.bad_notes.is_empty() && self.shows_only_faults(writer);
        if !self.svg.replaces_output() && !is_only_counted {
            report(writer, record, &explained);
        }
        self.svg
            .draw(writer, record, |origin| explained.to_svg(origin));
    }

    fn show_unknown(&self, writer: &mut AnswerWriter, record: Record, puzzle: &Puzzle) {
        writer.buffer.tally.add(RecordVerdict::Unknown);
        if !self.svg.replaces_output() {
            report_unknown(writer, record, puzzle);
        }
        self.svg.draw_unknown(writer, record, puzzle);
    }
}

fn report_unknown(writer: &mut AnswerWriter, record: Record, puzzle: &Puzzle) {
    let reason = writer.reason(puzzle, RecordVerdict::Unknown);
    match writer.style.output {
        Output::Text => writer.say(record, RecordVerdict::Unknown, reason),
        Output::Plain => writer.buffer.line(RecordVerdict::Unknown.as_str()),
        Output::Json => writer.json(record, &ExplainAnswer::unknown(reason)),
    }
}

fn report(writer: &mut AnswerWriter, record: Record, explained: &Explained) {
    let verdict = RecordVerdict::from(explained.explanation.verdict);
    match writer.style.output {
        Output::Plain => writer.buffer.line(verdict.as_str()),
        Output::Json => writer.json(record, &ExplainAnswer::new(explained.explanation)),
        Output::Text => {
            if writer.style.single && (explained.givens.is_some() || explained.explanation.solved) {
                writeln!(
                    writer.buffer,
                    "{}: {}.",
                    explained.headline(),
                    explained.reason()
                );
            } else {
                writer.say(record, verdict, explained.reason());
            }
            let gap = if writer.style.single { "" } else { "\n" };
            write!(
                writer.buffer,
                "{}{gap}",
                explained.details(writer.style.colour)
            );
        }
    }
}
