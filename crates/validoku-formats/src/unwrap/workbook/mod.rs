//! Workbooks: xlsx, xls and ods. A sheet comes out as rows of text.

mod biff;
mod ods;
mod ods_cell;
mod package;
mod problems;
mod records;
mod sheet;
mod text;
mod xls;
mod xlsx;
mod xml;

pub use sheet::{FORMATTED_BLANK, Sheet};
pub use text::FORMULA;

use crate::limits::WORKBOOK_MEMORY_BYTES;
use crate::problem::Problem;
use crate::storage::Storage;
use crate::unwrap::guarded::guarded;
use crate::unwrap::memory::MemoryBudget;
use crate::unwrap::zip::Archive;
use problems::{damaged, too_large, undecodable, unsupported};
use std::io::Read;
use xlsx::Xlsx;

const OLE_MAGIC: &[u8] = b"\xD0\xCF\x11\xE0";

pub struct Workbook {
    names: Vec<String>,
    sheets: Sheets,
}

enum Sheets {
    /// An xlsx file has a part for each sheet, which is read when it is asked for.
    Parts(Box<Xlsx>),
    Read(Vec<Sheet>),
}

enum Zipped {
    Xlsx,
    Xlsb,
    OpenDocument,
}

/// Whether a zip archive with these members is a workbook. Other OpenDocument files cannot be told from ods by
/// their members' names: [`Workbook::open`] refuses them.
pub fn is_workbook(member_names: &[String]) -> bool {
    zipped_kind(member_names).is_some()
}

fn zipped_kind(member_names: &[String]) -> Option<Zipped> {
    let names = || member_names.iter().map(|name| package::normal_name(name));
    let has = |wanted: &str| names().any(|name| name == wanted);
    if has("xl/workbook.bin") {
        Some(Zipped::Xlsb)
    } else if has("_rels/.rels")
        && (has("workbook.xml") || names().any(|name| name.starts_with("xl/")))
    {
        Some(Zipped::Xlsx)
    } else if (has("content.xml") || has("encrypted-package"))
        && (has("mimetype") || has("meta-inf/manifest.xml"))
    {
        Some(Zipped::OpenDocument)
    } else {
        None
    }
}

impl Workbook {
    pub fn open(storage: Storage) -> Result<Self, Problem> {
        guarded(|| Self::open_any(storage)).unwrap_or_else(|| Err(undecodable()))
    }

    fn open_any(storage: Storage) -> Result<Self, Problem> {
        let most = WORKBOOK_MEMORY_BYTES >> 20;
        let refusal = too_large(&format!("needs more memory than the limit of {most} MiB"));
        let budget = MemoryBudget::new(WORKBOOK_MEMORY_BYTES, refusal);
        let mut magic = Vec::new();
        storage
            .slice(0, OLE_MAGIC.len() as u64)
            .read_to_end(&mut magic)?;
        if magic == OLE_MAGIC {
            return xls::read(&storage, &budget).map(Self::of_sheets);
        }
        let mut archive = Archive::open(storage.clone())?;
        match zipped_kind(&archive.names()) {
            Some(Zipped::Xlsx) => {
                let xlsx = Xlsx::open(storage, &mut archive, budget)?;
                Ok(Self {
                    names: xlsx.worksheet_names()?,
                    sheets: Sheets::Parts(Box::new(xlsx)),
                })
            }
            Some(Zipped::OpenDocument) => ods::read(&mut archive, &budget).map(Self::of_sheets),
            Some(Zipped::Xlsb) => Err(unsupported("an xlsb workbook")),
            None => Err(damaged("it has no list of sheets")),
        }
    }

    fn of_sheets(sheets: Vec<(String, Sheet)>) -> Self {
        let (names, sheets) = sheets.into_iter().unzip();
        let sheets = Sheets::Read(sheets);
        Self { names, sheets }
    }

    /// The names of its worksheets in order, hidden ones too.
    pub fn sheet_names(&self) -> Vec<String> {
        self.names.clone()
    }

    /// A sheet counts towards the workbook's limit on memory until it is dropped.
    pub fn sheet(&mut self, index: usize) -> Result<Sheet, Problem> {
        match &mut self.sheets {
            Sheets::Parts(xlsx) => {
                guarded(|| xlsx.sheet(&self.names[index])).unwrap_or_else(|| Err(undecodable()))
            }
            Sheets::Read(sheets) => Ok(sheets[index].clone()),
        }
    }
}
