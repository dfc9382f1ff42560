//! `validoku rate`.

use crate::answer_writer::AnswerWriter;
use crate::console::Status;
use crate::flags::{CommonFlags, InputFlags, Output, word_of};
use crate::messages;
use crate::selection;
use crate::session::Session;
use std::sync::Mutex;
use validoku::logic::Grade;
use validoku_formats::internal::Record;
use validoku_io::stream::{Effort, Stopped};
use validoku_report::answer::RateAnswer;
use validoku_report::{Grades, RecordVerdict};

const AFTER_HELP: &str = "\
Examples:
  validoku rate puzzle.txt                 The rating, and the techniques that it takes
  validoku rate -o plain puzzles.csv       A rating on each line
  validoku rate --select hard puzzles.csv  Keep only the hard ones";

/// Say how hard each puzzle is for a person
///
/// Ratings are on the scale of Sudoku Explainer 1.2.1, and 9.5+ means at least that. A puzzle is easy below 1.5, medium
/// below 2.5, hard below 5.0, and else diabolical. A board passes if it has exactly one solution.
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// Print only the records of this grade, as they came in
    #[arg(
        long,
        value_name = "GRADE",
        conflicts_with = "output",
        ignore_case = true
    )]
    #[arg(value_parser = word_of(&Grade::ALL, Grade::as_str))]
    select: Option<Grade>,

    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    common: CommonFlags,
}

pub fn run(args: Args) -> Result<Status, clap::Error> {
    let (mut options, inputs) = (args.common.read.options()?, args.input.inputs());
    options.source = args.select.is_some();
    let mut session = Session::new(&inputs, args.common.output, &args.common.run)?;
    let mut inputs = match args.select {
        Some(_) => session.open_for_records(inputs, options, Effort::Long),
        None => session.open(inputs, options, Effort::Long),
    };
    let grades = Mutex::new(Grades::default());
    session.answer(&mut inputs, |writer| match args.select {
        Some(wanted) => {
            select(writer, wanted);
            Ok(())
        }
        None => report(writer, &grades),
    });
    if args.select.is_none() {
        session.summarise();
    }
    let grades = grades.into_inner().expect("no worker panics");
    if session.style.output == Output::Text && !session.style.single && grades.total() > 0 {
        session.console.print(format!("{grades}\n").as_bytes());
    }
    let fell_short = session.fell_short();
    Ok(session.finish(fell_short))
}

fn select(writer: &mut AnswerWriter, wanted: Grade) {
    let boards = 0..writer.batch.chunk.boards().len();
    let is_wanted = |index| {
        let found = writer.puzzle(index).rate_within(writer.budget);
        let answer = RateAnswer::new(&found);
        writer.buffer.tally.add(answer.verdict);
        answer.rated.is_some_and(|rated| rated.grade() == wanted)
    };
    let are_wanted = Vec::from_iter(boards.map(is_wanted));
    selection::write(writer, |index| index.is_some_and(|index| are_wanted[index]));
}

fn report(writer: &mut AnswerWriter, grades: &Mutex<Grades>) -> Result<(), Stopped> {
    writer.each_board(|writer, record, index| {
        let found = writer.puzzle(index).rate_within(writer.budget);
        let answer = RateAnswer::new(&found);
        writer.buffer.tally.add(answer.verdict);
        match writer.style.output {
            Output::Plain => writeln!(writer.buffer, "{answer}"),
            Output::Json => writer.json(record, &answer),
            Output::Text if answer.verdict == RecordVerdict::Unique => {
                describe(writer, record, answer, grades)
            }
            Output::Text => writer.say_verdict(record, index, answer.verdict),
        }
        Ok(())
    })
}

fn describe(writer: &mut AnswerWriter, record: Record, answer: RateAnswer, grades: &Mutex<Grades>) {
    if writer.style.single {
        return write!(writer.buffer, "{}", answer.to_text());
    }
    let place = messages::place_of(&writer.batch.input, record);
    writeln!(writer.buffer, "{place}: {}", answer.summary());
    if let Some(rated) = answer.rated {
        grades.lock().expect("no worker panics").add(rated.grade());
    }
}
