//! The result of an audit.

mod fault;
mod json;
pub mod page;
mod places;
mod spread;
mod wrong_solution;

pub use fault::{AuditedRecord, Fault};
pub use places::{PlaceUnit, Places};
pub use spread::{Appraisal, Spread};
pub use wrong_solution::WrongSolution;

use crate::{RecordVerdict, Tally};
use std::collections::BTreeMap;

/// How many cases of each fault are kept.
const MAX_CASES: usize = 1000;

/// A record at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    /// Its number, from 1.
    pub record: u64,
    /// Its line, in a file that has lines.
    pub line: Option<u64>,
    /// The number of the first record that it repeats or overlaps.
    pub twin: Option<u64>,
}

/// The records with one fault.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finding {
    /// How many there are.
    pub count: u64,
    /// The first thousand.
    pub cases: Vec<Case>,
}

impl Finding {
    /// Adds a record.
    pub fn add(&mut self, case: Case) {
        self.count += 1;
        if self.cases.len() < MAX_CASES {
            self.cases.push(case);
        }
    }
}

/// What an audit found. It serialises as `audit -o json` prints it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AuditReport {
    /// The verdicts of all records.
    pub verdicts: Tally,
    /// The boards that have a label.
    pub labels: u64,
    /// The number of boards with each number of clues.
    pub clues: BTreeMap<usize, u64>,
    /// The grades and symmetries, if they were asked for.
    pub spread: Option<Spread>,
    /// Whether some boards are too large for a canonical form or have pencil marks or variant rules, so that their
    /// disguises were not looked for.
    pub exact_only: bool,
    /// The verdicts of the file that the audit was against.
    pub against: Option<Tally>,
    /// The boards that have no label.
    pub unlabelled: Finding,
    /// Where the records are.
    pub places: Places,
    /// Where those of the other set are.
    pub against_places: Places,
    related: bool,
    findings: BTreeMap<Fault, Finding>,
}

impl AuditReport {
    /// A report of no records yet.
    pub fn new(related: bool) -> Self {
        Self {
            related,
            ..Self::default()
        }
    }

    /// Counts a record, and keeps it as a case of each of its faults.
    pub fn add(&mut self, found: &AuditedRecord, line: Option<u64>) {
        self.verdicts.add(found.verdict);
        if let (Some(spread), Some(appraisal)) = (&mut self.spread, found.appraisal) {
            spread.add(appraisal);
        }
        for (fault, twin) in found.faults() {
            let case = Case {
                record: found.number,
                line,
                twin,
            };
            self.findings.entry(fault).or_default().add(case);
        }
    }

    /// Whether a record that was added is among the cases kept.
    pub fn lists(&self, found: &AuditedRecord) -> bool {
        let last_case = |fault| Some(self.findings.get(&fault)?.cases.last()?.record);
        found
            .faults()
            .any(|(fault, _)| last_case(fault) >= Some(found.number))
    }

    /// The records with this fault, or None if it was not looked for.
    pub fn finding(&self, fault: Fault) -> Option<&Finding> {
        static NOTHING: Finding = Finding {
            count: 0,
            cases: Vec::new(),
        };
        let needs_form = matches!(
            fault,
            Fault::Equivalent | Fault::EquivalentInOther | Fault::Related | Fault::RelatedInOther
        );
        let was_sought = self.was_asked_for(fault) && !(needs_form && self.exact_only);
        // Small boards in a set with large ones may still have the fault.
        self.findings.get(&fault).or(was_sought.then_some(&NOTHING))
    }

    fn was_asked_for(&self, fault: Fault) -> bool {
        let is_related = matches!(fault, Fault::Related | Fault::RelatedInOther);
        (self.related || !is_related)
            && (self.against.is_some() || !Fault::OVERLAPS.contains(&fault))
    }

    /// The boards that lack a label, if there are some and others have one. That is no fault.
    pub fn missing_labels(&self) -> Option<&Finding> {
        (self.labels > 0 && self.unlabelled.count > 0).then_some(&self.unlabelled)
    }

    /// The places of a finding's first cases, such as `lines 4, 40 (=12), ...`.
    pub fn list(&self, finding: &Finding, fault: Option<Fault>) -> String {
        let is_overlap = fault.is_some_and(|fault| Fault::OVERLAPS.contains(&fault));
        self.places.list(
            finding,
            if is_overlap {
                &self.against_places
            } else {
                &self.places
            },
        )
    }

    /// Whether any board is known to be at fault. An unreadable or unknown one is not.
    pub fn fell_short(&self) -> bool {
        let mut faults = self.findings.keys();
        faults.any(|fault| {
            !matches!(
                fault,
                Fault::Verdict(RecordVerdict::Unknown | RecordVerdict::Error)
            )
        })
    }
}
