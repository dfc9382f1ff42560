//! Ratings and grades. Users store them, so neither the scale nor the limits of a grade can ever change.

use std::fmt;
use std::str::FromStr;

/// A value on the scale of Sudoku Explainer 1.2.1, in steps of 0.1. It prints and parses as `7.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rating(u8);

impl Rating {
    /// The least that a puzzle rates when the techniques run out.
    pub(crate) const OF_SEARCH: Self = Self(95);
    /// Above the value of any step.
    pub(crate) const NO_CEILING: Self = Self(u8::MAX);

    /// The rating with this many tenths: 72 is 7.2.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// The rating times ten.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The grade that it falls in.
    pub const fn grade(self) -> Grade {
        match self.0 {
            ..15 => Grade::Easy,
            15..25 => Grade::Medium,
            25..50 => Grade::Hard,
            _ => Grade::Diabolical,
        }
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        Self::from(rating.0) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl FromStr for Rating {
    type Err = ScaleError;

    fn from_str(text: &str) -> Result<Self, ScaleError> {
        let tenths = text.parse::<f64>().unwrap_or(f64::NAN) * 10.0;
        let is_on_scale = (0.0..=200.0).contains(&tenths) && (tenths - tenths.round()).abs() < 1e-6;
        is_on_scale
            .then_some(Self(tenths.round() as u8))
            .ok_or_else(|| ScaleError::new(text, "a rating from 0.0 to 20.0, in steps of 0.1"))
    }
}

/// A band of ratings. It prints and parses as its word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Grade {
    /// Below 1.5.
    Easy,
    /// From 1.5 to 2.4.
    Medium,
    /// From 2.5 to 4.9.
    Hard,
    /// 5.0 and above.
    Diabolical,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Diabolical];

    /// The grade's word.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Diabolical => "diabolical",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Grade {
    type Err = ScaleError;

    fn from_str(text: &str) -> Result<Self, ScaleError> {
        let is_named = |grade: &Self| grade.as_str().eq_ignore_ascii_case(text);
        (Self::ALL.into_iter().find(is_named))
            .ok_or_else(|| ScaleError::new(text, "a grade: easy, medium, hard or diabolical"))
    }
}

/// Text that is not a [`Rating`], or not a [`Grade`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct ScaleError {
    text: String,
    expected: &'static str,
}

impl ScaleError {
    fn new(text: &str, expected: &'static str) -> Self {
        let text = text.to_owned();
        Self { text, expected }
    }
}
