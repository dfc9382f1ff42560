//! Finding what is wrong with a data set: boards that are not unique, wrong labels, repeats and overlap.

mod profile;
mod seen;

use crate::stream::{Batch, Effort, Input, Inputs, Stopped, Workers};
use profile::Profile;
use seen::{Earlier, Other, OtherBuilder, Twin};
use validoku_formats::internal::{Options, Record};
use validoku_report::RecordVerdict;
use validoku_report::audit::{AuditReport, Case, Fault};

/// A batch that has just been examined.
#[derive(Clone, Copy, Debug)]
pub struct AuditedBatch<'a> {
    /// Its records, or the failure that ended its input.
    pub batch: &'a Batch,
    /// The verdict of each board, or None in the file that the audit is against.
    pub verdicts: Option<&'a [RecordVerdict]>,
}

/// Audits `file`, and with `against` also looks for its boards in that input.
///
/// `observe` sees every batch in order, those of `against` first, and may stop the run. Only it learns why a record or
/// an input could not be read. If either input has no record at all, the run stops once `observe` has seen why.
pub fn audit(
    file: Input,
    against: Option<Input>,
    options: &Options,
    workers: &Workers,
    mut observe: impl FnMut(AuditedBatch) -> Result<(), Stopped> + Send,
) -> Result<AuditReport, Stopped> {
    let options = Options {
        labels: true,
        ..options.clone()
    };
    let mut open = |input, options| {
        let mut inputs = Inputs::new([input], options, Effort::Search, workers);
        if inputs.count_up_to(1) == 0 && inputs.has_ended() {
            let verdicts = None;
            inputs
                .peek(1)
                .try_for_each(|batch| observe(AuditedBatch { batch, verdicts }))?;
            return Err(Stopped);
        }
        Ok(inputs)
    };
    let file = open(file, options.clone())?;
    let against = (against.map(|against| open(against, options.without_labels()))).transpose()?;
    let other = against.map(|against| index(against, workers, &mut observe));
    examine(file, other.transpose()?.as_ref(), workers, observe)
}

fn index(
    mut against: Inputs,
    workers: &Workers,
    mut observe: impl FnMut(AuditedBatch) -> Result<(), Stopped> + Send,
) -> Result<Other, Stopped> {
    let (budget, mut other) = (workers.budget(), OtherBuilder::default());
    workers.run(
        &mut against,
        |batch, profiles: &mut Vec<Profile>, _| {
            *profiles = profile::of_boards(&batch.chunk, true, &budget);
            Ok(())
        },
        |batch, profiles| {
            for record in batch.chunk.records() {
                other.add(
                    batch.case_of(record),
                    record.board.ok().map(|index| &profiles[index]),
                );
            }
            let verdicts = None;
            observe(AuditedBatch { batch, verdicts })
        },
    )?;
    Ok(other.finish())
}

/// What can be learnt of a batch's boards without knowing the earlier ones.
#[derive(Default)]
struct Examined {
    profiles: Vec<Profile>,
    overlaps: Vec<Option<(Fault, Twin)>>,
}

fn examine(
    mut file: Inputs,
    other: Option<&Other>,
    workers: &Workers,
    mut observe: impl FnMut(AuditedBatch) -> Result<(), Stopped> + Send,
) -> Result<AuditReport, Stopped> {
    let (budget, mut earlier) = (workers.budget(), Earlier::default());
    let mut report = AuditReport::new(other.map(Other::verdicts));
    workers.run(
        &mut file,
        |batch, examined: &mut Examined, _| {
            examined.profiles = profile::of_boards(&batch.chunk, other.is_some(), &budget);
            let overlap = |profile| other?.overlap(profile);
            examined.overlaps = examined.profiles.iter().map(overlap).collect();
            Ok(())
        },
        |batch, examined| {
            for record in batch.chunk.records() {
                add_record(
                    &mut report,
                    &mut earlier,
                    batch.case_of(record),
                    record,
                    examined,
                );
            }
            let verdicts: Vec<RecordVerdict> = examined
                .profiles
                .iter()
                .map(|board| board.verdict)
                .collect();
            let verdicts = Some(&verdicts[..]);
            observe(AuditedBatch { batch, verdicts })
        },
    )?;
    Ok(report)
}

fn add_record(
    report: &mut AuditReport,
    earlier: &mut Earlier,
    case: Case,
    record: Record,
    examined: &Examined,
) {
    let Ok(index) = record.board else {
        return report.add_verdict(RecordVerdict::Error, case);
    };
    let profile = &examined.profiles[index];
    report.add_verdict(profile.verdict, case);
    *report.clues.entry(profile.clues).or_default() += 1;
    report.exact_only |= profile.canonical.is_none();
    report.labels += u64::from(profile.label_is_right.is_some());
    if profile.label_is_right == Some(false) {
        report.add_fault(Fault::WrongLabel, case);
    }
    let repeat = earlier.repeat(case, profile);
    for (fault, twin) in repeat.into_iter().chain(examined.overlaps[index]) {
        let twin = twin.place();
        report.add_fault(fault, Case { twin, ..case });
    }
}
