//! The packing of links: lz-string's `compressToBase64`.
//!
//! The `lz-str` crate packs for us. It cannot unpack for us: it takes no limit, keeps a copy of every phrase, and
//! does not tell a cut text from a damaged one, while 100 kB of link can ask for gigabytes.

use crate::limits::LINK_CHARACTERS;
use std::ops::Range;

/// Why a text does not unpack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Cut,
    Damaged,
    TooLarge,
}

pub fn pack(text: &str) -> String {
    let packed = lz_str::compress_to_base64(text);
    let symbols = packed.trim_end_matches('=');
    format!("{symbols}{}", "=".repeat(symbols.len().wrapping_neg() % 4))
}

/// The six bits that a symbol stands for. A form turns `+` into a space, and the alphabet for URLs has `-` for `/`.
pub fn bits_of(symbol: u8) -> Option<u8> {
    match symbol {
        b'A'..=b'Z' => Some(symbol - b'A'),
        b'a'..=b'z' => Some(symbol - b'a' + 26),
        b'0'..=b'9' => Some(symbol - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}

/// Unpacks groups of six bits, and takes none after the code that ends the text.
pub fn unpack(groups: impl Iterator<Item = u8>) -> Result<String, Flaw> {
    let mut bits = groups.flat_map(|group| (0..6).rev().map(move |bit| group >> bit & 1));
    let mut number = |width: u32| {
        (0..width).try_fold(0, |number, place| {
            Ok(number | usize::from(bits.next().ok_or(Flaw::Cut)?) << place)
        })
    };
    let mut text = Vec::<u16>::new();
    // Each phrase is a stretch of the text so far. The first three codes are commands.
    let mut phrases: Vec<Range<usize>> = vec![0..0; 3];
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = text.len();
        match number(phrases.len().ilog2() + 1)? {
            2 => return Ok(String::from_utf16_lossy(&text)),
            _ if start == LINK_CHARACTERS => return Err(Flaw::TooLarge),
            code @ (0 | 1) => {
                text.push(number(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            code => {
                // The phrase that is about to be made is the previous one and its own first character.
                let is_new = code == phrases.len();
                let phrase = phrases.get(code).or(previous.as_ref().filter(|_| is_new));
                let phrase = phrase.ok_or(Flaw::Damaged)?.clone();
                if start + phrase.len() + usize::from(is_new) > LINK_CHARACTERS {
                    return Err(Flaw::TooLarge);
                }
                text.extend_from_within(phrase);
                if is_new {
                    text.push(text[start]);
                }
            }
        }
        phrases.extend(previous.map(|previous| previous.start..start + 1));
        previous = Some(start..text.len());
    }
}
