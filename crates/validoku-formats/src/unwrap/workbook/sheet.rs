//! The cells of a sheet, packed: a gap costs a few bytes however wide it is, and a board half a byte a cell.
//!
//! They are a sequence of steps, each a number that holds its kind and a count, and then any text.

use super::problems::{beyond_record, damaged, too_large};
use crate::limits::{RECORD_BYTES, SHEET_CELLS, SHEET_COLUMNS, SHEET_ROWS};
use crate::problem::Problem;
use crate::unwrap::memory::{Lease, MemoryBudget};
use std::sync::Arc;

/// A cell, with this many bytes of text.
const TEXT: usize = 0;
/// A cell, with this many of the symbols, two to a byte.
const PACKED: usize = 1;
/// This many columns with no cell.
const GAP: usize = 2;
/// The start of a row, this many after the last.
const ROW: usize = 3;
const KIND_BITS: u32 = 2;

const SYMBOLS: &[u8; 16] = b"0123456789.-_* ,";
/// The steps are kept in blocks, since one vector would need room for twice as much as it grew.
const BLOCK_BYTES: usize = 64 << 10;

/// The text of a cell that the file has, for its border or colour, with nothing in it. One that it lacks has none.
pub const FORMATTED_BLANK: &str = " ";

struct Cells {
    /// Each holds whole rows.
    blocks: Vec<Box<[u8]>>,
    /// How many fields its rows fill, gaps too.
    area: usize,
    lease: Lease,
}

#[derive(Clone)]
pub struct Sheet {
    cells: Arc<Cells>,
    block: usize,
    offset: usize,
    row: u64,
}

impl Sheet {
    /// Fills `fields` with the next row that has a cell, from column A to its last, and gives its number from 1.
    pub fn next_row(&mut self, fields: &mut Vec<String>) -> Option<u64> {
        let block = self.cells.blocks.get(self.block)?;
        let mut rest = &block[self.offset..];
        self.row += take_step(&mut rest).1 as u64;
        let mut width = 0;
        while rest
            .first()
            .is_some_and(|&byte| kind_of(byte.into()) != ROW)
        {
            let (kind, count) = take_step(&mut rest);
            let end = width + if kind == GAP { count } else { 1 };
            fields.resize_with(end.max(fields.len()), String::new);
            fields[width..end].iter_mut().for_each(String::clear);
            if kind != GAP {
                take_text(&mut rest, kind, count, &mut fields[width]);
                fields[width].push_str(if count == 0 { FORMATTED_BLANK } else { "" });
            }
            width = end;
        }
        fields.truncate(width);
        (self.block, self.offset) = match rest.len() {
            0 => (self.block + 1, 0),
            left => (self.block, block.len() - left),
        };
        Some(self.row)
    }
}

fn kind_of(step: usize) -> usize {
    step & ((1 << KIND_BITS) - 1)
}

fn take_step(rest: &mut &[u8]) -> (usize, usize) {
    let (mut step, mut shift) = (0, 0);
    while let Some(&byte) = rest.split_off_first() {
        step |= usize::from(byte & 0x7F) << shift;
        shift += 7;
        if byte < 0x80 {
            break;
        }
    }
    (kind_of(step), step >> KIND_BITS)
}

fn take_text(rest: &mut &[u8], kind: usize, count: usize, field: &mut String) {
    // A field is used again for the next row, but every column must not keep room for its longest text.
    field.shrink_to(count.max(128));
    let bytes;
    (bytes, *rest) = rest.split_at(if kind == PACKED {
        count.div_ceil(2)
    } else {
        count
    });
    if kind == PACKED {
        let codes = bytes
            .iter()
            .flat_map(|byte| [byte & 0xF, byte >> 4])
            .take(count);
        field.extend(codes.map(|code| char::from(SYMBOLS[usize::from(code)])));
    } else {
        field.push_str(&String::from_utf8_lossy(bytes));
    }
}

fn code_of(symbol: u8) -> Option<u8> {
    match symbol {
        b'0'..=b'9' => Some(symbol - b'0'),
        _ => SYMBOLS
            .iter()
            .position(|&known| known == symbol)
            .map(|code| code as u8),
    }
}

/// Takes a sheet's cells in the order of reading.
pub struct SheetBuilder {
    cells: Cells,
    block: Vec<u8>,
    /// The rows so far, of which the last is open.
    rows: usize,
    /// The columns so far in the open row.
    width: usize,
    row_bytes: usize,
}

impl SheetBuilder {
    pub fn new(budget: &MemoryBudget) -> Result<Self, Problem> {
        Ok(Self {
            cells: Cells {
                blocks: Vec::new(),
                area: 0,
                lease: budget.lease(0)?,
            },
            block: Vec::new(),
            rows: 0,
            width: 0,
            row_bytes: 0,
        })
    }

    /// Counts the cells of the sheets before it towards the limit on cells.
    pub fn after(mut self, last: Option<&Sheet>) -> Self {
        self.cells.area = last.map_or(0, |sheet| sheet.cells.area);
        self
    }

    /// Refuses at once a run of cells that [`Self::push`] would refuse in the end.
    pub fn check_room(&self, cells: usize) -> Result<(), Problem> {
        if self.cells.area.saturating_add(cells) > SHEET_CELLS {
            let most = SHEET_CELLS / 1_000_000;
            return Err(too_large(&format!(
                "has more cells than the limit of {most} million"
            )));
        }
        Ok(())
    }

    /// Adds a cell. Its row and column count from 0.
    pub fn push(&mut self, row: usize, column: usize, text: &str) -> Result<(), Problem> {
        check_place(row, column)?;
        if row >= self.rows {
            if self.block.len() >= BLOCK_BYTES {
                self.close_block()?;
            }
            self.push_step(ROW, row + 1 - self.rows);
            (self.rows, self.width, self.row_bytes) = (row + 1, 0, 0);
        } else if row + 1 < self.rows || column < self.width {
            return Err(damaged("the cells of a sheet are out of order"));
        }
        self.row_bytes += text.len();
        if self.row_bytes > RECORD_BYTES {
            return Err(beyond_record("a row"));
        }
        self.check_room(column + 1 - self.width)?;
        self.cells.area += column + 1 - self.width;
        if column > self.width {
            self.push_step(GAP, column - self.width);
        }
        self.width = column + 1;
        self.push_text(text.as_bytes());
        Ok(())
    }

    fn push_text(&mut self, text: &[u8]) {
        if text.iter().all(|&symbol| code_of(symbol).is_some()) {
            self.push_step(PACKED, text.len());
            let code =
                |symbol: Option<&u8>| symbol.and_then(|&symbol| code_of(symbol)).unwrap_or(0);
            let pairs = text
                .chunks(2)
                .map(|pair| code(pair.first()) | code(pair.get(1)) << 4);
            self.block.extend(pairs);
        } else {
            self.push_step(TEXT, text.len());
            self.block.extend_from_slice(text);
        }
    }

    fn push_step(&mut self, kind: usize, count: usize) {
        let mut step = count << KIND_BITS | kind;
        while step >= 0x80 {
            self.block.push(step as u8 | 0x80);
            step >>= 7;
        }
        self.block.push(step as u8);
    }

    fn close_block(&mut self) -> Result<(), Problem> {
        self.cells.lease.grow(self.block.len())?;
        self.cells.blocks.push(self.block[..].into());
        self.block.clear();
        Ok(())
    }

    pub fn finish(mut self) -> Result<Sheet, Problem> {
        if !self.block.is_empty() {
            self.close_block()?;
        }
        Ok(Sheet {
            cells: Arc::new(self.cells),
            block: 0,
            offset: 0,
            row: 0,
        })
    }
}

pub fn check_place(row: usize, column: usize) -> Result<(), Problem> {
    if row >= SHEET_ROWS || column >= SHEET_COLUMNS {
        return Err(too_large(&format!(
            "has a cell beyond the limit of {SHEET_ROWS} rows and {SHEET_COLUMNS} columns"
        )));
    }
    Ok(())
}
