//! What is wrong with an input, or worth knowing about it, as data that each front words in its own way.

use crate::options::Setting;
use crate::place::{Part, Place, Position};
use std::sync::Arc;
use std::{fmt, io};

const MISSING: &str = "the board is missing";

/// An error or a note: its kind, its place, its cause, and what would settle it.
///
/// It prints as its cause and its remedies, without its place. The wording may change between releases.
#[derive(Clone, Debug)]
pub struct Problem(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ProblemKind,
    place: Place,
    cause: String,
    advice: Option<&'static str>,
    setting: Option<Setting>,
    count: u64,
    io: Option<Arc<io::Error>>,
}

/// The kinds of [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProblemKind {
    /// The system could not open or read the input: see [`Problem::io_error`].
    Io,
    /// The input has no board at all.
    NoBoard,
    /// The input is a picture, a document or unknown binary data.
    NotText,
    /// The input holds its data in a format that is not read.
    Unsupported,
    /// The input is beyond a limit.
    Limit,
    /// The file is cut off or corrupt, or its syntax is broken.
    Damaged,
    /// Something that should be a board is none: it has a stray symbol, or the wrong number of cells or rows.
    NotABoard,
    /// A record does not fit the plan of its file, or the file does not fit the options.
    Misfit,
    /// More than one reading fits. In a note, one of them was chosen.
    Ambiguous,
    /// Something was left out.
    LeftOut,
    /// The caller asked for the reading to stop.
    Interrupted,
}

impl Problem {
    /// Its kind.
    pub fn kind(&self) -> ProblemKind {
        self.0.kind
    }

    /// Where it is.
    pub fn place(&self) -> &Place {
        &self.0.place
    }

    /// What is wrong, without its place or any remedy.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// What to do to the file, such as "save the column as text".
    pub fn advice(&self) -> Option<&str> {
        self.0.advice
    }

    /// Whether a record is in error only because nothing is written where its board should be.
    #[doc(hidden)]
    pub fn is_missing(&self) -> bool {
        self.cause() == MISSING
    }

    /// The option that would settle it.
    pub fn setting(&self) -> Option<Setting> {
        self.0.setting
    }

    /// For a note, how many like it the input has, this one included. Otherwise 1.
    pub fn count(&self) -> u64 {
        self.0.count
    }

    /// The system's error, for the kind [`Io`](ProblemKind::Io).
    pub fn io_error(&self) -> Option<&io::Error> {
        self.0.io.as_deref()
    }

    /// The cause and its remedies, with the option as `spell` writes it: `--column`, say, or `column=`.
    pub fn wording(&self, spell: impl FnOnce(Setting) -> String) -> String {
        let mut text = self.cause().to_owned();
        if self.count() > 1 {
            text += &format!(" (and {} more like it)", self.count() - 1);
        }
        if let Some(advice) = self.advice() {
            text = format!("{text}; {advice}");
        }
        if let Some(setting) = self.setting() {
            let verb = if setting.value().is_some() {
                "try"
            } else {
                "settle it with"
            };
            text = format!("{text}; {verb} {}", spell(setting));
        }
        text
    }
}

/// For the fronts, which have problems of their own to report in the same way.
#[doc(hidden)]
impl Problem {
    pub fn new(kind: ProblemKind, cause: impl ToString) -> Self {
        Self(Box::new(Details {
            kind,
            place: Place::default(),
            cause: cause.to_string(),
            advice: None,
            setting: None,
            count: 1,
            io: None,
        }))
    }

    pub fn no_board() -> Self {
        Self::new(ProblemKind::NoBoard, "no board found")
    }

    pub fn with_setting(mut self, setting: Setting) -> Self {
        self.0.setting = Some(setting);
        self
    }

    pub fn with_place(mut self, place: Place) -> Self {
        self.0.place = place;
        self
    }
}

impl Problem {
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::new(ProblemKind::Damaged, cause)
    }

    pub(crate) fn limit(cause: impl ToString) -> Self {
        Self::new(ProblemKind::Limit, cause)
    }

    pub(crate) fn missing() -> Self {
        Self::not_a_board(MISSING)
    }

    pub(crate) fn too_long() -> Self {
        Self::limit("a record is longer than the limit of 1 MiB")
    }

    /// The note for a last line that is shorter than the others.
    pub(crate) fn cut_off() -> Self {
        Self::damaged("the file ends before this record does, so it may be cut off")
    }

    pub(crate) fn unclosed() -> Self {
        Self::damaged("this bracket is never closed: the record is cut short")
    }

    pub(crate) fn too_deep() -> Self {
        Self::limit("it is nested more than 16 levels deep")
    }

    pub(crate) fn unsupported(cause: impl ToString) -> Self {
        Self::new(ProblemKind::Unsupported, cause)
    }

    pub(crate) fn not_a_board(cause: impl ToString) -> Self {
        Self::new(ProblemKind::NotABoard, cause)
    }

    pub(crate) fn misfit(cause: impl ToString) -> Self {
        Self::new(ProblemKind::Misfit, cause)
    }

    pub(crate) fn ambiguous(cause: impl ToString) -> Self {
        Self::new(ProblemKind::Ambiguous, cause)
    }

    pub(crate) fn left_out(cause: impl ToString) -> Self {
        Self::new(ProblemKind::LeftOut, cause)
    }

    pub(crate) fn with_advice(mut self, advice: &'static str) -> Self {
        self.0.advice = Some(advice);
        self
    }

    pub(crate) fn with_cause(mut self, cause: String) -> Self {
        self.0.cause = cause;
        self
    }

    pub(crate) fn at(mut self, position: Position) -> Self {
        self.0.place.position = position;
        self
    }

    /// As [`at`](Self::at), unless it has a line already.
    pub(crate) fn or_at(self, position: Position) -> Self {
        if self.place().line().is_some() {
            self
        } else {
            self.at(position)
        }
    }

    pub(crate) fn within(mut self, part: &Part) -> Self {
        self.0.place.part = part.clone();
        self
    }

    pub(crate) fn count_another(&mut self) {
        self.0.count += 1;
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.wording(|setting| match setting.value() {
            Some(value) => format!("the {} {value}", setting.name()),
            None => format!("the option `{}`", setting.name()),
        }))
    }
}

impl std::error::Error for Problem {}

/// A layer under the reader reports its own problems inside an [`io::Error`], and they come out whole.
impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(|error| {
            let mut problem = Self::new(ProblemKind::Io, &error);
            problem.0.io = Some(Arc::new(error));
            problem
        })
    }
}

impl From<Problem> for io::Error {
    fn from(problem: Problem) -> Self {
        Self::other(problem)
    }
}

/// The start of some text, in quotes, for a message.
pub(crate) fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(30).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("{start:?}{more}")
}

/// A few names, for a message.
pub(crate) fn listed(names: &[impl AsRef<str>]) -> String {
    let shown = Vec::from_iter(names.iter().take(8).map(|name| excerpt(name.as_ref())));
    shown.join(", ")
        + if names.len() > shown.len() {
            ", ..."
        } else {
            ""
        }
}
