//! CSV and TSV tables, with a board in a column or across the fields of each record.

mod clean;
mod layout;
mod record;

pub use layout::Layout;

use super::cell::{Mark, Place, Symbol};
use super::clean::Clean;
use super::draft::{Cells, Context, Draft, DraftLabel};
use super::input::Input;
use super::reader::Records;
use super::{ReadError, field};
use clean::CleanLayout;
use record::Extent;
use std::collections::VecDeque;
use std::ops::Range;

pub struct Table {
    input: Input,
    layout: Layout,
}

impl Table {
    pub fn new(input: Input, layout: Layout) -> Self {
        Self { input, layout }
    }

    /// The record that was split last, or `None` for a line that is no record.
    fn draft(&self, extent: Extent, context: Context<'_>) -> Option<Draft> {
        let Layout {
            splitter,
            columns,
            header,
            width,
        } = &self.layout;
        let (line, place) = (
            self.input.text(extent.first_line),
            Place::new(self.input.line(), 0),
        );
        if let Some(flaw) = extent.flaw {
            return Some(Draft::flaw(place, flaw));
        }
        if !context.wants_answers() && (splitter.filled() == 0 || line == header.trim_ascii_end()) {
            return None;
        }
        if !context.wants_answers() && splitter.len() != *width {
            let is_note = line.starts_with(b"#")
                || line.starts_with(b"```")
                || (splitter.len() == 1
                    && field::board_in(&splitter.text(0), place, context).is_none()
                    && splitter.text(0).contains(char::is_alphabetic)
                    && splitter.text(0).contains(' '));
            if is_note {
                return None;
            }
        }
        if columns.board.len() > 1 && splitter.len() != *width {
            return Some(Draft::flaw(
                place,
                format!("{} fields where {width} were expected", splitter.len()),
            ));
        }
        let draft = Draft::new(place, self.cells(columns.board.clone(), line, context));
        let has_text = |label: &Range<usize>| {
            label
                .clone()
                .any(|index| !splitter.bytes(index).trim_ascii().is_empty())
        };
        Some(match columns.label.clone().filter(has_text) {
            Some(label) if label.len() == 1 => draft.with_solution(context, || DraftLabel {
                text: splitter.text(label.start).into(),
                cells: self.cells(label, line, context),
            }),
            Some(label) => draft.with_solution(context, || {
                DraftLabel::of_cells(self.cells(label, line, context))
            }),
            None => draft,
        })
    }

    fn cells(&self, fields: Range<usize>, line: &[u8], context: Context<'_>) -> Cells {
        let splitter = &self.layout.splitter;
        let place = Place::new(self.input.line(), 0);
        if fields.len() > 1 {
            return Cells::Marks(
                fields
                    .map(|index| Mark {
                        symbol: Symbol::of_cell(splitter.text(index).trim()),
                        place,
                    })
                    .collect(),
            );
        }
        let start = memchr::memmem::find(line, splitter.bytes(fields.start));
        let column = start.map_or(0, |start| {
            String::from_utf8_lossy(&line[..start]).chars().count() as u64 + 1
        });
        field::required_board_in(
            &splitter.text(fields.start),
            Place::new(self.input.line(), column),
            context,
        )
    }
}

impl Records for Table {
    fn step(&mut self, context: Context<'_>, out: &mut VecDeque<Draft>) -> Result<bool, ReadError> {
        if self.input.needs_more() {
            return self.input.fill().map(|_| true);
        }
        let Some(extent) = self.layout.splitter.split(&mut self.input, 0)? else {
            return Ok(false);
        };
        let source = context.source(&self.input.buffered()[..extent.next]);
        out.extend(
            self.draft(extent, context)
                .map(|draft| Draft { source, ..draft }),
        );
        if extent.first_line.is_too_long() {
            self.input.skip_line()?;
        } else {
            self.input.consume_lines(extent.next, extent.lines);
        }
        Ok(true)
    }

    fn take_clean(&mut self, clean: &mut Clean<'_>) {
        let columns = &self.layout.columns;
        if columns.board.len() == 1 {
            let layout = CleanLayout {
                delimiter: self.layout.splitter.delimiter,
                cells: clean.shape.cell_count(),
                board: columns.board.start,
                label: columns.label.as_ref().map(|label| label.start),
            };
            clean.take_lines(&mut self.input, |text| layout.split(text));
        }
    }

    fn may_stall(&self) -> bool {
        self.input.may_stall()
    }

    fn header(&self) -> &[u8] {
        &self.layout.header
    }
}
