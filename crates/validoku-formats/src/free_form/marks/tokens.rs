//! A line of a pencil-mark grid, as a word for each cell.

use crate::free_form::words::is_bar;
use crate::place::Position;

/// What forums put around candidates to point at them.
const POINTERS: &str = "*#@^%&$~+-()[]{}<>'";

/// What is written in one cell.
pub struct Token {
    /// Its symbols, without any pointers. A plain blank has none.
    pub symbols: String,
    /// Whether it is a digit that the player entered, as `u5` is in `.sdx`.
    pub is_entry: bool,
    pub at: Position,
}

impl Token {
    fn new(word: &str, at: Position, has_letters: bool) -> Self {
        let is_entry = matches!(word.as_bytes(), [b'u' | b'U', b'1'..=b'9']);
        let mut symbols = word.trim_matches('"').replace(|c| POINTERS.contains(c), "");
        // Where letters are no digits, one before the candidates names a step of a chain.
        if is_entry
            || (!has_letters
                && matches!(
                    symbols.as_bytes(),
                    [b'a'..=b'z' | b'A'..=b'Z', b'1'..=b'9', ..]
                ))
        {
            symbols.remove(0);
        }
        if matches!(&*symbols, "." | "_") || (symbols == "0" && !has_letters) {
            symbols.clear();
        }
        Self {
            symbols,
            is_entry,
            at,
        }
    }

    /// Whether its symbols rise, as programs print candidates.
    fn is_in_order(&self, has_letters: bool) -> bool {
        let bytes = self.symbols.as_bytes();
        let has_one_case =
            !bytes.iter().any(u8::is_ascii_lowercase) || !bytes.iter().any(u8::is_ascii_uppercase);
        let is_symbol = |byte: &u8| {
            matches!(byte, b'1'..=b'9')
                || (has_letters && has_one_case && byte.is_ascii_alphanumeric())
        };
        bytes.iter().all(is_symbol) && bytes.is_sorted_by(|a, b| a < b)
    }
}

pub struct TokenRow {
    pub tokens: Vec<Token>,
    pub at: Position,
    pub is_barred: bool,
    /// How many tokens are candidates, and could not be one plain cell.
    pub marked: usize,
}

impl TokenRow {
    /// The line as a row, if most of its words are a digit, a blank or candidates.
    pub fn of(line: &str, at: Position) -> Option<Self> {
        let words = without_labels(words_of(line)?);
        let has_letters = words.len() > 9 && !matches!(words.len(), 36 | 64 | 81);
        let position = |&(column, field): &(usize, usize)| {
            if at.is_in_sheet() {
                at.with_column(field as u64 + 1)
            } else {
                at.plus(column)
            }
        };
        let token = |word: &Word<'_>| Token::new(word.text, position(&word.place), has_letters);
        let tokens = Vec::from_iter(words.iter().map(token));
        let in_order = tokens.iter().filter(|token| token.is_in_order(has_letters));
        // Above 9x9, a number of two digits is one cell.
        let is_marked = |token: &&Token| {
            let is_number =
                has_letters && token.symbols.len() == 2 && token.symbols.parse::<u8>().is_ok();
            token.is_entry || (token.symbols.len() > 1 && !is_number)
        };
        let marked = in_order.clone().filter(is_marked).count();
        let is_row = tokens.len() > 2 && in_order.count() * 4 >= tokens.len() * 3;
        is_row.then(|| Self {
            tokens,
            at: at.whole_line(),
            is_barred: line.contains(is_bar),
            marked,
        })
    }

    /// Whether its words are groups of equally many plain cells, for all that their lengths show.
    pub fn is_even(&self) -> bool {
        let length = self.tokens[0].symbols.len();
        self.tokens
            .iter()
            .all(|token| token.symbols.len() == length && !token.is_entry)
    }
}

struct Word<'a> {
    text: &'a str,
    /// Its character and its field, from 0.
    place: (usize, usize),
    /// How many bars come before it.
    bars: usize,
}

/// The fields of a line that has a delimiter, or else its words. `None` for a program's list.
fn words_of(line: &str) -> Option<Vec<Word<'_>>> {
    let delimiter = [',', ';', '\t']
        .into_iter()
        .find(|&c| line.contains(c) && !line.contains(is_bar));
    if line.contains(',') && line.contains(['[', '{', '(']) {
        return None;
    }
    let is_cut =
        |c: char| delimiter.map_or(c.is_whitespace() || is_bar(c), |delimiter| c == delimiter);
    let (mut words, mut column, mut bars) = (Vec::new(), 0, 0);
    for piece in line
        .split_inclusive(is_cut)
        .chain(line.ends_with(is_cut).then_some(""))
    {
        let text = piece.trim_end_matches(is_cut).trim();
        if delimiter.is_some() || !text.is_empty() {
            words.push(Word {
                text,
                place: (column, words.len()),
                bars,
            });
        }
        column += piece.chars().count();
        bars += usize::from(piece.ends_with(is_bar));
    }
    Some(words)
}

/// A row's label is alone outside the bars of its frame, or is written as `r1`.
fn without_labels(mut words: Vec<Word<'_>>) -> Vec<Word<'_>> {
    let is_boxed = words.windows(2).any(|pair| pair[0].bars == pair[1].bars);
    if let [.., before, last] = &words[..]
        && is_boxed
        && before.bars < last.bars
        && words[0].bars < words[1].bars + usize::from(words[0].bars > 0)
    {
        words.pop();
    }
    if let [first, second, ..] = &words[..] {
        let is_named =
            matches!(first.text.as_bytes(), [b'r' | b'R', b'1'..=b'9', ..]) && first.text.len() < 4;
        if is_named || (is_boxed && first.bars == 0 && second.bars > 0) {
            words.remove(0);
        }
    }
    words
}
