//! The cells of one board, from a string or from arrays.

use crate::arguments::shown;
use crate::fault::{Fault, Notes};
use crate::quick;
use serde_json::Value;
use validoku::explain::Game;
use validoku::{Board, Puzzle, Shape};
use validoku_formats::internal::{Options, decode_numbers, read_one};
use validoku_formats::{Encoding, Problem, Symbols};

/// The board as it is written, and the game if it is a saved one.
pub fn read(
    value: &Value,
    options: &Options,
    notes: &mut Notes,
) -> Result<(Puzzle, Option<Game>), Fault> {
    let (text, size) = match value {
        Value::String(text) => {
            return match of_line(text, options) {
                Some(board) => Ok((board.into(), None)),
                None => of_text(text, options, notes, |fault| fault),
            };
        }
        Value::Array(items) => match of_numbers(items, options)? {
            Some(board) => return Ok((board.into(), None)),
            None => written(value, items),
        },
        Value::Object(_) => (value.to_string(), None),
        _ => {
            let found = shown(value);
            return Err(Fault::not_a_board(format!(
                "a board is a string, an array or a puzzle object, not {found}"
            )));
        }
    };
    let size = options
        .size
        .or(size.filter(|&size| options.shape.is_none() && Shape::of_size(size).is_ok()));
    of_text(
        &text,
        &Options {
            size,
            ..options.clone()
        },
        notes,
        Fault::without_place,
    )
}

/// The board of a plain 9x9 line, if the options leave it as it stands. The reader would take ten times as long.
fn of_line(text: &str, options: &Options) -> Option<Board> {
    let is_as_it_stands = options.format.is_none()
        && options.column.is_none()
        && options.label_column.is_none()
        && options.sheet.is_none()
        && !options.pairs
        && options.regions.is_none()
        && options
            .symbols
            .is_none_or(|symbols| symbols == Symbols::Standard)
        && shape_of(Shape::CLASSIC.size(), options).is_ok();
    quick::board(text).filter(|_| is_as_it_stands)
}

fn of_text(
    text: &str,
    options: &Options,
    notes: &mut Notes,
    placed: fn(Fault) -> Fault,
) -> Result<(Puzzle, Option<Game>), Fault> {
    let found = read_one(text, options).map_err(|problem| placed(problem.into()))?;
    notes.extend(found.notes.iter().map(|note| placed(note.into())));
    Ok((found.puzzle, found.game))
}

/// Arrays as text, with the size if they are square. Sixteen rows could else pass for sixteen 4x4 boards.
fn written(value: &Value, items: &[Value]) -> (String, Option<usize>) {
    let length = |item: &Value| {
        item.as_array()
            .map(Vec::len)
            .or(item.as_str().map(|row| row.chars().count()))
    };
    let is_square = items.iter().all(|item| length(item) == Some(items.len()));
    let rows = items.iter().map(Value::as_str).collect::<Option<Vec<_>>>();
    let text = match rows {
        Some(rows) if is_square => rows.join("\n"),
        _ => value.to_string(),
    };
    (text, is_square.then_some(items.len()))
}

/// The board of a flat or square array of numbers, which leave nothing to guess. `None` for any other.
fn of_numbers(items: &[Value], options: &Options) -> Result<Option<Board>, Fault> {
    let encoding = options.encoding.unwrap_or(Encoding::Plain);
    let blank = match encoding {
        Encoding::PlusOne => 1.0,
        Encoding::ZeroBased => -1.0,
        Encoding::Plain => 0.0,
        _ => return Ok(None),
    };
    let rows = items
        .iter()
        .map(|row| row.as_array().filter(|row| row.len() == items.len()));
    let cells = match rows.collect::<Option<Vec<_>>>() {
        Some(rows) => Vec::from_iter(rows.into_iter().flatten()),
        None => Vec::from_iter(items),
    };
    let number = |cell: &&Value| cell.as_f64().or(cell.is_null().then_some(blank));
    let size = cells.len().isqrt();
    let numbers = cells.iter().map(number).collect::<Option<Vec<_>>>();
    let Some(numbers) = numbers.filter(|_| size > 1 && size * size == cells.len()) else {
        return Ok(None);
    };
    let shape = shape_of(size, options)?;
    let mut digits = Vec::with_capacity(numbers.len());
    decode_numbers(&numbers, size, encoding, &mut digits).map_err(Problem::from)?;
    Ok(Some(Board::from_digits(shape, &digits)?))
}

/// The rows and columns of a box, if the grid has boxes.
pub fn box_of(shape: Shape) -> Option<[usize; 2]> {
    shape
        .has_boxes()
        .then_some([shape.box_rows(), shape.box_columns()])
}

/// The shape of a board of this size, if the options allow it.
pub fn shape_of(size: usize, options: &Options) -> Result<Shape, Fault> {
    let mapped = options.regions.as_ref().map(|regions| regions.shape());
    let given = [
        ("size", options.size),
        ("box", options.shape.map(Shape::size)),
        ("regions", mapped.map(Shape::size)),
    ];
    for (name, given) in given {
        if let Some(given) = given.filter(|&given| given != size) {
            return Err(Fault::of_option(
                name,
                format!("it is for {given}x{given}, but the board is {size}x{size}"),
            ));
        }
    }
    Ok(options
        .shape
        .or(mapped)
        .map_or_else(|| Shape::of_size(size), Ok)?)
}
