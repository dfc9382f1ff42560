//! A sheet as the CSV that it would be saved as, with a line for each row.

use crate::cells::sizes::is_size;
use crate::cells::symbol::Symbol;
use crate::limits::COLUMNS;
use crate::unwrap::workbook::{FORMATTED_BLANK, Sheet};
use std::io::{self, Cursor, Read};

/// More empty rows than this are no part of a grid, and are not filled out with empty fields.
const MOST_BLANK_ROWS: u64 = 25;

/// Formatted cells with nothing in them widen a sheet only so far.
const WIDEST_DRAWING: usize = 64;

pub struct SheetText {
    sheet: Sheet,
    /// The number of fields that each row is filled out to.
    width: usize,
    /// The size of the grids whose blank cells the file has, for their borders. Those show where each grid ends, and
    /// a row that the file lacks is then no part of one.
    drawn_size: Option<usize>,
    rows_written: u64,
    fields: Vec<String>,
    text: Cursor<Vec<u8>>,
}

impl SheetText {
    pub fn new(sheet: Sheet) -> Self {
        let (mut survey, mut fields) = (sheet.clone(), Vec::new());
        let (mut width, mut drawn_size, mut has_long_text) = (0, None, false);
        while survey.next_row(&mut fields).is_some() {
            // A stray cell far to the right must not widen every row.
            let used = fields
                .iter()
                .rposition(|field| !field.trim().is_empty())
                .map_or(0, |last| last + 1);
            width = width.max(if fields.len() <= WIDEST_DRAWING {
                fields.len()
            } else if used <= COLUMNS {
                used
            } else {
                0
            });
            has_long_text |= fields
                .iter()
                .any(|field| field.len() >= 16 && !field.contains(' '));
            drawn_size =
                drawn_size.or_else(|| fields.split(String::is_empty).find_map(size_drawn_by));
        }
        Self {
            sheet,
            width,
            drawn_size: drawn_size.filter(|_| !has_long_text),
            rows_written: 0,
            fields,
            text: Cursor::default(),
        }
    }

    fn write_row(&mut self, number: u64) {
        let text = self.text.get_mut();
        let missing = number - 1 - std::mem::replace(&mut self.rows_written, number);
        let commas = if self.drawn_size.is_some() || missing > MOST_BLANK_ROWS {
            0
        } else {
            self.width.saturating_sub(1)
        };
        text.extend((",".repeat(commas) + "\n").repeat(missing as usize).bytes());
        for run in self.fields.split_mut(|field| field.is_empty()) {
            let blank = if Some(run.len()) == self.drawn_size && is_cells(run) {
                "."
            } else {
                ""
            };
            run.iter_mut()
                .filter(|field| *field == FORMATTED_BLANK)
                .for_each(|field| blank.clone_into(field));
        }
        while self.fields.len() > self.width && self.fields.pop_if(|last| last.is_empty()).is_some()
        {
        }
        for (index, field) in self.fields.iter().enumerate() {
            text.extend((index > 0).then_some(b','));
            if field.contains([',', '"', '\n', '\r']) {
                // A line is a row, so a line break becomes Unicode's line separator.
                let field = field
                    .replace('"', "\"\"")
                    .replace("\r\n", "\n")
                    .replace(['\n', '\r'], "\u{2028}");
                text.extend(format!("\"{field}\"").bytes());
            } else {
                text.extend(field.bytes());
            }
        }
        text.resize(
            text.len() + self.width.saturating_sub(self.fields.len()),
            b',',
        );
        text.push(b'\n');
    }
}

fn is_cells(run: &[String]) -> bool {
    run.iter()
        .all(|field| Symbol::of_word(field.trim()).is_some() || field.starts_with('#'))
}

/// The size of the grid that a run of a row's cells is drawn for. A wider area may be coloured around a 9x9 grid.
fn size_drawn_by(run: &[String]) -> Option<usize> {
    let has = |test: &dyn Fn(&str) -> bool| run.iter().any(|field| test(field));
    let has_last_digit = has(&|field| Symbol::of_cell(field.trim()).value() == run.len());
    (is_size(run.len())
        && is_cells(run)
        && has(&|field| field == FORMATTED_BLANK)
        && (run.len() == 9 || has_last_digit))
        .then_some(run.len())
}

impl Read for SheetText {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.text.position() == self.text.get_ref().len() as u64 {
            self.text.get_mut().clear();
            self.text.set_position(0);
            while self.text.get_ref().len() < buffer.len()
                && let Some(number) = self.sheet.next_row(&mut self.fields)
            {
                self.write_row(number);
            }
        }
        self.text.read(buffer)
    }
}
