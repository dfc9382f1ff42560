//! The answer of `rate`.

use crate::RecordVerdict;
use crate::wording::{counted, grouped};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use std::fmt;
use validoku::OutOfBudget;
use validoku::logic::{Difficulty, Grade, Rating, Technique};

/// The answer of `rate`. It prints as `plain` has it: `7.2`, `9.5+`, `unrated` or a verdict.
#[derive(Clone, Copy, Debug)]
pub struct RateAnswer<'a> {
    /// As `check --unique` gives it, but `unknown` also where only the rating ran out of time.
    pub verdict: RecordVerdict,
    /// `None` unless the board is unique and has classic rules.
    pub rated: Option<Rated>,
    techniques: &'a [(Technique, usize)],
}

/// A rating, which may stand for "at least". It prints as `7.2` or `9.5+`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rated {
    rating: Rating,
    more: bool,
}

impl Rated {
    /// Its grade.
    pub fn grade(self) -> Grade {
        self.rating.grade()
    }
}

impl fmt::Display for Rated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rating, if self.more { "+" } else { "" })
    }
}

impl<'a> RateAnswer<'a> {
    /// The answer for what a rating found.
    pub fn new(found: &'a Result<Difficulty, OutOfBudget>) -> Self {
        let found = found.as_ref().ok();
        let rated = |found: &Difficulty| {
            Some(Rated {
                rating: found.rating?,
                more: found.more,
            })
        };
        Self {
            verdict: found.map_or(RecordVerdict::Unknown, |found| found.verdict.into()),
            rated: found.and_then(rated),
            techniques: found.map_or(&[], |found| &found.techniques),
        }
    }

    /// A unique board's answer as a phrase: `7.2, diabolical, with techniques up to mixed chain`.
    pub fn summary(&self) -> String {
        match (self.rated, self.techniques.last()) {
            (None, _) => "unrated: the scale is for classic rules alone".into(),
            (Some(rated), _) if rated.more => {
                format!("{rated}, {}: the techniques run out", rated.grade())
            }
            (Some(rated), None) => format!("{rated}, {}: it is already full", rated.grade()),
            (Some(rated), Some((last, _))) => {
                format!(
                    "{rated}, {}: it takes techniques up to {}",
                    rated.grade(),
                    last.plain_name()
                )
            }
        }
    }

    /// The same as a sentence, and below it the number of steps of each technique.
    pub fn to_text(&self) -> String {
        let verb = if self.rated.is_some() { "rates" } else { "is" };
        let mut text = format!("The board {verb} {}.\n", self.summary());
        if let steps @ 1.. = self.techniques.iter().map(|&(_, count)| count as u64).sum() {
            let until = if self.rated.is_some_and(|rated| rated.more) {
                " until then"
            } else {
                ""
            };
            text += &format!("{}{until}:\n", counted(steps, "step"));
        }
        for &(technique, count) in self.techniques {
            text += &format!("{:>5}  {}\n", grouped(count as u64), technique.plain_name());
        }
        text
    }
}

impl fmt::Display for RateAnswer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.rated, self.verdict) {
            (Some(rated), _) => rated.fmt(f),
            (None, RecordVerdict::Unique) => f.write_str("unrated"),
            (None, verdict) => verdict.fmt(f),
        }
    }
}

struct Counts<'a>(&'a [(Technique, usize)]);

impl Serialize for Counts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            self.0
                .iter()
                .map(|(technique, count)| (technique.as_str(), count)),
        )
    }
}

impl Serialize for RateAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("RateAnswer", 5)?;
        object.serialize_field("verdict", &self.verdict)?;
        object.serialize_field("rating", &self.rated.map(|rated| f64::from(rated.rating)))?;
        object.serialize_field("more", &self.rated.is_some_and(|rated| rated.more))?;
        object.serialize_field("grade", &self.rated.map(|rated| rated.grade().as_str()))?;
        object.serialize_field("techniques", &Counts(self.techniques))?;
        object.end()
    }
}
