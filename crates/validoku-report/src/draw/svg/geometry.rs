//! Points and paths in the grid's coordinates.

use super::elements::{CELL, middle};
use validoku::Cell;

pub(super) type Point = (f64, f64);

pub(super) const HALF: f64 = CELL / 2.0;

pub(super) fn centre(cell: Cell) -> Point {
    (middle(cell.column), middle(cell.row))
}

pub(super) fn distance(a: Point, b: Point) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

pub(super) fn between(a: Point, b: Point, share: f64) -> Point {
    (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
}

/// The point `length` from `from` on the way to `to`.
pub(super) fn towards(from: Point, to: Point, length: f64) -> Point {
    between(from, to, length / distance(from, to))
}

/// The point that is `length` to one side of `at`, for a traveller on the way to `to`.
pub(super) fn aside(at: Point, to: Point, length: f64) -> Point {
    let ahead = towards(at, to, length);
    (at.0 + ahead.1 - at.1, at.1 - ahead.0 + at.0)
}

/// A path through the points. That of one point has just enough length for its round cap to show.
pub(super) fn path_through(points: impl IntoIterator<Item = Point>) -> String {
    let points = Vec::from_iter(points.into_iter().map(|(x, y)| format!("{x:.1} {y:.1}")));
    match &points[..] {
        [] => String::new(),
        [only] => format!("M{only}h0.01"),
        _ => format!("M{}", points.join("L")),
    }
}

/// The path round some cells, `inset` inside their edge.
pub(super) fn outline(cells: &[Cell], inset: f64) -> String {
    let mut path = String::new();
    for &cell in cells {
        let has = |across: isize, down: isize| {
            let row = cell.row.wrapping_add_signed(down);
            cells.contains(&Cell::new(row, cell.column.wrapping_add_signed(across)))
        };
        let sides = [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter();
        for (out_x, out_y) in sides.filter(|&(x, y)| !has(x, y)) {
            // An end stops short at an outer corner, and reaches on at an inner one.
            let end = |(x, y): (isize, isize)| {
                let reach = match (has(x, y), has(x + out_x, y + out_y)) {
                    (false, _) => HALF - inset,
                    (true, false) => HALF,
                    (true, true) => HALF + inset,
                };
                let offset = |out, along| out as f64 * (HALF - inset) + along as f64 * reach;
                let middle = centre(cell);
                (middle.0 + offset(out_x, x), middle.1 + offset(out_y, y))
            };
            path += &path_through([(out_y, -out_x), (-out_y, out_x)].map(end));
        }
    }
    path
}

/// The cells in one colour.
pub(super) fn filled(cells: &[Cell], colour: &str) -> String {
    let square = |cell: &Cell| {
        let (x, y) = (cell.column as f64 * CELL, cell.row as f64 * CELL);
        format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z")
    };
    let path = String::from_iter(cells.iter().map(square));
    format!(r#"<path d="{path}" fill="{colour}"/>"#)
}
