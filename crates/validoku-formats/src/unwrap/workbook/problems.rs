//! The ways in which a workbook is refused.

use crate::limits::{RECORD_BYTES, WORKBOOK_SHEETS, WORKBOOK_XML_BYTES};
use crate::problem::Problem;
use crate::unwrap::guarded::brief;

pub fn damaged(cause: &str) -> Problem {
    Problem::damaged(format!("the workbook is damaged: {cause}"))
        .with_advice("copy it again, or save it anew from a spreadsheet")
}

pub fn undecodable() -> Problem {
    damaged("its contents cannot be decoded")
}

pub fn from_library(error: impl ToString) -> Problem {
    damaged(&format!(
        "its contents cannot be decoded ({})",
        brief(error)
    ))
}

pub fn unsupported(what: &str) -> Problem {
    Problem::unsupported(format!("this is {what}, which is not read"))
        .with_advice("save the boards as xlsx or CSV")
}

pub fn encrypted() -> Problem {
    Problem::unsupported("the file is encrypted").with_advice("save it without a password")
}

pub fn too_large(excess: &str) -> Problem {
    Problem::limit(format!("the workbook {excess}"))
        .with_advice("save the boards as CSV or Parquet")
}

pub fn beyond_record(what: &str) -> Problem {
    let most = RECORD_BYTES >> 20;
    Problem::limit(format!(
        "the workbook has {what} larger than the limit of {most} MiB for a record"
    ))
}

pub fn check_sheet_count(sheets: usize) -> Result<(), Problem> {
    if sheets > WORKBOOK_SHEETS {
        return Err(too_large(&format!(
            "has more sheets than the limit of {WORKBOOK_SHEETS}"
        )));
    }
    Ok(())
}

pub fn check_xml_size(bytes: u64) -> Result<(), Problem> {
    if bytes > WORKBOOK_XML_BYTES as u64 {
        let most = WORKBOOK_XML_BYTES >> 30;
        return Err(too_large(&format!(
            "unpacks to more than the limit of {most} GiB"
        )));
    }
    Ok(())
}

/// The library finds a sheet by its name, so one of two with the same name would go unread.
pub fn check_distinct(names: &[String]) -> Result<(), Problem> {
    let mut sorted: Vec<&String> = names.iter().collect();
    sorted.sort_unstable();
    if sorted.windows(2).any(|pair| pair[0] == pair[1]) {
        return Err(damaged("two of its sheets or parts have the same name"));
    }
    Ok(())
}
