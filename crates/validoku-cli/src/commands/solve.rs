//! `validoku solve`.

use crate::console::Status;
use crate::flags::{CommonFlags, InputFlags, LIMIT, Output, at_least_one};
use crate::page::Page;
use crate::session::Session;
use crate::sheet::Sheet;
use std::time::{Duration, Instant};
use validoku::{Board, OutOfBudget, Verdict, batch};
use validoku_formats::{Record, write_line};
use validoku_io::Word;
use validoku_io::draw::Picture;
use validoku_io::stream::{Effort, Stopped};

/// Print a solution of each board, or all of them
#[derive(clap::Args)]
pub struct Args {
    /// Print every solution, up to the limit
    #[arg(long)]
    all: bool,

    /// The most solutions of one board that --all prints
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
    if args.all {
        session.style.blocks = true;
        let mut inputs = session.open(inputs, options, Effort::Long);
        session.answer(&mut inputs, |page| {
            page.each_board(|page, record, index| list_all(page, record, index, &args))
        });
    } else {
        let mut inputs = session.open(inputs, options, Effort::Search);
        session.answer(&mut inputs, solve_each);
    }
    session.summarise();
    let fell_short = session.fell_short();
    Ok(session.finish(fell_short))
}

fn solve_each(page: &mut Page) -> Result<(), Stopped> {
    let boards = page.batch.chunk.boards();
    let (solutions, valid) = (
        batch::solve_within(boards, page.budget),
        batch::is_valid(boards),
    );
    let verdicts = match page.style.output {
        Output::Text => batch::verdict_within(boards, page.budget),
        _ => Vec::new(),
    };
    page.each_board(|page, record, index| {
        let found = solutions[index].as_ref().map_err(|&error| error);
        let word = Word::of_search(found.map(Option::is_some), valid[index]);
        page.sheet.tally.add(word);
        match (page.style.output, found.ok().and_then(Option::as_ref)) {
            (Output::Text, Some(solution)) => {
                page.say(record, word, uniqueness(verdicts[index]));
                page.draw(&Picture::new(&page.board(index)).filled(solution));
            }
            (Output::Text, None) => page.say_verdict(record, index, word),
            (Output::Plain, Some(solution)) => write_solution(page.sheet, solution),
            (Output::Plain, None) => page.sheet.line(word.as_str()),
            (Output::Json, solution) => {
                page.open_object(record, word);
                let solutions = solution.map(Board::to_string);
                page.sheet.field("solutions", solutions.as_slice());
                page.sheet.close_object();
            }
        }
        Ok(())
    })
}

fn uniqueness(verdict: Result<Verdict, OutOfBudget>) -> &'static str {
    match verdict {
        Ok(Verdict::Unique) => "this is its only solution",
        Ok(_) => "it has multiple solutions, so this is not the only one",
        Err(_) => "the search for a second solution ran out of time",
    }
}

fn write_solution(sheet: &mut Sheet, solution: &Board) {
    write_line(&mut sheet.out, solution.digits());
    sheet.out.push(b'\n');
}

/// Solutions are printed as they are found, so what is said of the board comes after them.
fn list_all(page: &mut Page, record: Record, index: usize, args: &Args) -> Result<(), Stopped> {
    let board = page.board(index);
    if page.style.output == Output::Json {
        page.sheet.open_object(&page.batch.input, record);
        page.sheet.key("solutions");
        page.sheet.out.push(b'[');
    }
    let mut listed = 0;
    let more = loop {
        // Waiting for a slow reader, or for earlier boards, is no part of the search. If that used up the time, a
        // new search skips to the same place.
        let mut waited = Duration::ZERO;
        let more = list_from(page, &board, &mut listed, args.limit, &mut waited)?;
        if more.is_ok() || waited <= args.common.run.timeout / 2 {
            break more;
        }
    };
    let word = Word::of_search(more.map(|_| listed > 0), board.is_valid());
    page.sheet.tally.add(word);
    match page.style.output {
        Output::Text if word == Word::Solvable => {
            page.say_count(record, word, listed, more == Ok(true))
        }
        Output::Text => page.say_verdict(record, index, word),
        Output::Plain if word == Word::Solvable => page.sheet.line(""),
        Output::Plain => writeln!(page.sheet, "{word}\n"),
        Output::Json => {
            page.sheet.out.push(b']');
            page.sheet.field("verdict", word.as_str());
            page.sheet.close_object();
        }
    }
    Ok(())
}

/// Lists the solutions after the first `listed`, and tells text whether there are more than the limit.
fn list_from(
    page: &mut Page,
    board: &Board,
    listed: &mut u64,
    limit: u64,
    waited: &mut Duration,
) -> Result<Result<bool, OutOfBudget>, Stopped> {
    for (solution, number) in board.solutions_within(page.budget).zip(1..) {
        match solution {
            Err(error) => return Ok(Err(error)),
            Ok(_) if number <= *listed => continue,
            Ok(_) if number > limit => return Ok(Ok(true)),
            Ok(solution) => list_one(page, board, &solution, number),
        }
        *listed = number;
        if number == limit && page.style.output != Output::Text {
            break;
        }
        if page.is_full() {
            let start = Instant::now();
            page.make_room()?;
            *waited += start.elapsed();
        }
    }
    Ok(Ok(false))
}

fn list_one(page: &mut Page, board: &Board, solution: &Board, number: u64) {
    match page.style.output {
        Output::Text => page.draw(&Picture::new(board).filled(solution)),
        Output::Plain => write_solution(page.sheet, solution),
        Output::Json => {
            let out = &mut page.sheet.out;
            out.extend_from_slice(if number == 1 { b"\"" } else { b",\"" });
            write_line(out, solution.digits());
            out.push(b'"');
        }
    }
}
