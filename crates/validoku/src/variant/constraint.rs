//! The few constraints that every rule lowers to.
//!
//! Here and in the engine a cell is its number in reading order, and a set of digits is a mask whose bit 0 is 1.

use crate::digits::set_bits;
use crate::shape::MAX_SIZE;

/// A cell's number in reading order.
pub(super) type Index = u16;

pub(super) enum Constraint {
    /// The cell holds one of these digits.
    OneOf(Index, u32),
    /// No two cells are equal.
    Distinct(Vec<Index>),
    /// Each pair is in the relation.
    Pairs(Vec<[Index; 2]>, Relation),
    /// Each cell is in the relation to every later one.
    Ordered(Vec<Index>, Relation),
    /// A weighted sum has its total.
    Sum(Sum),
    /// The cells hold the digits of one of these sets, one each.
    OneSetOf(Vec<Index>, Vec<u32>),
    /// The cells hold each digit at least as often as it is listed.
    Contains(Vec<Index>, Vec<u8>),
    /// The first two cells are a line's ends, which say what the others may hold.
    Ends(Vec<Index>, InnerDigits),
    /// Of the cells of a row or column, so many exceed all before them.
    Seen(Vec<Index>, u32),
    /// Some cells choose a case, which says what sum is due.
    Cases(Vec<Index>, Vec<Case>),
}

/// From the size and a line's lower and higher end, the digits for its inner cells, if the ends go together.
pub(super) type InnerDigits = fn(usize, u32, u32) -> Option<u32>;

pub(super) struct Case {
    /// The case applies where each of these cells holds one of its digits.
    pub(super) when: Vec<(Index, u32)>,
    /// What that leaves to the other cells.
    pub(super) others: u32,
    pub(super) sum: Sum,
}

/// For each digit of a first cell, the digits that a second may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Relation([u32; MAX_SIZE]);

impl Relation {
    pub(super) fn new(size: usize, holds: impl Fn(u32, u32) -> bool) -> Self {
        let mut table = [0; MAX_SIZE];
        for (first, seconds) in (1..).zip(&mut table[..size]) {
            *seconds = digits_where(size, |second| holds(first, second));
        }
        Self(table)
    }

    pub(super) fn holds(&self, first: u32, second: u32) -> bool {
        self.0[first as usize - 1] >> (second - 1) & 1 == 1
    }

    /// The digits of the second cell that go with any of `firsts`.
    #[inline(always)]
    pub(super) fn seconds(&self, firsts: u32) -> u32 {
        set_bits(firsts.into()).fold(0, |seconds, bit| seconds | self.0[bit])
    }

    pub(super) fn reversed(&self, size: usize) -> Self {
        Self::new(size, |first, second| self.holds(second, first))
    }

    pub(super) fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|bit| self.0[bit] & other.0[bit]))
    }

    /// The digits that go with themselves.
    pub(super) fn equals(&self, size: usize) -> u32 {
        digits_where(size, |digit| self.holds(digit, digit))
    }

    /// Whether it holds from end to end of any chain along which it holds.
    pub(super) fn is_transitive(&self) -> bool {
        let mut rows = self.0.iter();
        rows.all(|&seconds| self.seconds(seconds) & !seconds == 0)
    }
}

pub(super) fn digits_where(size: usize, test: impl Fn(u32) -> bool) -> u32 {
    (0..size as u32).fold(0, |mask, bit| mask | u32::from(test(bit + 1)) << bit)
}

/// "These cells, each times its weight, add up to the total".
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sum {
    /// In reading order, with no cell twice and no weight of 0.
    pub(super) terms: Vec<(Index, i32)>,
    pub(super) total: i64,
}

impl Sum {
    pub(super) fn new(terms: impl IntoIterator<Item = (Index, i32)>, total: i64) -> Self {
        let mut terms: Vec<(Index, i32)> = terms.into_iter().collect();
        terms.sort_unstable();
        terms.dedup_by(|later, first| {
            let is_repeat = later.0 == first.0;
            first.1 += if is_repeat { later.1 } else { 0 };
            is_repeat
        });
        terms.retain(|&(_, weight)| weight != 0);
        Self { terms, total }
    }

    pub(super) fn of(cells: &[Index], total: impl Into<i64>) -> Self {
        Self::new(weighted(cells, 1), total.into())
    }

    /// "These cells have the same sum as those".
    pub(super) fn balance(these: &[Index], those: &[Index]) -> Self {
        Self::new(weighted(these, 1).chain(weighted(those, -1)), 0)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Index> + Clone {
        self.terms.iter().map(|&(cell, _)| cell)
    }
}

pub(super) fn weighted(cells: &[Index], weight: i32) -> impl Iterator<Item = (Index, i32)> {
    cells.iter().map(move |&cell| (cell, weight))
}
