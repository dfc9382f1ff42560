//! The formats that bring their own rules: f-puzzles JSON and its links, killer strings, Solo's game IDs, and what a
//! table says in a column of rules or of regions.

pub mod fpuzzles;
pub mod killer;
pub mod link;
mod lz_string;
mod refusals;
mod solo;
mod stated;
mod text;

pub use stated::Variant;

use crate::problem::Problem;
use std::ops::Range;
use text::is_word_byte;

/// A link, a killer string or a game ID in some text.
#[derive(Debug)]
pub struct Found {
    /// Its bytes.
    pub span: Range<usize>,
    /// Its puzzle, or why it has none.
    pub variant: Result<Variant, Problem>,
}

/// The first link, killer string or game ID in a text.
pub fn find(text: &str) -> Option<Found> {
    let mut is_in_word = false;
    for (start, byte) in text.bytes().enumerate() {
        let follows_word = std::mem::replace(&mut is_in_word, is_word_byte(byte));
        if follows_word || !byte.is_ascii_alphanumeric() {
            continue;
        }
        let rest = &text[start..];
        let read = if byte.is_ascii_digit() {
            killer::read(rest).or_else(|| solo::read(rest))
        } else {
            link::read(rest)
        };
        if let Some((length, variant)) = read {
            let span = start..start + length;
            return Some(Found { span, variant });
        }
    }
    None
}
