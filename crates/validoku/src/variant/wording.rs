//! What each rule is called, and what it asks.

use super::{Line, NamedRule, Rule, Side};
use crate::phrases::all_of;
use crate::{Cell, Shape};

/// A rule with more cells is known by its first.
const MOST_NAMED: usize = 4;

impl Rule {
    /// What rules of its kind are called, such as `thermometer`.
    ///
    /// It is for people, and may change.
    pub const fn kind_name(&self) -> &'static str {
        match self {
            Self::Named(NamedRule::Diagonal) => "diagonal rule",
            Self::Named(NamedRule::Windoku) => "windoku rule",
            Self::Named(NamedRule::Disjoint) | Self::DisjointGroups => "disjoint groups rule",
            Self::Named(NamedRule::AntiKnight) | Self::AntiKnight => "anti-knight rule",
            Self::Named(NamedRule::AntiKing) | Self::AntiKing => "anti-king rule",
            Self::Named(NamedRule::NonConsecutive) | Self::NonConsecutive => "non-consecutive rule",
            Self::PositiveDiagonal | Self::NegativeDiagonal => "diagonal",
            Self::NegativeRatio => "negative black-dot rule",
            Self::NegativeDifference => "negative white-dot rule",
            Self::NegativeXv => "negative XV rule",
            Self::KillerCage { .. } => "cage",
            Self::ExtraRegion(_) => "extra region",
            Self::LittleKiller { .. } => "little killer",
            Self::Arrow { .. } => "arrow",
            Self::Line { kind, .. } => kind.name(),
            Self::Difference { .. } => "white dot",
            Self::Ratio { .. } => "black dot",
            Self::X(_) => "X",
            Self::V(_) => "V",
            Self::Odd(_) => "odd cell",
            Self::Even(_) => "even cell",
            Self::Minimum(_) => "minimum",
            Self::Maximum(_) => "maximum",
            Self::Quadruple { .. } => "quadruple",
            Self::Clone { .. } => "clone",
            Self::Sandwich { .. } => "sandwich",
            Self::XSum { .. } => "X-sum",
            Self::Skyscraper { .. } => "skyscraper clue",
            Self::RowIndexer(_) => "row indexer",
            Self::ColumnIndexer(_) => "column indexer",
            Self::BoxIndexer(_) => "box indexer",
        }
    }

    /// This very rule within a sentence, such as `the 17 cage at r1c1 and r1c2`.
    ///
    /// It is for people, and may change.
    pub fn plain_name(&self, shape: Shape) -> String {
        let (kind, cells) = (self.kind_name(), self.cells(shape));
        match self {
            Self::Named(_) => format!("the {kind}"),
            Self::KillerCage { sum: Some(sum), .. } => format!("the {sum} {kind} {}", at(&cells)),
            Self::LittleKiller { sum, .. } => format!("the {sum} {kind} {}", along(&cells)),
            Self::PositiveDiagonal
            | Self::NegativeDiagonal
            | Self::Arrow { .. }
            | Self::Line { .. } => format!("the {kind} {}", along(&cells)),
            Self::Difference { cells: [a, b], .. }
            | Self::Ratio { cells: [a, b], .. }
            | Self::X([a, b])
            | Self::V([a, b]) => format!("the {kind} between {} and {}", a.min(b), a.max(b)),
            Self::Sandwich { side, sum: number }
            | Self::XSum { side, sum: number }
            | Self::Skyscraper {
                side,
                count: number,
            } => format!("the {number} {kind} {}", beside(*side)),
            _ if cells.is_empty() => format!("the {kind}"),
            _ => format!("the {kind} {}", at(&cells)),
        }
    }

    /// What it asks, as a clause that names no cell, such as `digits rise from the bulb`.
    ///
    /// It is for people, and its wording may change.
    pub fn meaning(&self, shape: Shape) -> String {
        match self {
            Self::Named(NamedRule::Diagonal) => "neither long diagonal repeats a digit",
            Self::Named(NamedRule::Windoku) => "no window repeats a digit",
            Self::Named(NamedRule::Disjoint) | Self::DisjointGroups => {
                "a digit never has the same place in two boxes"
            }
            Self::Named(NamedRule::AntiKnight) | Self::AntiKnight => {
                "cells a knight's move apart differ"
            }
            Self::Named(NamedRule::AntiKing) | Self::AntiKing => {
                "cells that touch at a corner differ"
            }
            Self::Named(NamedRule::NonConsecutive) | Self::NonConsecutive => {
                "neighbours with no dot are not consecutive"
            }
            Self::NegativeRatio => "neighbours with no dot would not fit a black one",
            Self::NegativeDifference => "neighbours with no dot would not fit a white one",
            Self::NegativeXv => "neighbours with no X or V add up to neither 5 nor 10",
            Self::PositiveDiagonal
            | Self::NegativeDiagonal
            | Self::ExtraRegion(_)
            | Self::KillerCage { sum: None, .. } => "no digit repeats",
            Self::KillerCage { .. } => "different digits add up to its number",
            Self::LittleKiller { .. } => "the diagonal adds up to its number",
            Self::Arrow { .. } => "the digits along it add up to the number in its circle",
            Self::Line { kind, .. } => return kind.meaning(shape.size()),
            Self::Difference { value, .. } => return format!("the two digits differ by {value}"),
            Self::Ratio { value: 2, .. } => "one digit is double the other",
            Self::Ratio { value, .. } => return format!("one digit is {value} times the other"),
            Self::X(_) => "the two digits add up to 10",
            Self::V(_) => "the two digits add up to 5",
            Self::Odd(_) => "the digit is odd",
            Self::Even(_) => "the digit is even",
            Self::Minimum(_) => "it is less than each neighbour that is not one too",
            Self::Maximum(_) => "it is greater than each neighbour that is not one too",
            Self::Quadruple { .. } => "its digits all appear in the cells round it",
            Self::Clone { .. } => "its two parts hold the same digits in the same places",
            Self::Sandwich { .. } => {
                return format!("the digits between 1 and {} add up to it", shape.size());
            }
            Self::XSum { .. } => "the first digit says how many digits add up to it",
            Self::Skyscraper { .. } => "it counts the digits that are greater than all before them",
            Self::RowIndexer(_) => "a digit says where in its column its row's number goes",
            Self::ColumnIndexer(_) => "a digit says where in its row its column's number goes",
            Self::BoxIndexer(_) => "a digit says where in its box its own place's number goes",
        }
        .into()
    }
}

impl Line {
    const fn name(self) -> &'static str {
        match self {
            Self::Thermometer => "thermometer",
            Self::SlowThermometer => "slow thermometer",
            Self::Palindrome => "palindrome",
            Self::Between => "between line",
            Self::Lockout => "lockout line",
            Self::Renban => "renban line",
            Self::Nabner => "nabner line",
            Self::Whispers(_) => "whisper line",
            Self::RegionSum => "region sum line",
            Self::Entropic => "entropic line",
            Self::Modular => "modular line",
            Self::Zipper => "zipper line",
            Self::DoubleArrow => "double arrow",
        }
    }

    fn meaning(self, size: usize) -> String {
        match self {
            Self::Thermometer => "digits rise from the bulb",
            Self::SlowThermometer => "digits never fall from the bulb",
            Self::Palindrome => "it reads the same both ways",
            Self::Between => "the digits on it lie between those at its ends",
            Self::Lockout => {
                let gap = size / 2;
                return format!("its ends differ by {gap} or more, and the rest lie outside them");
            }
            Self::Renban => "it holds consecutive digits in any order",
            Self::Nabner => "no two of its digits are equal or consecutive",
            Self::Whispers(gap) => {
                let gap = gap.unwrap_or(size.div_ceil(2) as u32);
                return format!("neighbours on it differ by {gap} or more");
            }
            Self::RegionSum => "it has the same sum each time that it passes through a box",
            Self::Entropic => "any three cells in a run hold a low, a middle and a high digit",
            Self::Modular => "any three cells in a run leave different remainders of 3",
            Self::Zipper => "pairs equally far from its middle have one sum, as has a middle cell",
            Self::DoubleArrow => "the digits on it have the same sum as its two ends",
        }
        .into()
    }
}

/// A text with "region" for "box".
pub(crate) fn in_regions(text: &str) -> String {
    text.replace("boxes", "regions").replace("box", "region")
}

fn at(cells: &[Cell]) -> String {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    match cells[..] {
        [first, ..] if cells.len() > MOST_NAMED => format!("that starts at {first}"),
        _ => format!("at {}", all_of(&cells)),
    }
}

fn along(cells: &[Cell]) -> String {
    match cells {
        [first, .., last] if first != last => format!("from {first} to {last}"),
        _ => at(&cells[..cells.len().min(1)]),
    }
}

fn beside(side: Side) -> String {
    let (place, index) = match side {
        Side::Top(column) => ("above column", column),
        Side::Bottom(column) => ("below column", column),
        Side::Left(row) => ("left of row", row),
        Side::Right(row) => ("right of row", row),
    };
    format!("{place} {}", index.saturating_add(1))
}

impl super::Rules {
    /// A text for people, with "region" for "box" if there are [`regions`](Self::regions).
    pub fn in_own_terms(&self, text: &str) -> String {
        match self.regions() {
            Some(_) => in_regions(text),
            None => text.into(),
        }
    }
}
