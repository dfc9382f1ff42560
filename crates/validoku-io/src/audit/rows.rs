//! The input's table with an audit's findings beside it, a row for every record.
//!
//! A later record or file may bring a new column, so rows wait in a scratch file until the header is known.

use super::AuditedBatch;
use super::cards::wrong_solution;
use super::own_columns::{Column, OwnColumns};
use crate::csv_row;
use crate::output_file::{OutputError, OutputFile, StagedFile};
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use validoku::Budget;
use validoku_report::audit::AuditReport;

const ADDED: [&str; 9] = [
    "verdict",
    "faults",
    "repeats",
    "wrong_cell",
    "overlaps",
    "rating",
    "grade",
    "symmetry",
    "place",
];
/// As many as a spreadsheet has. Records that each bring a new key would otherwise widen every row without end.
const MOST_COLUMNS: usize = 16_384;

/// The table, while it is being written.
pub struct Rows {
    file: OutputFile,
    /// Each row as its added columns, and then its own.
    waiting: csv::Writer<File>,
    own_columns: OwnColumns,
    names: Vec<String>,
    /// The columns of each name, since a header may repeat one.
    by_name: HashMap<String, Vec<usize>>,
}

impl Rows {
    /// Starts a table that is to go to this file.
    pub fn new(file: OutputFile) -> Result<Self, OutputError> {
        Ok(Self {
            waiting: csv::WriterBuilder::new()
                .flexible(true)
                .from_writer(file.scratch()?),
            file,
            own_columns: OwnColumns::default(),
            names: Vec::new(),
            by_name: HashMap::new(),
        })
    }

    /// Adds a row for each record of a batch.
    pub fn add(&mut self, audited: AuditedBatch, budget: &Budget) -> Result<(), OutputError> {
        let (batch, report) = (audited.batch, audited.report);
        for (record, found) in audited.records() {
            let wrong_cell =
                wrong_solution(batch, record, found, budget).and_then(|wrong| wrong.first_cell());
            let rated = found.appraisal.and_then(|appraisal| appraisal.rated);
            let added = [
                Some(found.verdict.to_string()),
                Some(Vec::from_iter(found.faults().map(|(fault, _)| fault.word())).join(" ")),
                found.repeat.and_then(|(_, twin)| Some(twin?.to_string())),
                wrong_cell.map(|cell| cell.to_string()),
                found
                    .overlap
                    .and_then(|(_, twin)| Some(report.against_places.in_full(twin?))),
                rated.map(|rated| rated.to_string()),
                rated.map(|rated| rated.grade().to_string()),
                found
                    .appraisal
                    .map(|appraisal| appraisal.symmetry.to_string()),
            ];
            let own = self.own_columns.of(batch, record);
            let own = self
                .in_columns(own)
                .map_err(|error| self.file.error(error))?;
            let row = added.map(Option::unwrap_or_default).into_iter().chain(own);
            self.waiting
                .write_record(row)
                .map_err(|error| self.file.error(error.into()))?;
        }
        Ok(())
    }

    /// Puts each value under its name, and adds the names that are new.
    fn in_columns(&mut self, own: Vec<Column>) -> io::Result<Vec<String>> {
        let mut row: Vec<Option<String>> = vec![None; self.names.len()];
        for (name, value) in own {
            let known = self.by_name.get(&name).into_iter().flatten();
            match known.copied().find(|&column| row[column].is_none()) {
                Some(column) => row[column] = Some(value),
                None if row.len() == MOST_COLUMNS => {
                    return Err(io::Error::other(format!(
                        "the records have more than {MOST_COLUMNS} columns between them"
                    )));
                }
                None => {
                    self.by_name
                        .entry(name.clone())
                        .or_default()
                        .push(row.len());
                    self.names.push(name);
                    row.push(Some(value));
                }
            }
        }
        Ok(row.into_iter().map(Option::unwrap_or_default).collect())
    }

    /// Writes the whole table, ready to take the file's place.
    pub fn finish(mut self, report: &AuditReport) -> Result<StagedFile, OutputError> {
        self.waiting
            .flush()
            .map_err(|error| self.file.error(error))?;
        self.file.stage(|out| self.write(out, report))
    }

    fn write(&self, out: &mut File, report: &AuditReport) -> io::Result<()> {
        let is_shown = [
            true,
            true,
            true,
            true,
            report.against.is_some(),
            report.spread.is_some(),
            report.spread.is_some(),
            report.spread.is_some(),
            report.places.has_several_parts(),
        ];
        let delimiter = if self.file.extension() == "tsv" {
            b'\t'
        } else {
            b','
        };
        let mut table = BufWriter::new(out);
        let added = ADDED.into_iter().zip(is_shown).filter(|added| added.1);
        let header = self
            .names
            .iter()
            .cloned()
            .chain(added.map(|(name, _)| self.unused_name(name)));
        table.write_all(&csv_row::line_of(header, delimiter))?;

        let mut waiting = self.waiting.get_ref();
        waiting.rewind()?;
        let mut rows = csv::ReaderBuilder::new()
            .flexible(true)
            .has_headers(false)
            .from_reader(waiting);
        let first_own = ADDED.len() - 1;
        for (number, row) in (1..).zip(rows.records()) {
            let row = row?;
            let own =
                (0..self.names.len()).map(|column| row.get(first_own + column).unwrap_or_default());
            let found = (0..first_own)
                .filter(|&column| is_shown[column])
                .map(|column| &row[column]);
            let place = is_shown[first_own].then(|| report.places.in_full(number));
            table.write_all(&csv_row::line_of(
                own.chain(found).chain(place.as_deref()),
                delimiter,
            ))?;
        }
        table.flush()
    }

    /// An added column gives way to one of the user's own.
    fn unused_name(&self, name: &str) -> String {
        let mut name = name.to_owned();
        while self.names.iter().any(|own| own.eq_ignore_ascii_case(&name)) {
            name.insert_str(0, "audit_");
        }
        name
    }
}
