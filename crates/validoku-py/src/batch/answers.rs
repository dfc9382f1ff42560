//! The answers of one block of a batch.

use super::block::{BoardBlock, with_board_block};
use super::piece::{Content, Piece};
use crate::board::Answer;
use crate::board::text::BRIEF_BYTES;
use crate::labelled;
use crate::options::Hints;
use pyo3::prelude::*;
use pyo3::types::PyList;
use validoku::batch::Boards;
use validoku_formats::internal::Replies;

pub(super) enum AnswerBlock<'a> {
    Array(&'a dyn BoardBlock),
    List(Vec<Answer>),
}

/// Lends a list or an array as answers. `first` is the index of its first one in the whole batch.
pub(super) fn with_answer_block<T>(
    object: &Bound<'_, PyAny>,
    hints: &Hints,
    first: usize,
    then: impl FnOnce(&AnswerBlock) -> PyResult<T>,
) -> PyResult<T> {
    let hints = &hints.for_answers();
    let Ok(list) = object.cast::<PyList>() else {
        return with_board_block(object, hints, |array| then(&AnswerBlock::Array(array)));
    };
    let answer = |(index, item): (usize, Bound<'_, PyAny>)| {
        list.py().check_signals()?;
        Answer::new(&item, hints)
            .map_err(|error| labelled(list.py(), &format!("answer {index} (from 0)"), &error))
    };
    then(&AnswerBlock::List(
        (first..).zip(list).map(answer).collect::<PyResult<_>>()?,
    ))
}

impl AnswerBlock<'_> {
    /// Whether it has so much text that reading it should be within reach of Ctrl-C.
    pub(super) fn has_much_text(&self) -> bool {
        matches!(self, Self::List(answers) if answers.iter().map(Answer::text_len).sum::<usize>() > 8 * BRIEF_BYTES)
    }

    pub(super) fn is_missing(&self, index: usize) -> bool {
        matches!(self, Self::List(answers) if matches!(answers[index], Answer::Missing))
    }

    /// The answers to the puzzles of a piece.
    pub(super) fn to<'a>(&'a self, piece: &'a Piece) -> impl Iterator<Item = Replies> + 'a {
        let (mut clean, indices) = (Boards::new(piece.shape), piece.indices.clone());
        match self {
            Self::Array(array) => array.extend_clean(indices.clone(), &mut clean),
            // What is left over is read answer by answer.
            Self::List(answers) => drop(
                clean.extend_from_lines(answers[indices.clone()].iter().map_while(Answer::line)),
            ),
        }
        indices.enumerate().map(move |(offset, index)| {
            let shape = match &piece.content {
                Content::Plain(_) => piece.shape,
                Content::Puzzles(list) => list[offset].shape(),
            };
            match (
                clean.get(offset).filter(|board| board.shape() == shape),
                self,
            ) {
                (Some(board), _) => Replies::One(Some(board)),
                (None, Self::Array(array)) => {
                    let read = array.puzzle(index, Some(shape), piece.stop);
                    Replies::One(read.ok().map(|answer| answer.board().clone()))
                }
                (None, Self::List(answers)) => answers[index].read(shape, Some(piece.stop)),
            }
        })
    }
}
