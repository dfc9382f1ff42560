//! A board as a picture, and what a front needs to draw its own.

use crate::arguments::Arguments;
use crate::cells::box_of;
use crate::position::Position;
use crate::{Answer, json};
use serde::Serialize;
use serde_json::Value;
use validoku::{Board, Digits, Puzzle};
use validoku_report::draw::{Picture, RuleLayer};
use validoku_report::wording::standard_symbol;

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

impl Overlay {
    fn with_legend(layer: RuleLayer) -> (Self, Vec<String>) {
        let (svg, cell, margin) = (layer.svg, layer.cell, layer.margin);
        (Self { svg, cell, margin }, layer.legend)
    }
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
    let (overlay, sentences) = layer.map(Overlay::with_legend).unzip();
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

pub fn svg(position: &Position, options: &Arguments) -> Answer {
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
