//! The sheets of a workbook. Each is read as the CSV that it would be saved as, a line to a row.

use super::part::{Opened, Parts};
use crate::account::Account;
use crate::context::Context;
use crate::limits::COLUMNS;
use crate::place::Part;
use crate::plan;
use crate::problem::{Problem, listed};
use crate::storage::Storage;
use crate::unwrap::buffer::TextBuffer;
use crate::unwrap::workbook::{Sheet, Workbook};
use std::collections::VecDeque;
use std::io::{self, Cursor, Read};

/// More empty rows than this are no part of a grid, and are not filled out with empty fields.
const MOST_BLANK_ROWS: u64 = 25;

struct Sheets {
    workbook: Workbook,
    outer: Part,
    due: VecDeque<(usize, String)>,
}

pub fn open(storage: Storage, outer: &Part, context: Context<'_>) -> Result<Opened, Problem> {
    let workbook = Workbook::open(storage)?;
    let names = workbook.sheet_names();
    let due = match &context.options.sheet {
        Some(wanted) => {
            let exact = names.iter().position(|name| name == wanted);
            let index = exact.or_else(|| {
                names
                    .iter()
                    .position(|name| name.trim().to_lowercase() == wanted.to_lowercase())
            });
            let index = index.ok_or_else(|| {
                Problem::misfit(format!(
                    "no sheet named {wanted:?}; there are {}",
                    listed(&names)
                ))
            })?;
            VecDeque::from([(index, names[index].clone())])
        }
        None => names.into_iter().enumerate().collect(),
    };
    Ok(Opened::Parts(Box::new(Sheets {
        workbook,
        outer: outer.clone(),
        due,
    })))
}

impl Parts for Sheets {
    fn next(&mut self, context: Context<'_>) -> Option<(Part, Result<Opened, Problem>)> {
        let (index, name) = self.due.pop_front()?;
        let opened = self.workbook.sheet(index).and_then(|sheet| {
            let (text, mut account) = (
                TextBuffer::of_sheet(Box::new(AsCsv::new(sheet))),
                Account::default(),
            );
            Ok(Opened::Records(
                plan::reader_of(text, context, &mut account)?,
                account,
            ))
        });
        Some((
            Part {
                sheet: Some(name.into()),
                ..self.outer.clone()
            },
            opened,
        ))
    }
}

struct AsCsv {
    sheet: Sheet,
    /// The number of fields that each row is filled out to.
    width: usize,
    /// Whether the file has cells that are formatted but empty. A row that it lacks is then no row of a grid.
    has_empty_cells: bool,
    rows_written: u64,
    fields: Vec<String>,
    text: Cursor<Vec<u8>>,
}

impl AsCsv {
    fn new(sheet: Sheet) -> Self {
        let (mut survey, mut fields) = (sheet.clone(), Vec::new());
        let (mut width, mut has_empty_cells) = (0, false);
        while survey.next_row(&mut fields).is_some() {
            // A stray cell far to the right must not widen every row.
            width = width.max(if fields.len() <= COLUMNS {
                fields.len()
            } else {
                0
            });
            has_empty_cells |= fields.last().is_some_and(String::is_empty);
        }
        Self {
            sheet,
            width,
            has_empty_cells,
            rows_written: 0,
            fields,
            text: Cursor::default(),
        }
    }

    fn write_row(&mut self, number: u64) {
        let text = self.text.get_mut();
        let missing = number - 1 - std::mem::replace(&mut self.rows_written, number);
        let commas = if self.has_empty_cells || missing > MOST_BLANK_ROWS {
            0
        } else {
            self.width.saturating_sub(1)
        };
        text.extend((",".repeat(commas) + "\n").repeat(missing as usize).bytes());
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

impl Read for AsCsv {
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
