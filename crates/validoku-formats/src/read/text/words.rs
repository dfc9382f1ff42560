//! Splitting a line into words, and telling the words that are boards.

use super::figures::{is_date, is_decimal};
use crate::read::cell::{Place, Symbol};
use crate::read::draft::{BEYOND_ROW, is_rounded};

#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    /// Its offset in the line, in bytes.
    pub start: usize,
    pub place: Place,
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

pub fn split(line: &str, number: u64) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut open = None;
    for (column, (offset, c)) in (1..).zip(line.char_indices().chain([(line.len(), ' ')])) {
        if !is_separator(c) {
            open.get_or_insert((offset, column));
        } else if let Some((start, column)) = open.take()
            && &line[start..offset] != "+"
        {
            words.push(Word {
                text: &line[start..offset],
                start,
                place: Place::new(number, column),
            });
        }
    }
    words
}

/// How many characters of each kind a word has.
#[derive(Clone, Copy, Default)]
pub struct Census {
    pub len: usize,
    pub digits: usize,
    /// Blanks other than `0`.
    pub blanks: usize,
    pub lower: usize,
    pub upper: usize,
    pub strays: usize,
    /// Blanks, and digits up to 4.
    small: usize,
}

impl Census {
    pub fn of(word: &str) -> Self {
        let mut census = Self::default();
        for symbol in word.chars().map(Symbol::of_char) {
            census.len += 1;
            census.small += usize::from(symbol.is_small());
            *match symbol {
                Symbol::Number(_) => &mut census.digits,
                _ if symbol.is_blank() => &mut census.blanks,
                Symbol::Letter('a'..='z') => &mut census.lower,
                Symbol::Letter(_) => &mut census.upper,
                _ => &mut census.strays,
            } += 1;
        }
        census
    }

    /// Whether at least this many in a hundred are digits or blanks.
    pub fn is_plain(self, percent: usize) -> bool {
        (self.digits + self.blanks) * 100 >= self.len * percent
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
    let census = Census::of(word);
    let exact = size.is_some_and(|size| size * size == census.len);
    if !word.contains(char::is_alphanumeric) && word.contains(|c| c != '.') {
        // Any other run of dashes or stars is a rule across the page.
        return (exact || census.len == 81)
            && word.chars().all(|c| word.starts_with(c))
            && census.strays == 0;
    }
    if is_rounded(word)
        || (exact && (census.is_plain(100) || (census.len >= 100 && census.strays == 0)))
    {
        return true;
    }
    if Symbol::of_word(word).is_some() || is_hash(word, census) || is_date(word) || is_decimal(word)
    {
        return false;
    }
    if census.len >= BEYOND_ROW {
        let lettered = census.strays * 10 <= census.len && census.has_one_case();
        return census.is_plain(85)
            || (lettered && (census.len >= 60 || census.blanks * 4 >= census.len));
    }
    match size {
        Some(4) => census.is_plain(80) || (exact && census.blanks > 2),
        None => (15..=17).contains(&census.len) && census.small * 100 >= census.len * 85,
        Some(_) => false,
    }
}

/// Whether a word is too short for [`is_board_word`], yet looks like the start of a board.
pub fn is_stump(word: &str) -> bool {
    let census = Census::of(word);
    census.len > longest_other_word(None)
        && census.is_plain(90)
        && Symbol::of_word(word).is_none()
        && (census.digits >= 20 || (census.digits > 0 && word.contains("..")))
}

/// A digest or a UUID.
fn is_hash(word: &str, census: Census) -> bool {
    census.len <= 64
        && census.lower + census.upper >= 3
        && word
            .bytes()
            .all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
        && census.blanks <= 4
}
