//! The apostrophe that keeps a spreadsheet from running a field of a CSV as a formula.

/// Whether a field is written with an apostrophe before it. Text that starts with some of its own gets one more, so
/// that it reads back the same.
pub fn needs_guard(text: &[u8]) -> bool {
    let mut rest = text.iter().skip_while(|byte| matches!(byte, b'\'' | b' '));
    matches!(rest.next(), Some(b'=' | b'+' | b'-' | b'@' | b'\t' | b'\r'))
}

/// The field without that apostrophe.
pub fn unguarded(field: &[u8]) -> &[u8] {
    let text = field.strip_prefix(b"'");
    text.filter(|text| needs_guard(text)).unwrap_or(field)
}
