//! What an audit can find wrong with a record, and its names.

use super::Appraisal;
use crate::RecordVerdict;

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
    /// No earlier board is equivalent, but one has this one's solution, perhaps in disguise.
    Related,
    /// The other set has it.
    SameInOther,
    /// The other set has it only in disguise.
    EquivalentInOther,
    /// The other set has only its solution, as that of another unique board.
    SolutionInOther,
    /// The other set has only its solution in disguise.
    RelatedInOther,
}

impl Fault {
    /// The ways of repeating an earlier board, closest first.
    pub const REPEATS: [Self; 3] = [Self::Duplicate, Self::Equivalent, Self::Related];

    /// The ways of overlapping, closest first.
    pub const OVERLAPS: [Self; 4] = [
        Self::SameInOther,
        Self::EquivalentInOther,
        Self::SolutionInOther,
        Self::RelatedInOther,
    ];

    /// The key of its count in JSON.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Verdict(verdict) => verdict.as_str(),
            Self::WrongLabel => "wrong_labels",
            Self::Duplicate => "duplicates",
            Self::Equivalent => "equivalents",
            Self::Related | Self::RelatedInOther => "related",
            Self::SameInOther => "same",
            Self::EquivalentInOther => "equivalent",
            Self::SolutionInOther => "same_solution",
        }
    }

    /// Its word in a row of the table of records. Programs rely on these.
    pub fn word(self) -> &'static str {
        match self {
            Self::Verdict(verdict) => verdict.as_str(),
            Self::WrongLabel => "wrong_solution",
            Self::Duplicate => "duplicate",
            Self::Equivalent => "equivalent",
            Self::Related => "related",
            Self::SameInOther => "overlap_same",
            Self::EquivalentInOther => "overlap_equivalent",
            Self::SolutionInOther => "overlap_same_solution",
            Self::RelatedInOther => "overlap_related",
        }
    }

    /// What its count is called in text.
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongLabel => "wrong solutions",
            Self::SolutionInOther => "same solution",
            _ => self.key(),
        }
    }
}

/// All that an audit found of one record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AuditedRecord {
    /// Its number in the whole set, from 1.
    pub number: u64,
    /// Its verdict.
    pub verdict: RecordVerdict,
    /// Whether it has a label that is no solution of it.
    pub has_wrong_label: bool,
    /// How it repeats an earlier record, and the number of the first such.
    pub repeat: Option<(Fault, Option<u64>)>,
    /// The same for the other set.
    pub overlap: Option<(Fault, Option<u64>)>,
    /// Its rating and symmetry, if they were asked for.
    pub appraisal: Option<Appraisal>,
}

impl AuditedRecord {
    /// Its faults, each with the number of any record that it has a board in common with.
    pub fn faults(&self) -> impl Iterator<Item = (Fault, Option<u64>)> + use<> {
        let verdict =
            (self.verdict != RecordVerdict::Unique).then_some((Fault::Verdict(self.verdict), None));
        let label = self.has_wrong_label.then_some((Fault::WrongLabel, None));
        [verdict, label, self.repeat, self.overlap]
            .into_iter()
            .flatten()
    }

    /// Whether it is known to have no fault.
    pub fn is_clean(&self) -> bool {
        self.faults().next().is_none()
    }
}
