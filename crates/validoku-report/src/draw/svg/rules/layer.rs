//! The rules alone, for a page that draws its own grid over them.

use super::super::elements::CELL;
use super::{Drawing, Painter, Theme, borders};
use crate::draw::rules::Kind;
use serde::Serialize;
use validoku::variant::Rules;

/// An SVG of some rules, with no digits, no lines between cells and no background.
///
/// Its `viewBox` is a square of `size * cell + 2 * margin`, with the grid in the middle. Put inline in a page, it draws
/// in `currentColor`, and the grounds of its numbers, which have the class `paper`, are in the system colour `Canvas`.
/// The borders of a jigsaw have the class `regions`, and each group of rules has `rule`, with its key in `data-rule`.
#[derive(Clone, Debug, Serialize)]
pub struct RuleLayer {
    /// The `<svg>` element.
    pub svg: String,
    /// The side of a cell.
    pub cell: f64,
    /// The room on each side of the grid, which is 0 unless there are clues outside it.
    pub margin: f64,
    /// A line for each kind of rule, with its name and its meaning. Some, such as anti-knight, have no drawing.
    pub legend: Vec<String>,
}

impl RuleLayer {
    /// The rules at the `marked` places of [`Rules::list`], if any, get a heavy edge, and the others fade.
    pub fn new(rules: &Rules, marked: &[usize]) -> Self {
        let theme = Theme {
            ink: "currentColor",
            paper: "Canvas",
        };
        let Drawing {
            under,
            over,
            margin,
        } = Painter::new(rules, theme, false).paint(marked);
        let regions = rules.regions().map(|_| {
            let path = borders(rules);
            format!(
                "<path class=\"regions\" d=\"{path}\" fill=\"none\" stroke=\"currentColor\" stroke-width=\"2\" stroke-linecap=\"square\"/>\n"
            )
        });
        let (start, side) = (
            0.0 - margin,
            rules.shape().size() as f64 * CELL + 2.0 * margin,
        );
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{start} {start} {side} {side}" aria-hidden="true" font-family="Helvetica, Arial, sans-serif">
{under}{}{over}</svg>
"#,
            regions.unwrap_or_default()
        );
        let line = |kind: Kind| match super::lines::letter_of(kind.rules[0].1) {
            Some(letter) => format!("{letter}, {}", kind.words),
            None => kind.words,
        };
        Self {
            svg,
            cell: CELL,
            margin,
            legend: Kind::all(rules).into_iter().map(line).collect(),
        }
    }
}
