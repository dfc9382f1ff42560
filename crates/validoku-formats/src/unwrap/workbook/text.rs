//! A cell's value as text.

use calamine::Data;
use std::borrow::Cow;

pub const DATE: &str = "(date)";
/// A formula whose value the file does not have.
pub const FORMULA: &str = "#FORMULA";

/// A spreadsheet keeps 15 digits, so from here on a number has been rounded.
const LEAST_ROUNDED: f64 = 1e15;

pub fn of_number(number: f64) -> String {
    if !number.is_finite() {
        "#NUM!".into()
    } else if number.abs() >= LEAST_ROUNDED {
        format!("{number:.4E}").replace('E', "E+")
    } else if number.fract() == 0.0 {
        (number as i64).to_string()
    } else {
        number.to_string()
    }
}

pub fn of_flag(flag: bool) -> &'static str {
    if flag { "TRUE" } else { "FALSE" }
}

pub fn of_data(data: &Data) -> Cow<'_, str> {
    match data {
        Data::Empty => "".into(),
        Data::String(text) => text.into(),
        Data::Int(number) => of_number(*number as f64).into(),
        Data::Float(number) => of_number(*number).into(),
        Data::Bool(flag) => of_flag(*flag).into(),
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => DATE.into(),
        Data::Error(error) => of_error(&error.to_string()).into(),
    }
}

/// Whatever a file calls an error, it begins with `#`.
pub fn of_error(name: &str) -> String {
    format!("#{}", name.trim_start_matches('#'))
}
