//! The formats that bring their own rules: f-puzzles JSON and its links, killer strings, Solo's game IDs, and what a
//! table says in a column of rules or of regions.

mod combine;
pub mod field;
pub mod fpuzzles;
pub mod killer;
pub mod link;
mod lz_string;
pub mod map;
pub mod names;
pub mod refusals;
mod solo;
mod stated;
pub mod text;

pub use combine::combined;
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

impl Found {
    /// Whether it is a short link, which may be no more than the source of a puzzle that is given beside it.
    pub fn is_only_a_key(&self) -> bool {
        (self.variant.as_ref()).is_err_and(|problem| problem.cause() == refusals::ONLY_A_KEY)
    }
}

/// The link, killer string or game ID that a text starts with.
pub fn at_start(text: &str) -> Option<Found> {
    let (length, variant) = match text.as_bytes() {
        [b'1'..=b'9', b'j' | b'x', ..] | [b'1'..=b'9', _, b'j' | b'x', ..] => {
            killer::read(text).or_else(|| solo::read(text))
        }
        [b'a'..=b'z' | b'N', ..] => link::read(text),
        _ => None,
    }?;
    Some(Found {
        span: 0..length,
        variant,
    })
}

/// The first one anywhere in a text.
pub fn find(text: &str) -> Option<Found> {
    // Each has a colon, a slash, a `#` or packed JSON, and most lines of cells or prose have none.
    if memchr::memchr3(b':', b'/', b'#', text.as_bytes()).is_none()
        && !text.contains(link::PACKED_OBJECT)
    {
        return None;
    }
    let bytes = text.as_bytes();
    let starts_word = |&at: &usize| {
        bytes[at].is_ascii_alphanumeric() && (at == 0 || !is_word_byte(bytes[at - 1]))
    };
    (0..text.len()).filter(starts_word).find_map(|start| {
        let found = at_start(&text[start..])?;
        Some(Found {
            span: start..start + found.span.end,
            ..found
        })
    })
}

/// The bytes of the first one in a text.
pub fn span_in(text: &str) -> Option<Range<usize>> {
    find(text).map(|found| found.span)
}
