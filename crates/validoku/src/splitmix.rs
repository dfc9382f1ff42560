//! SplitMix64, as a hash and as random numbers. Group keys are made of it, so it can never change.

const STEP: u64 = 0x9E37_79B9_7F4A_7C15;

/// The first number that SplitMix64 gives from this state.
fn mix(state: u64) -> u64 {
    let z = state.wrapping_add(STEP);
    let z = (z ^ z >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ z >> 31
}

/// The hash of a list, as `docs/canonical.md` defines it.
pub(crate) fn hash(numbers: impl IntoIterator<Item = u64>) -> u64 {
    numbers.into_iter().fold(0, |hash, next| mix(hash ^ next))
}

/// Random numbers that are the same on every CPU.
pub(crate) struct Random(u64);

impl Random {
    /// One of the unrelated streams that a seed has.
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        Self(hash([seed, stream]))
    }

    pub(crate) fn next(&mut self) -> u64 {
        let number = mix(self.0);
        self.0 = self.0.wrapping_add(STEP);
        number
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
