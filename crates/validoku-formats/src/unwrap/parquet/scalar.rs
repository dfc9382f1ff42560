//! What a stored value means, by its column's logical type.

use crate::value::Value;

/// From here on an integer is no cell and no list of candidates, but may be a small board, so its digits are kept.
const LEAST_INTEGER_AS_TEXT: u128 = 1_000_000_000;
/// The widest decimals have 32 bytes and 76 digits.
const DECIMAL_BYTES: usize = 64;
const DECIMAL_DIGITS: usize = 160;

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Plain,
    Unsigned,
    Float16,
    Decimal {
        scale: i32,
    },
    /// Something that is never a cell, and the text that stands for it.
    Other(&'static str),
}

/// How a time or a timestamp is counted.
#[derive(Clone, Copy)]
pub struct Clock {
    pub per_second: i64,
    pub is_utc: bool,
}

impl Meaning {
    pub const DATE: Self = Self::Other("(date)");
    pub const TIME: Self = Self::Other("(time)");
    pub const TIMESTAMP: Self = Self::Other("(timestamp)");
    pub const INTERVAL: Self = Self::Other("(interval)");
    pub const UUID: Self = Self::Other("(uuid)");

    /// An integer, given as both readings of its bits.
    pub fn integer(self, signed: i64, unsigned: u64) -> Value {
        let number: i128 = match self {
            Self::Decimal { scale } => return decimal(&signed.to_be_bytes(), scale),
            Self::Other(text) => return Value::of_text(text),
            Self::Unsigned => unsigned.into(),
            Self::Plain | Self::Float16 => signed.into(),
        };
        if number.unsigned_abs() < LEAST_INTEGER_AS_TEXT {
            Value::of_number((number as i32).into())
        } else {
            Value::of_text(&number.to_string())
        }
    }

    pub fn bytes(self, bytes: &[u8]) -> Value {
        match (self, bytes) {
            (Self::Float16, &[low, high]) => {
                Value::of_number(half::f16::from_le_bytes([low, high]).into())
            }
            (Self::Decimal { scale }, _) => decimal(bytes, scale),
            (Self::Other(text), _) => Value::of_text(text),
            _ => Value::of_text(&String::from_utf8_lossy(bytes)),
        }
    }
}

/// A big-endian integer in two's complement, divided by ten `scale` times.
pub fn decimal_text(bytes: &[u8], scale: i32) -> Option<String> {
    let scale = usize::try_from(scale).unwrap_or(usize::MAX);
    if !(1..=DECIMAL_BYTES).contains(&bytes.len()) || scale > DECIMAL_DIGITS {
        return None;
    }
    let is_negative = bytes[0] >= 0x80;
    let mut digits = magnitude(bytes, is_negative);
    digits.resize(digits.len().max(scale + 1), 0);
    let digits: String = digits
        .iter()
        .rev()
        .map(|&digit| char::from(b'0' + digit))
        .collect();
    let (whole, fraction) = digits.split_at(digits.len() - scale);
    let fraction = fraction.trim_end_matches('0');
    let sign = if is_negative { "-" } else { "" };
    let point = if fraction.is_empty() { "" } else { "." };
    Some(format!("{sign}{whole}{point}{fraction}"))
}

fn decimal(bytes: &[u8], scale: i32) -> Value {
    let Some(text) = decimal_text(bytes, scale) else {
        return Value::of_text("(decimal)");
    };
    match text.parse::<f64>() {
        // A fraction too fine for a float must not round to a cell.
        Ok(number)
            if number.abs() < LEAST_INTEGER_AS_TEXT as f64
                && (number.fract() == 0.0) != text.contains('.') =>
        {
            Value::of_number(number)
        }
        _ => Value::of_text(&text),
    }
}

/// The decimal digits of its absolute value, lowest first.
fn magnitude(bytes: &[u8], is_negative: bool) -> Vec<u8> {
    let mut digits: Vec<u8> = Vec::new();
    let mut multiply_and_add = |factor: u32, mut carry: u32| {
        for digit in &mut digits {
            carry += u32::from(*digit) * factor;
            *digit = (carry % 10) as u8;
            carry /= 10;
        }
        while carry > 0 {
            digits.push((carry % 10) as u8);
            carry /= 10;
        }
    };
    for &byte in bytes {
        multiply_and_add(256, if is_negative { !byte } else { byte }.into());
    }
    multiply_and_add(1, is_negative.into());
    digits
}
