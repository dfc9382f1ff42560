//! What the cells of an HTML table hold besides text, and the tables that cannot be read for it.

use crate::cells::symbol::Symbol;
use std::mem::take;

/// Unicode's stand-in for a picture or the like. It makes an error of the grid that has it.
const NOT_READ: &str = "\u{FFFC}";

const INLINE_TAGS: [&str; 13] = [
    "a", "b", "big", "code", "em", "font", "i", "mark", "small", "span", "strong", "tt", "u",
];

/// The others that show nothing but their text or their value.
const PLAIN_TAGS: [&str; 14] = [
    "br", "button", "center", "div", "input", "label", "option", "p", "select", "sub", "sup", "td",
    "textarea", "th",
];

const DATA_NAMES: [&str; 4] = ["data-value", "data-val", "data-digit", "data-number"];

pub fn is_inline(name: &str) -> bool {
    INLINE_TAGS.contains(&name)
}

/// The value of a tag's attribute, which is empty if it has only a name.
pub fn attribute<'a>(tag: &'a str, wanted: &str) -> Option<&'a str> {
    let inside = tag.trim_end_matches(['>', '/']);
    let mut rest = inside.split_once(char::is_whitespace)?.1.trim_start();
    while !rest.is_empty() {
        let end = rest.find(|c: char| c == '=' || c.is_whitespace());
        let (name, after) = rest.split_at(end.unwrap_or(rest.len()));
        let (value, after) = match after.trim_start().strip_prefix('=').map(str::trim_start) {
            Some(text) if text.starts_with(['"', '\'']) => {
                text[1..].split_once(&text[..1]).unwrap_or((&text[1..], ""))
            }
            Some(text) => text.split_once(char::is_whitespace).unwrap_or((text, "")),
            None => ("", after),
        };
        if name.eq_ignore_ascii_case(wanted) {
            return Some(value.trim());
        }
        rest = after.trim_start();
    }
    None
}

pub fn value_of(input: &str) -> Option<&str> {
    attribute(input, "value").or_else(|| attribute(input, "defaultValue"))
}

/// What the tags of the open cell have said.
#[derive(Default)]
pub struct Cell {
    pub is_heading: bool,
    /// The value of a field or the name of a picture, which counts if the cell has no text.
    shown: String,
    /// The same for a value that a script may or may not show.
    stored: String,
    has_unknown_element: bool,
    /// The open element whose text is not the cell's digit: pencil marks, or what is hidden.
    aside: Option<String>,
}

impl Cell {
    pub fn is_in_aside(&self) -> bool {
        self.aside.is_some()
    }

    pub fn add_tag(&mut self, tag: &str, name: &str, closes: bool) {
        self.aside
            .take_if(|open| open == name && (closes || name == "option"));
        if closes {
            return;
        }
        let has = |wanted| attribute(tag, wanted).is_some();
        let is_hidden = has("hidden")
            || attribute(tag, "type") == Some("hidden")
            || attribute(tag, "style")
                .is_some_and(|style| style.replace(' ', "").contains("display:none"));
        let is_aside = match name {
            "sub" | "sup" => true,
            "option" => !has("selected"),
            _ => is_hidden && is_inline(name),
        };
        if is_aside || self.is_in_aside() {
            self.aside.get_or_insert_with(|| name.to_owned());
            return;
        }
        let is_symbol = |text: &&str| !text.is_empty() && Symbol::of_word(text).is_some();
        let value = match name {
            "input" => value_of(tag),
            "img" => attribute(tag, "alt").filter(is_symbol),
            _ => None,
        };
        match value {
            Some(value) if is_hidden => value.clone_into(&mut self.stored),
            Some(value) => self.shown.push_str(value),
            None => self.has_unknown_element |= !is_inline(name) && !PLAIN_TAGS.contains(&name),
        }
        if let Some(value) = DATA_NAMES
            .iter()
            .find_map(|name| attribute(tag, name).filter(is_symbol))
        {
            value.clone_into(&mut self.stored);
        }
    }
}

/// What the open table has had so far.
#[derive(Default)]
pub struct Table {
    rows: usize,
    /// The cells of the open row, without headings.
    width: usize,
    has_text: bool,
    has_stored_digit: bool,
    has_unread_cell: bool,
}

impl Table {
    /// Completes the last cell of `row`.
    pub fn end_cell(&mut self, cell: Cell, row: &mut String) {
        let is_empty = |row: &str| row.rsplit('\t').next().unwrap_or(row).trim().is_empty();
        if is_empty(row) {
            row.push_str(&cell.shown.replace('\t', " "));
        }
        if is_empty(row) {
            self.has_stored_digit |= !Symbol::of_cell(&cell.stored).is_blank();
            self.has_unread_cell |=
                cell.has_unknown_element && cell.stored.is_empty() && !cell.is_heading;
            row.push_str(&cell.stored);
        } else {
            self.has_text |= !cell.is_heading;
        }
        self.width += usize::from(!cell.is_heading);
    }

    /// Spoils the row if its grid must not pass. Before a fourth row, the table may be only a page's menu.
    pub fn end_row(&mut self, row: &mut String) {
        let width = take(&mut self.width);
        if width < 4 {
            return;
        }
        self.rows += 1;
        let is_empty = self.rows == width && !self.has_text && !self.has_stored_digit;
        // Beside clues in text, the digits that empty cells store may be the solution.
        let is_unread = self.has_unread_cell || (self.has_text && self.has_stored_digit);
        let cells = || row.split('\t').map(str::trim);
        if (is_empty || (is_unread && self.rows >= 4)) && cells().all(|cell| cell.len() <= 5) {
            let spoiled = cells()
                .enumerate()
                .map(|(index, cell)| match (index, cell) {
                    (1, _) => NOT_READ,
                    (_, "") => ".",
                    _ => cell,
                });
            *row = Vec::from_iter(spoiled).join("\t");
        }
    }
}
