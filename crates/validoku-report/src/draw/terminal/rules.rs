//! The rules below a grid in characters: a key to those that the frame shows, and a list of the rest.

use super::PAGE_WIDTH;
use super::frame::{Frame, sign_of};
use crate::draw::Picture;
use crate::draw::rules::Kind;
use validoku::variant::Rule;
use validoku::{Cell, Shape};

/// On either side of the cells of a marked rule.
pub(super) const SHADING: (char, char) = ('▒', '▒');

impl Picture {
    pub(super) fn is_in_marked_rule(&self, cell: Cell) -> bool {
        let mut rules = self.marked_rules();
        rules.any(|rule| rule.cells(self.shown.shape()).contains(&cell))
    }

    pub(super) fn rule_legend(&self, frame: &Frame) -> Vec<String> {
        let (shape, mut entries) = (self.shown.shape(), Vec::new());
        if shape.cells().any(|cell| self.is_in_marked_rule(cell)) {
            let sign = format!("{} {}", SHADING.0, SHADING.1);
            entries.push((sign, self.marked.meaning.to_owned()));
        }
        for kind in self.kinds_to_tell() {
            entries.push(entry(&kind, frame, shape));
        }
        let lines_of = |(sign, words): (String, String)| {
            let lead = format!("{sign:^3} ");
            let options = textwrap::Options::new(PAGE_WIDTH - 3)
                .word_splitter(textwrap::WordSplitter::NoHyphenation)
                .initial_indent(&lead)
                .subsequent_indent("      ");
            Vec::from_iter(
                textwrap::wrap(&words, options)
                    .into_iter()
                    .map(String::from),
            )
        };
        entries.into_iter().flat_map(lines_of).collect()
    }
}

/// The kind's sign in the frame, and its words with each of its rules that the frame does not show.
fn entry(kind: &Kind, frame: &Frame, shape: Shape) -> (String, String) {
    let (shown, unshown): (Vec<_>, Vec<_>) =
        kind.rules.iter().partition(|rule| frame.shows(rule.0));
    let sign = match shown.first() {
        Some((_, Rule::KillerCage { sum: Some(_), .. })) => "┌─╍",
        Some((_, Rule::KillerCage { .. })) => "┌*─",
        Some((_, rule)) => sign_of(rule).map_or("", |(_, sign)| sign),
        None => "",
    };
    let places = unshown
        .iter()
        .filter_map(|&(_, rule)| place_of(rule, shape));
    let words = match Vec::from_iter(places).join("; ") {
        places if places.is_empty() => kind.words.clone(),
        places if shown.is_empty() => format!("{}\n{places}", kind.words),
        places => format!("{}\nnot drawn: {places}", kind.words),
    };
    (sign.into(), words)
}

/// All that it takes to draw the rule by hand, unless its kind says it all.
fn place_of(rule: &Rule, shape: Shape) -> Option<String> {
    let names = |cells: &[Cell]| Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ");
    let cells = rule.cells(shape);
    Some(match rule {
        Rule::Named(_) => return None,
        _ if cells.is_empty() => return None,
        Rule::KillerCage { sum: Some(sum), .. } => format!("{sum} at {}", names(&cells)),
        Rule::Arrow { bulb, .. } => format!("({}) {}", names(bulb), names(&cells[bulb.len()..])),
        Rule::Clone { cells, copies } => format!("{} = {}", names(cells), names(copies)),
        Rule::Quadruple { digits, .. } => {
            let digits = Vec::from_iter(digits.iter().map(u8::to_string)).join(" ");
            format!("{digits} at {}", names(&cells))
        }
        Rule::PositiveDiagonal
        | Rule::NegativeDiagonal
        | Rule::LittleKiller { .. }
        | Rule::Sandwich { .. }
        | Rule::XSum { .. }
        | Rule::Skyscraper { .. } => {
            let kind = format!("{} ", rule.kind_name());
            rule.plain_name(shape)
                .replacen("the ", "", 1)
                .replacen(&kind, "", 1)
        }
        _ => names(&cells),
    })
}
