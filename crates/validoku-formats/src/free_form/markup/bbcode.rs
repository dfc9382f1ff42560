//! The marks of a forum's posts, such as `[b]5[/b]`.

const NAMES: [&str; 6] = ["b", "color", "font", "i", "size", "u"];

/// The line without its marks, if it has any. One that the line never closes may be a cell in brackets.
pub fn strip(line: &str) -> Option<String> {
    let lower = line.contains("[/").then(|| line.to_ascii_lowercase())?;
    let closed = Vec::from_iter(
        NAMES
            .iter()
            .filter(|name| lower.contains(&format!("[/{name}]"))),
    );
    let mut plain = String::new();
    for piece in line.split_inclusive(']') {
        let is_mark = |(_, tag): &(&str, &str)| {
            let name = tag.trim_start_matches('/').split(['=', ']']).next();
            tag.ends_with(']')
                && closed
                    .iter()
                    .any(|known| name.is_some_and(|name| name.eq_ignore_ascii_case(known)))
        };
        plain.push_str(
            piece
                .rsplit_once('[')
                .filter(is_mark)
                .map_or(piece, |(before, _)| before),
        );
    }
    (plain.len() < line.len()).then_some(plain)
}
