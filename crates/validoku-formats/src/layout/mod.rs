//! A reader for each layout. Each makes its plan when it is opened, and reads every record by it.

pub mod answers;
pub mod array;
pub mod csv;
pub mod json;
mod lines;
#[cfg(feature = "parquet")]
pub mod parquet;
pub mod records;
pub mod text;
pub mod transcript;
pub mod xml;
