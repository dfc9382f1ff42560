//! What a user can say about an input, where its content leaves doubt.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use validoku::Shape;
use validoku::variant::{NamedRule, Regions, RuleError};

/// All that a front can ask of a reading. The default recognises everything from the content.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The layout.
    pub format: Option<Format>,
    /// The number of rows.
    pub size: Option<usize>,
    /// The boxes, which also fix the size.
    pub shape: Option<Shape>,
    /// How text spells digits.
    pub symbols: Option<Symbols>,
    /// The field of the board: a name, or a position from 1.
    pub column: Option<String>,
    /// The field of the label, named in the same way.
    pub label_column: Option<String>,
    /// The input whose record k is the label of record k. Whoever opens files joins the two, and a reader only leaves
    /// out the labels of its own input.
    pub label_file: Option<PathBuf>,
    /// Whether the records are puzzle and solution by turns.
    pub pairs: bool,
    /// How numbers stand for cells.
    pub encoding: Option<Encoding>,
    /// The one sheet of a workbook to read.
    pub sheet: Option<String>,
    /// Whether notes, and lines that are passed over, are errors.
    pub strict: bool,
    /// Whether to read the solution that comes with a puzzle.
    pub labels: bool,
    /// Whether pencil marks are wanted. If not, they are left out with a note.
    pub marks: bool,
    /// Rules for every board, beside any of its own. An empty list is `classic`, which drops those.
    pub rules: Option<Vec<NamedRule>>,
    /// More such rules, written in code as the keys of a `rules` field.
    pub rule_keys: serde_json::Map<String, serde_json::Value>,
    /// The regions of every board, which also fix the size.
    pub regions: Option<Regions>,
    /// Whether to keep the text of records that are lines.
    pub source: bool,
    /// With `source`, whether a Parquet row or an object that is not a line gets a line of JSON as its text.
    pub all_columns: bool,
    /// Read answers to puzzles of this shape. An unreadable answer keeps its place as a record in error, and where a
    /// record has a puzzle and a solution, the board is the solution.
    pub answers: Option<Shape>,
    /// What those answers are expected to be.
    pub answer_source: AnswerSource,
    /// Ends the reading once another thread sets it.
    pub interrupt: Option<Arc<AtomicBool>>,
}

/// What a file of answers is expected to hold, which decides between a model's column and the stored solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AnswerSource {
    /// What a model or a person wrote.
    #[default]
    Replies,
    /// The same, in the puzzles' own file. Its stored solutions would only be marked against themselves.
    RepliesBesidePuzzles,
    /// What was written for a single puzzle, so that a text with the marks of a reply is one answer.
    OneReply,
    /// Boards of any kind, unless the text shows itself to be a reply with a full grid.
    MaybeReply,
    /// The stored solutions.
    Solutions,
}

impl Options {
    /// The same options for an input whose labels play no part, such as the one that an audit is against.
    #[must_use]
    pub fn without_labels(&self) -> Self {
        Self {
            labels: false,
            label_column: None,
            label_file: None,
            pairs: false,
            ..self.clone()
        }
    }

    /// The value of [`rules`](Self::rules) for names with commas between them, or for `classic`.
    pub fn parse_rules(text: &str) -> Result<Vec<NamedRule>, RuleError> {
        if text.trim().eq_ignore_ascii_case("classic") {
            return Ok(Vec::new());
        }
        NamedRule::parse_list(text)
    }

    /// The size of the boards, if the options fix it.
    pub(crate) fn given_size(&self) -> Option<usize> {
        let mapped = self.regions.as_ref().map(Regions::shape);
        self.answers
            .or(self.shape)
            .or(mapped)
            .map(Shape::size)
            .or(self.size)
    }

    /// Whether a record's own rules are to be left out.
    pub fn drops_rules(&self) -> bool {
        self.rules.as_ref().is_some_and(Vec::is_empty)
    }

    /// Whether every board is under rules that the options give. An answer is under those of its puzzle.
    pub fn adds_rules(&self) -> bool {
        let has_names = self.rules.as_ref().is_some_and(|names| !names.is_empty());
        self.answers.is_none()
            && (has_names || !self.rule_keys.is_empty() || self.regions.is_some())
    }
}

/// The option that would settle a [`Problem`](crate::Problem), with its value where one is known to fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// The column of the boards.
    Column,
    /// This encoding.
    Encoding(Encoding),
    /// The column of the labels.
    LabelColumn,
    /// Taking the records for puzzle and solution by turns.
    Pairs,
    /// The sheet of the workbook.
    Sheet,
    /// The size of the boards.
    Size,
    /// The symbols.
    Symbols,
    /// The classic rules, in place of a record's own.
    ClassicRules,
}

impl Setting {
    /// The option's name, which is the same in every front but for how it joins words.
    pub fn name(self) -> &'static str {
        match self {
            Self::Column => "column",
            Self::Encoding(_) => "encoding",
            Self::LabelColumn => "label-column",
            Self::Pairs => "pairs",
            Self::Sheet => "sheet",
            Self::Size => "size",
            Self::Symbols => "symbols",
            Self::ClassicRules => "rules",
        }
    }

    /// The word for its value.
    pub fn value(self) -> Option<&'static str> {
        match self {
            Self::Encoding(encoding) => Some(Encoding::NAMES[encoding as usize]),
            Self::ClassicRules => Some("classic"),
            _ => None,
        }
    }
}

/// A word that is not among the choices of an option.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} is not one of {}", .choices.join(", "))]
pub struct UnknownName {
    found: String,
    choices: &'static [&'static str],
}

/// Declares an enum whose variants parse from, and print as, the words of a flag.
macro_rules! choices {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)+
        }

        impl $name {
            /// The words that parse.
            pub const NAMES: &'static [&'static str] = &[$($word),+];
        }

        impl std::str::FromStr for $name {
            type Err = UnknownName;

            fn from_str(word: &str) -> Result<Self, UnknownName> {
                $(if word.eq_ignore_ascii_case($word) {
                    return Ok(Self::$variant);
                })+
                Err(UnknownName { found: word.to_owned(), choices: Self::NAMES })
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(Self::NAMES[*self as usize])
            }
        }
    };
}

choices! {
    /// The layout of an input.
    Format {
        /// A board a line.
        Line = "line",
        /// A row a line.
        Grid = "grid",
        /// JSON, JSON Lines, or nested lists from any language.
        Json = "json",
        /// A table or a grid with commas, semicolons or tabs between its fields.
        Csv = "csv",
        /// A NumPy array.
        Npy = "npy",
        /// A Parquet table.
        Parquet = "parquet",
        /// OpenSudoku XML.
        Xml = "xml",
    }
}

choices! {
    /// How text spells digits.
    Symbols {
        /// `1` to `9`, then `A` to `P`.
        Standard = "standard",
        /// `0` to `9`, then `A` to `F`: `0` is the first digit.
        Hex = "0-F",
        /// `A` is the first digit.
        Letters = "A-P",
        /// Numbers from 1, with something between them.
        Decimal = "decimal",
    }
}

choices! {
    /// How numbers stand for cells.
    Encoding {
        /// Digits from 1, and either 0 or -1 for a blank.
        Plain = "plain",
        /// Digits from 2, and 1 for a blank.
        PlusOne = "plus-one",
        /// Digits from 0, and -1 for a blank.
        ZeroBased = "zero-based",
        /// A number for each digit of each cell: 1 for the cell's digit, and all 0 for a blank.
        OneHot = "one-hot",
    }
}

choices! {
    /// A layout that boards can be written in.
    Target {
        /// A board a line.
        Line = "line",
        /// A framed grid.
        Grid = "grid",
        /// JSON Lines, with `puzzle` and `solution`.
        Json = "json",
        /// A table with `puzzle` and `solution`.
        Csv = "csv",
        /// A JSON list of rows of one-character strings, a board a line.
        Rows = "rows",
        /// n x n x n characters on a line: for each cell, each digit or `.`.
        Marks = "marks",
        /// A link that f-puzzles and SudokuPad open.
        Fpuzzles = "fpuzzles",
    }
}

impl Target {
    /// Whether a board keeps its pencil marks in this layout.
    pub fn holds_marks(self) -> bool {
        self == Self::Marks || self.holds_rules()
    }

    /// Whether a board keeps its rules in this layout, and with them its label.
    pub fn holds_rules(self) -> bool {
        matches!(self, Self::Json | Self::Csv | Self::Fpuzzles)
    }
}
