//! Arrows and the other lines.

use super::Grid;
use crate::variant::Line;
use crate::variant::constraint::{Case, Constraint, Index, Relation, Sum, digits_where, weighted};

/// Up to this many equal sums, stating each two is worth it for what a search learns.
const FEW_PIECES: usize = 6;

impl Grid<'_> {
    pub(super) fn line(&self, kind: Line, cells: Vec<Index>) -> Vec<Constraint> {
        let size = self.size as u32;
        let ordered = |cells, holds: fn(u32, u32) -> bool| {
            vec![Constraint::Ordered(cells, Relation::new(self.size, holds))]
        };
        let unlike_within_two = |class: &dyn Fn(u32) -> u32| {
            let apart = |distance| self.apart(&cells, distance, |a, b| class(a) != class(b));
            [1, 2].into_iter().flat_map(apart).collect()
        };
        let (ends, inner) = match &cells[..] {
            [first, inner @ .., last] => (vec![*first, *last], inner),
            _ => (Vec::new(), &[][..]),
        };
        let mirrored = (0..cells.len() / 2).map(|i| [cells[i], cells[cells.len() - 1 - i]]);
        match kind {
            Line::Thermometer => ordered(cells.clone(), |a, b| a < b),
            Line::SlowThermometer => ordered(cells.clone(), |a, b| a <= b),
            Line::Nabner => ordered(each_once(&cells), |a, b| a.abs_diff(b) > 1),
            Line::Palindrome => self.pairs(mirrored, |a, b| a == b),
            Line::Whispers(gap) => {
                let gap = gap.unwrap_or(size.div_ceil(2));
                self.apart(&cells, 1, |a, b| a.abs_diff(b) >= gap)
            }
            Line::Modular => unlike_within_two(&|digit| digit % 3),
            Line::Entropic => unlike_within_two(&|digit| {
                let outer = (size + 1) / 3;
                u32::from(digit > outer) + u32::from(digit > size - outer)
            }),
            Line::Renban => {
                let cells = each_once(&cells);
                let lowest = 0..(self.size + 1).saturating_sub(cells.len());
                let runs = lowest.map(|bit| ((1 << cells.len()) - 1) << bit).collect();
                let distinct = Constraint::Distinct(cells.clone());
                vec![distinct, Constraint::OneSetOf(cells, runs)]
            }
            Line::Between if inner.is_empty() => Vec::new(),
            Line::Between => vec![Constraint::Ends([&ends, inner].concat(), between)],
            Line::Lockout => {
                let mut constraints = self.apart(&ends, 1, |a, b| a.abs_diff(b) >= size / 2);
                constraints.push(Constraint::Ends([&ends, inner].concat(), locked_out));
                constraints
            }
            Line::DoubleArrow => vec![Sum::balance(inner, &ends).into()],
            Line::Zipper => {
                let middle = (cells.len() % 2 == 1).then(|| vec![cells[cells.len() / 2]]);
                equal_sums(
                    &middle
                        .into_iter()
                        .chain(mirrored.map(Vec::from))
                        .collect::<Vec<_>>(),
                )
            }
            Line::RegionSum => {
                let region = |cell: &Index| self.region_of(*cell);
                let pieces = cells.chunk_by(|a, b| region(a) == region(b));
                let pieces = pieces.filter(|piece| region(&piece[0]).is_some());
                equal_sums(&pieces.map(Vec::from).collect::<Vec<_>>())
            }
        }
    }

    /// The first `bulb_length` cells are the bulb, and the rest are the line.
    pub(super) fn arrow(&self, cells: &[Index], bulb_length: usize) -> Constraint {
        let (bulb, line) = cells.split_at(bulb_length);
        // From 10 up a number takes two decimal places, so the weights depend on which cells hold such a one.
        let case = |wide_cells: usize| {
            let (mut terms, mut when, mut weight) = (Vec::new(), Vec::new(), 1);
            for (place, &cell) in bulb[1..].iter().rev().enumerate() {
                let is_wide = wide_cells >> place & 1 == 1;
                when.push((cell, digits_where(self.size, |n| (n >= 10) == is_wide)));
                terms.push((cell, -weight));
                weight *= if is_wide { 100 } else { 10 };
            }
            terms.push((bulb[0], -weight));
            Case {
                when,
                others: u32::MAX,
                sum: Sum::new(weighted(line, 1).chain(terms), 0),
            }
        };
        if self.size < 10 || bulb_length == 1 {
            return case(0).sum.into();
        }
        let cases = (0..1 << (bulb_length - 1)).map(case).collect();
        Constraint::Cases(each_once(cells), cases)
    }
}

fn each_once(cells: &[Index]) -> Vec<Index> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells.dedup();
    cells
}

fn between(size: usize, low: u32, high: u32) -> Option<u32> {
    Some(digits_where(size, |digit| low < digit && digit < high))
}

fn locked_out(size: usize, low: u32, high: u32) -> Option<u32> {
    ((high - low) as usize >= size / 2)
        .then(|| digits_where(size, |digit| digit < low || high < digit))
}

fn equal_sums(pieces: &[Vec<Index>]) -> Vec<Constraint> {
    let reach = if pieces.len() <= FEW_PIECES {
        FEW_PIECES
    } else {
        2
    };
    let pairs = (0..pieces.len()).flat_map(|b| (b.saturating_sub(reach)..b).map(move |a| (a, b)));
    pairs
        .map(|(a, b)| Sum::balance(&pieces[a], &pieces[b]).into())
        .collect()
}
