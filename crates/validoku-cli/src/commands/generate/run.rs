//! Spreading a generator's attempts over the threads, and printing its boards in order.

use super::watch::Watch;
use crate::console::{Console, Status};
use crate::flags::RunFlags;
use crate::output_buffer::OutputBuffer;
use crate::progress::{Progress, Stride};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};
use validoku::generate::{Generated, Generator, Request};
use validoku::{Budget, OutOfBudget};
use validoku_formats::internal::{Label, Target, write_board};
use validoku_io::stream::{BatchProducer, Flush, Lap, Stopped, Workers};
use validoku_report::generated::{GeneratedAnswer, shortfall};

/// How long a range of attempts should take: long enough to fill the lanes, and short enough to stream.
const LAP: Duration = Duration::from_millis(40);

/// Hands out the numbers of the attempts. How they are cut into ranges changes no output.
struct Attempts<'a> {
    next: u64,
    length: &'a AtomicU64,
}

impl BatchProducer for Attempts<'_> {
    type Batch = Range<u64>;

    fn refill(&mut self, numbers: &mut Range<u64>, _: Option<Lap>) -> bool {
        *numbers = self.next..self.next + self.length.load(Ordering::Relaxed);
        self.next = numbers.end;
        true
    }
}

/// The boards of a range of attempts, each with its place in their text.
#[derive(Default)]
struct Written {
    boards: Vec<(Generated, Range<usize>)>,
    text: OutputBuffer,
}

impl Written {
    fn add(&mut self, made: Generated, target: Target, budget: &Budget) -> Result<(), OutOfBudget> {
        let (text, puzzle) = (&mut self.text, &made.puzzle);
        let start = text.out.len();
        match target {
            Target::Csv => text.line(&GeneratedAnswer::new(&made, budget)?.to_row()),
            Target::Json => {
                text.json(&GeneratedAnswer::new(&made, budget)?);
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
        self.boards.push((made, start..text.out.len()));
        Ok(())
    }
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
    if wanted == 0 {
        return console.close(Status::Passed);
    }
    let stop = Arc::new(AtomicBool::new(false));
    let watch = match Watch::start(flags.timeout, stop.clone()) {
        Ok(watch) => watch,
        Err(error) => {
            console.complain(&format!(
                "validoku: cannot start the clock of --timeout: {error}\n"
            ));
            return console.close(Status::Trouble);
        }
    };
    let workers = Workers::new(flags.threads, Duration::MAX).with_interrupt(stop);
    let (budget, length) = (workers.budget(), &AtomicU64::new(1));

    let work = |numbers: &Range<u64>, written: &mut Written, _: Flush<Written>| {
        let start = Instant::now();
        let boards = generator
            .attempt(numbers.clone(), &budget)
            .or(Err(Stopped))?;
        for made in boards {
            written.add(made, target, &budget).or(Err(Stopped))?;
        }
        let growth = LAP.div_duration_f64(start.elapsed()).min(4.0);
        let next = ((numbers.end - numbers.start) as f64 * growth) as u64;
        length.store(
            next.clamp(1, 2 * generator.attempts_at_once()),
            Ordering::Relaxed,
        );
        Ok(())
    };
    let (mut sieve, mut printed, mut buffer) = (generator.sieve(), 0, OutputBuffer::default());
    let deliver = |_: &Range<u64>, written: &mut Written| {
        let mut new = 0;
        for (made, place) in written.boards.drain(..) {
            if printed + new < wanted && sieve.admit(&made) {
                buffer.out.extend_from_slice(&written.text.out[place]);
                new += 1;
            }
        }
        written.text.out.clear();
        if new > 0 {
            printed += new;
            buffer.stride = Stride {
                records: new,
                bytes: new,
            };
            watch.restart_after(|| console.deliver(&mut buffer))?;
        }
        if printed == wanted || sieve.is_exhausted() {
            Err(Stopped)
        } else {
            Ok(())
        }
    };
    // The attempts have no end, so every run is stopped. What follows tells why.
    let _ = workers.run(&mut Attempts { next: 0, length }, work, deliver);

    if printed == wanted {
        return console.close(Status::Passed);
    }
    let reason = if sieve.is_exhausted() {
        "only repeats come now, so there seem to be no more".to_owned()
    } else {
        format!(
            "no new one came within --timeout {}",
            flags.timeout.as_secs_f64()
        )
    };
    console.tell(&format!(
        "validoku: {}; {reason}\n",
        shortfall(request, printed, wanted)
    ));
    console.close(Status::Unknown)
}
