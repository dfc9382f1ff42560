//! `read`: an input as its records, errors and notes.

use crate::arguments::Arguments;
use crate::cells::box_of;
use crate::fault::{Fault, Notes, PlaceKeys};
use crate::rules::Stated;

use crate::{Answer, json, reply};
use serde::Serialize;
use serde_json::{Map, Value};
use std::io::Cursor;
use validoku::variant::Rules;
use validoku::{Cell, Digits, Puzzle, Shape};
use validoku_formats::internal::{
    Chunk, ChunkReader, Label, Options, Record, Stream, rules_object, write_line,
};
use validoku_formats::{Format, Problem, ProblemKind};
use validoku_report::RecordVerdict;

const CHUNK_RECORDS: usize = 256;
/// Every record is held at once, and the answer must fit a JavaScript string.
const MOST_ANSWER_BYTES: usize = 400 << 20;

/// Reads UTF-8 text. Of any other bytes, the answer says that they are for [`of_file`].
pub fn of_text(input: &[u8], options: &str) -> String {
    let is_text = |text: &&str| !text.contains('\0');
    let open = |options: &Options| {
        let is_binary = matches!(options.format, Some(Format::Npy | Format::Parquet));
        let text = str::from_utf8(input)
            .ok()
            .filter(is_text)
            .filter(|_| !is_binary)?;
        Some(ChunkReader::from_text(text, options))
    };
    reply(reading(options, open), &Notes::new())
}

/// Reads a file of any format.
pub fn of_file(input: Vec<u8>, options: &str) -> String {
    let open = |options: &Options| {
        Some(ChunkReader::new(
            Stream::seekable(Cursor::new(input)).ok()?,
            options,
        ))
    };
    reply(reading(options, open), &Notes::new())
}

fn reading(options: &str, open: impl FnOnce(&Options) -> Option<ChunkReader>) -> Answer {
    let options = Arguments::options(options)?;
    let rules = Stated::of(&options)?;
    let options = Options {
        labels: true,
        ..rules.tell(options.reading()?)
    };
    let (mut reader, mut chunk) = (open(&options), Chunk::default());
    let (mut answer, mut errors, mut notes) =
        (String::from(r#"{"records":["#), Notes::new(), Notes::new());
    let heavy = reader.is_none();
    if heavy {
        errors.push(Fault::new(
            "unsupported",
            "this is not UTF-8 text; the read of validoku/files takes other files",
        ));
    }

    while let Some(open) = &mut reader {
        match open.read_chunk(&mut chunk, CHUNK_RECORDS) {
            Ok(true) => {}
            Ok(false) => break,
            Err(problem) => errors.push(problem.into()),
        }
        for record in chunk.records() {
            answer += &record_of(&chunk, record, &rules);
            answer.push(',');
        }
        notes.extend(chunk.notes().iter().map(Fault::from));
        if answer.len() > MOST_ANSWER_BYTES {
            let problem = Problem::new(
                ProblemKind::Limit,
                "there are too many records to hold, so the rest are not read",
            );
            errors.push(problem.into());
            break;
        }
    }

    if options.strict {
        errors.append(&mut notes);
    }
    answer.truncate(answer.trim_end_matches(',').len());
    Ok(answer
        + &format!(
            r#"],"errors":{},"notes":{},"heavy":{heavy}}}"#,
            json(&errors),
            json(&notes)
        ))
}

#[derive(Serialize)]
struct ErrorRecord {
    record: u64,
    verdict: RecordVerdict,
    #[serde(flatten)]
    fault: Fault,
}

#[derive(Serialize)]
struct BoardRecord {
    record: u64,
    #[serde(flatten)]
    place: PlaceKeys,
    #[serde(flatten)]
    cells: Cells,
    size: usize,
    #[serde(rename = "box")]
    boxes: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Map<String, Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    givens: Option<Cells>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
}

#[derive(Serialize)]
struct Cells {
    puzzle: String,
    #[serde(skip_serializing_if = "Map::is_empty")]
    marks: Map<String, Value>,
}

impl Cells {
    fn of(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: line(puzzle.board().digits()),
            marks: match puzzle.has_marks() {
                true => marks(puzzle.shape(), &|cell| puzzle.marks(cell)),
                false => Map::new(),
            },
        }
    }
}

fn marks(shape: Shape, of_cell: &dyn Fn(Cell) -> Option<Digits>) -> Map<String, Value> {
    let entry = |cell: Cell| Some((cell.to_string(), of_cell(cell)?.iter().collect()));
    shape.cells().filter_map(entry).collect()
}

fn line(digits: &[u8]) -> String {
    let mut line = Vec::new();
    write_line(&mut line, digits);
    String::from_utf8(line).expect("the standard symbols are ASCII")
}

/// A puzzle's rules as an object, unless they are classic.
fn rule_set(puzzle: &Puzzle) -> Option<Map<String, Value>> {
    // A grid of a prime size has no boxes, which is a rule of its own.
    let without_boxes = || (!puzzle.shape().has_boxes()).then(|| Rules::classic(puzzle.shape()));
    puzzle
        .rules()
        .cloned()
        .or_else(without_boxes)
        .as_ref()
        .map(rules_object)
}

fn record_of(chunk: &Chunk, record: Record<'_>, rules: &Stated) -> String {
    let board = || {
        let index = record.board?;
        let puzzle = rules.bind(chunk.puzzle(index).into_owned())?;
        let (mut cells, game) = (Cells::of(&puzzle), chunk.game(index, None).transpose()?);
        if let Some(game) = &game {
            cells.puzzle = line(game.board().digits());
            cells.marks = marks(puzzle.shape(), &|cell| game.notes(cell));
        }
        Ok(BoardRecord {
            record: record.number,
            place: (&record.place()).into(),
            cells,
            size: puzzle.shape().size(),
            boxes: box_of(puzzle.shape()),
            rules: rule_set(&puzzle),
            givens: game.map(|game| Cells::of(game.givens())),
            solution: match chunk.label(index) {
                Label::Absent => None,
                Label::Digits(digits) => Some(line(digits)),
                Label::Damaged(text) => Some(text.to_owned()),
            },
        })
    };
    match board() {
        Ok(board) => json(&board),
        Err::<_, Fault>(fault) => json(&ErrorRecord {
            record: record.number,
            verdict: RecordVerdict::Error,
            fault: fault.or_at(&record.place()),
        }),
    }
}
