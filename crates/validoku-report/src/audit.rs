//! The result of an audit, and its JSON.

use crate::{RecordVerdict, Tally};
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::collections::BTreeMap;

/// How many cases of each fault are kept.
const MAX_CASES: usize = 1000;

/// The verdicts that an audit gives.
const VERDICTS: [RecordVerdict; 6] = [
    RecordVerdict::Unique,
    RecordVerdict::Multiple,
    RecordVerdict::Unsolvable,
    RecordVerdict::Invalid,
    RecordVerdict::Unknown,
    RecordVerdict::Error,
];

/// What can be wrong with a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// Any verdict but `unique`.
    Verdict(RecordVerdict),
    /// Its label is no solution of it.
    WrongLabel,
    /// An earlier board is identical.
    Duplicate,
    /// No earlier board is identical, but one is this one in disguise.
    Equivalent,
    /// The other file has it.
    SameInOther,
    /// The other file has it only in disguise.
    EquivalentInOther,
    /// The other file has only its solution, as that of another unique board.
    SolutionInOther,
}

impl Fault {
    /// The ways of overlapping, closest first.
    pub const OVERLAPS: [Self; 3] = [
        Self::SameInOther,
        Self::EquivalentInOther,
        Self::SolutionInOther,
    ];

    const WITHIN: [Self; 3] = [Self::WrongLabel, Self::Duplicate, Self::Equivalent];

    fn key(self) -> &'static str {
        match self {
            Self::Verdict(verdict) => verdict.as_str(),
            Self::WrongLabel => "wrong_labels",
            Self::Duplicate => "duplicates",
            Self::Equivalent => "equivalents",
            Self::SameInOther => "same",
            Self::EquivalentInOther => "equivalent",
            Self::SolutionInOther => "same_solution",
        }
    }
}

/// A record at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    /// Its number, from 1.
    pub record: u64,
    /// Its line, in a file that has lines.
    pub line: Option<u64>,
    /// The line of the first board that it repeats or overlaps, or its number in a file without lines.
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AuditReport {
    /// The verdicts of all records.
    pub verdicts: Tally,
    /// The boards that have a label.
    pub labels: u64,
    /// The number of boards with each number of clues.
    pub clues: BTreeMap<usize, u64>,
    /// Whether the boards are too large for a canonical form, so that disguises were not looked for.
    pub exact_only: bool,
    /// The verdicts of the file that the audit was against.
    pub against: Option<Tally>,
    findings: BTreeMap<Fault, Finding>,
}

impl AuditReport {
    /// A report of no records yet.
    pub fn new(against: Option<Tally>) -> Self {
        Self {
            verdicts: Tally::default(),
            labels: 0,
            clues: BTreeMap::new(),
            exact_only: false,
            against,
            findings: BTreeMap::new(),
        }
    }

    /// Counts a record, and keeps it as a case unless it is unique.
    pub fn add_verdict(&mut self, verdict: RecordVerdict, case: Case) {
        self.verdicts.add(verdict);
        if verdict != RecordVerdict::Unique {
            self.add_fault(Fault::Verdict(verdict), case);
        }
    }

    /// Adds a record to those with this fault.
    pub fn add_fault(&mut self, fault: Fault, case: Case) {
        self.findings.entry(fault).or_default().add(case);
    }

    /// The records with this fault, or None if it was not looked for.
    pub fn finding(&self, fault: Fault) -> Option<&Finding> {
        static NOTHING: Finding = Finding {
            count: 0,
            cases: Vec::new(),
        };
        let disguise = matches!(fault, Fault::Equivalent | Fault::EquivalentInOther);
        let overlap = Fault::OVERLAPS.contains(&fault);
        let skipped = (disguise && self.exact_only) || (overlap && self.against.is_none());
        (!skipped).then(|| self.findings.get(&fault).unwrap_or(&NOTHING))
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

    fn count(&self, fault: Fault) -> (&'static str, Option<u64>) {
        (fault.key(), self.finding(fault).map(|found| found.count))
    }

    fn records(&self, fault: Fault) -> (&'static str, Vec<u64>) {
        let cases = self
            .finding(fault)
            .into_iter()
            .flat_map(|found| &found.cases);
        (fault.key(), cases.map(|case| case.record).collect())
    }
}

/// A JSON object that keeps the order of its keys.
struct Object<K, V>(Vec<(K, V)>);

impl<K: Serialize, V: Serialize> Serialize for Object<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

fn verdict_counts(tally: &Tally) -> Object<&'static str, u64> {
    Object(
        VERDICTS
            .map(|verdict| (verdict.as_str(), tally.of(verdict)))
            .into(),
    )
}

impl Serialize for AuditReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("boards", &self.verdicts.total())?;
        map.serialize_entry("verdicts", &verdict_counts(&self.verdicts))?;
        map.serialize_entry("labels", &self.labels)?;
        for (key, count) in Fault::WITHIN.map(|fault| self.count(fault)) {
            map.serialize_entry(key, &count)?;
        }
        let mut faults: Vec<Fault> = VERDICTS[1..].iter().copied().map(Fault::Verdict).collect();
        faults.extend(Fault::WITHIN);
        if let Some(against) = &self.against {
            let overlap = Fault::OVERLAPS.map(|fault| self.count(fault));
            map.serialize_entry("overlap", &Object(overlap.into()))?;
            map.serialize_entry("against_verdicts", &verdict_counts(against))?;
            faults.extend(Fault::OVERLAPS);
        }
        map.serialize_entry("exact_only", &self.exact_only)?;
        // Keys as text, as they are in JSON, whatever the serialiser.
        let clues = self
            .clues
            .iter()
            .map(|(clues, count)| (clues.to_string(), count));
        map.serialize_entry("clues", &Object(clues.collect()))?;
        let records = faults.into_iter().map(|fault| self.records(fault));
        map.serialize_entry("records", &Object(records.collect()))?;
        map.end()
    }
}
