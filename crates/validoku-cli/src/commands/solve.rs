//! `validoku solve`.

use crate::answer_writer::AnswerWriter;
use crate::console::Status;
use crate::flags::{CommonFlags, InputFlags, LIMIT, Output, at_least_one};
use crate::output_buffer::OutputBuffer;
use crate::session::Session;
use std::time::{Duration, Instant};
use validoku::{Board, OutOfBudget, Puzzle};
use validoku_formats::internal::{Record, write_line};
use validoku_io::stream::{Effort, Stopped};
use validoku_report::answer::SolveAnswer;
use validoku_report::draw::Picture;
use validoku_report::{RecordVerdict, wording};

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
    let mut session = Session::new(&inputs, args.common.output, &args.common.run)?;
    if args.all {
        session.style.blocks = true;
        let mut inputs = session.open(inputs, options, Effort::Long);
        session.answer(&mut inputs, |writer| {
            writer.each_board(|writer, record, index| list_all(writer, record, index, &args))
        });
    } else {
        let mut inputs = session.open(inputs, options, Effort::Search);
        session.answer(&mut inputs, solve_each);
    }
    session.summarise();
    let fell_short = session.fell_short();
    Ok(session.finish(fell_short))
}

fn solve_each(writer: &mut AnswerWriter) -> Result<(), Stopped> {
    let chunk = &writer.batch.chunk;
    let (solutions, valid) = (chunk.solve(writer.budget), chunk.are_valid());
    let verdicts = match writer.style.output {
        Output::Text => chunk.verdicts(writer.budget),
        _ => Vec::new(),
    };
    writer.each_board(|writer, record, index| {
        let answer = SolveAnswer::new(&solutions[index], valid[index]);
        let verdict = answer.verdict;
        writer.buffer.tally.add(verdict);
        match (writer.style.output, answer.solutions.first()) {
            (Output::Text, Some(solution)) => {
                writer.say(record, verdict, wording::uniqueness(verdicts[index]));
                writer.draw(&solved(&writer.puzzle(index), solution));
            }
            (Output::Text, None) => writer.say_verdict(record, index, verdict),
            (Output::Plain, Some(solution)) => write_solution(writer.buffer, solution),
            (Output::Plain, None) => writer.buffer.line(verdict.as_str()),
            (Output::Json, _) => writer.json(record, &answer),
        }
        Ok(())
    })
}

fn solved(puzzle: &Puzzle, solution: &Board) -> Picture {
    Picture::new(puzzle.board())
        .with_rules(puzzle.rules())
        .filled(solution)
}

fn write_solution(buffer: &mut OutputBuffer, solution: &Board) {
    write_line(&mut buffer.out, solution.digits());
    buffer.out.push(b'\n');
}

/// Solutions are printed as they are found, so what is said of the board comes after them.
fn list_all(
    writer: &mut AnswerWriter,
    record: Record,
    index: usize,
    args: &Args,
) -> Result<(), Stopped> {
    let puzzle = writer.puzzle(index);
    if writer.style.output == Output::Json {
        writer.buffer.open_object(&writer.batch.input, record);
        // The keys of a `SolveAnswer`, written by hand because the list may outgrow memory.
        write!(writer.buffer, r#","solutions":["#);
    }
    let mut listed = 0;
    let more = loop {
        // Waiting for a slow reader, or for earlier boards, is no part of the search. If that used up the time, a
        // new search skips to the same place.
        let mut waited = Duration::ZERO;
        let more = list_from(writer, &puzzle, &mut listed, args.limit, &mut waited)?;
        if more.is_ok() || waited <= args.common.run.timeout / 2 {
            break more;
        }
    };
    let verdict = RecordVerdict::of_search(more.map(|_| listed > 0), puzzle.is_valid());
    writer.buffer.tally.add(verdict);
    match writer.style.output {
        Output::Text if verdict == RecordVerdict::Solvable => {
            writer.say_count(record, verdict, listed, more == Ok(true))
        }
        Output::Text => writer.say_verdict(record, index, verdict),
        Output::Plain if verdict == RecordVerdict::Solvable => writer.buffer.line(""),
        Output::Plain => writeln!(writer.buffer, "{verdict}\n"),
        Output::Json => {
            writeln!(writer.buffer, r#"],"verdict":"{verdict}"}}"#);
        }
    }
    Ok(())
}

/// Lists the solutions after the first `listed`, and tells text whether there are more than the limit.
fn list_from(
    writer: &mut AnswerWriter,
    puzzle: &Puzzle,
    listed: &mut u64,
    limit: u64,
    waited: &mut Duration,
) -> Result<Result<bool, OutOfBudget>, Stopped> {
    for (solution, number) in puzzle.solutions_within(writer.budget).zip(1..) {
        match solution {
            Err(error) => return Ok(Err(error)),
            Ok(_) if number <= *listed => continue,
            Ok(_) if number > limit => return Ok(Ok(true)),
            Ok(solution) => list_one(writer, puzzle, &solution, number),
        }
        *listed = number;
        if number == limit && writer.style.output != Output::Text {
            break;
        }
        if writer.is_full() {
            let start = Instant::now();
            writer.make_room()?;
            *waited += start.elapsed();
        }
    }
    Ok(Ok(false))
}

fn list_one(writer: &mut AnswerWriter, puzzle: &Puzzle, solution: &Board, number: u64) {
    match writer.style.output {
        Output::Text if number == 1 => writer.draw(&solved(puzzle, solution)),
        Output::Text => writer.draw(&solved(puzzle, solution).with_rules_known()),
        Output::Plain => write_solution(writer.buffer, solution),
        Output::Json => {
            let out = &mut writer.buffer.out;
            out.extend_from_slice(if number == 1 { b"\"" } else { b",\"" });
            write_line(out, solution.digits());
            out.push(b'"');
        }
    }
}
