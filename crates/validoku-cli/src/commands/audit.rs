//! `validoku audit`.

use crate::cli::usage_error;
use crate::console::Status;
use crate::flags::{CommonFlags, Output, input_at};
use crate::output_buffer::OutputBuffer;
use crate::session::Session;
use crate::table::Table;
use clap::ValueHint;
use std::collections::BTreeMap;
use std::path::PathBuf;
use validoku_io::audit::{self, AuditedBatch};
use validoku_io::stream::Input;
use validoku_report::RecordVerdict;
use validoku_report::audit::{AuditReport, Fault};
use validoku_report::wording;

const HISTOGRAM_ROWS: usize = 16;
const HISTOGRAM_WIDTH: u64 = 40;

/// Find a data set's faults: boards that are not unique, wrong labels, repeats and overlap
#[derive(clap::Args)]
pub struct Args {
    /// The data set; none, or -, is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,

    /// Also count the boards of FILE that this file has, as they are, in disguise or by their solution
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    against: Option<PathBuf>,

    /// Read this text in place of FILE
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        conflicts_with = "file"
    )]
    board: Option<String>,

    #[command(flatten)]
    common: CommonFlags,
}

pub fn run(args: Args) -> Result<Status, clap::Error> {
    let options = args.common.read.options()?;
    let file = args.file.as_deref().map(input_at);
    let file = file.or(args.board.map(Input::Text)).unwrap_or_default();
    let against = args.against.as_deref().map(input_at);
    if file == Input::Stdin && against == Some(Input::Stdin) {
        return Err(usage_error(
            "only one of FILE and --against can be standard input",
        ));
    }
    let inputs: Vec<Input> = against.iter().chain([&file]).cloned().collect();
    let mut session = Session::new(&inputs, args.common.output, &args.common.run)?;
    let (output, mut buffer, mut fell_short) =
        (session.style.output, OutputBuffer::default(), false);

    let report = audit::audit(
        file.clone(),
        against.clone(),
        &options,
        &session.workers,
        |audited| {
            fell_short |= audited
                .verdicts
                .into_iter()
                .flatten()
                .any(|verdict| verdict.falls_short());
            write_batch(&mut buffer, audited, output);
            session.plans.add(audited.batch);
            session.console.deliver(&mut buffer)
        },
    );
    if let Ok(report) = report {
        match output {
            Output::Text => {
                write!(buffer, "{}", session.plans.to_text());
                write_text(&mut buffer, &report, &file, against.as_ref());
            }
            Output::Plain => {}
            Output::Json => {
                buffer.json(&report);
                buffer.line("");
            }
        }
        session.console.print(&buffer.out);
        session.tally = report.verdicts;
        // An unknown board of the other file may hide an overlap.
        session.tally.merge(report.against.unwrap_or_default());
        fell_short = report.fell_short();
    }
    Ok(session.finish(fell_short))
}

fn write_batch(
    buffer: &mut OutputBuffer,
    AuditedBatch { batch, verdicts }: AuditedBatch,
    output: Output,
) {
    for record in batch.chunk.records() {
        if let Err(error) = record.board {
            buffer.complain_of_record(&batch.input, record, error);
        }
        if let (Output::Plain, Some(verdicts)) = (output, verdicts) {
            buffer.line(
                record
                    .board
                    .map_or(RecordVerdict::Error, |index| verdicts[index])
                    .as_str(),
            );
        }
    }
    buffer.close_batch(batch);
}

fn write_text(
    buffer: &mut OutputBuffer,
    report: &AuditReport,
    file: &Input,
    against: Option<&Input>,
) {
    let boards = wording::counted(report.verdicts.total(), "board");
    match report.labels {
        0 => writeln!(buffer, "{file}: {boards}, no labels\n"),
        labels => writeln!(
            buffer,
            "{file}: {boards}, {}\n",
            wording::counted(labels, "label")
        ),
    }
    let mut table = Table::out_of(report.verdicts.total());
    table.add_count("unique", report.verdicts.of(RecordVerdict::Unique));
    let verdicts = report
        .verdicts
        .seen()
        .filter(|&verdict| verdict != RecordVerdict::Unique);
    let faults = (verdicts.map(Fault::Verdict))
        .chain((report.labels > 0).then_some(Fault::WrongLabel))
        .chain([Fault::Duplicate, Fault::Equivalent]);
    add_faults(&mut table, report, faults);
    if let (Some(against), Some(verdicts)) = (against, report.against) {
        let boards = wording::counted(verdicts.total(), "board");
        table.add_heading(format!("Overlap with {against} ({boards})"));
        add_faults(&mut table, report, Fault::OVERLAPS);
        if let unknown @ 1.. = verdicts.of(RecordVerdict::Unknown) {
            let boards = wording::counted(unknown, "board");
            table.add_heading(format!(
                "Its solutions were not compared for {boards}: raise --timeout."
            ));
        }
    }
    if report.exact_only {
        table.add_heading(
            "Above 9x9 the audit looks for exact repeats only, not for disguises.".into(),
        );
    }
    table.write(buffer);
    write_histogram(buffer, &report.clues);
}

fn add_faults(table: &mut Table, report: &AuditReport, faults: impl IntoIterator<Item = Fault>) {
    for fault in faults {
        let name = match fault {
            Fault::Verdict(verdict) => verdict.as_str(),
            Fault::WrongLabel => "wrong labels",
            Fault::Duplicate => "duplicates",
            Fault::Equivalent => "equivalents",
            Fault::SameInOther => "same",
            Fault::EquivalentInOther => "equivalent",
            Fault::SolutionInOther => "same solution",
        };
        if let Some(finding) = report.finding(fault) {
            table.add_finding(name, finding);
        }
    }
}

/// A wide spread of clue numbers is grouped into ranges, to keep the report short.
fn write_histogram(buffer: &mut OutputBuffer, clues: &BTreeMap<usize, u64>) {
    let (Some(&least), Some(&most)) = (clues.keys().next(), clues.keys().next_back()) else {
        return;
    };
    let step = (most - least + 1).div_ceil(HISTOGRAM_ROWS);
    let row = |first: usize| {
        let last = most.min(first + step - 1);
        let name = if first == last {
            first.to_string()
        } else {
            format!("{first}-{last}")
        };
        (
            name,
            clues.range(first..=last).map(|(_, count)| count).sum(),
        )
    };
    let rows: Vec<(String, u64)> = (least..=most).step_by(step).map(row).collect();
    let tallest = rows.iter().map(|&(_, count)| count).max().unwrap_or(1);
    let mut table = Table::out_of(clues.values().sum());
    table.add_heading("Clues".into());
    for (name, count) in rows {
        let bar = "#".repeat((count * HISTOGRAM_WIDTH).div_ceil(tallest) as usize);
        table.add_row(&name, count, bar);
    }
    table.write(buffer);
}
