//! One rule, as a setter states it.

use super::named::{falling_diagonal, rising_diagonal};
use super::{Direction, Line, NamedRule, Side};
use crate::{Cell, Shape};

/// One rule beyond rows, columns and regions, on a grid of n digits. Neighbours are cells that share an edge.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// A rule given by its name.
    Named(NamedRule),
    /// No repeats from bottom left to top right.
    PositiveDiagonal,
    /// No repeats from top left to bottom right.
    NegativeDiagonal,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// The first cells of all regions differ, and so do the second cells, and so on in reading order.
    DisjointGroups,
    /// Neighbours with no [`Difference`](Self::Difference) or [`Ratio`](Self::Ratio) dot do not differ by 1.
    NonConsecutive,
    /// Neighbours with no dot of either kind are not in the ratio 2, nor in that of any ratio dot.
    NegativeRatio,
    /// Neighbours with no dot of either kind do not differ as any difference dot does, or by 1 if there is none.
    NegativeDifference,
    /// Neighbours with no [`X`](Self::X) or [`V`](Self::V) sum to neither 5 nor 10.
    NegativeXv,
    /// No repeats, and this sum if there is one.
    KillerCage {
        /// The cage.
        cells: Vec<Cell>,
        /// Its sum.
        sum: Option<u32>,
    },
    /// No repeats.
    ExtraRegion(Vec<Cell>),
    /// A diagonal has this sum. Digits may repeat.
    LittleKiller {
        /// The diagonal's first cell. The clue stands one step before it.
        start: Cell,
        /// The way from there to the edge of the grid.
        direction: Direction,
        /// The sum.
        sum: u32,
    },
    /// A line sums to the number in its bulb. Each line of a bulb is a rule of its own.
    Arrow {
        /// One cell, or a pill of up to four, whose numbers are written one after another in decimal.
        bulb: Vec<Cell>,
        /// The line as it is drawn. It starts in a cell of the bulb, which is not part of the sum.
        line: Vec<Cell>,
    },
    /// A line of any other kind.
    Line {
        /// What it says.
        kind: Line,
        /// Its cells in order.
        cells: Vec<Cell>,
    },
    /// A white dot: two cells differ by `value`.
    Difference {
        /// The cells.
        cells: [Cell; 2],
        /// 1 for a plain dot.
        value: u32,
    },
    /// A black dot: one cell is `value` times the other.
    Ratio {
        /// The cells.
        cells: [Cell; 2],
        /// 2 for a plain dot.
        value: u32,
    },
    /// Two cells sum to 10.
    X([Cell; 2]),
    /// Two cells sum to 5.
    V([Cell; 2]),
    /// The digit is odd.
    Odd(Cell),
    /// The digit is even.
    Even(Cell),
    /// The digit is less than each neighbour that is not a minimum itself.
    Minimum(Cell),
    /// The digit is greater than each neighbour that is not a maximum itself.
    Maximum(Cell),
    /// The cells hold each digit at least as often as it is listed.
    Quadruple {
        /// The cells, usually four around a corner.
        cells: Vec<Cell>,
        /// The digits.
        digits: Vec<u8>,
    },
    /// Two lists of cells hold the same digits in the same order.
    Clone {
        /// One list.
        cells: Vec<Cell>,
        /// The other.
        copies: Vec<Cell>,
    },
    /// The digits between 1 and n in a row or column have this sum.
    Sandwich {
        /// Where the clue stands.
        side: Side,
        /// The sum.
        sum: u32,
    },
    /// The first X digits from a side have this sum, where X is the first of them.
    XSum {
        /// Where the clue stands.
        side: Side,
        /// The sum.
        sum: u32,
    },
    /// From a side, this many digits are greater than all before them.
    Skyscraper {
        /// Where the clue stands.
        side: Side,
        /// The number of such digits.
        count: u32,
    },
    /// If one of these cells is in row r and holds v, then row v of its column holds r.
    RowIndexer(Vec<Cell>),
    /// If one of these cells is in column c and holds v, then column v of its row holds c.
    ColumnIndexer(Vec<Cell>),
    /// If one of these cells is at place i of its region and holds v, then place v holds i.
    BoxIndexer(Vec<Cell>),
}

impl Rule {
    /// The key in f-puzzles JSON, or the name of a [`Named`](Self::Named) rule.
    pub const fn key(&self) -> &'static str {
        match self {
            Self::Named(rule) => rule.name(),
            Self::PositiveDiagonal => "diagonal+",
            Self::NegativeDiagonal => "diagonal-",
            Self::AntiKnight => "antiknight",
            Self::AntiKing => "antiking",
            Self::DisjointGroups => "disjointgroups",
            Self::NonConsecutive => "nonconsecutive",
            Self::NegativeRatio | Self::NegativeDifference | Self::NegativeXv => "negative",
            Self::KillerCage { .. } => "killercage",
            Self::ExtraRegion(_) => "extraregion",
            Self::LittleKiller { .. } => "littlekillersum",
            Self::Arrow { .. } => "arrow",
            Self::Line { kind, .. } => kind.key(),
            Self::Difference { .. } => "difference",
            Self::Ratio { .. } => "ratio",
            Self::X(_) | Self::V(_) => "xv",
            Self::Odd(_) => "odd",
            Self::Even(_) => "even",
            Self::Minimum(_) => "minimum",
            Self::Maximum(_) => "maximum",
            Self::Quadruple { .. } => "quadruple",
            Self::Clone { .. } => "clone",
            Self::Sandwich { .. } => "sandwichsum",
            Self::XSum { .. } => "xsum",
            Self::Skyscraper { .. } => "skyscraper",
            Self::RowIndexer(_) => "rowindexer",
            Self::ColumnIndexer(_) => "columnindexer",
            Self::BoxIndexer(_) => "boxindexer",
        }
    }

    /// The rules with [keys](Self::key) of f-puzzles that say the same: this one, unless it is [`Named`](Self::Named).
    pub fn unnamed(&self, shape: Shape) -> Vec<Self> {
        let Self::Named(named) = self else {
            return vec![self.clone()];
        };
        match named {
            NamedRule::Diagonal => vec![Self::PositiveDiagonal, Self::NegativeDiagonal],
            NamedRule::Windoku => {
                Vec::from_iter(named.groups(shape).into_iter().map(Self::ExtraRegion))
            }
            NamedRule::Disjoint => vec![Self::DisjointGroups],
            NamedRule::AntiKnight => vec![Self::AntiKnight],
            NamedRule::AntiKing => vec![Self::AntiKing],
            NamedRule::NonConsecutive => vec![Self::NonConsecutive],
        }
    }

    /// The cells that the rule is drawn on or points at, in its own order. A rule such as anti-knight has none.
    pub fn cells(&self, shape: Shape) -> Vec<Cell> {
        match self {
            Self::Named(rule) => rule.groups(shape).concat(),
            Self::PositiveDiagonal => rising_diagonal(shape),
            Self::NegativeDiagonal => falling_diagonal(shape),
            Self::AntiKnight
            | Self::AntiKing
            | Self::DisjointGroups
            | Self::NonConsecutive
            | Self::NegativeRatio
            | Self::NegativeDifference
            | Self::NegativeXv => Vec::new(),
            Self::KillerCage { cells, .. }
            | Self::ExtraRegion(cells)
            | Self::Line { cells, .. }
            | Self::Quadruple { cells, .. }
            | Self::RowIndexer(cells)
            | Self::ColumnIndexer(cells)
            | Self::BoxIndexer(cells) => cells.clone(),
            Self::LittleKiller {
                start, direction, ..
            } => direction.walk(*start, shape),
            Self::Arrow { bulb, line } => bulb.iter().chain(line.iter().skip(1)).copied().collect(),
            Self::Difference { cells, .. }
            | Self::Ratio { cells, .. }
            | Self::X(cells)
            | Self::V(cells) => cells.to_vec(),
            Self::Odd(cell) | Self::Even(cell) | Self::Minimum(cell) | Self::Maximum(cell) => {
                vec![*cell]
            }
            Self::Clone { cells, copies } => [&cells[..], copies].concat(),
            Self::Sandwich { side, .. }
            | Self::XSum { side, .. }
            | Self::Skyscraper { side, .. } => side.cells(shape),
        }
    }
}

impl From<NamedRule> for Rule {
    fn from(rule: NamedRule) -> Self {
        Self::Named(rule)
    }
}
