//! One board from one string.

use crate::cells::dialect::Dialect;
use crate::chunk::{Chunk, game_of};
use crate::chunk_reader::ChunkReader;
use crate::context::Context;
use crate::free_form::{field, replies};
use crate::layout::json::strict;
use crate::options::Options;
use crate::place::Position;
use crate::problem::Problem;
use validoku::explain::Game;
use validoku::{Board, BoardError, Cell, Digits, Puzzle, Shape};

/// The board of a text that has one.
#[derive(Clone, Debug)]
pub struct OneBoard {
    /// As it is written, or for a saved game, as it is played.
    pub board: Board,
    /// The same with its pencil marks, if the options ask for them.
    pub puzzle: Puzzle,
    /// For a saved game with entries, the whole game.
    pub game: Option<Game>,
    /// For a saved game with entries, its puzzle.
    pub givens: Option<Board>,
    /// The doubts about how it was read.
    pub notes: Vec<Problem>,
    /// Whether it states its own shape, as a link does.
    pub has_own_shape: bool,
    /// The player's notes, in which a single digit is no clue.
    player_notes: Vec<(Cell, Digits)>,
}

impl OneBoard {
    /// The board as a game on these givens, with its marks as the player's notes.
    pub fn game_on(&self, givens: Puzzle) -> Result<Game, BoardError> {
        game_of(givens, self.puzzle.clone(), &self.player_notes)
    }
}

/// Reads text that holds exactly one board, in any text format.
pub fn read_one(text: &str, options: &Options) -> Result<OneBoard, Problem> {
    let (mut reader, mut chunk) = (ChunkReader::from_text(text, options), Chunk::default());
    let (mut found, mut notes) = (None, Vec::new());
    while reader.read_chunk(&mut chunk, 2)? {
        for record in chunk.records() {
            let index = record.board.map_err(Clone::clone)?;
            if found.is_some() {
                return Err(
                    Problem::misfit("more than one board, where one was expected")
                        .with_place(record.place()),
                );
            }
            let game = chunk.game(index, None).and_then(Result::ok);
            let player_notes = chunk.player_notes(index).to_vec();
            found = Some((
                chunk.puzzle(index).into_owned(),
                game,
                player_notes,
                chunk.has_own_shapes(),
            ));
        }
        notes.extend_from_slice(chunk.notes());
        if let Some(error) = notes.first().filter(|_| options.strict) {
            return Err(error.clone());
        }
    }
    let (puzzle, game, player_notes, has_own_shape) = found.ok_or_else(Problem::no_board)?;
    Ok(OneBoard {
        board: puzzle.board().clone(),
        puzzle,
        givens: game.as_ref().map(|game| game.givens().board().clone()),
        game,
        notes,
        has_own_shape,
        player_notes,
    })
}

/// The final answer of a model's reply, as a board of this shape. Of the options, only the interrupt counts.
pub fn read_answer(reply: &str, shape: Shape, options: &Options) -> Option<Board> {
    let options = Options {
        answers: Some(shape),
        interrupt: options.interrupt.clone(),
        ..Options::default()
    };
    let draft = field::board_in(reply, Position::default(), Context::new(&options))?;
    Board::from_digits(
        shape,
        &Dialect::digits_of(&draft.cells, shape.size(), &options)?,
    )
    .ok()
}

/// The answers in a value written as JSON: a conversation, what an API returned, or a list of replies.
pub fn read_replies(json: &str, shape: Shape, options: &Options) -> Replies {
    let options = Options {
        answers: Some(shape),
        ..options.clone()
    };
    let Ok((node, _)) = strict::parse(json.as_bytes(), Position::default(), false) else {
        return Replies::One(None);
    };
    let draft = replies::read(&node, Context::new(&options));
    let board =
        |cells| Board::from_digits(shape, &Dialect::digits_of(cells, shape.size(), &options)?).ok();
    match &draft.replies[..] {
        [] => Replies::One(board(&draft.cells)),
        several => Replies::Several(several.iter().map(board).collect()),
    }
}

/// What was answered to one puzzle. `None` is an unreadable answer.
#[derive(Clone, Debug)]
pub enum Replies {
    /// A single reply.
    One(Option<Board>),
    /// A list of one or more.
    Several(Vec<Option<Board>>),
}

impl Replies {
    /// The answer of each reply.
    pub fn answers(&self) -> &[Option<Board>] {
        match self {
            Self::One(answer) => std::slice::from_ref(answer),
            Self::Several(answers) => answers,
        }
    }
}
