//! Puzzles that bring their own rules.

mod damage;
mod keys;
mod links;
mod tables;

use crate::support::SOLUTION;
use serde_json::{Value, json};
use std::io::Cursor;
use validoku::Puzzle;
use validoku_formats::internal::{Label, TableColumns, Target, write_header, write_puzzle};
use validoku_formats::{ReadOptions, Reader, read_puzzle};

/// Unique with diagonals, and not without.
const X_CLUES: &str = "12343...........";
const X_ID: &str = "2x2x:1_2_3_4_3k";
/// Each row is a cage.
const KILLER_ID: &str = "2x2k:p,l____________,10c10c10c10c";
const JIGSAW: &str = ".23453.51251.34234.14512.";
const JIGSAW_MAP: &str = "AAABBBAABBCCCCCDDDEEEDDEE";
const JIGSAW_SOLUTION: &str = "1234534512512342345145123";

/// f-puzzles JSON of an empty grid, with more keys.
fn object(size: usize, more: Value) -> Value {
    let mut object = json!({ "size": size, "grid": vec![vec![json!({}); size]; size] });
    for (key, value) in more.as_object().unwrap() {
        object[key] = value.clone();
    }
    object
}

/// The payload of a link, packed by a library that our reader does not use.
fn payload(json: &Value) -> String {
    lz_str::compress_to_base64(json.to_string().as_str())
}

fn link(json: &Value) -> String {
    format!("https://f-puzzles.com/?load={}", payload(json))
}

/// Each three cells of [`SOLUTION`] in turn are a cage.
fn killer_string() -> String {
    let cages = SOLUTION.as_bytes().chunks(3).enumerate();
    let fields = cages.map(|(cage, digits)| {
        let sum: usize = digits.iter().map(|digit| usize::from(digit - b'0')).sum();
        format!("{}:", sum * 256 + cage).repeat(3)
    });
    format!("3x3::k:{}", String::from_iter(fields))
}

fn puzzle(text: &str) -> Puzzle {
    read_puzzle(text, &ReadOptions::default()).unwrap_or_else(|problem| panic!("{text}: {problem}"))
}

fn written(puzzle: &Puzzle, target: Target) -> String {
    let (mut out, columns) = (
        Vec::new(),
        TableColumns {
            solution: false,
            rules: true,
        },
    );
    write_header(&mut out, target, columns);
    write_puzzle(&mut out, target, columns, puzzle, Label::Absent);
    String::from_utf8(out).unwrap()
}

/// A line for each record, such as `4x4 regions diagonal labelled` or `error: ...`, and then for each note.
fn outline_with(text: &str, options: &ReadOptions) -> Vec<String> {
    let mut reader = Reader::new(Cursor::new(text.to_owned()), options);
    let mut lines = Vec::from_iter(reader.by_ref().map(|record| {
        let record = match record {
            Ok(record) => record,
            Err(problem) => return format!("error: {}", problem.cause()),
        };
        let mut words = vec![record.puzzle.shape().to_string()];
        if let Some(rules) = record.puzzle.rules() {
            words.extend(rules.regions().map(|_| "regions".into()));
            words.extend(rules.list().iter().map(|rule| rule.key().into()));
        }
        words.extend(
            record
                .label
                .map(|label| label.map_or("mislabelled", |_| "labelled").into()),
        );
        words.dedup();
        words.join(" ")
    }));
    lines.extend(
        reader
            .notes()
            .iter()
            .map(|note| format!("note: {}", note.cause())),
    );
    lines
}

/// An error or a note need only contain the words that follow its colon.
#[track_caller]
fn assert_outline_with(text: &str, options: &ReadOptions, expected: &[&str]) {
    let found = outline_with(text, options);
    let fits = |(found, expected): (&String, &&str)| match expected.split_once(": ") {
        Some((kind, words)) => found.starts_with(kind) && found.contains(words),
        None => found == expected,
    };
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(fits),
        "{text:.600}\n gave {found:?}\n not {expected:?}"
    );
}

#[track_caller]
fn assert_outline(text: &str, expected: &[&str]) {
    assert_outline_with(text, &ReadOptions::default(), expected);
}
