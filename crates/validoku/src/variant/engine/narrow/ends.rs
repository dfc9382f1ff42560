//! A line whose two ends say what its inner cells may hold: a between line, a lockout line.

use crate::variant::constraint::InnerDigits;

#[derive(Clone)]
pub(in crate::variant::engine) struct Ends {
    /// Each pair of digits for the ends that leaves enough for the inner cells.
    pairs: Box<[Pair]>,
}

#[derive(Clone, Copy)]
struct Pair {
    low: u32,
    high: u32,
    inner: u32,
}

impl Ends {
    /// The inner cells are known to need `needed` different digits.
    pub(in crate::variant::engine) fn new(size: usize, inner: InnerDigits, needed: usize) -> Self {
        let digits = (1..=size as u32).flat_map(|high| (1..=high).map(move |low| (low, high)));
        let pair = |(low, high)| {
            let inner = inner(size, low, high)?;
            let (low, high) = (1 << (low - 1), 1 << (high - 1));
            (inner.count_ones() as usize >= needed).then_some(Pair { low, high, inner })
        };
        Self {
            pairs: digits.filter_map(pair).collect(),
        }
    }

    pub(super) fn pair_count(&self) -> usize {
        self.pairs.len()
    }

    /// The ends come first.
    pub(super) fn narrow(&self, masks: &mut [u32]) -> Option<()> {
        let ([first, last], inner) = masks.split_first_chunk_mut()?;
        let (mut for_first, mut for_last, mut for_inner) = (0, 0, 0);
        for pair in &self.pairs {
            let rises = *first & pair.low != 0 && *last & pair.high != 0;
            let falls = *first & pair.high != 0 && *last & pair.low != 0;
            if (rises || falls) && inner.iter().all(|mask| mask & pair.inner != 0) {
                let (rises, falls) = (u32::from(rises), u32::from(falls));
                for_first |= (pair.low * rises) | (pair.high * falls);
                for_last |= (pair.high * rises) | (pair.low * falls);
                for_inner |= pair.inner;
            }
        }
        (*first, *last) = (for_first, for_last);
        inner.iter_mut().for_each(|mask| *mask &= for_inner);
        (for_first != 0).then_some(())
    }
}
