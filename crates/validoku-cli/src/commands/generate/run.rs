//! Printing a generator's boards as they come.

use crate::console::{Console, Status};
use crate::flags::RunFlags;
use crate::output_buffer::OutputBuffer;
use crate::progress::{Progress, Stride};
use validoku::generate::{Generated, Generator, Request};
use validoku::{Budget, OutOfBudget};
use validoku_formats::internal::{Label, Target, write_board};
use validoku_io::generate::Run;
use validoku_report::generated::{GeneratedAnswer, ONLY_REPEATS, shortfall};

fn written(made: &Generated, target: Target, budget: &Budget) -> Result<Vec<u8>, OutOfBudget> {
    let (mut text, puzzle) = (OutputBuffer::default(), &made.puzzle);
    match target {
        Target::Csv => text.line(&GeneratedAnswer::new(made, budget)?.to_row()),
        Target::Json => {
            text.json(&GeneratedAnswer::new(made, budget)?);
            text.line("");
        }
        _ => write_board(
            &mut text.out,
            target,
            false,
            puzzle.shape(),
            puzzle.digits(),
            Label::Absent,
        ),
    }
    Ok(text.out)
}

pub fn print(
    request: &Request,
    generator: &Generator,
    wanted: u64,
    target: Target,
    flags: &RunFlags,
) -> Status {
    let progress = (!flags.quiet).then(|| Progress::toward(Some(wanted)));
    let mut console = Console::new(flags.quiet, progress.flatten());
    if target == Target::Csv {
        console.print(format!("{}\n", GeneratedAnswer::HEADER).as_bytes());
    }
    let run = Run {
        generator,
        wanted,
        threads: flags.threads,
        timeout: flags.timeout,
        stop: Default::default(),
    };
    let mut buffer = OutputBuffer::default();
    let deliver = |boards: Vec<Vec<u8>>| {
        let count = boards.len() as u64;
        buffer.stride = Stride {
            records: count,
            bytes: count,
        };
        buffer.out.append(&mut boards.concat());
        console.deliver(&mut buffer)
    };
    let reached = match run.make(|made, budget| written(made, target, budget), deliver) {
        Ok(reached) if reached.made == wanted => return console.close(Status::Passed),
        Ok(reached) => reached,
        Err(error) => {
            console.complain(&format!(
                "validoku: cannot start the clock of --timeout: {error}\n"
            ));
            return console.close(Status::Trouble);
        }
    };
    let reason = if reached.is_exhausted {
        ONLY_REPEATS.to_owned()
    } else {
        format!(
            "no new one came within --timeout {}",
            flags.timeout.as_secs_f64()
        )
    };
    console.tell(&format!(
        "validoku: {}; {reason}\n",
        shortfall(request, reached.made, wanted)
    ));
    console.close(Status::Unknown)
}
