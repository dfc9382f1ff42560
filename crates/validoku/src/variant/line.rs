//! The kinds of line.

/// What a [`Rule::Line`](super::Rule::Line) says about its cells, on a grid of n digits.
///
/// A line may come back to a cell, as a loop does. The cell then counts each time, except where noted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Line {
    /// Digits increase from the first cell.
    Thermometer,
    /// Digits never decrease from the first cell.
    SlowThermometer,
    /// It reads the same both ways.
    Palindrome,
    /// Inner cells lie strictly between the two ends.
    Between,
    /// The ends differ by at least n / 2, rounded down, and inner cells lie outside the ends' closed range.
    Lockout,
    /// Its cells, each counted once, hold distinct consecutive digits in any order.
    Renban,
    /// No two of its cells, each counted once, are equal or consecutive.
    Nabner,
    /// Neighbours differ by at least this much, or by n / 2, rounded up.
    Whispers(Option<u32>),
    /// Cut wherever the region changes, its pieces have one sum. Cells in no region are skipped.
    RegionSum,
    /// Cells 1 or 2 apart are in different thirds of the digits. The outer thirds have (n + 1) / 3 digits each.
    Entropic,
    /// Cells 1 or 2 apart differ modulo 3.
    Modular,
    /// Pairs equally far from the middle have one sum, which is the middle digit if there is one.
    Zipper,
    /// Inner cells have the same sum as the two ends.
    DoubleArrow,
}

impl Line {
    /// The key in f-puzzles JSON.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Thermometer => "thermometer",
            Self::SlowThermometer => "slowthermometer",
            Self::Palindrome => "palindrome",
            Self::Between => "betweenline",
            Self::Lockout => "lockout",
            Self::Renban => "renban",
            Self::Nabner => "nabner",
            Self::Whispers(_) => "whispers",
            Self::RegionSum => "regionsumline",
            Self::Entropic => "entropicline",
            Self::Modular => "modularline",
            Self::Zipper => "zipperline",
            Self::DoubleArrow => "doublearrow",
        }
    }
}
