//! Numbers as cells: the encodings, and arrays of boards.

use super::sizes::size_of;
use crate::options::{Encoding, Setting};
use crate::problem::Problem;
use validoku::{Cell, Shape};

/// Why numbers are not boards.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NumberError {
    /// The axes of an array fit no board.
    #[error(
        "an array shaped {0:?} is not boards: expected (N, cells), (N, n, n) or one-hot (N, n, n, n), with n from 4 to 25 and not prime"
    )]
    Axes(Vec<usize>),
    /// A number is not a cell of this encoding.
    #[error("{value} at {cell} is neither a blank nor a digit of a {size}x{size} board")]
    Value {
        /// Where it stands.
        cell: Cell,
        /// The number.
        value: f64,
        /// The number of rows.
        size: usize,
    },
    /// The numbers fit only an encoding that is never guessed.
    #[error("values run from {least} to {most}")]
    OtherEncoding {
        /// The smallest number.
        least: f64,
        /// The largest.
        most: f64,
        /// The encoding that they fit.
        encoding: Encoding,
    },
    /// A one-hot cell is neither all zeros nor a single 1.
    #[error("{0} is not one-hot: it must hold a single 1, or only zeros for a blank")]
    NotOneHot(Cell),
}

impl From<NumberError> for Problem {
    fn from(error: NumberError) -> Self {
        match error {
            NumberError::OtherEncoding { encoding, .. } => {
                Self::ambiguous(error).with_setting(Setting::Encoding(encoding))
            }
            _ => Self::not_a_board(error),
        }
    }
}

/// What the axes of an array say about the boards in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArrayLayout {
    /// The number of boards.
    pub count: usize,
    /// Their number of rows.
    pub size: usize,
    /// The encoding asked for, or else the one that the axes imply.
    pub encoding: Encoding,
}

impl ArrayLayout {
    /// The layout of an array whose first axis counts boards.
    pub fn of_batch(axes: &[usize], encoding: Option<Encoding>) -> Result<Self, NumberError> {
        let one_hot = encoding.map_or(axes.len() == 4, |encoding| encoding == Encoding::OneHot);
        let size = match (axes, one_hot) {
            (&[_, cells], false) => size_of(cells),
            (&[_, rows, columns], false) => (rows == columns).then_some(rows),
            (&[_, numbers], true) => (4..=25).find(|size| size * size * size == numbers),
            (&[_, cells, digits], true) => size_of(cells).filter(|&size| size == digits),
            (&[_, rows, columns, digits], true) => {
                (rows == columns && rows == digits).then_some(rows)
            }
            _ => None,
        };
        let implied = if one_hot {
            Encoding::OneHot
        } else {
            Encoding::Plain
        };
        match size.filter(|&size| Shape::of_size(size).is_ok()) {
            Some(size) => Ok(Self {
                count: axes[0],
                size,
                encoding: encoding.unwrap_or(implied),
            }),
            None => Err(NumberError::Axes(axes.to_vec())),
        }
    }

    /// How many numbers make a board.
    pub fn numbers_per_board(self) -> usize {
        self.size.pow(if self.encoding == Encoding::OneHot {
            3
        } else {
            2
        })
    }
}

/// Appends the digits of one board, given its [`ArrayLayout::numbers_per_board`] numbers in reading order. After an
/// error nothing was appended.
pub fn decode_numbers(
    numbers: &[f64],
    size: usize,
    encoding: Encoding,
    digits: &mut Vec<u8>,
) -> Result<(), NumberError> {
    let start = digits.len();
    let cell = |index: usize| Cell::new(index / size, index % size);
    let outcome = if encoding == Encoding::OneHot {
        numbers
            .chunks(size)
            .enumerate()
            .try_for_each(|(index, flags)| {
                digits.push(one_hot_digit(flags).ok_or(NumberError::NotOneHot(cell(index)))?);
                Ok(())
            })
    } else {
        let blank = blank_of(numbers, encoding);
        numbers.iter().enumerate().try_for_each(|(index, &value)| {
            let misfit = || {
                other_encoding(numbers, size, encoding).unwrap_or(NumberError::Value {
                    cell: cell(index),
                    value,
                    size,
                })
            };
            digits.push(digit(value, blank, size, encoding).ok_or_else(misfit)?);
            Ok(())
        })
    };
    outcome.inspect_err(|_| digits.truncate(start))
}

/// A plain board has one blank, 0 or -1: with both, 0 would be a digit.
fn blank_of(numbers: &[f64], encoding: Encoding) -> f64 {
    match encoding {
        Encoding::PlusOne => 1.0,
        Encoding::Plain if !numbers.contains(&-1.0) => 0.0,
        _ => -1.0,
    }
}

/// A missing value (NaN) is a blank in every encoding.
fn digit(value: f64, blank: f64, size: usize, encoding: Encoding) -> Option<u8> {
    if value == blank || value.is_nan() {
        return Some(0);
    }
    let digit = match encoding {
        Encoding::PlusOne => value - 1.0,
        Encoding::ZeroBased => value + 1.0,
        _ => value,
    };
    Some(digit as u8)
        .filter(|&whole| f64::from(whole) == digit && (1..=size).contains(&whole.into()))
}

fn one_hot_digit(flags: &[f64]) -> Option<u8> {
    let mut set = flags.iter().zip(1..).filter(|&(&flag, _)| flag != 0.0);
    match (set.next(), set.next()) {
        (None, _) => Some(0),
        (Some((1.0, digit)), None) => Some(digit),
        _ => None,
    }
}

fn other_encoding(numbers: &[f64], size: usize, tried: Encoding) -> Option<NumberError> {
    let fits = |&encoding: &Encoding| {
        let blank = blank_of(numbers, encoding);
        numbers
            .iter()
            .all(|&value| digit(value, blank, size, encoding).is_some())
    };
    let others = [Encoding::PlusOne, Encoding::ZeroBased];
    let encoding = others
        .into_iter()
        .find(fits)
        .filter(|_| tried == Encoding::Plain)?;
    Some(NumberError::OtherEncoding {
        least: numbers.iter().copied().fold(f64::INFINITY, f64::min),
        most: numbers.iter().copied().fold(f64::NEG_INFINITY, f64::max),
        encoding,
    })
}

/// Refuses an input whose first boards, given end to end, are plainly in an encoding that is never guessed.
pub fn refuse_other_encoding(numbers: &[f64], size: usize) -> Result<(), Problem> {
    let plain =
        |board: &[f64]| decode_numbers(board, size, Encoding::Plain, &mut Vec::new()).is_ok();
    let misfits = numbers
        .chunks(size * size)
        .filter(|board| !plain(board))
        .count();
    // A slip in one board of many is that record's error.
    let widespread = misfits > 0 && misfits * 2 * size * size > numbers.len();
    match other_encoding(numbers, size, Encoding::Plain) {
        Some(error) if widespread && numbers.len() > size * size => Err(error.into()),
        _ => Ok(()),
    }
}
