//! The columns of a Parquet file, with every claim of its headers checked before the library acts on it.

mod buffer;
mod codec;
mod column;
mod encoded;
mod exact;
mod file;
mod footer;
mod header;
mod pages;
mod problems;
mod scalar;
mod schema;
mod thrift;
mod values;

pub use column::Column;
pub use file::ParquetFile;
