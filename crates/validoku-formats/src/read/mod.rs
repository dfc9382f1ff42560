//! Recognising and reading the files that people keep boards in.
//!
//! ```text
//! bytes -> source -> text | table | xml | npy | parquet -> drafts -> sink -> chunk
//!                            \________________ clean ________________________/
//! ```
//!
//! A reader finds records and their cells. The sink settles the size and the alphabet from the first of them, and
//! turns cells into digits. From then on, records that need neither step take the fast path in `clean`.

mod alphabet;
mod cell;
mod chunk;
mod clean;
mod columns;
mod dialect;
mod draft;
mod error;
mod field;
mod input;
mod lists;
mod npy;
mod numbers;
mod options;
mod parquet;
mod reader;
mod single;
mod sink;
mod source;
mod table;
mod text;
mod xml;

pub use alphabet::Alphabet;
pub use chunk::{Chunk, Label, Record};
pub use error::{ReadError, RecordError};
pub use numbers::{ArrayLayout, NumberError, decode_numbers};
pub use options::{Encoding, Format, ReadOptions, Symbols, Target, UnknownName};
pub use reader::Reader;
pub use single::{last_board, read_board};
