//! The first stage: from bytes to the text, cells or columns inside any compression, archive and text encoding.

pub mod buffer;
mod compressed;
#[cfg(any(feature = "parquet", feature = "archives"))]
mod guarded;
pub mod magic;
#[cfg(any(feature = "parquet", feature = "workbooks"))]
mod memory;
#[cfg(feature = "parquet")]
pub mod parquet;
pub mod stream;
#[cfg(feature = "workbooks")]
pub mod workbook;
#[cfg(feature = "archives")]
pub mod zip;
