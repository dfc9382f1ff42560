//! Where each record of a data set is, by its number in the set.

use super::Finding;

/// The room for the places of a fault, which keeps a row of text within about 100 columns.
const LIST_WIDTH: usize = 56;

/// The places of a set's records. Evenly spaced records share an entry, so a regular file costs next to nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Places {
    parts: Vec<Part>,
    runs: Vec<Run>,
    records: u64,
}

/// A file, a member of an archive or a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Part {
    first_record: u64,
    name: String,
    unit: PlaceUnit,
}

/// What the places in a file count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceUnit {
    /// Lines of text.
    Line,
    /// Rows of a sheet.
    Row,
    /// Records, where there is nothing else to count.
    Record,
}

impl PlaceUnit {
    fn noun(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Row => "row",
            Self::Record => "record",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    first_record: u64,
    first_place: u64,
    step: u64,
}

impl Run {
    fn place_of(self, record: u64) -> u64 {
        self.first_place + (record - self.first_record) * self.step
    }
}

impl Places {
    /// Says what the records that come next are in.
    pub fn enter(&mut self, name: String, unit: PlaceUnit) {
        if self
            .parts
            .last()
            .is_none_or(|last| (&last.name, last.unit) != (&name, unit))
        {
            let first_record = self.records + 1;
            self.parts.push(Part {
                first_record,
                name,
                unit,
            });
        }
    }

    /// Adds the next record at this line, row or record of its part, and gives its number in the set.
    pub fn add(&mut self, place: u64) -> u64 {
        self.records += 1;
        match self.runs.last_mut() {
            Some(run) if run.first_record + 1 == self.records && place >= run.first_place => {
                run.step = place - run.first_place;
            }
            Some(run) if run.place_of(self.records) == place => {}
            _ => self.runs.push(Run {
                first_record: self.records,
                first_place: place,
                step: 0,
            }),
        }
        self.records
    }

    /// Whether a place must name its file, member or sheet.
    pub fn has_several_parts(&self) -> bool {
        self.parts.len() > 1
    }

    fn find(&self, record: u64) -> (&Part, u64) {
        let part = self
            .parts
            .partition_point(|part| part.first_record <= record);
        let run = self.runs.partition_point(|run| run.first_record <= record);
        (&self.parts[part - 1], self.runs[run - 1].place_of(record))
    }

    /// `train.csv:5`, `book.xlsx:Easy row 5` or `train.npy record 5`.
    pub fn in_full(&self, record: u64) -> String {
        match self.find(record) {
            (part, line) if part.unit == PlaceUnit::Line => format!("{}:{line}", part.name),
            (part, place) => format!("{} {} {place}", part.name, part.unit.noun()),
        }
    }

    /// `line 5`, unless the set has several parts.
    pub(super) fn in_short(&self, record: u64) -> String {
        match self.find(record) {
            _ if self.has_several_parts() => self.in_full(record),
            (part, place) => format!("{} {place}", part.unit.noun()),
        }
    }

    fn in_list(&self, record: u64) -> String {
        match self.has_several_parts() {
            true => self.in_full(record),
            false => self.find(record).1.to_string(),
        }
    }

    /// `lines 4, 40 (=12), ...`, as many as fit. `twins` has the records that the cases repeat.
    pub(super) fn list(&self, finding: &Finding, twins: &Self) -> String {
        let mut text = match &self.parts[..] {
            [only] if finding.count == 1 => format!("{} ", only.unit.noun()),
            [only] if finding.count > 1 => format!("{}s ", only.unit.noun()),
            _ => String::new(),
        };
        for (index, case) in finding.cases.iter().enumerate() {
            if text.len() > LIST_WIDTH {
                return text + ", ...";
            }
            text += if index > 0 { ", " } else { "" };
            text += &self.in_list(case.record);
            match case.twin {
                Some(twin) if self.has_several_parts() => {
                    text += &format!(" (={})", twins.in_full(twin))
                }
                Some(twin) => text += &format!(" (={})", twins.in_list(twin)),
                None => {}
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::{PlaceUnit, Places};

    #[test]
    fn every_place_comes_back_and_even_ones_share_a_run() {
        let files = [
            ("a", vec![2, 3, 4, 9, 9, 9, 10]),
            ("b", vec![1]),
            ("c", Vec::from_iter((1..900).step_by(10))),
        ];
        let (mut places, mut expected) = (Places::default(), Vec::new());
        for (name, lines) in files {
            for line in lines {
                places.enter(name.into(), PlaceUnit::Line);
                expected.push((places.add(line), format!("{name}:{line}")));
            }
        }
        for (record, place) in expected {
            assert_eq!(places.in_full(record), place);
        }
        assert!(places.runs.len() <= 5, "{:?}", places.runs);
    }
}
