//! Recognising and reading the files that people keep boards in.

mod alphabet;
mod chunk;
mod error;
mod numbers;
mod options;
mod reader;

pub use alphabet::Alphabet;
pub use chunk::{Chunk, Label, Record};
pub use error::{ReadError, RecordError};
pub use numbers::{ArrayLayout, NumberError, decode_numbers};
pub use options::{Encoding, Format, ReadOptions, Symbols, Target, UnknownName};
pub use reader::{Reader, last_board, read_board};
