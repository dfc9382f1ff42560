//! Tags and entities. A row of a table becomes a line with tabs between its cells.

use super::html_cells::{Cell, Table, is_inline, value_of};
use crate::free_form::words::has_board_word;
use crate::limits::RECORD_BYTES;
use crate::place::Position;
use std::mem::take;

/// No tag is sought further than this, so that a line full of `<` is not searched again and again.
const LONGEST_TAG: usize = 512;

type Line = (Position, String);

#[derive(Default)]
pub struct Html {
    in_table: bool,
    /// The row that is open, each of its cells after a tab.
    row: Option<Line>,
    /// Its last cell, until that is closed.
    cell: Option<Cell>,
    table: Table,
    /// A tag within a row that goes on in the next line.
    open_tag: String,
}

impl Html {
    pub fn is_in_table(&self) -> bool {
        self.in_table
    }

    pub fn is_in_row(&self) -> bool {
        self.row.is_some()
    }

    pub fn strip(&mut self, line: &str, at: Position) -> Vec<Line> {
        let line = take(&mut self.open_tag) + line;
        let (mut lines, mut plain, mut rest) = (Vec::new(), String::new(), &line[..]);
        while let Some(start) = rest.find(['<', '&']) {
            self.add_text(&rest[..start], &mut plain);
            rest = &rest[start..];
            let length = if let Some((length, text)) = entity(rest) {
                self.add_text(text.encode_utf8(&mut [0; 4]), &mut plain);
                length
            } else if let Some(tag) = tag(rest) {
                self.add_tag(tag, at, &mut plain, &mut lines);
                tag.len()
            } else if self.is_in_row()
                && rest.len() < LONGEST_TAG
                && rest.starts_with('<')
                && !rest.contains('>')
            {
                self.open_tag = format!("{rest} ");
                rest.len()
            } else {
                self.add_text(&rest[..1], &mut plain);
                1
            };
            rest = &rest[length..];
        }
        self.add_text(rest, &mut plain);
        self.break_line(&mut lines);
        // Between the rows of a table, an empty line parts nothing.
        if !plain.trim().is_empty() || (plain == line && !self.in_table) {
            lines.push((at, plain));
        }
        lines
    }

    /// The row that the input ends in, less a last cell that is not closed and so may have lost its digit.
    pub fn finish(&mut self) -> Option<Line> {
        if let Some((_, row)) = &mut self.row
            && let Some(start) = row.rfind('\t')
            && row[start..].trim().len() <= 2
            && self.cell.take().is_some()
        {
            row.truncate(start);
        }
        self.end_row()
    }

    fn end_cell(&mut self) {
        if let (Some(cell), Some((_, row))) = (self.cell.take(), &mut self.row) {
            self.table.end_cell(cell, row);
        }
    }

    fn end_row(&mut self) -> Option<Line> {
        self.end_cell();
        let (at, row) = self.row.take()?;
        let mut row = row.strip_prefix('\t').unwrap_or(&row).to_owned();
        self.table.end_row(&mut row);
        Some((at, row))
    }

    fn add_text(&mut self, text: &str, plain: &mut String) {
        let Some((_, row)) = &mut self.row else {
            return plain.push_str(text);
        };
        if !text.trim().is_empty()
            && self.cell.get_or_insert_default().is_in_aside()
            && !has_board_word(text, None)
        {
            return;
        }
        row.extend(text.chars().map(|c| if c == '\t' { ' ' } else { c }));
    }

    fn add_tag(&mut self, tag: &str, at: Position, plain: &mut String, lines: &mut Vec<Line>) {
        let closes = tag.starts_with("</");
        let name = tag[1 + usize::from(closes)..]
            .split(|c: char| !c.is_ascii_alphanumeric())
            .next();
        let name = name.unwrap_or_default().to_ascii_lowercase();
        if matches!(&*name, "td" | "th" | "tr") {
            self.end_cell();
            self.cell = (!closes && name != "tr").then(Cell::default);
        }
        match &mut self.cell {
            Some(cell) if name != "table" => {
                cell.is_heading |= name == "th";
                cell.add_tag(tag, &name, closes);
            }
            _ if name == "input" => self.add_text(value_of(tag).unwrap_or_default(), plain),
            _ => {}
        }
        if is_inline(&name) || name == "input" {
            return;
        }
        lines.extend((!plain.trim().is_empty()).then(|| (at, plain.clone())));
        plain.clear();
        match (&*name, closes) {
            ("td" | "th", false) => self.row.get_or_insert((at, String::new())).1.push('\t'),
            ("tr", _) => lines.extend(self.end_row()),
            ("table", _) => {
                lines.extend(self.end_row());
                lines.push((at, String::new()));
                self.table = Table::default();
            }
            ("br" | "pre", _) => self.break_line(lines),
            _ => {}
        }
        self.in_table = matches!(&*name, "table" | "tr" | "td" | "th")
            && !(closes && name == "table")
            || (self.in_table && name != "table");
    }

    /// A cell that holds lines of text is a page's layout, and no cell of a board: its lines are read as they are.
    fn break_line(&mut self, lines: &mut Vec<Line>) {
        let is_layout = |(_, row): &Line| {
            let cell = row.rsplit('\t').next().unwrap_or_default();
            let length: usize = cell.split_whitespace().map(str::len).sum();
            row.len() > RECORD_BYTES || (self.cell.is_some() && length >= 4)
        };
        if self.row.as_ref().is_some_and(is_layout) {
            lines.extend(self.end_row());
            self.in_table = false;
        }
    }
}

/// The tag that `text` starts with. One that has a board in an attribute is left to be read as text.
fn tag(text: &str) -> Option<&str> {
    let name = text.strip_prefix('<')?;
    let end = text
        .bytes()
        .take(LONGEST_TAG)
        .skip(1)
        .position(|byte| matches!(byte, b'<' | b'>'))?
        + 1;
    let tag = &text[..=end];
    let starts_right =
        name.starts_with(|c: char| c.is_ascii_alphabetic() || matches!(c, '/' | '|'));
    (starts_right && tag.ends_with('>') && !has_board_word(tag, None)).then_some(tag)
}

/// The length of the entity that `text` starts with, and its character.
fn entity(text: &str) -> Option<(usize, char)> {
    let name = text.strip_prefix('&')?;
    let name = &name[..name.bytes().take(12).position(|byte| byte == b';')?];
    let code = match (name, name.strip_prefix('#')) {
        ("nbsp" | "ensp" | "emsp" | "thinsp", _) => ' ' as u32,
        ("middot" | "bull" | "sdot", _) => '·' as u32,
        ("ndash" | "mdash" | "minus", _) => '-' as u32,
        (_, Some(number)) => match number.strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => number.parse().ok()?,
        },
        _ => return None,
    };
    Some((
        name.len() + 2,
        char::from_u32(code)
            .filter(|c| !c.is_control())
            .unwrap_or(' '),
    ))
}
