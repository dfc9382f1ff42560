//! Passing records on with all their columns, under one header.

use crate::csv_row::{self, RowSplitter};
use crate::stream::Batch;
use std::borrow::Cow;
use validoku_formats::internal::{Heading, Label, Options, Record, Target, decode, write_puzzle};

/// Records that cannot go under the header of the earlier ones.
#[derive(Debug, thiserror::Error)]
#[error(
    "{later}: it has {later_layout}, but {first} has {first_layout}, and one output cannot hold both; take them one at a time"
)]
pub struct MixedLayouts {
    first: String,
    first_layout: String,
    later: String,
    later_layout: String,
}

/// The layout that the first record has given the output.
pub struct Relay {
    /// Whether the labels come from a file of their own, and so are in no record's text.
    has_labels_apart: bool,
    has_left_labels: bool,
    splitter: RowSplitter,
    first: Option<(Layout<'static>, String)>,
}

#[derive(Clone)]
enum Layout<'a> {
    /// A table, or lines with no columns.
    Under(Cow<'a, Heading>),
    Objects,
}

/// The table of records that have no text of their own, and a label.
fn puzzles_and_solutions() -> Heading {
    Heading {
        text: b"puzzle,solution\n".into(),
        delimiter: Some(b','),
        names: vec!["puzzle".into(), "solution".into()],
    }
}

/// Whether two headers say the same, whatever their quotes and line endings.
fn agree(a: &Heading, b: &Heading) -> bool {
    let has_same_text = || a.text.trim_ascii() == b.text.trim_ascii();
    (a.delimiter, &a.names) == (b.delimiter, &b.names)
        && ((a.delimiter.is_some() && a.text.is_empty() == b.text.is_empty()) || has_same_text())
}

impl Layout<'_> {
    fn description(&self) -> String {
        match self {
            Self::Objects => "JSON objects".into(),
            Self::Under(heading) if heading.text.is_empty() && heading.delimiter.is_some() => {
                format!("{} columns and no header", heading.names.len())
            }
            Self::Under(heading) if heading.text.is_empty() => "no header".into(),
            Self::Under(heading) => {
                let header = String::from_utf8_lossy(heading.text.trim_ascii());
                let cut = if header.chars().count() > 80 {
                    "..."
                } else {
                    ""
                };
                format!("the header {:?}", format!("{header:.80}{cut}"))
            }
        }
    }

    /// Whether a board and its label alone make a record of it.
    fn takes_bare_boards(&self) -> bool {
        match self {
            Self::Under(heading) => {
                heading.delimiter.is_none() || agree(heading, &puzzles_and_solutions())
            }
            Self::Objects => true,
        }
    }

    fn is_plain_text(&self) -> bool {
        !matches!(self, Self::Under(heading) if heading.delimiter.is_some())
    }
}

impl Relay {
    /// The options under which records keep all that they came with.
    pub fn reading(options: &Options) -> Options {
        Options {
            labels: true,
            source: true,
            all_columns: true,
            ..options.clone()
        }
    }

    /// For records that are read with these options.
    pub fn new(options: &Options) -> Self {
        Self {
            has_labels_apart: options.label_file.is_some(),
            has_left_labels: false,
            splitter: RowSplitter::default(),
            first: None,
        }
    }

    /// A record's own text, unless that is a bare board whose label would be left behind.
    fn text_of<'a>(&self, batch: &Batch, record: Record<'a>) -> Option<&'a [u8]> {
        let cells = batch.chunk.boards().shape().cell_count();
        let is_bare = |text: &[u8]| {
            record.board.is_ok()
                && batch.chunk.heading().delimiter.is_none()
                && text.trim_ascii().len() == cells
        };
        record
            .source
            .filter(|text| !(self.has_labels_apart && is_bare(text)))
    }

    /// Text stays as it is. A sheet's row was never text, and in a CSV its words must not become formulas.
    fn as_written<'a>(&mut self, text: &'a [u8], batch: &Batch, record: Record) -> Cow<'a, [u8]> {
        match batch.chunk.heading().delimiter {
            Some(delimiter) if record.place().sheet().is_some() => csv_row::line_of(
                self.splitter.fields(&decode(text), delimiter, record),
                delimiter,
            )
            .into(),
            _ => text.into(),
        }
    }

    /// What is to be said once the records have been written.
    pub fn note(&self) -> Option<&'static str> {
        self.has_left_labels
            .then_some("the records are written as they came in, without these solutions")
    }

    /// Checks that a record can follow the earlier ones. For the first, it gives the header that is due.
    pub fn admit(&mut self, batch: &Batch, record: Record) -> Result<Vec<u8>, MixedLayouts> {
        let heading = batch.chunk.heading();
        let text = self.text_of(batch, record);
        self.has_left_labels |= self.has_labels_apart && text.is_some() && record.board.is_ok();
        let layout = match (text, record.board) {
            _ if heading.delimiter.is_some() => Layout::Under(Cow::Borrowed(heading)),
            (_, Err(_)) if heading.text.is_empty() => return Ok(Vec::new()),
            (Some(text), _) if text.trim_ascii_start().starts_with(b"{") => Layout::Objects,
            (None, _)
                if self
                    .first
                    .as_ref()
                    .is_some_and(|first| first.0.takes_bare_boards()) =>
            {
                return Ok(Vec::new());
            }
            (None, Ok(index)) if batch.chunk.label(index) != Label::Absent => {
                Layout::Under(Cow::Owned(puzzles_and_solutions()))
            }
            _ => Layout::Under(Cow::Borrowed(heading)),
        };
        let Some((first, name)) = &self.first else {
            let owned = match layout {
                Layout::Under(heading) => Layout::Under(Cow::Owned(heading.into_owned())),
                Layout::Objects => Layout::Objects,
            };
            let header = match &owned {
                Layout::Under(own) if !own.text.is_empty() => {
                    self.as_written(&own.text, batch, record).into_owned()
                }
                _ => Vec::new(),
            };
            self.first = Some((owned, batch.part_name()));
            return Ok(header);
        };
        match (first, &layout) {
            (Layout::Objects, Layout::Objects) => Ok(Vec::new()),
            (Layout::Under(a), Layout::Under(b)) if agree(a, b) => Ok(Vec::new()),
            // One text may have lines of both kinds, and reads back as it was.
            _ if first.is_plain_text() && layout.is_plain_text() && *name == batch.part_name() => {
                Ok(Vec::new())
            }
            _ => Err(MixedLayouts {
                first: name.clone(),
                first_layout: first.description(),
                later: batch.part_name(),
                later_layout: layout.description(),
            }),
        }
    }

    /// Appends a record that was admitted. One that has neither text nor a board leaves only its message.
    pub fn write(&mut self, batch: &Batch, record: Record, out: &mut Vec<u8>) {
        if let Some(text) = self.text_of(batch, record) {
            out.extend_from_slice(&self.as_written(text, batch, record));
            out.extend((!matches!(out.last(), Some(b'\n' | b'\r'))).then_some(b'\n'));
        } else if let (Ok(index), Some((layout, _))) = (record.board, &self.first) {
            let target = if matches!(layout, Layout::Objects) {
                Target::Json
            } else {
                Target::Csv
            };
            let (puzzle, label) = (batch.chunk.own_puzzle(index), batch.chunk.label(index));
            write_puzzle(out, target, !layout.is_plain_text(), &puzzle, label);
        }
    }

    /// What the output is, if a file with this extension would be taken for something else.
    pub(crate) fn format_unlike(&self, extension: &str) -> Option<&'static str> {
        const FORMATS: &str = "csv tsv json jsonl ndjson parquet pq arrow feather xlsx xls ods npy npz xml zip gz zst bz2 xz";
        let (format, fitting) = match &self.first.as_ref()?.0 {
            Layout::Objects => ("JSON Lines", &["jsonl", "ndjson"][..]),
            Layout::Under(heading) => match heading.delimiter {
                Some(b'\t') => ("TSV", &["tsv"][..]),
                Some(_) => ("CSV", &["csv"][..]),
                None => (
                    "text with a record a line",
                    &["csv", "tsv", "jsonl", "ndjson"][..],
                ),
            },
        };
        (FORMATS.split(' ').any(|known| known == extension) && !fitting.contains(&extension))
            .then_some(format)
    }
}
