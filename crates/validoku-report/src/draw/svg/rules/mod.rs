//! Variant rules in SVG, drawn as setters draw them.
//!
//! Setters tell lines apart by colour alone, so here each also carries a letter, which the legend repeats.

mod areas;
mod layer;
mod lines;
mod marks;
mod outside;

pub use layer::RuleLayer;

use super::elements::{INK, ORANGE};
use super::geometry::{HALF, Point, between, centre, filled, outline, path_through};
use std::collections::BTreeMap;
use validoku::Cell;
use validoku::variant::{NamedRule, Rule, Rules};

/// What is left of the other rules beside a marked one.
const FADED: f64 = 0.55;
const FADED_NUMBERS: f64 = 0.75;

/// The drawing of some rules, in the grid's coordinates.
pub(super) struct Drawing {
    /// What lies beneath the digits and the grid's lines.
    pub(super) under: String,
    /// The dots and numbers that lie on top of those.
    pub(super) over: String,
    /// The room that the clues outside the grid take, on every side.
    pub(super) margin: f64,
}

/// The colours that follow the page's theme.
#[derive(Clone, Copy)]
pub(super) struct Theme {
    ink: &'static str,
    paper: &'static str,
}

impl Theme {
    pub(super) const ON_WHITE: Self = Self {
        ink: INK,
        paper: "white",
    };
}

/// What is drawn over what, the lowest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Depth {
    Halo,
    Tint,
    Broad,
    Line,
    Thin,
    Over,
}

impl Depth {
    /// It applies to all rules of a kind at once, so that where they overlap they are no darker.
    fn opacity(self) -> f64 {
        match self {
            Self::Tint => 0.2,
            Self::Broad => 0.42,
            Self::Line => 0.6,
            Self::Halo | Self::Thin | Self::Over => 1.0,
        }
    }
}

/// Draws one rule after another.
pub(super) struct Painter<'a> {
    rules: &'a Rules,
    theme: Theme,
    /// Whether numbers must leave room for candidates.
    is_crowded: bool,
    /// The place in the list of the rule that is being drawn, and whether it fades.
    turn: (usize, bool),
    groups: BTreeMap<(Depth, bool, &'static str), String>,
    /// Where something has been written, so that the next thing can go elsewhere.
    taken: Vec<Point>,
    /// The labels in the corner of each cell, the lowest first.
    labels: BTreeMap<Cell, Vec<String>>,
    /// The number that each part of a clone is labelled with.
    clones: BTreeMap<Vec<Cell>, usize>,
    margin: f64,
}

impl<'a> Painter<'a> {
    pub(super) fn new(rules: &'a Rules, theme: Theme, is_crowded: bool) -> Self {
        Self {
            rules,
            theme,
            is_crowded,
            turn: (0, false),
            groups: BTreeMap::new(),
            taken: Vec::from_iter(rules.list().iter().filter_map(marks::spot)),
            labels: BTreeMap::new(),
            clones: areas::clone_numbers(rules.list()),
            margin: 0.0,
        }
    }

    /// All the rules. Those at the `marked` places get a halo, and the others fade.
    pub(super) fn paint(mut self, marked: &[usize]) -> Drawing {
        for (place, rule) in self.rules.list().iter().enumerate() {
            self.turn = (place, !marked.is_empty() && !marked.contains(&place));
            if marked.contains(&place) {
                self.halo(rule);
            }
            self.area(rule);
            self.line(rule);
            self.mark(rule);
            self.outside_clue(rule);
        }
        let (mut under, mut over) = (String::new(), String::new());
        for ((depth, is_faded, key), content) in self.groups {
            let opacity = match (is_faded, depth) {
                (false, _) => depth.opacity(),
                (true, Depth::Over) => FADED_NUMBERS,
                (true, _) => depth.opacity() * FADED,
            };
            let target = if depth == Depth::Over {
                &mut over
            } else {
                &mut under
            };
            *target += &format!(
                "<g class=\"rule\" data-rule=\"{key}\" opacity=\"{opacity:.2}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">{content}</g>\n"
            );
        }
        Drawing {
            under,
            over,
            margin: self.margin,
        }
    }

    /// For the legend: what tells a rule's kind, as large as a cell round the origin, if it has a drawing.
    pub(super) fn sample(&self, rule: &Rule) -> String {
        let sample = self.line_sample(rule).or_else(|| self.mark_sample(rule));
        sample
            .or_else(|| self.area_sample(rule))
            .or_else(|| self.outside_sample(rule))
            .unwrap_or_default()
    }

    fn add(&mut self, depth: Depth, svg: &str) {
        let (place, is_faded) = self.turn;
        let key = self.rules.list()[place].key();
        *self.groups.entry((depth, is_faded, key)).or_default() += svg;
    }

    /// The rules before the one that is being drawn.
    fn earlier(&self) -> &'a [Rule] {
        &self.rules.list()[..self.turn.0]
    }

    /// A heavy edge round the rule: along it if it is a line or a dot, and else round its cells.
    fn halo(&mut self, rule: &Rule) {
        let shape = self.rules.shape();
        let cells = rule.cells(shape);
        let groups = match rule {
            Rule::Named(named) => named.groups(shape),
            Rule::Arrow { bulb, line } => vec![bulb.clone(), line.clone()],
            _ => vec![cells],
        };
        let is_line = matches!(
            rule,
            Rule::Named(NamedRule::Diagonal)
                | Rule::PositiveDiagonal
                | Rule::NegativeDiagonal
                | Rule::LittleKiller { .. }
                | Rule::Arrow { .. }
                | Rule::Line { .. }
                | Rule::Difference { .. }
                | Rule::Ratio { .. }
                | Rule::X(_)
                | Rule::V(_)
        );
        let svg = if is_line {
            let paths = groups
                .iter()
                .map(|cells| path_through(cells.iter().copied().map(centre)));
            let path = String::from_iter(paths);
            stroke(&path, ORANGE, 27.0)
                + &stroke(&path, self.theme.paper, 23.0)
                + &format!(r#"<g opacity="0.16">{}</g>"#, stroke(&path, ORANGE, 23.0))
        } else {
            let area = |cells: &Vec<_>| {
                let tint = filled(cells, ORANGE);
                format!(r#"<g opacity="0.12">{tint}</g>"#)
                    + &stroke(&outline(cells, 2.4), ORANGE, 2.4)
            };
            groups.iter().map(area).collect()
        };
        self.add(Depth::Halo, &svg);
    }
}

/// For the legend: the halo of a marked rule.
pub(super) fn halo_sample() -> String {
    format!(
        r#"<rect x="-19" y="-12" width="38" height="24" rx="12" fill="{ORANGE}" fill-opacity="0.16" stroke="{ORANGE}" stroke-width="3.5"/>"#
    )
}

/// The path of the borders of the boxes or regions, the grid's edge included.
pub(super) fn borders(rules: &Rules) -> String {
    let shape = rules.shape();
    let mut path = outline(&Vec::from_iter(shape.cells()), 0.0);
    for cell in shape.cells() {
        for (down, across) in [(0, 1), (1, 0)] {
            let next = Cell::new(cell.row + down, cell.column + across);
            if next.row.max(next.column) < shape.size()
                && rules.region_of(cell) != rules.region_of(next)
            {
                let (x, y) = between(centre(cell), centre(next), 0.5);
                let (dx, dy) = (down as f64 * HALF, across as f64 * HALF);
                path += &path_through([(x - dx, y - dy), (x + dx, y + dy)]);
            }
        }
    }
    path
}

fn stroke(path: &str, colour: &str, width: f64) -> String {
    format!(r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
}

/// Moves what was drawn round the origin.
fn at((x, y): Point, content: &str) -> String {
    format!(r#"<g transform="translate({x:.1} {y:.1})">{content}</g>"#)
}
