//! `validoku hint`.

use crate::answer_writer::AnswerWriter;
use crate::console::Status;
use crate::flags::{CommonFlags, InputFlags, Output, word_of};
use crate::games::{self, Subject};
use crate::messages;
use clap::ValueHint;
use std::path::PathBuf;
use validoku::Verdict;
use validoku_formats::internal::Record;
use validoku_report::RecordVerdict;
use validoku_report::answer::HintAnswer;
use validoku_report::hinted::{Hinted, Level};

const AFTER_HELP: &str = "\
Examples:
  validoku hint --level nudge puzzle.txt      Only where to look
  validoku hint --givens puzzle.txt game.txt  From my own entries and notes
  validoku hint --all puzzle.txt              Every step to the end
  validoku hint --svg hint.svg puzzle.txt     With a picture";

/// Show the easiest way to the next digit
///
/// The hint starts from the board as it stands, with any pencil marks. A board passes if it has exactly one solution.
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// Take each board as a game in progress on the puzzle in this file, and point out its mistakes before any hint
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    givens: Option<PathBuf>,

    /// Go on, step by step, until the board is full
    #[arg(long)]
    all: bool,

    /// How much the text and the picture give away: where to look, then the technique, then all
    #[arg(long, ignore_case = true, default_value = "full")]
    #[arg(value_parser = word_of(&Level::ALL, Level::as_str))]
    level: Level,

    /// Also draw the hint for a single board in this file; - prints the picture alone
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
        answer(writer, subject, &args)
    })
}

fn answer(writer: &mut AnswerWriter, subject: &Subject, args: &Args) {
    let Subject {
        record, game, svg, ..
    } = *subject;
    let (puzzle, budget) = (writer.puzzle(subject.index), writer.budget);
    let found = match (game, args.all) {
        (Some(game), true) => game.all_hints_within(budget),
        (Some(game), false) => game.hint_within(budget),
        (None, true) => puzzle.all_hints_within(budget),
        (None, false) => puzzle.hint_within(budget),
    };
    let Ok(hint) = &found else {
        return show_unknown(writer, subject);
    };
    subject.count(writer, hint.verdict, &hint.changed);
    let alphabet = writer.batch.alphabet;
    let spell = |digit| alphabet.spell(digit);
    let mut hinted = game.map_or(Hinted::of_puzzle(&puzzle, hint), |game| {
        Hinted::of_game(game, hint)
    });
    (hinted.spell, hinted.level) = (&spell, args.level);
    if !svg.replaces_output() {
        report(writer, record, &hinted);
    }
    svg.draw(writer, record, |origin| hinted.to_svg(origin));
}

fn show_unknown(writer: &mut AnswerWriter, subject: &Subject) {
    let Subject {
        record, index, svg, ..
    } = *subject;
    writer.buffer.tally.add(RecordVerdict::Unknown);
    match writer.style.output {
        _ if svg.replaces_output() => {}
        Output::Text => writer.say_verdict(record, index, RecordVerdict::Unknown),
        Output::Plain => writer.buffer.line(RecordVerdict::Unknown.as_str()),
        Output::Json => writer.json(record, &HintAnswer::unknown()),
    }
    svg.draw_unknown(writer, record, &writer.puzzle(index));
}

fn report(writer: &mut AnswerWriter, record: Record, hinted: &Hinted) {
    match writer.style.output {
        Output::Plain => writer.buffer.line(&HintAnswer::plain(hinted.hint)),
        Output::Json => writer.json(record, &HintAnswer::new(hinted.hint, hinted.is_game())),
        Output::Text => {
            let (headline, details) = (hinted.headline(), hinted.details(writer.style.colour));
            if !writer.style.single {
                let place = messages::place_of(&writer.batch.input, record);
                return writeln!(writer.buffer, "{place}: {headline}.\n{details}");
            }
            write!(writer.buffer, "{headline}.\n{details}");
            if hinted.hint.verdict != Verdict::Unique && !hinted.is_game() {
                let advice =
                    "`validoku explain` shows why. In a game, --givens finds the mistakes.";
                writer.buffer.line(advice);
            }
        }
    }
}
