//! The set of propagators that have something new to look at.

/// The set has this many bits, so that waking all who watch a cell takes one instruction.
pub(super) const SLOTS: usize = 256;
const WORDS: usize = SLOTS / 64;

#[derive(Clone, Copy, Default)]
pub(super) struct Slots([u64; WORDS]);

impl Slots {
    pub(super) fn insert(&mut self, slot: usize) {
        self.0[slot / 64] |= 1 << (slot % 64);
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, slot: usize) {
        // Whole vectors are written, since reading one after a write to part of it stalls the CPU.
        for word in 0..WORDS {
            self.0[word] &= !(u64::from(word == slot / 64) << (slot % 64));
        }
    }

    #[inline(always)]
    pub(super) fn insert_all(&mut self, other: &Self) {
        for word in 0..WORDS {
            self.0[word] |= other.0[word];
        }
    }

    /// The first slot from `start` on.
    #[inline(always)]
    pub(super) fn first_from(&self, start: usize) -> Option<usize> {
        let mut wanted = u64::MAX << (start % 64);
        for word in start / 64..WORDS {
            if self.0[word] & wanted != 0 {
                return Some(word * 64 + (self.0[word] & wanted).trailing_zeros() as usize);
            }
            wanted = u64::MAX;
        }
        None
    }
}
