//! The links of a chain in SVG: solid arrows for strong links, and dashed ones for weak.
//!
//! A straight arrow along a row would run through every digit on its way. So each is tried with several bends, and
//! takes the one that passes clearest of the digits, the thick lines and the arrows before it.

use super::elements::{BLUE, CELL, PURPLE, middle};
use super::geometry::{Point, aside, between, distance, towards};
use crate::draw::{Arrow, Picture};

/// How far a curve's control point may stand to one side, in cells. Of equally clear ones, the first is taken.
const BENDS: [f64; 10] = [0.25, -0.25, 0.4, -0.4, 0.6, -0.6, 0.85, -0.85, 1.1, -1.1];
/// The least bend that leaves room for an arrow between neighbouring slots.
const SHORT_BEND: f64 = 0.55;
const SAMPLES: usize = 64;
const HEAD_LENGTH: f64 = 4.6;

/// A quadratic Bézier curve.
#[derive(Clone, Copy)]
struct Curve {
    start: Point,
    control: Point,
    end: Point,
}

impl Curve {
    /// It stops `gap` short of both ends.
    fn joining(from: Point, to: Point, bend: f64, gap: f64) -> Self {
        let control = aside(between(from, to, 0.5), to, bend * CELL);
        let (start, end) = (towards(from, control, gap), towards(to, control, gap));
        Self {
            start,
            control,
            end,
        }
    }

    fn points(self) -> impl Iterator<Item = Point> {
        (0..=SAMPLES).map(move |sample| {
            let share = sample as f64 / SAMPLES as f64;
            let (a, b) = (
                between(self.start, self.control, share),
                between(self.control, self.end, share),
            );
            between(a, b, share)
        })
    }

    fn to_svg(self, is_strong: bool) -> String {
        let (colour, looks) = match is_strong {
            true => (BLUE, r#"stroke-width="1.3""#),
            false => (PURPLE, r#"stroke-width="0.9" stroke-dasharray="2.6 1.8""#),
        };
        let neck = towards(self.end, self.control, HEAD_LENGTH);
        let barb = |side: f64| aside(neck, self.end, side * HEAD_LENGTH * 0.45);
        let [start, control, neck, tip, left, right] = [
            self.start,
            self.control,
            neck,
            self.end,
            barb(1.0),
            barb(-1.0),
        ]
        .map(|(x, y)| format!("{x:.1} {y:.1}"));
        format!(
            "<path d=\"M{start}Q{control} {neck}\" fill=\"none\" stroke=\"{colour}\" {looks}/><path d=\"M{tip}L{left}L{right}z\" fill=\"{colour}\"/>\n"
        )
    }
}

impl Picture {
    pub(super) fn arrows_svg(&self) -> String {
        let (slot, side) = (self.slot_side(), self.shown.shape().size() as f64 * CELL);
        // Each with the radius to keep clear of, and the cost of a point within that.
        let filled = (self.shown.clues())
            .map(|(cell, _)| ((middle(cell.column), middle(cell.row)), 10.0, 3));
        let candidates = self.candidates.shown.iter().map(|&candidate| {
            match self.candidates.emphases_of(candidate).next() {
                Some(_) => (self.place_of(candidate), slot * 0.5, 6),
                None => (self.place_of(candidate), slot * 0.35, 2),
            }
        });
        let labels = (self.candidates.labels.iter())
            .map(|&(candidate, _)| (self.place_of_label(candidate), slot * 0.3, 4));
        let mut obstacles = Vec::from_iter(filled.chain(candidates).chain(labels));
        let shape = self.shown.shape();
        let is_on_line = |at: f64, cells: usize| (at + 2.5).rem_euclid(cells as f64 * CELL) < 5.0;
        let mut svg = String::new();
        for arrow in &self.candidates.arrows {
            let (from, to) = (self.place_of(arrow.from), self.place_of(arrow.to));
            let cost_at = |point: Point| {
                let is_off = point.0.min(point.1) < -3.0 || point.0.max(point.1) > side + 3.0;
                let is_on_thick_line = is_on_line(point.0, shape.box_columns())
                    || is_on_line(point.1, shape.box_rows());
                let hit = obstacles.iter().filter(|at| distance(at.0, point) < at.1);
                hit.map(|at| at.2).sum::<u32>()
                    + 4 * u32::from(is_off)
                    + u32::from(is_on_thick_line)
            };
            let least_bend = if distance(from, to) < 1.6 * slot {
                SHORT_BEND
            } else {
                0.0
            };
            let most_bend = distance(from, to) / CELL + 0.35;
            let bends = BENDS
                .iter()
                .filter(|bend| (least_bend..=most_bend.max(0.6)).contains(&bend.abs()));
            let curves = bends.map(|&bend| Curve::joining(from, to, bend, slot * 0.52));
            if let Some(curve) = curves.min_by_key(|curve| curve.points().map(cost_at).sum::<u32>())
            {
                obstacles.extend(curve.points().step_by(2).map(|point| (point, 2.0, 1)));
                svg += &curve.to_svg(arrow.is_strong);
            }
        }
        svg
    }

    /// For the legend: each kind of arrow that shows, as wide as a cell, with its meaning.
    pub(super) fn arrow_samples(&self) -> impl Iterator<Item = (String, &'static str)> {
        let shows = |&is_strong: &bool| {
            (self.candidates.arrows.iter()).any(|arrow| arrow.is_strong == is_strong)
        };
        [true, false].into_iter().filter(shows).map(|is_strong| {
            let (start, control, end) = ((-7.0, 0.0), (0.0, 0.0), (8.0, 0.0));
            let arrow = Curve {
                start,
                control,
                end,
            }
            .to_svg(is_strong);
            (
                super::placed(0.0, 0.0, 3.2, &arrow),
                Arrow::meaning(is_strong),
            )
        })
    }
}
