//! A pass over the records of an xls workbook before the library sees them.
//!
//! The library makes each sheet a dense rectangle, copies a shared string into every cell that uses it, spells out
//! formulas, and passes over blank cells, missing strings and a missing end. So here the cells are listed and moved
//! side by side, the formulas are emptied, and what the library will keep is leased.

use super::problems::{check_sheet_count, damaged, encrypted};
use super::records::{Records, field, set_field, string_sizes};
use crate::problem::Problem;
use crate::unwrap::memory::Lease;

const FORMULA: u16 = 0x0006;
const END: u16 = 0x000A;
const EXTERNAL_SHEETS: u16 = 0x0017;
const DEFINED_NAME: u16 = 0x0018;
const PASSWORD: u16 = 0x002F;
const SHEET: u16 = 0x0085;
const NUMBERS: u16 = 0x00BD;
const BLANKS: u16 = 0x00BE;
const RICH_TEXT: u16 = 0x00D6;
const MERGED_CELLS: u16 = 0x00E5;
const SHARED_STRINGS: u16 = 0x00FC;
const SHARED_STRING: u16 = 0x00FD;
const SHEET_IDS: u16 = 0x013D;
const DIMENSIONS: u16 = 0x0200;
const BLANK: u16 = 0x0201;
const FLOAT: u16 = 0x0203;
const TEXT: u16 = 0x0204;
const FLAG_OR_ERROR: u16 = 0x0205;
const FORMULA_TEXT: u16 = 0x0207;
const ARRAY_FORMULA: u16 = 0x0221;
const NUMBER: u16 = 0x027E;
const SHARED_FORMULA: u16 = 0x04BC;
const BEGIN: u16 = 0x0809;

const WORKSHEET_TYPE: u8 = 0;
const COLUMNS: u16 = 256;
/// A value in the library's rectangle and in a copy of it, and a formula in another.
const SLOT_BYTES: usize = 32 + 32 + 24;
/// A cell in the library's list, with room to double.
const VALUE_BYTES: usize = 2 * 40;
/// The same for a formula, with the message that the library keeps in place of an empty one.
const FORMULA_BYTES: usize = 2 * 32 + 160;
const ALLOCATION_BYTES: usize = 32;

pub struct Cell {
    /// Its row and column in the sheet.
    pub place: (u16, u16),
    pub content: Content,
}

pub enum Content {
    Blank,
    /// The row and column where the library has its value.
    At(u16, u16),
}

/// Edits the records, and gives the cells of each worksheet.
pub fn prepare(stream: &mut [u8], lease: &mut Lease) -> Result<Vec<Vec<Cell>>, Problem> {
    let mut records = Records::new(stream);
    let (starts, strings) = globals(&mut records, lease)?;
    let mut sheets: Vec<Vec<Cell>> = starts.iter().map(|_| Vec::new()).collect();
    let mut in_file_order: Vec<_> = starts.into_iter().zip(&mut sheets).collect();
    in_file_order.sort_unstable_by_key(|&(start, _)| start);
    for (start, cells) in in_file_order {
        records.skip_to(start)?;
        let mut worksheet = Worksheet {
            cells,
            strings: &strings,
            lease,
            next_slot: (0, 0),
            awaits_text: false,
        };
        worksheet.read(&mut records)?;
    }
    Ok(sheets)
}

/// Where each worksheet starts, and the most bytes that each shared string can take.
fn globals(
    records: &mut Records<'_>,
    lease: &mut Lease,
) -> Result<(Vec<usize>, Vec<u32>), Problem> {
    let (mut starts, mut strings) = (Vec::new(), Vec::new());
    begin(records)?;
    loop {
        let mut record = records.next()?;
        match record.kind {
            END if starts.is_empty() => return Err(damaged("it has no list of sheets")),
            END => return Ok((starts, strings)),
            PASSWORD => return Err(encrypted()),
            SHEET if record.data.get(5) == Some(&WORKSHEET_TYPE) => {
                starts.push(u32::from_le_bytes(field(record.data, 0)?) as usize);
                check_sheet_count(starts.len())?;
                lease.grow(16 * record.data.len())?;
            }
            // Macros, charts and modules have these types.
            SHEET if !matches!(record.data.get(5), Some(1 | 2 | 6)) => {
                return Err(damaged("a sheet is of no known type"));
            }
            SHEET | SHEET_IDS | DEFINED_NAME | EXTERNAL_SHEETS => record.hide(),
            SHARED_STRINGS => strings = string_sizes(record.data, record.continuations, lease)?,
            _ => {}
        }
    }
}

fn begin(records: &mut Records<'_>) -> Result<(), Problem> {
    match records.next()?.kind {
        BEGIN => Ok(()),
        _ => Err(damaged("a sheet is not where it is listed")),
    }
}

struct Worksheet<'a> {
    cells: &'a mut Vec<Cell>,
    strings: &'a [u32],
    lease: &'a mut Lease,
    next_slot: (u16, u16),
    /// Whether there has been a formula since the last text for one.
    awaits_text: bool,
}

impl Worksheet<'_> {
    fn read(&mut self, records: &mut Records<'_>) -> Result<(), Problem> {
        begin(records)?;
        // A chart in the sheet has a beginning and an end of its own.
        let mut depth = 1;
        while depth > 0 {
            let mut record = records.next()?;
            match record.kind {
                BEGIN => depth += 1,
                END => depth -= 1,
                _ if depth > 1 => {}
                DIMENSIONS | MERGED_CELLS | SHARED_FORMULA | ARRAY_FORMULA => record.hide(),
                kind => self.take(kind, record.data)?,
            }
        }
        Ok(())
    }

    fn take(&mut self, kind: u16, data: &mut [u8]) -> Result<(), Problem> {
        // A byte of text becomes at most three, and the text is copied once.
        let text_bytes = 2 * (3 * data.len() + ALLOCATION_BYTES);
        match kind {
            BLANK => self.blanks(data, 1),
            BLANKS => self.blanks(data, run_length(data, 2)?),
            FLOAT | NUMBER | FLAG_OR_ERROR => self.values(data, 1, 0),
            TEXT | RICH_TEXT => self.values(data, 1, text_bytes),
            NUMBERS => {
                let count = run_length(data, 6)?;
                self.values(data, count, 0)?;
                set_field(data, data.len() - 2, self.next_slot.1 - 1)
            }
            SHARED_STRING => {
                let size = self
                    .strings
                    .get(u32::from_le_bytes(field(data, 6)?) as usize);
                let size =
                    size.ok_or_else(|| damaged("a cell names a string that is not there"))?;
                self.values(data, 1, 2 * (*size as usize + ALLOCATION_BYTES))
            }
            FORMULA => {
                // This is the length of its expression.
                set_field(data, 20, 0)?;
                self.awaits_text = true;
                self.values(data, 1, FORMULA_BYTES)
            }
            FORMULA_TEXT if std::mem::take(&mut self.awaits_text) => {
                self.lease.grow(VALUE_BYTES + text_bytes)
            }
            FORMULA_TEXT => Err(damaged("a text belongs to no cell")),
            _ => Ok(()),
        }
    }

    fn blanks(&mut self, data: &[u8], count: u16) -> Result<(), Problem> {
        self.list(data, count, |_| Content::Blank)
    }

    /// Lists a run of cells, and moves it to the next free slots.
    fn values(&mut self, data: &mut [u8], count: u16, extra_bytes: usize) -> Result<(), Problem> {
        let (mut row, mut column) = self.next_slot;
        let mut slots = count;
        if column + count > COLUMNS {
            slots += COLUMNS.saturating_sub(column);
            // The lease runs out long before the rows do.
            (row, column) = (row + 1, 0);
        }
        self.lease.grow(
            usize::from(slots) * SLOT_BYTES + usize::from(count) * VALUE_BYTES + extra_bytes,
        )?;
        self.list(data, count, |offset| Content::At(row, column + offset))?;
        self.next_slot = (row, column + count);
        set_field(data, 0, row)?;
        set_field(data, 2, column)
    }

    fn list(
        &mut self,
        data: &[u8],
        count: u16,
        content: impl Fn(u16) -> Content,
    ) -> Result<(), Problem> {
        let row = u16::from_le_bytes(field(data, 0)?);
        let column = u16::from_le_bytes(field(data, 2)?);
        // Some writers put a blank in the column after the last.
        if column > COLUMNS {
            return Err(damaged("a cell lies outside its sheet"));
        }
        // The list doubles as it grows, and is sorted by way of a copy.
        self.lease
            .grow(usize::from(count) * 3 * size_of::<Cell>())?;
        self.cells.extend((0..count).map(|offset| Cell {
            place: (row, column + offset),
            content: content(offset),
        }));
        Ok(())
    }
}

/// The cells in a record that has its row and first column, then `cell_bytes` for each, then its last column.
fn run_length(data: &[u8], cell_bytes: usize) -> Result<u16, Problem> {
    let first = u16::from_le_bytes(field(data, 2)?);
    let last = u16::from_le_bytes(field(data, data.len() - 2)?);
    let count = last
        .checked_sub(first)
        .filter(|_| last <= COLUMNS)
        .map(|span| span + 1);
    count
        .filter(|&count| data.len() == 6 + usize::from(count) * cell_bytes)
        .ok_or_else(|| damaged("a run of cells does not fit its record"))
}
