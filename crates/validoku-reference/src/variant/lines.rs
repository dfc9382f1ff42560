//! The rules that are drawn as a line.

use super::{Variant, all_differ, all_within, digits, sum};

/// What a line says of its digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// `thermometer`: they rise.
    Thermometer,
    /// `slowthermometer`: they never fall.
    SlowThermometer,
    /// `palindrome`: they read the same both ways.
    Palindrome,
    /// `betweenline`: the inner ones lie strictly between the ends.
    Between,
    /// `renban`: they are a run, in any order.
    Renban,
    /// `whispers`: neighbours differ by at least this, or else by half the size, rounded up.
    Whispers(Option<usize>),
    /// `regionsumline`: each stretch within one region has the same sum.
    RegionSum,
    /// `entropicline`: any three in a row are a low, a middle and a high digit.
    Entropic,
    /// `modularline`: any three in a row differ modulo 3.
    Modular,
    /// `nabner`: no two are equal or consecutive.
    Nabner,
    /// `zipperline`: pairs equally far from the middle have one sum, which is the middle digit if there is one.
    Zipper,
    /// `doublearrow`: the inner ones sum to the sum of the ends.
    DoubleArrow,
    /// `lockout`: the ends differ by half the size, rounded down, and the inner ones lie outside their range.
    Lockout,
}

impl Line {
    pub(super) fn holds(self, variant: &Variant, grid: &[u8], cells: &[usize]) -> bool {
        let n = variant.size;
        let d = digits(grid, cells);
        let (Some(&first), Some(&last)) = (d.first(), d.last()) else {
            return true;
        };
        let (low, high) = (first.min(last), first.max(last));
        let inner = d.get(1..d.len() - 1).unwrap_or_default();
        match self {
            Self::Thermometer => all_within(&d, 1, |a, b| a < b),
            Self::SlowThermometer => all_within(&d, 1, |a, b| a <= b),
            Self::Palindrome => d.iter().eq(d.iter().rev()),
            Self::Between => inner.iter().all(|&digit| low < digit && digit < high),
            Self::Renban => all_differ(&d) && all_within(&d, n * n, |a, b| a.abs_diff(b) < d.len()),
            Self::Whispers(gap) => {
                all_within(&d, 1, |a, b| a.abs_diff(b) >= gap.unwrap_or(n.div_ceil(2)))
            }
            Self::RegionSum => {
                let placed = cells.iter().filter(|&&i| variant.regions[i].is_some());
                let placed = Vec::from_iter(placed.copied());
                let pieces = placed.chunk_by(|&a, &b| variant.regions[a] == variant.regions[b]);
                let sums = Vec::from_iter(pieces.map(|piece| sum(&digits(grid, piece))));
                all_within(&sums, 1, |a, b| a == b)
            }
            Self::Entropic => {
                // The low and the high digits are equally many.
                let outer = (n + 1) / 3;
                let third = |digit| (digit > outer, digit > n - outer);
                all_within(&d, 2, |a, b| third(a) != third(b))
            }
            Self::Modular => all_within(&d, 2, |a, b| a % 3 != b % 3),
            Self::Nabner => all_within(&d, d.len(), |a, b| a.abs_diff(b) > 1),
            Self::Zipper => {
                let half = d.len() / 2;
                let mut sums = Vec::from_iter((0..half).map(|i| d[i] + d[d.len() - 1 - i]));
                sums.extend((d.len() % 2 == 1).then_some(d[half]));
                all_within(&sums, 1, |a, b| a == b)
            }
            Self::DoubleArrow => sum(inner) == first + last,
            Self::Lockout => {
                high - low >= n / 2 && inner.iter().all(|&digit| digit < low || high < digit)
            }
        }
    }
}
