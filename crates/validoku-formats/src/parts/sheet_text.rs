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
    /// Whether the rows that the file lacks are known to be no part of a grid.
    has_whole_grids: bool,
    rows_written: u64,
    fields: Vec<String>,
    text: Cursor<Vec<u8>>,
}

impl SheetText {
    pub fn new(sheet: Sheet) -> Self {
        let (mut survey, mut fields) = (sheet.clone(), Vec::new());
        let (mut width, mut drawn_size, mut has_long_text) = (0, None, false);
        let mut outline = Outline::default();
        while let Some(number) = survey.next_row(&mut fields) {
            outline.add(number, &fields);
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
        let drawn_size = drawn_size
            .or(outline.small_drawn_size())
            .filter(|_| !has_long_text);
        Self {
            sheet,
            width,
            drawn_size,
            has_whole_grids: drawn_size.is_some() || outline.is_in_nines(),
            rows_written: 0,
            fields,
            text: Cursor::default(),
        }
    }

    /// The size of drawn grids that are so small that their margin could make them look like larger ones.
    pub fn small_size(&self) -> Option<usize> {
        // Once the size is 4, a longer row is taken for a whole board.
        self.drawn_size
            .filter(|&size| size < 9 && (size > 4 || self.width <= 9))
    }

    pub fn is_empty(&self) -> bool {
        self.sheet.clone().next_row(&mut Vec::new()).is_none()
    }

    fn write_row(&mut self, number: u64) {
        let text = self.text.get_mut();
        let missing = number - 1 - std::mem::replace(&mut self.rows_written, number);
        let commas = if self.has_whole_grids || missing > MOST_BLANK_ROWS {
            0
        } else {
            self.width.saturating_sub(1)
        };
        text.extend((",".repeat(commas) + "\n").repeat(missing as usize).bytes());
        let mut is_drawn = false;
        for run in self.fields.split_mut(|field| field.is_empty()) {
            is_drawn = Some(run.len()) == self.drawn_size && is_cells(run);
            let blank = if is_drawn { "." } else { "" };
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
        // A row that ends in a drawn grid has no blanks beyond it.
        let width = if is_drawn { 0 } else { self.width };
        text.resize(text.len() + width.saturating_sub(self.fields.len()), b',');
        text.push(b'\n');
    }
}

/// How the rows that hold nothing but cells lie in a sheet.
#[derive(Default)]
struct Outline {
    last_row: u64,
    /// The height of the latest block of such rows, and whether an earlier one was not nine.
    height: usize,
    has_other_height: bool,
    /// The lengths of the shortest and the longest run of cells.
    lengths: Option<(usize, usize)>,
    largest: usize,
    has_formatted_blank: bool,
}

impl Outline {
    fn add(&mut self, number: u64, fields: &[String]) {
        if !is_cells(fields) {
            return;
        }
        if number != std::mem::replace(&mut self.last_row, number) + 1 {
            self.has_other_height |= !matches!(std::mem::take(&mut self.height), 0 | 9);
        }
        self.height += 1;
        for run in fields.split(String::is_empty).filter(|run| !run.is_empty()) {
            let (shortest, longest) = self.lengths.unwrap_or((usize::MAX, 0));
            self.lengths = Some((shortest.min(run.len()), longest.max(run.len())));
            for field in run {
                self.largest = self.largest.max(Symbol::of_cell(field.trim()).value());
                self.has_formatted_blank |= field == FORMATTED_BLANK;
            }
        }
    }

    fn is_in_nines(&self) -> bool {
        self.height == 9 && !self.has_other_height && self.largest <= 9
    }

    /// The size of small grids that are drawn in full, though their last digit is no clue.
    fn small_drawn_size(&self) -> Option<usize> {
        let (size, longest) = self.lengths?;
        let fits = matches!((size, self.largest), (4, 1..=4) | (6, 5..=6) | (8, 7..=8));
        (fits && size == longest && self.height == size && self.has_formatted_blank).then_some(size)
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
