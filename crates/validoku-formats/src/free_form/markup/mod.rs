//! Taking HTML, LaTeX, Markdown and BBCode off a line, so that what follows sees only plain text.

mod bbcode;
mod emphasis;
mod html;
mod html_cells;
mod latex;

use crate::place::Position;
use html::Html;
use latex::Latex;

#[derive(Default)]
pub struct Markup {
    html: Html,
    latex: Latex,
}

impl Markup {
    /// Whether the line belongs to a table of HTML or LaTeX or has BBCode, whose brackets open no lists.
    pub fn is_in_table(&self, line: &str) -> bool {
        self.html.is_in_row()
            || (line.contains('&') && line.contains("\\\\"))
            || (line.starts_with('[')
                && line.as_bytes().get(1).is_some_and(u8::is_ascii_alphabetic)
                && bbcode::strip(line).is_some())
    }

    /// Whether no table or puzzle is open.
    pub fn is_closed(&self) -> bool {
        !self.html.is_in_row() && !self.html.is_in_table() && !self.latex.is_in_puzzle()
    }

    /// The plain lines that this one makes or completes, or `None` if it is plain already.
    pub fn strip(
        &mut self,
        line: &str,
        at: Position,
        is_reply: bool,
    ) -> Option<Vec<(Position, String)>> {
        let signs = ['<', '\\', '*', '&', '$', '_'];
        let unmarked = bbcode::strip(line);
        if !line.contains(signs)
            && unmarked.is_none()
            && !self.html.is_in_table()
            && !self.latex.is_in_puzzle()
        {
            return None;
        }
        let mut lines = Vec::new();
        for (at, line) in self
            .html
            .strip(unmarked.as_deref().unwrap_or(line), at.whole_line())
        {
            let plain = self.latex.strip(&line, is_reply).into_iter();
            lines.extend(plain.map(|line| (at, emphasis::strip(&line, is_reply))));
        }
        (!matches!(&lines[..], [(_, only)] if only == line)).then_some(lines)
    }

    /// The row of a table that the input ends in.
    pub fn finish(&mut self) -> Option<(Position, String)> {
        self.html.finish()
    }
}
