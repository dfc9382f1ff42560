//! Cells as text spells them, before the size and the alphabet of the input are known.

use crate::place::Position;
use std::fmt;
use validoku::Digits;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    Blank(char),
    Number(f32),
    Letter(char),
    /// Part of no alphabet.
    Stray(StrayText),
}

/// The first bytes of what stands where a cell should, to name it in a message: all of `#DIV/0!`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StrayText([u8; 7]);

/// What programs print for a missing value.
const BLANK_WORDS: [&str; 12] = [
    "none",
    "null",
    "nil",
    "nan",
    "na",
    "undefined",
    "empty",
    "missing",
    "nothing",
    "..",
    "--",
    "__",
];

impl Symbol {
    /// A field with nothing in it.
    pub const EMPTY: Self = Self::Blank(' ');

    pub fn stray(text: &str) -> Self {
        let mut bytes = [0; 7];
        let ends = text.char_indices().map(|(start, c)| start + c.len_utf8());
        let length = ends.take_while(|&end| end <= 7).last().unwrap_or(0);
        bytes[..length].copy_from_slice(&text.as_bytes()[..length]);
        Self::Stray(StrayText(bytes))
    }

    pub fn of_char(c: char) -> Self {
        match c {
            '0'..='9' => Self::Number(f32::from(c as u8 - b'0')),
            '０'..='９' => Self::Number((c as u32 - '０' as u32) as f32),
            '.' | '_' | '*' | '-' | '?' | '·' | '•' | '⋅' | '–' | '—' | '□' | '☐' => {
                Self::Blank(c)
            }
            _ if c.is_ascii_alphabetic() => Self::Letter(c),
            _ => Self::stray(c.encode_utf8(&mut [0; 4])),
        }
    }

    /// The one cell that a whole word stands for, if it can stand for one.
    pub fn of_word(word: &str) -> Option<Self> {
        let mut chars = word.chars();
        match (chars.next(), chars.next()) {
            (None, _) => Some(Self::EMPTY),
            (Some(only), None) => Some(Self::of_char(only)).filter(|symbol| !symbol.is_stray()),
            _ if BLANK_WORDS
                .iter()
                .any(|blank| word.eq_ignore_ascii_case(blank)) =>
            {
                Some(Self::Blank('.'))
            }
            _ => small_number(word).map(Self::Number),
        }
    }

    /// As [`Symbol::of_word`], for a word that stands where a cell must.
    pub fn of_cell(word: &str) -> Self {
        // Narrowing must not round a fraction to a digit.
        let exact = |&number: &f64| (number.fract() == 0.0) == ((number as f32).fract() == 0.0);
        let number = || {
            word.parse()
                .ok()
                .filter(exact)
                .map(|number| Self::Number(number as f32))
        };
        Self::of_word(word)
            .or_else(number)
            .unwrap_or_else(|| Self::stray(word))
    }

    /// `x` counts, though the alphabet `A` to `Y` takes it back.
    pub fn is_blank(self) -> bool {
        matches!(
            self,
            Self::Blank(_) | Self::Letter('x' | 'X') | Self::Number(0.0 | -1.0)
        )
    }

    pub fn is_stray(self) -> bool {
        matches!(self, Self::Stray(_))
    }

    /// The digit in the standard symbols, with 0 for a blank or a stray.
    pub fn value(self) -> usize {
        match self {
            Self::Number(number) => number as usize,
            Self::Letter(letter) if !self.is_blank() => 10 + letter_index(letter),
            _ => 0,
        }
    }

    /// Whether a 4x4 board can hold it, in digits or in letters.
    pub fn is_small(self) -> bool {
        !self.is_stray() && self.value() <= 4
    }

    /// The symbol as a message names it: `10`, `'q'` or `"#N/A"`.
    pub fn quoted(self) -> String {
        let text = self.to_string();
        match (self, text.parse::<char>()) {
            (Self::Number(_), _) => text,
            (_, Ok(only)) => format!("{only:?}"),
            _ => format!("{text:?}"),
        }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number(number) => number.fmt(f),
            Self::EMPTY => '.'.fmt(f),
            Self::Blank(c) | Self::Letter(c) => c.fmt(f),
            Self::Stray(StrayText(bytes)) => {
                let length = bytes.iter().rposition(|&byte| byte != 0).unwrap_or(0) + 1;
                String::from_utf8_lossy(&bytes[..length]).fmt(f)
            }
        }
    }
}

/// The place of an ASCII letter in the alphabet, from 0.
pub fn letter_index(letter: char) -> usize {
    usize::from(letter.to_ascii_uppercase() as u8 - b'A')
}

/// A whole number of one or two digits, also as a float (`5.`, `5.0`, `5.000e+00`), or -1.
fn small_number(word: &str) -> Option<f32> {
    let unsigned = word.strip_prefix('-').unwrap_or(word);
    let whole = unsigned.bytes().take_while(u8::is_ascii_digit).count();
    let fraction = &unsigned[whole..];
    let zeros = fraction
        .strip_prefix('.')
        .is_some_and(|zeros| zeros.len() <= 8 && zeros.bytes().all(|byte| byte == b'0'));
    if !(1..=2).contains(&whole) || !(fraction.is_empty() || zeros || fraction.contains("+0")) {
        return None;
    }
    let number: f64 = word.parse().ok()?;
    (number.fract() == 0.0 && (-1.0..100.0).contains(&number)).then_some(number as f32)
}

/// A symbol and where it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrittenCell {
    pub symbol: Symbol,
    pub at: Position,
    /// Whether it is a character of a string, to which no encoding of numbers applies.
    pub in_string: bool,
    /// Whether a saved game shows that the player entered it.
    pub entered: bool,
    /// The notes that a saved game has in it.
    pub notes: Digits,
}

impl WrittenCell {
    pub fn new(symbol: Symbol, at: Position) -> Self {
        Self {
            symbol,
            at,
            in_string: false,
            entered: false,
            notes: Digits::default(),
        }
    }
}

/// A cell for each character of a word.
pub fn packed(word: &str, start: Position) -> impl Iterator<Item = WrittenCell> {
    word.chars().enumerate().map(move |(index, c)| WrittenCell {
        in_string: true,
        ..WrittenCell::new(Symbol::of_char(c), start.plus(index))
    })
}

/// Whether these count up from 0, 1 or `A`, as the labels of rows and columns do.
pub fn counts_up(symbols: impl IntoIterator<Item = Symbol>) -> bool {
    let mut fits = [true; 4];
    let mut count = 0;
    for symbol in symbols {
        let numeric = matches!(symbol, Symbol::Number(_) | Symbol::Letter(_));
        fits[0] &= numeric && symbol.value() == count;
        fits[1] &= numeric && symbol.value() == count + 1;
        fits[2] &= matches!(symbol, Symbol::Letter(letter) if letter_index(letter) == count);
        // Forums leave out `I`, which looks like a 1.
        fits[3] &= matches!(symbol, Symbol::Letter(letter) if letter_index(letter) == count + usize::from(count > 7));
        count += 1;
    }
    count >= 4 && fits.contains(&true)
}
