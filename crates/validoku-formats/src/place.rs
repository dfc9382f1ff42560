//! Where something stands in an input.

use std::fmt;
use std::sync::Arc;

/// Where a record or a problem is. It prints as `3:41`, `shard.csv:3:41` or `Easy!C4`, or as nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub(crate) part: Part,
    pub(crate) position: Position,
}

impl Place {
    /// The member of the archive.
    pub fn member(&self) -> Option<&str> {
        self.part.member.as_deref()
    }

    /// The sheet of the workbook.
    pub fn sheet(&self) -> Option<&str> {
        self.part.sheet.as_deref()
    }

    /// The line, or the row of the sheet, from 1. Arrays and Parquet tables have none.
    pub fn line(&self) -> Option<u64> {
        self.position.line()
    }

    /// The character of the line, or the column of the sheet, from 1.
    pub fn column(&self) -> Option<u64> {
        self.position.column()
    }

    /// The same line as a whole. A sheet's cell stays.
    #[doc(hidden)]
    pub fn without_character(&self) -> Self {
        self.part.place(self.position.roughly())
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A control character in a name would break a message's line, or drive the terminal.
        let name = |name: &str| name.replace(char::is_control, "\u{fffd}");
        let mut parts = Vec::from_iter(self.member().map(name));
        match (self.sheet().map(name), self.line()) {
            (Some(sheet), Some(row)) => {
                let column = column_letters(self.column().unwrap_or(1));
                parts.push(format!("{sheet}!{column}{row}"));
            }
            (Some(sheet), None) => parts.push(sheet),
            (None, line) => {
                let numbers = line.into_iter().chain(line.and(self.column()));
                parts.extend(numbers.map(|number| number.to_string()));
            }
        }
        f.write_str(&parts.join(":"))
    }
}

/// `A` for 1, and `AA` for 27.
fn column_letters(column: u64) -> String {
    match column.checked_sub(1) {
        Some(index) => format!(
            "{}{}",
            column_letters(index / 26),
            char::from(b'A' + (index % 26) as u8)
        ),
        None => String::new(),
    }
}

/// A stretch of an input that has a plan of its own. A plain file is one part, with no name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Part {
    pub member: Option<Arc<str>>,
    pub sheet: Option<Arc<str>>,
}

impl Part {
    pub fn place(&self, position: Position) -> Place {
        Place {
            part: self.clone(),
            position,
        }
    }
}

/// A line and a column, from 1, with 0 for unknown. They share a word because every cell carries one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position(u64);

impl Position {
    const COLUMN_MASK: u64 = (1 << 23) - 1;
    /// Set where columns count the fields of a sheet, not characters.
    const IN_SHEET: u64 = 1 << 23;
    const LINE_SHIFT: u32 = 24;

    pub fn new(line: u64, column: u64) -> Self {
        Self(line << Self::LINE_SHIFT).with_column(column)
    }

    pub fn in_sheet(self) -> Self {
        Self(self.0 | Self::IN_SHEET)
    }

    pub fn is_in_sheet(self) -> bool {
        self.0 & Self::IN_SHEET != 0
    }

    pub fn line(self) -> Option<u64> {
        Some(self.0 >> Self::LINE_SHIFT).filter(|&line| line != 0)
    }

    pub fn column(self) -> Option<u64> {
        Some(self.0 & Self::COLUMN_MASK).filter(|&column| column != 0)
    }

    pub fn with_column(self, column: u64) -> Self {
        let column = if column > Self::COLUMN_MASK {
            0
        } else {
            column
        };
        Self(self.0 & !Self::COLUMN_MASK | column)
    }

    /// The position so many lines further down.
    pub fn down(self, lines: u64) -> Self {
        Self(self.0 + (lines << Self::LINE_SHIFT))
    }

    pub fn whole_line(self) -> Self {
        self.with_column(0)
    }

    /// The position without a column of characters, for what has none in the input. A sheet's cell stays.
    pub fn roughly(self) -> Self {
        if self.is_in_sheet() {
            self
        } else {
            self.whole_line()
        }
    }

    /// The position so many characters further along the line.
    pub fn plus(self, characters: usize) -> Self {
        match self.column() {
            Some(column) if !self.is_in_sheet() => self.with_column(column + characters as u64),
            _ => self,
        }
    }
}
