//! Text inside HTML and SVG.

/// Keeps any text from becoming markup, or from turning the text after it around, and replaces what XML forbids.
pub(crate) fn escaped(text: &str) -> String {
    let mut markup = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => markup += "&amp;",
            '<' => markup += "&lt;",
            '>' => markup += "&gt;",
            '"' => markup += "&quot;",
            '\n' | '\r' | '\t' | '\u{2028}' => markup.push(' '),
            '\0'..' '
            | '\u{202a}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}'
            | '\u{fffe}'
            | '\u{ffff}' => markup.push(char::REPLACEMENT_CHARACTER),
            _ => markup.push(character),
        }
    }
    markup
}

#[test]
fn any_text_stays_text() {
    assert_eq!(escaped("<a b=\"é\">&\n"), "&lt;a b=&quot;é&quot;&gt;&amp; ");
    assert_eq!(escaped("\0\u{202e}\u{ffff}"), "\u{fffd}".repeat(3));
}
