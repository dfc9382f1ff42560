//! Splitting a line into words, and telling the words that are boards.

use super::figures::{is_date, is_decimal, is_version};
use crate::cells::sizes::{BEYOND_ROW, size_of};
use crate::cells::symbol::Symbol;
use crate::cells::written::{entry_signs, is_rounded};
use crate::place::Position;

/// How many in a hundred characters must be digits or blanks, for a word with slips in it to be cells all the same.
pub const PLAIN_ENOUGH: usize = 85;

/// From this length a word in one case of letters is a board of letters: no word of a language is so long.
const BEYOND_LANGUAGE: usize = 60;

#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    /// Its offset in the line, in bytes.
    pub start: usize,
    pub at: Position,
}

impl Word<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub fn len(self) -> usize {
        self.text.chars().count()
    }
}

/// A vertical line of a frame.
pub fn is_bar(c: char) -> bool {
    matches!(
        c,
        '|' | '!' | '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏'
    )
}

pub fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{259F}').contains(&c)
}

pub fn is_separator(c: char) -> bool {
    matches!(
        c,
        ',' | ';'
            | ':'
            | '('
            | ')'
            | '['
            | ']'
            | '{'
            | '}'
            | '"'
            | '\''
            | '`'
            | '/'
            | '\\'
            | '='
            | '&'
            | '#'
            | '<'
            | '>'
    ) || c.is_whitespace()
        || is_bar(c)
        || (!c.is_ascii()
            && (is_box_drawing(c)
                || matches!(
                    c,
                    '‘' | '’' | '“' | '”' | '，' | '：' | '\u{FEFF}' | '\u{200B}'
                )))
}

/// The words of a line that starts at `start`.
pub fn split(line: &str, start: Position) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let (mut open, mut field, mut quoted) = (None, 1, false);
    for (index, (offset, c)) in line.char_indices().chain([(line.len(), ' ')]).enumerate() {
        if !is_separator(c) {
            let at = || {
                if start.is_in_sheet() {
                    start.with_column(field)
                } else {
                    start.plus(index)
                }
            };
            open.get_or_insert_with(|| (offset, at()));
            continue;
        }
        if let Some((first, at)) = open.take()
            && &line[first..offset] != "+"
        {
            words.push(Word {
                text: &line[first..offset],
                start: first,
                at,
            });
        }
        quoted ^= c == '"';
        field += u64::from(c == ',' && !quoted);
    }
    words
}

/// Whether some word of the text is a board.
pub fn has_board_word(text: &str, size: Option<usize>) -> bool {
    text.split(is_separator)
        .any(|word| is_board_word(word, size))
}

/// How many characters of each kind a word has.
#[derive(Clone, Copy, Default)]
pub struct CharCounts {
    pub len: usize,
    pub digits: usize,
    /// Blanks other than `0`.
    pub blanks: usize,
    pub lower: usize,
    pub upper: usize,
    pub strays: usize,
    /// `o` and `O`, which people type for 0.
    ohs: usize,
    /// Blanks, and digits up to 4.
    small: usize,
}

impl CharCounts {
    pub fn of(word: &str) -> Self {
        let mut counts = Self::default();
        for (c, symbol) in word.chars().map(|c| (c, Symbol::of_char(c))) {
            counts.len += 1;
            counts.small += usize::from(symbol.is_small());
            counts.ohs += usize::from(matches!(symbol, Symbol::Letter('o' | 'O')));
            *match symbol {
                _ if c == '…' => &mut counts.blanks,
                Symbol::Number(_) => &mut counts.digits,
                _ if symbol.is_blank() => &mut counts.blanks,
                Symbol::Letter('a'..='z') => &mut counts.lower,
                Symbol::Letter(_) => &mut counts.upper,
                _ => &mut counts.strays,
            } += 1;
        }
        counts
    }

    /// Whether at least this many in a hundred are digits or blanks, or were plainly meant for blanks.
    pub fn is_plain(self, percent: usize) -> bool {
        let ohs = if self.ohs == self.lower + self.upper {
            self.ohs
        } else {
            0
        };
        (self.digits + self.blanks + ohs) * 100 >= self.len * percent
    }

    pub fn has_one_case(self) -> bool {
        self.lower.min(self.upper) * 10 <= self.len
    }
}

/// Words up to this length are never taken for a board of this size, however damaged.
pub fn longest_other_word(size: Option<usize>) -> usize {
    if size == Some(4) { 9 } else { 12 }
}

/// Whether a word is a board on one line, sound or damaged.
pub fn is_board_word(word: &str, size: Option<usize>) -> bool {
    if word.len() <= longest_other_word(size) {
        return is_rounded(word);
    }
    let counts = CharCounts::of(word);
    let exact = size.is_some_and(|size| size * size == counts.len);
    if !word.contains(char::is_alphanumeric) && word.contains(|c| c != '.') {
        // Any other run of dashes or stars is a rule across the page.
        return (exact || counts.len == 81)
            && word.chars().all(|c| word.starts_with(c))
            && counts.strays == 0;
    }
    if is_rounded(word)
        || entry_signs(word) > 0
        || (exact && (counts.is_plain(100) || (counts.len >= 100 && counts.strays == 0)))
    {
        return true;
    }
    if Symbol::of_word(word).is_some()
        || is_hash(word, counts)
        || is_date(word)
        || is_decimal(word)
        || is_version(word)
    {
        return false;
    }
    if counts.len >= BEYOND_ROW {
        let lettered = counts.strays * 10 <= counts.len && counts.has_one_case() && !is_name(word);
        return counts.is_plain(PLAIN_ENOUGH)
            || (lettered && (counts.len >= BEYOND_LANGUAGE || counts.blanks * 4 >= counts.len));
    }
    match size {
        Some(4) => counts.is_plain(80) || (exact && counts.blanks > 2),
        None => (15..=17).contains(&counts.len) && counts.small * 100 >= counts.len * PLAIN_ENOUGH,
        Some(_) => false,
    }
}

/// Whether a word is too short for [`is_board_word`], yet looks like the start of a board.
pub fn is_cut_board(word: &str) -> bool {
    let counts = CharCounts::of(word);
    counts.len > longest_other_word(None)
        && counts.is_plain(90)
        && Symbol::of_word(word).is_none()
        && !is_decimal(word)
        && !is_version(word)
        && (counts.digits >= 20 || (counts.digits > 0 && word.contains("..")))
}

/// Whether a word is language, as names in source code are, and no row or board of letters. Language uses the end
/// of the alphabet, repeats its letters within a few, and has only single blank marks between its parts.
pub fn is_name(word: &str) -> bool {
    let letters = Vec::from_iter(word.bytes().map(|byte| byte.to_ascii_lowercase()));
    let is_late = |letter: &u8| matches!(letter, b'h'..=b'w' | b'y' | b'z');
    let repeats = |row: &[u8]| {
        (1..row.len())
            .filter(|&at| {
                row[at].is_ascii_lowercase() && row[at] != b'x' && row[..at].contains(&row[at])
            })
            .count()
    };
    let row_length = size_of(word.len())
        .filter(|&size| size > 5)
        .unwrap_or(word.len().clamp(1, 25));
    let (repeats, late) = (
        letters.chunks(row_length).map(repeats).sum::<usize>(),
        letters.iter().filter(|letter| is_late(letter)).count(),
    );
    let is_sparse = word.contains("..") && word.matches('.').count() * 4 >= word.len();
    late >= 2
        && repeats >= 2
        && repeats * 12 >= word.len()
        && !is_sparse
        && (word.len() < 256 || size_of(word.len()).is_none())
}

/// A digest or a UUID.
pub fn is_hash(word: &str, counts: CharCounts) -> bool {
    (counts.len <= 64 || matches!(counts.len, 96 | 128))
        && counts.lower + counts.upper >= 3
        && word
            .bytes()
            .all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
        && counts.blanks <= 4
}

/// How many cells there are in text, singly or in groups of one length.
pub fn cells_in(text: &str) -> usize {
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    let is_group = |word: &&str| {
        word.len() > 1
            && word
                .bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b'.')
    };
    let groups = Vec::from_iter(words.clone().filter(is_group).map(str::len));
    let grouped = groups.iter().filter(|&&length| length == groups[0]).sum();
    words
        .filter(|word| Symbol::of_word(word).is_some())
        .count()
        .max(grouped)
}
