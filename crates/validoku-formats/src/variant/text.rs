//! Stretches of text.

use serde_json::Value;

/// Whether a byte may be part of a word or of the name of a site.
pub fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-' | b'+')
}

/// The length of the start of `text` whose bytes pass a test, which only ASCII may.
pub fn run(text: &str, passes: impl Fn(u8) -> bool) -> usize {
    text.bytes().take_while(|&byte| passes(byte)).count()
}

/// The scalars of a value, in order.
pub fn words(json: &Value) -> Vec<String> {
    match json {
        Value::String(text) => vec![text.clone()],
        Value::Array(items) => items.iter().flat_map(words).collect(),
        Value::Null => vec![".".to_owned()],
        other => vec![other.to_string()],
    }
}
