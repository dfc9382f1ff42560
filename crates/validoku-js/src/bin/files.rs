//! The module behind `validoku/files`.

use wasm_bindgen::prelude::wasm_bindgen;

fn main() {}

/// See [`validoku_js::records::of_file`].
#[wasm_bindgen]
pub fn read(input: Vec<u8>, options: &str) -> String {
    validoku_js::records::of_file(input, options)
}
