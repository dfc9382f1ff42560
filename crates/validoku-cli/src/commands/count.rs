//! `validoku count`.

use crate::answer_writer::AnswerWriter;
use crate::console::Status;
use crate::flags::{CommonFlags, InputFlags, LIMIT, Output, at_least_one};
use crate::session::Session;
use validoku_io::stream::{Effort, Stopped};
use validoku_report::answer::CountAnswer;

/// Count the solutions of each board
#[derive(clap::Args)]
pub struct Args {
    /// Stop counting here, and print N+ if there are more
    #[arg(long, value_name = "N", default_value_t = LIMIT, value_parser = at_least_one::<u64>)]
    limit: u64,

    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    common: CommonFlags,
}

pub fn run(args: Args) -> Result<Status, clap::Error> {
    let (options, inputs) = (args.common.read.options()?, args.input.inputs());
    let mut session = Session::new(&inputs, args.common.output, &args.common.run)?;
    let mut inputs = session.open(inputs, options, Effort::Long);
    session.answer(&mut inputs, |writer| count_each(writer, args.limit));
    session.summarise();
    // Any number is an answer, so no board falls short.
    Ok(session.finish(false))
}

fn count_each(writer: &mut AnswerWriter, limit: u64) -> Result<(), Stopped> {
    let chunk = &writer.batch.chunk;
    let counts = chunk.count_solutions(limit.saturating_add(1), writer.budget);
    let valid = chunk.are_valid();
    writer.each_board(|writer, record, index| {
        let answer = CountAnswer::new(counts[index], limit, valid[index]);
        let verdict = answer.verdict;
        writer.buffer.tally.add(verdict);
        match (writer.style.output, answer.count.zip(answer.more)) {
            (Output::Text, Some((0, _))) => {
                let reason = writer.reason(&writer.puzzle(index), verdict);
                writer.say(
                    record,
                    verdict,
                    format_args!("{reason}, so it has 0 solutions"),
                );
            }
            (Output::Text, Some((count, more))) => writer.say_count(record, verdict, count, more),
            (Output::Text, None) => writer.say_verdict(record, index, verdict),
            (Output::Plain, Some((count, false))) => writeln!(writer.buffer, "{count}"),
            (Output::Plain, Some((count, true))) => writeln!(writer.buffer, "{count}+"),
            (Output::Plain, None) => writer.buffer.line(verdict.as_str()),
            (Output::Json, _) => writer.json(record, &answer),
        }
        Ok(())
    })
}
