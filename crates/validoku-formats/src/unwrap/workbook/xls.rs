//! Excel's workbooks from before 2007, which are a stream of records inside an OLE file.

use super::biff::{self, Cell, Content};
use super::problems::{check_distinct, damaged, encrypted, from_library, too_large, unsupported};
use super::sheet::{Sheet, SheetBuilder};
use super::text;
use crate::limits::XLS_FILE_BYTES;
use crate::problem::Problem;
use crate::storage::Storage;
use crate::unwrap::memory::MemoryBudget;
use calamine::{Data, Range, Reader, Xls};
use cfb::CompoundFile;
use std::io::{Cursor, Read, Seek, Write};

/// The file, the library's copy of its records with room to double, and the lists of its sectors.
const COPIES_OF_FILE: usize = 4;

pub fn read(storage: &Storage, budget: &MemoryBudget) -> Result<Vec<(String, Sheet)>, Problem> {
    if storage.len() > XLS_FILE_BYTES as u64 {
        let most = XLS_FILE_BYTES >> 20;
        return Err(too_large(&format!(
            "is larger than the limit of {most} MiB for an xls file"
        )));
    }
    let mut file = vec![0; storage.len() as usize];
    let mut lease = budget.lease(COPIES_OF_FILE * file.len())?;
    storage.slice(0, u64::MAX).read_exact(&mut file)?;
    let places = edit_records(&mut file, |records| biff::prepare(records, &mut lease))?;
    lease.try_whole()?;
    let mut book = Xls::new(Cursor::new(file)).map_err(from_library)?;
    let names = book.sheet_names();
    check_distinct(&names)?;
    let sheets = names.into_iter().zip(places).map(|(name, cells)| {
        let values = book.worksheet_range(&name).map_err(from_library)?;
        Ok((name, sheet(cells, &values, budget)?))
    });
    sheets.collect()
}

/// Lets `edit` change the workbook's records where they lie in the file.
fn edit_records<T>(
    file: &mut [u8],
    edit: impl FnOnce(&mut [u8]) -> Result<T, Problem>,
) -> Result<T, Problem> {
    let file_bytes = file.len() as u64;
    let mut ole = CompoundFile::open(Cursor::new(file)).map_err(from_library)?;
    let Some(name) = ["Workbook", "Book"]
        .into_iter()
        .find(|name| ole.is_stream(name))
    else {
        return Err(if ole.exists("EncryptedPackage") {
            encrypted()
        } else if ole.exists("WordDocument") {
            unsupported("a Word document")
        } else if ole.exists("PowerPoint Document") {
            unsupported("a PowerPoint presentation")
        } else {
            unsupported("an Office file with no workbook in it")
        });
    };
    let mut stream = ole.open_stream(name).map_err(from_library)?;
    if stream.len() > file_bytes {
        return Err(damaged("it claims to be larger than the file"));
    }
    let mut records = vec![0; stream.len() as usize];
    stream.read_exact(&mut records).map_err(from_library)?;
    let outcome = edit(&mut records)?;
    // In a damaged file the records may share sectors with what lists them, so that writing them changes that too.
    stream
        .rewind()
        .and_then(|()| stream.write_all(&records))
        .and_then(|()| stream.flush())
        .map_err(from_library)?;
    drop(stream);
    let mut ole = CompoundFile::open(ole.into_inner()).map_err(from_library)?;
    let mut stream = ole
        .open_stream("Workbook")
        .or_else(|_| ole.open_stream("Book"))
        .map_err(from_library)?;
    let mut written = vec![0; records.len()];
    stream.read_exact(&mut written).map_err(from_library)?;
    if written != records || stream.len() != records.len() as u64 {
        return Err(damaged("its sectors overlap"));
    }
    Ok(outcome)
}

fn sheet(
    mut cells: Vec<Cell>,
    values: &Range<Data>,
    budget: &MemoryBudget,
) -> Result<Sheet, Problem> {
    let mut sheet = SheetBuilder::new(budget)?;
    cells.sort_by_key(|cell| cell.place);
    // Where a cell is written twice, the last one counts.
    let places = cells.chunk_by(|cell, next| cell.place == next.place);
    for cell in places.filter_map(<[Cell]>::last) {
        let text = match cell.content {
            Content::Blank => "".into(),
            Content::At(row, column) => match values.get_value((row.into(), column.into())) {
                // Only a formula is listed without its value.
                None | Some(Data::Empty) => text::FORMULA.into(),
                Some(value) => text::of_data(value),
            },
        };
        sheet.push(cell.place.0.into(), cell.place.1.into(), &text)?;
    }
    sheet.finish()
}
