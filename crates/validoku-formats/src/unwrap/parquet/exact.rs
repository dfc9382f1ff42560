//! Stored values as JSON, for passing a row on with nothing rounded or taken for a cell.

use super::scalar::{Clock, Meaning, decimal_text};
use super::schema::Leaf;
use super::values::Values;
use crate::json_text::Json;
use chrono::{DateTime, NaiveDateTime, TimeDelta};

/// The day of 1970-01-01 in the count that the oldest timestamps use.
const JULIAN_EPOCH: i64 = 2_440_588;

pub fn json_of(values: &Values, index: usize, leaf: &Leaf) -> Json {
    match values {
        Values::Bool(typed) => Json::bare(typed.decoded[index]),
        Values::Int32(typed) => {
            let number = typed.decoded[index];
            integer(number.into(), number.cast_unsigned().into(), leaf)
        }
        Values::Int64(typed) => {
            let number = typed.decoded[index];
            integer(number, number.cast_unsigned(), leaf)
        }
        Values::Int96(typed) => {
            let words = Vec::from_iter(typed.decoded[index].data().iter().copied().map(i64::from));
            let day = TimeDelta::days(words[2] - JULIAN_EPOCH);
            let time = TimeDelta::nanoseconds(words[1] << 32 | words[0]);
            after_epoch(Some(day + time))
                .map_or(Json::Null, |time| Json::string(&format!("{time:?}")))
        }
        Values::Float(typed) => float(typed.decoded[index]),
        Values::Double(typed) => float(typed.decoded[index]),
        Values::Bytes(typed) => bytes(typed.decoded[index].data(), leaf.meaning),
        Values::FixedBytes(typed) => bytes(typed.decoded[index].data(), leaf.meaning),
    }
}

fn integer(signed: i64, unsigned: u64, leaf: &Leaf) -> Json {
    let Clock { per_second, is_utc } = leaf.clock;
    let ticks = || {
        let nanoseconds = signed.rem_euclid(per_second) * (1_000_000_000 / per_second);
        TimeDelta::new(signed.div_euclid(per_second), nanoseconds as u32)
    };
    let zone = if is_utc { "Z" } else { "" };
    let text = match leaf.meaning {
        Meaning::Unsigned => return Json::bare(unsigned),
        Meaning::Decimal { .. } => return bytes(&signed.to_be_bytes(), leaf.meaning),
        Meaning::DATE => after_epoch(TimeDelta::try_days(signed)).map(|at| at.date().to_string()),
        Meaning::TIME => after_epoch(ticks()).map(|at| at.time().to_string()),
        Meaning::TIMESTAMP => after_epoch(ticks()).map(|at| format!("{at:?}{zone}")),
        _ => None,
    };
    text.map_or_else(|| Json::bare(signed), |text| Json::string(&text))
}

fn after_epoch(time: Option<TimeDelta>) -> Option<NaiveDateTime> {
    DateTime::UNIX_EPOCH.naive_utc().checked_add_signed(time?)
}

/// JSON has no number for NaN or infinity.
fn float<F: Copy + Into<f64> + std::fmt::Debug>(number: F) -> Json {
    match number.into() {
        wide if wide.is_nan() => Json::Null,
        wide if wide.is_infinite() => Json::string(&wide.to_string()),
        _ => Json::bare(format_args!("{number:?}")),
    }
}

fn bytes(bytes: &[u8], meaning: Meaning) -> Json {
    let known = match (meaning, bytes) {
        (Meaning::Float16, &[low, high]) => {
            Some(float(half::f16::from_le_bytes([low, high]).to_f32()))
        }
        (Meaning::Decimal { scale }, _) => decimal_text(bytes, scale).map(Json::bare),
        (Meaning::Other(_), _) => None,
        _ => str::from_utf8(bytes).ok().map(Json::string),
    };
    known.unwrap_or_else(|| {
        Json::string(&String::from_iter(
            bytes.iter().map(|byte| format!("{byte:02x}")),
        ))
    })
}
