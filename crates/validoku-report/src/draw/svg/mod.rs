//! A picture as SVG: a heading, the grid, the legend and a caption, on white.

mod arrows;
mod candidates;
mod elements;
mod geometry;
mod grid;
mod rules;

pub use rules::RuleLayer;

use super::Picture;
use crate::markup::escaped;
use crate::wording::SpellDigit;
use elements::{CELL, INK, placed, text};
use rules::{Painter, Theme};
use validoku::variant::Rule;

/// Room round the picture, which at the grid's top and left also holds the numbers.
const MARGIN: f64 = 32.0;
const MIN_WIDTH: f64 = 424.0;
const LINE_HEIGHT: f64 = 21.0;
/// A generous width of a character of the caption, the legend and the heading, since the viewer chooses the font.
const CAPTION_CHARACTER: f64 = 7.4;
const LEGEND_CHARACTER: f64 = 6.8;
const HEADING_CHARACTER: f64 = 11.0;
/// A step that names several rules would else make the page far wider than its grid.
const MOST_UNWRAPPED: usize = 100;
/// Room for the tag of a paragraph.
const TAG_WIDTH: f64 = 52.0;

fn wrapped(words: &str, width: f64, character: f64) -> Vec<std::borrow::Cow<'_, str>> {
    textwrap::wrap(words, (width / character) as usize)
}

/// Whether a line starts as `12. ` does.
fn is_numbered(line: &str) -> bool {
    line.split_once(". ")
        .is_some_and(|(number, _)| number.parse::<usize>().is_ok())
}

/// A picture with its heading and caption, as one of several on a page.
pub(crate) struct Panel {
    body: String,
    width: f64,
    height: f64,
}

/// A whole SVG document, with each panel below the one before.
pub(crate) fn document(title: &str, panels: &[Panel]) -> String {
    let (mut body, mut width, mut height) = (String::new(), 0.0, 0.0);
    for panel in panels {
        body += &match panels {
            [only] => only.body.clone(),
            _ => placed(0.0, height, 1.0, &panel.body),
        };
        (width, height) = (panel.width.max(width), height + panel.height);
    }
    let title = escaped(title);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" fill="{INK}">
<title>{title}</title>
<rect width="100%" height="100%" fill="white"/>
{body}</svg>
"#
    )
}

impl Picture {
    /// A whole SVG document. Each line of `caption` is a paragraph, and the page widens to keep a numbered one on
    /// one line, unless it is very long. What comes before a tab is a paragraph's tag, and stands to its left.
    pub fn to_svg(&self, spell: SpellDigit, heading: &str, caption: &str) -> String {
        let panel = self.to_panel(spell, heading, caption, self.has_candidates());
        document(heading, &[panel])
    }

    /// `is_large` gives the cells the room that candidates need.
    pub(crate) fn to_panel(
        &self,
        spell: SpellDigit,
        heading: &str,
        caption: &str,
        is_large: bool,
    ) -> Panel {
        let size = self.shown.shape().size();
        let scale = match size {
            17.. if is_large => 2.25,
            _ if is_large => 1.875,
            ..=6 => 1.5,
            7..=12 => 1.25,
            _ => 1.0,
        };
        let painter = || Painter::new(&self.rules, Theme::ON_WHITE, self.has_candidates());
        let rules = painter().paint(&self.marked.places);
        let outside = rules.margin * scale;
        let side = size as f64 * CELL * scale + 2.0 * outside;
        let steps = caption.lines().filter(|line| is_numbered(line));
        let longest_step = steps.map(|line| line.chars().count()).max().unwrap_or(0);
        let steps_width =
            (longest_step.min(MOST_UNWRAPPED) as f64 * CAPTION_CHARACTER).ceil() + 1.0;
        let width = MIN_WIDTH.max(side.max(steps_width) + 2.0 * MARGIN);
        let room = width - 2.0 * MARGIN;

        let mut body = String::new();
        let mut y = MARGIN / 2.0;
        for line in wrapped(heading, room, HEADING_CHARACTER) {
            y += LINE_HEIGHT;
            body += &(text(MARGIN, y, 18.0, r#"font-weight="bold""#, &line) + "\n");
        }
        y += MARGIN;
        let number_size = if is_large { 6.5 } else { 10.0 };
        body += &placed(
            (width - side) / 2.0 + outside,
            y + outside,
            scale,
            &self.grid(spell, number_size, &rules),
        );
        y += side + 8.0;
        let of_cells =
            (self.legend.iter()).map(|&(highlight, meaning)| (grid::outline(highlight), meaning));
        let is_marked = |rule: &&Rule| !rule.cells(self.shown.shape()).is_empty();
        let halo = self.marked_rules().find(is_marked);
        let (kinds, painter) = (self.kinds_to_tell(), painter());
        let of_rules = (kinds.iter()).map(|kind| (painter.sample(kind.rules[0].1), &*kind.words));
        for (sample, meaning) in of_cells
            .chain(halo.map(|_| (rules::halo_sample(), self.marked.meaning)))
            .chain(self.candidate_samples())
            .chain(self.arrow_samples())
            .chain(self.candidates.remark.map(|remark| (String::new(), remark)))
            .map(|(sample, meaning)| (sample, meaning as &str))
            .chain(of_rules)
        {
            y += 4.0;
            body += &placed(MARGIN + 10.0, y + LINE_HEIGHT - 5.0, 0.5, &sample);
            for line in wrapped(meaning, room - 28.0, LEGEND_CHARACTER) {
                y += LINE_HEIGHT;
                body += &(text(MARGIN + 28.0, y, 14.0, "", &line) + "\n");
            }
        }
        y += 4.0;
        for paragraph in caption.lines() {
            let (tag, paragraph) = paragraph.split_once('\t').unwrap_or(("", paragraph));
            y += if is_numbered(paragraph) || !tag.is_empty() {
                0.0
            } else {
                6.0
            };
            let indent = if tag.is_empty() { 0.0 } else { TAG_WIDTH };
            if !tag.is_empty() {
                let looks = r#"text-anchor="end" font-weight="bold""#;
                body += &text(MARGIN + indent - 12.0, y + LINE_HEIGHT, 14.0, looks, tag);
            }
            for line in wrapped(paragraph, room - indent, CAPTION_CHARACTER) {
                y += LINE_HEIGHT;
                body += &(text(MARGIN + indent, y, 14.0, "", &line) + "\n");
            }
        }
        let height = y + MARGIN * 0.75;
        Panel {
            body,
            width,
            height,
        }
    }
}
