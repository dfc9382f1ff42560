//! An audit as `audit -o json` prints it.

use super::{AuditReport, Fault};
use crate::{RecordVerdict, Tally};
use serde::ser::{Serialize, SerializeMap, Serializer};

/// The verdicts that an audit gives.
const VERDICTS: [RecordVerdict; 6] = [
    RecordVerdict::Unique,
    RecordVerdict::Multiple,
    RecordVerdict::Unsolvable,
    RecordVerdict::Invalid,
    RecordVerdict::Unknown,
    RecordVerdict::Error,
];

impl AuditReport {
    fn count(&self, fault: Fault) -> (&'static str, Option<u64>) {
        (fault.key(), self.finding(fault).map(|found| found.count))
    }

    fn records(&self, fault: Fault) -> (&'static str, Vec<u64>) {
        let cases = self
            .finding(fault)
            .into_iter()
            .flat_map(|found| &found.cases);
        // Two counts are called `related`, and their records share one object.
        let key = if fault == Fault::RelatedInOther {
            "overlap_related"
        } else {
            fault.key()
        };
        (key, cases.map(|case| case.record).collect())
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
        let asked_for = |faults: &[Fault]| {
            Vec::from_iter(
                faults
                    .iter()
                    .copied()
                    .filter(|&fault| self.was_asked_for(fault)),
            )
        };
        let within = [vec![Fault::WrongLabel], asked_for(&Fault::REPEATS)].concat();
        for (key, count) in within.iter().map(|&fault| self.count(fault)) {
            map.serialize_entry(key, &count)?;
        }
        let mut faults: Vec<Fault> = VERDICTS[1..].iter().copied().map(Fault::Verdict).collect();
        faults.extend(within);
        if let Some(against) = &self.against {
            let overlap = asked_for(&Fault::OVERLAPS);
            let counts = overlap.iter().map(|&fault| self.count(fault));
            map.serialize_entry("overlap", &Object(counts.collect()))?;
            map.serialize_entry("against_verdicts", &verdict_counts(against))?;
            faults.extend(overlap);
        }
        map.serialize_entry("exact_only", &self.exact_only)?;
        // Keys as text, as they are in JSON, whatever the serialiser.
        let clues = self
            .clues
            .iter()
            .map(|(clues, count)| (clues.to_string(), count));
        map.serialize_entry("clues", &Object(clues.collect()))?;
        if let Some(spread) = &self.spread {
            map.serialize_entry("grades", &Object(spread.grades.counts()))?;
            map.serialize_entry("symmetries", &Object(spread.symmetries.clone()))?;
        }
        let records = faults.into_iter().map(|fault| self.records(fault));
        map.serialize_entry("records", &Object(records.collect()))?;
        map.end()
    }
}
