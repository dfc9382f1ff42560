//! A cell's value as text.

use calamine::{Data, ExcelDateTime};
use std::borrow::Cow;

/// A formula whose value the file does not have.
pub const FORMULA: &str = "#FORMULA";

/// A spreadsheet keeps 15 digits, so from here on a number may have been rounded, and keeps an exponent to show it.
const LEAST_ROUNDED: f64 = 1e15;

const DAYS_TO_YEAR_10000: f64 = 2_958_466.0;

pub fn of_number(number: f64) -> String {
    if !number.is_finite() {
        "#NUM!".into()
    } else if number.abs() >= LEAST_ROUNDED {
        format!("{number:E}").replace('E', "E+")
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
        Data::DateTime(time) => of_time(time).into(),
        Data::DateTimeIso(text) | Data::DurationIso(text) => text.into(),
        Data::Error(error) => of_error(&error.to_string()).into(),
    }
}

/// A date, a time of day or both as in ISO 8601, or a duration in hours, minutes and seconds.
fn of_time(time: &ExcelDateTime) -> String {
    let days = time.as_f64();
    if !(0.0..DAYS_TO_YEAR_10000).contains(&days) {
        return "#NUM!".into();
    }
    if time.is_duration() || days < 1.0 {
        let seconds = (days * 86_400.0).round() as u64;
        return format!(
            "{:02}:{:02}:{:02}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        );
    }
    match time.to_ymd_hms_milli() {
        (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, _) => {
            format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}")
        }
    }
}

/// Whatever a file calls an error, it begins with `#`.
pub fn of_error(name: &str) -> String {
    format!("#{}", name.trim_start_matches('#'))
}
