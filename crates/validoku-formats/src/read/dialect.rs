//! Turning marks into digits, and finding the alphabet that does so.

use super::cell::{Mark, Place, Symbol, letter_index};
use super::draft::{BEYOND_ROW, Cells, size_of};
use super::{Alphabet, Encoding, NumberError, ReadOptions, Symbols, decode_numbers};
use validoku::{Cell, Shape};

/// How one input writes its boards.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub size: usize,
    pub alphabet: Alphabet,
    encoding: Encoding,
    /// Whether the symbols were recognised rather than given.
    recognised: bool,
}

/// Why marks are not a board, and where, if one of them is to blame.
pub type Misfit = (Option<Place>, String);

impl Dialect {
    /// The dialect that suits these boards best.
    pub fn of<'a>(
        boards: impl Iterator<Item = &'a [Mark]> + Clone,
        size: usize,
        options: &ReadOptions,
    ) -> Self {
        let letters = boards
            .clone()
            .flatten()
            .filter_map(|mark| match mark.symbol {
                Symbol::Letter(letter) if !mark.symbol.is_blank() => Some(letter),
                _ => None,
            });
        let lower_case = letters.take(1).any(|letter| letter.is_ascii_lowercase());
        let symbols = options.symbols.unwrap_or_else(|| recognise(boards, size));
        Self {
            size,
            alphabet: Alphabet {
                symbols,
                lower_case,
            },
            encoding: options.encoding.unwrap_or(Encoding::Plain),
            recognised: options.symbols.is_none(),
        }
    }

    /// Whether a line of the standard symbols means what it does to the library.
    pub fn is_standard(self) -> bool {
        self.alphabet.symbols == Symbols::Standard && self.encoding == Encoding::Plain
    }

    /// Whether a board that reads in this dialect could not be meant in another.
    pub fn is_proved_by(self, marks: &[Mark]) -> bool {
        let count = |symbol| marks.iter().filter(|mark| mark.symbol == symbol).count();
        let has_last_digit = marks.iter().any(|mark| mark.symbol.value() == self.size);
        let shifted = count(Symbol::Number(1.0)) > self.size
            || (count(Symbol::Number(-1.0)) > 0 && !has_last_digit);
        let open = self.recognised
            && self.size > 9
            && self.alphabet.symbols == Symbols::Standard
            && !has_last_digit;
        marks.is_empty() || (!open && (!shifted || self.encoding != Encoding::Plain))
    }

    /// Replaces `digits` with those of the board.
    pub fn decode(self, cells: &Cells, digits: &mut Vec<u8>) -> Result<(), Misfit> {
        digits.clear();
        match cells {
            Cells::Marks(marks) => self.decode_marks(marks, digits),
            Cells::Digits(decoded) if decoded.len() == self.size * self.size => {
                digits.extend(decoded);
                Ok(())
            }
            Cells::Digits(decoded) => Err((
                None,
                format!(
                    "{} cells where {} were expected",
                    decoded.len(),
                    self.size * self.size
                ),
            )),
            Cells::Flaw(place, message) => Err((Some(*place), message.clone())),
        }
    }

    /// The digits of a board that is judged on its own.
    pub fn digits_of(cells: &Cells, size: usize, options: &ReadOptions) -> Option<Vec<u8>> {
        let mut digits = Vec::new();
        Self::of([cells.marks()].into_iter(), size, options)
            .decode(cells, &mut digits)
            .ok()
            .map(|()| digits)
    }

    fn decode_marks(self, marks: &[Mark], digits: &mut Vec<u8>) -> Result<(), Misfit> {
        let size = self.size;
        let encoding = match self.encoding {
            Encoding::OneHot if marks.len() != size.pow(3) => Encoding::Plain,
            encoding => encoding,
        };
        if encoding != Encoding::OneHot && marks.len() != size * size {
            return Err((None, wrong_count(marks, size)));
        }
        if self.recognised
            && self.is_standard()
            && size > 9
            && recognise([marks].into_iter(), size) == Symbols::Hex
        {
            return Err((
                None,
                "0 looks like a digit here, unlike in the boards before; settle it with --symbols"
                    .into(),
            ));
        }
        let numbers: Vec<f64> = marks.iter().map(|mark| self.number(mark.symbol)).collect();
        decode_numbers(&numbers, size, encoding, digits)
            .map_err(|error| self.explain(&error, marks))
    }

    /// A symbol as a number of the dialect's encoding: NaN for a blank, and infinity for what has no place in it.
    fn number(self, symbol: Symbol) -> f64 {
        match (symbol, self.alphabet.symbols) {
            (Symbol::Letter(letter), Symbols::Letters) if letter_index(letter) < self.size => {
                letter_index(letter) as f64 + 1.0
            }
            (Symbol::Blank(_) | Symbol::Letter('x' | 'X'), _)
            | (Symbol::Number(0.0), Symbols::Letters) => f64::NAN,
            (Symbol::Stray(_), _)
            | (_, Symbols::Letters)
            | (Symbol::Letter(_), Symbols::Decimal) => f64::INFINITY,
            (Symbol::Number(number), Symbols::Hex) => f64::from(number) + 1.0,
            (Symbol::Number(number), _) => number.into(),
            (Symbol::Letter(_), Symbols::Hex) => symbol.value() as f64 + 1.0,
            (Symbol::Letter(_), _) if symbol.value() > self.size => f64::INFINITY,
            (Symbol::Letter(_), _) => symbol.value() as f64,
        }
    }

    fn explain(self, error: &NumberError, marks: &[Mark]) -> Misfit {
        let size = self.size;
        let blame = |index: usize| {
            let cell = Cell::new(index / size, index % size);
            let symbol = match marks[index].symbol {
                Symbol::Number(number) => number.to_string(),
                Symbol::Blank(c) | Symbol::Letter(c) | Symbol::Stray(c) => format!("{c:?}"),
            };
            let alphabet = match self.alphabet.symbols {
                Symbols::Standard | Symbols::Decimal => String::new(),
                symbols => format!(" in the symbols {symbols} (see --symbols)"),
            };
            (
                Some(marks[index].place),
                format!(
                    "{symbol} at {cell} is neither a blank nor a digit of a {size}x{size} board{alphabet}"
                ),
            )
        };
        // Numbers may be shifted, but a row of symbols with a `.` in it is simply wrong.
        let numeric = marks
            .iter()
            .all(|mark| matches!(mark.symbol, Symbol::Number(_)));
        let too_large = marks
            .iter()
            .position(|mark| self.number(mark.symbol) > size as f64);
        match (error, too_large) {
            (NumberError::Value { cell, .. }, _) => blame(cell.row * size + cell.column),
            (NumberError::OtherEncoding { .. }, Some(index)) if !numeric => blame(index),
            (NumberError::OtherEncoding { .. }, Some(index)) => {
                let (place, message) = blame(index);
                (place, format!("{message}: {}", error.with_remedy()))
            }
            _ => (None, error.with_remedy()),
        }
    }
}

fn recognise<'a>(boards: impl Iterator<Item = &'a [Mark]>, size: usize) -> Symbols {
    let (mut digits, mut letters, mut beyond, mut last, mut decimal, mut zero_is_digit) =
        (0, 0, 0, 0, false, false);
    for marks in boards {
        let (mut zeros, mut other_blanks) = (0, 0);
        for mark in marks {
            let value = mark.symbol.value();
            last += usize::from(value == size);
            match mark.symbol {
                Symbol::Number(0.0) => zeros += 1,
                symbol if symbol.is_blank() => other_blanks += 1,
                Symbol::Number(_) => {
                    digits += 1;
                    decimal |= value > 9;
                }
                Symbol::Letter(_) => {
                    letters += 1;
                    beyond += usize::from(value > size);
                }
                _ => {}
            }
        }
        let full = other_blanks == 0 && zeros <= size + size / 2;
        zero_is_digit |= zeros > 0 && (other_blanks > 0 || full);
    }
    if beyond > 0 && (letters > 2 || size > 9) && digits * 10 < letters {
        Symbols::Letters
    } else if size > 9 && decimal {
        Symbols::Decimal
    } else if size > 9 && zero_is_digit && last == 0 && letters > 0 {
        Symbols::Hex
    } else {
        Symbols::Standard
    }
}

fn wrong_count(marks: &[Mark], size: usize) -> String {
    let (found, expected) = (marks.len(), size * size);
    let side = found.isqrt();
    let all = |test: fn(Symbol) -> bool| marks.iter().all(|mark| test(mark.symbol));
    if found == 729
        && all(|symbol| symbol.value() <= 1)
        && marks.iter().any(|mark| mark.symbol == Symbol::Number(0.0))
    {
        return "729 zeros and ones look like a one-hot board; try --encoding one-hot".into();
    }
    if found == 729 && all(|symbol| symbol.value() <= 9) {
        return "729 characters are a Sukaku (pencil marks), which is not read; give the 81 cells of the puzzle".into();
    }
    if let (true, Err(error)) = (
        side * side == found && side >= BEYOND_ROW - 2,
        Shape::of_size(side),
    ) {
        return error.to_string();
    }
    let remedy = if size_of(found).is_some() {
        "; a file holds one size of board"
    } else if side * side == found && side > 4 {
        "; a prime size has no boxes"
    } else if found < expected
        && found + size > expected
        && all(|symbol| matches!(symbol, Symbol::Number(_)))
        && !marks[0].symbol.is_blank()
    {
        "; if it was stored as a number, its leading zeros are lost"
    } else {
        ""
    };
    format!("{found} cells where {expected} were expected{remedy}")
}
