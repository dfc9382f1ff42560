//! What the two WebAssembly modules of the JavaScript package do. Questions come in as JSON, and answers go out as JSON;
//! only plain 9x9 boards have a [`quick`] way round that. Internal: the promised API is the one in `js/src`.

mod arguments;
mod cells;
mod convert;
mod drawing;
mod fault;
mod generate;
mod position;
mod questions;
pub mod quick;
mod reasons;
pub mod records;
mod rules;
mod score;

use arguments::Arguments;
use fault::{Fault, Notes};
use serde::Serialize;
use std::time::Duration;
use validoku::Budget;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// In milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// A number of seconds that is too large for a clock is no limit.
fn budget_of(seconds: f64) -> Budget {
    let clock = || Duration::from_micros((now() * 1000.0) as u64);
    Duration::try_from_secs_f64(seconds)
        .map_or(Budget::unlimited(), Budget::timeout)
        .with_clock(clock)
}

/// An answer as JSON, or why there is none.
type Answer = Result<String, Fault>;

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key of an answer is a string")
}

/// `{"answer": ..., "notes": [...]}` or `{"error": ...}`.
fn reply(answer: Answer, notes: &Notes) -> String {
    match answer {
        Ok(answer) => format!(r#"{{"answer":{answer},"notes":{}}}"#, json(notes)),
        Err(fault) => format!(r#"{{"error":{}}}"#, json(&fault)),
    }
}

/// Answers the function of this name. Its arguments and its options are each an object.
pub fn ask(question: &str, arguments: &str, options: &str) -> String {
    let mut notes = Notes::new();
    let mut answer = || {
        let options = Arguments::options(options)?;
        let answer = questions::answer(
            question,
            &Arguments::parse(arguments)?,
            &options,
            &mut notes,
        )?;
        match options.flag("strict")? && !notes.is_empty() {
            true => Err(notes.remove(0)),
            false => Ok(answer),
        }
    };
    reply(answer(), &notes)
}
