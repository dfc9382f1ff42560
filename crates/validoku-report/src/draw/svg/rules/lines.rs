//! Diagonals, arrows and the other lines.

use super::super::elements::{CELL, GREY, centred};
use super::super::geometry::{
    Point, aside, between, centre, distance, outline, path_through, towards,
};
use super::{Depth, Painter, at, stroke};
use validoku::Cell;
use validoku::variant::{Line, NamedRule, Rule};

/// Of the circle of an arrow, and of the ends of some lines.
const RADIUS: f64 = 15.5;

const DIAGONAL: &str = "#2f9be0";

/// How a kind of line is drawn.
struct Look {
    colour: &'static str,
    /// Empty where its shape tells it from the rest.
    letter: String,
    ends: Ends,
}

#[derive(Clone, Copy, PartialEq)]
enum Ends {
    Plain,
    Bulb,
    Circles,
    Diamonds,
}

impl Look {
    fn of(kind: Line) -> Self {
        let (colour, letter, ends) = match kind {
            Line::Thermometer => (GREY, "", Ends::Bulb),
            Line::SlowThermometer => (GREY, "Sl", Ends::Bulb),
            Line::Palindrome => (GREY, "P", Ends::Plain),
            Line::Between => (GREY, "B", Ends::Circles),
            Line::DoubleArrow => ("#b0703c", "D", Ends::Circles),
            Line::Lockout => ("#4a7fd6", "L", Ends::Diamonds),
            Line::Renban => ("#e56be5", "R", Ends::Plain),
            Line::Nabner => ("#d9b320", "N", Ends::Plain),
            Line::Whispers(_) => ("#3ccf52", "W", Ends::Plain),
            Line::RegionSum => ("#35b4f0", "S", Ends::Plain),
            Line::Entropic => ("#fa9d78", "E", Ends::Plain),
            Line::Modular => ("#22b3a2", "M", Ends::Plain),
            Line::Zipper => ("#a98af0", "Z", Ends::Plain),
            _ => (GREY, "?", Ends::Plain),
        };
        let letter = match kind {
            Line::Whispers(Some(gap)) => format!("{letter}{gap}"),
            _ => letter.into(),
        };
        Self {
            colour,
            letter,
            ends,
        }
    }
}

/// The letter that a line carries, if it does.
pub(super) fn letter_of(rule: &Rule) -> Option<String> {
    match rule {
        Rule::Line { kind, .. } => Some(Look::of(*kind).letter).filter(|letter| !letter.is_empty()),
        _ => None,
    }
}

impl Painter<'_> {
    pub(super) fn line(&mut self, rule: &Rule) {
        let side = self.rules.shape().size() as f64 * CELL;
        let (falling, rising) = ([(0.0, 0.0), (side, side)], [(0.0, side), (side, 0.0)]);
        let diagonals = match rule {
            Rule::Line { kind, cells } => return self.of_kind(&Look::of(*kind), cells),
            Rule::Arrow { bulb, line } => return self.arrow(bulb, line),
            Rule::Named(NamedRule::Diagonal) => path_through(falling) + &path_through(rising),
            Rule::PositiveDiagonal => path_through(rising),
            Rule::NegativeDiagonal => path_through(falling),
            _ => return,
        };
        self.add(Depth::Line, &stroke(&diagonals, DIAGONAL, 1.5));
    }

    pub(super) fn line_sample(&self, rule: &Rule) -> Option<String> {
        let look = match rule {
            Rule::Line { kind, .. } => Look::of(*kind),
            Rule::Arrow { .. } => {
                let (neck, tip) = ((0.0, 0.0), (21.0, 0.0));
                let circle = "M0 0a10 10 0 0 0-20 0a10 10 0 0 0 20 0";
                let path = circle.to_owned() + &path_through([neck, tip]) + &head(neck, tip, 8.0);
                return Some(stroke(&path, GREY, 2.5));
            }
            Rule::Named(NamedRule::Diagonal) | Rule::PositiveDiagonal | Rule::NegativeDiagonal => {
                return Some(stroke("M-14-14L14 14", DIAGONAL, 2.5));
            }
            _ => return None,
        };
        let line = stroke("M-22 0H22", look.colour, 12.0);
        let badge = match look.letter.is_empty() {
            true => format!(r#"<circle cx="-10" r="12" fill="{}"/>"#, look.colour),
            false => format!(r#"<g transform="scale(3)">{}</g>"#, self.badge(&look)),
        };
        Some(match look.letter.is_empty() {
            true => format!(r#"<g opacity="0.5">{line}{badge}</g>"#),
            false => format!(r#"<g opacity="0.6">{line}</g>{badge}"#),
        })
    }

    fn of_kind(&mut self, look: &Look, cells: &[Cell]) {
        let mut points = points_of(cells);
        let (Some(&first), Some(&last)) = (points.first(), points.last()) else {
            return;
        };
        self.put_letter(look, &points);
        let colour = look.colour;
        let end = match look.ends {
            Ends::Plain => {
                // A grey line must not be taken for the stem of a thermometer.
                let width = if colour == GREY { 6.0 } else { 8.0 };
                return self.add(Depth::Line, &stroke(&path_through(points), colour, width));
            }
            Ends::Bulb => {
                let bulb = at(first, &format!(r#"<circle r="15" fill="{colour}"/>"#));
                return self.add(
                    Depth::Broad,
                    &(stroke(&path_through(points), colour, 11.0) + &bulb),
                );
            }
            Ends::Circles => {
                format!(r#"<circle r="{RADIUS}" fill="none" stroke="{colour}" stroke-width="2"/>"#)
            }
            Ends::Diamonds => stroke("M0-18L18 0L0 18L-18 0z", colour, 2.0),
        };
        for _ in 0..2 {
            if let [from, to, ..] = points[..] {
                let is_slanted = from.0 != to.0 && from.1 != to.1;
                let reach = match look.ends {
                    Ends::Diamonds if is_slanted => 13.5,
                    Ends::Diamonds => 18.5,
                    _ => RADIUS + 0.8,
                };
                points[0] = towards(from, to, reach);
            }
            points.reverse();
        }
        let line = stroke(&path_through(points), colour, 3.0);
        self.add(Depth::Line, &(line + &at(first, &end) + &at(last, &end)));
    }

    /// It goes between two cells, where no digit is, and if it can where no dot or other letter is.
    fn put_letter(&mut self, look: &Look, points: &[Point]) {
        if look.letter.is_empty() {
            return;
        }
        let spots = points.windows(2).map(|pair| between(pair[0], pair[1], 0.5));
        // The middle of a line is the furthest from its bulb or its circles.
        let from_middle = spots.cycle().skip(points.len().saturating_sub(2) / 2);
        let free = from_middle
            .take(points.len())
            .find(|spot| !self.taken.contains(spot));
        let spot = free.unwrap_or_else(|| match points {
            [from, to, ..] => between(*from, *to, 0.27),
            _ => (points[0].0 + 11.0, points[0].1 + 11.0),
        });
        self.taken.push(spot);
        self.add(Depth::Over, &at(spot, &self.badge(look)));
    }

    fn badge(&self, look: &Look) -> String {
        let (width, colour) = (3.0 + 5.0 * look.letter.chars().count() as f64, look.colour);
        let (x, paper) = (-width / 2.0, self.theme.paper);
        let ground = format!(
            r#"<rect class="paper" x="{x}" y="-4" width="{width}" height="8" rx="1.5" fill="{paper}" stroke="{colour}" stroke-width="0.8"/>"#
        );
        ground + &centred(0.0, 0.4, 6.5, self.theme.ink, &look.letter)
    }

    fn arrow(&mut self, bulb: &[Cell], line: &[Cell]) {
        let mut points = points_of(line);
        let mut path = String::new();
        if let [from, to, ..] = points[..] {
            points[0] = towards(from, to, RADIUS);
            // It stops short, so that the heads of two arrows that end in one cell stay apart.
            let last = points.len() - 1;
            let (before, tip) = (
                points[last - 1],
                towards(points[last], points[last - 1], 6.0),
            );
            points[last] = tip;
            path = path_through(points) + &head(before, tip, 7.0);
        }
        let svg = stroke(&path, GREY, 2.0) + &pill(bulb);
        self.add(Depth::Thin, &svg);
    }
}

/// The middles of the cells, with none twice running.
fn points_of(cells: &[Cell]) -> Vec<Point> {
    let mut points = Vec::from_iter(cells.iter().copied().map(centre));
    points.dedup();
    points
}

/// The path of the head of an arrow that comes from `from`.
pub(super) fn head(from: Point, tip: Point, length: f64) -> String {
    let neck = towards(tip, from, length);
    let barb = |side: f64| aside(neck, tip, side * length * 0.75);
    path_through([barb(1.0), tip, barb(-1.0)])
}

/// A circle, or a straight run of cells with round ends. Any other bulb gets an edge round its cells.
fn pill(bulb: &[Cell]) -> String {
    let ends = bulb.iter().min().zip(bulb.iter().max());
    let Some((first, last)) = ends.map(|(&first, &last)| (centre(first), centre(last))) else {
        return String::new();
    };
    let is_straight = bulb.iter().all(|cell| cell.row == bulb[0].row)
        || bulb.iter().all(|cell| cell.column == bulb[0].column);
    if !is_straight || distance(first, last) >= bulb.len() as f64 * CELL {
        return stroke(&outline(bulb, 5.0), GREY, 2.0);
    }
    let (x, y) = (first.0 - RADIUS, first.1 - RADIUS);
    let (width, height) = (last.0 + RADIUS - x, last.1 + RADIUS - y);
    format!(
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{RADIUS}" fill="none" stroke="{GREY}" stroke-width="2"/>"#
    )
}
