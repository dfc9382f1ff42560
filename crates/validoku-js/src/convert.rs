//! A board as text in another form.

use crate::arguments::Arguments;
use crate::fault::{Fault, Notes};
use crate::position::Position;
use crate::{Answer, json};
use serde_json::Value;
use validoku::{Puzzle, Shape};
use validoku_formats::internal::{Label, TableColumns, Target, write_header, write_puzzle};

/// The position with the player's notes as its marks. A single note would become a clue, so it is left out.
fn with_notes(position: &Position) -> Result<Puzzle, Fault> {
    let mut puzzle = position.puzzle.clone();
    for cell in puzzle.shape().cells() {
        let notes = position.game.as_ref().and_then(|game| game.notes(cell));
        if let Some(notes) = notes.filter(|notes| notes.len() > 1) {
            puzzle.set_marks(cell, Some(notes))?;
        }
    }
    Ok(puzzle)
}

pub fn text(
    position: &Position,
    arguments: &Arguments,
    options: &Arguments,
    notes: &mut Notes,
) -> Answer {
    let target: Target = (options.parsed("to")?)
        .ok_or_else(|| options.unexpected("to", &format!("one of {}", Target::NAMES.join(", "))))?;
    let puzzle = match target {
        Target::Marks => with_notes(position)?,
        _ => position.puzzle.clone(),
    };
    if puzzle.rules().is_some() && !target.holds_rules() {
        let message = format!(
            "{target} cannot hold variant rules; try json, csv or fpuzzles, or {{ rules: \"classic\" }}"
        );
        return Err(Fault::of_option("to", message));
    }
    if puzzle.has_marks() && !target.holds_marks() {
        notes.push(Fault::new(
            "left_out",
            format!("the pencil marks are left out, as {target} cannot hold them"),
        ));
    }
    let stated = arguments
        .get("board")
        .and_then(|board| board.get("solution"))
        .and_then(Value::as_str);
    let solution = stated.and_then(|text| solution_in(text, puzzle.shape()));
    let label = match &solution {
        Some(digits) => Label::Digits(digits),
        None => stated.map_or(Label::Absent, Label::Damaged),
    };
    let columns = TableColumns {
        solution: stated.is_some(),
        rules: puzzle.rules().is_some(),
    };
    let mut text = Vec::new();
    write_header(&mut text, target, columns);
    write_puzzle(&mut text, target, columns, &puzzle, label);
    Ok(json(&String::from_utf8_lossy(&text).trim_end_matches('\n')))
}

/// The digits of a line in the standard symbols, at any size.
fn solution_in(line: &str, shape: Shape) -> Option<Vec<u8>> {
    let mut boards = validoku::batch::Boards::new(shape);
    boards.extend_from_lines([line]).ok()?;
    Some(boards.digits().to_vec())
}
