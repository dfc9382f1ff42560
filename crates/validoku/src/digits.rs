//! Sets of digits, and the bare masks that the engines keep them in.

use crate::Shape;
use crate::shape::MAX_SIZE;
use std::fmt;

/// A set of digits, such as the candidates of a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Digits(
    /// Bit 0 is the digit 1.
    pub(crate) u32,
);

impl Digits {
    /// The set of these digits, or `None` if one is not from 1 to 25.
    pub fn of(digits: impl IntoIterator<Item = u8>) -> Option<Self> {
        digits.into_iter().try_fold(Self(0), |set, digit| {
            let fits = (1..=MAX_SIZE).contains(&digit.into());
            fits.then(|| Self(set.0 | bit_of(digit)))
        })
    }

    /// Every digit of a shape.
    #[inline]
    pub const fn all(shape: Shape) -> Self {
        Self((1 << shape.size()) - 1)
    }

    /// The digit, if there is exactly one.
    pub(crate) fn only(self) -> Option<u8> {
        self.iter().next().filter(|_| self.len() == 1)
    }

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

/// The bit of a digit in [`Digits`], or none for a blank.
#[inline(always)]
pub(crate) fn bit_of(digit: u8) -> u32 {
    1 << digit >> 1
}

/// Whether a mask holds at most one digit.
#[inline(always)]
pub(crate) fn is_settled(mask: u32) -> bool {
    mask & mask.wrapping_sub(1) == 0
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
