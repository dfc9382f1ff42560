//! One run of a subcommand, from its inputs to its exit status.

use crate::answer_writer::{AnswerWriter, Style};
use crate::console::{Console, Status};
use crate::flags::{Output, RunFlags};
use crate::output_buffer::OutputBuffer;
use crate::plans::Plans;
use crate::progress::Progress;
use crate::stdout;
use std::io::{self, IsTerminal};
use validoku_formats::internal::Options;
use validoku_io::stream::{Batch, Effort, Flush, Input, Inputs, Stopped, Workers};
use validoku_report::wording;
use validoku_report::{RecordVerdict, Tally};

pub struct Session {
    pub workers: Workers,
    pub console: Console,
    pub style: Style,
    /// The verdicts delivered so far.
    pub tally: Tally,
    pub plans: Plans,
}

impl Session {
    /// Starts a run over these inputs, unless standard output is one of them.
    pub fn new(inputs: &[Input], output: Output, flags: &RunFlags) -> Result<Self, clap::Error> {
        stdout::refuse_if_among(inputs)?;
        if !flags.quiet && inputs.contains(&Input::Stdin) && io::stdin().is_terminal() {
            let hint = b"Type or paste boards, then press Ctrl-D.\n";
            let _ = io::Write::write_all(&mut io::stderr(), hint);
        }
        let progress = (!flags.quiet).then(|| Progress::start(inputs)).flatten();
        let console = Console::new(flags.quiet, progress);
        let style = Style {
            // What nobody will see is made in the cheapest form.
            output: if flags.quiet { Output::Plain } else { output },
            single: false,
            blocks: false,
            terminal: console.is_terminal(),
            colour: Console::has_colour(),
        };
        Ok(Self {
            workers: Workers::new(flags.threads, flags.timeout),
            console,
            style,
            tally: Tally::default(),
            plans: Plans::default(),
        })
    }

    /// Opens the inputs, and for text finds out whether they hold a single board.
    pub fn open(&mut self, inputs: Vec<Input>, options: Options, effort: Effort) -> Inputs {
        let may_be_single = self.style.output == Output::Text && inputs.len() == 1;
        let mut inputs = self.open_for_records(inputs, options, effort);
        self.style.single = may_be_single && inputs.count_up_to(2) == 1;
        inputs
    }

    /// Opens the inputs, for output that treats a single board like any other.
    pub fn open_for_records(&self, inputs: Vec<Input>, options: Options, effort: Effort) -> Inputs {
        Inputs::new(inputs, options, effort, &self.workers)
    }

    /// Has `answer` write the answers of each batch, on any thread, and prints them in order.
    ///
    /// A table's header is printed first where its records' own text was asked for, unless it repeats the last.
    pub fn answer(
        &mut self,
        inputs: &mut Inputs,
        answer: impl Fn(&mut AnswerWriter) -> Result<(), Stopped> + Sync,
    ) {
        let (budget, most_bytes) = (self.workers.budget(), self.workers.bytes_per_job());
        let work = |batch: &Batch, buffer: &mut OutputBuffer, flush: Flush<OutputBuffer>| {
            answer(&mut AnswerWriter {
                batch,
                buffer,
                style: self.style,
                budget: &budget,
                flush,
                most_bytes,
            })?;
            buffer.close_batch(batch);
            Ok(())
        };
        let mut last_header = Vec::new();
        let deliver = |batch: &Batch, buffer: &mut OutputBuffer| {
            if !batch.header.is_empty() && batch.header != last_header {
                last_header.clone_from(&batch.header);
                self.console.print(&batch.header);
            }
            self.tally.merge(std::mem::take(&mut buffer.tally));
            self.plans.add(batch);
            self.console.deliver(buffer)
        };
        // Only a failed write stops the run, and the console keeps that.
        let _ = self.workers.run(inputs, work, deliver);
    }

    /// Ends text with how any table was read, and for several boards, the count of each verdict.
    pub fn summarise(&mut self) {
        if self.style.output == Output::Text {
            self.console.print(self.plans.to_text().as_bytes());
        }
        if self.style.output == Output::Text && !self.style.single && self.tally.total() > 0 {
            let summary = wording::summary(&self.tally, self.style.colour) + "\n";
            self.console.print(summary.as_bytes());
        }
    }

    /// Whether a board was invalid, unsolvable or had several solutions.
    pub fn fell_short(&self) -> bool {
        self.tally.seen().any(RecordVerdict::falls_short)
    }

    /// The exit status.
    pub fn finish(self, fell_short: bool) -> Status {
        self.console.close(if fell_short {
            Status::FellShort
        } else if self.tally.of(RecordVerdict::Unknown) > 0 {
            Status::Unknown
        } else {
            Status::Passed
        })
    }
}
