//! `validoku count`.

use crate::console::Status;
use crate::flags::{CommonFlags, InputFlags, LIMIT, Output, at_least_one};
use crate::page::Page;
use crate::session::Session;
use validoku::batch;
use validoku_io::Word;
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
    session.answer(&mut inputs, |page| count_each(page, args.limit));
    session.summarise();
    // Any number is an answer, so no board falls short.
    Ok(session.finish(false))
}

fn count_each(page: &mut Page, limit: u64) -> Result<(), Stopped> {
    let boards = page.batch.chunk.boards();
    let counts = batch::count_solutions_within(boards, limit.saturating_add(1), page.budget);
    let valid = batch::is_valid(boards);
    page.each_board(|page, record, index| {
        let word = match counts[index] {
            Ok(1) => Word::Unique,
            Ok(2..) => Word::Multiple,
            none => Word::of_search(none.map(|_| false), valid[index]),
        };
        page.sheet.tally.add(word);
        let counted = counts[index].map(|count| (count.min(limit), count > limit));
        match (page.style.output, counted.ok()) {
            (Output::Text, Some((0, _))) => {
                let reason = page.reason(index, word);
                page.say(
                    record,
                    word,
                    format_args!("{reason}, so it has 0 solutions"),
                );
            }
            (Output::Text, Some((count, more))) => page.say_count(record, word, count, more),
            (Output::Text, None) => page.say_verdict(record, index, word),
            (Output::Plain, Some((count, false))) => writeln!(page.sheet, "{count}"),
            (Output::Plain, Some((count, true))) => writeln!(page.sheet, "{count}+"),
            (Output::Plain, None) => page.sheet.line(word.as_str()),
            (Output::Json, counted) => {
                let (count, more) = counted.unzip();
                page.open_object(record, word);
                page.sheet.field("count", &count);
                page.sheet.field("more", &more);
                page.sheet.close_object();
            }
        }
        Ok(())
    })
}
