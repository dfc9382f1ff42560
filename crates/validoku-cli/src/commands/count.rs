//! `validoku count`.

use crate::answer_writer::AnswerWriter;
use crate::console::Status;
use crate::flags::{CommonFlags, InputFlags, LIMIT, Output, at_least_one};
use crate::session::Session;
use validoku::batch;
use validoku_io::RecordVerdict;
use validoku_io::stream::{Effort, Stopped};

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
    let mut session = Session::new(&inputs, args.common.output, &args.common.run);
    let mut inputs = session.open(inputs, options, Effort::Long);
    session.answer(&mut inputs, |writer| count_each(writer, args.limit));
    session.summarise();
    // Any number is an answer, so no board falls short.
    Ok(session.finish(false))
}

fn count_each(writer: &mut AnswerWriter, limit: u64) -> Result<(), Stopped> {
    let boards = writer.batch.chunk.boards();
    let counts = batch::count_solutions_within(boards, limit.saturating_add(1), writer.budget);
    let valid = batch::is_valid(boards);
    writer.each_board(|writer, record, index| {
        let verdict = match counts[index] {
            Ok(1) => RecordVerdict::Unique,
            Ok(2..) => RecordVerdict::Multiple,
            none => RecordVerdict::of_search(none.map(|_| false), valid[index]),
        };
        writer.buffer.tally.add(verdict);
        let counted = counts[index].map(|count| (count.min(limit), count > limit));
        match (writer.style.output, counted.ok()) {
            (Output::Text, Some((0, _))) => {
                let reason = writer.reason(index, verdict);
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
            (Output::Json, counted) => {
                let (count, more) = counted.unzip();
                writer.open_object(record, verdict);
                writer.buffer.field("count", &count);
                writer.buffer.field("more", &more);
                writer.buffer.close_object();
            }
        }
        Ok(())
    })
}
