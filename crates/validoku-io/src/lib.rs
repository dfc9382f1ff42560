//! The readers and writers behind the command and the Python package. Internal: it may change in any release.

pub mod audit;
pub mod draw;
pub mod explained;
pub mod score;
pub mod stream;

mod read;
mod tally;
mod write;

pub use read::{
    Alphabet, ArrayLayout, Chunk, Encoding, Format, Label, NumberError, ReadError, ReadOptions,
    Reader, Record, RecordError, Symbols, Target, UnknownName, decode_numbers, last_board,
    read_board,
};
pub use tally::{Tally, Word};
pub use write::{write_board, write_header, write_line};
