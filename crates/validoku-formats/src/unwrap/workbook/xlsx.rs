//! Excel's zipped workbooks, a cell at a time: the library's own sheets are dense.

use super::package;
use super::problems::{check_distinct, damaged, from_library};
use super::sheet::{Sheet, SheetBuilder};
use super::text;
use crate::problem::Problem;
use crate::storage::Storage;
use crate::unwrap::memory::{Lease, MemoryBudget};
use crate::unwrap::zip::Archive;
use calamine::{DataRef, Reader, SheetType, XlsxError};
use std::io::BufReader;

pub struct Xlsx {
    book: calamine::Xlsx<BufReader<Storage>>,
    budget: MemoryBudget,
    _lease: Lease,
}

impl Xlsx {
    pub fn open(
        storage: Storage,
        archive: &mut Archive,
        budget: MemoryBudget,
    ) -> Result<Self, Problem> {
        let mut lease = budget.lease(0)?;
        package::check(archive, &mut lease)?;
        lease.try_whole()?;
        Ok(Self {
            book: calamine::Xlsx::new(BufReader::new(storage)).map_err(problem)?,
            budget,
            _lease: lease,
        })
    }

    pub fn worksheet_names(&self) -> Result<Vec<String>, Problem> {
        let sheets = self.book.sheets_metadata();
        if sheets.is_empty() {
            return Err(damaged("it has no list of sheets"));
        }
        check_distinct(&self.book.sheet_names())?;
        let worksheets = sheets
            .iter()
            .filter(|sheet| sheet.typ == SheetType::WorkSheet);
        Ok(worksheets.map(|sheet| sheet.name.clone()).collect())
    }

    pub fn sheet(&mut self, name: &str) -> Result<Sheet, Problem> {
        let mut sheet = SheetBuilder::new(&self.budget)?;
        let mut cells = self.book.worksheet_cells_reader(name).map_err(problem)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(problem)? {
            let (row, column) = (cell.pos.0 as usize, cell.pos.1 as usize);
            match cell.value {
                DataRef::SharedString(text) => sheet.push(row, column, text),
                DataRef::Empty if cell.formula.is_some() => sheet.push(row, column, text::FORMULA),
                value => sheet.push(row, column, &text::of_data(&value.into())),
            }?;
        }
        sheet.finish()
    }
}

fn problem(error: XlsxError) -> Problem {
    match error {
        XlsxError::WorksheetNotFound(_) | XlsxError::FileNotFound(_) => {
            damaged("one of its parts is missing")
        }
        error => from_library(error),
    }
}
