//! What a user can say about an input, where its content leaves doubt.

use validoku::Shape;

/// How to read an input. The default recognises everything from the content.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// `--format`.
    pub format: Option<Format>,
    /// `--size`: the number of rows.
    pub size: Option<usize>,
    /// `--box`, which also fixes the size.
    pub shape: Option<Shape>,
    /// `--symbols`.
    pub symbols: Option<Symbols>,
    /// `--column`: a name, or a position from 1.
    pub column: Option<String>,
    /// `--encoding`.
    pub encoding: Option<Encoding>,
    /// Whether to read the solution that comes with a puzzle.
    pub labels: bool,
    /// Whether to keep the text of records that are lines.
    pub source: bool,
    /// Read answers to puzzles of this shape. An unreadable answer keeps its place as a record in error, and where a
    /// record has a puzzle and a solution, the board is the solution.
    pub answers: Option<Shape>,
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
    }
}
