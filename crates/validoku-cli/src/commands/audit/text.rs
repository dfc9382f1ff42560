//! An audit's report as text.

use crate::output_buffer::OutputBuffer;
use crate::table::Table;
use std::collections::BTreeMap;
use validoku_report::RecordVerdict;
use validoku_report::audit::{AuditReport, Fault, Spread};
use validoku_report::wording::counted;

const HISTOGRAM_ROWS: usize = 16;
const HISTOGRAM_WIDTH: u64 = 40;

/// `name` is that of the audited set, and `against` that of any other.
pub fn write(buffer: &mut OutputBuffer, report: &AuditReport, name: &str, against: Option<&str>) {
    let boards = counted(report.verdicts.total(), "board");
    match report.labels {
        0 => writeln!(buffer, "{name}: {boards}, no solutions given\n"),
        labels => writeln!(
            buffer,
            "{name}: {boards}, {}\n",
            counted(labels, "solution")
        ),
    }
    let mut table = Table::out_of(report.verdicts.total());
    table.add_count("unique", report.verdicts.of(RecordVerdict::Unique));
    let verdicts = report
        .verdicts
        .seen()
        .filter(|&verdict| verdict != RecordVerdict::Unique);
    add_faults(&mut table, report, verdicts.map(Fault::Verdict));
    add_faults(
        &mut table,
        report,
        (report.labels > 0).then_some(Fault::WrongLabel),
    );
    if let Some(missing) = report.missing_labels() {
        table.add_row(
            "missing solutions",
            missing.count,
            report.list(missing, None),
        );
    }
    add_faults(&mut table, report, Fault::REPEATS);
    if let (Some(against), Some(verdicts)) = (against, report.against) {
        let boards = counted(verdicts.total(), "board");
        table.add_heading(format!("Overlap with {against} ({boards})"));
        add_faults(&mut table, report, Fault::OVERLAPS);
        if let unknown @ 1.. = verdicts.of(RecordVerdict::Unknown) {
            let boards = counted(unknown, "board");
            table.add_heading(format!(
                "Its solutions were not compared for {boards}: raise --timeout."
            ));
        }
    }
    if report.exact_only {
        table.add_heading(
            "Above 9x9, and with pencil marks or variant rules, the audit looks for exact repeats only, not for disguises.".into(),
        );
    }
    table.write(buffer);
    write_histogram(buffer, &report.clues);
    for (heading, counts) in report.spread.iter().flat_map(Spread::tables) {
        write_bars(buffer, heading, &counts);
    }
}

fn add_faults(table: &mut Table, report: &AuditReport, faults: impl IntoIterator<Item = Fault>) {
    for fault in faults {
        if let Some(finding) = report.finding(fault) {
            table.add_row(
                fault.name(),
                finding.count,
                report.list(finding, Some(fault)),
            );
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
    write_bars(buffer, "Clues", &rows);
}

fn write_bars(buffer: &mut OutputBuffer, heading: &str, rows: &[(impl AsRef<str>, u64)]) {
    let counts = || rows.iter().map(|&(_, count)| count);
    let tallest = counts().fold(1, u64::max);
    let mut table = Table::out_of(counts().sum());
    table.add_heading(heading.into());
    for (name, count) in rows {
        let bar = "#".repeat((count * HISTOGRAM_WIDTH).div_ceil(tallest) as usize);
        table.add_row(name.as_ref(), *count, bar);
    }
    table.write(buffer);
}
