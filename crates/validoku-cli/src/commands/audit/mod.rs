//! `validoku audit`.

mod files;
mod text;

use crate::cli::usage_error;
use crate::console::Status;
use crate::flags::{CommonFlags, InputFlags, Output};
use crate::output_buffer::OutputBuffer;
use crate::session::Session;
use clap::{ValueEnum, ValueHint};
use files::ReportFiles;
use std::path::PathBuf;
use validoku_io::audit::{Audit, AuditedBatch};
use validoku_io::relay::{MixedLayouts, Relay};
use validoku_io::stream::{Input, Stopped};
use validoku_report::wording::counted;

/// Find a data set's faults: boards that are not unique, wrong solutions, repeats and overlap
///
/// Several files or folders are one data set.
#[derive(clap::Args)]
pub struct Args {
    /// Also count the boards that this file has, as they are, in disguise or by their solution; may be repeated
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    against: Vec<PathBuf>,

    /// Also find unique boards whose solutions are one grid in disguise
    #[arg(long)]
    related: bool,

    /// Also rate the puzzles, which is far slower: count the grades and symmetries, and add them to --rows
    #[arg(long)]
    rate: bool,

    /// Print only these records, with every column, in place of the report
    #[arg(long, value_name = "WHICH", conflicts_with = "output")]
    select: Option<Selection>,

    /// Write the input's table as CSV, with each record's verdict and faults added
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    rows: Option<PathBuf>,

    /// Write a page that draws the faulty puzzles
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    html: Option<PathBuf>,

    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    common: CommonFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Selection {
    /// Those with no fault, which includes the first of a group of repeats
    Clean,
    /// All the others
    Faulty,
}

pub fn run(args: Args) -> Result<Status, clap::Error> {
    let mut options = args.common.read.options()?;
    if args.select.is_some() || args.rows.is_some() || args.html.is_some() {
        options = Relay::reading(&options);
    }
    let audit = Audit {
        files: args.input.inputs(),
        against: args.against.iter().map(|path| Input::at(path)).collect(),
        related: args.related,
        rate: args.rate,
    };
    if audit.files.contains(&Input::Stdin) && audit.against.contains(&Input::Stdin) {
        return Err(usage_error(
            "only one of FILE and --against can be standard input",
        ));
    }
    let inputs = [&audit.against[..], &audit.files].concat();
    let label_file = args.common.read.label_file();
    let all_read = [&inputs[..], &args.common.read.files()].concat();
    let mut files = ReportFiles::new(args.rows.as_deref(), args.html.as_deref(), &all_read)
        .map_err(usage_error)?;
    let mut session = Session::new(&inputs, args.common.output, &args.common.run)?;
    let (output, budget) = (session.style.output, session.workers.budget());
    let (mut buffer, mut relay, mut fell_short) =
        (OutputBuffer::default(), Relay::new(&options), false);

    let report = audit.run(&options, &session.workers, |audited| {
        fell_short |= audited.report.fell_short();
        let written = write_batch(&mut buffer, audited, args.select, output, &mut relay);
        session.plans.add(audited.batch);
        session.console.deliver(&mut buffer)?;
        let failure = match written {
            Ok(()) => files
                .add(audited, &budget)
                .err()
                .map(|error| format!("validoku: {error}\n")),
            Err(mixed) => Some(format!("{mixed}\n")),
        };
        failure.map_or(Ok(()), |message| {
            session.console.complain(&message);
            Err(Stopped)
        })
    });
    if let Ok(report) = report {
        let (name, against) = (
            name_of(&audit.files).unwrap_or_default(),
            name_of(&audit.against),
        );
        if let Err(error) = files.finish(&report, &name, against.as_deref()) {
            session.console.complain(&format!("validoku: {error}\n"));
        }
        match (args.select, output) {
            (None, Output::Text) => {
                write!(buffer, "{}", session.plans.to_text());
                text::write(&mut buffer, &report, &name, against.as_deref());
            }
            (None, Output::Json) => {
                buffer.json(&report);
                buffer.line("");
            }
            _ => {}
        }
        if let (Some(file), Some(note)) = (label_file, relay.note()) {
            buffer.note(file, note);
        }
        // The console keeps a failed write for the status.
        let _ = session.console.deliver(&mut buffer);
        session.tally = report.verdicts;
        // An unknown board of the other set may hide an overlap.
        session.tally.merge(report.against.unwrap_or_default());
    }
    Ok(session.finish(fell_short))
}

/// `a.csv`, `a.csv and b.csv`, or `a.csv and 2 more files`.
fn name_of(inputs: &[Input]) -> Option<String> {
    Some(match inputs.split_first()? {
        (only, []) => only.to_string(),
        (first, [second]) => format!("{first} and {second}"),
        (first, rest) => format!("{first} and {}", counted(rest.len() as u64, "more file")),
    })
}

fn write_batch(
    buffer: &mut OutputBuffer,
    AuditedBatch { batch, found, .. }: AuditedBatch,
    select: Option<Selection>,
    output: Output,
    relay: &mut Relay,
) -> Result<(), MixedLayouts> {
    for (index, record) in batch.chunk.records().enumerate() {
        if let Err(error) = record.board {
            buffer.complain_of_record(&batch.input, record, error);
        }
        match (found.get(index), select) {
            (Some(found), Some(wanted)) => {
                buffer.out.extend(relay.admit(batch, record)?);
                if found.is_clean() == (wanted == Selection::Clean) {
                    relay.write(batch, record, &mut buffer.out);
                }
            }
            (Some(found), None) if output == Output::Plain => buffer.line(found.verdict.as_str()),
            _ => {}
        }
    }
    buffer.close_batch(batch);
    Ok(())
}
