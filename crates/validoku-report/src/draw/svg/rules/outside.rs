//! Clues outside the grid. A sandwich is a bare number, an X-sum has a ring, and a skyscraper clue has a square.

use super::super::elements::{CELL, centred};
use super::super::geometry::{Point, centre, path_through, towards};
use super::lines::head;
use super::{Depth, Painter, at, stroke};
use validoku::variant::{Rule, Side};

/// How much further out a clue stands than another in the same place.
const STACKING: f64 = 28.0;

impl Painter<'_> {
    pub(super) fn outside_clue(&mut self, rule: &Rule) {
        let (first, (down, across)) = match *rule {
            Rule::LittleKiller {
                start, direction, ..
            } => (start, direction.step()),
            Rule::Sandwich { side, .. }
            | Rule::XSum { side, .. }
            | Rule::Skyscraper { side, .. } => {
                let step = match side {
                    Side::Top(_) => (1, 0),
                    Side::Bottom(_) => (-1, 0),
                    Side::Left(_) => (0, 1),
                    Side::Right(_) => (0, -1),
                };
                (side.cells(self.rules.shape())[0], step)
            }
            _ => return,
        };
        let inside = centre(first);
        let spot = (
            inside.0 - across as f64 * CELL,
            inside.1 - down as f64 * CELL,
        );
        let stacked = self.taken.iter().filter(|&&taken| taken == spot).count() as f64;
        self.taken.push(spot);
        self.margin = self.margin.max(CELL + stacked * STACKING);
        let place = self.moved_out(spot, stacked * STACKING);
        let mut svg = at(place, &self.clue(rule).unwrap_or_default());
        if let Rule::LittleKiller { .. } = rule {
            let corner = towards(spot, inside, 26.0);
            let tail = towards(place, corner, 12.0);
            svg += &stroke(
                &(path_through([tail, corner]) + &head(tail, corner, 4.5)),
                self.theme.ink,
                1.2,
            );
        }
        self.add(Depth::Over, &svg);
    }

    pub(super) fn outside_sample(&self, rule: &Rule) -> Option<String> {
        if let Rule::LittleKiller { .. } = rule {
            let (tail, tip) = ((-10.0, -10.0), (10.0, 10.0));
            return Some(stroke(
                &(path_through([tail, tip]) + &head(tail, tip, 9.0)),
                self.theme.ink,
                2.4,
            ));
        }
        Some(format!(
            r#"<g transform="scale(1.5)">{}</g>"#,
            self.clue(rule)?
        ))
    }

    fn moved_out(&self, (x, y): Point, length: f64) -> Point {
        let side = self.rules.shape().size() as f64 * CELL;
        let out = |at: f64| at + length * (f64::from(at > side) - f64::from(at < 0.0));
        (out(x), out(y))
    }

    fn clue(&self, rule: &Rule) -> Option<String> {
        let ink = self.theme.ink;
        let (number, frame) = match *rule {
            Rule::LittleKiller { sum, .. } | Rule::Sandwich { sum, .. } => (sum, None),
            Rule::XSum { sum, .. } => (sum, Some(r#"circle r="12.5""#)),
            Rule::Skyscraper { count, .. } => (
                count,
                Some(r#"rect x="-11" y="-11" width="22" height="22""#),
            ),
            _ => return None,
        };
        let frame = frame
            .map(|shape| format!(r#"<{shape} fill="none" stroke="{ink}" stroke-width="0.8"/>"#));
        let size = if number < 100 { 15.0 } else { 11.0 };
        Some(frame.unwrap_or_default() + &centred(0.0, 0.0, size, ink, &number.to_string()))
    }
}
