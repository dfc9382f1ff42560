//! The colours and small elements that every part of a picture is made of.

use crate::markup::escaped;

/// The side of a cell in the grid's coordinates, which are then scaled to suit the board.
pub(super) const CELL: f64 = 40.0;
pub(super) const INK: &str = "#1a1a1a";
pub(super) const PENCIL: &str = "#55606e";
pub(super) const SHADE: &str = "#f3e6b8";
pub(super) const RED: &str = "#c01c28";
pub(super) const BLUE: &str = "#1a5fb4";
pub(super) const GREEN: &str = "#19703f";
pub(super) const ORANGE: &str = "#e66100";
/// It shows on a light ground and on a dark one.
pub(super) const GREY: &str = "#8b8b8b";
pub(super) const PURPLE: &str = "#813d9c";

/// The middle of a row or a column.
pub(super) fn middle(index: usize) -> f64 {
    (index as f64 + 0.5) * CELL
}

pub(super) fn placed(x: f64, y: f64, scale: f64, content: &str) -> String {
    format!("<g transform=\"translate({x} {y}) scale({scale})\">{content}</g>\n")
}

pub(super) fn text(x: f64, y: f64, size: f64, attributes: &str, words: &str) -> String {
    let words = escaped(words);
    format!(r#"<text x="{x}" y="{y}" font-size="{size}" {attributes}>{words}</text>"#)
}

pub(super) fn centred(x: f64, y: f64, size: f64, colour: &str, words: &str) -> String {
    let attributes = format!(r#"text-anchor="middle" fill="{colour}""#);
    // Not every renderer can centre text vertically, so the baseline is moved by hand.
    text(x, y + (size * 0.36).round(), size, &attributes, words)
}
