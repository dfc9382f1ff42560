//! `validoku explain`.

use crate::answer_writer::AnswerWriter;
use crate::console::Status;
use crate::flags::{CommonFlags, InputFlags, Output};
use crate::games::{self, Subject};
use clap::ValueHint;
use std::path::PathBuf;
use validoku::{Explanation, Puzzle, Verdict};
use validoku_formats::internal::Record;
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
    let (givens, svg) = (args.givens.as_deref(), args.svg.as_deref());
    games::run(&args.input, &args.common, givens, svg, |writer, subject| {
        answer(writer, subject, args.reveal)
    })
}

fn answer(writer: &mut AnswerWriter, subject: &Subject, reveal: bool) {
    let puzzle = writer.puzzle(subject.index);
    let found = match subject.game {
        // A verdict alone needs none of the searches that follow the verdict.
        None if writer.style.output == Output::Plain && !subject.svg.is_wanted() => {
            let verdict = RecordVerdict::from(puzzle.verdict_within(writer.budget));
            writer.buffer.tally.add(verdict);
            return writer.buffer.line(verdict.as_str());
        }
        None if shows_only_faults(writer, subject) => match puzzle.verdict_within(writer.budget) {
            Ok(Verdict::Unique) => return writer.buffer.tally.add(RecordVerdict::Unique),
            verdict => verdict.and_then(|_| puzzle.explain_within(writer.budget)),
        },
        None => puzzle.explain_within(writer.budget),
        Some(game) => game.explain_within(writer.budget),
    };
    match found {
        Ok(explanation) => show(writer, subject, &puzzle, &explanation, reveal),
        Err(_) => show_unknown(writer, subject, &puzzle),
    }
}

fn shows_only_faults(writer: &AnswerWriter, subject: &Subject) -> bool {
    writer.style.output == Output::Text && !writer.style.single && !subject.svg.is_wanted()
}

fn show(
    writer: &mut AnswerWriter,
    subject: &Subject,
    puzzle: &Puzzle,
    explanation: &Explanation,
    reveal: bool,
) {
    let Subject {
        record, game, svg, ..
    } = *subject;
    subject.count(writer, explanation.verdict, &explanation.changed);
    let alphabet = writer.batch.alphabet;
    let explained = Explained {
        spell: &|digit| alphabet.spell(digit),
        reveal: reveal.then_some(writer.budget),
        ..game.map_or_else(
            || Explained::of_puzzle(puzzle, explanation),
            |game| Explained::of_game(game, explanation),
        )
    };
    let passes = explanation.verdict == Verdict::Unique && explanation.changed.is_empty();
    let is_only_counted =
        passes && explanation.bad_notes.is_empty() && shows_only_faults(writer, subject);
    if !svg.replaces_output() && !is_only_counted {
        report(writer, record, &explained);
    }
    svg.draw(writer, record, |origin| explained.to_svg(origin));
}

fn show_unknown(writer: &mut AnswerWriter, subject: &Subject, puzzle: &Puzzle) {
    writer.buffer.tally.add(RecordVerdict::Unknown);
    if !subject.svg.replaces_output() {
        report_unknown(writer, subject.record, puzzle);
    }
    subject.svg.draw_unknown(writer, subject.record, puzzle);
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
