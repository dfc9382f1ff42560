//! The symbols that an input spells its digits with.

use crate::options::Symbols;

/// An input's own symbols, to show its boards as its author wrote them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alphabet {
    /// Which symbols.
    pub symbols: Symbols,
    /// Whether letters are in lower case.
    pub lower_case: bool,
}

impl Default for Alphabet {
    fn default() -> Self {
        Self {
            symbols: Symbols::Standard,
            lower_case: false,
        }
    }
}

impl Alphabet {
    /// The symbol of a digit, or `.` for 0.
    pub fn spell(self, digit: u8) -> String {
        let place = match self.symbols {
            _ if digit == 0 => return ".".to_owned(),
            Symbols::Decimal => return digit.to_string(),
            Symbols::Standard => u32::from(digit),
            Symbols::Hex => u32::from(digit) - 1,
            Symbols::Letters => u32::from(digit) + 9,
        };
        let symbol = char::from_digit(place, 36).unwrap_or('?');
        if self.lower_case {
            symbol
        } else {
            symbol.to_ascii_uppercase()
        }
        .to_string()
    }
}
