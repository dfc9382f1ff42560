//! Reads Sudoku boards from the files that people keep them in, and writes them.

mod read;
mod write;

pub use read::{
    Alphabet, ArrayLayout, Chunk, Encoding, Format, Label, NumberError, ReadError, ReadOptions,
    Reader, Record, RecordError, Symbols, Target, UnknownName, decode_numbers, last_board,
    read_board,
};
pub use write::{write_board, write_header, write_line};
