//! The counts of a text report, in columns.

use crate::output_buffer::OutputBuffer;
use validoku_report::audit::{Case, Finding};
use validoku_report::wording::grouped;

/// The room for the places of a fault, which keeps a row within about 100 columns.
const PLACES_WIDTH: usize = 56;
const LEAST_NAME_WIDTH: usize = 13;

/// Rows of a name, a count, its share of the total, and a note.
pub struct Table {
    total: u64,
    lines: Vec<Line>,
}

enum Line {
    Heading(String),
    Row {
        name: String,
        count: u64,
        note: String,
    },
}

impl Table {
    pub fn out_of(total: u64) -> Self {
        Self {
            total,
            lines: Vec::new(),
        }
    }

    /// Adds a line of text, after an empty one.
    pub fn add_heading(&mut self, text: String) {
        self.lines.push(Line::Heading(text));
    }

    pub fn add_row(&mut self, name: &str, count: u64, note: String) {
        let name = name.to_owned();
        self.lines.push(Line::Row { name, count, note });
    }

    pub fn add_count(&mut self, name: &str, count: u64) {
        self.add_row(name, count, String::new());
    }

    /// Adds a count with the places of its first cases.
    pub fn add_finding(&mut self, name: &str, finding: &Finding) {
        self.add_row(name, finding.count, places(finding));
    }

    pub fn write(&self, buffer: &mut OutputBuffer) {
        let width = grouped(self.total).len();
        let name_width = self
            .lines
            .iter()
            .fold(LEAST_NAME_WIDTH, |most, line| match line {
                Line::Row { name, .. } => most.max(name.chars().count()),
                Line::Heading(_) => most,
            });
        for line in &self.lines {
            match line {
                Line::Heading(text) => writeln!(buffer, "\n{text}"),
                Line::Row { name, count, note } => {
                    let (share, count) = (percent(*count, self.total), grouped(*count));
                    let row = format!("  {name:name_width$}  {count:>width$}  {share:>7}  {note}");
                    buffer.line(row.trim_end());
                }
            }
        }
    }
}

/// A share that is rounded neither to nothing nor to all.
pub fn percent(count: u64, total: u64) -> String {
    percent_of_one(count as f64 / total.max(1) as f64)
}

pub fn percent_of_one(fraction: f64) -> String {
    let share = 100.0 * fraction;
    match share {
        ..0.01 if fraction > 0.0 => "<0.01%".to_owned(),
        99.99.. if fraction < 1.0 => "99.99%".to_owned(),
        _ => format!("{share:.2}%"),
    }
}

/// `lines 4, 40, ...`, as many as fit.
fn places(finding: &Finding) -> String {
    let Some(first) = finding.cases.first() else {
        return String::new();
    };
    let noun = if first.line.is_some() {
        "line"
    } else {
        "record"
    };
    let plural = if finding.count == 1 { "" } else { "s" };
    let mut text = format!("{noun}{plural} {}", place(first));
    for case in &finding.cases[1..] {
        if text.len() > PLACES_WIDTH {
            return text + ", ...";
        }
        text = format!("{text}, {}", place(case));
    }
    text
}

fn place(case: &Case) -> String {
    case.line.unwrap_or(case.record).to_string()
}

#[cfg(test)]
mod tests {
    use super::percent;

    #[test]
    fn one_in_a_million_shows() {
        let shares = [0, 1, 500_000, 999_999, 1_000_000].map(|count| percent(count, 1_000_000));
        assert_eq!(shares, ["0.00%", "<0.01%", "50.00%", "99.99%", "100.00%"]);
    }
}
