//! Sets of digits.

use std::fmt;

/// A set of digits, such as the candidates of a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Digits(
    /// Bit 0 is the digit 1.
    pub(crate) u32,
);

impl Digits {
    /// Whether `digit` is in the set.
    pub fn contains(self, digit: u8) -> bool {
        (1..=32).contains(&digit) && self.0 >> (digit - 1) & 1 == 1
    }

    /// The number of digits.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits, smallest first.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        set_bits(self.0.into()).map(|bit| bit as u8 + 1)
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}
