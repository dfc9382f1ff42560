//! Links to f-puzzles and SudokuPad, and their payloads alone. Nothing is ever fetched.

use super::fpuzzles;
use super::lz_string::{self, Flaw};
use super::refusals::{drawing, only_a_key, sudoku_maker};
use super::stated::{Taken, Variant};
use super::text::{is_word_byte, run};
use crate::problem::Problem;

/// How packed JSON starts, since `{"` does.
pub const PACKED_OBJECT: &str = "N4Ig";
const SUDOKUPAD: [&str; 3] = [
    "sudokupad.app",
    "app.crackingthecryptic.com",
    "sudokupad.svencodes.com",
];
const SHORTENERS: [&str; 2] = ["tinyurl.com", "bit.ly"];

/// The link or the payload that `text` starts with.
pub fn read(text: &str) -> Option<Taken> {
    let address = (text.strip_prefix("https://"))
        .or_else(|| text.strip_prefix("http://"))
        .unwrap_or(text);
    let (host, path) = address.split_at(run(address, is_word_byte));
    let is_at = |site: &&str| {
        let inner = host.strip_suffix(site);
        inner.is_some_and(|inner| inner.is_empty() || inner.ends_with('.'))
    };
    let path = &path[..if path.starts_with('/') { path.len() } else { 0 }];
    let whole = text.len() - address.len() + host.len() + run(path, is_address_byte);
    let path_alone = &path[..run(path, is_address_byte)];
    let refused = |problem| Some((whole, Err(problem)));
    let after = |marker: &str| Some(&path[path_alone.find(marker)? + marker.len()..]);
    let payload = if is_at(&"f-puzzles.com") {
        match after("load=") {
            Some(payload) => payload,
            None => return after("id=").and_then(|_| refused(only_a_key())),
        }
    } else if SUDOKUPAD.iter().any(is_at) {
        let id = (after("puzzleid=").or_else(|| path.strip_prefix("/sudoku/")))
            .or_else(|| path.strip_prefix("/puzzle/"))
            .or_else(|| path.strip_prefix('/'))
            .filter(|id| id.starts_with(char::is_alphanumeric))?;
        match (
            fpuzzles_payload(id),
            ["scl", "ctc", "scf"]
                .iter()
                .any(|kind| id.starts_with(kind)),
        ) {
            (Some(payload), _) => payload,
            (None, true) if run(id, is_address_byte) > 20 => return refused(drawing()),
            _ => return refused(only_a_key()),
        }
    } else if is_at(&"sudokumaker.app") {
        return after("puzzle=").and_then(|_| refused(sudoku_maker()));
    } else if SHORTENERS.iter().any(is_at) && path_alone.len() > 1 {
        return refused(only_a_key());
    } else if (text
        .strip_prefix("scl")
        .or_else(|| text.strip_prefix("ctc")))
    .is_some_and(is_packed)
    {
        return Some((run(text, is_address_byte), Err(drawing())));
    } else {
        fpuzzles_payload(text).filter(|payload| is_packed(payload))?
    };
    let (length, variant) = read_payload(payload);
    Some((text.len() - payload.len() + length, variant))
}

fn is_address_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"/?=&%+-_.~#".contains(&byte)
}

/// Whether a text starts with more packed JSON than a word or a short key could by chance.
fn is_packed(text: &str) -> bool {
    text.starts_with(PACKED_OBJECT) && run(text, is_address_byte) >= 12
}

fn fpuzzles_payload(id: &str) -> Option<&str> {
    (id.strip_prefix("fpuzzles")
        .or_else(|| id.strip_prefix("fpuz")))
    .or(id.starts_with(PACKED_OBJECT).then_some(id))
}

/// The first symbol of a payload, percent-encoded or not, and the bytes that it takes.
fn symbol_at(text: &str) -> Option<(u8, usize)> {
    match text.as_bytes() {
        [b'%', ..] => Some((u8::from_str_radix(text.get(1..3)?, 16).ok()?, 3)),
        [symbol, ..] => Some((*symbol, 1)),
        [] => None,
    }
}

/// A payload shows its own end, so what follows it in `text` does no harm.
fn read_payload(text: &str) -> Taken {
    let mut used = 0;
    let groups = std::iter::from_fn(|| {
        used += run(&text[used..], |byte| matches!(byte, b'\n' | b'\r'));
        let (symbol, length) = symbol_at(&text[used..])?;
        lz_string::bits_of(symbol).inspect(|_| used += length)
    });
    let json = lz_string::unpack(groups.fuse());
    let from = if json.is_ok() { used } else { 0 };
    let variant = json
        .map_err(unpacking_error)
        .and_then(|json| puzzle_in(&json));
    (from + run(&text[from..], is_address_byte), variant)
}

fn puzzle_in(json: &str) -> Result<Variant, Problem> {
    match serde_json::from_str(json) {
        Ok(serde_json::Value::Object(object)) => fpuzzles::read(&object),
        _ => Err(unpacking_error(Flaw::Damaged)),
    }
}

fn unpacking_error(flaw: Flaw) -> Problem {
    match flaw {
        Flaw::Cut => Problem::damaged("the link is cut off before the end of its puzzle")
            .with_advice("copy all of it again, on one line"),
        Flaw::Damaged => {
            Problem::damaged("the link is damaged or cut off, and unpacks to no puzzle")
                .with_advice("copy all of it again, on one line")
        }
        Flaw::TooLarge => Problem::limit("the link unpacks to more than the limit of 1 MiB"),
    }
}

/// The link that opens f-puzzles JSON. SudokuPad takes it too.
pub fn of_json(json: &str) -> String {
    format!("https://www.f-puzzles.com/?load={}", lz_string::pack(json))
}
