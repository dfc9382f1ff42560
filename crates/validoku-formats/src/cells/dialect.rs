//! Turning written cells into digits, and finding the alphabet that does so.

use super::alphabet::Alphabet;
use super::numbers::{NumberError, decode_numbers};
use super::sizes::{BEYOND_ROW, size_of};
use super::symbol::{Symbol, WrittenCell, letter_index};
use super::written::{Cells, stray_at};
use crate::options::{Encoding, Options, Setting, Symbols};
use crate::problem::Problem;
use validoku::Shape;

/// How one input writes its boards.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub size: usize,
    pub alphabet: Alphabet,
    encoding: Encoding,
    /// Whether the symbols were recognised rather than given.
    recognised: bool,
}

impl Dialect {
    /// The dialect that suits these boards best.
    pub fn of<'a>(
        boards: impl Iterator<Item = &'a [WrittenCell]> + Clone,
        size: usize,
        options: &Options,
    ) -> Self {
        let letters = boards
            .clone()
            .flatten()
            .filter_map(|cell| match cell.symbol {
                Symbol::Letter(letter) if !cell.symbol.is_blank() => Some(letter),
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
        self.alphabet.symbols == Symbols::Standard
    }

    /// Whether a board that reads in this dialect could not be meant in another.
    pub fn is_proved_by(self, cells: &[WrittenCell]) -> bool {
        let count = |symbol| cells.iter().filter(|cell| cell.symbol == symbol).count();
        let has_last_digit = cells.iter().any(|cell| cell.symbol.value() == self.size);
        let shifted = count(Symbol::Number(1.0)) > self.size
            || (count(Symbol::Number(-1.0)) > 0 && !has_last_digit);
        let open = self.recognised
            && self.size > 9
            && self.alphabet.symbols == Symbols::Standard
            && !has_last_digit;
        cells.is_empty() || (!open && (!shifted || self.encoding != Encoding::Plain))
    }

    /// Replaces `digits` with those of the board.
    pub fn decode(self, cells: &Cells, digits: &mut Vec<u8>) -> Result<(), Problem> {
        digits.clear();
        match cells {
            Cells::Written(cells) => self.decode_written(cells, digits),
            Cells::Digits(decoded) if decoded.len() == self.size * self.size => {
                digits.extend(decoded);
                Ok(())
            }
            Cells::Digits(decoded) => Err(wrong_count(decoded.len(), self.size)),
            Cells::Marked(marked) if marked.digits.len() == self.size * self.size => {
                digits.extend(&marked.digits);
                Ok(())
            }
            Cells::Marked(marked) => Err(wrong_count(marked.digits.len(), self.size)),
            Cells::Flaw(problem) => Err(problem.clone()),
        }
    }

    /// The digits of a board that is judged on its own.
    pub fn digits_of(cells: &Cells, size: usize, options: &Options) -> Option<Vec<u8>> {
        let mut digits = Vec::new();
        Self::of([cells.written()].into_iter(), size, options)
            .decode(cells, &mut digits)
            .ok()
            .map(|()| digits)
    }

    fn decode_written(self, cells: &[WrittenCell], digits: &mut Vec<u8>) -> Result<(), Problem> {
        let size = self.size;
        let encoding = match self.encoding {
            Encoding::OneHot if cells.len() != size.pow(3) => Encoding::Plain,
            Encoding::OneHot => Encoding::OneHot,
            _ if cells.iter().any(|cell| cell.in_string) => Encoding::Plain,
            encoding => encoding,
        };
        if encoding != Encoding::OneHot && cells.len() != size * size {
            return Err(why_the_count_is_wrong(cells, size));
        }
        if self.recognised
            && self.is_standard()
            && size > 9
            && recognise([cells].into_iter(), size) == Symbols::Hex
        {
            let cause = "0 looks like a digit here, unlike in the boards before";
            return Err(Problem::ambiguous(cause).with_setting(Setting::Symbols));
        }
        let numbers: Vec<f64> = cells.iter().map(|cell| self.number(cell.symbol)).collect();
        decode_numbers(&numbers, size, encoding, digits).map_err(|error| self.explain(error, cells))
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

    fn explain(self, error: NumberError, cells: &[WrittenCell]) -> Problem {
        let size = self.size;
        let blame = |index: usize| {
            let problem = stray_at(cells[index], index, size);
            match self.alphabet.symbols {
                Symbols::Standard | Symbols::Decimal => problem,
                symbols => {
                    let cause = format!("{} in the symbols {symbols}", problem.cause());
                    problem.with_cause(cause).with_setting(Setting::Symbols)
                }
            }
        };
        // Numbers may be shifted, but a row of symbols with a `.` in it is simply wrong.
        let is_number =
            |cell: &WrittenCell| !cell.in_string && matches!(cell.symbol, Symbol::Number(_));
        let too_large = cells
            .iter()
            .position(|cell| self.number(cell.symbol) > size as f64);
        match (&error, too_large) {
            (NumberError::Value { cell, .. }, _) => blame(cell.row * size + cell.column),
            (NumberError::OtherEncoding { .. }, Some(index)) if !cells.iter().all(is_number) => {
                blame(index)
            }
            (&NumberError::OtherEncoding { encoding, .. }, Some(index)) => {
                let problem = blame(index);
                let cause = format!("{}: {error}", problem.cause());
                problem
                    .with_cause(cause)
                    .with_setting(Setting::Encoding(encoding))
            }
            _ => error.into(),
        }
    }
}

fn recognise<'a>(boards: impl Iterator<Item = &'a [WrittenCell]>, size: usize) -> Symbols {
    let (mut digits, mut letters, mut beyond, mut last, mut decimal, mut zero_is_digit) =
        (0, 0, 0, 0, false, false);
    for cells in boards {
        let (mut zeros, mut other_blanks) = (0, 0);
        for cell in cells {
            let value = cell.symbol.value();
            last += usize::from(value == size);
            match cell.symbol {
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

fn wrong_count(found: usize, size: usize) -> Problem {
    let noun = if found == 1 { "cell" } else { "cells" };
    Problem::not_a_board(format!(
        "{found} {noun} where {} were expected",
        size * size
    ))
}

/// The likeliest cause of too many or too few cells.
fn why_the_count_is_wrong(cells: &[WrittenCell], size: usize) -> Problem {
    let (found, expected) = (cells.len(), size * size);
    let side = found.isqrt();
    let all = |test: fn(Symbol) -> bool| cells.iter().all(|cell| test(cell.symbol));
    let has_zero = cells.iter().any(|cell| cell.symbol == Symbol::Number(0.0));
    if found == 729 && all(|symbol| symbol.value() <= 1) && has_zero {
        return Problem::ambiguous("729 zeros and ones look like a one-hot board")
            .with_setting(Setting::Encoding(Encoding::OneHot));
    }
    if let (true, Err(error)) = (
        side * side == found && side >= BEYOND_ROW - 2,
        Shape::of_size(side),
    ) {
        return Problem::not_a_board(error);
    }
    if let Some(index) = cells
        .iter()
        .take(expected)
        .position(|cell| cell.symbol.is_stray())
    {
        return stray_at(cells[index], index, size);
    }
    let problem = wrong_count(found, size);
    let lost_zeros = (expected - size + 1..expected).contains(&found)
        && all(|symbol| matches!(symbol, Symbol::Number(_)))
        && !cells[0].symbol.is_blank();
    if size_of(found).is_some() {
        problem.with_advice("a file holds one size of board")
    } else if side * side == found && side > 4 {
        let cause = format!("{}, and a prime size has no boxes", problem.cause());
        problem.with_cause(cause)
    } else if lost_zeros {
        problem.with_advice("if it was stored as a number, its leading zeros are lost")
    } else {
        problem
    }
}
