//! Errors and notes, as JavaScript gets them.

use serde::Serialize;
use std::fmt::Display;
use validoku::{BoardError, OutOfBudget};
use validoku_formats::{Place, Problem, ProblemKind, Setting};

pub type Notes = Vec<Fault>;

/// An error or a note.
#[derive(Debug, Serialize)]
pub struct Fault(Box<Details>);

#[derive(Debug, Serialize)]
struct Details {
    kind: &'static str,
    message: String,
    #[serde(flatten)]
    place: PlaceKeys,
    #[serde(skip_serializing_if = "Option::is_none")]
    option: Option<String>,
}

#[derive(Debug, Default, Serialize)]
pub struct PlaceKeys {
    place: String,
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    member: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<String>,
}

impl From<&Place> for PlaceKeys {
    fn from(place: &Place) -> Self {
        Self {
            place: place.to_string(),
            line: place.line(),
            column: place.column(),
            member: place.member().map(str::to_owned),
            sheet: place.sheet().map(str::to_owned),
        }
    }
}

impl Fault {
    /// `kind` is a word of `ProblemKind` in `js/src/types/boards.ts`.
    pub fn new(kind: &'static str, message: impl Display) -> Self {
        Self(Box::new(Details {
            kind,
            message: message.to_string(),
            place: PlaceKeys::default(),
            option: None,
        }))
    }

    pub fn not_a_board(message: impl Display) -> Self {
        Self::new("not_a_board", message)
    }

    pub fn of_option(name: &str, message: impl Display) -> Self {
        Self::new("option", format!("{name}: {message}")).naming(name)
    }

    pub fn out_of_time(message: impl Display) -> Self {
        Self::new(
            "timeout",
            format!("{message}; allow more seconds with the option timeout"),
        )
        .naming("timeout")
    }

    fn naming(mut self, option: &str) -> Self {
        self.0.option = Some(option.to_owned());
        self
    }

    /// Says which argument it is about.
    pub fn within(mut self, argument: &str) -> Self {
        self.0.message = format!("{argument}: {}", self.0.message);
        self
    }

    /// Gives it this place, unless it has one.
    pub fn or_at(mut self, place: &Place) -> Self {
        if self.0.place.place.is_empty() {
            self.0.place = place.into();
        }
        self
    }

    /// For text that the caller never saw, such as an array written out.
    pub fn without_place(mut self) -> Self {
        self.0.place = PlaceKeys::default();
        self
    }
}

fn option_name(setting: Setting) -> &'static str {
    match setting {
        Setting::LabelColumn => "labelColumn",
        _ => setting.name(),
    }
}

impl From<&Problem> for Fault {
    fn from(problem: &Problem) -> Self {
        let kind = match problem.kind() {
            ProblemKind::NoBoard => "no_board",
            ProblemKind::NotText => "not_text",
            ProblemKind::Unsupported => "unsupported",
            ProblemKind::Limit => "limit",
            ProblemKind::NotABoard => "not_a_board",
            ProblemKind::Misfit => "misfit",
            ProblemKind::Ambiguous => "ambiguous",
            ProblemKind::LeftOut => "left_out",
            _ => "damaged",
        };
        let message = problem.wording(|setting| match setting.value() {
            Some(value) => format!("{{ {}: {value:?} }}", option_name(setting)),
            None => format!("the option {}", option_name(setting)),
        });
        Self(Box::new(Details {
            kind,
            message,
            place: problem.place().into(),
            option: problem
                .setting()
                .map(|setting| option_name(setting).to_owned()),
        }))
    }
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self::from(&problem)
    }
}

impl From<BoardError> for Fault {
    fn from(error: BoardError) -> Self {
        Self::not_a_board(error)
    }
}

impl From<OutOfBudget> for Fault {
    fn from(error: OutOfBudget) -> Self {
        Self::out_of_time(error)
    }
}
