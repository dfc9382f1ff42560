//! What a reader knows beyond the text in front of it.

use crate::cells::symbol::{Symbol, WrittenCell};
use crate::json_text;
use crate::names;
use crate::options::{AnswerSource, Encoding, Format, Options};
use crate::problem::{Problem, ProblemKind};
use crate::value::Node;
use std::sync::atomic::Ordering;

/// How many records a plan is made from, where that many have arrived.
pub const SAMPLE: usize = 32;

#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub options: &'a Options,
    /// The size of the input's boards, once it is settled.
    pub size: Option<usize>,
    /// How many fields deep the text is: a string in a table is at 1.
    pub depth: u8,
}

impl<'a> Context<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            size: options.given_size(),
            depth: 0,
        }
    }

    pub fn in_field(self) -> Self {
        Self {
            depth: self.depth + 1,
            ..self
        }
    }

    pub fn wants_answers(self) -> bool {
        self.options.answers.is_some()
    }

    /// Whether this is a model's reply, where only the last board counts.
    pub fn is_reply(self) -> bool {
        self.wants_answers() && self.depth > 0
    }

    /// The column and the format speak of the file, not of the text in its fields.
    pub fn column(self) -> Option<&'a str> {
        self.options.column.as_deref().filter(|_| self.depth == 0)
    }

    /// With a file of labels, the label's column is one of that file.
    pub fn label_column(self) -> Option<&'a str> {
        let is_here = self.depth == 0 && self.options.label_file.is_none();
        self.options.label_column.as_deref().filter(|_| is_here)
    }

    /// Either column that the options name, which shows that the input is a table.
    pub fn any_column(self) -> Option<&'a str> {
        self.column().or(self.label_column())
    }

    /// Whether a field under this name is the label: by the option, or else by the usual names.
    pub fn is_label_name(self, name: &str) -> bool {
        self.label_column().map_or_else(
            || names::is_label_name(name),
            |wanted| wanted.eq_ignore_ascii_case(name),
        )
    }

    /// Whether what a model wrote goes ahead of the stored solution.
    pub fn prefers_replies(self) -> bool {
        self.wants_answers() && self.options.answer_source != AnswerSource::Solutions
    }

    pub fn format(self) -> Option<Format> {
        self.options.format.filter(|_| self.depth == 0)
    }

    /// A copy of a record's line, if those are kept.
    pub fn source(self, line: &[u8]) -> Vec<u8> {
        if self.options.source && self.depth == 0 {
            line.to_vec()
        } else {
            Vec::new()
        }
    }

    /// An object as a line, if all columns are kept.
    pub fn source_of_object(self, object: &Node) -> Vec<u8> {
        if self.options.all_columns && self.depth == 0 {
            json_text::line_of(object)
        } else {
            Vec::new()
        }
    }

    pub fn check_interrupt(self) -> Result<(), Problem> {
        match &self.options.interrupt {
            Some(flag) if flag.load(Ordering::Relaxed) => Err(Problem::new(
                ProblemKind::Interrupted,
                "the reading was interrupted",
            )),
            _ => Ok(()),
        }
    }

    /// Whether rows of sixteen cells are each a 4x4 board, and not part of a 16x16 grid.
    pub fn are_4x4_boards<'r>(self, rows: impl Iterator<Item = &'r [WrittenCell]>) -> bool {
        match (self.size, self.format()) {
            (Some(size), _) => size != 16,
            (_, Some(Format::Line)) => true,
            (_, Some(Format::Grid)) => false,
            _ => {
                let large: Vec<bool> = rows.map(|row| !self.fits_4x4(row)).collect();
                let count = large.iter().filter(|&&large| large).count();
                // One slip in a list of 4x4 boards does not make it a grid, unless it has the rows of one.
                count == 0 || (large.len() != 16 && (count == 1 || count * 4 < large.len()))
            }
        }
    }

    fn fits_4x4(self, row: &[WrittenCell]) -> bool {
        let largest = 4 + usize::from(self.options.encoding == Some(Encoding::PlusOne));
        let is_letter = |cell: &WrittenCell| {
            cell.symbol.is_blank() || matches!(cell.symbol, Symbol::Letter('A'..='D' | 'a'..='d'))
        };
        row.iter().all(|cell| cell.symbol.value() <= largest) || row.iter().all(is_letter)
    }
}
