//! Lines that are neither boards nor rows: which are passed over, and which are what is left of a record.

use super::Text;
use super::line::{is_binary, lone_number};
use super::words::Census;
use crate::read::cell::Place;
use crate::read::columns;
use crate::read::draft::{Cells, Context, Draft};
use std::collections::VecDeque;

impl Text {
    pub(super) fn add_prose(
        &mut self,
        line: &str,
        source: Vec<u8>,
        context: Context<'_>,
        out: &mut VecDeque<Draft>,
    ) {
        self.block.finish(context, out);
        let place = Place::new(self.input.line(), 0);
        let (number, text) = (lone_number(line), line.trim());
        if let Some(message) = self.damage_in(text) {
            out.push_back(Draft {
                source,
                ..Draft::flaw(place, message)
            });
        } else if self.is_cut_short(line) {
            out.push_back(Draft {
                source,
                ..Draft::new(place, Cells::of_word(text, place))
            });
        } else if let Some(number) = number {
            self.block.numbers.push((self.input.line(), number));
        } else if !self.has_records {
            self.header = if columns::is_usual_name(text.trim_matches('"')) {
                source
            } else {
                Vec::new()
            };
        }
        self.after_one_line = false;
    }

    /// Why a line that is neither a board nor a row cannot be passed over as prose.
    fn damage_in(&self, text: &str) -> Option<&'static str> {
        let is_json = || text.contains(['"', '{', '}']) || matches!(text, "null" | "[]");
        if is_binary(text.as_bytes()) {
            Some("binary data in the middle of the text")
        } else if self.lists.comes_one_a_line() && is_json() {
            Some("this line is not a whole JSON record")
        } else if is_mostly_cells(text) {
            Some("this looks like a board, but its groups of cells are uneven or have a stray sign")
        } else {
            None
        }
    }

    /// Whether a line of up to three cells is what is left of a board, and not the number of the next one.
    fn is_cut_short(&self, line: &str) -> bool {
        let text = line.trim();
        let cells = text.len() < 4
            && Census::of(text).is_plain(100)
            && text.contains(|c: char| c.is_ascii_digit())
            && !text.contains('x');
        let number =
            !text.starts_with('0') && lone_number(text.strip_suffix('.').unwrap_or(text)).is_some();
        let unended = self.input.buffered().len() == line.len();
        self.after_one_line
            && cells
            && self.numbers.first().is_none_or(|first| first.1 > 1)
            && (!number || unended)
    }
}

/// Whether a line is as long as a board and as full of digits and dots.
fn is_mostly_cells(line: &str) -> bool {
    let census = Census::of(line);
    census.digits >= 12
        && line.matches("..").count() >= 4
        && census.blanks * 5 >= census.len
        && census.has_one_case()
        && census.digits >= census.lower + census.upper / 2
}
