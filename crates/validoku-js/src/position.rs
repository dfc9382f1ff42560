//! A whole puzzle or game, from a board and the options.

use crate::arguments::{Arguments, shown};
use crate::cells;
use crate::fault::{Fault, Notes};
use crate::rules::Stated;
use serde_json::Value;
use validoku::explain::Game;
use validoku::{BoardError, Cell, Digits, Puzzle};
use validoku_formats::Symbols;
use validoku_formats::internal::Options;

/// The keys of a puzzle object, and then those that `read` and `generate` add to one.
const PUZZLE_KEYS: &str = "puzzle marks givens box rules regions \
    size solution rating more record place line column member sheet";
/// An object with any of these is meant as a puzzle object. Any other is a record, as a file might hold it.
const TELLING_KEYS: [&str; 3] = ["marks", "givens", "box"];

pub struct Position {
    /// The digits that stand on the board, with the marks and the rules that bind.
    pub puzzle: Puzzle,
    pub game: Option<Game>,
}

impl Position {
    pub fn read(
        board: Option<&Value>,
        options: &Arguments,
        notes: &mut Notes,
    ) -> Result<Self, Fault> {
        let board = board.ok_or_else(|| Fault::new("no_board", "the board is missing"))?;
        let reading = Reading {
            options: options.reading()?,
            rules: Stated::of(options)?,
        };
        reading.position(board, options.get("givens"), notes)
    }

    fn of_game(game: Game) -> Result<Self, Fault> {
        let mut puzzle = game.givens().clone();
        for cell in puzzle.shape().cells() {
            let entry = game.board().get(cell).and_then(|digit| Digits::of([digit]));
            puzzle.set_marks(cell, entry.or(game.givens().marks(cell)))?;
        }
        Ok(Self {
            puzzle,
            game: Some(game),
        })
    }

    /// The puzzle to search in. An entry that the givens' marks forbid leaves it no solution.
    pub fn into_searched(self) -> Result<Puzzle, Fault> {
        let mut puzzle = self.puzzle;
        if let Some(game) = self.game.filter(|_| puzzle.is_valid()) {
            for (cell, digit) in game.board().clues() {
                if game
                    .givens()
                    .marks(cell)
                    .is_some_and(|marks| !marks.contains(digit))
                {
                    puzzle.set_marks(cell, Some(Digits::default()))?;
                }
            }
        }
        Ok(puzzle)
    }
}

struct Reading {
    options: Options,
    rules: Stated,
}

impl Reading {
    fn position(
        mut self,
        board: &Value,
        givens: Option<&Value>,
        notes: &mut Notes,
    ) -> Result<Position, Fault> {
        let object = puzzle_object(board)?;
        self.options.shape = self.options.shape.or(object.boxes()?);
        if object.0.contains_key("record") || object.0.contains_key("rating") {
            // `read` or `generate` wrote it. A guess would take a sparse board of letters for one that starts at A.
            self.options.symbols = Some(Symbols::Standard);
        }
        self.rules = self.rules.and(&object)?;
        let mut options = self.rules.tell(self.options.clone());
        let givens = givens
            .or(object.get("givens"))
            .map(|givens| self.givens(givens, notes))
            .transpose()?;
        if let Some(givens) = &givens {
            options.shape = Some(givens.shape()).filter(|shape| shape.has_boxes());
            options.regions = givens.rules().and_then(|rules| rules.regions().cloned());
        }
        let (mut played, saved) =
            cells::read(object.get("puzzle").unwrap_or(board), &options, notes)?;
        let marks = marks(&object)?;
        let Some(givens) = givens.or(saved.as_ref().map(|game| game.givens().clone())) else {
            for (cell, digits) in marks {
                if played.board().get(cell).is_none() {
                    played.set_marks(cell, Some(digits)).map_err(bad_marks)?;
                }
            }
            let puzzle = self.rules.bind(played)?;
            return Ok(Position { puzzle, game: None });
        };
        let givens = self.rules.bind(givens)?;
        if played.rules().is_some() {
            played = self.rules.bind(played)?;
        }
        let saved_notes = |cell| Some((cell, saved.as_ref()?.notes(cell)?));
        let player_notes = played.shape().cells().filter_map(saved_notes).chain(marks);
        let mut game = Game::on_puzzle(givens, played.clone()).map_err(|error| match error {
            BoardError::ShapeMismatch { .. } => {
                Fault::new("misfit", format!("{error}, like the givens"))
            }
            _ => Fault::new("misfit", error.to_string()),
        })?;
        for (cell, digits) in player_notes {
            game.set_notes(cell, digits).map_err(bad_marks)?;
        }
        Position::of_game(game)
    }

    fn givens(&self, givens: &Value, notes: &mut Notes) -> Result<Puzzle, Fault> {
        let reading = Self {
            // The column is the game's alone, so that one text can hold both.
            options: Options {
                column: None,
                ..self.options.clone()
            },
            rules: self.rules.for_reading(),
        };
        let found = reading
            .position(givens, None, notes)
            .map_err(|fault| fault.within("givens"))?;
        Ok(found
            .game
            .map_or(found.puzzle, |game| game.givens().clone()))
    }
}

/// The keys of a puzzle object, or none for any other board.
fn puzzle_object(board: &Value) -> Result<Arguments, Fault> {
    let keys = board.as_object().filter(|keys| keys.contains_key("puzzle"));
    let object = Arguments(keys.cloned().unwrap_or_default());
    match object.key_outside(PUZZLE_KEYS) {
        None => Ok(object),
        Some(key) if TELLING_KEYS.iter().any(|&key| object.get(key).is_some()) => Err(
            Fault::not_a_board(format!("a puzzle object has no key {key:?}")),
        ),
        Some(_) => Ok(Arguments::default()),
    }
}

fn bad_marks(error: impl std::fmt::Display) -> Fault {
    Fault::not_a_board(error).within("marks")
}

fn marks(object: &Arguments) -> Result<Vec<(Cell, Digits)>, Fault> {
    let cells = object.take(
        "marks",
        "an object such as { r1c4: [2, 6] }",
        Value::as_object,
    )?;
    let cells = cells
        .into_iter()
        .flatten()
        .filter(|(_, digits)| !digits.is_null());
    let of_cell = |(name, digits): (&String, &Value)| {
        let cell = cell_named(name)
            .ok_or_else(|| bad_marks(format!("{name:?} is no cell, as r1c4 is")))?;
        let set = digit_set(digits).ok_or_else(|| {
            bad_marks(format!(
                "{} at {cell} is not a list of digits",
                shown(digits)
            ))
        });
        Ok((cell, set?))
    };
    cells.map(of_cell).collect()
}

fn cell_named(name: &str) -> Option<Cell> {
    let (row, column) = name.strip_prefix('r')?.split_once('c')?;
    let index = |number: &str| Some(usize::from(number.parse::<u8>().ok()?.checked_sub(1)?));
    Some(Cell::new(index(row)?, index(column)?))
}

fn digit_set(list: &Value) -> Option<Digits> {
    let digits = list
        .as_array()?
        .iter()
        .map(|digit| u8::try_from(digit.as_u64()?).ok());
    Digits::of(digits.collect::<Option<Vec<_>>>()?)
}
