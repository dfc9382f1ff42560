//! `--givens`: the puzzle that games are played on.

use crate::cli::usage_error;
use crate::output_buffer::OutputBuffer;
use crate::session::Session;
use crate::stdout;
use std::path::Path;
use validoku::explain::Game;
use validoku::{BoardError, Puzzle};
use validoku_formats::internal::{AnswerSource, Chunk, Options};
use validoku_io::stream::{Effort, Input};

/// The givens could not be read, and the session has said why.
pub struct Unreadable;

/// The input that `--givens` names, unless it clashes with the other inputs or the output.
pub fn input(path: Option<&Path>, inputs: &[Input]) -> Result<Option<Input>, clap::Error> {
    let givens = path.map(Input::at);
    if givens == Some(Input::Stdin) && inputs.contains(&Input::Stdin) {
        return Err(usage_error(
            "the givens and the board cannot both come from standard input",
        ));
    }
    stdout::refuse_if_among(&givens)?;
    Ok(givens)
}

/// Reads any givens, and sets the options for the boards that follow.
pub fn read(
    session: &mut Session,
    givens: Option<Input>,
    inputs: &[Input],
    options: &mut Options,
) -> Result<Option<Puzzle>, Unreadable> {
    let read = |input| {
        let is_also_read = inputs.contains(&input);
        read_givens(session, input, is_also_read, options).ok_or(Unreadable)
    };
    let givens = givens.map(read).transpose()?;
    // A game may be a model's reply, whose board is the one that `score` marks.
    options.answer_source = match givens {
        Some(_) => AnswerSource::OneReply,
        None => AnswerSource::MaybeReply,
    };
    Ok(givens)
}

/// The game that a board of a chunk is, on these givens or as a saved one; or why it does not suit the givens.
pub fn game(chunk: &Chunk, index: usize, givens: Option<&Puzzle>) -> Result<Option<Game>, String> {
    let game = chunk.game(index, givens).transpose();
    game.map_err(|error| match error {
        BoardError::ShapeMismatch { .. } => format!("{error}, like the givens"),
        _ => error.to_string(),
    })
}

/// The one board of the input, or `None` after saying what is wrong with it.
fn read_givens(
    session: &mut Session,
    input: Input,
    is_also_read: bool,
    options: &Options,
) -> Option<Puzzle> {
    // The column is the game's alone, so that one file can hold both.
    let options = Options {
        column: None,
        ..options.clone()
    };
    let mut inputs = session.open_for_records(vec![input.clone()], options, Effort::Scan);
    let mut buffer = OutputBuffer::default();
    let mut givens = None;
    for batch in inputs.peek(2) {
        for record in batch.chunk.records() {
            match record.board {
                Ok(index) => {
                    let saved = batch.chunk.givens(index).cloned().map(Puzzle::from);
                    givens = saved.or_else(|| Some(batch.chunk.puzzle(index).into_owned()));
                }
                Err(error) => buffer.complain_of_record(&input, record, error),
            }
        }
        buffer.close_batch(batch);
    }
    // That the file also has the game, which is left out, is no news here.
    buffer
        .messages
        .retain(|message| message.is_error || !is_also_read);
    let is_sound = |buffer: &OutputBuffer| buffer.messages.iter().all(|message| !message.is_error);
    if is_sound(&buffer) && inputs.count_up_to(2) > 1 {
        buffer.complain(
            &input,
            "--givens takes one puzzle, and this has more; give it alone",
        );
    }
    let givens = givens.filter(|_| is_sound(&buffer));
    session.console.deliver(&mut buffer).ok().and(givens)
}
