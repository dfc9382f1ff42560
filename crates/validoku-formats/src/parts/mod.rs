//! An input as its parts: itself, the members of an archive, or the sheets of a workbook.

#[cfg(feature = "archives")]
mod archive;
pub mod opening;
mod part;
#[cfg(feature = "workbooks")]
mod sheet_text;
#[cfg(feature = "workbooks")]
mod workbook;
