//! Maps of regions as people write them: a symbol a cell, in rows or a frame, or a list of numbers.

use validoku::variant::{Regions, RuleError};

/// More parts than the largest grid has rows are cells, and not rows.
const MOST_ROWS: usize = 25;

/// The map of a text. `.` is a cell in no region.
pub fn read(text: &str) -> Result<Regions, RuleError> {
    text.parse().or_else(|_| {
        let parts = parts(text);
        let of_labels = |labels: &mut dyn Iterator<Item = &str>| {
            Regions::new(labels.map(|label| (label != ".").then_some(label)))
        };
        let by_symbol = of_labels(&mut parts.iter().flat_map(|part| part.matches(|_| true)));
        // Beyond 9x9, a list of numbers has some of two digits.
        match by_symbol {
            Err(_) if parts.len() > MOST_ROWS && parts.iter().all(|part| part.len() <= 2) => {
                of_labels(&mut parts.into_iter())
            }
            map => map,
        }
    })
}

/// Whether a text is meant as a map, even one that is wrong, rather than as the name of a place.
pub fn is_meant(text: &str) -> bool {
    let parts = parts(text);
    let symbols: usize = parts.iter().map(|part| part.len()).sum();
    let has_digits = text.contains(|c: char| c.is_ascii_digit());
    parts.len() > MOST_ROWS || !text.contains(' ') && symbols >= if has_digits { 16 } else { 36 }
}

/// What stands between separators, outside comments.
fn parts(text: &str) -> Vec<&str> {
    let is_separator = |c: char| c.is_whitespace() || ",;/|+-[]\"'".contains(c);
    let lines = text.lines().filter(|line| !line.starts_with("# "));
    lines
        .flat_map(|line| line.split(is_separator))
        .filter(|part| !part.is_empty())
        .collect()
}
