//! A table of the least second row that any two rows of a full band can give.
//!
//! The first row is renamed to 1, 2, 3, ..., so all that matters of the pair is its *pattern*: for each column, the
//! column where the first row has the second row's digit. A 9x9 grid has 12,096 possible patterns, and reordering the
//! columns turns each into one of only 15 least ones.

use super::MAX_LINES;
use super::orders::pack;
use crate::digits::set_bits;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::OnceLock;

/// A column for each place, and 0 beyond the board's size.
pub(super) type Columns = [u8; MAX_LINES];

/// What a pattern comes to.
#[derive(Clone, Copy, Default)]
pub(super) struct Least {
    /// The place of its least second row among all the least ones, in ascending order.
    pub(super) rank: u16,
    /// One of the column orders that give that row.
    order: u16,
}

pub(super) struct SecondRows {
    by_pattern: HashMap<u32, Least, BuildHasherDefault<Multiply>>,
    /// Every order of the columns that keeps each stack together.
    orders: Vec<Columns>,
    /// For each rank, the orders that leave its row as it is.
    symmetries: Vec<Vec<Columns>>,
}

impl SecondRows {
    /// The table for a shape, made at its first use.
    pub(super) fn of<const TALL: usize, const WIDE: usize>() -> &'static Self {
        static TABLES: [[OnceLock<SecondRows>; 3]; 3] =
            [const { [const { OnceLock::new() }; 3] }; 3];
        TABLES[TALL - 2][WIDE - 2].get_or_init(Self::new::<TALL, WIDE>)
    }

    fn new<const TALL: usize, const WIDE: usize>() -> Self {
        let size = TALL * WIDE;
        let stack = |column: u8| usize::from(column) / WIDE;
        let orders = permutations(size, |before, column| {
            before.len() % WIDE == 0 || stack(before[before.len() - 1]) == stack(column)
        });
        // A box repeats no digit, so the first row has each digit in another stack.
        let patterns = permutations(size, |before, column| before.len() / WIDE != stack(column));
        let mut by_pattern = HashMap::with_capacity_and_hasher(patterns.len(), Default::default());
        let mut symmetries = Vec::new();
        // Patterns come in ascending order, so one that no earlier one led to is a least one.
        for least in &patterns {
            if by_pattern.contains_key(&key(least)) {
                continue;
            }
            let (rank, mut unchanged) = (symmetries.len() as u16, Vec::new());
            for (order, columns) in (0..).zip(&orders) {
                let mut pattern = Columns::default();
                for place in 0..size {
                    pattern[usize::from(columns[place])] = columns[usize::from(least[place])];
                }
                by_pattern.insert(key(&pattern), Least { rank, order });
                if pattern == *least {
                    unchanged.push(*columns);
                }
            }
            symmetries.push(unchanged);
        }
        Self {
            by_pattern,
            orders,
            symmetries,
        }
    }

    /// Looks up the pattern of two rows of a valid band.
    #[inline(always)]
    pub(super) fn least(&self, pattern: &Columns) -> Least {
        self.by_pattern[&key(pattern)]
    }

    /// Every column order that gives the least second row.
    #[inline(always)]
    pub(super) fn orders(&self, least: Least) -> impl Iterator<Item = Columns> {
        let order = self.orders[usize::from(least.order)];
        let symmetries = self.symmetries[usize::from(least.rank)].iter();
        symmetries.map(move |symmetry| symmetry.map(|place| order[usize::from(place)]))
    }
}

/// The ninth column follows from the other eight.
#[inline(always)]
fn key(pattern: &Columns) -> u32 {
    pack(4, pattern[..8].iter().copied()) as u32
}

/// In ascending order, the permutations of `size` columns in which each `fits` after those before it.
fn permutations(size: usize, fits: impl Fn(&[u8], u8) -> bool) -> Vec<Columns> {
    let mut found = vec![(Columns::default(), 0u16)];
    for place in 0..size {
        let mut longer = Vec::with_capacity(2 * found.len());
        for (mut columns, used) in found {
            for column in set_bits((!used & ((1 << size) - 1)).into()) {
                if fits(&columns[..place], column as u8) {
                    columns[place] = column as u8;
                    longer.push((columns, used | 1 << column));
                }
            }
        }
        found = longer;
    }
    found.into_iter().map(|(columns, _)| columns).collect()
}

/// The table's keys are fixed, so it needs none of the default hasher's slow defence against chosen ones.
#[derive(Default)]
struct Multiply(u64);

impl Hasher for Multiply {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    fn write_u32(&mut self, key: u32) {
        self.0 = (self.0 ^ u64::from(key)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }

    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}
