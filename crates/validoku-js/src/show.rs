//! The answers that have words or pictures, and a board in other forms.

use crate::arguments::Arguments;
use crate::fault::{Fault, Notes};
use crate::position::Position;
use crate::{Answer, json};
use serde::Serialize;
use serde_json::Value;
use validoku::{Board, Digits, Puzzle, Shape};
use validoku_formats::internal::{Label, TableColumns, Target, write_header, write_puzzle};
use validoku_report::answer::{ExplainAnswer, HintAnswer};
use validoku_report::draw::{Picture, RuleLayer};
use validoku_report::explained::Explained;
use validoku_report::hinted::{Hinted, Level};
use validoku_report::wording::standard_symbol;

#[derive(Serialize)]
struct Displayed<A, D> {
    #[serde(flatten)]
    answer: A,
    #[serde(skip_serializing_if = "Option::is_none")]
    display: Option<D>,
}

pub fn explanation(position: &Position, options: &Arguments) -> Answer {
    let (budget, displays, reveals) = (
        &options.budget()?,
        options.flag("display")?,
        options.flag("reveal")?,
    );
    let (puzzle, game) = (&position.puzzle, position.game.as_ref());
    let found = match game.map_or_else(
        || puzzle.explain_within(budget),
        |game| game.explain_within(budget),
    ) {
        Ok(found) => found,
        Err(error) => return Ok(json(&ExplainAnswer::unknown(error.to_string()))),
    };
    let mut explained = game.map_or(Explained::of_puzzle(puzzle, &found), |game| {
        Explained::of_game(game, &found)
    });
    explained.reveal = reveals.then_some(budget);
    Ok(json(&Displayed {
        answer: ExplainAnswer::new(&found),
        display: displays.then(|| explained.to_data(crate::rules::as_object)),
    }))
}

pub fn hint(position: &Position, options: &Arguments) -> Answer {
    let (budget, displays) = (&options.budget()?, options.flag("display")?);
    let level = options.one_of("level", &Level::ALL, Level::as_str)?;
    let (puzzle, game) = (&position.puzzle, position.game.as_ref());
    let found = match (game, options.flag("all")?) {
        (Some(game), true) => game.all_hints_within(budget),
        (Some(game), false) => game.hint_within(budget),
        (None, true) => puzzle.all_hints_within(budget),
        (None, false) => puzzle.hint_within(budget),
    };
    let Ok(found) = found else {
        return Ok(json(&HintAnswer::unknown()));
    };
    let mut hinted = game.map_or(Hinted::of_puzzle(puzzle, &found), |game| {
        Hinted::of_game(game, &found)
    });
    hinted.level = level.unwrap_or(Level::Full);
    Ok(json(&Displayed {
        answer: HintAnswer::new(&found, game.is_some()),
        display: displays.then(|| hinted.to_data()),
    }))
}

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

pub fn converted(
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

pub fn box_of(shape: Shape) -> Option<[usize; 2]> {
    shape
        .has_boxes()
        .then_some([shape.box_rows(), shape.box_columns()])
}

#[derive(Serialize)]
struct Layout<'a> {
    size: usize,
    #[serde(rename = "box")]
    boxes: Option<[usize; 2]>,
    cells: &'a [u8],
    regions: Vec<Option<usize>>,
    symbols: Vec<String>,
    sentences: Vec<String>,
    overlay: Option<Overlay>,
}

#[derive(Serialize)]
struct Overlay {
    svg: String,
    cell: f64,
    margin: f64,
}

pub fn layout(puzzle: &Puzzle, options: &Arguments) -> Answer {
    let (shape, rules) = (puzzle.shape(), puzzle.rules());
    let place = |number: &Value| usize::try_from(number.as_u64()?.checked_sub(1)?).ok();
    let marked = options.take("marked", "a list of numbers from 1", |list| {
        list.as_array()?
            .iter()
            .map(place)
            .collect::<Option<Vec<_>>>()
    })?;
    let layer = rules.map(|rules| RuleLayer::new(rules, &marked.unwrap_or_default()));
    let parted = |RuleLayer {
                      svg,
                      cell,
                      margin,
                      legend,
                  }| (Overlay { svg, cell, margin }, legend);
    let (overlay, sentences) = layer.map(parted).unzip();
    let region = |cell| rules.map_or(shape.box_of(cell), |rules| rules.region_of(cell));
    Ok(json(&Layout {
        size: shape.size(),
        boxes: box_of(shape),
        cells: puzzle.board().digits(),
        regions: shape.cells().map(region).collect(),
        symbols: Digits::all(shape).iter().map(standard_symbol).collect(),
        sentences: sentences.unwrap_or_default(),
        overlay,
    }))
}

pub fn drawing(position: &Position, options: &Arguments) -> Answer {
    let (puzzle, game) = (&position.puzzle, position.game.as_ref());
    let clues: &Board = game.map_or(puzzle, |game| game.givens()).board();
    let marks = |cell| {
        let digits = game
            .and_then(|game| game.notes(cell))
            .or(puzzle.marks(cell));
        digits
            .unwrap_or_default()
            .iter()
            .map(move |digit| (cell, digit))
    };
    let picture = Picture::new(clues)
        .with_rules(puzzle.rules())
        .filled(puzzle.board())
        .with_candidates(puzzle.shape().cells().flat_map(marks));
    Ok(json(&picture.to_svg(
        &standard_symbol,
        options.text("title")?.unwrap_or("Sudoku"),
        "",
    )))
}
