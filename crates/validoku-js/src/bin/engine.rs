//! The module behind `validoku`.

use validoku_js::quick;
use wasm_bindgen::prelude::wasm_bindgen;

fn main() {}

/// See [`validoku_js::ask`].
#[wasm_bindgen]
pub fn ask(question: &str, request: &str, options: &str) -> String {
    validoku_js::ask(question, request, options)
}

/// See [`validoku_js::records::of_text`].
#[wasm_bindgen]
pub fn read(input: Vec<u8>, options: &str) -> String {
    validoku_js::records::of_text(&input, options)
}

/// See [`quick::is_valid`].
#[wasm_bindgen(js_name = isValid)]
pub fn is_valid(line: &str) -> Option<bool> {
    quick::is_valid(line)
}

/// See [`quick::verdict`].
#[wasm_bindgen]
pub fn verdict(line: &str, seconds: f64) -> Option<u8> {
    quick::verdict(line, seconds)
}

/// See [`quick::solve`].
#[wasm_bindgen]
pub fn solve(line: &str, seconds: f64) -> Option<String> {
    quick::solve(line, seconds)
}

/// See [`quick::are_valid`].
#[wasm_bindgen(js_name = areValid)]
pub fn are_valid(lines: &[u8]) -> Option<Vec<u8>> {
    quick::are_valid(lines)
}

/// See [`quick::verdicts`].
#[wasm_bindgen]
pub fn verdicts(lines: &[u8], seconds: f64) -> Option<Vec<u8>> {
    quick::verdicts(lines, seconds)
}

/// See [`quick::solutions`].
#[wasm_bindgen]
pub fn solutions(lines: &[u8], seconds: f64) -> Option<String> {
    quick::solutions(lines, seconds)
}
