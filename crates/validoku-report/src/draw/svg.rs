//! A picture as SVG: a heading, the grid, the legend and a caption, on white.

use super::{Highlight, Picture, SmallPrint};
use crate::wording::SpellDigit;
use validoku::Cell;

/// Room round the picture, which at the grid's top and left also holds the numbers.
const MARGIN: f64 = 32.0;
const MIN_WIDTH: f64 = 424.0;
/// The side of a cell in its own coordinates. Each is then scaled to suit the board.
const CELL: f64 = 40.0;
const LINE_HEIGHT: f64 = 21.0;
/// A generous width of a character of the caption and of the heading, since the viewer chooses the font.
const CAPTION_CHARACTER: f64 = 7.4;
const HEADING_CHARACTER: f64 = 11.0;
const INK: &str = "#1a1a1a";
const PENCIL: &str = "#55606e";
const SHADE: &str = "#f3e6b8";

impl Highlight {
    fn colour(self) -> &'static str {
        match self {
            Self::Fault => "#c01c28",
            Self::Cause => "#1a5fb4",
            Self::Move => "#19703f",
        }
    }
}

/// A square, a ring or a dashed outline round the origin, or for `None` the shading.
fn outline(highlight: Option<Highlight>) -> String {
    let Some(highlight) = highlight else {
        return format!(r#"<rect x="-20" y="-20" width="40" height="40" fill="{SHADE}"/>"#);
    };
    let shape = match highlight {
        Highlight::Fault => r#"rect x="-16" y="-16" width="32" height="32" stroke-width="3.5""#,
        Highlight::Cause => r#"circle r="15.5" stroke-width="2""#,
        Highlight::Move => {
            r#"rect x="-16" y="-16" width="32" height="32" rx="6" stroke-width="2" stroke-dasharray="4 3""#
        }
    };
    format!(r#"<{shape} fill="none" stroke="{}"/>"#, highlight.colour())
}

fn placed(x: f64, y: f64, scale: f64, content: &str) -> String {
    format!("<g transform=\"translate({x} {y}) scale({scale})\">{content}</g>\n")
}

fn text(x: f64, y: f64, size: f64, attributes: &str, words: &str) -> String {
    let words = escaped(words);
    format!(r#"<text x="{x}" y="{y}" font-size="{size}" {attributes}>{words}</text>"#)
}

fn centred(x: f64, y: f64, size: f64, colour: &str, words: &str) -> String {
    let attributes = format!(r#"text-anchor="middle" fill="{colour}""#);
    // Not every renderer can centre text vertically, so the baseline is moved by hand.
    text(x, y + (size * 0.36).round(), size, &attributes, words)
}

/// Keeps any text from becoming markup, and replaces the characters that XML forbids.
fn escaped(words: &str) -> String {
    let escape = |character: char| match character {
        '&' => "&amp;".into(),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '\0'..' ' | '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER.into(),
        _ => String::from(character),
    };
    words.chars().map(escape).collect()
}

fn wrapped(words: &str, width: f64, character: f64) -> Vec<std::borrow::Cow<'_, str>> {
    textwrap::wrap(words, (width / character) as usize)
}

/// Whether a line starts as `12. ` does.
fn is_numbered(line: &str) -> bool {
    line.split_once(". ")
        .is_some_and(|(number, _)| number.parse::<usize>().is_ok())
}

impl Picture {
    /// A whole SVG document. Each line of `caption` is a paragraph, and the page widens to keep a numbered one on
    /// one line.
    pub fn to_svg(&self, spell: SpellDigit, heading: &str, caption: &str) -> String {
        let size = self.shown.shape().size();
        let scale = match size {
            ..=6 => 1.5,
            7..=12 => 1.25,
            _ => 1.0,
        };
        let side = size as f64 * CELL * scale;
        let steps = caption.lines().filter(|line| is_numbered(line));
        let longest_step = steps.map(|line| line.chars().count()).max().unwrap_or(0);
        let steps_width = (longest_step as f64 * CAPTION_CHARACTER).ceil() + 1.0;
        let width = MIN_WIDTH.max(side.max(steps_width) + 2.0 * MARGIN);
        let room = width - 2.0 * MARGIN;

        let mut body = String::new();
        let mut y = MARGIN / 2.0;
        for line in wrapped(heading, room, HEADING_CHARACTER) {
            y += LINE_HEIGHT;
            body += &(text(MARGIN, y, 18.0, r#"font-weight="bold""#, &line) + "\n");
        }
        y += MARGIN;
        body += &placed((width - side) / 2.0, y, scale, &self.grid(spell));
        y += side + 8.0;
        for &(highlight, meaning) in &self.legend {
            y += LINE_HEIGHT + 4.0;
            body += &placed(MARGIN + 10.0, y - 5.0, 0.5, &outline(highlight));
            body += &(text(MARGIN + 28.0, y, 14.0, "", meaning) + "\n");
        }
        y += 4.0;
        for paragraph in caption.lines() {
            y += if is_numbered(paragraph) { 0.0 } else { 6.0 };
            for line in wrapped(paragraph, room, CAPTION_CHARACTER) {
                y += LINE_HEIGHT;
                body += &(text(MARGIN, y, 14.0, "", &line) + "\n");
            }
        }
        let (height, title) = (y + MARGIN * 0.75, escaped(heading));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" fill="{INK}">
<title>{title}</title>
<rect width="100%" height="100%" fill="white"/>
{body}</svg>
"#
        )
    }

    fn grid(&self, spell: SpellDigit) -> String {
        let shape = self.shown.shape();
        let middle = |index: usize| (index as f64 + 0.5) * CELL;
        let mut svg = String::from("\n");
        for cell in shape.cells() {
            let content = self.cell_svg(cell, spell);
            if !content.is_empty() {
                svg += &placed(middle(cell.column), middle(cell.row), 1.0, &content);
            }
        }
        for index in 0..shape.size() {
            let number = (index + 1).to_string();
            svg += &centred(middle(index), -10.0, 10.0, PENCIL, &number);
            svg += &(centred(-11.0, middle(index), 10.0, PENCIL, &number) + "\n");
        }
        let side = shape.size() as f64 * CELL;
        let lines = |rows: usize, columns: usize, stroke: &str| {
            let at = |step| {
                (0..=shape.size())
                    .step_by(step)
                    .map(|line| line as f64 * CELL)
            };
            let across = at(rows).map(|y| format!("M0 {y}h{side}"));
            let down = at(columns).map(|x| format!("M{x} 0v{side}"));
            let path: String = across.chain(down).collect();
            format!("<path d=\"{path}\" fill=\"none\" stroke-linecap=\"square\" {stroke}/>\n")
        };
        let thick = format!(r#"stroke="{INK}" stroke-width="2""#);
        svg + &lines(1, 1, r#"stroke="gray" stroke-width="0.5""#)
            + &lines(shape.box_rows(), shape.box_columns(), &thick)
    }

    fn cell_svg(&self, cell: Cell, spell: SpellDigit) -> String {
        let highlight = self.highlight_of(cell);
        let mut svg = String::new();
        svg.extend(self.is_shaded(cell).then(|| outline(None)));
        svg.extend(highlight.is_some().then(|| outline(highlight)));
        let Some(mut symbol) = self.shown.get(cell).map(spell) else {
            return svg;
        };
        let print = self.small_print.iter().find(|&&(at, _)| at == cell);
        match print.map(|&(_, print)| print) {
            Some(SmallPrint::Or(digit)) => symbol = format!("{symbol}/{}", spell(digit)),
            Some(SmallPrint::Turn(turn)) => {
                let colour = Highlight::Move.colour();
                svg += &format!(r#"<circle cx="-12.5" cy="-12.5" r="6.5" fill="{colour}"/>"#);
                svg += &centred(-12.5, -12.5, 8.5, "white", &turn.to_string());
            }
            None => {}
        }
        let size = [22.0, 18.0, 15.0, 11.0, 9.5][symbol.chars().count().clamp(1, 5) - 1];
        if self.is_clue(cell) {
            let digit = centred(0.0, 0.0, size, INK, &symbol);
            svg + &format!(r#"<g font-weight="bold">{digit}</g>"#)
        } else {
            svg + &centred(
                0.0,
                0.0,
                size,
                highlight.map_or(PENCIL, Highlight::colour),
                &symbol,
            )
        }
    }
}
