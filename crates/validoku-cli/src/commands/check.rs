//! `validoku check`.

use crate::answer_writer::AnswerWriter;
use crate::cli::usage_error;
use crate::console::Status;
use crate::flags::{CommonFlags, InputFlags, Output, word_of};
use crate::selection;
use crate::session::Session;

use validoku::Budget;
use validoku_formats::internal::{Chunk, Record};
use validoku_io::stream::{Effort, Stopped};
use validoku_report::RecordVerdict;
use validoku_report::answer::CheckAnswer;
use validoku_report::draw::Picture;

/// Say whether boards keep the rules, can be completed, or have exactly one solution
///
/// With no flag, a board is valid if no row, column or box repeats a digit and no variant rule is broken, and else
/// invalid. A valid board need not be solvable.
#[derive(clap::Args)]
pub struct Args {
    /// Ask whether each can be completed: solvable, unsolvable or invalid
    #[arg(long, conflicts_with = "unique")]
    solvable: bool,

    /// Ask whether in exactly one way: unique, multiple, unsolvable or invalid
    #[arg(long)]
    unique: bool,

    /// Print only the records with this verdict, as they came in
    #[arg(long, value_name = "VERDICT", conflicts_with = "output")]
    #[arg(value_parser = word_of(&RecordVerdict::ALL, RecordVerdict::as_str))]
    select: Option<RecordVerdict>,

    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    common: CommonFlags,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Valid,
    Solvable,
    Unique,
}

impl Question {
    /// Refuses to select a verdict that this question never gives.
    fn admit(self, verdict: RecordVerdict) -> Result<(), clap::Error> {
        let remedy = match verdict {
            RecordVerdict::Valid if self != Self::Valid => "takes neither --solvable nor --unique",
            RecordVerdict::Solvable if self != Self::Solvable => "needs --solvable",
            RecordVerdict::Unique | RecordVerdict::Multiple if self != Self::Unique => {
                "needs --unique"
            }
            RecordVerdict::Unsolvable | RecordVerdict::Unknown if self == Self::Valid => {
                "needs --solvable or --unique"
            }
            _ => return Ok(()),
        };
        Err(usage_error(format_args!("--select {verdict} {remedy}")))
    }

    fn ask(self, chunk: &Chunk, budget: &Budget) -> Vec<RecordVerdict> {
        match self {
            Self::Valid => {
                let verdict = |valid| {
                    if valid {
                        RecordVerdict::Valid
                    } else {
                        RecordVerdict::Invalid
                    }
                };
                chunk.are_valid().into_iter().map(verdict).collect()
            }
            Self::Solvable => {
                let found = chunk.are_solvable(budget).into_iter();
                let both = found.zip(chunk.are_valid());
                both.map(|(found, valid)| RecordVerdict::of_search(found, valid))
                    .collect()
            }
            Self::Unique => {
                let verdicts = chunk.verdicts(budget);
                verdicts.into_iter().map(RecordVerdict::from).collect()
            }
        }
    }
}

pub fn run(args: Args) -> Result<Status, clap::Error> {
    let (question, effort) = match (args.solvable, args.unique) {
        (true, _) => (Question::Solvable, Effort::Search),
        (_, true) => (Question::Unique, Effort::Search),
        _ => (Question::Valid, Effort::Scan),
    };
    args.select
        .map_or(Ok(()), |verdict| question.admit(verdict))?;
    let mut options = args.common.read.options()?;
    options.source = args.select.is_some();

    let inputs = args.input.inputs();
    let mut session = Session::new(&inputs, args.common.output, &args.common.run)?;
    let mut inputs = match args.select {
        Some(_) => session.open_for_records(inputs, options, effort),
        None => session.open(inputs, options, effort),
    };
    session.answer(&mut inputs, |writer| {
        let verdicts = question.ask(&writer.batch.chunk, writer.budget);
        writer.buffer.tally.add_all(&verdicts);
        match args.select {
            _ if args.common.run.quiet && !writer.batch.chunk.has_errors() => Ok(()),
            Some(wanted) => {
                let verdict = |index: Option<usize>| {
                    index.map_or(RecordVerdict::Error, |index| verdicts[index])
                };
                selection::write(writer, |index| verdict(index) == wanted);
                Ok(())
            }
            None => report(writer, &verdicts),
        }
    });
    if args.select.is_none() {
        session.summarise();
    }
    let fell_short = session.fell_short();
    Ok(session.finish(fell_short))
}

fn report(writer: &mut AnswerWriter, verdicts: &[RecordVerdict]) -> Result<(), Stopped> {
    let is_noted =
        |verdict: RecordVerdict| verdict.falls_short() || verdict == RecordVerdict::Unknown;
    let (style, regular) = (writer.style, !writer.batch.chunk.has_errors());
    match style.output {
        Output::Plain => return writer.write_verdicts(verdicts),
        Output::Text if regular && !style.single && !writer.buffer.tally.seen().any(is_noted) => {
            return Ok(());
        }
        _ => {}
    }
    writer.each_board(|writer, record, index| {
        let verdict = verdicts[index];
        if style.output == Output::Json {
            let answer = CheckAnswer::new(verdict, || writer.puzzle(index));
            writer.json(record, &answer);
        } else if style.single {
            describe(writer, record, index, verdict);
        } else if is_noted(verdict) {
            writer.say_verdict(record, index, verdict);
        }
        Ok(())
    })
}

fn describe(writer: &mut AnswerWriter, record: Record, index: usize, verdict: RecordVerdict) {
    if writer.style.terminal {
        let puzzle = writer.puzzle(index);
        let picture = Picture::new(puzzle.board()).with_marks(&puzzle);
        let picture = picture.with_conflicts(&puzzle.conflicts());
        writer.draw(&picture.with_violations(&puzzle.violations()));
    }
    writer.say_verdict(record, index, verdict);
    if writer.style.terminal && verdict.falls_short() {
        writer
            .buffer
            .line("`validoku explain` shows why, and how to mend it.");
    }
}
