//! The cells and gaps of free text: 9x9 grids and lists with what parts them, and lines with a field for each cell.
//!
//! The general readers guess much here, by what cells hold and by the lines around them. So only plain rows, frames and
//! titles are sketched.

use crate::fast_path::alike::LONGEST_SAMPLE;
use crate::free_form::row::is_rule;
use crate::free_form::words::is_bar;
use crate::template::gap::Gap;
use crate::template::sketch::{Mark, Sketch};

/// Enough for a grid with a rule under each row, and for what parts it from the next.
const MOST_LINES: usize = 32;

const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// The lines that a text starts with, as far as they have one board.
pub struct FirstRecord<'a> {
    pub sketch: Sketch<'a>,
    /// The end of the board's last line.
    pub rows_end: usize,
    /// The end of the frames and titles after it.
    pub end: usize,
    /// Whether the cells of another board come next.
    pub has_next_row: bool,
}

impl<'a> FirstRecord<'a> {
    pub fn of(text: &'a [u8]) -> Option<Self> {
        let mut sketch = Sketch {
            is_guessed: true,
            ..Sketch::new(text)
        };
        let (mut cells, mut end, mut rows_end, mut has_next_row) = (0, 0, 0, false);
        let lines = text[..text.len().min(LONGEST_SAMPLE)].split_inclusive(|&byte| byte == b'\n');
        for whole in lines.take(MOST_LINES) {
            let Some((title, found)) = title_and_cells(whole) else {
                break;
            };
            has_next_row = cells >= 81 && !found.is_empty();
            if has_next_row {
                break;
            }
            mark_numbers(&mut sketch, title);
            end += whole.len();
            for cell in found {
                sketch.mark(cell.as_bytes(), Mark::Cell(cells));
                (cells, rows_end) = (cells + 1, end);
            }
        }
        (cells >= 81).then_some(Self {
            sketch,
            rows_end,
            end,
            has_next_row,
        })
    }
}

/// The words that a whole line starts with, and its cells, if it is plain.
fn title_and_cells(line: &[u8]) -> Option<(&str, Vec<&str>)> {
    let line = str::from_utf8(line).ok()?.strip_suffix('\n')?;
    let line = line.strip_suffix('\r').unwrap_or(line);
    (row(line).map(|row| ("", row)))
        .or_else(|| fields(line))
        .or_else(|| list(line))
        .or_else(|| (is_title(line) || is_frame(line)).then(|| (line, Vec::new())))
}

/// The cells of a row: all together, in boxes, or each by itself.
fn row(line: &str) -> Option<Vec<&str>> {
    let is_cell = |c: char| c.is_ascii_digit() || "._-*x".contains(c);
    let groups = line.split(|c| c == ' ' || is_bar(c) || DELIMITERS.contains(&c));
    let groups = Vec::from_iter(groups.filter(|group| !group.is_empty()));
    let is_group = |group: &&str| group.len() * groups.len() == 9 && group.chars().all(is_cell);
    // An empty field is a cell or not by what the others hold.
    let is_plain = match (groups.len(), line.matches(DELIMITERS).count()) {
        (9, 0 | 8) => true,
        // `--- 123 ---` is the number of a page.
        (3, 0) if line.contains('-') => false,
        (1 | 3, 0) => !line.replace(' ', "").contains("||"),
        _ => false,
    };
    // Dashes alone may be a rule.
    let is_sure = line.contains(|c: char| c == '.' || c.is_ascii_digit());
    (is_plain && is_sure && groups.iter().all(is_group)).then(|| line.matches(is_cell).collect())
}

/// What stands before the first bracket of a line, and the cells after it: none, a row or a board.
fn list(line: &str) -> Option<(&str, Vec<&str>)> {
    let (name, list) = line.split_at(line.find(['[', '{', '(', ']', '}', ')'])?);
    let words = list.split(|c| "[]{}(),; ".contains(c));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let is_cell = |word: &&str| {
        matches!(
            word.trim_matches(['"', '\'']).as_bytes(),
            [b'.' | b'0'..=b'9'] | b"None" | b"null"
        )
    };
    let tight = list.replace(' ', "");
    let has_empty_field = [",,", ",]", ",}", ",)"]
        .iter()
        .any(|pair| tight.contains(pair));
    let is_named = name.trim().is_empty() || name == "," || is_title(name);
    (matches!(words.len(), 0 | 9 | 81) && is_named && !has_empty_field && words.iter().all(is_cell))
        .then_some((name, words))
}

/// The name that a line starts with, if any, and the fields of a board and perhaps of its solution. A word may follow.
fn fields(line: &str) -> Option<(&str, Vec<&str>)> {
    let delimiter = line.chars().find(|c| DELIMITERS.contains(c));
    let mut fields = Vec::from_iter(
        line.split(delimiter.unwrap_or(' '))
            .map(str::trim_ascii_start),
    );
    let has_name = delimiter.is_some() && line.starts_with(|c: char| c.is_ascii_alphabetic());
    let name = if has_name { fields.remove(0) } else { "" };
    let is_word = |field: &str| field.bytes().all(|byte| byte.is_ascii_alphabetic());
    if fields.len() % 81 == 1
        && fields
            .last()
            .is_some_and(|last| last.is_empty() || (delimiter.is_some() && is_word(last)))
    {
        fields.pop();
    }
    let is_cell = |field: &&str| {
        field
            .bytes()
            .all(|byte| b"0123456789.e+\" ".contains(&byte))
    };
    let is_name = name
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
    (matches!(fields.len(), 81 | 162) && is_name && fields.iter().all(is_cell))
        .then_some((name, fields))
}

/// Whether a line is a comment or starts with a word, and has no markup.
pub fn is_title(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '=', '-']);
    let letters = line.bytes().take_while(u8::is_ascii_alphabetic).count();
    (letters > 2 || line.starts_with(['#', '%']) || line.starts_with("No"))
        && !line.contains("..")
        && (line.bytes()).all(|byte| byte.is_ascii_alphanumeric() || b" #%=-:.,()".contains(&byte))
}

/// Whether a line is empty or draws a frame, and could not be a row of dashes or dots.
fn is_frame(line: &str) -> bool {
    let is_drawn = |c: char| " +-=~*.:'".contains(c) || is_bar(c) || ('─'..='╿').contains(&c);
    let is_dashes = || !line.contains(['.', '*']) && !(8..=10).contains(&line.matches('-').count());
    line.chars().all(is_drawn) && (is_rule(line) || is_dashes())
}

/// Marks the numbers in a title or a name. One that a letter follows may be part of a game's ID, and two with no word
/// between them may be cells.
fn mark_numbers(sketch: &mut Sketch<'_>, mut text: &str) {
    let has_word = |text: &str| {
        text.split(|c: char| !c.is_alphabetic())
            .any(|word| word.len() > 2)
    };
    let mut is_first = true;
    while let Some(start) = text.find(|c: char| c.is_ascii_digit()) {
        let after = text[start..].trim_start_matches(|c: char| c.is_ascii_digit());
        if (is_first || has_word(&text[..start])) && !after.starts_with(char::is_alphabetic) {
            sketch.mark_gap(
                &text.as_bytes()[start..text.len() - after.len()],
                Gap::Number,
            );
        }
        (text, is_first) = (after, false);
    }
}
