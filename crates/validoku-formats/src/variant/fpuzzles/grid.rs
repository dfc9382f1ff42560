//! The `grid` of f-puzzles JSON: clues, entries, pencil marks and regions; and its `solution`.

use super::entry::{Object, field, is_on, is_set, number, shown};
use crate::problem::Problem;
use crate::variant::refusals::unknown_rule;
use crate::variant::stated::Variant;
use serde_json::Value;
use validoku::variant::Regions;
use validoku::{Cell, Digits, Shape};

/// What a cell may have.
pub const KEYS: [&str; 11] = [
    "value",
    "given",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
    "region",
    "c",
    "cArray",
    "highlight",
    "highlightArray",
    "parity",
];

/// The object of each cell, in reading order.
pub fn cells(rows: &[Value], shape: Shape) -> Result<Vec<&Object>, Problem> {
    let size = shape.size();
    if rows.len() != size {
        return Err(Problem::not_a_board(format!(
            "{} rows where {size} were expected",
            rows.len()
        )));
    }
    let mut cells = Vec::with_capacity(size * size);
    for (row, items) in rows.iter().enumerate() {
        let items = items.as_array().map_or(&[][..], Vec::as_slice);
        if items.len() != size {
            let (row, found) = (row + 1, items.len());
            return Err(Problem::not_a_board(format!(
                "row {row} has {found} cells where {size} were expected"
            )));
        }
        for (column, item) in items.iter().enumerate() {
            let object = item.as_object().ok_or_else(|| {
                let cell = Cell::new(row, column);
                Problem::not_a_board(format!(
                    "{} at {cell} is not an object, as a cell of f-puzzles is",
                    shown(item)
                ))
            })?;
            cells.push(object);
        }
    }
    Ok(cells)
}

/// The region that a cell is in unless it says otherwise: its usual box, or at a prime size its row.
pub fn usual_region(cell: Cell, size: usize) -> usize {
    Shape::of_size(size)
        .ok()
        .and_then(|shape| shape.box_of(cell))
        .unwrap_or(cell.row)
}

/// The regions, unless they are left unsaid and no rule depends on them.
pub fn regions(
    cells: &[&Object],
    shape: Shape,
    are_needed: bool,
) -> Result<Option<Regions>, Problem> {
    let fields = cells.iter().flat_map(|cell| cell.iter());
    if let Some((key, _)) = fields
        .filter(|field| is_set(field.1))
        .find(|field| !KEYS.contains(&field.0.as_str()))
    {
        return Err(unknown_rule(key));
    }
    if !are_needed && cells.iter().all(|cell| !cell.contains_key("region")) {
        return Ok(None);
    }
    let label = |(cell, object): (Cell, &&Object)| match object.get("region") {
        None => Ok(Some(usual_region(cell, shape.size()))),
        Some(Value::Null) => Ok(None),
        Some(value) => (number(value).map(|region| Some(region as usize))).ok_or_else(|| {
            Problem::not_a_board(format!(
                "{} at {cell} is not the number of a region",
                shown(value)
            ))
        }),
    };
    let labels: Vec<_> = shape
        .cells()
        .zip(cells)
        .map(label)
        .collect::<Result<_, _>>()?;
    Regions::new(labels).map(Some).map_err(Problem::not_a_board)
}

/// Puts the digits, the given marks and the player's notes into a puzzle that is still empty.
pub fn fill(cells: &[&Object], variant: &mut Variant) -> Result<(), Problem> {
    let shape = variant.rules.shape();
    for (index, (cell, object)) in shape.cells().zip(cells).enumerate() {
        let digit = |value: &Value| {
            let size = shape.size();
            (number(value)
                .filter(|&digit| (1..=size as u32).contains(&digit))
                .map(|digit| digit as u8))
            .ok_or_else(|| {
                Problem::not_a_board(format!(
                    "{} at {cell} is not a digit of a {size}x{size} grid",
                    shown(value)
                ))
            })
        };
        let digits = |key: &str| -> Result<Option<Digits>, Problem> {
            let Some(value) = field(object, key) else {
                return Ok(None);
            };
            let items = value
                .as_array()
                .map_or(std::slice::from_ref(value), Vec::as_slice);
            Ok(Digits::of(
                items.iter().map(digit).collect::<Result<Vec<_>, _>>()?,
            ))
        };
        let value = field(object, "value").filter(|&value| number(value) != Some(0));
        let (value, marks) = (value.map(digit).transpose()?, digits("givenPencilMarks")?);
        if let Some(clue) = value
            && is_on(object, "given")?
        {
            variant.cells.digits[index] = clue;
            continue;
        }
        variant
            .cells
            .marks
            .extend(marks.map(|marks| (index, marks)));
        match value {
            Some(entry) => {
                variant.cells.digits[index] = entry;
                variant.cells.entered.push(index);
            }
            // Notes in a corner say where a digit may go in a box, and not all that the cell may hold.
            None => variant.cells.notes.extend(
                digits("centerPencilMarks")
                    .unwrap_or(None)
                    .map(|notes| (index, notes)),
            ),
        }
    }
    if !variant.cells.entered.is_empty() && !variant.cells.digits.contains(&0) {
        let cause =
            "the grid is filled with digits that are not given, and is read as a finished game";
        variant.doubt = Some(
            Problem::ambiguous(cause).with_advice("if they are the setter's solution, clear them"),
        );
    }
    Ok(())
}

/// The digits of a stated solution, or its text if it is not a grid. One that is all blanks is none.
pub fn solution(stated: &Value, shape: Shape) -> Option<Result<Vec<u8>, String>> {
    let of_item = |item: &Value| {
        if !is_set(item) || item == "." {
            Some(0)
        } else {
            number(item)
        }
    };
    let of_symbol = |symbol: char| {
        if symbol == '.' {
            Some(0)
        } else {
            symbol.to_digit(36)
        }
    };
    let numbers: Option<Vec<u32>> = match stated {
        Value::String(text) => text.trim().chars().map(of_symbol).collect(),
        Value::Array(items) => (items.iter())
            .flat_map(|item| {
                item.as_array()
                    .map_or(std::slice::from_ref(item), Vec::as_slice)
            })
            .map(of_item)
            .collect(),
        _ => None,
    };
    let fits = |numbers: &[u32]| {
        numbers.len() == shape.cell_count()
            && numbers.iter().all(|&digit| digit as usize <= shape.size())
    };
    match numbers {
        Some(numbers) if numbers.iter().all(|&digit| digit == 0) => None,
        Some(numbers) if fits(&numbers) => {
            Some(Ok(numbers.into_iter().map(|digit| digit as u8).collect()))
        }
        _ => Some(Err(stated
            .as_str()
            .map_or_else(|| stated.to_string(), str::to_owned))),
    }
}
