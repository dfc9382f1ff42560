//! One board from one string.

use super::dialect::Dialect;
use super::draft::Context;
use super::{Chunk, ReadOptions, Reader, RecordError, field};
use validoku::{Board, Shape};

/// Reads text that holds exactly one board, in any text format.
pub fn read_board(text: &str, options: &ReadOptions) -> Result<Board, RecordError> {
    let failure = |line, message: &dyn ToString| RecordError {
        line,
        column: None,
        message: message.to_string(),
    };
    let mut reader = Reader::from_text(text, options);
    let mut chunk = Chunk::default();
    let mut board = None;
    while reader
        .read_chunk(&mut chunk, 2)
        .map_err(|error| failure(error.line(), &error))?
    {
        for record in chunk.records() {
            let index = record.board.map_err(Clone::clone)?;
            if board.is_some() {
                return Err(failure(
                    record.line,
                    &"more than one board, where one was expected",
                ));
            }
            board = chunk.boards().get(index);
        }
    }
    board.ok_or_else(|| failure(None, &super::ReadError::NoBoard))
}

/// Finds the last board of this shape in free text, such as a model's reply.
pub fn last_board(text: &str, shape: Shape) -> Option<Board> {
    let options = ReadOptions {
        answers: Some(shape),
        ..ReadOptions::default()
    };
    let context = Context {
        options: &options,
        size: Some(shape.size()),
        depth: 0,
    };
    let cells = field::board_in(text, Default::default(), context)?;
    Board::from_digits(shape, &Dialect::digits_of(&cells, shape.size(), &options)?).ok()
}
