//! Taking HTML, LaTeX and Markdown off a line, so that what follows sees only plain text.

mod emphasis;
mod html;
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
    /// Whether the line belongs to a table of HTML or LaTeX, whose brackets open no lists.
    pub fn is_in_table(&self, line: &str) -> bool {
        self.html.is_in_row() || (line.contains('&') && line.contains("\\\\"))
    }

    /// The plain lines that this one makes or completes, or `None` if it is plain already.
    pub fn strip(
        &mut self,
        line: &str,
        at: Position,
        is_reply: bool,
    ) -> Option<Vec<(Position, String)>> {
        let signs = ['<', '\\', '*', '&', '$', '_'];
        if !line.contains(signs) && !self.html.is_in_table() && !self.latex.is_in_puzzle() {
            return None;
        }
        let mut lines = Vec::new();
        for (at, line) in self.html.strip(line, at.whole_line()) {
            let plain = self.latex.strip(&line, is_reply).into_iter();
            lines.extend(plain.map(|line| (at, emphasis::strip(&line, is_reply))));
        }
        (!matches!(&lines[..], [(_, only)] if only == line)).then_some(lines)
    }

    /// The row of a table that the input ends in.
    pub fn finish(&mut self) -> Option<(Position, String)> {
        self.html.end_row()
    }
}
