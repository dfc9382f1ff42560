//! Finding what is wrong with a data set: boards that are not unique, wrong labels, repeats and overlap.

mod cards;
mod own_columns;
mod profile;
mod rows;
mod seen;

pub use cards::Cards;
pub use rows::Rows;

use crate::stream::{Batch, Effort, Input, Inputs, Stopped, Workers};
use profile::{Profile, SolutionKeys};
use seen::{Earlier, Other, OtherBuilder};
use validoku_formats::internal::{Options, Record};
use validoku_report::audit::{AuditReport, AuditedRecord, Case, Fault, PlaceUnit, Places, Spread};
use validoku_report::{RecordVerdict, Tally};

/// What to audit.
#[derive(Clone, Debug)]
pub struct Audit {
    /// The inputs that make up the data set.
    pub files: Vec<Input>,
    /// Those of another set, in which to look for its boards.
    pub against: Vec<Input>,
    /// Whether to look for related boards.
    pub related: bool,
    /// Whether to rate the puzzles and find their symmetries, which takes far longer than the rest.
    pub rate: bool,
}

/// A batch that has just been examined.
#[derive(Clone, Copy, Debug)]
pub struct AuditedBatch<'a> {
    /// Its records, or the failure that ended its input.
    pub batch: &'a Batch,
    /// What was found of each record. It is empty for the set that the audit is against.
    pub found: &'a [AuditedRecord],
    /// The report up to the end of this batch.
    pub report: &'a AuditReport,
}

impl<'a> AuditedBatch<'a> {
    /// The records of the audited set, each with what was found.
    pub fn records(self) -> impl Iterator<Item = (Record<'a>, &'a AuditedRecord)> {
        self.batch.chunk.records().zip(self.found)
    }
}

/// What can be learnt of a batch's boards without knowing the earlier ones.
#[derive(Default)]
struct Examined {
    profiles: Vec<Profile>,
    overlaps: Vec<Option<(Fault, Option<u64>)>>,
}

impl Audit {
    /// `observe` sees every batch in order, those of `against` first, and may stop the run. Only it learns why a record
    /// or an input could not be read. If either set has no record at all, the run stops once `observe` has seen why.
    pub fn run(
        &self,
        options: &Options,
        workers: &Workers,
        mut observe: impl FnMut(AuditedBatch) -> Result<(), Stopped> + Send,
    ) -> Result<AuditReport, Stopped> {
        let mut report = AuditReport::new(self.related);
        report.spread = self.rate.then(Spread::default);
        let mut open = |inputs: &[Input], options: Options| {
            let mut inputs = Inputs::new(inputs.to_vec(), options, Effort::Search, workers);
            if inputs.count_up_to(1) == 0 && inputs.has_ended() {
                let (found, report) = (&[], &report);
                (inputs.peek(1)).try_for_each(|batch| {
                    observe(AuditedBatch {
                        batch,
                        found,
                        report,
                    })
                })?;
                return Err(Stopped);
            }
            Ok(inputs)
        };
        let with_labels = Options {
            labels: true,
            ..options.clone()
        };
        let (files, mut other) = (open(&self.files, with_labels)?, None);
        if !self.against.is_empty() {
            let boards_only = Options {
                source: false,
                all_columns: false,
                ..options.without_labels()
            };
            let against = open(&self.against, boards_only)?;
            other = Some(self.index(against, &mut report, workers, &mut observe)?);
        }
        self.examine(files, other.as_ref(), &mut report, workers, observe)?;
        Ok(report)
    }

    fn solution_keys(&self) -> SolutionKeys {
        match (self.related, self.against.is_empty()) {
            (true, _) => SolutionKeys::ExactAndCanonical,
            (_, false) => SolutionKeys::Exact,
            _ => SolutionKeys::None,
        }
    }

    fn index(
        &self,
        mut against: Inputs,
        report: &mut AuditReport,
        workers: &Workers,
        mut observe: impl FnMut(AuditedBatch) -> Result<(), Stopped> + Send,
    ) -> Result<Other, Stopped> {
        let (budget, mut other, mut verdicts) =
            (workers.budget(), OtherBuilder::default(), Tally::default());
        workers.run(
            &mut against,
            |batch, profiles: &mut Vec<Profile>, _| {
                *profiles = profile::of_boards(&batch.chunk, self.solution_keys(), &budget);
                Ok(())
            },
            |batch, profiles| {
                for (number, record) in numbered(batch, &mut report.against_places) {
                    let profile = record.board.map(|index| &profiles[index]);
                    verdicts.add(profile.map_or(RecordVerdict::Error, |profile| profile.verdict));
                    if let Ok(profile) = profile {
                        other.add(number, profile);
                    }
                }
                observe(AuditedBatch {
                    batch,
                    found: &[],
                    report,
                })
            },
        )?;
        report.against = Some(verdicts);
        Ok(other.finish())
    }

    fn examine(
        &self,
        mut files: Inputs,
        other: Option<&Other>,
        report: &mut AuditReport,
        workers: &Workers,
        mut observe: impl FnMut(AuditedBatch) -> Result<(), Stopped> + Send,
    ) -> Result<(), Stopped> {
        let (budget, mut earlier) = (workers.budget(), Earlier::default());
        workers.run(
            &mut files,
            |batch, examined: &mut Examined, _| {
                examined.profiles = profile::of_boards(&batch.chunk, self.solution_keys(), &budget);
                if self.rate {
                    profile::appraise(&mut examined.profiles, &batch.chunk, &budget);
                }
                let overlap = |profile| other?.overlap(profile);
                examined.overlaps = examined.profiles.iter().map(overlap).collect();
                Ok(())
            },
            |batch, examined| {
                let records = numbered(batch, &mut report.places).into_iter();
                let found = &Vec::from_iter(records.map(|(number, record)| {
                    add_record(report, &mut earlier, number, record, examined)
                }));
                observe(AuditedBatch {
                    batch,
                    found,
                    report,
                })
            },
        )
    }
}

/// Adds a batch's records to the places of their set, and gives each with its number there.
fn numbered<'a>(batch: &'a Batch, places: &mut Places) -> Vec<(u64, Record<'a>)> {
    if let Some(first) = batch.chunk.records().next() {
        let unit = match (first.line, first.place().sheet()) {
            (None, _) => PlaceUnit::Record,
            (_, Some(_)) => PlaceUnit::Row,
            _ => PlaceUnit::Line,
        };
        places.enter(batch.part_name(), unit);
    }
    let number = |record: Record<'a>| (places.add(record.line.unwrap_or(record.number)), record);
    batch.chunk.records().map(number).collect()
}

fn add_record(
    report: &mut AuditReport,
    earlier: &mut Earlier,
    number: u64,
    record: Record,
    examined: &Examined,
) -> AuditedRecord {
    let mut found = AuditedRecord {
        number,
        verdict: RecordVerdict::Error,
        has_wrong_label: false,
        repeat: None,
        overlap: None,
        appraisal: None,
    };
    if let Ok(index) = record.board {
        let profile = &examined.profiles[index];
        *report.clues.entry(profile.clues).or_default() += 1;
        report.exact_only |= profile.canonical.is_none();
        match profile.label_is_right {
            Some(_) => report.labels += 1,
            None => report.unlabelled.add(Case {
                record: number,
                line: record.line,
                twin: None,
            }),
        }
        found.verdict = profile.verdict;
        found.appraisal = profile.appraisal;
        found.has_wrong_label = profile.label_is_right == Some(false);
        found.repeat = earlier.repeat(number, profile);
        found.overlap = examined.overlaps[index];
    }
    report.add(&found, record.line);
    found
}
